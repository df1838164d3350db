"""Names for a draft's values: the statement's if they can be matched, or else the usual ones."""

import keyword
import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, count

from gridproof.inference.draft import Draft, Part, Slot
from gridproof.inference.format_block import Hint
from gridproof.inference.layout import variables_of

_NAME = re.compile(r"[A-Za-z]\w{0,40}", re.ASCII)
_RESERVED = {"rows", "columns", "kind", "min", "max", "abs", "count", "index"}
_MOST_NAMES = 40


def match_block(draft: Draft, hints: Sequence[Hint]) -> None:
    """Give each value the name that the format block has in its position."""
    for part in draft.parts:
        hint = hints[part.index] if part.index < len(hints) else Hint((), False)
        names = hint.names
        if part.section.tail:
            names = names[-1:] if part.shape == "row" else names[:-1]
        if part.shape == "chars" and len(names) == 1 and not hint.is_plain:
            part.given = names[0]
        elif len(names) == len(part.slots) and (part.shape == "line" or not hint.is_plain):
            _give(part, names)


def match_arguments(draft: Draft, names: Sequence[str | None]) -> None:
    """Give each of LeetCode's arguments its own name, or else the statement's."""
    stated = [name for name in draft.statement.names if name not in draft.statement.sizes]
    if not any(names) and len(stated) == len(names):
        names = stated
    for part, name in zip(draft.parts, names, strict=True):
        if name and len(part.slots) == 1:
            _give(part, [name])
        elif name and part.shape == "line":  # a cell
            part.slots[0].given = name
        elif name:
            part.given = name
            fields = draft.statement.records.get(name, ())
            if len(fields) == len(part.slots):
                _give(part, fields)


def _give(part: Part, names: Sequence[str]) -> None:
    for slot, name in zip(part.slots, names, strict=True):
        slot.given = name
    if len(names) == 1 and part.shape != "line":
        part.given = names[0]


def match_prose(draft: Draft) -> None:
    """Line up the names of the Input section with the values, keeping the order of both."""
    statement = draft.statement
    subjects = (limit.subject for limit in statement.limits if not limit.over_cases)
    names = [name for name in statement.names or subjects if _NAME.fullmatch(name)]
    names = [name for name in dict.fromkeys(names) if name != statement.case_count][:_MOST_NAMES]
    if draft.layout.cases == "count" and names[:1] in (["t"], ["T"]):
        del names[0]
    holders: list[tuple[Part, Slot | None]] = []
    for part in draft.parts:
        holders += [(part, slot) for slot in part.slots] or [(part, None)]
    del holders[_MOST_NAMES:]

    @cache
    def best(holder: int, name: int) -> tuple[float, tuple[tuple[int, int], ...]]:
        if holder == len(holders) or name == len(names):
            return 0, ()
        options = [best(holder + 1, name), best(holder, name + 1)]
        if (fit := _fit(draft, *holders[holder], names[name])) > 0:
            rest, pairs = best(holder + 1, name + 1)
            options.insert(0, (fit + rest, ((holder, name), *pairs)))
        return max(options, key=lambda option: round(option[0], 6))

    for holder, name in best(0, 0)[1]:
        part, slot = holders[holder]
        if slot:
            slot.given = names[name]
        if len(part.slots) <= 1 and part.shape != "line":
            part.given = names[name]


def _fit(draft: Draft, part: Part, slot: Slot | None, name: str) -> float:
    """How well a name suits a value. At 0, it can't be its name."""
    limit, stated = draft.statement.limit_of(name), draft.stated(name)
    if slot is None:
        return 0.4 * any(alphabet.name == name for alphabet in draft.statement.alphabets)
    if slot.kind == "word":
        return 0 if limit else 0.4
    if limit is None:
        return 0.3 if part.is_grid else 0.8
    least, most = draft.ledger.seen(slot.values)
    is_broken = (isinstance(stated.low, int | float) and least < stated.low - 1e-3) or (
        isinstance(stated.high, int | float) and most > stated.high + 1e-3
    )
    if is_broken:  # a single number keeps its name, so that the misread limit is reported
        return 0.5 if slot.is_size else 0.1 * (part.shape == "line" and not limit.indexed)
    if limit.indexed:
        return 0.2 if part.shape == "line" else 1.3
    return 1.2 if part.shape == "line" else 0.5 if part.is_grid else 1.0


