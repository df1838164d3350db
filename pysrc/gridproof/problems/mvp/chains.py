"""The same three searches for corridors and mazes, from junction to junction.

`distances` would find the map's chains anew for each search, and could not use them for the probe,
whose steps are one-way. Here all three share them, and leave out the dead ends.
"""

from typing import NamedTuple

import numpy as np

from gridproof import SIDES, Array, Board, per_board
from gridproof.arrays.chains import FAR, SMALL_MAP, Chains, Corridors
from gridproof.arrays.steps import StepMap


class _Terrain(NamedTuple):
    """The map, and the places in it where a search starts or stops."""

    corridors: Corridors
    probe: int
    target: int
    beside_patches: list[list[int]]


def _terrain(board: Board) -> _Terrain:
    steps = StepMap(~board.mask("WM"), SIDES)
    probe, target = (steps.index(board.find(tile)) for tile in "PC")
    beside = [
        [patch + offset for offset in steps.offsets if steps.is_open[patch + offset]]
        for patch in map(steps.index, board.find_all("M"))
    ]
    stops = [probe, target, *beside[0], *beside[1]]
    return _Terrain(Corridors(steps, stops), probe, target, beside)


@per_board
def _terrain_that_suits(board: Board) -> _Terrain | None:
    """Any other is not kept, since the searches that are used instead need the memory."""
    if board.grid.size < SMALL_MAP:
        return None
    terrain = _terrain(board)
    return terrain if terrain.corridors.are_long() else None


def suits(board: Board) -> bool:
    """Whether the map is large, with chains so few that they save time and take little memory."""
    return _terrain_that_suits(board) is not None


def _chains(board: Board, terrain: _Terrain) -> tuple[Chains, Array]:
    """The chains, and for each the steps before the first that enters or leaves a unit, or FAR."""
    corridors = terrain.corridors
    units = corridors.steps.flat(board.mask("U"))
    first_unit_step = np.full(corridors.chain_count(), FAR, np.int32)

    def note_units(step: int, walkers: Array, cells: Array) -> None:
        on_unit = walkers[units[cells].nonzero()]
        first_unit_step[on_unit] = np.minimum(first_unit_step[on_unit], step - 1)

    chains = corridors.chains(note_units)
    first_unit_step[units[corridors.junctions][chains.tail]] = 0
    kept, _ = corridors.without_dead_ends(chains)  # no shortest walk enters one
    return chains.only(kept), first_unit_step[kept]


@per_board
def _search(board: Board) -> tuple[_Terrain, Chains, Array]:
    """The map, the chains that the probe may walk, and its distance to each junction."""
    terrain = _terrain_that_suits(board) or _terrain(board)
    chains, step = _chains(board, terrain)
    legal = step == FAR
    for sources in terrain.beside_patches:
        distance = terrain.corridors.search(chains, sources)
        at_tail, at_head = distance[chains.tail], distance[chains.head]
        # Along a chain the distance to a patch rises and then falls. So if the first step
        # that touches a unit gets closer, every later step does too.
        legal |= (at_head < FAR) & (at_head + chains.length - step - 1 < at_tail + step)
    usable = chains.only(legal)
    return terrain, usable, terrain.corridors.search(usable, [terrain.probe])


def seconds(board: Board) -> int | None:
    """The length of a shortest route. O(cells + junctions · log junctions)."""
    terrain, _, distance = _search(board)
    steps = int(distance[terrain.corridors.junctions.searchsorted(terrain.target)])
    return None if steps == FAR else steps


def route(board: Board) -> Array:
    """A shortest route's cells. There must be one."""
    terrain, chains, distance = _search(board)
    corridors = terrain.corridors
    tight = np.flatnonzero(distance[chains.tail] + chains.length == distance[chains.head])
    arrival = np.zeros(len(distance), np.int32)
    arrival[chains.head[tight]] = tight
    arrival_at, tail_at, distance_at = arrival.data, chains.tail.data, distance.data
    junction = int(corridors.junctions.searchsorted(terrain.target))
    cells = np.full(distance_at[junction] + 1, terrain.probe, np.int32)
    taken = []
    while distance_at[junction]:
        taken.append(arrival_at[junction])
        junction = tail_at[taken[-1]]
    tails = chains.tail[taken]
    times = distance[tails]
    for step, (walkers, reached, _) in enumerate(corridors.walk(tails, chains.direction[taken]), 1):
        cells[times[walkers] + step] = reached
    return corridors.steps.cells(cells)
