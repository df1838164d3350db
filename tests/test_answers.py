"""What counts as a right answer: samples with their outputs, tolerances, and ready checkers."""

from dataclasses import replace
from fractions import Fraction
from itertools import count

import numpy as np
import pytest

from gridproof import Arguments, Board, CharGrid, Int, Numbers, Problem
from gridproof.answering.answers import answer_text
from gridproof.answering.compare import first_wrong
from gridproof.answering.comparing import Comparing
from gridproof.answering.samples import require_right_samples
from gridproof.files.loading import load_problem
from gridproof.page.hunting import PageCheck
from gridproof.support.errors import GridproofError, ProblemFileError
from tests.hunting import answering, hunt
from tests.support import gridproof

WALLS = """from gridproof import *
problem = Problem(
    title="Walls", input=CharGrid(".#", rows=(1, 4), columns=(1, 4), cases=(1, 9)),
    solve=lambda board: len(board.find_all("#")), output="Case #{number}: {answer}",
    samples=[
        "1\\n1 1\\n.\\n",
        ("1\\n1 2\\n##\\n", "Case #1: 2"),
        ("2\\n1 1\\n#\\n1 3\\n#.#\\n", "Case #1: 1\\r\\nCase #2: 2\\r\\n"),
    ],
)"""
MISCOPIED = WALLS.replace("Case #2: 2", "Case #2: 3")


def test_a_sample_is_an_input_or_a_pair():
    problem = load_problem(WALLS, "p.py")
    assert problem.samples[:2] == ["1\n1 1\n.\n", ("1\n1 2\n##\n", "Case #1: 2")]
    assert problem.sample_inputs[:2] == ["1\n1 1\n.\n", "1\n1 2\n##\n"]
    require_right_samples(problem)
    with pytest.raises(ProblemFileError, match="sample 2 must be a text, or two texts"):
        load_problem(WALLS.replace('"Case #1: 2"', "2"), "p.py")


def test_a_wrong_sample_stops_every_check_at_its_line(tmp_path):
    cause = "in case 2, `solve` gives 'Case #2: 2', but the expected output is 'Case #2: 3'"
    with pytest.raises(ProblemFileError, match=f"^p.py:8: sample 3: {cause}"):
        PageCheck(load_problem(MISCOPIED, "p.py"), "p.py", {}, Comparing(), None).hunt(1, [])
    (path := tmp_path / "p.py").write_text(MISCOPIED)
    result = gridproof("check", path, "--", "true")
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith(f"{path}:8: sample 3: {cause}")


def test_rules_beside_a_function_must_agree_with_the_samples_too():
    problem = load_problem(WALLS.replace("solve=", "rules=lambda board: 2, solve="), "p.py")
    with pytest.raises(GridproofError, match="sample 3: in case 1, the rules give 'Case #1: 2'"):
        require_right_samples(problem)


BOARD = Board.from_rows(["#.."])
SHARE = Problem(
    title="The share of walls",
    input=CharGrid(".#", rows=(1, 9), columns=(1, 9), cases=(1, 9)),
    solve=lambda board: board.mask("#").mean(),
    tolerance=1e-6,
)
IN_JSON = replace(SHARE, input=Arguments(Numbers("grid", Int(0, 1), rows=(1, 9), columns=(1, 9))))


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        ("0.500000000", ["0.5", ".500001", "+4.99999e-1", "5E-1"], ["0.500002", "0,5", "1/2", ""]),
        ("0.000000000", ["0", "-0.0", "1e-6", "1e-999999"], ["nan", "-nan", "inf", "0.000002"]),
        ("2000000.000000000", ["2000002", "2e6"], ["2000003", "2_000_000", "1e999", "-2e6"]),
        ("7", ["7.0000001"], ["07", "\u0667.0", "7 7"]),
        ("1000000007 0.5", ["1000000007 0.50"], ["1000000008 0.5", "1000000007"]),
        ("IMPOSSIBLE", ["IMPOSSIBLE"], ["0.0", "impossible"]),
    ],
)
def test_a_tolerance_is_absolute_or_relative_and_only_for_decimals(expected, right, wrong):
    passing = [got for got in right + wrong if first_wrong(SHARE, [BOARD], [expected], got) is None]
    assert passing == right


def test_a_tolerance_works_in_templates_and_in_json():
    numbered = replace(SHARE, output="Case #{number}: {answer}")
    boards, answers = [BOARD] * 2, ["0.250000000", "1.000000000"]
    assert first_wrong(numbered, boards, answers, "Case #1: .25\nCase #2: 1") is None
    assert first_wrong(numbered, boards, answers, "Case #1: .25\nCase #2.0: 1") == 1
    assert first_wrong(IN_JSON, [BOARD], ["[0.25,[1.0]]"], "[0.25000, [1.00000]]") is None
    assert first_wrong(IN_JSON, [BOARD], ["[0.25,[1.0]]"], "[0.25000, 1.00000]") == 0
    assert first_wrong(replace(SHARE, tolerance=None), [BOARD], ["0.25"], "0.250") == 0


def test_decimals_are_printed_with_three_spare_places_and_no_exponent():
    def printed(problem, answer):
        return answer_text(replace(problem, solve=lambda _: answer), BOARD)

    answer = [(3, Fraction(1, 3)), np.array([-1e-12, 1e17]), "0.5"]
    assert printed(SHARE, answer) == "3 0.333333333\n0.000000000 100000000000000000.000000000\n0.5"
    assert printed(IN_JSON, [2, np.float32(0.5), 2 / 3]) == "[2,0.5,0.666666667]"
    assert printed(replace(SHARE, tolerance=None), 1e-12) == "1e-12"
    with pytest.raises(ValueError, match="the answer is nan"):
        printed(SHARE, float("nan"))
    with pytest.raises(ValueError, match="between 0 and 1"):
        replace(SHARE, tolerance=6)


def test_noise_within_the_tolerance_is_neither_wrong_nor_inconsistent():
    calls = count()

    def noisy(board):
        return SHARE.solve(board) + next(calls) % 7 * 1e-8

    assert hunt(SHARE, answering(SHARE, noisy), seconds=1).verdict == "passed"
    report = hunt(
        SHARE, answering(SHARE, lambda board: round(noisy(board), 3) + next(calls) * 1e-12)
    )
    assert report.verdict == "wrong_answer"
    [board] = report.failure.trial.boards
    assert board.rows * board.columns == 3  # on fewer cells, three places are enough
