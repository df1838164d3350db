"""Walls and a route through them, at any size. Each starts at the top left."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from gridproof.formats.chance import coins, share
from gridproof.model.board import Array


class Figure(NamedTuple):
    """`route` has open cells from one far end to the other, as indices into the flattened walls.

    It may leave cells out. `levels()` gives each cell a height, for a grid of numbers.
    """

    walls: Array
    route: Array
    levels: Callable[[], Array] | None = None

    def heights(self) -> Array:
        """Its levels, flattened. Without any of its own, they rise along the route."""
        if self.levels:
            return np.broadcast_to(self.levels(), self.walls.shape).ravel()
        heights = np.full(self.walls.size, len(self.route))
        heights[self.route] = np.arange(len(self.route))
        return heights


Draw = Callable[[Random, int, int], Figure]


def numbered(rows: int, columns: int) -> Array:
    """Each cell's index into the flattened grid."""
    return np.arange(rows * columns).reshape(rows, columns)


def _axes(rows: int, columns: int) -> tuple[Array, Array]:
    return np.arange(rows)[:, None], np.arange(columns)[None, :]


def _open(walls: Array, cells: Array) -> Array:
    """Those of the cells that are no walls, in the same order."""
    found: Array = cells[~walls.ravel()[cells]]
    return found


