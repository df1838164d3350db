"""Looking at a board's cells, against the plain definitions."""

from itertools import count, takewhile
from random import Random

import pytest

from gridproof import DIAGONALS, SIDES, Board, Cell

DIRECTIONS = (*SIDES, *DIAGONALS, (1, 2), (-3, 0))


def random_board(kind, rng):
    """A board, what each cell holds, and something to avoid."""
    height, width = rng.randint(1, 5), rng.randint(1, 5)
    rows = [[rng.choice((0, 0, 1, 2)) for _ in range(width)] for _ in range(height)]
    held = {(r, c): n for r, row in enumerate(rows, 1) for c, n in enumerate(row, 1)}
    if kind == "characters":
        board = Board.from_rows(["".join(map(str, row)) for row in rows])
        return board, {cell: str(n) for cell, n in held.items()}, "12"
    if kind == "numbers":
        return Board.from_rows(rows), held, [1]
    if kind == "large numbers":
        large = {cell: (n - 1) * 2**62 for cell, n in held.items()}
        return Board.from_rows([[(n - 1) * 2**62 for n in row] for row in rows]), large, [2**62]
    points = [cell for cell, n in held.items() for _ in range(n)]
    return Board.from_points(height, width, points), held, [rng.randrange(2)]


@pytest.mark.parametrize("kind", ["characters", "numbers", "large numbers", "points"])
def test_cells_neighbours_and_rays_follow_their_definitions(kind):
    rng = Random(1)
    for _ in range(40):
        board, held, avoided = random_board(kind, rng)
        assert {cell: board[cell] for cell in board} == held
        for avoid in ((), avoided):
            free = {cell for cell, content in held.items() if content not in avoid}
            for row, column in [*held, (0, 1)]:
                near = list(board.neighbours((row, column), DIRECTIONS, avoid=avoid))
                around = [(row + down, column + right) for down, right in DIRECTIONS]
                assert near == [cell for cell in around if cell in free]
                down, right = direction = rng.choice(DIRECTIONS)
                ray = list(board.ray((row, column), direction, avoid=avoid))
                line = ((row + k * down, column + k * right) for k in count(1))
                assert ray == list(takewhile(free.__contains__, line))
                assert {type(cell) for cell in near + ray} <= {Cell}
        for outside in ((0, 1), (1, 0), (-1, 1), (board.rows + 1, 1), (1, board.columns + 1)):
            with pytest.raises(IndexError, match="is off the"):
                board[outside]


def test_a_vast_board_of_points_needs_no_table():
    side = 10**18
    board = Board.from_points(side, side, [(side, side - 1)])
    assert list(board.neighbours(Cell(side, side), avoid=[1])) == [(side - 1, side)]


def test_a_neighbour_holds_its_own_content_when_two_walks_are_mixed():
    board = Board.from_rows([[1, 2, 3], [4, 5, 6], [7, 8, 9]])
    pairs = zip(board.neighbours(Cell(2, 2)), board.neighbours(Cell(1, 1)), strict=False)
    assert [(board[one], board[other]) for one, other in pairs] == [(2, 4), (8, 2)]
