"""Paths, against listing every path."""

from math import comb
from random import Random

import pytest

from gridproof import DOWN, LEFT, RIGHT, SIDES, UP, Board, Cell, Paths, Step
from gridproof.rules.tables import path_table
from gridproof.support.errors import GridproofError, TooLargeError
from tests.judged import answer, official_cases, scene

ONWARD = [DOWN, RIGHT]
DIRECTIONS = [
    ONWARD,
    [UP, RIGHT, (-1, -1)],
    [DOWN, LEFT, (1, 2), (9, 0)],
    [(1, -1), (1, 0), (1, 1)],
    [(-1, 1), RIGHT, (1, 1)],  # no sweep by rows fits these
]


def random_board(rng, contents):
    height, width = rng.randint(1, 4), rng.randint(1, 4)
    rows = [rng.choices(contents, k=width) for _ in range(height)]
    return Board.from_rows(["".join(row) for row in rows] if isinstance(contents, str) else rows)


def every_path(board, steps, starts, goals):
    paths = [[cell] for cell in starts if board[cell] != 0]
    for path in paths:
        paths += [[*path, near] for near in steps(board, path[-1]) if board[near] != 0]
    return [path for path in paths if path[-1] in goals]


@pytest.mark.parametrize("directions", [*DIRECTIONS, "uphill"])
def test_counts_and_best_paths_agree_with_listing_every_path(directions):
    def steps(board, cell):
        if directions == "uphill":
            return [near for near in board.neighbours(cell) if board[near] > board[cell]]
        return [cell.step(way) for way in directions if cell.step(way) in board]

    rng = Random(1)
    for _ in range(80):
        board = random_board(rng, range(-3, 5))
        starts, goals = (set(rng.choices(list(board), k=4)) for _ in range(2))
        paths = every_path(board, steps, starts, goals)
        rules = {
            "steps": steps if directions == "uphill" else directions,
            "avoid": [0],
            "start": lambda _, starts=starts: starts,
            "goal": lambda _, cell, goals=goals: cell in goals,
        }
        assert answer(Paths(**rules), board) == len(paths)
        assert answer(Paths(**rules, modulus=2), board) == len(paths) % 2
        totals = [sum(board[cell] for cell in path) for path in paths]
        for best in (min, max):
            result = Paths(**rules, best=best).run(board)
            assert result.value == best(totals, default=None)
            if paths:
                assert totals[paths.index(result.route)] == result.value


def test_texts_and_tuples_are_added_up_too():
    def steps(board, cell):
        return board.neighbours(cell, ONWARD)

    def worth(board, cell):
        return (board[cell] == "A", -(board[cell] == "B"))

    rng = Random(2)
    for _ in range(60):
        board = random_board(rng, "ABC")
        paths = every_path(board, steps, [Cell(1, 1)], [(board.rows, board.columns)])
        texts = ["".join(board[cell] for cell in path) for path in paths]
        assert answer(Paths(steps=ONWARD, best=min), board) == min(texts)
        pairs = [(text.count("A"), -text.count("B")) for text in texts]
        assert answer(Paths(steps=ONWARD, best=max, value=worth), board) == max(pairs)


def test_a_rule_of_your_own_finds_the_largest_square():
    rules = Paths(
        steps=[DOWN, RIGHT, (1, 1)],
        avoid="0",
        start=lambda board: board,
        goal=lambda board, cell: True,
        fill=lambda board, cell, before: 1 + min(before) if len(before) == 3 else 1,
        best=max,
        unreachable=0,
    )
    rng = Random(3)
    for _ in range(80):
        board = random_board(rng, "011111")
        ones = board.mask("1")
        sides = [
            k
            for r, c in board
            for k in range(1, 5)
            if ones[r - 1 : r - 1 + k, c - 1 : c - 1 + k].sum() == k * k
        ]
        assert answer(rules, board) == max(sides, default=0)
    board = Board.from_rows(["011", "111"])
    assert scene(rules, board).reason.startswith("The largest entry on a goal is 2, at (2, 3).")
    assert rules.witness_of(rules.run(board)) == [(2, 3)]


