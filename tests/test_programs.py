"""How the command builds and runs a program, so that a right one is never blamed."""

import json
import os
import resource
import shutil
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace

import pytest

from gridproof.checking.runs import Diagnostic, Outcome, Run
from gridproof.languages import java
from gridproof.languages.programs import ProgramRunner, built, open_program
from gridproof.languages.protocol import Build, Job
from gridproof.problems import built_in
from gridproof.processes import stack, usage
from gridproof.processes.runner import ProcessRunner
from gridproof.support.errors import CompileError, GridproofError
from tests.support import PROGRAMS, ROOT, gridproof, needs

BLAMED = PROGRAMS / "blamed"
MIMO = ROOT / "tests" / "cases" / "mimo"
WAYS = [{}, {"fresh": True}, {"measured": True}]
BURN = "import time\nwhile time.process_time() < {}: pass\n"


@pytest.fixture
def outcomes(tmp_path, monkeypatch):
    """Builds a source in the current folder, and runs it in each of the ways."""
    (tmp_path / "mine").mkdir()
    monkeypatch.chdir(tmp_path / "mine")

    def run(code, file="sol.py", text="", seconds=60, ways=WAYS, memory=256):
        source = tmp_path / "mine" / file
        source.write_text(code)
        problem = replace(built_in("mimo"), memory_limit=memory)
        with open_program(source.relative_to(tmp_path / "mine"), problem) as runner:
            return runner.run_all([Run(text, seconds, 2**20, **way) for way in ways])

    return run


def said(outcomes):
    return {(outcome.status, outcome.stdout) for outcome in outcomes}


@pytest.mark.slow
@pytest.mark.parametrize("source", sorted(BLAMED.glob("mimo-*")), ids=lambda path: path.name)
def test_programs_that_were_blamed_are_right_and_leave_my_files_alone(outcomes, tmp_path, source):
    tool = {".cpp": "g++", ".java": "javac"}.get(source.suffix)
    if tool and not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")
    mine = [
        tmp_path / "mine" / name for name in ("input.txt", "output.txt", "task.inp", "task.out")
    ]
    for file in mine:
        file.write_text("0\n")
    got = outcomes(source.read_text(), source.name, (MIMO / "sample.in").read_text())
    assert said(got) == {("finished", (MIMO / "sample.ans").read_text())}
    assert {file.read_text() for file in mine} == {"0\n"}


def test_a_named_file_is_the_output_and_what_is_printed_beside_it_is_kept(outcomes):
    code = """word = open("a.in").read()
print("looking" * (2**18 if word == "chatty" else 1))
if word != "silent": open("a.out", "w").write(word * (2**20 if word == "flood" else 1))"""
    assert said(outcomes(code, text="chatty")) == {("finished", "chatty")}
    [plain], [silent], [flood] = (
        outcomes(code, text=t, ways=[{}]) for t in ("x", "silent", "flood")
    )
    assert (plain.stderr, silent.stdout, flood.status) == ("looking\n", "looking\n", "output_limit")


def test_a_checked_run_that_meets_a_limit_is_repeated_without_checks():
    overflow, full_stack = Diagnostic("warning", "overflow"), Diagnostic("error", "full stack")

    def explained(run, outcome):
        is_limited = run.checked and run.input == "deep"
        return (
            Outcome("memory_limit", diagnostics=(overflow, full_stack)) if is_limited else outcome
        )

    build = Build(["echo", "plain"], ["echo", "checked"], explained)
    asked = [Run(text, 60, 99, checked=bool(text)) for text in ("", "small", "deep")]
    with ProgramRunner(None, build, built_in("mimo"), 2) as runner:
        got = [(outcome.stdout, outcome.diagnostics) for outcome in runner.run_all(asked)]
    assert got == [("plain\n", ()), ("checked\n", ()), ("plain\n", (overflow,))]
    assert runner.traits.has_checks


