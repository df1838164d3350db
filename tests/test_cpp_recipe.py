"""The page's decisions about C++, with the compiler's and the sandbox's results made up."""

from dataclasses import replace

import pytest

from gridproof.languages.cpp import long_double, precompiled, wasm
from gridproof.languages.cpp.recipe import PageProgram
from gridproof.languages.protocol import Prepared
from gridproof.problems import built_in
from gridproof.support.errors import GridproofError

ALL = "#include <bits/stdc++.h>\n"
MAIN = "int main() {}\n"
CASTLE = replace(built_in("castle"), memory_limit=256, stack_limit=None)


def program(text=ALL + MAIN, headers=None, language="cpp", problem=CASTLE):
    return PageProgram(Prepared(text), headers or {}, language, problem)


def way_of(recipe):
    [command, _] = recipe["plain"]
    [standard] = (flag.removeprefix("-std=gnu") for flag in command if flag.startswith("-std="))
    return (
        standard + " pch" * (wasm.PRECOMPILED in command) + " unchecked" * (not recipe["checked"])
    )


def tries(program, log, builds_as=None, ending="failed"):
    """Each way that it tries, while all but one fail with this log. Then the outcome."""
    ways, outcome = [], None
    while outcome is None:
        ways.append(way_of(program.recipe))
        raw = {"ending": ending, "log": log, "binary": ""}
        outcome = program.built(
            raw | {"ending": "built", "log": ""} if ways[-1] == builds_as else raw
        )
    return ways, outcome


def error(text):
    return f"solution.cpp:2:1: error: {text}\n"


def ended(*given, **fields):
    return outcome_of(*given, **fields).status


def outcome_of(ending, text=ALL + MAIN, problem=CASTLE, **fields):
    built = program(text, problem=problem)
    built.built({"ending": "built", "log": "", "binary": ""})
    raw = dict.fromkeys(("detail", "trace", "stdout", "stderr", "recursion"), "")
    raw |= {"number": 0, "reports": [], "seconds": 0, "checked": False, "deep": False}
    return built.finished(raw | {"ending": ending, "input_length": 10} | fields)


@pytest.mark.parametrize(
    ("text", "suits"),
    [
        (ALL + "#define int long long\n#include <vector>\n", True),
        ("#define _GLIBCXX_DEBUG\n#define rep(i, n) for (;;)\n" + ALL, True),
        ("// #define NDEBUG\n" + ALL, True),
        ("#include <iostream>\n#include <vector>\nint a = pow(2, 3);", True),
        (ALL + "long long gcd(long long a, long long b);", True),
        ("#define NDEBUG\n" + ALL, False),
        ("#include <vector>\n#define NDEBUG\n#include <cassert>\n", False),
        ("#define double float\n#include <complex>\n", False),
        ("#include <iostream>\nlong long gcd(long long a, long long b);", False),
        ("#include <cstdio>\n#include <string.h>\nint y1, left, size, data;", False),
    ],
)
def test_the_precompiled_header_is_used_only_where_it_keeps_the_meaning(text, suits):
    assert precompiled.suits({"solution.cpp": text}) is suits


def test_a_typing_mistake_is_reported_after_one_build():
    ways, outcome = tries(program(), error("expected ';' after expression"))
    assert (ways, outcome.status, outcome.diagnostics[0].line) == (["++20 pch"], "compile_error", 2)


@pytest.mark.parametrize(
    ("message", "standard"),
    [
        ("no member named 'contains' in 'std::string'", "++23"),
        ("use of overloaded operator '==' is ambiguous", "++17"),
    ],
)
def test_another_standard_is_tried_and_named(message, standard):
    ways, outcome = tries(program(), error(message), builds_as=standard)
    assert (ways, outcome.status) == (["++20 pch", standard], "finished")
    assert f"C{standard} was used" in outcome.note


def test_a_program_that_relies_on_gccs_includes_gets_the_whole_library():
    few = program("#include <cstdio>\n" + MAIN)
    ways, outcome = tries(few, error("use of undeclared identifier 'abs'"), builds_as="++20 pch")
    assert (ways, outcome.status) == (["++20", "++20 pch"], "finished")


def test_a_program_that_links_only_when_optimised_runs_without_checks():
    log = "wasm-ld: error: gridproof.o: undefined symbol: Grid::SIDE"
    _, outcome = tries(program(), log, builds_as="++20 pch unchecked")
    assert (outcome.status, "without them" in outcome.note) == ("finished", True)


@pytest.mark.parametrize(
    ("ending", "log", "status"),
    [
        ("failed", error("'windows.h' file not found"), "platform_limit"),
        ("failed", "wasm-ld: error: gridproof.o: undefined symbol: fork", "platform_limit"),
        ("failed", "wasm-ld: error: gridproof.o: undefined symbol: solve(int)", "compile_error"),
        ("failed", "wasm-ld: error: maximum memory too small", "platform_limit"),
        ("flood", error("expected expression"), "compile_error"),
        ("flood", "", "platform_limit"),
        ("crashed", "", "platform_limit"),
        ("time", "", "platform_limit"),
    ],
)
def test_a_failed_build_blames_only_the_programs_own_faults(ending, log, status):
    assert tries(program(), log, ending=ending)[1].status == status


def test_a_program_without_main_does_not_build():
    assert tries(program(ALL), "", builds_as="++20 pch")[1].status == "compile_error"


def test_a_run_is_blamed_only_where_a_judge_would_fail_it_too():
    roomy = replace(CASTLE, memory_limit=1024)
    assert ended("exit") == "finished"
    assert ended("exit", number=3) == "runtime_error"
    assert ended("trap", detail="divide by zero") == "runtime_error"
    assert ended("trap", detail="function signature mismatch") == "platform_limit"
    assert ended("time") == "time_limit"
    assert ended("time", deep=True) == "platform_limit"
    assert ended("time", ALL + "long double x;" + MAIN) == "platform_limit"
    assert ended("memory", number=2**29) == "memory_limit"
    assert ended("memory", number=2**16) == "platform_limit"
    assert ended("calls") == "platform_limit"
    assert ended("chain", deep=True) == "runtime_error"
    assert ended("chain", deep=True, input_length=10**6) == "platform_limit"
    assert ended("stack") == "runtime_error"
    assert ended("stack", problem=roomy) == "platform_limit"
    assert ended("browser") == "platform_limit"


@pytest.mark.parametrize(
    ("text", "is_used"),
    [
        ("typedef long double ld; long x = 1L; double y;", False),
        ("using ld = long double; ld x;", True),
        ("#define double long double\ndouble x;", True),
        ("cout << 1.0L / 3;", True),
        ("cout << sqrtl(2);", True),
    ],
)
def test_a_long_double_counts_only_if_it_is_used(text, is_used):
    assert long_double.is_used(text) is is_used


def test_a_failure_is_in_doubt_if_the_program_starts_a_thread():
    assert "thread" in outcome_of("trap", ALL + "int main() { thread t(solve); }").doubt
    assert outcome_of("trap").doubt == ""


def test_header_files_stay_in_the_builds_own_folder():
    files = program(headers={"..\\lib\\debug.h": "", "/atcoder/all": ""}).recipe["files"]
    assert list(files) == ["solution.cpp", "lib/debug.h", "atcoder/all"]
    for name in ("solution.cpp", "usr/include/stdio.h", ".."):
        with pytest.raises(GridproofError, match="can't be named"):
            program(headers={name: ""})
