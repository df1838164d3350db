"""Whether a board obeys its shape."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gridproof.board import Array, Board, Cell
from gridproof.inputs.shapes import (
    CharGrid,
    IntGrid,
    Limits,
    Place,
    Points,
    Shape,
    is_square,
    required,
    tiles,
)
from gridproof.mistakes import require_result


class Flaw(NamedTuple):
    """Why a readable board is not a valid case, and the cell or point to blame, if any."""

    cause: str
    cell: Cell | None = None
    point: int | None = None


def find_flaw(shape: Shape, board: Board) -> Flaw | None:
    """What makes the board meaningless to the problem. Its size is not judged here."""
    flaw = None
    if isinstance(shape, CharGrid):
        flaw = _miscounted(shape, board) or _misplaced(shape, board)
    elif isinstance(shape, Points):
        flaw = _bad_point(shape, board)
    if flaw is None and shape.valid and not require_result("valid", shape.valid(board)):
        return Flaw("this case fails the problem's validity test")
    return flaw


def is_legal(shape: Shape, boards: Sequence[Board]) -> bool:
    """Whether the judge could give this input: valid cases, and all within its limits."""
    return may_share_input(shape, boards) and all(is_legal_case(shape, board) for board in boards)


def is_legal_case(shape: Shape, board: Board) -> bool:
    """Whether the judge could give this case."""
    return _fits(shape, board) and not find_flaw(shape, board)


def may_share_input(shape: Shape, boards: Sequence[Board]) -> bool:
    """Whether the number of cases, and of points over all of them, is within the limits."""
    if not within(shape.cases or (1, 1), len(boards)):
        return False
    total = shape.total if isinstance(shape, Points) else None
    return total is None or sum(len(board.points) for board in boards) <= total


def within(limits: Limits, number: int) -> bool:
    """Whether the number is in the closed range."""
    return limits[0] <= number <= limits[1]


def cell_keys(board: Board) -> Array:
    """One int64 for each point, equal for points on the same cell."""
    keys: Array = (board.points[:, 0] - 1) * board.columns + board.points[:, 1]
    return keys


def _fits(shape: Shape, board: Board) -> bool:
    if not (within(shape.rows, board.rows) and within(shape.columns, board.columns)):
        return False
    if is_square(shape) and board.rows != board.columns:
        return False
    for name, extra in shape.extras.items():
        value = board.extras[name]
        if not (value in board if isinstance(extra, Place) else within(extra, value)):
            return False
    if isinstance(shape, Points):
        inside = (board.points >= 1) & (board.points <= (board.rows, board.columns))
        return within(shape.count, len(board.points)) and bool(inside.all())
    if isinstance(shape, IntGrid):
        return all(within(shape.values, int(end)) for end in (board.grid.min(), board.grid.max()))
    assert isinstance(shape, CharGrid)
    return not board.grid.tobytes().translate(None, "".join(shape.cells).encode())


def _miscounted(shape: CharGrid, board: Board) -> Flaw | None:
    for character, wanted in required(shape).items():
        found = int(np.count_nonzero(board.grid == ord(character)))
        exact = character in shape.exactly
        if found < wanted or (exact and found > wanted):
            name = "" if isinstance(shape.cells, str) else f" ({tiles(shape)[character].name})"
            need = f"{'exactly' if exact else 'at least'} {wanted} {character!r}{name}"
            cause = f"a case needs {need}, and this one has {found or 'none'}"
            if found < wanted:
                return Flaw(cause)
            row, column = np.argwhere(board.grid == ord(character))[wanted].tolist()
            return Flaw(cause, Cell(row + 1, column + 1))
    return None


def _misplaced(shape: CharGrid, board: Board) -> Flaw | None:
    for name, extra in shape.extras.items():
        if isinstance(extra, Place) and extra.on:
            cell = board.extras[name]
            if board[cell] not in extra.on:
                return Flaw(f"{name} is on {board[cell]!r}, but must be on {extra.on!r}", cell)
    return None


def _bad_point(shape: Points, board: Board) -> Flaw | None:
    for row, column in shape.never:
        hits = np.flatnonzero((board.points[:, 0] == row) & (board.points[:, 1] == column))
        if len(hits):
            return Flaw(f"({row}, {column}) can't be a {shape.name}", point=int(hits[0]))
    if shape.distinct and (repeat := _first_repeat(cell_keys(board))) is not None:
        cell = Cell(*board.points[repeat].tolist())
        return Flaw(f"{cell} is listed twice; each {shape.name} must differ", point=repeat)
    return None


def _first_repeat(keys: Array) -> int | None:
    """The index of the first key that equals an earlier one."""
    # Sorting is the slow part, so it is kept to the keys that share their low bits with another.
    bits = min(len(keys).bit_length() + 3, 21)
    slots = keys.astype(np.intp) & (2**bits - 1)
    suspects = np.flatnonzero(np.bincount(slots)[slots] > 1)
    ordered = np.sort(keys[suspects])
    again = ordered[1:] == ordered[:-1]
    if not again.any():
        return None
    return int(suspects[np.argsort(keys[suspects], kind="stable")[1:][again].min()])
