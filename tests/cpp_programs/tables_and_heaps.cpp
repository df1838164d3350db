// Random operations on pb_ds hash tables and priority queues.
#include <bits/extc++.h>
using namespace std;
using namespace __gnu_pbds;

mt19937 rng(11);
int below(int n) { return rng() % n; }

struct Mixed {
    int operator()(long long key) const { return key * 31 ^ 5; }
};

template <class Table>
void try_table(Table table) {
    for (int step = 0; step < 2000; step++) {
        const long long key = below(80) * 10000000000LL;
        switch (below(5)) {
            case 0: cout << table.erase(key); break;
            case 1: cout << (table.find(key) == table.end() ? -1 : table.find(key)->second); break;
            case 2: cout << table.insert({key, step}).second; break;
            case 3: if (!below(100)) table.clear(); break;
            default: cout << ++table[key];
        }
        cout << ' ' << table.size() << '\n';
    }
    map<long long, int> sorted;
    for (auto& item : table) sorted.insert(item);
    for (auto [key, value] : sorted) cout << key << ' ' << value << '\n';
}

void try_table_of_keys() {
    gp_hash_table<string, null_type> seen;
    for (int step = 0; step < 100; step++) cout << seen.insert(to_string(below(50))).second;
    cout << ' ' << seen.size() << '\n';
}

template <class Tag>
void try_heap() {
    using Heap = __gnu_pbds::priority_queue<pair<int, int>, greater<pair<int, int>>, Tag>;
    Heap heap, other;
    vector<typename Heap::point_iterator> handles(50);
    for (int step = 0; step < 3000; step++) {
        const int id = below(50), cost = below(100), choice = below(4);
        if (handles[id] == NULL) {
            handles[id] = (choice ? heap : other).push({cost, id});
            heap.join(other);
        } else if (choice == 0) {
            heap.erase(handles[id]);
            handles[id] = NULL;
        } else if (choice == 1) {
            handles[heap.top().second] = NULL;
            heap.pop();
        } else {
            heap.modify(handles[id], {handles[id]->first + cost - 50, id});
        }
        if (!heap.empty()) cout << heap.top().first << ' ' << heap.top().second;
        cout << ' ' << heap.size() << ' ' << other.size() << '\n';
    }
}

int main() {
    try_table(gp_hash_table<long long, int>());
    try_table(cc_hash_table<long long, int, Mixed>());
    try_table(gp_hash_table<long long, int, Mixed>({}, {}, {}, {}, {1 << 10}));
    try_table(gp_hash_table<long long, int, Mixed, equal_to<long long>, direct_mask_range_hashing<>,
                            linear_probe_fn<>,
                            hash_standard_resize_policy<hash_exponential_size_policy<>,
                                                        hash_load_check_resize_trigger<>, true>>());
    try_table_of_keys();
    try_heap<pairing_heap_tag>();
    try_heap<binomial_heap_tag>();
}
