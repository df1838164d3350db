// Random operations on pb_ds trees. It prints the same with GCC's headers and with ours.
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
using namespace __gnu_pbds;

template <class Key, class Mapped, class Compare>
using Ranked = tree<Key, Mapped, Compare, rb_tree_tag, tree_order_statistics_node_update>;

mt19937 rng(7);
int below(int n) { return rng() % n; }

template <class Tree, class Iterator>
void show(Tree& keys, Iterator place) {
    cout << (place == keys.end() ? -1 : *place) << ' ';
}

template <class Compare>
void try_set(bool has_equal_keys) {
    Ranked<int, null_type, Compare> keys, other;
    for (int step = 0; step < 4000; step++) {
        const int key = below(60), rank = below(keys.size() + 2);
        switch (below(12)) {
            case 0: cout << keys.erase(key); break;
            case 1: if (rank < int(keys.size())) show(keys, keys.erase(keys.find_by_order(rank))); break;
            case 2: show(keys, keys.lower_bound(key)), show(keys, keys.upper_bound(key)); break;
            case 3: show(keys, keys.find(key)), show(keys, keys.find_by_order(rank)); break;
            case 4: cout << keys.order_of_key(key); break;
            case 5:
                if (has_equal_keys) break;
                keys.split(key, other);
                cout << keys.size() << ' ' << other.size() << ' ' << other.order_of_key(rank);
                if (below(2)) keys.swap(other);
                keys.join(other);
                break;
            case 6: {
                const auto copy = keys;
                for (int held : copy) cout << held << ' ';
                for (auto at = keys.rbegin(); at != keys.rend(); ++at) cout << *at << ' ';
                if (!copy.empty()) cout << *--copy.end() << ' ' << *copy.find_by_order(0);
                break;
            }
            case 7: if (!below(20)) cout << keys.erase_if([&](int held) { return held < key; }); break;
            case 8: if (!below(60)) keys.clear(); break;
            default: cout << keys.insert(key).second;
        }
        cout << ' ' << keys.size() << '\n';
    }
}

void try_map() {
    Ranked<pair<int, int>, string, less<pair<int, int>>> words;
    for (int step = 0; step < 500; step++) {
        const pair<int, int> key{below(6), below(6)};
        if (below(3)) words[key] += char('a' + step % 26);
        else words.erase(key);
        if (!words.empty()) words.begin()->second += '!';
        cout << words.order_of_key(key) << '\n';
    }
    for (auto& [key, word] : words) cout << key.first << key.second << word << '\n';
}

template <class ConstNode, class Node, class Compare, class Allocator>
struct Summed {
    typedef long long metadata_type;
    virtual ConstNode node_begin() const = 0;
    virtual ConstNode node_end() const = 0;
    virtual ~Summed() {}

    long long total(ConstNode node) const { return node == node_end() ? 0 : node.get_metadata(); }
    void operator()(Node node, ConstNode end) {
        long long sum = **node;
        if (node.get_l_child() != end) sum += node.get_l_child().get_metadata();
        if (node.get_r_child() != end) sum += node.get_r_child().get_metadata();
        const_cast<long long&>(node.get_metadata()) = sum;
    }
    long long sum_below(int key) const {
        long long sum = 0;
        for (ConstNode node = node_begin(); node != node_end();) {
            if (**node < key) sum += **node + total(node.get_l_child());
            node = **node < key ? node.get_r_child() : node.get_l_child();
        }
        return sum;
    }
};

void try_own_metadata() {
    tree<int, null_type, less<int>, rb_tree_tag, Summed> keys;
    for (int step = 0; step < 2000; step++) {
        if (below(3)) keys.insert(below(200));
        else keys.erase(below(200));
        cout << keys.sum_below(below(200)) << '\n';
    }
}

// Keys in order make an unbalanced tree a list.
void try_balance() {
    static long long comparisons = 0;
    struct Counting {
        bool operator()(int a, int b) const { return comparisons++, a < b; }
    };
    Ranked<int, null_type, Counting> keys;
    const int count = 20000;
    for (int key = 0; key < count; key++) keys.insert(key);
    for (int key = 0; key < count; key++) assert(int(keys.order_of_key(key)) == key);
    assert(comparisons < 100LL * count);
}

int main() {
    try_set<less<int>>(false);
    try_set<greater<int>>(false);
    try_set<less_equal<int>>(true);
    try_set<greater_equal<int>>(true);
    try_map();
    try_own_metadata();
    try_balance();
}
