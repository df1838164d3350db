"""Checked builds name the line, with each compiler on this machine."""

import shutil
import subprocess

import pytest

from gridproof.checking.runs import FINISHED, RUNTIME_ERROR, TIME_LIMIT, Outcome, Run
from gridproof.languages.cpp.checks import Explainer, Report, browser_report, marked_reports
from gridproof.languages.cpp.increments import with_checked_increments
from gridproof.languages.cpp.sources import Sources
from gridproof.languages.programs import open_program
from gridproof.problems import built_in
from tests.undefined_programs import EXPECTED, FAULTS, HARMLESS, WIDE_OUTPUT, WIDTHS

MACROS = """#define END(v) &v[n]
#define ADDRESS(x) &(x)
#define AT(i) a[i]
#define READ(x) scanf("%d", &x)
#define EACH(x, v) for (auto &x : v)
"""
needs_gcc = pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")


@pytest.fixture
def outcomes(tmp_path):
    def run(code, *inputs, name="my sol.cpp"):
        (tmp_path / name).write_text(code)
        with open_program(tmp_path / name, built_in("mimo")) as runner:
            assert runner.notes == []
            return runner.run_all([Run(text, 20, 1000, checked=True) for text in inputs])

    return run


def said(outcome):
    return [str(found) for found in outcome.diagnostics]


@pytest.mark.slow
@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_each_fault_is_named_and_harmless_idioms_are_not(outcomes, compiler, monkeypatch):
    if not shutil.which(compiler):
        pytest.skip(f"{compiler} is not installed")
    monkeypatch.setenv("CXX", compiler)
    harmless, *faulty = outcomes(FAULTS, HARMLESS, *EXPECTED)
    assert (harmless.status, harmless.diagnostics, harmless.stdout) == (FINISHED, (), "done\n")
    assert harmless.stderr.startswith("array\t")
    for outcome, (line, text) in zip(faulty, EXPECTED.values(), strict=True):
        assert said(outcome) == [f"{text}, line {line}"]
        survives = "overflows" in text or "shifted" in text
        assert outcome.status == (FINISHED if survives else RUNTIME_ERROR)
        assert outcome.stdout.endswith("done\n") or not survives
        assert "\t" not in outcome.stderr and "status 70" not in outcome.stderr


@needs_gcc
@pytest.mark.slow
def test_crashes_and_the_users_own_headers_and_handlers(outcomes, tmp_path):
    (tmp_path / "lib.h").write_text(
        "#include <vector>\nint get(std::vector<int> v) { return v[3]; }"
    )
    code = """#include "lib.h"
        #include <csignal>
        #include <cstdio>
        #include <cstdlib>
        #line 1 "bundled.cpp"
        int down(int n) { volatile char room[9999]; return room[n & 1] = down(n + 1) + room[2]; }
        int main() {
            char which = getchar();
            if (which == 'h') get({});
            if (which == 'e') std::vector<int>().at(0);
            if (which == 'r') down(0);
            signal(SIGABRT, [](int) { _Exit(0); });
            abort();
        }"""
    header, exception, recursion, handled = outcomes(code, *"hera")
    assert said(header) == ["index 3 is outside `v`, whose size is 0, line 2 of lib.h"]
    assert said(exception) == ["nothing catches the exception `std::out_of_range`, line 10"]
    assert said(recursion) == ["the recursion is so deep that the stack is full, line 6"]
    assert recursion.status == RUNTIME_ERROR
    assert (handled.status, handled.diagnostics) == (FINISHED, ())


@needs_gcc
@pytest.mark.slow
def test_the_output_that_the_page_must_match_is_gccs(tmp_path):
    program = tmp_path / "widths"
    subprocess.run(["g++", "-w", "-xc++", "-", "-o", program], input=WIDTHS.encode(), check=True)
    assert subprocess.check_output(program, input="", text=True) == WIDE_OUTPUT


@needs_gcc
def test_c_is_checked_and_may_use_the_names_of_system_calls(outcomes):
    code = """#include <math.h>
        int a[2], dup, raise; int getchar(void);
        inline void write(int at) { a[at] = sqrt(at); }
        int main() { write(getchar() - '0'); }"""
    right, wrong = outcomes(code, "1", "2", name="a.c")
    assert (right.status, said(wrong)) == (FINISHED, ["index 2 is outside `a`, line 3"])


def explained(code, *reports, status=FINISHED, **options):
    explainer = Explainer(Sources("a.cpp", code), lambda: b"", **options)
    return explainer.explained(Outcome(status), map(Report, reports))


