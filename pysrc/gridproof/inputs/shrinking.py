"""Smaller versions of an input, boldest first. Some may be invalid: the caller checks."""

from collections.abc import Callable, Iterator
from itertools import combinations, product

import numpy as np

from gridproof.board import Array, Board, Cell, altered
from gridproof.inputs.shapes import (
    CharGrid,
    IntGrid,
    Place,
    Points,
    Shape,
    fillers,
    plain_value,
    required,
)
from gridproof.inputs.validity import cell_keys

Span = tuple[int, int]  # the indices from the first, counted from 0, up to but not the second
ROWS, COLUMNS = 0, 1
Reduction = Callable[[Shape, Board], Iterator[Board]]


def spans(length: int) -> Iterator[Span]:
    """Halves, quarters and so on, last first. Of many small pieces, only some from each end."""
    size = (length + 1) // 2
    while size:
        ends = range(length, 0, -size)
        for end in ends if len(ends) <= 40 else (*ends[:2], ends[len(ends) // 2], *ends[-2:]):
            yield max(0, end - size), end
        size = (size + 1) // 2 if size > 1 else 0


def fewer_cases(boards: list[Board]) -> Iterator[list[Board]]:
    """The input without some of its cases."""
    if len(boards) > 1:
        yield from (boards[:start] + boards[end:] for start, end in spans(len(boards)))


def _fewer_points(shape: Shape, board: Board) -> Iterator[Board]:
    points = board.points
    if not len(points):
        return
    yield altered(board, points=points[-1:] if len(points) > 1 else points[:0])
    # In column order too, since points that share a column often matter only together.
    by_column = np.argsort(points[:, COLUMNS], kind="stable")
    for start, end in spans(len(points)):
        yield altered(board, points=np.delete(points, slice(start, end), axis=0))
        if end - start > 1:
            first, last = points[by_column[[start, end - 1]], COLUMNS]
            outside = (points[:, COLUMNS] < first) | (points[:, COLUMNS] > last)
            yield altered(board, points=points[outside])
    if len(points) <= 10:
        for pair in combinations(range(len(points)), 2):
            yield altered(board, points=np.delete(points, pair, axis=0))


def _fewer_lines(shape: Shape, board: Board) -> Iterator[Board]:
    cuts = [
        (axis, span)
        for axis, side in enumerate((board.rows, board.columns))
        if side > 1
        for span in [(1, side), (2, side), *spans(side)]
        if span[0] < span[1]
    ]
    sides = (board.rows, board.columns)
    cuts.sort(key=lambda cut: (cut[1][0] - cut[1][1]) / sides[cut[0]])
    for axis, span in cuts:
        yield _cut(shape, board, axis, span, keep_points=False)
        if len(board.points):
            yield _cut(shape, board, axis, span, keep_points=True)


def _fewer_of_both(shape: Shape, board: Board) -> Iterator[Board]:
    """Rows and columns together, which keeps a square square and a diagonal a diagonal."""
    if min(board.rows, board.columns) == 1:
        return
    shorter = min(board.rows, board.columns)
    pairs = [(span, span) for span in spans(shorter)]
    pairs += [
        ((board.rows - end, board.rows - start), (board.columns - end, board.columns - start))
        for start, end in spans(shorter)
    ]
    if board.rows * board.columns <= 36:
        pairs += [
            ((r, r + 1), (c, c + 1)) for r, c in product(*map(range, (board.rows, board.columns)))
        ]
    for rows, columns in pairs:
        yield _cut(shape, _cut(shape, board, ROWS, rows, False), COLUMNS, columns, False)


def _cut(shape: Shape, board: Board, axis: int, span: Span, keep_points: bool) -> Board:
    """The board without these lines. What it can't do without moves to the edge of the cut."""
    start, end = span
    sides = [board.rows, board.columns]
    sides[axis] -= end - start

    def moved(cells: Array) -> Array:
        cells = cells.copy()
        line = cells[..., axis]
        line[...] = np.where(line > end, line - (end - start), np.minimum(line, max(start, 1)))
        return cells

    extras = {
        name: Cell(*moved(np.array(value)).tolist()) if isinstance(value, Cell) else value
        for name, value in board.extras.items()
    }
    if isinstance(shape, Points):
        line = board.points[:, axis]
        points = moved(board.points[(line <= start) | (line > end) | keep_points])
        smaller = Board(sides[0], sides[1], points=points, extras=extras)
        if shape.distinct and keep_points:
            firsts = np.sort(np.unique(cell_keys(smaller), return_index=True)[1])
            return altered(smaller, points=points[firsts])
        return smaller
    grid = np.delete(board.grid, slice(start, end), axis=axis)
    if isinstance(shape, CharGrid):
        for character, count in required(shape).items():
            missing = max(0, count - int(np.count_nonzero(grid == ord(character))))
            if missing:
                cells = np.argwhere(board.grid == ord(character)) + 1
                lost = cells[(cells[:, axis] > start) & (cells[:, axis] <= end)]
                for cell in moved(lost[:missing]):
                    _place_near(shape, grid, cell - 1, character)
    return Board(sides[0], sides[1], grid=grid, extras=extras)


def _place_near(shape: CharGrid, grid: Array, cell: Array, character: str) -> None:
    """Put the character on the nearest cell that holds nothing required."""
    taken = "".join(required(shape)).encode()
    near = sorted(product(range(-2, 3), repeat=2), key=lambda step: abs(step[0]) + abs(step[1]))
    for row, column in (cell + step for step in near):
        inside = 0 <= row < grid.shape[0] and 0 <= column < grid.shape[1]
        if inside and int(grid[row, column]) not in taken:
            grid[row, column] = ord(character)
            return


def _plainer_cells(shape: Shape, board: Board) -> Iterator[Board]:
    if isinstance(shape, Points):
        return
    plain, flat = plain_value(shape), board.grid.ravel()
    busy = flat != plain
    if isinstance(shape, CharGrid):
        busy &= board.mask(fillers(shape)).ravel()
    places = np.flatnonzero(busy)
    for start, end in [(0, len(places)), *spans(len(places))] if len(places) else []:
        grid = flat.copy()
        grid[places[start:end]] = plain
        yield altered(board, grid=grid.reshape(board.grid.shape))


def _smaller_numbers(shape: Shape, board: Board) -> Iterator[Board]:
    for name, extra in shape.extras.items():
        if not isinstance(extra, Place):
            for value in _towards(max(extra[0], min(0, extra[1])), board.extras[name]):
                yield altered(board, extras={**board.extras, name: value})
    if isinstance(shape, CharGrid):
        return
    field, least = ("grid", plain_value(shape)) if isinstance(shape, IntGrid) else ("points", 1)
    numbers = getattr(board, field)
    if numbers.size > 60:
        return
    ranked = np.unique(numbers, return_inverse=True)[1].reshape(numbers.shape) + least
    if (ranked < numbers).any() and (least <= numbers).all():
        yield altered(board, **{field: ranked.astype(np.int64)})
    for at in np.ndindex(numbers.shape):
        for value in _towards(least, int(numbers[at])):
            smaller = numbers.copy()
            smaller[at] = value
            yield altered(board, **{field: smaller})


def _towards(least: int, value: int) -> Iterator[int]:
    """Numbers from `least` up to the one beside `value`, halving the gap each time."""
    gap, sign = abs(value - least), 1 if value > least else -1
    while gap:
        yield value - sign * gap
        gap //= 2


REDUCTIONS: tuple[Reduction, ...] = (
    _fewer_points,
    _fewer_lines,
    _fewer_of_both,
    _plainer_cells,
    _smaller_numbers,
)
