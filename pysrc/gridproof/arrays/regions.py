"""A board's connected regions, and what problems ask about them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from typing import Any, overload

import numpy as np

from gridproof.arrays.choosing import (
    AnyBoard,
    Chosen,
    StepTest,
    allowed_steps,
    fitting,
    open_cells,
    place_of,
    windows,
    with_grid,
)
from gridproof.arrays.labelling import numbered_parts
from gridproof.arrays.sums import summable
from gridproof.model.board import DOWN, RIGHT, SIDES, Array, Board, Cell, Direction

NO_CELLS_CHOSEN = "say which cells make regions: give `of`, `avoid` or `same_value=True`"


@dataclass(slots=True, unsafe_hash=True, repr=False)
class Region:
    """One region. A measure is worked out for all regions when it is first asked of one."""

    _map: "RegionMap"
    index: int

    @property
    def size(self) -> int:
        """How many cells it has."""
        return self._map.sizes.item(self.index)  # type: ignore[no-any-return]

    @property
    def perimeter(self) -> int:
        """How many sides of its cells face something else: a hole or the border too."""
        return self._map.perimeters.item(self.index)  # type: ignore[no-any-return]

    @property
    def first(self) -> Cell:
        """Its first cell in reading order."""
        row, column = divmod(self._map._firsts.item(self.index), self._map.board.columns)
        return Cell(row + 1, column + 1)

    @property
    def value(self) -> Any:
        """The character or number in its first cell."""
        grid = self._map._values
        value = grid.item(self._map._firsts.item(self.index))
        return chr(value) if grid.dtype == np.uint8 else value

    @property
    def total(self) -> Any:
        """The sum of the numbers in its cells."""
        return self._map._totals.item(self.index)

    @property
    def touches_border(self) -> bool:
        """Whether it has a cell in the first or last row or column."""
        return bool(self._map._on_border[self.index])

    @property
    def corners(self) -> tuple[Cell, Cell]:
        """The top left and bottom right cells of the smallest rectangle around it."""
        top, left, bottom, right = self._map._boxes[self.index].tolist()
        return Cell(top, left), Cell(bottom, right)

    @property
    def cells(self) -> list[Cell]:
        """Its cells, in reading order."""
        places, starts = self._map._by_region
        start, columns = starts.item(self.index), self._map.board.columns
        own = places[start : start + self.size].tolist()
        return [Cell(at // columns + 1, at % columns + 1) for at in own]

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[Cell]:
        return iter(self.cells)

    def __contains__(self, cell: tuple[int, int]) -> bool:
        return cell in self._map.board and self._map.at(cell) == self

    def __repr__(self) -> str:
        return f"<Region of size {self.size} at {self.first}>"


class RegionMap(Sequence[Region]):
    """What `label_regions` gives: the regions, in the reading order of their first cells.

    `grid` is an int32 array, indexed from 0, with each cell's region's index, or -1.
    """

    def __init__(self, board: Board, values: Array, grid: Array, firsts: Array) -> None:
        self.board = board
        self.grid = grid
        self._values = values
        self._firsts = firsts

    def __len__(self) -> int:
        return len(self._firsts)

    @overload
    def __getitem__(self, index: int) -> Region: ...
    @overload
    def __getitem__(self, index: slice) -> list[Region]: ...
    def __getitem__(self, index: int | slice) -> Region | list[Region]:
        if isinstance(index, tuple):
            raise TypeError("for the region that holds a cell, write regions.at(cell)")
        if isinstance(index, slice):
            return [Region(self, at) for at in range(len(self))[index]]
        if not -len(self) <= index < len(self):
            raise IndexError(f"there is no region with index {index}: the board has {len(self):,}")
        return Region(self, int(index) % len(self))

    def __iter__(self) -> Iterator[Region]:
        return map(Region, repeat(self), range(len(self)))

    def __repr__(self) -> str:
        return f"<{len(self)} regions>"

    def at(self, cell: tuple[int, int]) -> Region | None:
        """The region that holds a cell, if one does."""
        index = self.grid.item(place_of(self.grid, cell))
        return None if index < 0 else Region(self, index)

    def mask(self, regions: Iterable[Region]) -> Array:
        """An array of booleans, true on the cells of these regions."""
        is_chosen = np.zeros(len(self) + 1, np.bool_)  # the last is for the cells outside
        is_chosen[[region.index for region in regions]] = True
        mask: Array = is_chosen[self.grid]
        return mask

    @cached_property
    def sizes(self) -> Array:
        """Each region's size, as int64."""
        return self._count(self.grid)

    @cached_property
    def perimeters(self) -> Array:
        """Each region's perimeter, as int64."""
        hidden_sides = np.zeros(self.grid.shape, np.uint8)
        for here, there in map(windows, (DOWN, RIGHT)):
            hidden_sides[here] += self.grid[here] == self.grid[there]
        perimeters: Array = 4 * self.sizes - 2 * self._count(self.grid, hidden_sides.ravel())
        return perimeters

    def _count(self, labels: Array, weights: Array | None = None) -> Array:
        return np.bincount(labels.ravel() + 1, weights, len(self) + 1)[1:].astype(np.int64)

    @cached_property
    def _on_border(self) -> Array:
        grid = self.grid
        return self._count(np.concatenate((grid[0], grid[-1], grid[:, 0], grid[:, -1]))) > 0

    @cached_property
    def _by_region(self) -> tuple[Array, Array]:
        """The flat index of each cell, region after region, and where each region starts."""
        places = np.flatnonzero(self.grid >= 0)
        order = self.grid.take(places).argsort(kind="stable")
        return places.take(order), (self.sizes.cumsum() - self.sizes).astype(np.intp)

    @cached_property
    def _totals(self) -> Array:
        if self._values.dtype == np.uint8:
            raise TypeError("a region of characters has no `total`. For its cells, use `size`")
        places, starts = self._by_region
        return np.add.reduceat(summable(self._values).take(places), starts)

    @cached_property
    def _boxes(self) -> Array:
        places, starts = self._by_region
        cells = np.stack(np.divmod(places, self.board.columns), axis=1) + 1
        return np.hstack((np.minimum.reduceat(cells, starts), np.maximum.reduceat(cells, starts)))


def label_regions(
    board: AnyBoard,
    of: Chosen | None = None,
    *,
    avoid: Chosen | None = None,
    same_value: bool = False,
    directions: Iterable[Direction] = SIDES,
    can_step: StepTest | None = None,
) -> RegionMap:
    """The connected regions of the cells in `of`, or of those that are not in `avoid`.

    A step joins two cells whichever way it goes. With `same_value`, it joins only equal cells.
    """
    filled = with_grid(board)
    grid, inside = filled.grid, open_cells(filled, of, avoid)
    if of is None and avoid is None and not (same_value or can_step or grid.dtype == np.bool_):
        raise TypeError(NO_CELLS_CHOSEN)
    steps = set(fitting(grid, directions))
    if not can_step:
        steps = {max((down, right), (-down, -right)) for down, right in steps}

    def joins(direction: Direction) -> Array:
        here, there = windows(direction)
        joined: Array = inside[here] & inside[there]
        if same_value:
            joined &= grid[here] == grid[there]
        if can_step:
            joined &= allowed_steps(grid, can_step, direction)
        return joined

    whole = board if isinstance(board, Board) else filled
    return RegionMap(whole, grid, *numbered_parts(inside, steps, joins))
