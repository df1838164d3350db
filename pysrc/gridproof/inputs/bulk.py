"""A shortcut for long lists of points in the judge's format, however they are spaced.

It gives up at any other oddity, and leaves every error to the careful reader.
"""

import numpy as np

from gridproof.board import Array
from gridproof.errors import Spot
from gridproof.inputs.point_cases import PointCases
from gridproof.inputs.scanner import Note, Scanner
from gridproof.inputs.shapes import Points
from gridproof.inputs.sizes import judge_total, size_rule
from gridproof.inputs.validity import find_flaw, within

_LOOSE_SPACING = ((b"\t", b" "), (b"  ", b" "), (b" \n", b"\n"), (b"\n ", b"\n"), (b"\n\n", b"\n"))


def read_clean_points(shape: Points, text: str) -> tuple[PointCases, dict[str, Note]] | None:
    """The cases and the warnings, or None unless the text is clean and valid."""
    usual = shape.header == "rows columns count" and shape.origin == 1 and not shape.column_first
    if not usual or shape.extras or not text.isascii():
        return None
    data, has_count = text.encode().rstrip() + b"\n", shape.cases is not None
    cases = as_written = _parsed(data, has_count)
    if cases is None:
        data = _single_spaced(data)
        cases = _parsed(data, has_count)
    if cases is None or not _can_take(shape, cases):
        return None
    notes = _size_warnings(shape, cases, data)
    # A warning names its place, which respacing has lost.
    return (cases, notes) if as_written or not notes else None


def _single_spaced(data: bytes) -> bytes:
    for loose, tight in _LOOSE_SPACING:
        while loose in data:
            data = data.replace(loose, tight)
    return data.lstrip(b" \n")


def _parsed(data: bytes, has_count: bool) -> PointCases | None:
    """Lines of three numbers as headers, and lines of two as points, if every count is right."""
    gaps = data.translate(None, b"0123456789")  # the character after each number
    if not data[:1].isdigit() or gaps.translate(None, b" \n") or (has_count and gaps[:1] != b"\n"):
        return None
    # C's unsigned long is the quickest to parse. A number too big for it saturates.
    numbers = np.fromstring(data, "L", sep=" ")
    if len(numbers) != len(gaps) or numbers.max() > np.iinfo("l").max:
        return None
    cases, numbers = (numbers[0], numbers[1:]) if has_count else (1, numbers)
    spaced = np.frombuffer(gaps, np.uint8)[has_count:] == ord(" ")
    starts = np.flatnonzero(spaced[:-1] & spaced[1:])
    if not len(starts) or len(starts) != cases or starts[0] != 0:
        return None
    in_header = starts[:, None] + np.arange(3)
    rows, columns, counts = numbers[in_header].astype(np.int64).T
    if (np.diff(starts, append=len(numbers)) != 3 + 2 * counts).any():
        return None
    in_point = np.ones(len(numbers), np.bool_)
    in_point[in_header] = False
    if spaced[in_point].tobytes() != b"\1\0" * int(counts.sum()):
        return None
    points = numbers[in_point].astype(np.int64, copy=False).reshape(-1, 2)
    return PointCases(rows, columns, counts, points)


def _sizes(cases: PointCases) -> dict[str, Array]:
    return {"rows": cases.rows, "columns": cases.columns, "count": cases.counts}


def _can_take(shape: Points, cases: PointCases) -> bool:
    """Whether the sizes are within our limits, and the cases valid."""
    if not within(size_rule(shape, "cases").ours, len(cases)):
        return False
    for name, sizes in _sizes(cases).items():
        ours = size_rule(shape, name).ours
        if not (within(ours, int(sizes.min())) and within(ours, int(sizes.max()))):
            return False
    for places, sides in zip(cases.points.T, (cases.rows, cases.columns), strict=True):
        last = sides if len(cases) == 1 else cases.per_point(sides)
        if not places.all() or (places > last).any():
            return False
    can_be_flawed = shape.distinct or shape.never or shape.valid
    return not (can_be_flawed and any(find_flaw(shape, board) for board in cases))


def _size_warnings(shape: Points, cases: PointCases, data: bytes) -> dict[str, Note]:
    """At the first case that passes each of the judge's limits."""
    scanner, totals = Scanner(iter(())), cases.counts.cumsum()
    lines = totals - cases.counts + np.arange(len(cases)) + (2 if shape.cases else 1)
    size_rule(shape, "cases").judged(scanner, len(cases), Spot(1, 1))
    for field, (name, sizes) in enumerate(_sizes(cases).items()):
        rule = size_rule(shape, name)
        for case in np.flatnonzero((sizes < rule.judges[0]) | (sizes > rule.judges[1]))[:1]:
            line = int(lines[case])
            before = data.split(b"\n", line)[line - 1].split()[:field]
            column = 1 + sum(len(word) + 1 for word in before)
            rule.judged(scanner, int(sizes[case]), Spot(line, column))
    case = np.argmax(totals > (shape.total or 0))
    judge_total(scanner, shape, int(totals[case]), Spot(int(lines[case]), 1))
    return scanner.notes
