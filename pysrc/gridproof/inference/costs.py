"""How unusual a layout is. The search looks for the cheapest one that reads every sample.

A cost is roughly the number of bits that it would take to tell a contestant about the section.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache

from gridproof.inference.format_block import Hint
from gridproof.inference.layout import (
    Section,
    Stretch,
    position_of,
    value_of,
    variable,
    variables_of,
    widths_by_kind,
)
from gridproof.inference.limit_text import names_in, renamed
from gridproof.inference.samples import Text

# Lengths that follow from one number, or from two, with what each costs.
OF_ONE = {
    "{0}": 0.6,
    "{0} - 1": 2.7,
    "{0} + 1": 3.1,
    "2*{0}": 3.0,
    "3*{0}": 3.9,
    "4*{0}": 4.8,
    "2*{0} - 1": 4.4,
    "2*{0} + 1": 4.4,
    "{0} - 2": 4.8,
    "{0} + 2": 4.8,
    "{0}*{0}": 4.2,
    "2**{0}": 4.6,
}
OF_TWO = {"{0}*{1}": 3.6, "{0} + {1}": 4.2}
IMPOSSIBLE = 1000.0
_SECTION = 2.5
_UNSTATED = 6.5
_AGAINST_THE_BLOCK = 4.0
_LINES_LOOKED_AT = 12
_PROBE = {variable(at // 12, at % 12): 101 + 7 * at * at for at in range(12 * 16)}


class Advice:
    """The format block's hints, with their lengths in terms of variables."""

    def __init__(self, hints: Sequence[Hint]) -> None:
        names = {
            name: variable(index, at)
            for index, hint in enumerate(hints[:16])
            for at, name in enumerate(hint.names[:12])
            if hint.is_plain
        }

        def translated(length: str | None) -> str | None:
            if length is None:
                return None
            for name in names_in(length) - names.keys():  # HW is H times W
                if set(name) <= names.keys():
                    length = renamed(length, {name: "*".join(name)})
            known = {name.swapcase(): to for name, to in names.items()} | names
            if not names_in(length) <= known.keys():
                return None
            return renamed(length, known) if names_in(length) else str(value_of(length, {}))

        self.hints = [
            h._replace(height=translated(h.height), width=translated(h.width)) for h in hints
        ]

    def at(self, index: int) -> Hint | None:
        """The hint for a section."""
        return self.hints[index] if index < len(self.hints) else None


@lru_cache(maxsize=1024)
def is_same_length(one: str | None, other: str | None) -> bool:
    """Whether two formulas always agree."""
    if one is None or other is None:
        return one is other
    return one == other or value_of(one, _PROBE) == value_of(other, _PROBE)


def section_cost(
    section: Section, earlier: Sequence[Section], seen: Sequence[Stretch], advice: Advice
) -> float:
    """The cost of a section that follows `earlier` and has these lines."""
    filled = [stretch for stretch in seen if stretch.end > stretch.start]
    hint = advice.at(len(earlier))
    if _is_a_broken_grid(section, earlier, filled) or _is_prose(filled, section):
        return IMPOSSIBLE
    if section.kind == "line":
        cost = _line_cost(section, filled)
        if hint is None:
            return cost + _AGAINST_THE_BLOCK * bool(advice.hints)
        if hint.is_plain and hint.width == section.width:
            return 1.0
        is_word = hint.height == "1" and (section.width == "1" or section.tail)
        return cost + 2 * _AGAINST_THE_BLOCK * (not is_word)
    if hint is None and (repeat := _repeat_cost(section, earlier, filled)):
        return repeat + _content_cost(section, filled)
    count, width = _count_cost(section, seen), _width_cost(section, filled)
    usage = _usage_cost(section, earlier)
    if filled and _is_usual_grid(section, earlier):  # even with one row, or one column
        count, width = count - _weakness(seen), 0
        usage -= 0.2
    elif section.height == section.width and any(
        s.kind == "chars" or len(s.variables) > 1 for s in earlier
    ):
        usage += 1.2 * all(end - start <= 4 for _, start, end in seen)  # a short list after a grid
    if hint is not None and hint.is_plain:
        usage += _AGAINST_THE_BLOCK
    elif hint is not None:
        if hint.height:
            count = 0 if is_same_length(hint.height, section.height) else count + _AGAINST_THE_BLOCK
        if hint.width and not section.is_triangle:
            width = 0 if is_same_length(hint.width, section.width) else width + _AGAINST_THE_BLOCK
        usage *= bool(count or width)
    return _SECTION + count + width + usage + _content_cost(section, filled)


