"""The editor's changes to one case. The rest of the text stays as it was typed."""

from itertools import islice
from typing import Any

import numpy as np

from gridproof.board import Board, Cell, altered, as_pairs
from gridproof.errors import GridproofError
from gridproof.inputs import limits
from gridproof.inputs.reader import Reader
from gridproof.inputs.shapes import CharGrid, IntGrid, Points, Shape, is_square, plain_value
from gridproof.inputs.validity import within
from gridproof.inputs.writer import write_case


def edited(shape: Shape, text: str, index: int, action: str, value: str, cells: list[Cell]) -> str:
    """The text after an action on one case. For `resize`, the one cell is the new last corner."""
    case = next(islice(Reader(shape, [text]).cases(), index, None))
    board = case.board
    on_board = [cell for cell in cells if cell in board]
    if action == "resize":
        board = _resized(shape, board, *cells[0])
    elif not on_board:
        return text
    elif action == "drag":
        board = _dragged(shape, board, on_board[0], on_board[-1])
    elif not isinstance(shape, Points):
        board = _painted(shape, board, on_board, value)
    elif action == "add":
        board = _with_points(shape, board, on_board)
    else:
        board = _without_points(board, on_board)
    return text[: case.start] + write_case(shape, board) + text[case.end :]


def _painted(shape: Shape, board: Board, cells: list[Cell], value: Any) -> Board:
    """The grid with a character or number on these cells. A one-of-a-kind character moves."""
    grid = board.grid.copy()
    if isinstance(shape, CharGrid):
        if shape.exactly.get(value) == 1:
            grid[grid == ord(value)] = plain_value(shape)
            cells = cells[-1:]
        value = ord(value)
    elif isinstance(shape, IntGrid):
        try:
            value = int(value)
        except ValueError:
            value = None
        if value is None or not within(shape.values, value):
            raise GridproofError("A cell holds a number from {:,} to {:,}.".format(*shape.values))
    for row, column in cells:
        grid[row - 1, column - 1] = value
    return altered(board, grid=grid)


def _with_points(shape: Points, board: Board, cells: list[Cell]) -> Board:
    """The board with one more point on each cell that may take one."""
    new = [cell for cell in dict.fromkeys(cells) if not (shape.distinct and board[cell])]
    return altered(board, points=np.concatenate((board.points, as_pairs(new))))


def _without_points(board: Board, cells: list[Cell]) -> Board:
    """The board with one point fewer on each cell that has any."""
    keep = np.ones(len(board.points), np.bool_)
    for cell in set(cells):
        keep[np.flatnonzero((board.points == cell).all(axis=1))[-1:]] = False
    return altered(board, points=board.points[keep])


def _dragged(shape: Shape, board: Board, start: Cell, end: Cell) -> Board:
    """The board with whatever is on `start` moved to `end`. Grid cells swap."""
    for name, value in board.extras.items():
        if value == start:
            return altered(board, extras={**board.extras, name: end})
    if isinstance(shape, Points):
        if not board[start] or (shape.distinct and board[end]):
            return board
        return _with_points(shape, _without_points(board, [start]), [end])
    grid = board.grid.copy()
    here, there = (start.row - 1, start.column - 1), (end.row - 1, end.column - 1)
    grid[here], grid[there] = grid[there], grid[here]
    return altered(board, grid=grid)


def _resized(shape: Shape, board: Board, rows: int, columns: int) -> Board:
    """The board cut or grown at the bottom and the right."""
    if is_square(shape):
        rows = columns = rows if rows != board.rows else columns
    for name, side, now in (("rows", rows, board.rows), ("columns", columns, board.columns)):
        most = max(limits.MAX_SIDE, getattr(shape, name)[1])
        if not 1 <= side <= most:
            raise GridproofError(f"The number of {name} must be from 1 to {most:,}.")
        if side != now and not (is_square(shape) or name in shape.header.split()):
            raise GridproofError(f"This problem's boards always have {now} {name}.")
    extras = {
        name: Cell(min(value.row, rows), min(value.column, columns))
        if isinstance(value, Cell)
        else value
        for name, value in board.extras.items()
    }
    if isinstance(shape, Points):
        inside = (board.points <= (rows, columns)).all(axis=1)
        return Board(rows, columns, points=board.points[inside], extras=extras)
    if rows * columns > limits.MAX_CELLS:
        raise GridproofError(
            f"A board of {rows:,}×{columns:,} is over our limit of {limits.MAX_CELLS:,} cells."
        )
    grid = np.full((rows, columns), plain_value(shape), board.grid.dtype)
    grid[: board.rows, : board.columns] = board.grid[:rows, :columns]
    return Board(rows, columns, grid=grid, extras=extras)
