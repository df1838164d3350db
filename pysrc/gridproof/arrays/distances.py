"""The fewest steps to every cell, from the nearest of any number of sources."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from gridproof.arrays.chains import Corridors, has_corridors
from gridproof.arrays.choosing import (
    AnyBoard,
    Chosen,
    StepTest,
    chosen_cells,
    fitting,
    open_cells,
    place_of,
    with_grid,
)
from gridproof.arrays.flood import Flood
from gridproof.arrays.steps import StepMap
from gridproof.model.board import SIDES, Array, Cell, Direction

# Once the Python loop has had this share of the board, it is worth looking for corridors.
_NARROW_SHARE = 0.015


class Distances:
    """What `distances` gives. `grid` is an int32 array, indexed from 0, with -1 for "no route"."""

    def __init__(self, steps: StepMap, flat: Array) -> None:
        self._steps = steps
        self._flat = flat
        self.grid = steps.grid(flat)

    def __getitem__(self, cell: tuple[int, int]) -> int:
        """The fewest steps to a cell, or -1."""
        return int(self.grid[place_of(self.grid, cell)])

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.grid, dtype, copy=copy)

    def __repr__(self) -> str:
        return f"<Distances {self._steps.rows}×{self._steps.columns}>"

    def route_to(self, cell: tuple[int, int]) -> list[Cell] | None:
        """The cells of a shortest route, from a source to this cell, or None if there is none."""
        pairs = route_pairs(self, cell)
        return None if pairs is None else list(map(Cell, *pairs.T.tolist()))


def distances(
    board: AnyBoard,
    sources: Chosen,
    *,
    avoid: Chosen | None = None,
    directions: Iterable[Direction] = SIDES,
    can_step: StepTest | None = None,
    until: tuple[int, int] | None = None,
) -> Distances:
    """The fewest steps from any source to each cell. O(cells · directions).

    A source may stand on a cell that is avoided. With `until`, the cells that are farther away
    than that one count as not reached.
    """
    board = with_grid(board)
    if isinstance(sources, tuple) and len(sources) == 2 and all(map(_is_integer, sources)):
        sources = Cell(*sources)
    is_source = chosen_cells(board, "sources", sources)
    is_open = open_cells(board, None, avoid) | is_source
    steps = StepMap(is_open, fitting(board.grid, directions), can_step)
    starts = steps.flat(is_source).nonzero()[0]
    goal = steps.index(until) if until is not None and is_open[place_of(is_open, until)] else None
    del is_source, is_open
    distance = _search(steps, starts, goal)
    if goal is not None and distance[goal] >= 0:
        distance[distance > distance[goal]] = -1  # the search may have gone past it
    return Distances(steps, distance)


def _is_integer(value: object) -> bool:
    return isinstance(value, int | np.integer)


def _search(steps: StepMap, sources: Array, goal: int | None) -> Array:
    flood = Flood(steps, sources, goal)
    if flood.finish(patience=_NARROW_SHARE * len(steps.is_open)):
        return flood.distance
    if has_corridors(steps) and (corridors := Corridors(steps, sources)).are_long():
        del flood
        return corridors.distances(sources)
    flood.expect_narrow_levels()
    flood.finish()
    return flood.distance


def route_pairs(found: Distances, cell: tuple[int, int]) -> Array | None:
    """As `route_to`, but as an array, which is much smaller for a long route."""
    if found[cell] < 0:
        return None
    steps = found._steps
    distance, exits = found._flat.data, steps.exits.data
    ways = [(offset, 1 << bit) for bit, offset in enumerate(steps.offsets)]
    route = np.empty(found[cell] + 1, np.intp)
    route_at = route.data
    route[-1] = here = steps.index(cell)
    for level in reversed(range(found[cell])):
        for offset, bit in ways:
            if distance[here - offset] == level and exits[here - offset] & bit:
                break
        route_at[level] = here = here - offset
    return steps.cells(route)
