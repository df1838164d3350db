"""`gridproof compare` and `check --against`, and settling a guess's doubts."""

import json

import pytest

from gridproof.checking import runs
from gridproof.checking.runs import Outcome
from gridproof.checking.settling import settled
from gridproof.cli.programs import answer_all
from gridproof.formats.reader import read_boards
from gridproof.inference import infer
from tests.hunting import python_program
from tests.support import gridproof, needs

READ = "h, w = map(int, input().split())\nrows = [input() for _ in range(h)]\n"
RIGHT = READ + "print(sum(row.count('#') for row in rows))\n"
WRONG = READ + "print(sum(min(row.count('#'), 2) for row in rows))\n"
CPP = """#include <iostream>
int main() {
    int h, w, walls = 0, seen[3] = {};
    std::cin >> h >> w;
    for (char c; std::cin >> c;) walls += c == '#';
    seen[h - 1] = 1;
    std::cout << walls + seen[h - 1] - 1;
}
"""


def lenient(run):
    """As C++ does, it takes a missing row for an empty one. The width comes first."""
    _, height, *rows = run.input.split()
    return Outcome(runs.FINISHED, f"{''.join(rows[: int(height)]).count('#')}\n")


@pytest.mark.parametrize(
    ("trusted", "allowed"),
    [
        (python_program(RIGHT), "2 3\n.#.\n#..\n"),
        (python_program(RIGHT.replace("h, w", "w, h")), "3 2\n.#.\n#..\n"),
        (lenient, "3 2\n.#.\n#..\n"),
        (lambda run: Outcome(runs.FINISHED, "1\n"), None),
    ],
)
def test_the_trusted_program_settles_whether_rows_come_first(trusted, allowed):
    guess = infer([("3 3\n.#.\n#..\n..#\n", None)])
    steps = settled(guess, runs.RunnerTraits())
    guess = answer_all(steps, lambda asked: [*map(trusted, asked)], str)
    assert [doubt.is_settled for doubt in guess.doubts] == [bool(allowed)]
    if allowed:
        assert guess.problem.format.is_legal(read_boards(guess.problem.format, allowed))


@pytest.fixture
def command(tmp_path):
    files = {"right.py": RIGHT, "wrong.py": WRONG, "broken.py": "print(", "short.cpp": CPP}
    files |= {"test/sample-1.in": "3 4\n.#.#\n#...\n..#.\n", "test/sample-1.out": "4\n"}
    (tmp_path / "test").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    return lambda line: gridproof(*line.split(), "--seed", 1, cwd=tmp_path)


@pytest.mark.slow
def test_saving_a_problem_file_again_loses_no_edits(command, tmp_path):
    file, saving = tmp_path / "walls.py", "compare broken.py right.py test --save-problem walls.py"
    for number in (1, 2):
        file.write_text(f"# edit {number}")
        assert f"walls.py is kept as walls.py.old{number}." in command(saving).stderr
    assert "is kept" not in command(saving).stderr
    assert "Problem(" in file.read_text()
    copies = sorted(tmp_path.glob("walls.py.*"))
    assert [copy.read_text() for copy in copies] == ["# edit 1", "# edit 2"]


@pytest.mark.slow
def test_from_a_folder_of_samples_to_a_problem_file_and_back(command):
    result = command("compare wrong.py right.py test --save-problem walls.py --seconds 120")
    assert result.returncode == 1
    assert result.stdout.startswith("Your program differs from the trusted program on a board")
    assert "The input relies on these guesses:" in result.stdout
    assert "  gridproof check walls.py wrong.py --against right.py\n" in result.stdout
    result = command("check --json walls.py wrong.py --against right.py --seconds 120")
    report = json.loads(result.stdout)
    assert (report["verdict"], report["expected"], report["got"]) == ("wrong_answer", "3\n", "2\n")
    assert "--against TRUSTED" in command("check walls.py wrong.py").stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("compare right.py broken.py test", "The trusted program does not compile."),
        ("compare right.py gone.py test", "the trusted program: gone.py: no such file"),
        ("compare right.py right.py test --first-lines 0", "1 or more, not '0'"),
        ("check castle right.py --tolerance 0.1", "need `--against TRUSTED`"),
    ],
)
def test_what_cannot_be_compared_is_refused(command, line, message):
    result = command(line)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.slow
@needs("g++")
def test_inputs_beyond_a_trusted_programs_array_are_dropped(command):
    report = json.loads(command("compare right.py short.cpp test --json --seconds 1").stdout)
    assert report["verdict"] == "passed"
    assert list(report["trusted"]["dropped"]) == ["had undefined behaviour"]
    assert any("line 6" in note for note in report["notes"])
