"""Inputs and tests that come from files: `validate`, `--tests`, and a problem with no solver."""

import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from gridproof.checking.hunt import Hunt, Settings
from gridproof.checking.sources import TEST_FILE, Given
from gridproof.cli.arguments import parse
from gridproof.cli.check import drive
from gridproof.cli.folders import find_tests
from gridproof.files.loading import load_problem
from gridproof.formats.reader import read_boards
from gridproof.support.errors import GridproofError
from tests.hunting import FakeClock, answering, runner
from tests.support import ROOT, gridproof

FORMAT_ONLY = """from gridproof import *
problem = Problem(
    title="Sums",
    input=Format(
        Line(k=Int(0, 5), n=Int(1, 3)),
        Row("values", "n", Int(0, 9), distinct=True),
        cases=(1, 5), total={"n": 9},
    ),
)"""
SUMS = FORMAT_ONLY.replace("input=", 'solve=lambda board: sum(board["values"]), input=')


@pytest.fixture
def run(tmp_path, monkeypatch, capfd):
    """Runs a command in this process, in a folder that holds these files."""
    monkeypatch.chdir(tmp_path)

    def run(line, files=(), problem=SUMS):
        for name, text in {"p.py": problem, **dict(files)}.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(text.encode())
        arguments = parse(line.split())
        return arguments.run(arguments), *capfd.readouterr()

    return run


def test_validate_lists_every_breach_at_its_place(run):
    text = "5\n0 2\n4 4\n0 4\n1 2 3 4\n6 1\n1\n\n 0 4\n1 2 3 4\n0 1\n10\n"
    status, out, err = run("validate p.py x.in", {"x.in": text}, FORMAT_ONLY)
    *breaches, summary = out.splitlines()
    places = ["x.in:3:3", "x.in:4:3", "x.in:6:1", "x.in:9:2", "x.in:9:4", "x.in:12:1"]
    assert (status, err, [line.split(": ")[0] for line in breaches]) == (1, "", places)
    assert summary == "x.in is not valid: it breaks the problem's limits or promises in 6 places."


def test_a_test_without_its_count_of_cases_is_not_valid(run):
    status, out, _ = run("validate p.py x.in", {"x.in": "0 1\n3\n"})
    assert (status, out.split(";")[0]) == (1, "x.in:1:1: the count of cases is missing")


def test_validate_passes_a_valid_input_and_warns_of_what_it_skipped(run):
    valid = run("validate p.py x.in", {"x.in": "1\r\n0 1\r\n3\r\n"})
    assert valid == (0, "x.in is valid. It has 1 case.\n", "")
    status, out, err = run("validate p.py x.in", {"x.in": "Input\n1\n0 1\n3\n"})
    assert (status, out) == (0, "x.in is valid, apart from the warnings. It has 1 case.\n")
    assert err == "x.in:1:1: warning: skipped the heading 'Input'\n"


def test_validate_says_what_came_before_an_unreadable_line(tmp_path):
    (path := tmp_path / "p.py").write_text(FORMAT_ONLY)
    result = gridproof("validate", path, stdin="2\n6 1\n1\n0 1\nx\n")
    assert (result.returncode, result.stdout[:12], result.stderr[:12]) == (
        2,
        "<stdin>:2:1:",
        "<stdin>:5:1:",
    )


def test_a_problem_without_a_solver_makes_inputs_and_refuses_to_answer(run):
    status, text, _ = run("generate --seed 1 p.py", problem=FORMAT_ONLY)
    assert (status, run("validate p.py x.in", {"x.in": text}, FORMAT_ONLY)[0]) == (0, 0)
    assert run("link --site http://a/ p.py x.in", problem=FORMAT_ONLY)[1].startswith("http://a/#")
    for line in ("solve p.py x.in", "verify p.py", "verify --tests . p.py"):
        with pytest.raises(GridproofError, match="neither `rules` nor a `solve` function"):
            run(line, problem=FORMAT_ONLY)


