"""Which lines of an input belong together, before anything has a name or a limit.

A length is a formula. In it, `v2_0` is the first token of section 2.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from gridproof.formats.formulas import Formula
from gridproof.inference.samples import Line, Text

Numbers = dict[str, int]
_LARGEST_LENGTH = 10**6
_MOST_KINDS = 8

formula_of = lru_cache(maxsize=4096)(Formula)


class Section(NamedTuple):
    """`height` lines, each with `width` tokens or characters. None is a length that isn't stated.

    A "line" has values of its own, and then `tail` more. In a "choice", the first token of each
    line tells its width. The lines of a triangle grow from one token, or shrink to one.
    """

    kind: Literal["line", "table", "chars", "choice", "growing", "shrinking"]
    height: str | None = "1"
    width: str | None = None
    tail: str | None = None
    until: str = ""

    @property
    def is_triangle(self) -> bool:
        """Whether each line has one token more than the one before it, or one fewer."""
        return self.kind in ("growing", "shrinking")

    @property
    def variables(self) -> frozenset[str]:
        """The numbers that its lengths use."""
        return variables_of(self.height) | variables_of(self.width) | variables_of(self.tail)


class Layout(NamedTuple):
    """The sections of a case, and how the cases are told apart."""

    sections: tuple[Section, ...]
    cases: Literal["one", "count", "until", "eof"] = "one"


class Stretch(NamedTuple):
    """The lines of one section in one case."""

    text: Text
    start: int
    end: int


@dataclass(eq=False)
class Case:
    """The lines of each section."""

    sections: list[list[Line]]
    _known: dict[str, Any] = field(default_factory=dict)

    def remembered(self, key: str, work_out: Callable[[], Any]) -> Any:
        """Something about this case that is worked out only once."""
        if key not in self._known:
            self._known[key] = work_out()
        return self._known[key]

    def forget(self, key: str) -> None:
        """Work this out again when it is next asked for."""
        self._known.pop(key, None)


def variable(section: int, token: int) -> str:
    """What formulas call a token of a "line"."""
    return f"v{section}_{token}"


@lru_cache(maxsize=1024)
def position_of(name: str) -> tuple[int, int]:
    """The section and the token of a variable."""
    section, token = name[1:].split("_")
    return int(section), int(token)


@lru_cache(maxsize=4096)
def variables_of(length: str | None) -> frozenset[str]:
    """The names in a length."""
    return frozenset() if length is None else formula_of(length).names


def value_of(length: str, numbers: Numbers) -> int:
    """The length in one case. It is negative if the case lacks one of its numbers."""
    if length in numbers:
        return numbers[length]
    formula = formula_of(length)
    return int(formula(numbers)) if formula.names <= numbers.keys() else -1


def numbers_on(line: Line, index: int, width: int) -> Numbers:
    """Those first tokens of section `index` that could be sizes."""
    return {
        variable(index, at): int(token)
        for at, token in enumerate(line.tokens[:width])
        if token.isdigit() and len(token) < 8 and int(token) <= _LARGEST_LENGTH
    }


def end_of(section: Section, index: int, text: Text, start: int, numbers: Numbers) -> int | None:
    """Where the section's lines end, if they fit. `numbers` gains those of a "line"."""
    lines = text.lines
    if section.kind == "line":
        if start >= len(lines) or lines[start].separator != " ":
            return None
        width = int(section.width or 0)
        numbers.update(numbers_on(lines[start], index, width))
        tail = value_of(section.tail, numbers) if section.tail else 0
        return start + 1 if tail >= 0 and len(lines[start].tokens) == width + tail else None
    wanted = None if section.width is None else value_of(section.width, numbers)
    if wanted == 0 and section.height == "1":
        return start  # a row with no values
    end = _end_by_count(section, text, start, numbers)
    if end is None or end == start:
        return end
    if section.is_triangle:
        order = range(start, end) if section.kind == "growing" else range(end - 1, start - 1, -1)
        return end if all(text.width_of(at) == n for n, at in enumerate(order, 1)) else None
    if section.kind == "choice":
        return end if widths_by_kind(lines[start:end]) else None
    if section.kind == "table":
        found, run_end = len(lines[start].tokens), text.width_end[start]
    elif len(lines[start].tokens) == 1:
        found, run_end = len(lines[start].tokens[0]), text.length_end[start]
    else:
        return None
    return end + bool(section.until) if end <= run_end and wanted in (None, found) else None


def _end_by_count(section: Section, text: Text, start: int, numbers: Numbers) -> int | None:
    if section.height is not None:
        count = value_of(section.height, numbers)
        return start + count if 0 <= count <= len(text.lines) - start else None
    if start >= len(text.lines):
        return None
    if not section.until:
        return text.paragraph_end[start]
    last = section.until.split()
    later = range(start + 1, min(text.width_end[start] + 1, len(text.lines)))
    return next((at for at in later if text.lines[at].tokens == last), None)


def widths_by_kind(lines: list[Line]) -> dict[str, int] | None:
    """The width that each first token stands for, if they are few and each keeps to one."""
    widths: dict[str, int] = {}
    for line in lines:
        kind, width = line.tokens[0], len(line.tokens)
        if widths.setdefault(kind, width) != width or len(widths) > _MOST_KINDS:
            return None
        if (kind[-1].isdigit() and len(kind) > 1) or width > 12:
            return None
    return widths if len({line.separator for line in lines if len(line.tokens) > 1}) < 2 else None


class Misfit(Exception):
    """A text stops fitting a layout at this line, after so many cases."""

    def __init__(self, line: int, cases: int) -> None:
        self.line = line
        self.cases = cases


def stretches(layout: Layout, text: Text) -> Iterator[list[Stretch]]:
    """Each case's stretch for every section. It raises `Misfit` where the text doesn't fit."""
    at, last = int(layout.cases == "count"), len(text.lines) - (layout.cases == "until")
    wanted = int(text.lines[0].tokens[0]) if layout.cases == "count" else 1
    is_counted, done = layout.cases in ("one", "count"), 0
    while done < wanted if is_counted else at < last:
        case, first = [], at
        numbers: Numbers = {}
        for index, section in enumerate(layout.sections):
            end = end_of(section, index, text, at, numbers)
            if end is None or end > last:
                raise Misfit(at, done)
            case.append(Stretch(text, at, end - bool(section.until)))
            at = end
        if at == first:
            raise Misfit(at, done)
        done += 1
        yield case
    if at != last:
        raise Misfit(at, done)


def cases_of(layout: Layout, text: Text) -> list[Case]:
    """The cases of a text that fits."""
    return [
        Case([text.lines[start:end] for _, start, end in case]) for case in stretches(layout, text)
    ]
