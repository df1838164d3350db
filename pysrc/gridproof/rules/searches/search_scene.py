"""The default reason and picture of a `Search`."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

import numpy as np

from gridproof.model.board import Board, Cell
from gridproof.rules.costs import amount, main_part
from gridproof.rules.searches.result import SearchResult
from gridproof.rules.states import can_shade, is_plain_pair
from gridproof.rules.wording import in_words
from gridproof.scene import Heat, Layer, Marks, Route, Scene
from gridproof.support.mistakes import require_result
from gridproof.support.words import counted

CellFinder = Callable[[Any], Cell | None]


def cell_finder(named: Callable[[Any], Cell] | None, result: SearchResult) -> CellFinder:
    """From a state to its cell: the one that the rules name, or else the one that it holds."""
    if named:
        return lambda state: Cell(*require_result("cell", named(state), named))

    def parts(state: object) -> tuple[Any, ...]:
        if isinstance(state, tuple):
            return (state, *state)
        return tuple(getattr(state, name) for name in getattr(state, "__dataclass_fields__", ()))

    # A plain pair, such as a start of (1, 1), is a cell if other states hold a `Cell` in its place.
    places = (
        at for state in result.costs for at, part in enumerate(parts(state)) if type(part) is Cell
    )
    place = next(places, 0 if len(result.costs) == 1 else None)

    def cell_of(state: object) -> Cell | None:
        if type(state) is Cell:
            return state
        for at, part in enumerate(parts(state)):
            if isinstance(part, Cell) or (at == place and is_plain_pair(part)):
                return Cell(*part)
        return None

    return cell_of


def route_cells(result: SearchResult, cell_of: CellFinder) -> list[Cell] | None:
    """The route as cells, leaving out states that stand on none."""
    return None if result.route is None else list(filter(None, map(cell_of, result.route)))


def search_scene(
    board: Board, result: SearchResult, cell_of: CellFinder, answers_cost: bool
) -> Scene:
    """The cost of reaching each cell, and the route."""
    nearest: dict[Cell, Any] = {}
    for state, cost in result.costs.items():
        if cell := cell_of(state):
            nearest.setdefault(cell, cost)
    layers = [_spread(board, nearest)]
    if result.route is None:
        reason = _without_route(result, len(nearest), answers_cost)
    else:
        reason = _with_route(result, result.route, cell_of)
        layers.append(_route(result, result.route, cell_of))

    def describe(cell: Cell) -> str:
        if cell in nearest:
            return f"first reached at cost {amount(nearest[cell])}"
        return "not reached" if result.route is None else "not reached before the goal"

    return Scene(reason, layers, describe)


def _spread(board: Board, nearest: dict[Cell, Any]) -> Layer:
    """Playback shows one more cost at each step, however far apart the costs are."""
    if not can_shade(board):
        return Marks("Reached", list(nearest), color="teal")
    shape = (board.rows, board.columns)
    values, order = np.full(shape, -1.0), np.full(shape, -1, np.int32)
    levels: list[Any] = []
    for (row, column), cost in nearest.items():  # which is in order of cost
        if 0 < row <= board.rows and 0 < column <= board.columns:
            if not levels or main_part(cost) != levels[-1]:
                levels.append(main_part(cost))
            values[row - 1, column - 1], order[row - 1, column - 1] = levels[-1], len(levels) - 1

    def caption(step: int) -> str:
        most = amount(levels[min(step, len(levels) - 1)] if levels else 0)
        return f"These cells can be reached at a cost of {most} or less."

    return Heat("Cost from the start", values, color="teal", caption=caption, order=order)


def _route(result: SearchResult, route: list[Any], cell_of: CellFinder) -> Route:
    drawn = [number for number, state in enumerate(route) if cell_of(state)]

    def caption(step: int) -> str:
        number = drawn[step]
        state = route[number]
        where = f"Step {number:,}: {'go to' if number else 'start at'} {cell_of(state)}"
        rest = _beside_cell(state, cell_of(state))
        cost = amount(result.costs[state])
        return f"{where}{rest and f', with {rest}'}. The cost so far is {cost}."

    return Route("Route", route_cells(result, cell_of) or [], caption=caption)


def _beside_cell(state: Any, cell: Cell | None) -> str:
    """What a state holds apart from its cell."""
    if isinstance(state, tuple) and state == cell:
        return ""
    names = getattr(state, "_fields", None) or getattr(state, "__dataclass_fields__", ())
    parts = [getattr(state, name) for name in names] or state
    if not isinstance(parts, tuple | list):
        return f"the state {in_words(state)}"
    own = next((at for at, part in enumerate(parts) if part == cell), None)
    labels = [f"{name.replace('_', ' ')}: " for name in names] or [""] * len(parts)
    others = [labels[at] + in_words(part) for at, part in enumerate(parts[:8]) if at != own]
    return ("" if names or not others else "the state ") + "; ".join(others)


def _with_route(result: SearchResult, route: list[Any], cell_of: CellFinder) -> str:
    first, last = cell_of(route[0]), cell_of(route[-1])
    if len(route) == 1:
        cost = "" if result.cost == 0 else f" It costs {amount(result.cost)} to start there."
        return f"The start{f' {first}' if first else ''} is a goal, so no step is needed.{cost}"
    ends = f" from {first} to {last}" if first and last else ""
    steps = counted(len(route) - 1, "step")
    costs = [result.costs[state] for state in route]
    if costs[0] == 0 and all(after - before == 1 for before, after in pairwise(costs)):
        said = f"The shortest route{ends} takes {steps}."
    else:
        said = f"The cheapest route{ends} takes {steps} and costs {amount(result.cost)}."
    if isinstance(result.cost, tuple):
        said += " When two routes cost the same, the one with the lower tie-break wins."
    return f"{said} The search tried everything that costs less, and none of it reaches a goal."


def _without_route(result: SearchResult, cells: int, answers_cost: bool) -> str:
    if not result.costs:
        return "There is no route, because there is nowhere to start."
    reached = counted(cells, "cell") if cells else counted(len(result.costs), "position")
    if not answers_cost:  # the answer may come from the map of costs, with no goal in mind
        dearest = amount(next(reversed(result.costs.values())))
        return (
            f"The search went everywhere it could, and met no goal. It reached {reached}, "
            f"at a cost of at most {dearest}."
        )
    if len(result.costs) == 1:
        return "There is no route. The start is not a goal, and no step leads away from it."
    return f"There is no route. The search tried every step, and reached {reached} but no goal."
