"""`gridproof check`, with real programs."""

import json
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from gridproof.problems import NAMES, built_in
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
    ("name", "idea"),
    [(name, idea) for name in NAMES for idea in built_in(name).wrong_ideas],
    ids=lambda value: value if isinstance(value, str) else value.title[:30],
)
def test_wrong_ideas_are_refuted_and_named(check, name, idea):
    command = [sys.executable, "-c", idea.program]
    said = subprocess.run(command, input=idea.counterexample, capture_output=True, text=True)
    assert said.stdout.strip()
    assert said.stdout != solved(name, idea.counterexample)[0]

    report = check(name, idea.program, *PATIENT)
    assert report["verdict"] == "wrong_answer"
    assert len(report["input"]) <= len(idea.counterexample)
    assert idea.title in report["notes"][0]


@pytest.mark.parametrize(
    ("fault", "verdict", "start"),
    [
        ("column 1 counts", "wrong_answer", "1\n2 1 1\n"),
        ("state kept between cases", "wrong_answer", "2\n"),
        ("an array one short", "runtime_error", "1\n1 1 1\n"),
        ("last special of a row", "wrong_answer", ""),
        ("only the first patch", "wrong_answer", "1\n"),
        ("a loop that never ends", "time_limit", "2 1 1\n"),
    ],
)
def test_faults_shrink(check, fault, verdict, start):
    report = check(FAULT[fault].problem, FAULT[fault].program, *PATIENT)
    assert report["verdict"] == verdict
    assert report["input"].startswith(start)
    assert len(report["input"]) < 26
    assert not any("known wrong idea" in note for note in report["notes"])


def test_a_fault_that_needs_a_big_board_keeps_one(check):
    report = check("mimo", FAULT["arrays of 100,000"].program, "--seconds", 3, "--time-limit", 60)
    rows, columns = map(int, report["input"].split()[1:3])
    assert 100_000 < rows * columns <= 200_002
    assert "line 11" in report["stderr"]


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
        ("import os; print(os.urandom(8).hex())", "inconsistent"),
        ("print(hash('seeded anew in each process'))", "inconsistent"),
        ("", "wrong_answer"),
    ],
)
def test_other_verdicts(check, code, verdict):
    assert check("castle", code)["verdict"] == verdict


@pytest.mark.parametrize("crashes_on", [0, 1])
def test_a_crash_on_every_other_fresh_run_is_inconsistent(check, tmp_path, crashes_on):
    """Forked runs always crash, so shrinking is sure, and either fresh run may come first."""
    code = f"""
import sys
if "fork_server" in " ".join(sys.orig_argv):
    raise ValueError
with open({str(tmp_path / "runs")!r}, "ab") as runs:
    if runs.tell() % 2 == {crashes_on} and runs.write(b"."):
        raise ValueError
    runs.write(b".")
"""
    report = check("castle", code + right_program("castle"), *PATIENT)
    assert (report["verdict"], report["input"]) == ("inconsistent", "1 1 0\n")
    assert "ValueError" in report["stderr"]


def test_a_crash_after_varying_output_is_a_runtime_error(check):
    report = check("castle", "import os; print(os.urandom(8).hex()); 1 / 0")
    assert report["verdict"] == "runtime_error"


def test_memory_is_a_warning_and_a_failure_only_with_full(check):
    hungry = "import os\nbig = b'x' * 2**29 * (os.fstat(0).st_size > 10**6)\n" + right_program(
        "castle"
    )
    options = ("--seconds", 0.1, "--time-limit", 60)
    report = check("castle", hungry, *options)
    assert report["verdict"] == "passed"
    assert "over the judge's limit of 512 MB" in report["notes"][0]
    assert check("castle", hungry, *options, "--full")["verdict"] == "memory_limit"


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
