"""What the parts of one board agree on: its figure, and where its starts and goals are."""

from collections.abc import Callable
from functools import cached_property, partial
from random import Random
from typing import NamedTuple

import numpy as np

from gridproof.formats.case import COLUMN_FIRST, COLUMNS, ROWS, ZERO, Case
from gridproof.formats.chance import random_indices, share, shuffled
from gridproof.formats.families.figures import Figure, numbered
from gridproof.formats.families.layouts import Layout, at_the_limits, rook_walk
from gridproof.formats.families.named import Family
from gridproof.formats.families.roles import ROUND_TRIP_GAP
from gridproof.formats.families.sequences import (
    Manner,
    anywhere,
    contrasting,
    graded,
    repeated,
)
from gridproof.model.board import Array, as_pairs

# So many cells, as (row, column) pairs from 1. Each field of places asks once.
Cells = Callable[[int], Array]
_ROUND_TRIPS = 0.2  # how often the start is near the goal, and a key may be far from both
_ONE_EXIT = 0.1  # how often a figure is walled in, but for a way out at the end of its route


class Pattern(NamedTuple):
    """How the fields of one part are filled. A grid of numbers has `walls`, one for each entry."""

    sketch: "Sketch"
    numbers: Manner
    cells: Cells
    walls: Array | None = None