def test_the_table_is_filled_in_order_and_says_how():
    board = Board.from_rows(["...", "..*", "..."])
    told = scene(Paths(steps=ONWARD, avoid="*"), board)
    table, route = told.layers
    assert told.reason.startswith("The number of paths from (1, 1) to (3, 3) is 3.")
    assert table.values.tolist() == [[1, 1, 1], [1, 2, 0], [1, 3, 3]]
    assert table.order.tolist() == [[0, 1, 2], [3, 4, -1], [5, 6, 7]]
    assert table.caption(6) == "(3, 2) gets 3: 2 from (2, 2) and 1 from (3, 1)."
    assert route.cells == [(1, 1), (1, 2), (2, 2), (3, 2), (3, 3)]
    assert (told.describe(Cell(2, 2)), told.describe(Cell(2, 3))) == (
        "paths to here: 2",
        "no path reaches it",
    )
    wrapped = scene(Paths(steps=ONWARD, avoid="*", modulus=3), board)
    assert "leaves 0 when it is divided by 3" in wrapped.reason
    blocked = scene(Paths(steps=ONWARD, avoid="*"), Board.from_rows(["*."]))
    assert "no free cell to start on" in blocked.reason


def test_the_best_path_is_told_and_is_the_witness():
    rules, board = Paths(steps=ONWARD, best=min), Board.from_rows([[1, 5], [-2, 4]])
    told = scene(rules, board)
    assert "It has the smallest total, which is 3." in told.reason
    assert told.layers[0].caption(3) == (
        "(2, 2) gets 3: -1 from (2, 1), the smallest of the cells before it, and its own 4."
    )
    assert rules.witness_of(rules.run(board)) == [(1, 1), (2, 1), (2, 2)]
    assert "It spells ABD," in scene(rules, Board.from_rows(["AC", "BD"])).reason


def test_a_huge_count_is_exact_and_the_table_has_a_cap(monkeypatch):
    rules, board = Paths(steps=ONWARD), Board.from_rows(["." * 60] * 60)
    assert answer(rules, board) == comb(118, 59)
    assert f"a number of {len(str(comb(118, 59)))} digits" in scene(rules, board).reason
    with pytest.raises(TooLargeError, match="2,000,000 cells"):
        rules.run(Board.from_points(10**8, 10**8, []))
    monkeypatch.setattr(path_table, "MAX_TABLE_BYTES", 10**4)
    with pytest.raises(TooLargeError, match="the table of paths needs more"):
        rules.run(board)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"steps": SIDES}, r"can leave \(1, 1\) and come back"),
        ({"steps": DOWN}, "list of directions"),
        ({"steps": lambda b, cell: [cell.step(DOWN)]}, r"gave \(3, 1\), which is off the 2×2"),
        ({"steps": lambda b, cell: [Step(cell, 1)]}, "use `value`"),
        ({"start": lambda b: None}, "`start` gave None"),
        ({"avoid": [1]}, "must hold characters"),
        ({"modulus": 1e9 + 7}, "is an integer"),
        ({"best": "min"}, "best=min or best=max"),
        ({"best": min, "modulus": 7}, "can't go with `best`"),
        ({"value": lambda b, cell: 1}, "needs best=min"),
        ({"best": min, "value": lambda b, cell: None}, "`value` gave None"),
        ({"best": min, "steps": [*ONWARD, (1, 1)]}, "texts of one length"),
    ],
)
def test_mistakes_are_explained(rules, cause):
    with pytest.raises((GridproofError, TypeError, ValueError, IndexError), match=cause):
        Paths(**{"steps": ONWARD} | rules).run(Board.from_rows(["..", ".."]))


def test_endless_knight():
    rules = Paths(steps=[(1, 2), (2, 1)], avoid=[1], modulus=10_007)
    for board, expected in official_cases("endless_knight", "set1"):
        assert [str(answer(rules, board))] == expected
