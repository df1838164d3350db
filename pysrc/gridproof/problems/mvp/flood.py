"""The method as stated: a breadth-first search from each patch, then one from the probe."""

from functools import lru_cache

import numpy as np

from gridproof import Array, Board, per_board
from gridproof.problems.mvp.terrain import Terrain, terrain_of

UNREACHED = -1
# Below this many cells in a level, a Python loop beats NumPy's cost per call.
WIDE = 40
_DIRECTIONS = np.arange(4, dtype=np.uint8)[:, None]
_ZERO = np.array(0, np.int32)  # NumPy would convert a plain 0 at every level


def flood(
    terrain: Terrain, source: int, exits: Array | None = None, stop: int | None = None
) -> Array:
    """Each cell's distance from `source`, until `stop` is reached. O(cells).

    With `exits`, only those steps may be taken.
    """
    # Cells that can't be entered count as reached, until the end.
    distance: Array = np.negative(terrain.walkable, dtype=np.int32)
    distance[source] = 0
    offsets = _offsets_by_exits(terrain.offsets)
    distance_at, exits_at = distance.data, (terrain.exits if exits is None else exits).data
    level, narrow = 0, [source]
    while narrow and (stop is None or distance_at[stop] < 0):
        level += 1
        current, narrow = narrow, []
        for cell in current:
            for offset in offsets[exits_at[cell]]:
                if distance_at[near := cell + offset] < 0:
                    distance_at[near] = level
                    narrow.append(near)
        if len(narrow) > WIDE:
            wide, sides = np.array(narrow, np.intp), np.array(terrain.offsets, np.intp)[:, None]
            while len(wide) > WIDE // 2 and (stop is None or distance_at[stop] < 0):
                level += 1
                wide = _next_level(wide, sides, exits, distance)
                distance[wide] = level
            narrow = wide.tolist()
    distance -= ~terrain.walkable
    distance[source] = 0
    return distance


@lru_cache(64)
def _offsets_by_exits(offsets: tuple[int, ...]) -> list[list[int]]:
    return [[offsets[d] for d in range(4) if exits >> d & 1] for exits in range(16)]


def _next_level(cells: Array, sides: Array, exits: Array | None, distance: Array) -> Array:
    near: Array = (cells + sides).ravel()
    new = distance[near] < _ZERO
    if exits is not None:
        # A boolean is a byte's lowest bit, so each direction's exit is shifted there.
        new = (new.view(np.uint8) & (exits[cells] >> _DIRECTIONS).ravel()).view(np.bool_)
    [tickets] = new.nonzero()
    near = near[tickets]
    # A cell reached twice keeps only the last ticket written to it.
    distance[near] = tickets
    unique: Array = near[distance[near] == tickets]
    return unique


@per_board
def patch_distances(board: Board) -> list[Array]:
    """Each cell's distance to each patch, with units ignored. Only the explanation needs them."""
    terrain = terrain_of(board)
    return [flood(terrain, patch) for patch in terrain.patches]


@per_board
def legal_exits(board: Board) -> Array:
    """The terrain's exits, without the steps that units forbid."""
    terrain = terrain_of(board)
    allowed = np.zeros_like(terrain.exits)
    for patch in terrain.patches:
        # A full map of distances takes 4 of the judge's 64 MB, so only one is held at a time.
        allowed |= _steps_allowed_by(terrain, flood(terrain, patch))
    return allowed & terrain.exits


def _steps_allowed_by(terrain: Terrain, distance: Array) -> Array:
    """As exits: the steps that touch no unit, or that lower this distance."""
    width, size = terrain.width, len(terrain.exits)
    allowed = np.zeros(size, np.uint8)
    here = slice(width, -width)
    for direction, offset in enumerate(terrain.offsets):
        there = slice(width + offset, size - width + offset)
        legal = ~(terrain.units[here] | terrain.units[there])
        legal |= distance[there] < distance[here]
        allowed[here] |= legal.view(np.uint8) * np.uint8(1 << direction)
    return allowed


@per_board
def probe_distances(board: Board) -> Array:
    """Each cell's distance from the probe over legal steps, as far as the target's."""
    terrain = terrain_of(board)
    return flood(terrain, terrain.probe, legal_exits(board), stop=terrain.target)


def seconds(board: Board) -> int | None:
    """The length of a shortest route."""
    distance = int(probe_distances(board)[terrain_of(board).target])
    return None if distance == UNREACHED else distance


def route(board: Board) -> Array:
    """A shortest route's indices, found backwards from the target. There must be one."""
    terrain = terrain_of(board)
    distance, exits = probe_distances(board).data, legal_exits(board).data
    steps = [(offset, 1 << direction) for direction, offset in enumerate(terrain.offsets)]
    cell = terrain.target
    cells = [cell]
    for level in reversed(range(distance[cell])):
        for offset, bit in steps:
            if distance[cell - offset] == level and exits[cell - offset] & bit:
                cell -= offset
                break
        cells.append(cell)
    return np.array(cells[::-1])
