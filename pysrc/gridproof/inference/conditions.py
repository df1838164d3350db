"""Promises that a format can't build inputs for. They become the lines of its `valid` function."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from math import prod

from gridproof.arrays.regions import RegionMap, label_regions
from gridproof.inference.draft import Draft, Part, Slot
from gridproof.inference.layout import Case
from gridproof.model.board import Board

_WALL = "#"
_LARGEST_WALKED = 20_000  # cells, in all the samples


def learn_conditions(draft: Draft) -> None:
    """Add each condition that the samples keep, and that is on."""
    for slot in draft.singles.values():
        if slot.kind == "int" and slot.width == 1:
            _learn_parity(draft, slot)
    for part in draft.parts:
        if part.shape == "list" and not part.kinds:
            _learn_differing(draft, part)
        if (
            part.shape in ("list", "row")
            and [slot.kind for slot in part.slots] == ["int"]
            and not part.kinds
        ):
            _learn_sum(draft, part)
    grid = draft.grid
    if grid and _WALL in grid.cells and not grid.layered:
        cells = sum(len(row) for case in draft.cases for row in grid.rows(case))
        if cells <= _LARGEST_WALKED:
            _learn_routes(draft, grid)


def _learn_parity(draft: Draft, slot: Slot) -> None:
    seen = {slot.values(case)[0] for case in draft.cases}
    rest = min(seen) % 2
    word = "odd" if rest else "even"
    quote = draft.claim(word, slot.given) if slot.given else ""
    if (quote or (slot.is_size and len(seen) > 1)) and draft.ledger.promise(
        f"parity:{slot.id}",
        f"{slot.name} is {word}.",
        lambda case: slot.values(case)[0] % 2 == rest,
        likely=len(seen) > 3,
        quote=quote,
    ):
        draft.conditions.append(f"board[{slot.name!r}] % 2 == {rest}")


def _learn_differing(draft: Draft, part: Part) -> None:
    """Two numbers of a record that always differ, as the two ends of an edge do."""
    for one, other in pairwise(part.fields):
        if not (one.limits and other.limits and one.limits[0] == other.limits[0]):
            continue
        if other.declared and one.name in str(other.declared.arguments[0]):
            continue  # their order is promised
        pairs = [pair for case in draft.cases for pair in _pairs(one, other, case)]
        span = len({value for pair in pairs for value in pair})
        if len(pairs) > 1 and draft.ledger.promise(
            f"differ:{other.id}",
            f"{one.name} and {other.name} of {part.name} always differ.",
            lambda case, one=one, other=other: all(a != b for a, b in _pairs(one, other, case)),  # type: ignore[misc]
            likely=one is part.fields[0] and span <= len(pairs) + 2,
        ):
            arrays = (f"board[{part.name!r}].array({slot.name!r})" for slot in (one, other))
            draft.conditions.append(f"({' != '.join(arrays)}).all()")


def _learn_sum(draft: Draft, part: Part) -> None:
    """The values may share out a number, or the cells of a board."""
    [slot] = part.slots
    numbers = [s for s in draft.singles.values() if s.kind == "int" and s.width == 1][:6]
    totals = {sum(slot.values(case)) for case in draft.cases if len(slot.values(case)) > 1}
    for factors in (*zip(numbers), *pairwise(numbers)) if totals else ():

        def adds_up(case: Case, factors: Sequence[Slot] = factors) -> bool:
            return bool(sum(slot.values(case)) == prod(each.values(case)[0] for each in factors))

        sentence = f"The sum of {part.name} is {'*'.join(each.name for each in factors)}."
        is_likely = len(totals) > 1 or max(totals) > 9
        if draft.ledger.promise(f"sum:{part.id}", sentence, adds_up, is_likely):
            total = " * ".join(f"board[{each.name!r}]" for each in factors)
            draft.conditions.append(f"sum(board[{part.name!r}]) == {total}")
        if f"sum:{part.id}" in draft.ledger.assumptions:
            return


def _pairs(one: Slot, other: Slot, case: Case) -> list[tuple[int, int]]:
    return list(zip(one.values(case), other.values(case), strict=True))


def _learn_routes(draft: Draft, grid: Part) -> None:
    """A statement may promise a way through a maze. If it doesn't, a sample usually has none."""
    marks = [cell for cell, count in grid.options.get("exactly", {}).items() if count == 1]
    is_likely = len(draft.cases) > 2 and draft.may_promise
    regions = f"label_regions(board, avoid={_WALL!r})"

    def regions_of(case: Case) -> RegionMap:
        found: RegionMap = case.remembered(
            "regions",
            lambda: label_regions(Board.from_rows(grid.rows(case) or [_WALL]), avoid=_WALL),
        )
        return found

    def are_joined(case: Case, ends: Sequence[str]) -> bool:
        found = regions_of(case)
        return len({found.at(cell) for cell in found.board.find_all("".join(ends))}) == 1

    for ends in combinations([mark for mark in marks if mark != _WALL][:3], 2):
        sentence = f"There is a way from {ends[0]} to {ends[1]} that avoids {_WALL!r}."
        if draft.ledger.promise(
            f"way:{''.join(ends)}",
            sentence,
            lambda case, ends=ends: are_joined(case, ends),  # type: ignore[misc]
            is_likely,
        ):
            start, goal = (f"board.find({end!r})" for end in ends)
            draft.conditions.append(f"{goal} in {regions}.at({start})")
    if draft.ledger.promise(
        "connected",
        f"The cells of {grid.name} that are not {_WALL!r} are all connected.",
        lambda case: len(regions_of(case)) == 1,
        likely=is_likely and len(draft.cases) > 4,
    ):
        draft.conditions.append(f"len({regions}) == 1")
