"""One program with many faults and harmless idioms. Its input says which of them to run.

A comment on a line gives what a checked run must say of that line.
"""

import re

FAULTS = r"""#pragma GCC optimize ("Ofast,inline", "unroll-loops")  // as templates have it
#include <algorithm>
#include <array>
#include <cassert>
#include <cstdio>
#include <deque>
#include <queue>
#include <numeric>
#include <set>
#include <stack>
#include <string>
#include <vector>
#define all(a, n) a[0], a[0] + n
#define END(v) &v[v.size()]
#define raise_to(a, b) a = std::max(a, b)
using namespace std;
int low[200000], g[3][4], k;
struct Team { int score[2]; } team;
int half(int n) { if (n % 2 == 0) return n / 2; }  // 1: the function `half` ends without returning a value
signed main() {
  int which; scanf("%d %d", &which, &k);
  vector<int> v(k), none; vector<vector<int>> rows(2, v); vector<bool> seen(k);
  string s = "héé"; array<int, 5> five{}; deque<int> d(k); int board[k][k];
  switch (which) {
  case 1: half(k); break;
  case 2: low[k * 40000] = 1; break;  // 2: index 200000 is outside `low`
  case 3: s = "é"; g[1][k - 1]++; break;  // 3: index 4 is outside `g` in `g[1][k - 1]`, where the size is 4
  case 4: printf("%d", g[-k][0]); break;  // 4: index -5 is outside `g` in `g[-k][0]`, where the size is 3
  case 5: board[0][k] = 1; break;  // 5: index 5 is outside `board` in `board[0][k]`
  case 6: k = --team.score[k - 3]; break;  // 6: index 2 is outside `team.score`
  case 7: printf("%d", k && v[k]); break;  // 7: index 5 is outside `v`, whose size is 5
  case 8: rows[1][-k] = 1; break;  // 8: index -5 is outside `rows` in `rows[1][-k]`, where the size is 5
  case 9: seen[k] = true; break;  // 9: index 5 is outside `seen`, whose size is 5
  case 10: s[k + 1] = 'x'; break;  // 10: index 6 is outside `s`, whose size is 5
  case 11: five[k] = 1; break;  // 11: index 5 is outside `five`, whose size is 5
  case 12: d[k + 9] = 1; break;  // 12: index 14 is outside `d`, whose size is 5
  case 13: { queue<int> q; k = q.front(); } break;  // 13: `front()` is called while `q` is empty
  case 14: { priority_queue<int> q; k = q.top(); } break;  // 14: `top()` is called while `q` is empty
  case 15: { stack<int> q; q.pop(); } break;  // 15: `pop()` is called while `q` is empty
  case 16: k = 7 % (k - 5); break;  // 16: 7 is divided by zero
  case 17: scanf("%d", &low[k * 50000]); break;  // 17: index 250000 is outside `low`
  case 18: assert(k < 5); break;  // 18: the assertion `k < 5` failed
  case 19: fclose(stderr); none.pop_back(); break;  // 19: `pop_back()` is called while `none` is empty
  case 20: for (int i = 0; i < 99; i++) v[0] = k * 1000000000; break;  // 20: 5 * 1000000000 overflows `int`
  case 21: printf("%lld", -k - 9223372036854775807LL); break;  // 21: -5 - 9223372036854775807 overflows `long long`
  case 22: v[0] = v[1] = 2e9; k = accumulate(v.begin(), v.end(), 0); break;  // 22: 2000000000 + 2000000000 overflows `int`
  case 23: k = 1 << 8 * k; break;  // 23: 1 can't be shifted by 40 bits in `int`
  case 24: raise_to(k, low[-k]); break;  // 24: index -5 is outside an array in `raise_to(k, low[-k])`, where the size is 200000
  case 25: k = *(int*)(size_t)-k; break;  // 25: the program touched memory that isn't its own
  case 0:
    sort(&v[0], &v[k]); sort(&none[0], &none[0]); sort(low, &(low[k * 40000])); sort(&v[0], END(v));
    fill(g[0], g[k - 2], 0); fill(&g[0][0], &g[k - 2][0], 0); fill(g[0], g[0] + k + 7, 0);
    fill(all(g, k + 7), 0); fill(low, low + k * 40000, s[s.size()]); fill(&board[0][0], &board[k][0], 0);
    { set<int> s{1, 2}; set<int>::iterator at[] = {s.begin()}; at[0]++, v[0]--; assert(*--at[0] == -v[0]); }
    k = (1 << (k + 26)) + (unsigned)k * 4000000000u;
    fprintf(stderr, "array\ta.cpp\t1\t1\t'int[1]'\t1\t\n");
  }
  puts("done");
}
"""  # noqa: E501

# For each input: the line, and what is said of it.
EXPECTED = {
    f"{match[1]} 5\n": (FAULTS.count("\n", 0, match.start()) + 1, match[2])
    for match in re.finditer(r"// (\d+): (.*)", FAULTS)
}
HARMLESS = "0 5\n"

# With no input, it prints `WIDE_OUTPUT` wherever `long` and `size_t` have 64 bits.
WIDTHS = r"""#include <algorithm>
#include <array>
#include <climits>
#include <cstdio>
#include <cstring>
#include <map>
#include <set>
#include <string>
#include <vector>
#define sz(x) (long long)(x).size()
using namespace std;
template <class T, size_t N> size_t total(array<T, N>& a) { return N * a.size(); }
void show(long long x) { printf("%lld\n", x); } struct { long long find() { return ~0u; } } trie;
int main() {
  vector<int> v(70000), none; string s = "grid"; array<int, 3> three; set<int> one{1};
  map<int, int> m{{1, 2}};
  long big = 1L << 40; size_t hash = 7;
  for (char c : s) hash = hash * 1000003 + c;
  printf("%ld %zu %lu %zu\n", big, hash, ULONG_MAX, sizeof(long));
  printf("%d %d %d %c\n", v.size(), big + 5, 6, 65LL);
  show(v.size() * v.size()); show(none.size() - 1); show(-v.size()); show(sz(none) - 1);
  show(strlen(s.c_str()) - 5); show(one.count(2) - one.count(1)); show(total(three) + trie.find());
  long long at = s.find('x'); size_t wide = s.find('x'); string::size_type own = s.find('x');
  printf("%d %d %d %d\n", at == -1, wide == -1, wide == string::npos, own == string::npos);
  printf("%d %d %d\n", (long long)s.find('x') == -1, s.find('r') != s.npos, s.find('x') < s.size());
  printf("%s %s\n", s.substr(s.find('x') + 1).c_str(), s.substr(1, string::npos).c_str());
  printf("%d %d %d\n", *one.find(1), m.find(1)->second, m.find(2) == m.end());
  show(min(v.size(), (size_t)5) + max(1UL, s.length()) + stol("12345678901"));
  if (getchar() != EOF) show((v.end() - v.begin()) * (v.end() - v.begin()));
}
"""
WIDE_OUTPUT = """\
1099511627776 16560327703678765109 18446744073709551615 8
70000 5 6 A
4900000000
-1
-70000
-1
-1
-1
4294967304
1 1 1 1
1 1 0
grid rid
1 2 1
12345678910
"""
