"""LeetCode's arguments, in either spelling, as the sections and lines of a layout."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from gridproof.inference.findings import InferenceError, Sample
from gridproof.inference.layout import Case, Layout, Section, widths_by_kind
from gridproof.inference.samples import NUMBER, Line
from gridproof.support.words import counted, quoted

_START = re.compile(r'^(Input:? *)?([A-Za-z_]\w* = [-\d\["tf]|\w+ ?= ?[\["]|\w+ =$)', re.MULTILINE)
_BARE = re.compile(r'^(\[(\]$|-?\d|"|\[+[-\d"]|\[\]\]$|$)|"[^"]*"$)', re.MULTILINE)
_NAME = re.compile(r"([A-Za-z]\w{0,40})\s*=\s*", re.ASCII)
_GAP = re.compile(r"[\s,]*")
_TOKEN = re.compile(r"[!-_a-~]+")
_GRID_NAME = re.compile("grid|mat|board|image|maze|map|heights|dungeon|land|forest|room|box", re.I)
_MOST_ARGUMENTS = 14


class _Number(str):
    """A number, as it was written."""


_DECODER = json.JSONDecoder(parse_int=_Number, parse_float=_Number)


class Argument(NamedTuple):
    """One value, with its name if that was given, and its offsets in the sample."""

    name: str | None
    value: Any
    start: int
    end: int


class Signature(NamedTuple):
    """The arguments' layout, and their names if the samples give them."""

    layout: Layout
    names: list[str | None]


def are_arguments(samples: Sequence[Sample]) -> bool:
    """Whether the samples are in one of LeetCode's spellings."""
    return any(_START.search(text) or _BARE.search(text) for text, _ in samples)


def without_labels(sample: Sample) -> Sample:
    """A whole example has "Input:" before its arguments, and "Output:" before its answer."""
    given, _, rest = re.sub(r"\A(Example.*\n+)?Input:? *", "", sample.input).partition("Output:")
    printed = rest.partition("Explanation")[0].strip()
    return Sample(given.strip() + "\n", sample.output or (printed + "\n" if printed else None))


def arguments_of(text: str, number: int) -> list[Argument]:
    """Every value in sample `number`."""
    found, at = [], 0
    while (at := _GAP.match(text, at).end()) < len(text):  # type: ignore[union-attr]
        named = _NAME.match(text, at)
        start = named.end() if named else at
        try:
            value, at = _DECODER.raw_decode(text, start)
        except (json.JSONDecodeError, RecursionError) as error:
            at = getattr(error, "pos", start)
            rest = quoted(text[at:].partition("\n")[0]) if text[at:].strip() else "its end"
            cause = f"this looks like LeetCode's arguments, but it stops being JSON at {rest}"
            raise InferenceError(cause, number, text.count("\n", 0, at) + 1) from None
        found.append(Argument(named[1] if named else None, value, start, at))
    return found


def signature_of(samples: Sequence[Sample]) -> Signature:
    """The layout that all the samples share."""
    given = [arguments_of(text, number) for number, (text, _) in enumerate(samples, 1)]
    width = min(map(_period, given))
    for number, arguments in enumerate(given, 1):
        if not 0 < width <= _MOST_ARGUMENTS or len(arguments) % width:
            cause = f"it has {counted(len(arguments), 'argument')}"
            other = f"another has {width}" if width <= _MOST_ARGUMENTS else "that is too many"
            raise InferenceError(f"{cause}, and {other}", number, 1)
    sections: list[Section] = []
    names: list[str | None] = []
    for index in range(width):
        column = [argument for arguments in given for argument in arguments[index::width]]
        names.append(next((argument.name for argument in column if argument.name), None))
        has_grid = any(map(_is_grid, sections))
        section = _section_of([argument.value for argument in column], names[-1] or "", has_grid)
        if section is None:
            cause = (
                f"argument {index + 1} can't be declared. An argument is a number, a word, a list "
                "of those, or a list of lists of one length"
            )
            raise InferenceError(cause, 1, samples[0].input.count("\n", 0, column[0].start) + 1)
        sections.append(section)
    grid = next((at for at, section in enumerate(sections) if _is_grid(section)), None)
    for index in range(width) if grid is not None else ():
        cases = (own[at : at + width] for own in given for at in range(0, len(own), width))
        if all(_is_a_cell(case[index].value, case[grid or 0].value) for case in cases):
            sections[index] = Section("line", "1", "2")
    has_cases = any(len(arguments) > width for arguments in given)
    return Signature(Layout(tuple(sections), "eof" if has_cases else "one"), names)


