"""The page's compiler and sandbox with real programs, in one tab and without the panel."""

import pytest

from gridproof.checking.runs import Run
from gridproof.languages.cpp import recipe
from tests.browser.conftest import Host
from tests.support import ROOT
from tools.cpp_driver import CppDriver

ANTICS = (ROOT / "tests/programs/page/antics.cpp").read_text()
STDIO = "#include <cstdio>\n"


@pytest.fixture(scope="module")
def driver(browser):
    host = Host(ROOT / "dist")
    with browser.new_page() as page:
        yield CppDriver(page, host.url, ROOT / "dist")
    host.close()


def run(driver, text="", seconds=120, checked=False):
    return driver.run(Run(text, seconds, 10_000, checked=checked))


def output_of(driver, source, text="", **options):
    built = driver.build(source, checks=False, **options)
    assert built.status == "finished", built.stderr
    return run(driver, text).stdout


def line_of(words):
    return ANTICS[: ANTICS.index(words)].count("\n") + 1


def test_a_program_has_its_streams_clocks_and_chance_and_nothing_else(driver):
    assert driver.build(ANTICS).status == "finished"
    assert run(driver, "device ").stdout == "device"
    assert run(driver, "missing 5").stdout == "11"
    assert run(driver, "bytes aé\n").stdout == "aé\n"
    assert run(driver, "huge ").stdout == "1"
    assert [run(driver, "traces ").stdout for _ in range(2)] == ["1011"] * 2
    first, second = (run(driver, "chance ").stdout.split() for _ in range(2))
    assert (first[0], first[1] != second[1]) == ("11", True)
    assert run(driver, "other ")[:3] == ("runtime_error", "", "[exit status 3]\n")


def test_a_runaway_program_is_stopped_and_the_next_run_works(driver):
    driver.build(ANTICS)
    assert run(driver, "hang 0", seconds=0.2).status == "time_limit"
    assert run(driver, "print ").status == run(driver, "write ").status == "output_limit"
    assert run(driver, "grow ").status == "memory_limit"
    assert run(driver, "throw ").status == "platform_limit"
    assert "stack is full" in run(driver, "hoard ").note
    assert run(driver, "huge ", checked=True).stdout == "1"
    assert run(driver, "hang 3", seconds=1, checked=True).fault.line == line_of("marks[side]")


def test_deep_recursion_runs_and_keeps_its_lines(driver):
    driver.build(ANTICS)
    assert run(driver, "fill 1000").stdout == "1000000"
    assert run(driver, "slip 200", checked=True).fault.line == line_of("marks[x]")
    endless = run(driver, "endless 2", checked=True)
    assert "never ends" in endless.note
    assert line_of("int flood") <= endless.fault.line < line_of("int hoard")


def test_c_with_named_files_a_header_and_a_long_double(driver):
    source = """#include <stdio.h>
#include "lib/twice.h"
int table[2000000] = {21};
int main() {
    freopen("cow.in", "r", stdin);
    freopen("cow.out", "w", stdout);
    int class;
    scanf("%d", &class);
    printf("%d %.19Lf", TWICE(table[class]), 1.0L / 3);
}"""
    headers = {"lib/twice.h": "#ifdef ONLINE_JUDGE\n#define TWICE(x) (2 * (x))\n#endif"}
    assert output_of(driver, source, "0", language="c", headers=headers) == "42 0." + "3" * 19


def test_a_program_means_what_its_own_includes_say(driver):
    names = 'int y1 = 1, left = 2, size = 3, data = 4;\nint main() { printf("%d", y1 + data); }'
    assert (output_of(driver, STDIO + names), driver.tries) == ("5", 1)
    quiet = (
        '#include <utility>\n#define NDEBUG\n#include <cassert>\nint main() { assert(!puts("!")); }'
    )
    assert output_of(driver, STDIO + quiet) == ""
    own = """#include <utility>
using namespace std;
long long gcd(long long a, long long b) { return 7; }
int main() { printf("%d", int(gcd(4, 6))); }"""
    assert output_of(driver, STDIO + own) == "7"


def test_a_newer_standard_is_found(driver):
    newer = "struct Grid { int operator[](int x, int y) { return x * y; } };\n"
    built = driver.build(STDIO + newer + 'int main() { printf("%d", Grid()[6, 7]); }', checks=False)
    assert ("C++23 was used" in built.note, run(driver).stdout) == (True, "42")


def test_a_runaway_build_is_stopped_and_the_next_one_works(driver, monkeypatch):
    def status(source):
        return driver.build(source, language="c", checks=False).status

    assert status('#include "solution.c"\n' * 2) == "compile_error"
    assert status("int main() {" + "x = ;" * 5000) == "compile_error"
    assert status("int main() { return " + "!" * 300_000 + "1; }") == "platform_limit"
    tenfold = "".join(f"#define M{n + 1} {f'M{n} ' * 10}\n" for n in range(12))
    with monkeypatch.context() as patch:
        patch.setattr(recipe, "_BUILD_SECONDS", 1)
        assert status(f"#define M0\n{tenfold}M12\nint main() {{}}") == "platform_limit"
    assert status("int main() {}") == "finished"


def test_a_stack_that_ends_in_a_function_without_calls_is_full_and_no_stray_pointer(driver):
    source = """#include <alloca.h>
int leaf() { __int128 a = 0, b = a, c = b, d = c, e = d, f = e; return f; }
int main() {
    char *most = alloca((unsigned)__builtin_frame_address(0) - 48);
    return leaf();
}"""
    driver.build(source, language="c")
    # Only the checked build fills its stack, so the run is repeated with the other one.
    assert run(driver, "", checked=True).status == "finished"