def least_cost(section: Section, earlier: Sequence[Section], hint: Hint | None) -> float:
    """About the least that `section_cost` can be. It takes no look at the lines."""
    if hint is not None or section.kind == "line" or (earlier and earlier[-1][::2] == section[::2]):
        return 1.0
    height, width = section.height, section.width
    cost = (
        _SECTION
        - 2.8 * ("*v" in (height or ""))
        + (4.5 if height is None else 0 if height == "1" else _least(height, 3.0))
    )
    return cost + (0.6 if width == height else 2.5 if width is None else _least(width, 0.5)) - 0.8


def _least(length: str, if_constant: float) -> float:
    return if_constant if length.isdigit() else formula_cost(length)


def _repeat_cost(section: Section, earlier: Sequence[Section], seen: Sequence[Stretch]) -> float:
    """A section that is like the one before it costs little. For any other, this is 0."""
    height, width = section.height or "", section.width or ""
    if not (earlier and seen and height.isidentifier()):
        return 0
    if section == earlier[-1]:
        return 1.2 if width.isidentifier() else 0
    is_new = all(height not in other.variables for other in earlier)
    is_alike = section._replace(height=earlier[-1].height) == earlier[-1]
    return (
        2.0 if is_new and is_alike and width.isdigit() and variables_of(earlier[-1].height) else 0
    )


def _is_usual_grid(section: Section, earlier: Sequence[Section]) -> bool:
    """Whether its rows and its columns are two neighbouring numbers with no other job."""
    height, width = section.height or "", section.width or ""
    if not (height.isidentifier() and width.isidentifier()):
        return False
    line, at = position_of(height)
    is_new = not any(section.variables & other.variables for other in earlier)
    return is_new and position_of(width) == (line, at + 1)


def _is_a_broken_grid(
    section: Section, earlier: Sequence[Section], seen: Sequence[Stretch]
) -> bool:
    """Whether rows of a map are taken for loose words, because their lengths differ."""

    def is_row(text: Text, at: int) -> bool:
        is_word = 0 <= at < len(text.lines) and text.kinds[at] == "w"
        return is_word and len(cells := text.lines[at].tokens[0]) > 1 and bool({*cells} & {*".#"})

    before = earlier[-1] if earlier else section
    are_grids = section.kind == before.kind == "chars" and variables_of(section.width)
    is_plain = all((each.height or "").isidentifier() for each in (before, section))
    if are_grids and (section == before or is_plain):
        return False
    for text, start, end in seen:
        if section.kind == "table" and text.length_end[start] < end and is_row(text, start):
            return True
        if is_row(text, start) and is_row(text, start - 1) and not text.lines[start].after_blank:
            return True
    return False


def _is_prose(seen: Sequence[Stretch], section: Section) -> bool:
    """Several words on a line are an input only if a number says how many they are."""
    return not variables_of(section.width) and any(
        sum(
            len(token) > 1 and kind == "w"
            for token, kind in zip(text.lines[at].tokens[:20], text.kinds[at], strict=False)
        )
        > 2 + len(section.variables)
        for text, at, _ in seen
    )


def _line_cost(section: Section, seen: Sequence[Stretch]) -> float:
    width = int(section.width or 0)
    kinds = {text.kinds[start][:width] for text, start, _ in seen}
    has_words = any("w" in found for found in kinds)
    tail = 3.0 if section.tail else 0
    is_map = width == 1 and any(text.lines[at].tokens[0].strip(".#") == "" for text, at, _ in seen)
    return _SECTION + 0.5 * width + 3 * (len(kinds) > 1) + 0.8 * has_words + 2.5 * is_map + tail


@lru_cache(maxsize=4096)
def formula_cost(length: str) -> float:
    """The cost of a length that has variables."""
    names = sorted(variables_of(length), key=position_of)
    form = renamed(length, {name: f"{{{at}}}" for at, name in enumerate(names)})
    return OF_ONE.get(form) or OF_TWO.get(form) or 5.6


def _weakness(seen: Sequence[Stretch]) -> float:
    """Almost any number explains one line, or none."""
    return {0: 3.0, 1: 1.6, 2: 0.2}.get(max(end - start for _, start, end in seen), 0)


