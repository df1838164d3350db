"""Shortest routes over any hashable state."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Any

from gridproof.model.board import Board, Cell
from gridproof.rules.costs import Step
from gridproof.rules.protocol import Rules
from gridproof.rules.searches.dijkstra import cheapest_route
from gridproof.rules.searches.result import SearchResult
from gridproof.rules.searches.search_scene import cell_finder, route_cells, search_scene
from gridproof.scene import Scene
from gridproof.support.mistakes import (
    needs_last_parameter,
    require_function,
    require_hashable,
    require_return,
    suspecting_start,
)

__all__ = ["Search", "SearchResult", "Step"]


@dataclass(frozen=True, eq=False)
class Search(Rules):
    """Rules for a shortest route. `start` gives a state or a `Step`, or a list of several.

    `steps` and `goal` get the cost so far if they have a third parameter without a default.
    """

    _: KW_ONLY
    start: Callable[[Board], Any]
    steps: Callable[[Board, Any], Iterable[Any]] | Callable[[Board, Any, Any], Iterable[Any]]
    goal: Callable[[Board, Any], bool] | Callable[[Board, Any, Any], bool] | None = None
    answer: Callable[[SearchResult], object] | None = None
    unreachable: object = -1
    cell: Callable[[Any], Cell] | None = None

    def __post_init__(self) -> None:
        require_function("start", self.start, "board")
        _ = self._want_cost  # which refuses a function with other parameters
        if self.answer is None:  # an `answer` may want the full distance map, and so no goal
            if self.goal is None:
                raise TypeError("a Search needs a `goal`, or an `answer` that uses `result.costs`")
            require_return("goal", self.goal)
        require_function("answer", self.answer, "result", optional=True)
        require_function("cell", self.cell, "state", optional=True)

    def run(self, board: Board) -> SearchResult:
        """Dijkstra's algorithm, up to the first goal. O(steps · log states)."""
        start = self.start(board)
        with suspecting_start(start, self.start):
            given = start if isinstance(start, list) else [start]
            starts = [one if isinstance(one, Step) else Step(one, 0) for one in given]
            for one in starts:
                require_hashable("start", one.to, self.start)
            return cheapest_route(board, starts, self.steps, self.goal, *self._want_cost)

    def answer_of(self, result: SearchResult) -> object:
        if self.answer:
            return self.answer(result)
        return self.unreachable if result.route is None else result.cost

    @property
    def author(self) -> object:
        return self.answer

    def witness_of(self, result: SearchResult) -> list[Cell] | None:
        return route_cells(result, cell_finder(self.cell, result))

    def scene_of(self, board: Board, result: SearchResult) -> Scene:
        return search_scene(board, result, cell_finder(self.cell, result), self.answer is None)

    @cached_property
    def _want_cost(self) -> tuple[bool, bool]:
        """Whether `steps`, and whether `goal`, gets the cost so far."""
        parameters = ("board", "state", "cost")
        return (
            needs_last_parameter("steps", self.steps, *parameters),
            self.goal is not None and needs_last_parameter("goal", self.goal, *parameters),
        )
