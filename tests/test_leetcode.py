"""A `class Solution` runs as it is submitted."""

import json
import shutil
import subprocess

import pytest

from gridproof import Arguments, Chars, Int, Line, Numbers, Problem
from gridproof.checking.runs import Run
from gridproof.languages import prepare
from gridproof.languages.programs import open_program
from gridproof.problems import built_in
from gridproof.support.errors import CompileError
from tests.support import needs

SIDES = {"rows": (1, 9), "columns": (1, 9)}
GRID_AND_K = Problem(
    title="Two arguments",
    input=Arguments(Numbers("grid", Int(0, 9), **SIDES), Line(k=Int(0, 9))),
    samples=["grid = [[1,2]], k = 3"],
)
BOARD = Problem(title="One argument", input=Arguments(Chars("board", "OX", **SIDES)))
# The drivers go by the method's types, so here the problem only has to give their number.
NINE = Problem(title="Nine", input=Arguments(Line(**{name: Int(0, 9) for name in "abcdefghi"})))
EVERY_TYPE = [[[1, -2], []], [["X", '"']], ["ab", "c\\"], [True], 2**40, 0.5, "word", "c", False]


@pytest.fixture
def run(tmp_path):
    """Builds a source, and runs it on some cases, each a list of arguments."""

    def run(file, code, problem, *cases):
        (tmp_path / file).write_text(code)
        text = "".join(json.dumps(value) + "\n" for case in cases for value in case)
        with open_program(tmp_path / file, problem, checks=False) as runner:
            return runner.run_all([Run(text, 60, 2**12)])[0]

    return run


def answers(outcome):
    assert outcome.status == "finished", outcome.stderr
    return [json.loads(line) for line in outcome.stdout.splitlines()]


@pytest.mark.parametrize(
    "code",
    [
        """class Solution:
    def dfs(self, grid, k): return self.dfs(grid, k - 1)
    def unused(self, x: int, y: int): pass
    def theAnswer(self, a: List[List[int]], b: int, memo=None) -> int: return self.dfs(a, b)
    def _go(self, grid, k): pass
print(Solution().theAnswer([[1]], 2))""",
        """class Solution {
    int dx[2] = {0, 1}; vector<int> seen = vector<int>(9);
    int go(vector<vector<int>>& grid, int k) { return 0; }
public:
    struct Cell { int at(int r, int c) { return 0; } };
    Solution(int a = 0, int b = 0) : dx{a, b} {}
    int walk(vector<vector<int>>& grid, int k) { return walk(grid, k); }
    int sum(int a, map<int, int> b) { return '}'; }
    int theAnswer(vector<vector<int>>& a, int b) const { return this->walk(a, b); }
};
#ifdef LOCAL
int main() {}
#endif""",
        """class Solution {
    private int go(int[][] grid, int k) { return 0; }
    static int[] dx = new int[] {0, 1};
    public int walk(int[][] grid, int k) { return 0; }
    @SuppressWarnings("unchecked")
    public int theAnswer(List<List<Integer>> a, int b) throws Exception { return walk(null, b); }
}""",
    ],
    ids=["python", "cpp", "java"],
)
def test_the_method_is_told_from_its_helpers(code):
    assert prepare(code, GRID_AND_K).text.count("theAnswer") > code.count("theAnswer")
    with pytest.raises(CompileError, match=r"has \d parameters, but the problem gives 1 argument"):
        prepare(code, BOARD)


def test_a_second_try_is_passed_over_with_a_note():
    code = "class Solution:\n  def countFast(self, board): pass\n  def count(self, board): pass"
    assert "`count` was checked" in prepare(code, BOARD).notes[0]


@pytest.mark.parametrize(
    ("code", "problem", "says"),
    [
        ("class Solution:\n  def f(self, a): pass", built_in("mimo"), "lines of text"),
        ("class Solution { public: void f(int a) {} };", built_in("mimo"), "lines of text"),
        ("class Solution { int f(vector<int> a) {} };", BOARD, "no public method"),
        ("func f(board [][]byte) int {\n}", BOARD, "has no `main`"),
    ],
)
def test_a_solution_that_cannot_be_called_is_told_why(code, problem, says):
    with pytest.raises(CompileError, match=says):
        prepare(code, problem)


@pytest.mark.parametrize("problem", [BOARD, built_in("mimo")], ids=["arguments", "lines"])
def test_a_program_with_its_own_main_is_left_alone(problem):
    for code in (
        "class Solution:\n  def f(self, a): pass\nprint(Solution().f(input()))",
        "class Solution { public: void f(int a) {} };\nint main() {}",
        "class Solution { void f(int a) {} public static void main(String[] a) {} }",
    ):
        prepared = prepare(code, problem)
        assert (prepared.has_driver, prepared.text.startswith(code)) == (False, True)