DEEP = {
    "a.cpp": """#include <cstdio>
int depth(int n) { volatile char pad[99] = {1}; return n ? depth(n - 1) + pad[0] : 0; }
int main() { int n; scanf("%d", &n); printf("%d", depth(n)); }""",
    "a.java": """class A { static int depth(int n) { return n > 0 ? depth(n - 1) + 1 : 0; }
public static void main(String[] a) { System.out.print(depth(new java.util.Scanner(System.in).nextInt())); } }""",  # noqa: E501
}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "darwin", reason="the stack is fixed by the linker")
@pytest.mark.parametrize(
    "file",
    [pytest.param("a.cpp", marks=needs("g++")), pytest.param("a.java", marks=needs("javac"))],
)
def test_the_judges_stack_is_mentioned_only_when_it_is_too_small(tmp_path, file):
    (tmp_path / file).write_text(DEEP[file])
    problem = replace(built_in("mvp"), stack_limit=8, memory_limit=256)
    with open_program(tmp_path / file, problem, checks=False) as runner:
        for depth, warnings in (("9999", 0), ("1000000", 1), ("1000001", 1)):
            assert said(runner.run_all([Run(depth, 60, 99, measured=True)])) == {
                ("finished", depth)
            }
            assert sum("than the judge's 8 MB" in note for note in runner.notes) == warnings


ECHO = {
    "go": (
        "a_test.go",
        'package main\nimport "fmt"\nfunc main() { var n int; fmt.Scan(&n); fmt.Print(n + 1) }',
    ),
    "kotlinc": ("1 a.kt", "fun main() { print(readLine()!!.toInt() + 1) }"),
}


@pytest.mark.slow
@pytest.mark.parametrize("tool", [pytest.param(tool, marks=needs(tool)) for tool in ECHO])
def test_more_languages_are_built_and_their_errors_name_my_file(outcomes, tool):
    file, code = ECHO[tool]
    assert said(outcomes(code, file, "6")) == {("finished", "7")}
    with pytest.raises(CompileError, match=rf"^{file}:\d"):
        outcomes(code.replace("+ 1", "+ unknown"), file)


@pytest.mark.parametrize("tool", ECHO)
def test_a_missing_tool_is_named(outcomes, monkeypatch, tool):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(GridproofError, match=f"^{tool} is not on PATH"):
        outcomes(ECHO[tool][1], ECHO[tool][0])


WHICH_PYTHON = "import sys\nprint(sys.implementation.name)"


@pytest.mark.slow
@needs("pypy3")
def test_pypy_runs_a_source_that_asks_for_it(outcomes, monkeypatch):
    assert said(outcomes(WHICH_PYTHON, ways=[{}])) == {("finished", "cpython\n")}
    for sign in ("#!/usr/bin/env pypy3\n", "from __pypy__ import builders\n"):
        assert said(outcomes(sign + WHICH_PYTHON)) == {("finished", "pypy\n")}
    monkeypatch.setenv("GRIDPROOF_PYTHON", "pypy3")
    assert said(outcomes(WHICH_PYTHON, ways=[{}])) == {("finished", "pypy\n")}


def test_without_pypy_a_first_line_gets_a_note_and_a_choice_an_error(tmp_path, monkeypatch):
    (tmp_path / "a.py").write_text("#!/usr/bin/pypy3\n")
    job = Job(tmp_path / "a.py", tmp_path, built_in("mimo"))
    monkeypatch.setenv("PATH", "")
    assert "pypy3 is not on PATH" in built(job)[1].notes[0]
    monkeypatch.setenv("GRIDPROOF_PYTHON", "pypy3")
    with pytest.raises(GridproofError, match="GRIDPROOF_PYTHON names 'pypy3'"):
        built(job)


def test_each_run_starts_in_an_empty_folder_and_finds_its_modules(outcomes, tmp_path):
    (tmp_path / "mine" / "queue.py").write_text("WORD = 'mine'")
    code = """import os, queue
print(os.listdir(), queue.WORD)
os.makedirs("a/b")
open("left", "w").close()
os.chmod("a/b", 0o500)"""
    assert said(outcomes(code, ways=WAYS * 2)) == {("finished", "[] mine\n")}


