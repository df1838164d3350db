"""The loop of a `Search`. It runs for every step of every state, so it makes few calls."""

import gc
from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from heapq import heappop, heappush
from types import GeneratorType
from typing import Any, NamedTuple, Self

from gridproof.model.board import Board, Cell
from gridproof.rules import states
from gridproof.rules.costs import Step, added, are_alike
from gridproof.support.mistakes import made_by, require_hashable, require_several

_NO_PARENT = -1


class _Found(NamedTuple):
    cost: Any
    route: list[Any] | None
    costs: dict[Any, Any]


class SearchResult(_Found):
    """The least cost and its states, or None for both; and the cost of each state settled.

    It unpacks as those three. `board` is the case that was searched.
    """

    board: Board

    def __new__(
        cls, cost: Any, route: list[Any] | None, costs: dict[Any, Any], board: Board | None = None
    ) -> Self:
        result = super().__new__(cls, cost, route, costs)
        if board is not None:
            result.board = board
        return result

    def _replace(self, **changes: Any) -> Self:
        return type(self)(**(vars(self) | self._asdict() | changes))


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
    """Settle states in order of cost, and those of one cost in the order in which they were met.

    A settled state keeps only its entry in `settled`, and its parent's place in that dict.
    """
    settled: dict[Any, Any] = {}
    parents = array("i")
    waiting, by_cost = _first_waiting(starts)  # a state's least cost so far, and its parent
    levels = sorted(by_cost)  # a heap, which is short when many states have one cost
    room = states.MAX_STATES - len(waiting)
    breaks_ties = bool(levels) and isinstance(levels[0], tuple)
    while levels:
        level = heappop(levels)
        for state in by_cost[level]:  # free steps make this list longer on the way
            entry = waiting.pop(state, None)
            if entry is None:
                continue
            cost, parent = entry
            if type(cost) is type(level):  # share one object, but never turn 3 into 3.0
                cost = level
            place = len(parents)
            settled[state] = cost
            parents.append(parent)
            if goal and (goal(board, state, cost) if goal_wants_cost else goal(board, state)):
                return SearchResult(cost, _route_to_last(settled, parents), settled, board)
            given = steps(board, state, cost) if steps_wants_cost else steps(board, state)
            if type(given) is not GeneratorType:
                require_several("steps", given, steps)
            for step in given:
                is_priced = type(step) is Step or isinstance(step, Step)
                after = step.to if is_priced else step
                try:
                    # Every tuple is added up, because that is what finds a negative one.
                    if after in settled and not breaks_ties:
                        continue
                    price = step.cost if is_priced else 1
                    total = _tuple_sum(cost, price) if breaks_ties else cost + price
                except (TypeError, ValueError):
                    require_hashable("steps", after, steps)
                    raise made_by(steps, _bad_price(cost, price)) from None
                entry = waiting.get(after)
                if entry is not None:
                    if total >= entry[0]:
                        continue
                elif breaks_ties and after in settled:
                    continue
                else:
                    if type(after) is tuple and type(state) is Cell:
                        _refuse_if_priced(after, steps)
                    room -= 1
                    if room < 0:
                        states.require_room(states.MAX_STATES + 1)
                waiting[after] = (total, place)
                if (alike := by_cost.get(total)) is not None:
                    alike.append(after)
                else:
                    by_cost[total] = [after]
                    heappush(levels, total)
        del by_cost[level]
    return SearchResult(None, None, settled, board)


def _first_waiting(starts: list[Step]) -> tuple[dict[Any, tuple[Any, int]], dict[Any, list[Any]]]:
    waiting: dict[Any, tuple[Any, int]] = {}
    by_cost: dict[Any, list[Any]] = {}
    for start in starts:
        pair = (start.cost, starts[0].cost)
        if any(isinstance(cost, tuple) for cost in pair) and not are_alike(*pair):
            raise TypeError(f"`start` gave costs of two kinds: {pair[1]} and {pair[0]}")
        if start.to not in waiting or start.cost < waiting[start.to][0]:
            waiting[start.to] = (start.cost, _NO_PARENT)
            by_cost.setdefault(start.cost, []).append(start.to)
    return waiting, by_cost


def _route_to_last(settled: dict[Any, Any], parents: "array[int]") -> list[Any]:
    """A parent is settled before its child, so one walk back through the dict meets them all."""
    route, wanted = [], len(parents) - 1
    for place, state in zip(range(wanted, -1, -1), reversed(settled), strict=True):
        if place == wanted:
            route.append(state)
            wanted = parents[place]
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
