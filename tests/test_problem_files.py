"""Problems as users write them: the examples, the engines under them, and mistakes."""

import json
import math
import os
from pathlib import Path

import pytest

from gridproof import Board, Game, Search, Split, Step
from gridproof.answers import scene_of, witness_of
from gridproof.checking.compare import first_wrong
from gridproof.errors import GridproofError, TooLargeError
from gridproof.loading import load_problem
from gridproof.rules import states
from tests.support import EXAMPLES, ROOT, example, gridproof, solved

BOARD = Board.from_rows(["."])
FILE = """from gridproof import *


def count(board):
    return {answer}


problem = Problem(title="t", input=CharGrid(".#", rows=(1, {rows}), columns=(1, {rows})), {more})
"""


SEARCH = (
    "rules=Search(start=lambda b: Cell(1, 1), steps=lambda b, cell: {}, goal=lambda b, c: False)"
)


def problem_file(folder, answer="1", more="solve=count", rows=9):
    path = folder / "p.py"
    path.write_text(FILE.format(answer=answer, more=more, rows=rows))
    return path


@pytest.mark.parametrize("name", ["bacterial_tactics", "parcels"])
@pytest.mark.parametrize("test_set", ["set1", "set2"])
def test_official_answers(name, test_set):
    folder = os.environ.get("GRIDPROOF_JUDGE_DATA")
    if not folder:
        pytest.skip("GRIDPROOF_JUDGE_DATA is not set; see docs/development.md")
    case = Path(folder, name, f"{test_set}.in")
    expected = case.with_suffix(".ans").read_text()
    assert expected.count("Case #") == 100
    assert solved(example(name), case.read_bytes())[0].split() == expected.split()


def test_the_queens_losing_cells_are_wythoffs_pairs():
    scene = scene_of(
        example("corner_the_queen"), Board.from_rows(["." * 50] * 49 + ["." * 49 + "Q"])
    )
    [losing] = [layer.cells for layer in scene.layers if layer.name.startswith("Losing")]
    phi = (1 + math.sqrt(5)) / 2
    pairs = {(int(n * phi) + 1, int(n * phi * phi) + 1) for n in range(50)}
    assert set(losing) == {c for pair in pairs for c in (pair, pair[::-1]) if max(pair) <= 50}


def test_keys_open_only_their_own_doors():
    problem = example("keys_and_doors")
    assert solved(problem, "1 5\naS.AT")[0] == "5\n"
    assert solved(problem, "1 5\nbS.AT")[0] == "-1\n"
    assert witness_of(problem, Board.from_rows(["aSAT"])) == [
        [1, 2],
        [1, 1],
        [1, 2],
        [1, 3],
        [1, 4],
    ]


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_examples_stay_short(path):
    assert len(path.read_text().splitlines()) <= 66


def test_a_search_takes_the_cheapest_of_several_starts_and_steps():
    roads = {"a": [Step("z", 9), "b"], "b": [Step("z", 2.5)], "c": [Step("b", 0)]}
    search = Search(
        start=lambda _: ["a", "c"], steps=lambda _, s: roads[s], goal=lambda _, s: s == "z"
    )
    assert search.run(BOARD)[:2] == (2.5, ["c", "b", "z"])


def test_splits_give_the_known_values_of_kayles():
    def moves(_, pins):
        return [Split(a, pins - hit - a) for hit in (1, 2) for a in range(pins - hit + 1)]

    game = Game(start=lambda _: 11, moves=moves).run(BOARD)
    assert [game.grundy(pins) for pins in range(12)] == [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6]


def test_depth_is_no_limit_but_cycles_and_size_are(monkeypatch):
    countdown = Game(start=lambda _: 100_001, moves=lambda _, n: [n - 1] if n else [])
    assert countdown.run(BOARD).first_wins
    with pytest.raises(GridproofError, match="cycle"):
        Game(start=lambda _: 0, moves=lambda _, n: [(n + 1) % 5]).run(BOARD)
    monkeypatch.setattr(states, "MAX_STATES", 1000)
    endless = Search(start=lambda _: 0, steps=lambda _, n: [n + 1], goal=lambda *_: False)
    for rules in (countdown, endless):
        with pytest.raises(TooLargeError, match="1,000 states"):
            rules.run(BOARD)


@pytest.mark.parametrize(
    ("changes", "line", "cause"),
    [
        ({"answer": "1 +"}, 5, "SyntaxError"),
        ({"answer": "board[9, 9]"}, 5, "(9, 9) is off the 1×1 board"),
        ({"answer": "None"}, 8, "is a `return` missing?"),
        ({"more": "solve=lambda: 1"}, 8, "`solve` must be a function of (board)"),
        ({"answer": "board[1][1]"}, 5, "board[row, column]"),
        ({"more": SEARCH.format("None")}, 8, "`steps` gave None"),
        ({"more": SEARCH.format("[(cell, 3)]")}, 8, "Step(cell, cost)"),
        ({"more": SEARCH.format("b.neighbours(cell, '#')")}, 8, "avoid='#'"),
        ({"more": "solve=count, output='{case}: {answer}'"}, 8, "only {number} and {answer}"),
        ({"more": "solve=count, samples=['1 1\\nx']"}, 8, "sample 1, line 2: unknown cell"),
        ({"more": "rules=Game(start=lambda b: [1], moves=lambda b, n: [])"}, 8, "must be hashable"),
    ],
)
def test_mistakes_are_shown_at_the_users_line(tmp_path, changes, line, cause):
    path = problem_file(tmp_path, **changes)
    result = gridproof("solve", path, stdin="1 1\n.\n")
    assert result.returncode == 2
    assert result.stderr.startswith(f"{path}:{line}: ")
    assert cause in result.stderr


