"""`gridproof check`, with real programs. The hunt's logic is in test_hunt.py."""

import json
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support import COMMAND, ENVIRONMENT, PROGRAMS, gridproof, right_program, solved
from tools.bench.faults import FAULTS

FAULT = {fault.name: fault for fault in FAULTS}
# Hunts end at their first failure, so a generous budget costs nothing and no slow machine matters.
PATIENT = ("--seconds", 120)


@pytest.fixture
def check(tmp_path):
    def run(name, code, *options, file="sol.py"):
        (tmp_path / file).write_text(code)
        result = gridproof("check", name, "--json", "--seed", 1, *options, tmp_path / file)
        report = json.loads(result.stdout)
        assert result.returncode == (report["verdict"] != "passed")
        if result.returncode:
            assert solved(name, report["input"]) == (report["expected"], [])
        return report

    return run


@pytest.mark.parametrize(
    ("fault", "verdict", "start"),
    [
        ("column 1 counts", "wrong_answer", "1\n2 1 1\n"),
        ("a loop that never ends", "time_limit", "2 1 1\n"),
    ],
)
@pytest.mark.slow
def test_faults_are_found_and_shrunk(check, fault, verdict, start):
    report = check(FAULT[fault].problem, FAULT[fault].program, *PATIENT)
    assert (report["verdict"], report["input"][: len(start)]) == (verdict, start)


@pytest.mark.slow
@pytest.mark.parametrize("source", sorted(PROGRAMS.glob("*.*")), ids=lambda path: path.name)
def test_right_solutions_pass_and_meet_a_full_size_input(check, source):
    tool = {".cpp": "g++", ".java": "javac", ".rs": "rustc"}.get(source.suffix)
    if tool and not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")
    options = ("--seconds", 0.5, "--time-limit", 60)
    report = check(source.stem, source.read_text(), *options, file=f"my sol{source.suffix}")
    assert report["verdict"] == "passed"
    assert report["cases"] == sum(report["kinds"].values())
    assert report["full_size_runs"][0]["megabytes"] > 1


@pytest.mark.parametrize(
    ("code", "verdict"),
    [
        ("while True: print('x' * 999)", "output_limit"),
        ("import sys; sys.exit(3)", "runtime_error"),
        ("x = bytearray(2**50)", "memory_limit"),
        ("print(hash('seeded anew in each process'))", "inconsistent"),
    ],
)
def test_other_verdicts(check, code, verdict):
    assert check("castle", code)["verdict"] == verdict


@pytest.mark.slow
def test_a_real_peak_of_memory_fails_with_full(check):
    hungry = "import os\nbig = b'x' * 2**29 * (os.fstat(0).st_size > 10**6)\n"
    options = ("--seconds", 0.1, "--time-limit", 60, "--full")
    assert check("castle", hungry + right_program("castle"), *options)["verdict"] == "memory_limit"


@pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")
def test_compiler_flags(check):
    code = '#include <cstdio>\nint main(){int n;scanf("%d",&n);printf("%d",n+2147483647);}'
    report = check("castle", code, "--flags", "-fsanitize=undefined -g", file="a.cpp")
    assert report["verdict"] == "runtime_error"
    assert "signed integer overflow" in report["stderr"]


def test_a_command_runs_without_a_shell_and_the_report_is_drawn(tmp_path):
    command = [sys.executable, "-c", "import sys; print(sys.argv[1])", "$HOME;\x1b[2J"]
    result = gridproof("check", "castle", "--save", tmp_path / "bad.in", "--", *command)
    assert result.returncode == 1
    assert "$HOME;\ufffd[2J" in result.stdout
    assert "    1  ." in result.stdout
    assert "#v=1&p=castle&i=" in result.stdout
    assert (tmp_path / "bad.in").read_text() == "1 1 0\n"


@pytest.mark.parametrize(
    ("file", "code", "cause"),
    [
        ("a.py", "print(", "SyntaxError"),
        ("a.py", "import no_such_module", "no module no_such_module"),
        ("a.cpp", "int main() { oops }", "oops" if shutil.which("g++") else "not on PATH"),
        ("a.txt", "", "-- COMMAND"),
    ],
)
def test_what_cannot_run_exits_with_2(tmp_path, file, code, cause):
    (tmp_path / file).write_text(code)
    result = gridproof("check", "mimo", tmp_path / file)
    assert result.returncode == 2
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("program", "verdict", "cause"),
    [
        (["broken.py"], "compile_error", "SyntaxError"),
        (["--", sys.executable, "broken.py"], "compile_error", "SyntaxError"),
        (["--", sys.executable, "missing.py"], "inconclusive", "can't open file"),
        (["--", "sh", "-c", "./missing"], "inconclusive", "./missing"),
    ],
)
def test_a_program_that_never_starts_has_a_verdict_and_no_board(tmp_path, program, verdict, cause):
    (tmp_path / "broken.py").write_text("print(")
    result = gridproof("check", "mimo", "--json", "--save", "bad.in", *program, cwd=tmp_path)
    report = json.loads(result.stdout)
    assert (result.returncode, report["verdict"], report["cases"]) == (2, verdict, 0)
    assert cause in report["stderr"]
    assert ("input" in report, (tmp_path / "bad.in").exists()) == (False, False)


def test_a_source_runs_in_an_empty_folder(tmp_path):
    (tmp_path / "sol.py").write_text("import os\nprint(os.listdir())")
    result = gridproof("check", "castle", "sol.py", "--json", cwd=tmp_path)
    assert json.loads(result.stdout)["got"] == "[]\n"


def test_a_missing_command_exits_with_2():
    result = gridproof("check", "mimo", "--", "no-such-command")
    assert (result.returncode, "no-such-command" in result.stderr) == (2, True)


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


def eventually(condition):
    for _ in range(600):
        if condition():
            return True
        time.sleep(0.05)
    return False


@pytest.mark.parametrize("ending", [None, signal.SIGINT, signal.SIGTERM])
@pytest.mark.slow
def test_no_process_outlives_the_check(tmp_path, ending):
    pids = Path(tmp_path / "pids")
    forks = ["sh", "-c", 'sleep 600 & echo $! >> "$0"; wait', str(pids)]
    limit = "600" if ending else "0.3"
    process = subprocess.Popen(
        [*COMMAND, "check", "castle", "--time-limit", limit, "--", *forks],
        env=ENVIRONMENT,
        stdout=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert eventually(lambda: pids.exists() and pids.read_text())
    if ending:
        process.send_signal(ending)
    assert process.wait(120) == (130 if ending else 1)
    assert eventually(lambda: not any(map(is_running, pids.read_text().split())))
