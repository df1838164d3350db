"""Knowing a source's language, and the files that it names, without running it."""

from dataclasses import replace

import pytest

from gridproof.languages import by_name, by_suffix, detect, prepare
from gridproof.languages.preprocessor import live_code
from gridproof.problems import built_in
from gridproof.support.errors import CompileError
from tests.support import PROGRAMS

MIMO = built_in("mimo")
SKI = replace(MIMO, files=("ski.in", "ski.out"))
STDIO = "#include <stdio.h>\n"
TEXTS = {
    "python": [
        "",
        "print(1",
        "for i in range(n)\n    x = a // b;",
        "class Solution:\n    def f(self, grid",
        "#include <bits/stdc++.h>\nprint(input())",
        "# int main() {\n# using namespace std;\n# include the border\nn = int(input(",
        '"""\n#include <vector>\nusing namespace std;\nint main() {}\n"""\nimport sys\nx = (',
        "import os\nos.system('int main() { std::cout << 1; }')",
        "n = raw_input()\nprint n",
    ],
    "cpp": [
        "#include <bits/stdc++.h>",
        "using namespace std",
        "int main() {",
        "void solve() {\n  for (int i = 0; i < n; i++",
        "class Solution {\npublic:\n    int f(vector<vector<int>>& grid) {",
        "/*\ndef f(x):\n    for i in range(x):\n        print(i)\n*/\n// import sys\nint a[9];",
        "#include <iostream>\nint n = 1'000; // don't\nint input() { return n; }",
        STDIO + "void f(int &x) {}",
        STDIO + "bool seen[9];",
        STDIO + "const int N = 9;\nint a[N + 1];",
        STDIO + "struct P { int x; };\nP queue[9];",
        STDIO + "struct P { int x; int twice() { return 2 * x; } };",
    ],
    "c": [
        STDIO + 'int main() { int n; scanf("%d", &n',
        STDIO + "#include <stdbool.h>\n// like std::vector<int>\nbool seen[9]; int new = 1;",
        STDIO + "typedef struct P { int x; } P;\nP a; struct Q { int y; }; struct Q b;",
        STDIO + "#define N 9\nint a[N];\nmain() { for (;;) f(a[0] & b, c ? d : e); }",
    ],
    "java": [
        "import java.util.*;",
        "class Solution {\n    public int f(char[][] grid) {\n        int n = 0;",
        "class Solution {\n    int f(int[][] grid) {\n        return 0;\n    }\n}",
    ],
    "rust": ["use std::io;\nfn main() {\n    let n = 1;", "impl Solution {\n    pub fn f() {}\n}"],
    "go": ['package main\nimport "fmt"\nfunc main() {', "func f(g [][]int) int {\n\tvar n = 0"],
    "kotlin": ["import java.util.*\nfun main() {", "class Solution {\n    fun f(): Int = 0\n}"],
}


@pytest.mark.parametrize("name", TEXTS)
def test_a_language_is_known_from_a_few_lines(name):
    assert {text: detect(text).name for text in TEXTS[name]} == dict.fromkeys(TEXTS[name], name)


def test_our_own_programs_are_known_by_their_text():
    files = [file for file in PROGRAMS.rglob("*.*") if by_suffix(file.suffix)]
    wrong = [file.name for file in files if detect(file.read_text()) is not by_suffix(file.suffix)]
    assert (wrong, len(files) > 10) == ([], True)


@pytest.mark.parametrize(
    ("condition", "is_live"),
    [
        ("ifdef LOCAL", False),
        ("ifndef ONLINE_JUDGE", False),
        ("if !defined(ONLINE_JUDGE) && MINE", False),
        ("if defined LOCAL || (MINE && !OFF)", True),
        ("if 0", False),
        ("if __cplusplus >= 201703L", True),
    ],
)
def test_only_the_judges_branches_are_live(condition, is_live):
    code = live_code(f"#define MINE 1\n#define OFF 0\n#{condition}\nyes\n#else\nno\n#endif\nend")
    assert [line.strip() for line in code.split("\n")[3::2]] == (
        ["yes", "", "end"] if is_live else ["", "no", "end"]
    )


