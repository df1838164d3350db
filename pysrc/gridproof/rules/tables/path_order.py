"""The order in which a table of paths is filled: each cell after all the cells that lead to it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from gridproof.model.board import Array, Board, Cell, Direction
from gridproof.support.errors import GridproofError
from gridproof.support.mistakes import made_by, require_several


@dataclass(frozen=True, eq=False)
class Plan:
    """Each cell has a place in one long list, whose rows are `width` apart.

    The cells that lead to a place are those at `place - gap`, for each of `gaps[place]`.
    """

    width: int
    order: Array
    gaps: Sequence[Sequence[int]]

    def place(self, cell: tuple[int, int]) -> int:
        """Where the cell is in the list."""
        return (cell[0] - 1) * self.width + cell[1] - 1

    def cell(self, place: int) -> Cell:
        """The cell at this place."""
        return Cell(place // self.width + 1, place % self.width + 1)


def swept(board: Board, directions: Sequence[Direction], free: Array) -> Plan | None:
    """Row by row from one of the corners, if all the directions lead away from it."""
    fitting = [(r, c) for r, c in directions if abs(r) < board.rows and abs(c) < board.columns]
    for down, right in product((1, -1), repeat=2):
        if all((r * down, c * right) > (0, 0) for r, c in fitting):
            # A step from off the board starts in a margin on the right or below, which stays empty.
            width = board.columns + max((abs(c) for _, c in fitting), default=0)
            height = board.rows + max((abs(r) for r, _ in fitting), default=0) + 1
            places = np.arange(board.rows)[:, None] * width + np.arange(board.columns)
            order = places[::down, ::right][free[::down, ::right]]
            return Plan(width, order, [[r * width + c for r, c in fitting]] * (width * height))
    return None


def followed(
    board: Board, steps: Callable[[Board, Cell], Iterable[Any]], starts: list[Cell], free: Array
) -> Plan:
    """Follow the steps from the starts, and then sort the cells that were met (Kahn's method)."""
    size, is_free = free.size, free.ravel().tolist()
    gaps: list[Any] = [()] * size
    plan = Plan(board.columns, np.zeros(0), gaps)
    leaving: list[Any] = [None] * size
    waits = [0] * size
    met = [plan.place(cell) for cell in starts]
    for place in met:
        leaving[place] = ()
    shared: dict[tuple[int, ...], tuple[int, ...]] = {}  # most cells have the same few gaps
    for place in met:
        onward = []
        for near in require_several("steps", steps(board, plan.cell(place)), steps):
            after = plan.place(require_cell("steps", near, board, steps))
            if is_free[after]:
                onward.append(after - place)
                arriving = (*gaps[after], after - place)
                gaps[after] = (
                    shared.setdefault(arriving, arriving) if len(arriving) < 9 else arriving
                )
                waits[after] += 1
                if leaving[after] is None:
                    leaving[after] = ()
                    met.append(after)
        leaving[place] = shared.setdefault(tuple(onward), tuple(onward))
    order = [place for place in met if not waits[place]]
    for place in order:
        for gap in leaving[place]:
            waits[place + gap] -= 1
            if not waits[place + gap]:
                order.append(place + gap)
    if len(order) < len(met):
        raise _circle(plan, waits)
    return Plan(board.columns, np.array(order, np.int64), gaps)


def require_cell(name: str, cell: Any, board: Board, function: object) -> Cell:
    """The cell, unless it is something else or is off the board."""
    try:
        row, column = cell
        if cell in board:
            return cell if type(cell) is Cell else Cell(int(row), int(column))
    except (TypeError, ValueError):
        cause = f"`{name}` gave {cell!r:.60}, which is not a cell"
        hint = ". To give cells a worth, use `value`" if name == "steps" else ""
        raise made_by(function, TypeError(cause + hint)) from None
    cause = f"`{name}` gave ({row}, {column}), which is off the {board.rows}×{board.columns} board"
    raise made_by(function, IndexError(cause))


def _circle(plan: Plan, waits: list[int]) -> GridproofError:
    """Every cell that still waits, waits for another. So walking back comes round to a circle."""
    place, seen = next(place for place, count in enumerate(waits) if count), set()
    while place not in seen:
        seen.add(place)
        place = next(place - gap for gap in plan.gaps[place] if waits[place - gap])
    return GridproofError(
        f"a path can leave {plan.cell(place)} and come back to it, so there is no end to the "
        "paths. `Paths` needs steps that never lead back; for a shortest route, use `Search`"
    )
