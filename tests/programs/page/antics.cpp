// Does what the first word of its input says, so that one build serves many tests.
#include <bits/stdc++.h>
#include <unistd.h>
using namespace std;

int side, marks[3], huge[6000][6000];
vector<vector<char>> seen;

int flood(int x, int y, bool remembers, bool slips) {
    if (min(x, y) < 0 || max(x, y) >= side || seen[x][y]) return 0;
    seen[x][y] = remembers;
    if (slips && x == side / 2 && y == side - 1) marks[x] = 1;
    int cells = 1;
    for (int step : {1, -1}) cells += flood(x + step, y, remembers, slips);
    for (int step : {1, -1}) cells += flood(x, y + step, remembers, slips);
    return cells;
}

int hoard(int depth) {
    volatile char room[1 << 20];
    room[depth] = 1;
    return depth ? hoard(depth - 1) + room[depth] : 0;
}

int main() {
    char word[20];
    for (int at = 0; read(0, word + at, 1) == 1; at++) {
        if (word[at] == ' ' && !(word[at] = 0)) break;
    }
    string task = word;
    if (task == "device") {
        ifstream device("/dev/stdin");
        device >> task;
        ofstream("/dev/stdout") << task;
    } else if (task == "missing") {
        cout << !freopen(task.c_str(), "r", stdin) << !(cin >> side);
    } else if (task == "bytes") {
        putchar(getchar_unlocked());
        fwrite(word, 1, fread(word, 1, sizeof word, stdin), stdout);
    } else if (task == "chance") {
        auto start = chrono::steady_clock::now();
        while (clock() < CLOCKS_PER_SEC / 100) continue;
        random_device device;
        cout << (chrono::steady_clock::now() > start) << (time(0) > 1e9) << " " << device();
    } else if (task == "traces") {
        cout << !ifstream(task) << marks[0]++ << !getenv("HOME") << !ifstream("/usr/include");
        ofstream(task) << "left behind";
    } else if (task == "huge") {
        cout << ++huge[5999][5999];
    } else if (task == "fill" || task == "endless" || task == "slip") {
        cin >> side;
        seen.assign(side, vector<char>(side));
        cout << flood(0, 0, task != "endless", task == "slip");
    } else if (task == "hoard") {
        cout << hoard(300);
    } else if (task == "hang") {
        cin >> side;
        for (volatile int turns = marks[side];;) turns = 1;
    } else if (task == "print") {
        for (;;) puts("more");
    } else if (task == "write") {
        for (ofstream file(task);;) file << string(1 << 16, 'x');
    } else if (task == "grow") {
        for (void* volatile block;;) block = malloc(1 << 24);
    } else if (task == "throw") {
        try {
            throw 1;
        } catch (int) {
        }
    } else {
        return 3;
    }
}
