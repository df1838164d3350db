"""The same three searches for corridors and mazes, where a level has too few cells for NumPy.

A chain is a run of cells with two exits each, between two junctions. NumPy walks all chains at
once, and the searches then go from junction to junction.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np

from gridproof import Array, Board, per_board
from gridproof.problems.mvp.terrain import Terrain, terrain_of

FAR = 2**29
_WALKERS_AT_ONCE = 2**16  # each takes about 60 bytes, and the judge's memory is small
# The way on, at `exits * 4 + direction of arrival`, for a cell with two exits.
_ONWARD = np.array(
    [(mask & ~(1 << (came ^ 1))).bit_length() - 1 & 3 for mask in range(16) for came in range(4)],
    np.intp,
)


class Chains(NamedTuple):
    """Each chain twice, once each way, ordered by tail. Tails and heads index `junctions`."""

    junctions: Array
    tail: Array
    head: Array
    direction: Array  # of the first step
    length: Array
    first_unit_step: Array  # steps before the first that enters or leaves a unit, or FAR


@per_board
def suits(board: Board) -> bool:
    """Whether the map is large, with chains so few that they save time and take little memory."""
    terrain = terrain_of(board)
    walkable = int(np.count_nonzero(terrain.walkable))
    # The junctions are counted before they are listed, since an open map has a million.
    if walkable < 2000 or np.count_nonzero(_is_junction(board)) * 4 > walkable:
        return False
    chains = int(np.count_nonzero(np.unpackbits(terrain.exits[_junctions(board)])))
    return chains * 6 < len(terrain.exits)


@per_board
def _junctions(board: Board) -> Array:
    return np.flatnonzero(_is_junction(board)).astype(np.int32)


@per_board
def _is_junction(board: Board) -> Array:
    """Where chains end: forks, dead ends, and the cells where a search starts or stops."""
    terrain = terrain_of(board)
    # Clearing the lowest set bit twice shows which cells have exactly two exits.
    fewer = terrain.exits & (terrain.exits - np.uint8(1))
    ends = (fewer == 0) | (fewer & (fewer - np.uint8(1)) != 0)
    # Scattered extra ends cut long chains short, so that the walk takes few rounds.
    count = len(ends) // 128
    ends[(np.arange(count, dtype=np.int64) ** 2 * 40_503 + 7) % len(ends)] = True
    ends[_terminals(terrain)] = True
    is_junction: Array = ends & terrain.walkable
    return is_junction


def _terminals(terrain: Terrain) -> list[int]:
    first, second = terrain.patches
    return [terrain.probe, terrain.target, *terrain.beside(first), *terrain.beside(second)]


def _walk(board: Board, starts: Array, ways: Array) -> Iterator[tuple[int, Array, Array, Array]]:
    """Walk from each cell to a junction. Yields the step, who walks, where, and who stops."""
    terrain = terrain_of(board)
    turns = terrain.exits * np.uint8(4)
    turns[_junctions(board)] = 0
    offsets = np.array(terrain.offsets, np.intp)
    for first in range(0, len(starts), _WALKERS_AT_ONCE):
        walkers = np.arange(first, min(first + _WALKERS_AT_ONCE, len(starts)))
        step, cells, directions = 0, starts[walkers], ways[walkers].astype(np.intp)
        while len(walkers):
            step, cells = step + 1, cells + offsets[directions]
            turn = turns[cells]
            stopped = turn == 0
            yield step, walkers, cells, stopped
            going = np.flatnonzero(~stopped)
            walkers, cells = walkers[going], cells[going]
            directions = _ONWARD[(turn + directions)[going]]


@per_board
def _chains(board: Board) -> Chains:
    terminals = _junctions(board).searchsorted(_terminals(terrain_of(board)))
    return _without_dead_ends(_all_chains(board), terminals)


def _all_chains(board: Board) -> Chains:
    terrain, junctions = terrain_of(board), _junctions(board)
    exits = terrain.exits[junctions]
    slots = np.flatnonzero(exits[:, None] & np.array([1, 2, 4, 8], np.uint8))
    tail, direction = (slots >> 2).astype(np.int32), (slots & 3).astype(np.uint8)
    del slots
    starts = junctions[tail]
    end, length = np.empty_like(tail), np.empty_like(tail)
    first_unit_step = np.where(terrain.units[starts], np.int32(0), np.int32(FAR))
    for step, walkers, cells, stopped in _walk(board, starts, direction):
        on_unit = walkers[terrain.units[cells]]
        first_unit_step[on_unit] = np.minimum(first_unit_step[on_unit], step - 1)
        arrived = walkers[stopped]
        end[arrived], length[arrived] = cells[stopped], step
    number = np.empty(len(terrain.exits), np.int32)
    number[junctions] = np.arange(len(junctions), dtype=np.int32)
    return Chains(junctions, tail, number[end], direction, length, first_unit_step)


def _without_dead_ends(chains: Chains, terminals: Array) -> Chains:
    """No shortest walk enters a dead end. Prune them while that pays."""
    while True:
        is_leaf = np.bincount(chains.tail, minlength=len(chains.junctions)) == 1
        is_leaf[terminals] = False
        kept = np.flatnonzero(~(is_leaf[chains.tail] | is_leaf[chains.head]))
        if len(kept) >= 0.98 * len(chains.tail):
            return chains
        chains = Chains(chains.junctions, *(column[kept] for column in chains[1:]))


def _dijkstra(chains: Chains, usable: Array, sources: list[int]) -> Array:
    """Each junction's distance from the nearest of some cells, over some chains."""
    size = len(chains.junctions)
    counts = np.bincount(chains.tail[usable], minlength=size)
    first = np.concatenate(([0], counts.cumsum())).data
    head, length = chains.head[usable].data, chains.length[usable].data
    distance = np.full(size, FAR, np.int32)
    best = distance.data
    queue = [(0, junction) for junction in sorted(chains.junctions.searchsorted(sources).tolist())]
    for _, junction in queue:
        best[junction] = 0
    while queue:
        here, junction = heappop(queue)
        if here == best[junction]:
            for chain in range(first[junction], first[junction + 1]):
                if (there := here + length[chain]) < best[near := head[chain]]:
                    best[near] = there
                    heappush(queue, (there, near))
    return distance