@pytest.mark.parametrize(
    ("line", "is_fault"),
    [
        ("x = @a[n];", True),
        ("x = y & @a[n];", True),
        ("x = f(y) && @a[n];", True),
        ("x = (y) & @a[n];", True),
        ("x = 'c' & @a[n];", True),
        ('scanf("%d", &@a[n]);', True),
        ("f(&b[@a[n]]);", True),
        ("if (x) @a[n] = 1;", True),
        ("f(&@a[n]);", False),
        ("f((char *) &p.@a[n]);", False),
        ("f(&p->a[n@]);", False),
        ("return &(@a[n]);", False),
        ("f(a @+ n);", False),
        ("f(END(@a));", False),
        ("f(ADDRESS(@a[n]));", False),
        ("f(&@AT(n));", False),
        ("f(@AT(n));", True),
        ("@READ(a[n]);", True),
        ("EACH(x, @a[n]) {}", True),
    ],
)
def test_an_index_that_is_only_an_address_is_no_fault(line, is_fault):
    report = f"array\ta.cpp\t6\t{line.index('@') + 1}\t'int[4]'\t4"
    outcome = explained(MACROS + line.replace("@", ""), report)
    assert outcome.status == (RUNTIME_ERROR if is_fault else FINISHED)


def test_without_a_stack_the_end_of_a_vector_is_a_fault_only_if_no_address_is_taken():
    end, beyond = "container\t\t0\t0\t5\t5", "container\t\t0\t0\t6\t5"
    assert said(explained("f(v[n]);", end)) == ["index 5 is outside a container, whose size is 5"]
    assert explained("f(&v[n]);", end).status == FINISHED
    assert explained("f(&v[n]);", beyond).status == RUNTIME_ERROR


def test_a_fault_is_reported_even_if_the_run_then_hung():
    overflow = "overflow\ta.cpp\t1\t1\t'll' (aka 'long long')\t-5\tnegate\t-5"
    outcome = explained("a[9];", overflow, "array\ta.cpp\t1\t1\t'int[4]'\t9", status=TIME_LIMIT)
    assert outcome.status == RUNTIME_ERROR
    assert said(outcome) == [
        "index 9 is outside `a`, line 1",
        "-(-5) overflows `long long`, line 1",
    ]


def test_an_overflow_in_a_type_that_is_wider_on_the_judge_is_a_doubt():
    report = "overflow\ta.cpp\t3\t1\t'cost' (aka 'long')\t70000\t*\t70000"
    in_page = explained("", report, "division\ta.cpp\t4\t1\t1", long_is_narrow=True)
    assert "line 3" in in_page.doubt and in_page.diagnostics == ()
    assert said(explained("", report)) == ["70000 * 70000 overflows `long`, line 3"]
    assert explained("", report.replace("cost", "difference_type")).doubt


def test_reports_are_taken_out_of_standard_error_and_out_of_browsers_stacks():
    stderr = "debugMARKempty\t\t0\t0\t 7 8MARK more\nempty\t\t0\t0\t 9\n"
    assert marked_reports(stderr, "MARK") == (
        "debug more\nempty\t\t0\t0\t 9\n",
        [Report("empty\t\t0\t0", [7, 8])],
    )
    chrome = "Error\n at report (a.js:1:2)\n at main (wasm://wasm/01:wasm-function[3]:0x1f)"
    firefox = "report@a.js:1:2\nmain@a.js line 4 > WebAssembly.Module:wasm-function[3]:0x1f"
    assert browser_report("", chrome).stack == browser_report("", firefox).stack == [31]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a[i]++; rep(i, n) p.b[i][j]--, c[0]++;", "a[i]UP; rep(i, n) p.b[i][j]DOWN, c[0]UP;"),
        ("if (--a[b[i]] == 0) ++c[0];", "if ((a[b[i]]DOWN) == 0) (c[0]UP);"),
        ("x = a[i]++; x = (int) a[i]++; *p[i]++; f(a[i]++, b[i]++); return (ll) a[i]++;", None),
        ("int v[] = {a[i]++, 1}; for (; a[i]++;) x = ({ 1; a[i]++; }); ++a[i].x; i++;", None),
    ],
)
def test_increments_are_rewritten_only_where_the_meaning_stays(before, after):
    rewritten = with_checked_increments(f"void f() {{ {before} }}").replace("+=__GRIDPROOF_", "")
    assert rewritten == f"void f() {{ {after or before} }}"