def _across(walls: Array) -> Array:
    """A route that is only a line of open cells between opposite corners."""
    rows, columns = walls.shape
    steps = np.arange(longest := max(rows, columns), dtype=np.int64)
    last = max(1, longest - 1)
    line = (steps * (rows - 1) // last * columns + steps * (columns - 1) // last).astype(np.intp)
    return found if len(found := _open(walls, line)) else line


def _back_and_forth(rows: int, columns: int) -> Array:
    order = numbered(rows, columns)
    order[1::2] = order[1::2, ::-1]
    return order


def snake(rng: Random, rows: int, columns: int) -> Figure:
    """One corridor that winds through every other row."""
    walls, order = np.zeros((rows, columns), np.bool_), numbered(rows, columns)
    walls[1:-1:4, :-1] = walls[3:-1:4, 1:] = True
    order[2::4] = order[2::4, ::-1]
    order[3::4] = order[3::4, ::-1]
    return Figure(walls, _open(walls, order.ravel()), partial(_back_and_forth, rows, columns))


def _depths(rows: int, columns: int) -> Array:
    """How far each cell is from the border."""
    down, across = _axes(rows, columns)
    depths: Array = np.minimum(np.minimum(down, down[::-1]), np.minimum(across, across[:, ::-1]))
    return depths


def _inwards(rows: int, columns: int) -> Array:
    """Every cell, clockwise from the border to the middle."""
    rest, sides = numbered(rows, columns), []
    while rest.size:
        sides.append(rest[0])
        rest = rest[1:].T[::-1]
    return np.concatenate(sides)


def _ranks(order: Array, shape: tuple[int, int]) -> Array:
    ranks = np.empty_like(order)
    ranks[order] = np.arange(len(order))
    return ranks.reshape(shape)


def spiral(rng: Random, rows: int, columns: int) -> Figure:
    """One corridor that winds inwards."""
    walls, order = (_depths(rows, columns) & 1) == 1, _inwards(rows, columns)
    turns = np.arange(min(rows, columns) // 2)
    walls[turns + 1, turns] ^= True
    return Figure(walls, _open(walls, order), partial(_ranks, order, (rows, columns)))


def rings(rng: Random, rows: int, columns: int) -> Figure:
    """Frames inside frames. They may have doors, at the top and the bottom in turn."""
    period, first, has_doors = rng.choice((2, 2, 2, 3, 4)), rng.randint(0, 1), rng.random() < 0.5
    depths = _depths(rows, columns)
    walls = depths % period == first
    doors = np.arange(first, (min(rows, columns) + 1) // 2 * has_doors, period)
    walls[doors[::2], (columns - 1) // 2] = walls[rows - 1 - doors[1::2], columns // 2] = False
    order = _inwards(rows, columns)
    return Figure(walls, route if len(route := _open(walls, order)) else order, lambda: depths)


def diagonal(rng: Random, rows: int, columns: int) -> Figure:
    """A snake whose lanes are staircases, or one staircase, or slanting walls with no gap."""
    variant, period = rng.random(), rng.choice((2, 3, 3, 4, 7))
    down, across = _axes(rows, columns)
    sums = down + across
    if variant < 0.3:
        return _staircase(rng, rows, columns)._replace(levels=lambda: sums)
    if variant < 0.45:
        walls = sums % period == period - 1
        return Figure(walls, _across(walls), lambda: sums)
    walls, lines = sums % 3 == 2, np.arange(2, rows + columns - 1, 3)
    gaps = np.where(lines % 2, np.minimum(lines, rows - 1), np.maximum(0, lines - columns + 1))
    walls[gaps, lines - gaps] = False
    lanes = (sums // 3).ravel().astype(np.int64)
    along = np.where(walls.ravel(), 0, (down - across).ravel()) * np.where(lanes % 2, 1, -1)
    route = _open(walls, np.arange(walls.size))
    keys = (lanes * 2 * (rows + columns) + along)[route]
    return Figure(walls, route[np.argsort(keys, kind="stable")], lambda: sums)


def _staircase(rng: Random, rows: int, columns: int) -> Figure:
    steps = np.arange(count := rows + columns - 1, dtype=np.int64)
    down = steps * (rows - 1) // max(1, count - 1)
    if rng.random() < 0.5:  # stairs of uneven length
        order = np.argsort(np.frombuffer(rng.randbytes(2 * count - 2), "<u2"), kind="stable")
        down[1:] = np.diff(down)[order].cumsum()
    route = (down * columns + steps - down).astype(np.intp)
    walls = np.ones((rows, columns), np.bool_)
    walls.ravel()[route] = False
    return Figure(walls, route)


def comb(rng: Random, rows: int, columns: int) -> Figure:
    """Dead ends that hang from one corridor. They are all as long as can be, or get longer."""
    is_slanted, period = rng.random() < 0.3, rng.choice((2, 2, 2, 3))
    down, across = _axes(rows, columns)
    walls = (across % period == period - 1) & (down > 0)
    if is_slanted:
        walls = walls | (down * (columns - 1) > across * (rows - 1))
    walls[:, -1] = False
    cells = numbered(rows, columns)
    route = np.concatenate((cells[:0:-1, 0], cells[0], cells[1:, -1]))
    return Figure(walls, _open(walls, route))


def stripes(rng: Random, rows: int, columns: int) -> Figure:
    """Whole rows of walls, or rows with a gap or a few."""
    period = rng.choice((2, 2, 2, 3, 4, 6))
    thickness, gaps, phase = rng.randint(1, period - 1), rng.choice((0, 1, 1, 3)), rng.randint(0, 1)
    down = _axes(rows, columns)[0]
    walls = np.repeat((down + phase) % period >= period - thickness, columns, axis=1)
    for _ in range(gaps):
        places = np.frombuffer(rng.randbytes(4 * (rows // period + 2)), "<u4") % columns
        walls[down, places[(down + phase) // period]] = False
    return Figure(walls, _across(walls), lambda: down)


def checkerboard(rng: Random, rows: int, columns: int) -> Figure:
    """Squares that touch only at their corners, or pillars that don't touch at all."""
    side, phase, has_pillars = rng.choice((1, 1, 1, 2, 3)), rng.randint(0, 1), rng.random() < 0.3
    down, across = (line // side % 2 == 1 for line in _axes(rows, columns))
    walls = down & across if has_pillars else down ^ across ^ bool(phase)
    return Figure(walls, _across(walls), lambda: walls.astype(np.intp))


def rooms(rng: Random, rows: int, columns: int) -> Figure:
    """Rectangles with walls between them. A share of the walls have a door."""
    doors, sides = rng.choice((0, 0.5, 0.8, 1)), [rng.random(), rng.random()]
    height, width = (
        2 + int(part**2 * (length - 1) / 2) + (length > 4)
        for part, length in zip(sides, (rows, columns), strict=True)
    )
    walls = np.zeros((rows, columns), np.bool_)
    for view, step, span in ((walls, height, width), (walls.T, width, height)):
        view[step - 1 : -1 : step] = True
        offset = share(rng.random(), min(span - 1, view.shape[1]))
        middles = view[step - 1 : -1 : step, offset::span]
        middles[...] = ~coins(rng, doors, middles.size).reshape(middles.shape)
    return Figure(walls, _across(walls))


def blocks(rng: Random, rows: int, columns: int) -> Figure:
    """A few large rectangles and crosses, which may overlap or be hollow."""
    walls, levels = np.zeros((rows, columns), np.bool_), np.zeros((rows, columns), np.intp)
    for _ in range(rng.choice((1, 2, 3, 5, 8))):
        (top, bottom), (left, right) = (
            sorted((share(rng.uniform(-0.1, 1.1), side), share(rng.uniform(-0.1, 1.1), side)))
            for side in (rows, columns)
        )
        kind, area = rng.random(), np.s_[top : bottom + 1, left : right + 1]
        levels[area] += 1
        if kind < 0.15:
            walls[top] = walls[:, left] = True
            continue
        walls[area] = True
        if kind < 0.5:
            walls[top + 1 : bottom, left + 1 : right] = False
    return Figure(walls, _across(walls), lambda: levels)


def slopes(rng: Random, rows: int, columns: int) -> Figure:
    """A filled triangle, pyramid or diamond, so that every row and column has its own length."""
    peaks, is_hollow = rng.choice(((0, 0), (0, 1), (0, 1), (1, 1))), rng.random() < 0.25
    down, across = (
        np.minimum(line, side - 1 - line) / max(1, (side - 1) // 2)
        if has_peak
        else line / max(1, side - 1)
        for line, side, has_peak in zip(_axes(rows, columns), (rows, columns), peaks, strict=True)
    )
    heights = down + across
    walls = (heights < 1) ^ is_hollow
    floor = np.flatnonzero(~walls)
    route = floor if len(floor) else np.arange(walls.size)
    return Figure(walls, route, lambda: (heights * min(rows, columns)).astype(np.intp))


def clearing(rng: Random, rows: int, columns: int) -> Figure:
    """Few walls or none, so that slides, rays and regions are as large as can be."""
    count, beside_corners = rng.choice((0, 0, 1, 2, 3, 6)), rng.random() < 0.4
    walls = np.zeros((rows, columns), np.bool_)
    for _ in range(count):
        cell = [rng.random(), rng.random()]
        if beside_corners:
            down, across = (rng.choice((0, 1, -1, -2)) for _ in cell)
            walls[down % rows, across % columns] = True
        else:
            walls[share(cell[0], rows), share(cell[1], columns)] = True
    return Figure(walls, _across(walls))
