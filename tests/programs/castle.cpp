// A right solution in the usual style of a contest.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, k;
    cin >> n >> m >> k;
    vector<pair<int, int>> cells(k);
    for (auto& [x, y] : cells) cin >> x >> y;
    sort(cells.begin(), cells.end());
    map<int, int> rightmost;
    vector<int> lowest(m + 1);
    for (auto [x, y] : cells) rightmost[x] = y, lowest[y] = x;
    set<pair<int, int>> losing;
    for (int row = n, column = m; row > 0; row--) {
        while (lowest[column] > row) column--;
        if (rightmost[row] < column) losing.emplace(row, column--);
    }
    cout << (losing.count({1, 1}) ? "Bhinneka" : "Chaneka") << "\n";
}
