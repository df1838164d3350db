"""Counting the paths across a board, or finding the best one, by filling a table."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np

from gridproof.model.board import Array, Board, Cell, Direction
from gridproof.rules import states
from gridproof.rules.protocol import Rules
from gridproof.rules.tables.path_order import Plan, followed, require_cell, swept
from gridproof.rules.tables.path_scene import best_scene, count_scene, own_rule_scene
from gridproof.rules.tables.path_table import (
    Filler,
    PathsResult,
    Table,
    counter,
    filled_table,
    optimiser,
    own_rule,
    sum_of,
)
from gridproof.scene import Scene
from gridproof.support.errors import TooLargeError
from gridproof.support.mistakes import (
    require_function,
    require_result,
    require_return,
    require_several,
)


@dataclass(frozen=True, eq=False)
class Paths(Rules):
    """Rules for paths that never come back to a cell. They are counted, unless `best` is given.

    `steps` is a list of directions, or a function. By default a path goes from the top left cell
    to the bottom right one.
    """

    _: KW_ONLY
    steps: Sequence[Direction] | Callable[[Board, Cell], Iterable[Cell]]
    avoid: Collection[Any] = ()
    start: Callable[[Board], Any] | None = None
    goal: Callable[[Board, Cell], bool] | None = None
    modulus: int | None = None
    best: Callable[..., Any] | None = None
    value: Callable[[Board, Cell], Any] | None = None
    fill: Callable[[Board, Cell, list[Any]], Any] | None = None
    answer: Callable[[PathsResult], object] | None = None
    unreachable: object = -1

    def __post_init__(self) -> None:
        if callable(self.steps):
            require_function("steps", self.steps, "board", "cell")
        elif not (isinstance(self.steps, Sequence) and all(map(_is_direction, self.steps))):
            raise TypeError(
                "`steps` must be a list of directions, such as [DOWN, RIGHT], "
                f"or a function of (board, cell), not {self.steps!r:.40}"
            )
        if not isinstance(self.avoid, Collection):
            raise TypeError(f"`avoid` is a string or a list, such as [1], not {self.avoid!r:.40}")
        require_function("start", self.start, "board", optional=True)
        require_function("goal", self.goal, "board", "cell", optional=True)
        require_return("goal", self.goal)
        require_function("value", self.value, "board", "cell", optional=True)
        require_function("fill", self.fill, "board", "cell", "before", optional=True)
        require_function("answer", self.answer, "result", optional=True)
        if self.best not in (None, min, max):
            raise ValueError(f"write best=min or best=max, not best={self.best!r:.40}")
        if self.modulus is not None and (type(self.modulus) is not int or self.modulus < 1):
            raise ValueError(f"`modulus` is an integer, such as 10**9 + 7, not {self.modulus!r}")
        if self.best and self.modulus:
            raise ValueError("`modulus` is for counting paths, so it can't go with `best`")
        if self.value and (self.fill or not self.best):
            raise ValueError("`value` needs best=min or best=max, and can't go with `fill`")

    def run(self, board: Board) -> PathsResult:
        """Fill the table. O(cells + steps)."""
        if board.rows * board.columns > states.MAX_STATES:
            raise TooLargeError(
                f"a table of paths can't have more than {states.MAX_STATES:,} cells. "
                "Try a smaller board, or add a `solve` function"
            )
        free = _free_cells(board, self.avoid)
        first = [cell for cell in self._starts(board) if free[cell[0] - 1, cell[1] - 1]]
        plan = self._plan(board, first, free)
        starts = set(map(plan.place, first))
        table = filled_table(plan, starts, self._filler(board, plan, starts))
        goals = self._goals(board, table)
        if not self.best:
            total = sum_of([table.entries[place] for place in goals])
            value = total % self.modulus if self.modulus else total
            return PathsResult(value, None, board, table, goals)
        if not goals:
            return PathsResult(None, None, board, table, goals)
        end = self.best(goals, key=table.entries.__getitem__)
        route = None if self.fill else self._route_to(end, board, table)
        return PathsResult(table.entries[end], route, board, table, [end])

    def answer_of(self, result: PathsResult) -> object:
        if result.value is None:
            return self.unreachable
        return self.answer(result) if self.answer else result.value

    @property
    def author(self) -> object:
        return self.answer

    def witness_of(self, result: PathsResult) -> list[Cell] | None:
        if self.best and self.fill and result.value is not None:
            return [result._table.plan.cell(result._goals[0])]
        return result.route

    def scene_of(self, board: Board, result: PathsResult) -> Scene:
        if self.fill:
            return own_rule_scene(result, self.best, self.modulus)
        if self.best:
            return best_scene(result, self.best, self._worth(board, result._table.plan))
        return count_scene(result, self.modulus)

    def _starts(self, board: Board) -> list[Cell]:
        if self.start is None:
            return [Cell(1, 1)] if (1, 1) in board else []
        given = require_result("start", self.start(board), self.start)
        is_one = isinstance(given, tuple) and given and not isinstance(given[0], tuple)
        cells = [given] if is_one else require_several("start", given, self.start)
        return list(dict.fromkeys(require_cell("start", c, board, self.start) for c in cells))

    def _plan(self, board: Board, starts: list[Cell], free: Array) -> Plan:
        steps = self.steps
        if callable(steps):
            return followed(board, steps, starts, free)
        return swept(board, steps, free) or followed(
            board, lambda board, cell: board.neighbours(cell, steps), starts, free
        )

    def _filler(self, board: Board, plan: Plan, starts: set[int]) -> Filler:
        if self.fill:
            return own_rule(board, plan, self.fill, self.modulus)
        if self.best:
            return optimiser(starts, self.best, self._worth(board, plan), self.value)
        return counter(starts, self.modulus)

    def _worth(self, board: Board, plan: Plan) -> Callable[[int], Any]:
        """What the cell at a place adds to a path."""
        width = plan.width
        if value := self.value:
            return lambda place: value(board, plan.cell(place))
        return lambda place: board[place // width + 1, place % width + 1]

    def _goals(self, board: Board, table: Table) -> list[int]:
        """The goals that a path reaches."""
        if self.goal:
            return [place for place in table.filled if self.goal(board, table.plan.cell(place))]
        corner = table.plan.place((board.rows, board.columns))
        return [corner] if len(table.plan.order) and table.entries[corner] is not None else []

    def _route_to(self, end: int, board: Board, table: Table) -> list[Cell]:
        assert self.best
        worth, route = self._worth(board, table.plan), [end]
        while sources := table.sources(place := route[-1]):
            if place in table.starts and table.entries[place] == worth(place):
                break
            route.append(self.best(sources, key=table.entries.__getitem__))
        return [table.plan.cell(place) for place in reversed(route)]


def _is_direction(step: Any) -> bool:
    is_pair = isinstance(step, tuple | list) and states.is_plain_pair(tuple(step))
    return is_pair and any(step)


def _free_cells(board: Board, avoid: Collection[Any]) -> Array:
    """Where a path may stand."""
    if board.grid.ndim == 2 and board.grid.size:
        has_characters = board.grid.dtype == np.uint8
        if any(isinstance(content, str) != has_characters for content in avoid):
            wanted = 'characters, such as "#"' if has_characters else "numbers, such as [1]"
            raise TypeError(f"`avoid` is {avoid!r:.40}, but on this grid it must hold {wanted}")
        return ~board.mask(avoid)
    counts = np.zeros((board.rows, board.columns), np.int64)
    if not avoid:
        return np.ones(counts.shape, np.bool_)
    if board.grid.size or isinstance(avoid, str):
        raise TypeError("`avoid` needs a plain grid, or numbers of points such as [1]")
    np.add.at(counts, tuple(board.points.T - 1), 1)
    return ~np.isin(counts, list(avoid))