def _count_cost(section: Section, seen: Sequence[Stretch]) -> float:
    if section.height is None:
        longest = max(end - start for _, start, end in seen)
        return 4.5 if section.until else _UNSTATED + min(4, longest // 50)
    if section.height == "1":
        return 0
    most = max(end - start for _, start, end in seen)
    crosses = any(end > start and text.paragraph_end[start] < end for text, start, end in seen)
    is_product = "*v" in section.height
    cost = 4.0 * crosses
    if crosses and is_product:  # the empty lines part its layers
        cost = -1.5 if section.height[0].isdigit() else -2.8
    if not section.height.isdigit():
        return cost + formula_cost(section.height) + _weakness(seen)
    text, start, _ = seen[0]
    if section.height == section.width and "nw" not in text.kinds[start] + text.kinds[start][::-1]:
        return cost + {2: 4.8, 3: 5.8}.get(most, 4.0)
    if section.kind == "chars" and variables_of(section.width):
        return cost + 3.8  # a strip, such as 2 by n
    is_free = len(seen) == 1 and (most > 10 or text.lines[start].separator != " ")
    return cost + 5.5 + 2 * is_free


def _width_cost(section: Section, seen: Sequence[Stretch]) -> float:
    if section.kind == "choice":
        return 4.5
    if section.is_triangle:
        return 2.5
    if section.width is None:
        return 2.5 if section.kind == "chars" and section.height is None else 5.0
    if section.width.isdigit():
        width = int(section.width)
        if section.height == section.width and width > 2:
            return 0.5
        if section.kind == "chars":
            return 2.4
        return (
            1.5 + 0.2 * (width > 3) + 0.6 * (width > 4) + (width > 6) + 3 * (section.height == "1")
        )
    if section.width == section.height:
        return OF_ONE["{0}"]
    is_narrow = section.kind == "table" and all(len(t.kinds[at]) == 1 for t, at, _ in seen)
    return formula_cost(section.width) + 1.6 * is_narrow


def _usage_cost(section: Section, earlier: Sequence[Section]) -> float:
    """Headers usually give rows and then columns, side by side, and each number has one job."""
    if len(section.variables) > 1 and any(section[1:3] == other[1:3] for other in earlier):
        return -0.3
    used = frozenset().union(*(other.variables for other in earlier))
    counts, widths = (sorted(map(position_of, variables_of(n))) for n in section[1:3])
    cost = (1.0 if counts and widths else 0.5) * len(section.variables & used)
    cost += sum(0.05 * (len(earlier) - line) for line, _ in counts + widths)
    if counts and widths:
        (line, at), (width_line, width_at) = counts[-1], widths[0]
        step = width_at - at if line == width_line else 9
        return cost + {1: 0, 0: 0.5, -1: 0.8}.get(step, 1.4) + 0.03 * at
    if counts and section.kind != "chars":  # the count of a list tends to end its line
        return cost + 0.03 * (int(earlier[counts[0][0]].width or 0) - 1 - counts[0][1])
    return cost + sum(0.03 * at for _, at in counts + widths)


def _are_kinds(tokens: Collection[str]) -> bool:
    """Kinds of operation are words, signs, or the first few numbers."""
    if all(map(str.isdigit, tokens)):
        return max(map(int, tokens)) <= max(3, len(tokens))
    return all(len(token) == 1 or (token.isalpha() and len(token) < 20) for token in tokens)


def _content_cost(section: Section, seen: Sequence[Stretch]) -> float:
    """Whether the tokens look like what the section takes them for."""
    lines = [
        (text.lines[at], text.kinds[at])
        for text, start, end in seen
        for at in range(start, min(end, start + _LINES_LOOKED_AT))
    ]
    if not lines:
        return 0
    if section.kind == "choice":
        widths = widths_by_kind([line for text, a, b in seen for line in text.lines[a:b]])
        return 0.3 * len(widths) if widths and _are_kinds(widths) else IMPOSSIBLE
    has_words = any("w" in kinds for _, kinds in lines)
    if section.is_triangle:
        is_short = all(end - start < 3 for _, start, end in seen)
        return IMPOSSIBLE if has_words else 3.0 * is_short
    is_fixed = section.width is not None and section.width.isdigit()
    if section.kind == "chars":
        rows = [line.tokens[0] for line, _ in lines]
        if has_words or (max(map(len, rows)) > 1 and not "".join(rows).strip("01")):
            return 0
        if not all(map(str.isdigit, rows)):
            return 6.0
        return 3.0 if not variables_of(section.width) else 1.2 * (max(map(len, rows)) <= 2)
    if len({line.separator for line, _ in lines if len(line.tokens) > 1}) > 1:
        return IMPOSSIBLE
    if not has_words:
        return 0
    if all(len(line.tokens) == 1 for line, _ in lines):
        is_mixed = len({kinds for _, kinds in lines}) > 1
        return 2.5 + 3 * is_mixed + 3 * all(not line.tokens[0].strip(".#") for line, _ in lines)
    if section.height == "1" or all(len(t) == 1 for line, _ in lines for t in line.tokens):
        return 0
    if not is_fixed:
        return IMPOSSIBLE  # a grid can't hold words
    return 3.0 * (len({kinds for _, kinds in lines}) > 1)
