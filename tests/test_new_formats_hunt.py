"""Hunts on formats with queries, with operations, on a plane, with no board, and in JSON."""

from dataclasses import replace

import pytest

from gridproof import (
    Arguments,
    Chars,
    Format,
    Int,
    Line,
    Lines,
    Numbers,
    Place,
    Problem,
    Rectangle,
    Word,
)
from gridproof.cli.report_text import report_text
from tests.code_jam_formats import FORMATS
from tests.hunting import FakeClock, answering, hunt


def trees(board, skipped=0):
    found = board.mask("*")
    return [found[a[0] - 1 + skipped : b[0], a[1] - 1 : b[1]].sum() for a, b in board["queries"]]


def ones(board, clears=True):
    lit, counts = set(board.find_all("1")), []
    for operation in board["operations"]:
        if operation[0] == "Q":
            counts.append(len(lit))
        elif operation.z:
            lit.add(operation.at)
        elif clears:
            lit.discard(operation.at)
    return counts


def rightmost(board):
    return int(board.points[:, 1].max()) - board.zero.column


FOREST = Format(
    Line(n=Int(1, 30), q=Int(2, 100)),
    Chars("forest", ".*", rows="n", columns="n"),
    Lines("queries", "q", Rectangle(), prints=True),
)
MINES = Format(Line(n=Int(1, 99)), Lines("mines", "n", Place()), plane=(-(10**9), 10**9))
MOVES = Format(Line(moves=Word("UD", (1, 10**5))))
SHIFT = Arguments(Numbers("grid", Int(0, 9), rows=(1, 9), columns=(1, 9)), Line(k=Int(0, 99)))


def problem_of(format, solve):
    return Problem(title="t", input=format, solve=solve)


@pytest.mark.parametrize(
    ("format", "right", "wrong", "smallest", "said"),
    [
        (FOREST, trees, lambda b: trees(b, 1), "1 2 * 1 1 1 1 1 1 1 1", "for query 1: 1 1 1 1"),
        (FORMATS["dynamic_grid"], ones, lambda b: ones(b, False), "1 1 1 1 2 M 0 0 0 Q", "1×1"),
        (MINES, rightmost, lambda b: max(0, rightmost(b)), "1 0 -1", "-2 -1  0  1\n"),
        (
            MOVES,
            lambda board: board["moves"].count("D"),
            lambda board: min(3, board["moves"].count("D")),
            "DDDD",
            "Wrong answer on an input of 4 characters.",
        ),
        (
            SHIFT,
            lambda board: board.grid + board["k"],
            lambda board: board.grid + min(board["k"], 1),
            "[[0]] 2",
            "Expected:\n  [[2]]",
        ),
    ],
    ids=["queries", "operations", "plane", "no board", "arguments"],
)
def test_counterexamples_are_the_smallest(format, right, wrong, smallest, said):
    problem = problem_of(format, right)
    report = hunt(problem, answering(replace(problem, solve=wrong)))
    assert report.failure.trial.text.split() == smallest.split()
    assert said in report_text(problem, report, None, None, "p.py")


def test_a_bound_on_a_string_of_moves_speaks_of_no_rows():
    clock, fast = FakeClock(), problem_of(MOVES, lambda board: len(board["moves"]))
    slow = replace(
        fast, solve=lambda board: clock.spend(fast.solve(board) // 50 * 9) or fast.solve(board)
    )
    report = hunt(slow, answering(fast), clock, seconds=3)
    assert report.verdict == "passed"
    assert "The judge allows 100,000." in report.notes[0]
    assert not any("row" in note for note in report.notes)