SET_IO = """void setIO(string name = "") {
    if (sz(name)) {
        freopen((name + ".in").c_str(), "r", stdin);
        freopen((name + ".out").c_str(), "w", stdout);
    }
}
"""
FREOPEN = 'freopen("ski.in", "r", stdin); freopen("ski.out", "w", stdout);'
NAMING = [
    ("cpp", FREOPEN),
    ("cpp", 'ifstream fin("ski.in"); std::ofstream fout{"./ski.out"};'),
    ("cpp", 'ifstream a; ofstream b; int main() { a.open("ski.in"); b.open("ski.out"); }'),
    ("cpp", 'ifstream in("ski.in"); if (in.is_open()) in >> n; ofstream out("ski.out");'),
    ("cpp", 'ofstream log("debug.txt"); ifstream in("ski.in"); ofstream out("ski.out");'),
    ("cpp", SET_IO + 'int main() { setIO("ski"); }'),
    ("cpp", SET_IO + 'const string TASK = "ski";\nint main() { setIO(TASK); }'),
    (
        "cpp",
        'void setIn(str s) { freopen(s.c_str(), "r", stdin); }\n'
        'void setOut(str s) { freopen(s.c_str(), "w", stdout); }\n'
        'void setIO(str s = "") { if (sz(s)) setIn(s + ".in"), setOut(s + ".out"); }\n'
        'int main() { setIO("ski"); }',
    ),
    ("cpp", SET_IO.replace("name", "str") + 'int main() { string str = "ski"; setIO(str); }'),
    ("c", 'sprintf(a, "%s.in", "ski"); sprintf(b, "ski.%s", "out"); fopen(a, "r"); fopen(b, "w");'),
    ("cpp", '#define T "ski"\nfreopen(T ".in", "r", stdin); freopen(T".out", "w", stdout);'),
    ("cpp", '#define io(x) freopen(#x".in","r",stdin),freopen(#x".out","w",stdout)\nio(ski);'),
    ("cpp", f'#ifdef LOCAL\nfreopen("a.in", "r", stdin);\n#else\n{FREOPEN}\n#endif'),
    ("cpp", 'if (freopen("ski.in", "r", stdin)) freopen("ski.out", "w", stdout);'),
    ("c", 'FILE *a = fopen("ski.in", "r"); if (!a) return 1; FILE *b = fopen("ski.out", "w");'),
    ("python", "import sys\nsys.stdin = open('ski.in')\nsys.stdout = open('ski.out', 'w')"),
    ("python", "T = 'ski'\nwith open(f'{T}.in') as a, open('%s.out' % T, mode='w') as b: pass"),
    (
        "python",
        "def io(name):\n  return open(name + '.in'), open('{}.out'.format(name), 'w')\nio('ski')",
    ),
    ("java", 'new Scanner(new File("ski.in")); new PrintWriter(new FileWriter("ski.out"));'),
    (
        "java",
        "class Kattio extends PrintWriter {\n  Kattio() { this(System.in, System.out); }\n"
        '  Kattio(String name) throws IOException {\n    super(name + ".out");\n'
        '    r = new BufferedReader(new FileReader(name + ".in"));\n  }\n}\n'
        'Kattio io = new Kattio("ski");',
    ),
    ("go", 'in, _ := os.Open("ski.in")\nout, _ := os.Create("ski.out")'),
    ("kotlin", 'val a = File("ski.in").readLines()\nFile("ski.out").writeText(a)'),
    ("rust", 'let a = fs::read_to_string("ski.in"); File::create("ski.out");'),
]


