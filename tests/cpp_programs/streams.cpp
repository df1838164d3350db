// Reads and writes in many ways. The first character of the input says whether to share stdio.
#include <bits/stdc++.h>
using namespace std;

template <class Number>
void try_reading(const string& text, ios::fmtflags base) {
    istringstream in(text);
    in.setf(base, ios::basefield);
    Number number = 7;
    in >> number;
    cout << number << ' ' << in.fail() << in.eof() << ' ' << (in.clear(), in.get()) << '\n';
}

struct Commas : ctype<char> {
    Commas() : ctype<char>(table()) {}
    static const mask* table() {
        static vector<mask> kinds(classic_table(), classic_table() + table_size);
        kinds[','] |= space;
        return kinds.data();
    }
};

int main() {
    char mode;
    if (read(0, &mode, 1) == 1 && mode == 'u') ios::sync_with_stdio(false);
    for (string text : {"", " ", "-", "+5", "-0", "007x", "\t12.5", "--1", "2147483647", "2147483648",
                        "-2147483648", "-2147483649", "9223372036854775807", "9223372036854775808",
                        "-9223372036854775808", "99999999999999999999999 1"}) {
        try_reading<int>(text, ios::dec);
        try_reading<long long>(text, ios::dec);
    }
    try_reading<int>("ff", ios::hex);
    cout << LLONG_MIN << ' ' << ULLONG_MAX << ' ' << UINT_MAX << ' ' << setw(5) << -3 << hex << ' ' << -1
         << ' ' << 255LL << dec << showpos << ' ' << 4 << noshowpos << ' ' << true << '\n';

    istringstream listed("1,2");
    listed.imbue(locale(locale(), new Commas));
    int a, b;
    listed >> a >> b;
    cout << a + b << '\n';

    char c;
    string word, line;
    cin >> a >> c >> word;
    cin.unget();
    getline(cin, line);
    cout << a << c << word << line << char(cin.peek()) << '\n';
    cin >> b;
    if (mode == 's') scanf("%d", &a), printf("%d ", a);
    vector<int> numbers;
    while (cin >> b) numbers.push_back(b);
    sort(numbers.begin(), numbers.end());
    for (int number : numbers) cout << number << ' ';
    cout << cin.eof();
}
