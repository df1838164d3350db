"""Only the parity of each column matters. O(k log k) for k tokens, whatever the board's size."""

import numpy as np

from gridproof import Array, Board, Cell, PointCases, per_board

PLAYERS = ("Mimo", "Yuyu")


def winner(board: Board) -> str:
    """Who wins."""
    return PLAYERS[not first_wins(board)]


def winners(cases: PointCases) -> list[str]:
    """`winner` for every case at once, since a call to NumPy costs more than a small case."""
    columns, stride = cases.points[:, 1], cases.columns.max() + 1
    deciding = np.where(cases.per_point(cases.rows == 1), columns == 2, columns > 1)
    # With the boards side by side, one count serves them all.
    side_by_side = cases.per_point(np.arange(len(cases), dtype=np.int64) * stride) + columns
    occupied, counts = np.unique(side_by_side[deciding], return_counts=True)
    wins = np.zeros(len(cases), np.bool_)
    wins[occupied[(counts & 1) == 1] // stride] = True
    return [PLAYERS[not won] for won in wins.tolist()]


def first_wins(board: Board) -> bool:
    """Whether the player to move wins."""
    odd = odd_columns(board)
    return bool(2 in odd[:1] if board.rows == 1 else len(odd))


@per_board
def odd_columns(board: Board) -> Array:
    """The columns past the first that hold an odd number of tokens, in order."""
    columns = board.points[:, 1]
    if board.columns <= 16 * len(columns):
        odd = np.flatnonzero(np.bincount(columns.astype(np.intp)) & 1).astype(np.int64)
    else:
        occupied, counts = np.unique(columns, return_counts=True)
        odd = occupied[counts % 2 == 1]
    return odd[odd > 1]


@per_board
def winning_path(board: Board) -> Array | None:
    """A winning move's cells, from its token to column 1."""
    if not first_wins(board):
        return None
    odd = odd_columns(board)
    column = 2 if board.rows == 1 else int(odd[-1])
    token = Cell(*board.points[np.argmax(board.points[:, 1] == column)].tolist())
    return evening_path(board.rows, token, odd)


def evening_path(rows: int, start: Cell, odd: Array) -> Array:
    """The path from `start` that leaves each column between it and column 1 even.

    It passes through one cell of an odd column, and two of an even one. One row allows only one.
    """
    cells_in = np.full(start.column + 1, 1 if rows == 1 else 2, np.intp)
    cells_in[odd[odd < start.column]] = cells_in[start.column] = cells_in[1] = 1
    columns = np.arange(start.column, 0, -1, dtype=np.int64).repeat(cells_in[:0:-1])
    path = np.empty((len(columns), 2), np.int64)
    path[:, 1] = columns
    # Each step within a column swaps between the token's row and the one beside it.
    swapped = np.logical_xor.accumulate(np.concatenate(([False], columns[1:] == columns[:-1])))
    path[:, 0] = start.row + swapped * (1 if start.row < rows else -1)
    return path