def name_everything(draft: Draft) -> None:
    """Give every part and field a name of its own."""
    taken: set[str] = set()

    def first_free(given: str | None, usual: Iterable[str]) -> str:
        usual = [*usual]
        numbered = (f"{usual[0]}{number}" for number in count(2))
        name = next(n for n in chain([given] if given else [], usual, numbered) if is_free(n))
        taken.add(name)
        return name

    def is_free(name: str) -> bool:
        return name not in taken and bool(_NAME.fullmatch(name)) and not _is_reserved(name)

    holders: list[tuple[Part | Slot, Iterable[str]]] = []
    for part in draft.parts:
        if part.shape != "line":
            holders.append((part, _usual_for_part(part)))
        if part.shape == "line" or len(part.fields) > 1 or part.kinds:
            holders += [(slot, _usual_for_slot(draft, part, slot)) for slot in part.fields]
    # The statement's names go first, so that no made-up name takes one.
    for holder, usual in sorted(holders, key=lambda pair: pair[0].given is None):
        is_place = isinstance(holder, Slot) and holder.width > 1
        is_argument = draft.is_json and (
            isinstance(holder, Part) or holder in draft.singles.values()
        )
        given = None if is_place and not is_argument else holder.given
        if is_argument and given and _NAME.fullmatch(given) and given not in taken:
            holder.name = given  # an argument is read by its name
            taken.add(given)
        elif isinstance(holder, Slot) and holder.only is not None:
            kin = {s.name for p in draft.parts for s in p.slots if s.only == holder.only}
            names = chain([given] if given else [], usual, (f"x{n}" for n in count(1)))
            holder.name = next(name for name in names if is_free(name) and name not in kin)
        else:
            holder.name = first_free(given, usual)
    for part in draft.parts:
        for slot in part.fields:
            slot.name = slot.name or part.name


def _is_reserved(name: str) -> bool:
    return keyword.iskeyword(name) or name in _RESERVED or name.endswith(("_count", "_length"))


def _usual_for_part(part: Part) -> list[str]:
    if part.is_grid:
        return ["grid"]
    if part.kinds:
        return ["operations"]
    if part.options.get("prints"):
        return ["queries"]
    width = max((slot.width for slot in part.slots), default=1)
    if width > 1:
        return ["points" if width == 2 else "rectangles"]
    return (
        ["items"]
        if len(part.slots) > 1
        else ["words" if part.slots[0].kind == "word" else "values"]
    )


def _usual_for_slot(draft: Draft, part: Part, slot: Slot) -> Iterable[str]:
    if slot.width == 4:
        return ["area"]
    if slot.width == 2:
        is_alone = sum(other.width == 2 and other.only == slot.only for other in part.slots) == 1
        return ["at"] if is_alone and part.shape != "line" else ["start", "goal"]
    if slot.kind == "word":
        return ["word"]
    if part.shape != "line":
        return ["value"] if sum(other.width == 1 for other in part.slots) == 1 else "abcdefg"
    if draft.sides and slot in draft.sides:
        return "nm" if draft.sides[0] is draft.sides[1] else "hw"[draft.sides.index(slot)]
    for grid in (part for part in draft.parts if part.is_grid):
        layered = grid.layered
        rows = layered[1] if layered else grid.section.height
        is_in = [
            any(draft.singles[name] is slot for name in variables_of(length))
            for length in (rows, grid.section.width, layered and layered[0])
        ]
        if any(is_in):
            return "nm" if is_in[0] == is_in[1] and not is_in[2] else "hwl"[is_in.index(True)]
    return "nmq" if slot.is_size else "kxyzpr"