def test_a_files_own_prints_stay_out_of_the_answer(tmp_path):
    result = gridproof("solve", problem_file(tmp_path, "print('debug') or 7"), stdin="1 1\n.\n")
    assert (result.stdout, result.stderr) == ("7\n", "debug\n")


def test_verify_finds_where_the_function_leaves_the_rules(tmp_path):
    rules = "rules=Game(start=lambda b: b.rows, moves=lambda b, n: range(max(0, n - 2), n))"
    answer = "'First' if board.rows % 3 {} else 'Second'"
    for fault, status in (("", 0), ("or board.rows == 6", 1)):
        path = problem_file(tmp_path, answer.format(fault), f"solve=count, {rules}")
        result = gridproof("verify", path, "--json", "--seconds", 60 if fault else 1)
        assert result.returncode == status
    assert json.loads(result.stdout)["input"] == "6 1\n" + ".\n" * 6


def test_checking_keeps_to_what_the_problem_can_answer(tmp_path):
    path = problem_file(
        tmp_path, "sum(1 for _ in range(10**12 if board.rows > 99 else 1))", rows=999
    )
    result = gridproof("check", path, "--seconds", 1, "--", "echo", "1")
    assert result.returncode == 0
    assert "Checking kept to boards of up to" in result.stdout


@pytest.mark.parametrize(
    ("template", "output", "wrong"),
    [
        ("Case #{number}: {answer}", "Case #1: 4 \nCase #2:\n6\n", None),
        ("Case #{number}: {answer}", "Case #1: 4\nCase #2: 5\n", 1),
        ("Case #{number}: {answer}", "4\n6\n", 0),
        ("{answer}", "8\n\n4", None),
        ("{answer}", "x\n4", 0),
        ("{answer}", "8\n", 1),
    ],
)
def test_a_checker_accepts_other_right_answers(template, output, wrong):
    more = f"solve=count, output={template!r}, accept=lambda b, want, got: int(got) % 2 == 0"
    problem = load_problem(FILE.format(answer=2, more=more, rows=9), "p.py")
    assert first_wrong(problem, [BOARD, BOARD], ["2", "2"], output) == wrong


def test_a_faulty_checker_is_blamed_and_not_the_program(tmp_path):
    path = problem_file(tmp_path, more="solve=count, accept=lambda b, want, got: b.extras['k']")
    result = gridproof("check", path, "--", "echo", "2")
    assert (result.returncode, f"{path}:8: KeyError" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("answer", "printed"),
    [
        ("[2, ('R', 'D')]", "2\nR D\n"),
        ("board.mask('#') * 1", "0 1\n"),
        ("board.find('#')", "1 2\n"),
    ],
)
def test_a_function_may_be_the_rules_and_answers_may_have_parts(answer, printed):
    problem = load_problem(FILE.format(answer=answer, more="rules=count", rows=9), "p.py")
    assert solved(problem, "1 2\n.#\n")[0] == printed


def test_a_problem_file_of_release_1_still_works():
    result = gridproof("solve", ROOT / "tests/formats/problem_v1.py", stdin="1\n2 4\nS.~T\n.#..\n")
    assert result.stdout == "Case #1: 5\n"


BATCHED = """from gridproof import Batched, Points, Problem
problem = Problem(
    title="Count the points",
    input=Points((0, 5), cases=(1, 9), rows=(1, 9), columns=(1, 9)),
    rules=lambda board: sum(board[cell] for cell in board),
    solve=Batched(lambda board: len(board.points), lambda cases: %s),
)"""


@pytest.mark.parametrize(
    ("many", "solved_as", "verified_as"),
    [
        ("cases.counts", "2\n0\n", "No failure"),
        ("cases.counts.clip(0, 1)", "1\n0\n", "`one` and `many` give different answers"),
        ("cases.counts[1:]", "count.py:2: ValueError: `many` gave 1 answer for 2", "`many` gave"),
        ("None", "count.py:2: TypeError: `many` gave None", "`many` gave None"),
    ],
)
def test_a_batched_solver_is_used_and_verified(tmp_path, many, solved_as, verified_as):
    file = tmp_path / "count.py"
    file.write_text(BATCHED % many)
    result = gridproof("solve", file, stdin="2\n2 2 2\n1 1\n2 2\n1 1 0\n")
    assert solved_as in (result.stderr if result.returncode else result.stdout)
    assert verified_as in gridproof("verify", file, "--seconds", 1, "--seed", 1).stdout
