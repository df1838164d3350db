"""Whether the numbers of a grid or a list are a permutation, have no repeats, or are in order."""

from collections.abc import Callable, Sequence
from itertools import chain, pairwise
from math import exp
from typing import Any

from gridproof.inference.draft import Draft, Part, Slot, subject_of
from gridproof.inference.promises.grid import Grid, Rows


def learn_order(grid: Grid) -> None:
    """Promise the first of the three that holds for a grid."""
    draft, part = grid.draft, grid.part
    grids = [[*chain.from_iterable(part.rows(case))] for case in grid.cases]
    # People who write a sample by hand often just count.
    is_counting = all(b - a == 1 for cells in grids for a, b in pairwise(cells))
    low = min(grid.totals)

    def is_permutation(rows: Rows) -> bool:
        cells = sorted(chain.from_iterable(rows))
        return low in (0, 1) and cells == [*range(low, low + len(cells))]

    def is_distinct(rows: Rows) -> bool:
        return len(set(chain.from_iterable(rows))) == len(rows) * len(rows[0])

    def is_sorted(rows: Rows) -> bool:
        lines = chain(rows, zip(*rows, strict=True))
        return all(a <= b for line in lines for a, b in pairwise(line))

    has_limit = isinstance(draft.stated(part.given).high, int)
    sentence = f"{part.name} holds each number once, from {low} upwards."
    is_likely = not is_counting and not has_limit
    if grid.promise(
        "permutation", sentence, is_permutation, is_likely, _claim(grid, "permutation")
    ):
        part.options["permutation"] = True
    elif grid.promise(
        "ordered",
        f"The numbers of {part.name} never fall along a row or down a column.",
        is_sorted,
        not is_counting and grid.totals.total() >= 9,
        _claim(grid, "sorted"),
    ):
        part.options["ordered"] = True
    elif grid.promise(
        "distinct",
        f"No two cells of {part.name} are the same.",
        is_distinct,
        is_likely and _chance_of_no_repeat(grids) < 0.1,
        _claim(grid, "distinct"),
    ):
        part.options["distinct"] = True


def _claim(grid: Grid, kind: str) -> str:
    has_lists = any(part.shape in ("list", "row") for part in grid.draft.parts)
    claims = grid.draft.statement.claims
    if has_lists and not any(grid.part.given in claim.names for claim in claims):
        return ""
    return grid.draft.claim(kind, grid.part.given)


def learn_list(draft: Draft, part: Part) -> None:
    """Promise that a column of whole numbers is a permutation, has no repeats, or is in order."""
    for slot in part.fields if not part.kinds else ():
        lists = [slot.values(case) for case in draft.cases] if slot.kind == "int" else []
        if slot.width == 1 and max(map(len, lists), default=0) > 1:
            _learn_column(draft, part, slot, lists)


def _learn_column(draft: Draft, part: Part, slot: Slot, lists: list[list[int]]) -> None:
    subject = subject_of(part, slot)
    low, steps = min(chain.from_iterable(lists)), sum(max(0, len(each) - 1) for each in lists)
    is_counting = all(b - a == 1 for values in lists for a, b in pairwise(values))
    has_limit = isinstance(draft.stated(slot.given).high, int)
    is_only = sum(other.shape in ("list", "row") for other in draft.parts) == len(part.fields) == 1

    def promise(
        option: str, claim: str, words: str, test: Callable[[Any], bool], likely: bool
    ) -> bool:
        is_named = is_only or any(slot.given in each.names for each in draft.statement.claims)
        is_on = option not in part.options and draft.ledger.promise(
            f"{option}:{slot.id}",
            f"{subject} {words}.",
            lambda case: test(slot.values(case)),
            likely and not is_counting,
            draft.claim(claim, slot.given) if is_named else "",
        )
        if is_on:
            part.options[option] = len(part.fields) == 1 or slot.name
        return is_on

    has_count = part.section.tail or part.section[2 if part.shape == "row" else 1]
    if (
        low in (0, 1)
        and has_count
        and promise(
            "permutation",
            "permutation",
            f"is a different number, from {low} upwards with no gap",
            lambda values: sorted(values) == [*range(low, low + len(values))],
            steps > 1 and not has_limit,
        )
    ):
        return
    promise(
        "distinct",
        "distinct",
        "differs from all the others",
        lambda values: len(set(values)) == len(values),
        _chance_of_no_repeat(lists) < 0.1 and not has_limit,
    )
    is_varied = any(len(set(values)) > 1 for values in lists)
    promise(
        "ordered",
        "sorted",
        "is at least the one before it",
        lambda values: all(a <= b for a, b in pairwise(values)),
        steps > 4 and is_varied and slot is part.slots[0],
    )


def _chance_of_no_repeat(lists: Sequence[Sequence[int]]) -> float:
    """If the values were random, within the range that they span."""
    filled = [values for values in lists if values]
    span = max(map(max, filled), default=0) - min(map(min, filled), default=0) + 1
    return exp(-sum(len(values) * (len(values) - 1) / 2 for values in filled) / span)
