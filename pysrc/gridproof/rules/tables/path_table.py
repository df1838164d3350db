"""A filled table of paths, and the ways to fill one: counting, optimising, or a user's own rule."""

from collections.abc import Callable, Collection, Container
from dataclasses import dataclass, field
from functools import cached_property, reduce
from numbers import Real
from sys import getsizeof
from typing import Any

from gridproof.model.board import Board, Cell
from gridproof.rules.costs import added, are_alike
from gridproof.rules.tables.path_order import Plan
from gridproof.support.errors import TooLargeError
from gridproof.support.mistakes import made_by, require_result

# From a place, and the entries of the cells that lead to it, to its own entry or None.
Filler = Callable[[int, list[Any]], Any]

MAX_TABLE_BYTES = 2**28
_CHUNK = 256


@dataclass(frozen=True, eq=False)
class Table:
    """An entry for each place of the plan. It is None where no path arrives."""

    plan: Plan
    entries: list[Any]
    starts: Collection[int]

    def sources(self, place: int) -> list[int]:
        """The places from which a path steps to this one."""
        before = (place - gap for gap in self.plan.gaps[place])
        return [source for source in before if self.entries[source] is not None]

    @cached_property
    def filled(self) -> list[int]:
        """The places that have an entry, in the order in which they got it."""
        return [place for place in self.plan.order.tolist() if self.entries[place] is not None]


@dataclass(frozen=True, eq=False)
class PathsResult:
    """`value` is the number of paths, or the best total. `route` is a best path, if any."""

    value: Any
    route: list[Cell] | None
    board: Board
    _table: Table = field(repr=False)
    _goals: list[int] = field(repr=False)  # those that a path reaches

    @cached_property
    def table(self) -> dict[Cell, Any]:
        """The entry of each cell that a path reaches, in the order of filling."""
        table = self._table
        return {table.plan.cell(place): table.entries[place] for place in table.filled}


def filled_table(plan: Plan, starts: Collection[int], filler: Filler) -> Table:
    """Fill each place in the plan's order."""
    gaps, used = plan.gaps, 0
    entries: list[Any] = [None] * len(gaps)
    for first in range(0, len(plan.order), _CHUNK):
        last = None
        for place in plan.order[first : first + _CHUNK].tolist():
            before = []
            for gap in gaps[place]:
                if (entry := entries[place - gap]) is not None:
                    before.append(entry)
            if before or place in starts:
                last = entries[place] = filler(place, before)
        used += getsizeof(last) * _CHUNK  # texts, and counts with no modulus, grow as they go
        if used > MAX_TABLE_BYTES:
            raise TooLargeError(
                f"the table of paths needs more than {MAX_TABLE_BYTES >> 20} MB on this board. "
                "Try a smaller one, or add a `solve` function"
            )
    return Table(plan, entries, starts)


def counter(starts: Container[int], modulus: int | None) -> Filler:
    """The paths to a cell are those to the cells before it, and one more if it is a start."""
    if modulus is None:
        return lambda place, before: sum(before) + (place in starts)
    return lambda place, before: (sum(before) + (place in starts)) % modulus


def optimiser(
    starts: Container[int], best: Callable[..., Any], worth: Callable[[int], Any], author: object
) -> Filler:
    """The best path to a cell is the best path to a cell before it, and then that cell."""

    def fill(place: int, before: list[Any]) -> Any:
        own = worth(place)
        if type(own) is not int:
            _require_addable(own, before, place in starts, author)
        if not before:
            return own
        total = added(best(before), own) if isinstance(own, tuple) else best(before) + own
        return best(own, total) if place in starts else total

    return fill


def own_rule(
    board: Board, plan: Plan, fill: Callable[[Board, Cell, list[Any]], Any], modulus: int | None
) -> Filler:
    """The entry is whatever the user's `fill` makes of the entries before it."""

    def filler(place: int, before: list[Any]) -> Any:
        entry = require_result("fill", fill(board, plan.cell(place), before), fill)
        return entry if modulus is None else entry % modulus

    return filler


def _require_addable(own: Any, before: list[Any], is_start: bool, author: object) -> None:
    require_result("value", own, author)
    if isinstance(own, str):
        # "A" comes before "AB", but "AC" after "ABC". So the best text so far may not stay best.
        lengths = {len(text) for text in before} | ({0} if is_start else set())
        if len(lengths) > 1:
            cause = "paths that meet must spell texts of one length. Let `value` give numbers"
            raise made_by(author, ValueError(cause))
    elif isinstance(own, tuple):
        if before and not are_alike(own, before[0]):
            raise made_by(author, TypeError(f"`value` gave {own}, unlike the values before it"))
    elif not isinstance(own, Real):
        cause = f"`value` gave {own!r:.40}: it must give a number, a tuple of numbers or a text"
        raise made_by(author, TypeError(cause))


def sum_of(entries: list[Any]) -> Any:
    """The sum of the goals' entries. A single entry may be of any kind."""
    return reduce(lambda total, entry: total + entry, entries) if entries else 0