class Sketch:
    """One board of a family. It learns of all the parts before any of them asks it anything."""

    def __init__(self, family: Family, rng: Random) -> None:
        self.family = family
        self._seed = rng.getrandbits(48)
        self._turn = rng.choice(family.turns)
        self._is_transposed = rng.random() < 0.5
        self._is_backwards = rng.random() < 0.4
        self._walks = rng.random() < family.walks
        # How far along the route the start and the goal are.
        self._ends = [rng.choice((0, 0, 0, 0, 0, 0, 0, 1)) * rng.random()]
        self._ends.append(1 - rng.choice((0, 0, 0, 0, 1)) * rng.random())
        self._ends_taken = 0
        self.is_round_trip = False
        self._parts = 0
        self._main: Figure | None = None
        self._has_laid_points = False
        self._points = 0
        self._steps = 1
        self.rows = self.columns = 1
        self._zero = (0, 0)

    def take_sides(self, case: Case) -> None:
        """Learn the board's sides, and where the input's coordinates start."""
        self.rows, self.columns, self._zero = case[ROWS], case[COLUMNS], case[ZERO]
        if self.family.is_as_written:
            self._is_transposed = case[COLUMN_FIRST]

    def take_grid(self, shape: tuple[int, ...], has_border: bool, has_lone_tile: bool) -> None:
        """Learn of the board's grid. With a start and no goal, the task is often to get out."""
        exits = 0.5 if has_lone_tile else _ONE_EXIT
        self._main = self._figure(Random(self._seed), shape, has_border, exits)

    def take_kinds_of_tile(self, count: int) -> None:
        """With more than walls, floor and the two ends, something may have to be fetched."""
        self.is_round_trip = count > 5 and Random(self._seed - 2).random() < _ROUND_TRIPS

    def take_points(self, count: int) -> None:
        """Learn of a list of points. Only the first is laid out."""
        self._points = self._points or count

    def take_steps(self, count: int) -> None:
        """Learn of a word or a list of moves, which needs a route as long as itself."""
        self._steps = max(self._steps, count)

    def own_rng(self) -> Random:
        """Chance for the next part, which doesn't depend on how much earlier parts have used."""
        self._parts += 1
        return Random(self._seed + self._parts)

    # Grids.

    def figure(
        self, rng: Random, shape: tuple[int, ...], has_border: bool, is_main: bool
    ) -> Figure:
        """A figure for a grid, with an axis before the rows if it has layers."""
        is_like_main, seed = rng.random() < 0.6 or is_main, rng.getrandbits(48)
        if self._main and self._main.walls.shape == shape and is_like_main:
            return self._main
        return self._figure(Random(seed), shape, has_border, _ONE_EXIT)

    def _figure(
        self, rng: Random, shape: tuple[int, ...], has_border: bool, exits: float
    ) -> Figure:
        is_winding, has_one_exit = rng.random() < 0.6, rng.random() < exits and not has_border
        figure = self._flat_figure(rng, shape[-2], shape[-1], has_border or has_one_exit)
        if self._is_backwards:
            figure = figure._replace(route=figure.route[::-1])
        if has_one_exit:
            _open_exit(figure)
        return _stacked(figure, shape[0], is_winding) if len(shape) > 2 else figure

    def _flat_figure(self, rng: Random, rows: int, columns: int, has_border: bool) -> Figure:
        cells = numbered(rows, columns)
        cells = cells[1:-1, 1:-1] if has_border and min(rows, columns) > 2 else cells
        cells = cells[:: -1 if self._turn.down else 1, :: -1 if self._turn.across else 1]
        cells = cells.T if self._is_transposed else cells
        drawn = self.family.draw(rng, *cells.shape)
        order = cells.ravel()

        def placed(values: Array, outside: int) -> Array:
            grid = np.full(rows * columns, outside, values.dtype)
            grid[order] = values.ravel()
            return grid.reshape(rows, columns)

        levels = (lambda: placed(drawn.heights(), 0)) if drawn.levels else None
        return Figure(placed(drawn.walls, True), order[drawn.route], levels)

    def for_grid(self, rng: Random, figure: Figure, needs_distinct: bool) -> Pattern:
        """Numbers that rise with the figure's levels, or that tell its walls from its floor."""
        walls = figure.walls.ravel()

        def numbers(rng: Random, low: int, high: int, count: int) -> Array:
            if needs_distinct:
                return graded(rng, low, high, _ranks(figure.heights()))
            if not self.family.is_figure:
                return self._any_manner(rng, low, high, count)
            if rng.random() < 0.6:
                return graded(rng, low, high, figure.heights())
            return contrasting(rng, low, high, walls)

        return Pattern(self, numbers, partial(self._anywhere, rng), walls)

    # Places.

    @cached_property
    def _layout(self) -> Layout:
        last, flips = np.array([self.rows, self.columns], np.int64), np.array(self._turn)
        skipped = np.clip(self._zero, 0, last - 1) * self.family.is_as_written
        sides = (last - skipped).tolist()[:: -1 if self._is_transposed else 1]
        layout = self.family.layout(
            Random(self._seed), sides[0], sides[1], self._points or self._steps
        )

        def placed(cells: Array) -> Array:
            cells = cells[:, ::-1] if self._is_transposed else cells
            return np.where(flips, last - cells, cells + skipped + 1)

        return Layout(placed(layout.points), placed(layout.route))

    @cached_property
    def route(self) -> Array:
        """Cells from the start to the goal, as (row, column) pairs from 1."""
        if self._main:
            return self._as_cells(self._main.route)
        if self._points and self._walks:
            walk = rook_walk(Random(self._seed - 1), self._layout.points, self.rows, self.columns)
            if len(walk) > 1:
                return walk
        return self._layout.route

    def _as_cells(self, indices: Array) -> Array:
        pairs = np.divmod(indices.astype(np.int64) % (self.rows * self.columns), self.columns)
        return as_pairs(np.stack(pairs, axis=1) + 1)

    def _next_end(self, rng: Random, length: int) -> int:
        """An index into a route: the start's, then the goal's, and then any."""
        any_other, self._ends_taken = rng.random(), self._ends_taken + 1
        if self.is_round_trip and self._ends_taken < 3:
            return max(0, length - 1 - ROUND_TRIP_GAP * (self._ends_taken == 1))
        return share([*self._ends, any_other][min(self._ends_taken, 3) - 1], length)

    def special_cells(self, seed: int, figure: Figure, count: int) -> list[int]:
        """Up to so many different cells. After the two ends, they may be in the walls."""
        rng, cells = Random(seed), list[int]()
        head_start = rng.choice((0, 0, 0, 1, 2))  # leaves room for a pursuer behind the start
        are_in_walls = rng.random() < 0.5 and count > 2 and figure.walls.any()
        for number in range(count):
            if number > 1 and are_in_walls:
                places = np.flatnonzero(figure.walls)
                at = share(rng.random(), len(places))
            else:
                places, at = figure.route, self._next_end(rng, len(figure.route))
                at = at or min(head_start, len(places) - 1)
            nearby = (int(places[(at - back) % len(places)]) for back in range(number + 1))
            cells += [cell for cell in nearby if cell not in cells][:1]
        return cells

    def for_single(self, rng: Random) -> Pattern:
        """A place is the start or the goal, and a number is often a notable one."""

        def cells(count: int) -> Array:
            return self.route[self._next_end(rng, len(self.route)) :][:1]

        def numbers(rng: Random, low: int, high: int, count: int) -> Array:
            is_small = rng.random() < 0.4 and self.family.is_figure
            high = min(high, max(low, 0) + rng.choice((2, 5, 20))) if is_small else high
            return (repeated if rng.random() < 0.7 else anywhere)(rng, low, high, count)

        return Pattern(self, numbers, cells)

    def for_list(self, rng: Random, holds_points: bool) -> Pattern:
        """The first list of points is the layout's. Others are questions about the board."""
        ways = [*[self._between_ends, self._along_route] * 2, self._anywhere, self._notable]
        ways += [self._on_points, self._along_route] * 3 if self._main is None else []
        way, is_shuffled, asked = rng.choice(ways), rng.random() < 0.5, [0]
        is_layout = holds_points and self._main is None and not self._has_laid_points
        self._has_laid_points |= is_layout

        def cells(count: int) -> Array:
            asked[0] += 1
            if not is_layout:
                return way(rng, count, asked[0] - 1)
            points = self._layout.points[:count]
            points = shuffled(rng, points) if is_shuffled else points
            return points[np.arange(count) % len(points)]

        return Pattern(self, self._any_manner, cells)

    def _any_manner(self, rng: Random, low: int, high: int, count: int) -> Array:
        return rng.choice(self.family.manners)(rng, low, high, count)

    def _between_ends(self, rng: Random, count: int, field: int) -> Array:
        """The same question again and again, or from all round the two ends."""
        reach = rng.choice((1, 1, 4, len(self.route) // 10 + 1))
        steps = random_indices(rng, min(reach, len(self.route)), count)
        return as_pairs(self.route[-1 - steps if field % 2 else steps])

    def _along_route(self, rng: Random, count: int, field: int) -> Array:
        """Each record's second place is the next record's first."""
        return np.resize(np.roll(self.route, -field, axis=0), (count, 2))

    def _on_points(self, rng: Random, count: int, field: int) -> Array:
        points = self._layout.points
        return points[random_indices(rng, len(points), count)]

    def _anywhere(self, rng: Random, count: int, field: int = 0) -> Array:
        """Off the walls, if there are any."""
        if self._main is None or self._main.walls.all():
            sides = [anywhere(rng, 1, side, count) for side in (self.rows, self.columns)]
            return np.stack(sides, axis=1)
        free = np.flatnonzero(~self._main.walls)
        return self._as_cells(free[random_indices(rng, len(free), count)])

    def _notable(self, rng: Random, count: int, field: int) -> Array:
        return at_the_limits(rng, self.rows, self.columns, count).points + 1


def _ranks(levels: Array) -> Array:
    ranks = np.empty(len(levels), np.intp)
    ranks[np.argsort(levels, kind="stable")] = np.arange(len(levels))
    return ranks


def _open_exit(figure: Figure) -> None:
    """Dig straight from the end of the route to the nearest border."""
    row, column = divmod(int(figure.route[-1]), figure.walls.shape[1])
    down, across = figure.walls[:, column], figure.walls[row]
    min(down[: row + 1], down[row:], across[: column + 1], across[column:], key=len)[:] = False


def _stacked(flat: Figure, layers: int, is_winding: bool) -> Figure:
    """Copies of a figure. If winding, solid layers part them, with a hole at each end in turn."""
    walls, routes = np.repeat(flat.walls[None], layers, axis=0), []
    for layer in range(layers):
        if is_winding:
            route = flat.route[:: -1 if layer // 2 % 2 else 1]
            if layer % 2:
                route, walls[layer] = route[-1:], True
                walls[layer].ravel()[route] = False
        else:
            route = flat.route if layer == 0 else flat.route[-1:]
        routes.append(route + layer * flat.walls.size)
    return Figure(walls, np.concatenate(routes))