def test_python_buffers_its_output_whatever_my_environment_says(outcomes, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    code = "import sys\nprint(sys.stdout.write_through)"
    assert said(outcomes(code)) == {("finished", "False\n")}


def test_a_command_keeps_my_folder():
    with ProcessRunner(["pwd", "-P"], 1, 64) as runner:
        assert said(runner.run_all([Run("", 60, 999)])) == {("finished", os.getcwd() + "\n")}


def test_any_amount_of_standard_error_is_allowed_and_its_ends_are_kept(outcomes):
    code = """import os
os.write(2, b"first")
for _ in range(80): os.write(2, b"." * 2**20)
print("answer")
os.write(2, b"last")"""
    for outcome in outcomes(code):
        assert (outcome.status, outcome.stdout) == ("finished", "answer\n")
        assert outcome.stderr.replace(".", "").split() == ["first", "last"]
    [endless] = outcomes("import os\nwhile True: os.write(2, bytes(9999))", seconds=0.3, ways=[{}])
    assert (endless.status, "MB to standard error" in endless.note) == ("time_limit", True)


@pytest.mark.parametrize("has_proc", [usage.HAS_PROC, pytest.param(False, marks=pytest.mark.slow)])
def test_time_is_cpu_time_with_children_and_sleep_ends_too(outcomes, monkeypatch, has_proc):
    monkeypatch.setattr(usage, "HAS_PROC", has_proc)
    for outcome in outcomes("import os\nif os.fork(): os.wait()\nwhile True: pass", seconds=0.2):
        assert (outcome.status, "stopped" in outcome.note) == ("time_limit", False)
        assert outcome.seconds > 0.2
    [asleep] = outcomes("import time\ntime.sleep(9999)", seconds=0.2, ways=[{}])
    assert (asleep.status, "asleep" in asleep.note) == ("time_limit", True)


def test_the_cpu_time_of_children_adds_up(outcomes):
    code = "import os\nchild = os.fork()\n" + BURN.format(0.2) + "child and os.wait()"
    assert said(outcomes(code, seconds=0.3)) == {("time_limit", "")}


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs Linux")
def test_waiting_for_a_busy_processor_is_not_the_programs_time(outcomes):
    """With five rivals on its one core, the run takes about twice its limit by the clock."""
    pin = f"import os\nos.sched_setaffinity(0, [{min(os.sched_getaffinity(0))}])\n"
    command = [sys.executable, "-c", pin + BURN.format(20)]
    rivals = [subprocess.Popen(command, start_new_session=True) for _ in range(5)]
    try:
        got = outcomes(pin + BURN.format(0.2) + "print('done')", seconds=0.6, ways=[{}])
    finally:
        for rival in rivals:
            rival.kill()
            rival.wait()
    assert said(got) == {("finished", "done\n")}


@pytest.mark.parametrize(
    ("code", "error", "says"),
    [
        ("\nprint(", CompileError, "line 2"),
        ("import os\nimport colections", CompileError, "sol.py:2: there is no module colections"),
        ("import acl_cpp", GridproofError, "has no module acl_cpp. Install it"),
    ],
)
def test_a_mistyped_import_is_told_from_a_missing_library(outcomes, code, error, says):
    with pytest.raises(error, match=says) as raised:
        outcomes(code)
    assert raised.type is error


def test_a_module_on_a_path_that_the_program_adds_is_found(outcomes, tmp_path):
    (tmp_path / "my_library.py").write_text("print('found')")
    code = f"import sys\nsys.path.append({str(tmp_path)!r})\nimport my_library"
    assert said(outcomes(code)) == {("finished", "found\n")}


MAIN = "public static void main(String[] a) {}"


@pytest.mark.parametrize(
    ("source", "file", "main"),
    [
        (f"class A {{ {MAIN} }} public final class B {{ {MAIN} }}", None, "B"),
        (f"class A {{ {MAIN} }} class Main {{ {MAIN} }}", None, "Main"),
        (f"public class A {{ class B {{}} }} enum C {{ X; {MAIN} }}", "A", "C"),
        (f"class A {{ {MAIN} }} public class B extends A {{}}", None, "B"),
        (f'package p.q; /* class X {{ */ class A {{ String s = "}}"; {MAIN} }}', "A", "p.q.A"),
        ("public class A {}", "A", None),
    ],
)
def test_which_java_class_is_run(source, file, main):
    assert java.names_in(source) == (file or main, main)


@pytest.mark.slow
@needs("javac")
def test_java_is_measured_by_its_heap_and_finds_its_neighbours(outcomes, tmp_path):
    (tmp_path / "mine" / "Sizes.java").write_text("class Sizes { static int MB = 1 << 20; }")
    code = """public class Main { public static void main(String[] a) {
        byte[][] kept = new byte[new java.util.Scanner(System.in).nextInt()][];
        for (int i = 0; i < 500; i++) kept[i % kept.length] = new byte[Sizes.MB];
    } }"""
    options = {"file": "a.java", "ways": [{"measured": True}], "memory": 64}
    [garbage], [hoard] = (outcomes(code, text=kept, **options) for kept in ("5", "100"))
    assert (garbage.status, hoard.status) == ("finished", "finished")
    assert garbage.megabytes <= 64 < hoard.megabytes


@pytest.mark.slow
@needs("javac")
def test_a_java_solution_that_fits_the_judges_heap_passes_in_full():
    options = ("--full", "--seconds", 1, "--seed", 1, "--json")
    report = json.loads(gridproof("check", "mvp", BLAMED / "mvp-heap.java", *options).stdout)
    assert (report["verdict"], len(report["full_size_runs"]) > 0) == ("passed", True)


@pytest.mark.slow
@needs("clang++")
def test_cxx_is_honoured_and_a_compiler_without_gccs_header_gets_ours(
    outcomes, monkeypatch, tmp_path
):
    libcxx = ["clang++", "-stdlib=libc++", "-fsyntax-only", "-xc++", "-"]
    if subprocess.run(libcxx, input=b"#include <vector>", capture_output=True).returncode:
        pytest.skip("libc++ is not installed")
    monkeypatch.setenv("CXX", "clang++ -stdlib=libc++")
    (tmp_path / "mine" / "mine.h").write_text("const int N = -12;")
    code = """#include <bits/stdc++.h>
#include "mine.h"
using namespace std;
int main() { map<int, int> m{{1, _LIBCPP_VERSION > 0}}; cout << abs(__gcd(N, 18)) << std::__lg(9LL) << m[1]; }
"""  # noqa: E501
    assert said(outcomes(code, "a.cpp")) == {("finished", "631")}


def test_on_macos_the_stack_is_asked_of_the_linker(tmp_path, monkeypatch):
    """With a stand-in for the compiler, which writes down its arguments."""
    compiler = tmp_path / "my compiler"
    compiler.write_text('#!/bin/sh\necho "$@" > "$0.log"\n')
    compiler.chmod(0o755)
    monkeypatch.setenv("CXX", str(compiler))
    monkeypatch.setattr(sys, "platform", "darwin")
    built(Job(PROGRAMS / "mvp.cpp", tmp_path, built_in("mvp")))
    assert "-Wl,-stack_size,0x20000000" in (tmp_path / "my compiler.log").read_text().split()
    monkeypatch.setenv("CXX", "no-such-compiler -O1")
    with pytest.raises(GridproofError, match="CXX names 'no-such-compiler'"):
        built(Job(PROGRAMS / "mvp.cpp", tmp_path, built_in("mvp")))


@pytest.fixture
def fixed_stack(monkeypatch):
    """As on macOS: 8 MB, which this process can't raise."""
    before = resource.getrlimit(resource.RLIMIT_STACK)
    monkeypatch.setattr(stack, "raise_limit", lambda: False)
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_STACK, (2**23, before[1]))
    yield
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_STACK, before)


