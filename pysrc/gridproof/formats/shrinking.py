"""Smaller versions of an input, boldest first. They keep the promises where that can be done."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise, product
from random import Random
from typing import Any

from gridproof.formats.case import COLUMNS, ROWS, Case, Cut
from gridproof.formats.changing import finished, lower_sizes
from gridproof.formats.format import Format
from gridproof.formats.parts.part import Part
from gridproof.formats.steps import Span, spans
from gridproof.model.board import Board

Reduction = Callable[[Format, Board], Iterator[Board]]
_MOST_PLACES = 2000  # with more, cutting each gap takes longer than it saves


def fewer_cases(boards: list[Board]) -> Iterator[list[Board]]:
    """The input without some of its cases."""
    if len(boards) > 1:
        yield from (boards[:start] + boards[end:] for start, end in spans(len(boards)))


def _reduction(steps: Callable[[Format, Case], Iterable[Case]]) -> Reduction:
    """The steps, each mended, and only those that are then still smaller. So shrinking ends."""

    def reduction(format: Format, board: Board) -> Iterator[Board]:
        case, complexity = format.case_of(board), None
        for step in steps(format, case):
            if not (smaller := finished(format, Random(0), step)):
                continue
            if _bulk(format, step) == _bulk(format, case):
                complexity = complexity or _complexity(format, case)
                if _complexity(format, step) < complexity:
                    yield smaller
            elif _bulk(format, step) < _bulk(format, case):
                yield smaller

    return reduction


def _bulk(format: Format, case: Case) -> int:
    return sum(case[name] for name in format.dimensions)


def _complexity(format: Format, case: Case) -> list[float]:
    """An earlier part counts for more, since later ones may have to follow it."""
    return [part.complexity(case) for part in format.parts]


def after_cuts(format: Format, case: Case, *cuts: Cut) -> Case:
    """The case after cuts. Two cuts of one size are the rows and the columns of a square."""
    after = dict(case)
    for cut in cuts:
        for part in format.parts:
            part.cut(after, cut)
        format.frame.cut(after, cut)
    for cut in cuts:
        format.dimensions.with_size(after, cut.size, case[cut.size] - (cut.end - cut.start))
    for part in format.parts:
        lower_sizes(format, after, part)
    return after


def _allowed(format: Format, case: Case, size: str, wanted: Iterable[Span]) -> list[Span]:
    """Those of the spans that the size can lose, after the longest that it can."""
    if format.dimensions[size].is_derived:
        return []
    spare = case[size] - max(format.dimensions[size].judges[0], format.dimensions[size].fewest)
    longest = [(case[size] - spare, case[size]), (0, spare)]
    return [span for span in dict.fromkeys([*longest, *wanted]) if 0 < span[1] - span[0] <= spare]


def _with_values(
    format: Format, case: Case, values: Callable[[Part], Iterable[Any]]
) -> Iterator[Case]:
    for part in format.parts:
        for value in values(part):
            changed = case | {part.name: value}
            lower_sizes(format, changed, part)
            yield changed


@_reduction
def _fewer_items(format: Format, case: Case) -> Iterator[Case]:
    """Shorter lists and words, fewer layers, and smaller grids other than the board's."""
    sides = {side.size for side in format.dimensions.sides}
    for size in (name for name in format.dimensions if name not in sides):
        for span in _allowed(format, case, size, [(0, case[size] - 1), *spans(case[size])]):
            yield after_cuts(format, case, Cut(size, *span))
    yield from _with_values(format, case, lambda part: part.thinner(case))


@_reduction
def _narrower_gaps(format: Format, case: Case) -> Iterator[Case]:
    """All the gaps between the points' lines at once. One by one, hundreds would take too long."""
    down, across = format.dimensions.sides
    if format.dimensions.main_grid or down.size == across.size:
        return
    cells = [cell for part in format.parts for cell in part.cells(case)[:_MOST_PLACES].tolist()]
    if len(cells) >= _MOST_PLACES:
        return
    for width, (axis, side) in product((0, 1, 2), enumerate((down, across))):
        lines, after = sorted({cell[axis] for cell in cells}), case
        for low, high in reversed([*pairwise(lines)]):
            if (span := (low + width, high - 1)) in _allowed(format, after, side.size, [span]):
                after = after_cuts(format, after, Cut(side.size, *span, axis))
        if after is not case:
            yield after


@_reduction
def _fewer_lines(format: Format, case: Case) -> Iterator[Case]:
    cuts = [
        Cut(side.size, *span, axis)
        for axis, side in enumerate(format.dimensions.sides)
        for length in [case[side.size]]
        for span in _allowed(format, case, side.size, [(2, length), *spans(length)])
    ]
    cuts.sort(key=lambda cut: (cut.start - cut.end) / case[cut.size])
    has_places = any(len(part.cells(case)) > 1 for part in format.parts)
    for cut in cuts:
        yield after_cuts(format, case, cut)
        if has_places:
            yield after_cuts(format, case, cut._replace(keeps_places=True))


@_reduction
def _fewer_of_both(format: Format, case: Case) -> Iterator[Case]:
    """Rows and columns together, which keeps a square square and a diagonal a diagonal."""
    down, across = (side.size for side in format.dimensions.sides)
    rows, columns = case[down], case[across]
    pairs = [(span, span) for span in spans(min(rows, columns))]
    pairs += [
        ((rows - end, rows - start), (columns - end, columns - start)) for (start, end), _ in pairs
    ]
    if case[ROWS] * case[COLUMNS] <= 36:
        pairs += [((r, r + 1), (c, c + 1)) for r, c in product(range(rows), range(columns))]
    for lines, others in dict.fromkeys(pairs):
        if lines in _allowed(format, case, down, [lines]) and others in _allowed(
            format, case, across, [others]
        ):
            second = Cut(across, *others, 1, cuts_lists=across != down)
            yield after_cuts(format, case, Cut(down, *lines, 0), second)


@_reduction
def _plainer_values(format: Format, case: Case) -> Iterator[Case]:
    return _with_values(format, case, lambda part: part.plainer(case))


@_reduction
def _smaller_values(format: Format, case: Case) -> Iterator[Case]:
    return _with_values(format, case, lambda part: part.smaller(case))


REDUCTIONS: tuple[Reduction, ...] = (
    _fewer_items,
    _narrower_gaps,
    _fewer_lines,
    _fewer_of_both,
    _plainer_values,
    _smaller_values,
)
