// Habits of contest programs that only GCC takes as they are.
#pragma GCC optimize("O3,unroll-loops")
#pragma comment(linker, "/STACK:268435456")
#include <bits/stdc++.h>
#include <sys/resource.h>
#include <csignal>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/detail/standard_policies.hpp>
#include <ext/pb_ds/trie_policy.hpp>
#include <ext/rope>
#include <tr1/unordered_map>
#ifdef __x86_64__
#include <immintrin.h>
#endif
#define int long long
#define value first
using namespace std;
using namespace __gnu_pbds;
using namespace __gnu_cxx;
typedef trie<string, null_type, trie_string_access_traits<>, pat_trie_tag, trie_prefix_search_node_update> Trie;

struct Edge {
    int cost;
    bool operator<(const Edge& other) { return cost < other.cost; }
};

int checked(int n) {
    if (n < 0) throw invalid_argument("negative");
    return n;
}

main() {
    ios_base::sync_with_stdio(false);
    register int n = 3;
    cout << __gcd(12LL, -18LL) << ' ' << __lg(1) << ' ' << __lg(n << 40) << ' '
         << (int)abs(-(__int128)n) << '\n';
    cout << __builtin_popcountl(n << 40) << ' ' << __builtin_clzl(n) << ' ' << LONG_LONG_MAX << '\n';
    cout << max((int64_t)n, 0L) << ' ' << (uint)n << '\n';

    bitset<200> bits;
    for (int at : {0, 31, 32, 64, 199}) bits[at] = true;
    for (int at = bits._Find_first(); at < 200; at = bits._Find_next(at)) cout << at << ' ';
    cout << bitset<70>()._Find_first() << ' ' << bitset<64>(1)._Find_next(63) << bits.none() << '\n';

    int grid[n][n + 1] = {{7}, {8, 9}}, row[n] = {-1}, fixed[2] = {4, 5};
    bool seen[n][n]{};
    vector<int> lists[n] = {};
    for (int i = 0; i < n; i++) cout << grid[i][0] << grid[i][1] << row[i] << seen[i][i] << lists[i].size();
    cout << fixed[1] << '\n';

    vector<Edge> edges{{3}, {1}, {2}};
    random_shuffle(edges.begin(), edges.end());
    sort(edges.begin(), edges.end());
    pair<signed, signed> narrow[] = {{n, n}};
    signed narrower[] = {n};
    cout << edges[0].cost << narrow[0].value << narrower[0] << '\n';

    basic_string<signed> numbers{3, 1};
    numbers += 2;
    tr1::unordered_map<int, int> counts;
    counts[n]++;
    cout << (numbers + numbers).size() << numbers.find(2) << counts.size() << '\n';
    try {
        cout << checked(n) << '\n';
    } catch (const exception& error) {
        cout << error.what();
    }
}
