"""Named files and `class Solution` in the page."""

import pytest

from tests.browser.visitor import link
from tests.support import PROGRAMS, ROOT
from tests.test_docs import blocks

FULL_ROW = blocks("leetcode.md", "python")[0]
TWO_ROWS = "[[1,0],[1,1]]\n2\n"
PYTHON = """class Solution:
    def hasFullRow(self, grid: List[List[int]], k: int) -> bool:
        @cache
        def depth(n): return n and depth(n - 1) + 1
        print("looking at", SortedList(grid), depth(3000))
        return any(Counter(row)[1] >= k for row in grid)
"""
CPP = """class Solution {
public:
    bool hasFullRow(vector<vector<int>>& grid, int k) {
        cout << "looking at " << grid.size() << endl;
        auto ones = [&](this auto&& ones, int row, long column) -> int {
            return column < 0 ? 0 : grid[row][column] + ones(row, column - 1);
        };
        for (size_t row = 0; row < grid.size(); row++)
            if (ones(row, grid[0].size() - 1) >= k) return true;
        return false;
    }
};
"""
NAMED_FILES = """n, m, k = map(int, open("castle.in").readline().split())
print("thinking")
out = open("castle.out", "w")
out.write("Bhinneka" if n == m else "Chaneka")
"""


def checked(me, fragment, button="#run"):
    me.go(fragment)
    return me.check(button), me.text("#report")


def test_python_with_named_files_a_class_or_an_old_version(visit):
    me = visit()
    verdict, report = checked(me, link("castle", i="5 3 0\n", c=NAMED_FILES))
    assert (verdict, "castle.in for its input" in report) == ("passed", True)
    assert me.text("#stderr") == "thinking\n"
    verdict, report = checked(me, link("castle", i="5 3 0\n", c="n = 1\nprint n"))
    assert (verdict, "Python 2" in report) == ("compile_error", True)

    right = link("custom", d=FULL_ROW, i=TWO_ROWS, c=PYTHON)
    assert checked(me, right)[0] == "passed"
    assert "looking at" in me.text("#stderr")
    # Only a hunt uses one interpreter for many runs.
    verdict, report = checked(me, link("custom", d=FULL_ROW, c=PYTHON), "#check")
    assert verdict == "passed", report


@pytest.mark.slow
def test_cpp_with_named_files_or_a_class(visit):
    me = visit()
    program = (PROGRAMS / "blamed" / "mimo-file_io.cpp").read_text()
    sample = (ROOT / "tests/cases/mimo/sample.in").read_text()
    verdict, report = checked(me, link("mimo", i=sample, c=program))
    assert verdict == "passed", report
    verdict, report = checked(me, link("custom", d=FULL_ROW, i=TWO_ROWS, c=CPP))
    assert verdict == "passed", report
    faulty = CPP.replace("grid[0].size() - 1", "grid[0].size()")
    verdict, report = checked(me, link("custom", d=FULL_ROW, i=TWO_ROWS, c=faulty))
    assert (verdict, "line 6" in report) == ("runtime_error", True), report
