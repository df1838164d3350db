"""The loop of a `Search`. It runs for every step of every state, so it makes few calls."""

import gc
from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from heapq import heappop, heappush
from types import GeneratorType
from typing import Any

from gridproof.model.board import Board, Cell
from gridproof.rules import states
from gridproof.rules.costs import Step, added, are_alike
from gridproof.rules.searches.least_costs import LeastCosts
from gridproof.rules.searches.result import SearchResult
from gridproof.support.mistakes import made_by, require_hashable, require_several

_NO_PARENT = -1
# A state that waits for its turn, its parent's place among the settled, and where its cost is kept.
_Waiting = tuple[Any, int, Any, Any]


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """Python's garbage collector would walk through all the states, again and again."""
    thresholds = gc.get_threshold()
    gc.set_threshold(thresholds[0] and max(thresholds[0], 100_000), *thresholds[1:])
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


@_collecting_seldom()
def cheapest_route(
    board: Board,
    starts: list[Step],
    steps: Callable[..., Iterable[Any]],
    goal: Callable[..., bool] | None,
    steps_wants_cost: bool,
    goal_wants_cost: bool,
) -> SearchResult:
    """Settle states in order of cost, and those of one cost in the order in which they were met."""
    least = LeastCosts(board, [start.to for start in starts])
    table, others, rows, columns = least.table, least.others, least.rows, least.columns
    settled: list[Any] = []
    parents = array("i")
    by_cost = _first_waiting(starts, least)
    levels = sorted(by_cost)  # a heap, which is short when many states have one cost
    room = states.MAX_STATES - len({start.to for start in starts})
    breaks_ties = bool(levels) and isinstance(levels[0], tuple)
    while levels:
        level = heappop(levels)
        for state, parent, holder, key in by_cost[level]:  # free steps make this list longer
            cost = holder[key]
            if cost != level:
                continue  # a cheaper way to it was found later
            if type(cost) is type(level):  # share one object, but never turn 3 into 3.0
                holder[key] = level
            place = len(settled)
            settled.append(state)
            parents.append(parent)
            if goal and (goal(board, state, cost) if goal_wants_cost else goal(board, state)):
                route = _route_to_last(settled, parents)
                return SearchResult(cost, route, least.of_each(settled), board)
            given = steps(board, state, cost) if steps_wants_cost else steps(board, state)
            if type(given) is not GeneratorType:
                require_several("steps", given, steps)
            for step in given:
                if type(step) is Step or isinstance(step, Step):
                    after, price = step.to, step.cost
                else:
                    after, price = step, 1
                try:
                    if not columns:
                        holder, key = others, after
                    elif (  # `least.slot`, written out for the usual case
                        type(after) is Cell
                        and type(key := after.column) is int
                        and 0 < key <= columns
                        and 0 < (row := after.row) <= rows
                    ):
                        holder = table[row]
                    else:
                        holder, key = least.slot(after)
                    known = holder[key]
                    total = _tuple_sum(cost, price) if breaks_ties else cost + price
                except (TypeError, ValueError):
                    require_hashable("steps", after, steps)
                    raise made_by(steps, _bad_price(cost, price)) from None
                if known is None:
                    if type(after) is tuple and type(state) is Cell:
                        _refuse_if_priced(after, steps)
                    room -= 1
                    if room < 0:
                        states.require_room(states.MAX_STATES + 1)
                elif total >= known:
                    continue
                holder[key] = total
                if (alike := by_cost.get(total)) is not None:
                    alike.append((after, place, holder, key))
                else:
                    by_cost[total] = [(after, place, holder, key)]
                    heappush(levels, total)
        del by_cost[level]
    return SearchResult(None, None, least.of_each(settled), board)


def _first_waiting(starts: list[Step], least: LeastCosts) -> dict[Any, list[_Waiting]]:
    by_cost: dict[Any, list[_Waiting]] = {}
    for start in starts:
        pair = (start.cost, starts[0].cost)
        if any(isinstance(cost, tuple) for cost in pair) and not are_alike(*pair):
            raise TypeError(f"`start` gave costs of two kinds: {pair[1]} and {pair[0]}")
        holder, key = least.slot(start.to)
        if holder[key] is None or start.cost < holder[key]:
            holder[key] = start.cost
            by_cost.setdefault(start.cost, []).append((start.to, _NO_PARENT, holder, key))
    return by_cost


def _route_to_last(settled: list[Any], parents: "array[int]") -> list[Any]:
    route, place = [], len(settled) - 1
    while place != _NO_PARENT:
        route.append(settled[place])
        place = parents[place]
    return route[::-1]


def _tuple_sum(cost: tuple[Any, ...], price: Any) -> tuple[Any, ...]:
    if len(price) != len(cost) or not (total := added(cost, price)) >= cost:
        raise ValueError(price)
    return total


def _bad_price(cost: Any, price: Any) -> Exception:
    if are_alike(cost, price):
        return ValueError(
            f"a step can't cost {price}: its parts must be numbers, "
            "and the first part that is not 0 must be above 0"
        )
    if isinstance(cost, tuple):
        return TypeError(
            f"`steps` gave a step that costs {price}, but the start costs {cost}: "
            f"every step must be a Step whose cost is a tuple of {len(cost)}"
        )
    if isinstance(price, tuple):
        return TypeError(
            f"`steps` gave a step that costs {price}, so the start needs such a cost too: "
            f"let `start` return Step(state, {(0,) * len(price)})"
        )
    return TypeError(f"`steps` gave a cost of {price!r}, which can't be added to {cost!r}")


def _refuse_if_priced(step: tuple[Any, ...], steps: object) -> None:
    if len(step) == 2 and isinstance(step[0], Cell) and isinstance(step[1], int | float):
        cause = f"`steps` gave {step}: for a cost, yield Step(cell, cost)"
        raise made_by(steps, TypeError(cause))