def _is_a_cell(value: Any, grid: list[Any]) -> bool:
    is_pair = isinstance(value, list) and len(value) == 2
    if not (is_pair and all(isinstance(n, _Number) and n.isdigit() and len(n) < 9 for n in value)):
        return False
    return int(value[0]) < len(grid) and int(value[1]) < len(grid[0])


def _period(arguments: list[Argument]) -> int:
    """How many arguments one case has. A name that comes again starts the next case."""
    names = [argument.name for argument in arguments]
    if names and names[0]:
        return names.index(names[0], 1) if names[0] in names[1:] else len(names)
    depths = [_depth(argument.value) for argument in arguments]
    for period in range(1, min(len(depths), _MOST_ARGUMENTS + 1)):
        repeats, rest = divmod(len(depths), period)
        is_sure = period > 1 or (repeats > 2 and depths[0] > 0)
        if not rest and is_sure and depths == depths[:period] * repeats and any(depths):
            return period
    return len(depths)


def _depth(value: Any) -> int:
    depth = 0
    while isinstance(value, list):
        depth, value = depth + 1, value[0] if value else None
    return depth


def _is_grid(section: Section) -> bool:
    return section.height is None and section.width is None


def _section_of(values: list[Any], name: str, has_grid: bool) -> Section | None:
    depth = max(map(_depth, values))
    tables = [_rows(value, depth) for value in values]
    rows = [row for table in tables for row in table]
    tokens = [token for row in rows if isinstance(row, list) for token in row]
    if depth > 2 or not all(isinstance(row, list) for row in rows):
        return None
    if not all(isinstance(token, str) and _TOKEN.fullmatch(token) for token in tokens):
        return None
    are_numbers = all(isinstance(t, _Number) and NUMBER.fullmatch(t) for t in tokens)
    if depth == 0:
        return Section("line", "1", "1")
    if depth == 1:
        if not are_numbers and all(len(set(map(len, row))) == 1 for row in rows):
            is_grid = _GRID_NAME.search(name) or not (name or has_grid)
            return Section("chars", None) if is_grid else Section("table")
        return Section("table")
    if any(len(set(map(len, table))) > 1 for table in tables):
        is_tagged = all(rows) and widths_by_kind([Line(row, 0, 0) for row in rows])
        return Section("choice", None) if is_tagged and not are_numbers else None
    widths = {len(row) for row in rows}
    is_named_list = name and not _GRID_NAME.search(name)
    is_list = (
        len(widths) <= 1 and max(widths, default=2) <= 6 and (is_named_list or not all(tables))
    )
    if not name and has_grid and widths in ({2}, {3}, {4}):
        is_list = True
    if is_list and (are_numbers or max(map(len, tokens)) > 1):
        return Section("table", None, str(max(widths, default=2)))
    is_plain = all(tables) and 0 not in widths
    return (
        Section("table", None) if is_plain and (are_numbers or {*map(len, tokens)} == {1}) else None
    )


def _rows(value: Any, depth: int) -> list[Any]:
    if depth == 0:
        return [[value]]
    return [value] if depth == 1 or not isinstance(value, list) else value


def cases_of_arguments(layout: Layout, text: str) -> list[Case]:
    """The cases of a text that fits."""
    arguments, width = arguments_of(text, 1), len(layout.sections)
    return [
        Case([*map(_lines, layout.sections, arguments[first : first + width])])
        for first in range(0, len(arguments), width)
    ]


def _lines(section: Section, argument: Argument) -> list[Line]:
    _, value, start, end = argument
    if section.kind == "chars":
        rows = [["".join(row)] for row in value]
    else:
        rows = _rows(value, 2 if section.height is None else int(isinstance(value, list)))
    return [Line(row if isinstance(row, list) else [row], start, end) for row in rows]


def is_quoted(token: str) -> bool:
    """Whether a token of an argument was a string, even if it is made of digits."""
    return not isinstance(token, _Number)