@pytest.mark.parametrize(
    "code",
    [
        "print('done')\nexit()",
        "out = open(1, 'w')\nout.write('done\\n')",
        "import atexit\natexit.register(print, 'done')",
        "class Last:\n def __del__(self): print('done')\nlast = Last()",
        "import io, sys\nprint('done')\nsys.stdout = io.StringIO()",
        "import threading\nthreading.Timer(0.05, print, ['done']).start()",
        "import ctypes\nctypes.CDLL(None).puts(b'done')",
    ],
)
def test_what_is_printed_at_exit_is_kept(outcomes, code):
    assert said(outcomes(code, ways=[{}])) == {("finished", "done\n")}


@pytest.mark.parametrize(("setting", "limit"), [("", 1000), ("sys.setrecursionlimit(9)", 9)])
def test_a_recursion_gets_exactly_as_deep_as_in_a_new_interpreter(outcomes, setting, limit):
    code = f"""import sys
{setting}
def depth(n): return n and depth(n - 1) + 1
print(sys.getrecursionlimit(), depth(int(input())))"""
    assert said(outcomes(code, text=f"{limit - 2}")) == {("finished", f"{limit} {limit - 2}\n")}
    assert said(outcomes(code, text=f"{limit - 1}")) == {("runtime_error", "")}


@pytest.mark.usefixtures("fixed_stack")
def test_deep_recursion_works_where_the_stacks_limit_cannot_be_raised(outcomes):
    code = """import functools, sys
sys.setrecursionlimit(10**6)
@functools.cache
def depth(n): return n and depth(n - 1) + 1
print(depth(100_000))
sys.exit(int(input()))"""
    assert said(outcomes(code, text="0")) == {("finished", "100000\n")}
    assert said(outcomes(code, text="3")) == {("runtime_error", "100000\n")}
    with ProcessRunner(["sh", "-c", "ulimit -s"], 1, 64) as runner:
        [outcome] = runner.run_all([Run("", 60, 999)])
    assert outcome.stdout == "unlimited\n" or int(outcome.stdout) > 2**13
