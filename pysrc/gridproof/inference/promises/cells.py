"""Which cells a grid has, and how many of each."""

from functools import partial
from typing import Any

from gridproof.inference.draft import Slot
from gridproof.inference.layout import Case
from gridproof.inference.promises.grid import Grid
from gridproof.inference.words import require_all, stated_letters

_TERRAIN = ".#*01oxOX-_~"  # of which a sample may have just one by chance
_MANY_KINDS = 6  # with so many letters or digits, they are data and not marks


def learn_cells(grid: Grid) -> None:
    """Fill in the characters, with the plainest first."""
    draft, part, totals = grid.draft, grid.part, grid.totals
    seen = sorted(totals, key=lambda cell: (cell != ".", cell != "0", cell == "#", cell))
    if seen[0] not in ".0":
        usual = max(seen, key=lambda cell: (cell != "#", totals[cell]))
        seen.sort(key=lambda cell: cell != usual)
    found, quote = stated_letters(draft, part.given, seen)
    cells = draft.ledger.words(
        f"cells:{part.id}", f"The cells of {part.name} are:", found, "", quote
    )
    require_all(seen, cells)
    part.cells = "".join(cells)
    if draft.is_json:
        if part.section.kind == "chars":
            part.options["spaced"] = False
    elif part.section.kind == "table":
        part.options["spaced"] = True


def learn_counts(grid: Grid) -> list[Any]:
    """Promise how often some cells occur, and return those that occur exactly once."""
    part, marks = grid.part, []
    kinds = [*part.cells] if grid.is_chars else sorted(grid.totals)
    stated = {count.cell: count for count in grid.draft.statement.counts}
    for cell in kinds[1:] + kinds[:1] if len(kinds) > 1 else ():
        said = stated.get(str(cell))
        counts = [grid.counts(case)[cell] for case in grid.cases]
        is_data = _is_data(grid, cell)
        is_mark = grid.is_chars and not is_data and (cell not in _TERRAIN or len(counts) > 3)
        can_cap = cell != kinds[0]
        promise = partial(_promise_count, grid, cell)
        if said and said.most is not None and can_cap and said.least == said.most:
            if promise("exactly", said.most, True, said.text):
                marks.append(cell)
                continue
        elif said and said.most is not None and can_cap:
            promise("at_most", said.most, True, said.text)
        elif can_cap and not said and max(counts) == 1:
            if min(counts) == 1 and not is_data and promise("exactly", 1, is_mark):
                marks.append(cell)
                continue
            if min(counts) == 0 and (is_mark or len(counts) > 2):
                promise("at_most", 1, len(counts) > 2 or not is_data)
        elif can_cap and not said and not is_data and (size := _counter_of(grid, cell)):
            if promise("exactly", size, True):
                continue
        elif can_cap and is_mark and set(counts) == {2} and promise("exactly", 2, len(counts) > 2):
            continue
        if said and said.least:
            promise("at_least", said.least, True, said.text)
        elif not is_data and not said:
            has_marks = any(grid.totals[other] == len(counts) for other in kinds[1:])
            is_scenery = cell in (".", "#") and has_marks
            promise("at_least", 1, grid.draft.may_promise and not is_scenery)
    return marks


def _is_data(grid: Grid, cell: Any) -> bool:
    """Whether it is one of many letters or digits, or one of a few numbers."""
    if not grid.is_chars:
        return len(grid.totals) > 3
    like = next((test for test in (str.isdigit, str.islower, str.isupper) if test(cell)), None)
    if like is None:
        return False
    many = sum(map(like, grid.part.cells))
    is_all = many == len(grid.part.cells)
    return many >= _MANY_KINDS or (many > 2 and (is_all or cell.isdigit()))


def _counter_of(grid: Grid, cell: Any) -> Slot | None:
    """A single number that always says how many cells hold this."""
    for slot in grid.draft.singles.values():
        if slot.kind == "int" and slot.width == 1 and not slot.is_size:
            pairs = [(slot.values(case)[0], grid.counts(case)[cell]) for case in grid.cases]
            if all(a == b for a, b in pairs) and len(set(pairs)) > 1:
                return slot
    return None


def _promise_count(
    grid: Grid, cell: Any, rule: str, number: int | Slot, likely: bool, quote: str = ""
) -> bool:
    part = grid.part

    def holds(case: Case) -> bool:
        wanted = number.values(case)[0] if isinstance(number, Slot) else number
        found = grid.counts(case)[cell]
        is_short, is_over = found < wanted, found > wanted
        return not ((is_short and rule != "at_most") or (is_over and rule != "at_least"))

    amount = number.name if isinstance(number, Slot) else number
    cells = "one cell that holds" if amount == 1 else f"{amount} cells that hold"
    sentence = f"{part.name} has {rule.replace('_', ' ')} {cells} {cell!r}."
    is_on = grid.draft.ledger.promise(f"{rule}:{part.id}:{cell}", sentence, holds, likely, quote)
    if is_on:
        part.options.setdefault(rule, {})[cell] = amount
    return is_on
