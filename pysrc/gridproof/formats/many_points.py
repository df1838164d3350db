"""A shortcut for thousands of small cases of points, however they are spaced.

It takes the cases up to the first with any other oddity, and leaves the rest, and every error, to
the careful reader.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from gridproof.formats.case import COLUMNS, ROWS
from gridproof.formats.dimensions import Dimensions
from gridproof.formats.formulas import Length
from gridproof.formats.point_cases import PointCases
from gridproof.formats.size_checks import SizeChecks
from gridproof.inputs.scanner import Scanner
from gridproof.inputs.tables import as_ascii, unsigned_numbers
from gridproof.model.board import Array, Board
from gridproof.support.errors import Spot

COUNT = "count"
# The shortcut needs many times a text's size in memory.
_MOST_CHARACTERS = 2**25
_LOOSE_SPACING = ((b"\t", b" "), (b"  ", b" "), (b" \n", b"\n"), (b"\n ", b"\n"), (b"\n\n", b"\n"))


def read_many_points(
    scanner: Scanner,
    dimensions: Dimensions,
    sizes: SizeChecks,
    count: int,
    is_flawed: Callable[[Board], bool] | None,
) -> PointCases | None:
    """Up to `count` valid cases of the form `rows columns count`, each followed by its points."""
    if scanner.on_line():
        return None
    text, offset = scanner.next_lines(_MOST_CHARACTERS)
    data, numbers, is_spaced = _numbers_of(as_ascii(text))
    cases = _well_formed(numbers, is_spaced, count)
    cases = _first(cases, _valid_count(cases, dimensions, sizes.most_records(Length(COUNT))))
    if is_flawed:
        flawed = (at for at, board in enumerate(cases) if is_flawed(board))
        cases = _first(cases, next(flawed, len(cases)))
    if not len(cases):
        return None
    spot_of = scanner.token_finder()
    unread = len(numbers) - 3 * len(cases) - cases.points.size
    scanner.skip_to(offset + len(data.rsplit(None, unread)[0] if unread else data.rstrip()))
    _warn_of_sizes(cases, dimensions, sizes, spot_of)
    return cases


def _numbers_of(data: bytes) -> tuple[bytes, Array, Array]:
    """The first lines that hold only numbers, those numbers, and which have a space after them."""
    gaps = data.translate(None, b"0123456789")  # in tidy text, the character after each number
    if odd := gaps.translate(None, b" \t\n")[:1]:
        data = data[: data.rfind(b"\n", 0, data.index(odd)) + 1]
        gaps = gaps[: gaps.rfind(b"\n", 0, gaps.index(odd)) + 1]
    last = len(data.rstrip())
    gaps = gaps[: len(gaps) - (len(data) - last)] + b"\n"
    numbers = unsigned_numbers(data) if last else None
    if numbers is None:
        return data, np.zeros(0, np.int64), np.zeros(0, np.bool_)
    if len(gaps) != len(numbers) or b"\t" in gaps:
        gaps = _single_spaced(data).translate(None, b"0123456789")
    return data, numbers, np.frombuffer(gaps, np.uint8) == ord(" ")


def _single_spaced(data: bytes) -> bytes:
    for loose, tight in _LOOSE_SPACING:
        while loose in data:
            data = data.replace(loose, tight)
    return data.lstrip(b" \n")


def _count_before(is_wrong: Array) -> int:
    return int(is_wrong.argmax()) if is_wrong.any() else len(is_wrong)


def _well_formed(numbers: Array, is_spaced: Array, most: int) -> PointCases:
    """The first cases that are a line of three numbers, and then the right number of pairs."""
    starts = np.flatnonzero(is_spaced[:-1] & is_spaced[1:])
    starts = starts if starts[:1].tolist() == [0] else starts[:0]
    ends = np.append(starts[1:], len(numbers))[: len(starts)]
    in_header = starts[:, None] + np.arange(3)
    rows, columns, counts = numbers[in_header].astype(np.int64).T
    count = min(most, _count_before((ends - starts - 3) / 2 != counts))
    in_point = np.ones(ends[count - 1] if count else 0, np.bool_)
    in_point[in_header[:count]] = False
    points = numbers[: len(in_point)][in_point].astype(np.int64, copy=False).reshape(-1, 2)
    cases = PointCases(rows[:count], columns[:count], counts[:count], points)
    spacing = is_spaced[: len(in_point)][in_point]
    if spacing.tobytes() == b"\1\0" * len(points):
        return cases
    return _first(cases, _cases_before(cases, ~spacing[::2] | spacing[1::2]))


def _cases_before(cases: PointCases, is_wrong_point: Array) -> int:
    """How many cases come before the first with a wrong point."""
    if not is_wrong_point.any():
        return len(cases)
    return int(np.searchsorted(cases.counts.cumsum(), is_wrong_point.argmax(), side="right"))


def _first(cases: PointCases, count: int) -> PointCases:
    if count == len(cases):
        return cases
    counts = cases.counts[:count]
    return PointCases(
        cases.rows[:count], cases.columns[:count], counts, cases.points[: counts.sum()]
    )


def _sizes(cases: PointCases) -> dict[str, Array]:
    return {ROWS: cases.rows, COLUMNS: cases.columns, COUNT: cases.counts.astype(np.int64)}


def _valid_count(cases: PointCases, dimensions: Dimensions, most_points: int) -> int:
    """How many of the first cases are within our limits, with every point on the board."""
    found = [_count_before(cases.counts.cumsum() > most_points)]
    for name, values in _sizes(cases).items():
        fewest, most = dimensions[name].ours
        found.append(_count_before((values < fewest) | (values > min(most, 2**62))))
    for places, sides in zip(cases.points.T, (cases.rows, cases.columns), strict=True):
        found.append(_cases_before(cases, (places == 0) | (places > cases.per_point(sides))))
    return min(found)


def _warn_of_sizes(
    cases: PointCases, dimensions: Dimensions, sizes: SizeChecks, spot_of: Callable[[int], Spot]
) -> None:
    """At the first case that passes each of the judge's limits."""
    totals = cases.counts.cumsum()
    headers = 2 * (totals - cases.counts) + 3 * np.arange(len(cases))
    for field, (name, values) in enumerate(_sizes(cases).items()):
        fewest, most = dimensions[name].judges
        for case in np.flatnonzero((values < fewest) | (values > min(most, 2**62)))[:1]:
            sizes.check_size(name, int(values[case]), partial(spot_of, int(headers[case]) + field))
    sizes.records += int(totals[-1])
    for cap in sizes.caps:
        case = int(np.argmax(totals > min(cap.most, 2**31 - 1)))
        sizes.add(cap, int(totals[-1]), partial(spot_of, int(headers[case])))