@per_board
def _search(board: Board) -> tuple[Array, Array]:
    """The chains that the probe may walk, and its distance to each junction."""
    terrain, chains = terrain_of(board), _chains(board)
    step = chains.first_unit_step
    legal = step == FAR
    for patch in terrain.patches:
        distance = _dijkstra(chains, np.arange(len(step)), terrain.beside(patch))
        at_tail, at_head = distance[chains.tail], distance[chains.head]
        # Along a chain the distance to a patch rises and then falls. So if the first step
        # that touches a unit gets closer, every later step does too.
        legal |= (at_head < FAR) & (at_head + chains.length - step - 1 < at_tail + step)
    usable = np.flatnonzero(legal)
    return usable, _dijkstra(chains, usable, [terrain.probe])


def seconds(board: Board) -> int | None:
    """The length of a shortest route. O(cells + junctions · log junctions)."""
    target = _junctions(board).searchsorted(terrain_of(board).target)
    distance = int(_search(board)[1][target])
    return None if distance == FAR else distance


def route(board: Board) -> Array:
    """A shortest route's indices. There must be one."""
    terrain, chains = terrain_of(board), _chains(board)
    usable, distance = _search(board)
    tail, head = chains.tail[usable], chains.head[usable]
    tight = distance[tail] + chains.length[usable] == distance[head]
    arrival = np.zeros(len(distance), np.int32)
    arrival[head[tight]] = usable[tight]
    arrival_at, tail_at, distance_at = arrival.data, chains.tail.data, distance.data
    junction = int(chains.junctions.searchsorted(terrain.target))
    cells = np.full(distance_at[junction] + 1, terrain.probe, np.int32)
    taken = []
    while distance_at[junction]:
        taken.append(arrival_at[junction])
        junction = tail_at[taken[-1]]
    tails = chains.tail[taken]
    times = distance[tails]
    walk = _walk(board, chains.junctions[tails], chains.direction[taken])
    for step, walkers, reached, _ in walk:
        cells[times[walkers] + step] = reached
    return cells
