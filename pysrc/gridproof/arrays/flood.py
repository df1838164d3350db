"""Breadth-first search: NumPy takes the wide levels, and a Python loop the narrow ones."""

from struct import pack

import numpy as np

from gridproof.arrays.steps import StepMap
from gridproof.model.board import Array

# Below this many cells in a level, a Python loop beats NumPy's cost per call.
WIDE = 60
# After this many cells the Python loop stops, to see whether the levels have become wide.
_CELLS_AT_ONCE = 1000
_Flags = bytearray | list[int]


class Flood:
    """A search from some cells, which ends soon after it reaches `goal`. O(cells)."""

    def __init__(self, steps: StepMap, sources: Array, goal: int | None) -> None:
        self._steps = steps
        # Python reads a bytearray faster than an array. Its last byte stands in for a missing goal.
        self._fresh_at = bytearray(steps.is_open.data)
        self._fresh_at.append(True)
        self._fresh = np.frombuffer(self._fresh_at, np.bool_)
        self._fresh[sources] = False
        self._fresh_list: list[int] = []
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

    def expect_narrow_levels(self) -> None:
        """Give the Python loop a list of the fresh cells: slow to make, but the fastest to read."""
        if self._steps.is_two_way:
            self._fresh_list = list(self._fresh_at)

    def _take_narrow_levels(self) -> int:
        steps, queue = self._steps, self._front.tolist()
        is_usual = len(steps.offsets) == 4 and not steps.is_restricted
        search = _search_four_ways if is_usual else _search_by_exits
        ends = search(steps, self._fresh_list or self._fresh_at, queue)
        cells, bounds = _as_array(queue), _as_array(ends)
        if self._fresh_list:
            self._fresh[cells] = False
        levels = np.arange(self._level + 1, self._level + len(ends), dtype=np.int32)
        self.distance[cells[ends[0] :]] = levels.repeat(bounds[1:] - bounds[:-1])
        self._level += len(levels)
        self._front = cells[ends[-2] :]
        return len(queue)

    def _take_wide_levels(self) -> None:
        # NumPy would convert plain numbers at every call.
        offsets = [np.array(offset, np.intp) for offset in self._steps.offsets]
        cells, fresh, seen = self._front, self._fresh, np.array(False)
        before = cells
        while len(cells) > WIDE * 2 // 3 and self._fresh_at[self._goal]:
            exits = self._steps.exits[cells] if self._steps.is_restricted else None
            found = [cells[:0]]
            # One direction at a time, so that no cell is found twice.
            for bit, offset in enumerate(offsets):
                near = cells + offset
                is_new = fresh[near]
                if exits is not None:
                    is_new &= (exits & exits.dtype.type(1 << bit)).astype(np.bool_)
                near = near[is_new.nonzero()]
                fresh[near] = seen
                found.append(near)
            before, cells = cells, np.concatenate(found)
            self._level += 1
            self.distance[cells] = self._level
        self._front = cells
        if self._fresh_list:  # two-way steps can't lead back to any level but these
            for cell in before.tolist() + cells.tolist():
                self._fresh_list[cell] = 0


def _as_array(numbers: list[int]) -> Array:
    """In the page, this takes a quarter of the time of `np.array`."""
    return np.frombuffer(pack(f"{len(numbers)}n", *numbers), np.intp)


def _search_by_exits(steps: StepMap, fresh: _Flags, queue: list[int]) -> list[int]:
    """Add a batch of whole levels to the queue. Gives the queue's length after each level."""
    offsets, exits = steps.offsets_by_exits(), steps.exits.data
    last, ends = queue[-1], [len(queue)]
    for cell in queue:
        for offset in offsets[exits[cell]]:
            if fresh[near := cell + offset]:
                fresh[near] = 0
                queue.append(near)
        if cell is last:
            last = queue[-1]
            ends.append(size := len(queue))
            if size > _CELLS_AT_ONCE:
                break
    return ends


def _search_four_ways(steps: StepMap, fresh: _Flags, queue: list[int]) -> list[int]:
    """The same with the inner loop written out, which is what beats plain code in a corridor."""
    first, second, third, fourth = steps.offsets
    last, ends = queue[-1], [len(queue)]
    for cell in queue:
        if fresh[near := cell + first]:
            fresh[near] = 0
            queue.append(near)
        if fresh[near := cell + second]:
            fresh[near] = 0
            queue.append(near)
        if fresh[near := cell + third]:
            fresh[near] = 0
            queue.append(near)
        if fresh[near := cell + fourth]:
            fresh[near] = 0
            queue.append(near)
        if cell is last:
            last = queue[-1]
            ends.append(size := len(queue))
            if size > _CELLS_AT_ONCE:
                break
    return ends
