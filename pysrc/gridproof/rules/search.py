"""Shortest routes over any hashable state."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple

from gridproof.board import Board, Cell
from gridproof.mistakes import (
    made_by,
    require_function,
    require_hashable,
    require_result,
    require_return,
    require_several,
    suspecting_start,
)
from gridproof.rules.protocol import Rules
from gridproof.rules.states import can_shade, is_plain_pair, require_room
from gridproof.scene import Heat, Layer, Marks, Route, Scene
from gridproof.words import counted


@dataclass(frozen=True)
class Step:
    """A step to a state, at a cost of zero or more. A bare state is a step that costs 1."""

    to: Any
    cost: float

    def __post_init__(self) -> None:
        if not self.cost >= 0:
            raise ValueError(f"a step can't cost {self.cost!r}: costs start at 0")


class SearchResult(NamedTuple):
    """The least cost and its states, or None for both; and the cost of each state settled."""

    cost: Any
    route: list[Any] | None
    costs: dict[Any, Any]


@dataclass(frozen=True, eq=False)
class Search(Rules):
    """Rules for a shortest route. `start` gives a state, or a list of several."""

    _: KW_ONLY
    start: Callable[[Board], Any]
    steps: Callable[[Board, Any], Iterable[Any]]
    goal: Callable[[Board, Any], bool]
    answer: Callable[[SearchResult], object] | None = None
    unreachable: object = -1
    cell: Callable[[Any], Cell] | None = None

    def __post_init__(self) -> None:
        require_function("start", self.start, "board")
        require_function("steps", self.steps, "board", "state")
        require_function("goal", self.goal, "board", "state")
        if self.answer is None:  # an `answer` may want the full distance map, and so no goal
            require_return("goal", self.goal)
        require_function("answer", self.answer, "result", optional=True)
        require_function("cell", self.cell, "state", optional=True)

    def run(self, board: Board) -> SearchResult:
        """Dijkstra's algorithm, up to the first goal. O(steps · log states)."""
        start = self.start(board)
        with suspecting_start(start, self.start):
            return self._run_from(board, start if isinstance(start, list) else [start])

    def answer_of(self, result: SearchResult) -> object:
        if self.answer:
            return self.answer(result)
        return self.unreachable if result.route is None else result.cost

    @property
    def author(self) -> object:
        return self.answer

    def witness_of(self, result: SearchResult) -> list[Cell] | None:
        return route_cells(self, result)

    def scene_of(self, board: Board, result: SearchResult) -> Scene:
        return search_scene(self, board, result)

    def _run_from(self, board: Board, starts: list[Any]) -> SearchResult:
        order = count()
        for state in starts:
            require_hashable("start", state, self.start)
        best: dict[Any, tuple[Any, Any]] = dict.fromkeys(starts, (0, _NO_PARENT))
        queue: list[tuple[Any, int, Any]] = [(0, next(order), state) for state in starts]
        settled: dict[Any, Any] = {}
        while queue:
            cost, _, state = heappop(queue)
            if state in settled:
                continue
            settled[state] = cost
            if self.goal(board, state):
                route = [state]
                while (parent := best[route[-1]][1]) is not _NO_PARENT:
                    route.append(parent)
                return SearchResult(cost, route[::-1], settled)
            for step in require_several("steps", self.steps(board, state), self.steps):
                after, total = (step.to, step.cost) if isinstance(step, Step) else (step, 1)
                total += cost
                require_hashable("steps", after, self.steps)
                if type(after) is tuple and type(state) is Cell and _looks_priced(after):
                    cause = f"`steps` gave {after}: for a cost, yield Step(cell, cost)"
                    raise made_by(self.steps, TypeError(cause))
                if after not in best or total < best[after][0]:
                    best[after] = (total, state)
                    heappush(queue, (total, next(order), after))
                    require_room(len(best))
        return SearchResult(None, None, settled)


_NO_PARENT = object()


def _looks_priced(step: tuple[Any, ...]) -> bool:
    return len(step) == 2 and isinstance(step[0], Cell) and isinstance(step[1], int | float)


def route_cells(rules: Search, result: SearchResult) -> list[Cell] | None:
    """The route as cells, leaving out states that stand on none."""
    if result.route is None:
        return None
    return list(filter(None, map(_cell_finder(rules, result), result.route)))


def search_scene(rules: Search, board: Board, result: SearchResult) -> Scene:
    """The cost of reaching each cell, and the route."""
    cell_of = _cell_finder(rules, result)
    nearest: dict[Cell, float] = {}
    for state, cost in result.costs.items():
        if cell := cell_of(state):
            nearest.setdefault(cell, cost)
    seen = counted(len(result.costs), "state")
    layers: list[Layer] = [
        Heat("Cost from the start", nearest, color="teal", caption="Costs up to {}".format)
        if can_shade(board)
        else Marks("Reached", list(nearest), color="teal")
    ]
    reason = f"There is no route: the start leads to {seen}, and none is a goal."
    if result.route is not None:
        drawn = [state for state in result.route if cell_of(state)]

        def caption(step: int) -> str:
            return f"Step {step}, cost {result.costs[drawn[step]]}: {drawn[step]}"

        layers.append(Route("Route", route_cells(rules, result) or [], caption=caption))
        reason = (
            f"The best route has {counted(len(result.route) - 1, 'step')} and costs {result.cost}. "
            f"The search took {seen} in order of cost, and met no goal sooner."
        )

    def describe(cell: Cell) -> str:
        return f"first reached at cost {nearest[cell]}" if cell in nearest else "not reached"

    return Scene(reason, layers, describe)


def _cell_finder(rules: Search, result: SearchResult) -> Callable[[Any], Cell | None]:
    """From a state to its cell: the one that the rules name, or else the one that it holds."""
    if named := rules.cell:
        return lambda state: Cell(*require_result("cell", named(state), named))

    def parts(state: object) -> tuple[Any, ...]:
        return (state, *state) if isinstance(state, tuple) else ()

    # A plain pair, such as a start of (1, 1), is a cell if other states hold a `Cell` in its place.
    places = (
        at for state in result.costs for at, part in enumerate(parts(state)) if type(part) is Cell
    )
    place = next(places, 0 if len(result.costs) == 1 else None)

    def cell_of(state: object) -> Cell | None:
        for at, part in enumerate(parts(state)):
            if isinstance(part, Cell) or (at == place and is_plain_pair(part)):
                return Cell(*part)
        return None

    return cell_of
