"""One sweep from the bottom row finds every losing cell. O(N + M + K)."""

from array import array

import numpy as np

from gridproof import Array, Board, Cell, per_board

PLAYERS = ("Chaneka", "Bhinneka")
START = Cell(1, 1)


@per_board
def last_specials(board: Board) -> tuple[Array, Array]:
    """Each row's rightmost special column, and each column's lowest special row; 0 for none."""
    rows, columns = board.points.T.astype(np.int32)
    rightmost, lowest = np.zeros(board.rows + 1, np.int32), np.zeros(board.columns + 1, np.int32)
    np.maximum.at(rightmost, rows, columns)
    np.maximum.at(lowest, columns, rows)
    return rightmost, lowest


@per_board
def losing_columns(board: Board) -> list[int]:
    """The column of each row's losing cell, or 0 if it has none. Index 0 is unused."""
    rightmost, lowest = (places.tolist() for places in last_specials(board))
    losing, column = [0] * (board.rows + 1), board.columns
    for row in range(board.rows, 0, -1):
        # `column` becomes the rightmost with no special or losing cell below this row.
        while lowest[column] > row:
            column -= 1
        if rightmost[row] < column:
            losing[row] = column
            column -= 1
    return losing


def first_wins(board: Board) -> bool:
    """Whether Chaneka wins. A special cell in the rook's own row or column needs no sweep."""
    rightmost, lowest = last_specials(board)
    if rightmost[START.row] or lowest[START.column]:
        return True
    return losing_columns(board)[START.row] != START.column


@per_board
def losing_cells(board: Board) -> Array:
    """Every cell that loses for the player to move, from the bottom up."""
    columns = np.asarray(array("i", losing_columns(board)))  # twice as quick as from the list
    rows = np.flatnonzero(columns)[::-1]
    return np.stack((rows, columns[rows]), axis=1)


def winning_moves(board: Board, rook: Cell) -> Array:
    """The special cells, and then the losing cells, that the rook reaches in one move."""
    reached = []
    for cells in (board.points, losing_cells(board)):
        rows, columns = cells.T
        lined_up = cells[(rows == rook.row) | (columns == rook.column)]
        reached.append(lined_up[lined_up.sum(axis=1) > sum(rook)])
    return np.concatenate(reached)


def witness(board: Board) -> list[Cell] | None:
    """A winning first move, from the start."""
    moves = winning_moves(board, START)
    return [START, Cell(*moves[0].tolist())] if len(moves) else None