def test_python_has_leetcodes_imports_and_may_print(run):
    code = """class Solution:
    def f(self, grid: List[List[int]], k: int) -> List[int]:
        @cache
        def depth(n): return n and depth(n - 1) + 1
        print("looking at", grid)
        self.calls = getattr(self, "calls", 0) + 1
        return deque([pow(2, k, 5), Counter(chain(*grid))[1], heapq.nlargest(1, [inf, 0]) > [9],
                      bisect_left(grid[0], 2), depth(3000), self.calls])"""
    outcome = run("a.py", code, GRID_AND_K, [[[1, 2]], 3], [[[1], [1]], 0])
    assert answers(outcome) == [[3, 1, True, 1, 3000, 1], [1, 2, True, 1, 3000, 1]]
    assert "looking at [[1, 2]]" in outcome.stderr


def test_python_may_work_in_place_and_its_errors_have_its_own_lines(run, tmp_path):
    code = "class Solution:\n    def f(self, board) -> None:\n        board[0][1] = 'O'\n"
    assert answers(run("a.py", code, BOARD, [[["X", "X"]]])) == [[["X", "O"]]]
    failed = run("a.py", code, BOARD, [[["X"]]])
    places = [line.strip() for line in failed.stderr.splitlines() if "File" in line]
    assert (failed.status, places) == ("runtime_error", [f'File "{tmp_path}/a.py", line 3, in f'])


def has_libcxx():
    probe = ["clang++", "-stdlib=libc++", "-fsyntax-only", "-xc++", "-"]
    return (
        shutil.which("clang++")
        and not subprocess.run(probe, input=b"#include <version>", capture_output=True).returncode
    )


@pytest.mark.slow
@needs("g++")
def test_cpp_takes_every_type_and_may_print_any_amount(run):
    code = r"""#define int long long
#define read(x) cin >> x
class Solution {
    void f(int) {}
public:
    vector<vector<string>> f(vector<vector<int>>& a, vector<vector<char>> b,
            const vector<string>& c, vector<bool>& d, long long e, double g, string_view h,
            char i, bool j) {
        auto dots = [&](this auto&& self, int n) {
            if (n == 1) return string(".");
            return self(n / 2) + self(n - n / 2);
        };
        cout << dots(99999) << endl;
        return {c, {{b[0][1], i}, string(h)}, {to_string(a[0][1] + d[0] + e + j), to_string(g)}};
    }
};"""
    expected = [["ab", "c\\"], ['"c', "word"], [str(2**40 - 1), "0.500000"]]
    outcome = run("a.cpp", code, NINE, EVERY_TYPE, EVERY_TYPE)
    assert (answers(outcome), "....." in outcome.stderr) == ([expected] * 2, True)


@pytest.mark.slow
def test_cpp_works_in_place_with_libcxx_and_no_exceptions(run, monkeypatch):
    if not has_libcxx():
        pytest.skip("Clang and libc++ are not installed")
    monkeypatch.setenv("CXX", "clang++ -stdlib=libc++ -fno-exceptions")
    code = """class Solution { public:
    static void f(vector<vector<double>>& grid, int k) { grid[0] = {1.0 / k, __LINE__}; } };"""
    outcome = run("a.cpp", code, GRID_AND_K, [[[1], [2]], 3], [[["X"]], 3])
    assert outcome.stdout == "[[0.3333333333333333,2.0],[2.0]]\n"
    assert "The type of parameter 1 does not fit" in outcome.stderr


@pytest.mark.slow
@needs("javac")
def test_java_takes_every_type_and_its_errors_have_its_own_lines(run):
    code = """class Solution {
    public List<Object> f(List<List<Integer>> a, char[][] b, String[] c, boolean[] d, long e,
                          double g, String h, char i, boolean j) {
        System.out.println("looking");
        Pair<Integer, Long> pair = new Pair<>(a.get(0).get(1), e);
        return Arrays.asList(a, b, c, d, pair.getValue(), g, h, i, j);
    }
}"""
    outcome = run("a.java", code, NINE, EVERY_TYPE, [[], *EVERY_TYPE[1:]])
    assert (outcome.status, json.loads(outcome.stdout)) == ("runtime_error", EVERY_TYPE)
    assert "at Solution.f(Solution.java:5)\n[exit" in outcome.stderr


@pytest.mark.slow
@needs("javac")
def test_java_works_in_place_and_may_have_a_pair_of_its_own(run):
    code = """class Pair { int at = 1; }
public class Solution { public void f(char[][] board) { board[0][new Pair().at] = 'O'; } }"""
    assert answers(run("a.java", code, BOARD, [["XX"]])) == [[["X", "O"]]]
