"""Building C and C++ for the command: standards, flags, errors and warnings."""

import shutil
from dataclasses import replace

import pytest

from gridproof.checking.runs import Diagnostic
from gridproof.languages.cpp import checks
from gridproof.languages.programs import built
from gridproof.languages.protocol import Job
from gridproof.problems import built_in
from gridproof.support.errors import CompileError

pytestmark = pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")


@pytest.fixture
def build(tmp_path):
    def run(code, flags=(), checks=True, problem=None):
        (tmp_path / "a é.cpp").write_text(code)
        return built(
            Job(tmp_path / "a é.cpp", tmp_path, problem or built_in("mimo"), flags, checks)
        )[1]

    return run


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "title"),
    [
        ("int requires; int main() {}", "C++17"),
        ("int main() { if consteval {} static_assert(__cplusplus > 202002L); }", "C++23"),
        ("void f() throw(int) {} int main() {}", "C++14"),
        ("#include <vector>\nstatic_assert(__cplusplus < 201400); int main() {}", "C++11"),
    ],
)
def test_other_standards_are_tried_and_named(build, code, title):
    result = build(code)
    assert result.notes == (f"It doesn't build as C++20, so it was built as {title}.",)
    assert result.checked_command


def test_the_users_own_standard_is_kept(build):
    with pytest.raises(CompileError):
        build("int requires; int main() {}", ["-std=c++20"], checks=False)


def test_if_no_standard_will_do_the_errors_are_those_of_the_first(build):
    with pytest.raises(CompileError) as raised:
        build("\ufeffint requires;\nint main() { return nothing; }")
    assert [found.line for found in raised.value.diagnostics] == [1, 2]
    assert "a é.cpp:2" in str(raised.value)


@pytest.mark.slow
def test_checks_build_beside_gccs_own_debugging_mode(build):
    assert build("#define _GLIBCXX_DEBUG\n#include <vector>\nint main() {}").checked_command


@pytest.mark.slow
def test_checks_are_left_out_when_unwanted_or_impossible(build):
    assert build("int main() {}", checks=False).checked_command is None
    own = build("int main() {}", ["-fsanitize=undefined"])
    assert (own.checked_command, own.notes) == (None, ())
    # Only an optimized build links, since `N` is never defined.
    code = "struct S { static const int N = 0; };\nstatic int f(const int& n) { return n; }"
    result = build(code + "int main() { return f(S::N); }")
    assert (result.checked_command, result.notes) == (None, (checks.NO_CHECKS,))


@pytest.mark.slow
@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_errors_and_warnings_are_at_the_users_lines(build, compiler, monkeypatch):
    if not shutil.which(compiler):
        pytest.skip(f"{compiler} is not installed")
    monkeypatch.setenv("CXX", compiler)
    warned = build(
        """#include <cstdio>
        int none() { }
        int main() { int unused; unsigned u = 1; int n = getchar();
            int unset; putchar(unset);
            printf("%d", 1LL);
            putchar(100000 * 100000);
            if (n < u && n || u) printf("%lld", n << 1 | 1L);
            if (n & 1 == 0) none(); }""",
        checks=False,
    )
    assert sorted({found.line for found in warned.warnings}) == [2, 4, 5, 6, 8]
    template = """#include <bits/stl_function.h>
        struct Cell {};
        template <class T> bool before(T a) { return std::less<T>()(a, a); }
        int main() { before(Cell()); }"""
    with pytest.raises(CompileError) as raised:
        build(template, ["-std=c++17"], checks=False)
    assert {(found.severity, found.line) for found in raised.value.diagnostics} == {("error", 3)}
    with pytest.raises(CompileError) as raised:
        build("int mian() { return 0; }", ["-std=c++17"], checks=False)
    assert raised.value.diagnostics == (Diagnostic("error", "the program has no `main` function"),)


def test_a_judge_with_a_narrow_long_gets_a_warning(build):
    problem = replace(built_in("mimo"), long_bits=32)
    [note] = build("long long a;\nlong b; int main() {}", checks=False, problem=problem).notes
    assert "`long` (line 2)" in note