@pytest.mark.parametrize(("name", "text"), NAMING)
def test_named_files_are_found_in_the_source(name, text):
    found, declared = (prepare(text, problem, by_name(name)) for problem in (MIMO, SKI))
    assert (found.input_file, found.output_file) == ("ski.in", "ski.out")
    assert "ski.in for its input and ski.out for its output" in found.notes[0]
    assert declared == found._replace(notes=())
    renamed = prepare(text.replace("ski", "outing"), MIMO, by_name(name))
    assert (renamed.input_file, renamed.output_file) == ("outing.in", "outing.out")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("cpp", f"// {FREOPEN}\n/* {FREOPEN} */"),
        ("cpp", f"#ifndef ONLINE_JUDGE\n{FREOPEN}\n#endif"),
        ("cpp", f'if (fopen("ski.in", "r")) {{ {FREOPEN} }}'),
        ("cpp", f'FILE *f = fopen("ski.in", "r");\nif (f != NULL) {{ {FREOPEN} }}'),
        ("cpp", 'ifstream f("ski.in");\nif (f.good()) cin.rdbuf(f.rdbuf());'),
        ("cpp", SET_IO + "int main() { setIO(); }"),
        ("cpp", 'ofstream mine("grid.txt"); cout << 1; freopen("e.txt", "w", stderr);'),
        ("cpp", 'freopen("../ski.in", "r", stdin); freopen("/tmp/ski.out", "w", stdout);'),
        ("python", "if os.path.exists('a.in'):\n    sys.stdin = open('a.in')"),
        ("python", "try:\n    sys.stdin = open('a.in')\n    LOCAL = True\nexcept OSError: pass"),
        ("python", "open(0).read(); open('/dev/stdin'); open(__file__)  # open('a.in')"),
        ("java", 'in = new File("a.in").exists() ? new FileInputStream("a.in") : System.in;'),
    ],
)
def test_a_file_that_the_judge_would_not_use_is_not_offered(name, text):
    prepared = prepare(text, MIMO, by_name(name))
    assert (prepared.input_file, prepared.notes) == ("", ())
    assert prepared.output_file in ("", "ski.out")


@pytest.mark.parametrize(
    ("text", "files", "says"),
    [
        ("cin >> n;", SKI.files, "reads standard input and writes standard output"),
        ('ifstream f("ski.in");', SKI.files, "reads ski.in and writes standard output"),
        (FREOPEN.replace("ski", "sky"), ("sky.in", "sky.out"), "reads sky.in and writes sky.out"),
        (f'if (fopen("ski.in", "r")) {{ {FREOPEN} }}', SKI.files, ""),
        ('strcpy(s, "ski"); strcat(s, ".in"); freopen(s, "r", stdin);', SKI.files, ""),
    ],
)
def test_a_program_that_ignores_the_declared_files_is_checked_with_a_note(text, files, says):
    prepared = prepare(text, SKI, by_name("cpp"))
    assert (prepared.input_file, prepared.output_file) == files
    assert [says in note for note in prepared.notes] == [True] * bool(says)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("n = 1\nprint n", "Line 2: This looks like Python 2, because of `print`"),
        ('if 1: print"a"', "Line 1: .*`print`"),
        ("try: pass\nexcept ValueError, e: pass", "Line 2: .*`except`"),
        ("def main():\n  raw_input()\nif __name__ == '__main__': main()", "Line 2: .*`raw_input`"),
        ("for i in xrange(3): print(i)", "`xrange`"),
        ("class Solution(object):\n  def f(self, a): return xrange(a)", "Line 2: .*`xrange`"),
        ("from Queue import Queue", "the module `Queue`"),
    ],
)
def test_python_2_is_named(text, says):
    with pytest.raises(CompileError, match=says) as raised:
        prepare(text, MIMO)
    assert raised.value.diagnostics[0].line > 0


@pytest.mark.parametrize(
    "text",
    [
        "import sys\nif sys.version_info[0] < 3:\n    input = raw_input",
        "try: range = xrange\nexcept NameError: pass",
        "xrange = range\nxrange(3)",
        "def unused(): return raw_input()",
        "print('print n', (1,  # print n",
    ],
)
def test_python_3_is_not_taken_for_python_2(text):
    assert prepare(text, MIMO).text.startswith(text)


@pytest.mark.parametrize(
    "judge",
    [
        {"files": "ski.in"},
        {"files": ("../ski.in", "ski.out")},
        {"files": ("ski", "ski")},
        {"long_bits": 16},
        {"stack_limit": 0},
    ],
)
def test_an_impossible_judge_is_refused(judge):
    with pytest.raises(ValueError, match=f"{next(iter(judge))} must be"):
        replace(MIMO, **judge)
