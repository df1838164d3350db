"""Breadth-first search: NumPy takes the wide levels, and a Python loop the narrow ones."""

import numpy as np

from gridproof.arrays.steps import StepMap
from gridproof.board import Array

# Below this many cells in a level, a Python loop beats NumPy's cost per call.
WIDE = 40
_CELLS_AT_ONCE = 4000  # the Python loop hands its cells to NumPy in batches, to keep its list short


class Flood:
    """A search from some cells, which ends with the level that holds `goal`. O(cells)."""

    def __init__(self, steps: StepMap, sources: Array, goal: int | None) -> None:
        self._steps = steps
        self._offsets = np.array(steps.offsets, np.intp)[:, None]
        self._bits = (1 << np.arange(len(steps.offsets), dtype=steps.exits.dtype))[:, None]
        # Python reads a bytearray faster than an array. Its last byte stands in for a missing goal.
        self._fresh_at = bytearray(steps.is_open.data)
        self._fresh_at.append(True)
        self._fresh = np.frombuffer(self._fresh_at, np.bool_)
        self._fresh[sources] = False
        self._goal = len(steps.is_open) if goal is None else goal
        self._front = sources
        self._level = 0
        self.distance: Array = np.full(len(steps.is_open), -1, np.int32)
        self.distance[sources] = 0

    def finish(self, patience: float = np.inf) -> bool:
        """Go on to the end, unless it takes the Python loop more cells than `patience`."""
        while len(self._front) and self._fresh_at[self._goal]:
            if len(self._front) > WIDE:
                self._take_wide_levels()
            elif patience > 0:
                patience -= self._take_narrow_levels()
            else:
                return False
        return True

    def _take_narrow_levels(self) -> int:
        fresh, goal = self._fresh_at, self._goal
        offsets, exits = self._steps.offsets_by_exits(), self._steps.exits.data
        queue = self._front.tolist()
        last, done, ends = queue[-1], len(queue), [len(queue)]
        for cell in queue:
            for offset in offsets[exits[cell]]:
                if fresh[near := cell + offset]:
                    fresh[near] = 0
                    queue.append(near)
            if cell is last:
                last, size = queue[-1], len(queue)
                ends.append(size)
                if size - done > WIDE or size > _CELLS_AT_ONCE or not fresh[goal]:
                    break
                done = size
        cells, bounds = np.array(queue, np.intp), np.array(ends, np.intp)
        levels = np.arange(self._level + 1, self._level + len(ends), dtype=np.int32)
        self.distance[cells[ends[0] :]] = levels.repeat(bounds[1:] - bounds[:-1])
        self._level += len(levels)
        self._front = cells[ends[-2] :]
        return len(queue)

    def _take_wide_levels(self) -> None:
        cells, fresh, distance = self._front, self._fresh, self.distance
        while len(cells) > WIDE // 2 and self._fresh_at[self._goal]:
            near = (cells + self._offsets).ravel()
            is_new = fresh.take(near)
            if self._steps.is_restricted:
                is_new &= (self._steps.exits.take(cells) & self._bits).astype(np.bool_).ravel()
            [tickets] = is_new.nonzero()
            near = near.take(tickets)
            # A cell reached twice keeps only the last ticket written to it.
            distance[near] = tickets
            cells = near[distance.take(near) == tickets]
            self._level += 1
            distance[cells] = self._level
            fresh[cells] = False
        self._front = cells