def test_tests_are_found_in_natural_order(tmp_path):
    for name in ("10.in", "2.in", "2.out", "2.ans", "b/1.IN", "b/1.OUT", "3.out", ".git/1.in"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    tests, [note] = find_tests(str(tmp_path))
    names = [(input.name, output and output.name) for input, output in tests]
    assert names == [("2.in", "2.ans"), ("10.in", None), ("1.IN", "1.OUT")]
    assert "3.out was left out" in note
    with pytest.raises(GridproofError, match="No such file"):
        find_tests(str(tmp_path / "missing"))


def test_verify_judges_each_test_of_a_folder(run, monkeypatch):
    right = {"t/1.in": "2\r\n0 1\r\n3\r\n0 2\r\n1 4\r\n", "t/1.ans": "3\r\n5\r\n", "t/9.in": ""}
    status, out, _ = run("verify p.py --tests t", right)
    assert (status, out.splitlines()[-1]) == (0, "The problem passes 1 test, with 2 cases in all.")
    assert "t/9.in was left out" in out

    monkeypatch.setattr("gridproof.inputs.decoding.MAX_BYTES", 1000)
    os.symlink("nowhere", "t/3.ans")
    os.mkfifo("t/4.ans")
    unreadable = {"t/2.in": "x", "t/2.ans": "", "t/5.ans": "3" + " " * 1000}
    unreadable |= {f"t/{number}.in": "1\n0 1\n3\n" for number in (3, 4, 5)}
    status, out, _ = run("verify p.py --tests t", unreadable)
    assert (status, out.splitlines()[-1]) == (2, "Inconclusive: 4 of 5 tests could not be judged.")

    status, out, _ = run("verify --json --save bad p.py --tests t", {"t/1.ans": "3\n6\n"})
    first = json.loads(out)["tests"][0]
    assert (status, first["verdict"], Path("bad").read_text()) == (
        1,
        "wrong_answer",
        "1\n0 2\n1 4\n",
    )
    assert first["detail"] == "in case 2, `solve` gives '5', but the expected output is '6'"


def test_verify_names_the_test_on_which_a_problem_crashes_or_is_slow(run):
    files = {"t/1.in": "1\n0 1\n3\n", "t/1.ans": "3"}
    status, out, _ = run("verify p.py --tests t", files, SUMS.replace("sum(", "1 / 0 + sum("))
    assert (status, "t/1.in: p.py:4: ZeroDivisionError" in out) == (1, True)
    endless = SUMS.replace('board["values"]', "0 for _ in iter(int, 1)")
    status, out, _ = run("verify p.py --tests t --time-limit 0.05", files, endless)
    assert (status, out[:8]) == (2, "too slow")


def test_check_shrinks_a_failure_on_a_test_file(tmp_path):
    (tmp_path / "p.py").write_text(SUMS)
    (tmp_path / "1.in").write_text("2\n0 1\n3\n5 3\n1 9 4\n")
    (tmp_path / "1.out").write_text("3\n14\n")
    program = "NR > 1 && NR % 2 { print $1 + $2 % 9 + $3 }"
    words = ("check", "--tests", ".", "p.py", "--json", "--seed", 1, "--", "awk", program)
    report = json.loads(gridproof(*words, cwd=tmp_path).stdout)
    assert (report["kinds"], report["input"]) == ({"test file": 2}, "1\n0 2\n0 9\n")
    assert report["notes"][0] == "The program first failed on 1.in."

    (tmp_path / "1.out").write_text("3\n15\n")
    result = gridproof(*words, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert "1.in: in case 2, `solve` gives '14', but the expected output is '15'" in result.stderr


@pytest.mark.parametrize("template", ["{answer}", "Case #{number}: {answer}"])
def test_a_test_files_output_judges_what_the_problem_is_too_slow_for(template):
    clock, fast = FakeClock(), replace(load_problem(SUMS, "p.py"), output=template)
    slow = replace(
        fast, solve=lambda board: clock.spend(99 * (board["k"] == 5)) or fast.solve(board)
    )
    output = "\n".join(template.format(number=n, answer=3) for n in (1, 2))
    given = Given(TEST_FILE, read_boards(fast.format, "2\n0 1\n3\n5 1\n3\n"), output, "1.in")
    program = answering(fast, lambda board: fast.solve(board) + (board["k"] == 5))
    report = drive(Hunt(slow, Settings(1), clock=clock, tests=[given]), runner(program, clock))
    assert (report.verdict, report.as_json()["case"]) == ("wrong_answer", 2)


@pytest.mark.parametrize("name", ["mvp", "mimo", "castle"])
def test_the_built_in_problems_pass_their_folders(run, name):
    assert run(f"verify {name} --tests {ROOT / 'tests' / 'cases' / name}")[0] == 0
