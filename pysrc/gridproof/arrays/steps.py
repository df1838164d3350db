"""A board as flat arrays with a closed border, so that a step is an addition and needs no check."""

from functools import lru_cache

import numpy as np

from gridproof.arrays.choosing import StepTest, allowed_steps, windows
from gridproof.model.board import Array, Direction


class StepMap:
    """Which steps can be taken. Bit d of a cell's `exits` is for the step `offsets[d]`."""

    def __init__(
        self, is_open: Array, directions: tuple[Direction, ...], can_step: StepTest | None = None
    ) -> None:
        self.rows, self.columns = is_open.shape
        # The columns after a row close both it and the next row.
        gap = max((abs(right) for _, right in directions), default=0)
        self.width = self.columns + gap
        self.offsets = tuple(down * self.width + right for down, right in directions)
        self._margin = max(map(abs, self.offsets), default=0)
        self.is_open = self.flat(is_open)
        self.is_restricted = can_step is not None
        self._directions = directions
        self._exits = self._find_exits(can_step) if can_step else None

    @property
    def is_two_way(self) -> bool:
        """Whether every step can be taken back."""
        return not self.is_restricted and all(-offset in self.offsets for offset in self.offsets)

    @property
    def exits(self) -> Array:
        """For each cell, the steps that lead to an open cell and that `can_step` allows."""
        if self._exits is None:
            self._exits = self._find_exits(None)
        return self._exits

    def _find_exits(self, can_step: StepTest | None) -> Array:
        bits = np.min_scalar_type(2 ** len(self.offsets) - 1)
        exits = np.zeros(len(self.is_open), bits)
        start, end = self._margin, len(exits) - self._margin
        for bit, offset in enumerate(self.offsets):
            leads = self.is_open[start + offset : end + offset]
            if can_step:
                leads, direction = leads.copy(), self._directions[bit]
                grid = leads.reshape(self.rows, self.width)[:, : self.columns]
                grid[windows(direction)[0]] &= allowed_steps(grid, can_step, direction)
            exits[start:end] |= leads.view(np.uint8) * bits.type(1 << bit)
        return exits

    def flat(self, grid: Array) -> Array:
        """A grid in this layout, with zeros around it."""
        flat = np.zeros(self.rows * self.width + 2 * self._margin, grid.dtype)
        self.grid(flat)[:] = grid
        return flat

    def grid(self, flat: Array) -> Array:
        """A view of a flat array as a grid of the board's size."""
        inner = flat[self._margin : len(flat) - self._margin]
        return inner.reshape(self.rows, self.width)[:, : self.columns]

    def index(self, cell: tuple[int, int]) -> int:
        """A cell's place in the flat arrays."""
        return int(self._margin + (cell[0] - 1) * self.width + cell[1] - 1)

    def cells(self, indices: Array) -> Array:
        """Places in the flat arrays as (row, column) pairs."""
        pairs: Array = np.stack(np.divmod(indices - self._margin, self.width), axis=-1)
        pairs += 1
        return pairs

    def offsets_by_exits(self) -> "list[tuple[int, ...]] | _Offsets":
        """For each value of `exits`, the steps that it allows."""
        return _offset_table(self.offsets) if len(self.offsets) <= 8 else _Offsets(self.offsets)


class _Offsets(dict[int, tuple[int, ...]]):
    def __init__(self, offsets: tuple[int, ...]) -> None:
        self._offsets = offsets

    def __missing__(self, exits: int) -> tuple[int, ...]:
        self[exits] = tuple(step for bit, step in enumerate(self._offsets) if exits >> bit & 1)
        return self[exits]


@lru_cache(64)
def _offset_table(offsets: tuple[int, ...]) -> list[tuple[int, ...]]:
    table: list[tuple[int, ...]] = [()]
    for offset in offsets:
        table += [(*steps, offset) for steps in table]
    return table
