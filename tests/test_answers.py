"""What counts as a right answer: samples with their outputs, tolerances, and ready checkers."""

import pytest

from gridproof.answering.samples import require_right_samples
from gridproof.errors import GridproofError, ProblemFileError
from gridproof.loading import load_problem
from gridproof.page.hunting import PageHunt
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
        PageHunt(load_problem(MISCOPIED, "p.py"), "p.py", "print(1)", 1, [])
    (path := tmp_path / "p.py").write_text(MISCOPIED)
    result = gridproof("check", path, "--", "true")
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith(f"{path}:8: sample 3: {cause}")


def test_rules_beside_a_function_must_agree_with_the_samples_too():
    problem = load_problem(WALLS.replace("solve=", "rules=lambda board: 2, solve="), "p.py")
    with pytest.raises(GridproofError, match="sample 3: in case 1, the rules give 'Case #1: 2'"):
        require_right_samples(problem)
