"""Searching corridors and mazes, where a level has too few cells for NumPy.

A chain is a run of cells with two exits each, between two junctions. NumPy walks all chains at
once, and a search then goes from junction to junction.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np

from gridproof.arrays.steps import StepMap
from gridproof.model.board import Array

FAR = 2**29
SMALL_MAP = 2000
_WORTH_PRUNING = 0.98  # a round of pruning pays if it leaves less than this share of the chains


class Chains(NamedTuple):
    """Each chain twice, once each way, ordered by tail. Tails and heads index the junctions."""

    tail: Array
    head: Array
    direction: Array  # of the first step
    length: Array

    def only(self, kept: Array) -> "Chains":
        """Some of the chains."""
        return Chains(*(column[kept] for column in self))


def has_corridors(steps: StepMap) -> bool:
    """Whether chains can stand for these steps: they are few, and each can be taken back."""
    return steps.is_two_way and len(steps.offsets) <= 8


class Corridors:
    """A map's junctions: its forks and dead ends, and the `stops` where a search starts or ends."""

    def __init__(self, steps: StepMap, stops: Array | Sequence[int]) -> None:
        self.steps = steps
        self._stops = stops
        # Clearing the lowest set bit twice shows which cells have exactly two exits.
        fewer = steps.exits & (steps.exits - np.uint8(1))
        ends = (fewer == 0) | (fewer & (fewer - np.uint8(1)) != 0)
        # Scattered extra ends cut long chains short, so that a walk takes few rounds.
        ends[_scattered(len(ends) // 128) % len(ends)] = True
        ends[stops] = True
        self.junctions: Array = np.flatnonzero(ends & steps.is_open).astype(np.int32)

    def are_long(self) -> bool:
        """Whether the map is large, with so few chains that they save time and need little room."""
        cells = int(np.count_nonzero(self.steps.is_open))
        if cells < SMALL_MAP or len(self.junctions) * 4 > cells:
            return False
        return self.chain_count() * 6 < len(self.steps.exits)

    def chains(self) -> Chains:
        """All chains."""
        exits = self.steps.exits[self.junctions]
        slots = np.flatnonzero(np.unpackbits(exits, bitorder="little").view(np.bool_))
        tail, direction = (slots >> 3).astype(np.int32), (slots & 7).astype(np.uint8)
        del slots
        end, length = np.empty_like(tail), np.empty_like(tail)
        for step, (walkers, cells, stopped) in enumerate(self.walk(tail, direction), 1):
            arrived = walkers[stopped]
            end[arrived], length[arrived] = cells[stopped], step
        number = np.empty(len(self.steps.exits), np.int32)
        number[self.junctions] = np.arange(len(self.junctions), dtype=np.int32)
        return Chains(tail, number[end], direction, length)

    def chain_count(self) -> int:
        """How many chains there are, when each way counts."""
        return int(np.count_nonzero(np.unpackbits(self.steps.exits[self.junctions])))

    def walk(self, tails: Array, directions: Array) -> Iterator[tuple[Array, Array, Array]]:
        """Step all walkers until each meets a junction. Yields who walks, where, and who stops."""
        turns = self._turns
        stop = np.array(np.iinfo(turns.dtype).max, turns.dtype)
        walkers, cells = np.arange(len(tails)), self.junctions[tails].astype(np.intp)
        offsets = np.array(self.steps.offsets, np.intp)[directions]
        while len(walkers):
            cells = cells + offsets
            turn = turns[cells]
            stops = turn == stop
            yield walkers, cells, stops.nonzero()[0]
            going = (~stops).nonzero()
            walkers, cells, offsets = walkers[going], cells[going], (offsets + turn)[going]

    @cached_property
    def _turns(self) -> Array:
        """The sum of each cell's exits. Added to the step into a chain's cell, it is the step out.

        A junction has the largest number of the array's type.
        """
        kind = np.min_scalar_type(-2 * max(self.steps.offsets) - 2)
        turns = np.zeros(len(self.steps.is_open), kind)
        for offset in self.steps.offsets:
            turns += np.roll(self.steps.is_open, -offset) * kind.type(offset)
        turns[self.junctions] = np.iinfo(kind).max
        return turns

    def without_dead_ends(self, chains: Chains) -> tuple[Array, list[Array]]:
        """The chains that are worth a search, and those into dead ends, from the outermost in."""
        kept, tail, head = np.arange(len(chains.tail)), chains.tail, chains.head
        stops = self.junctions.searchsorted(self._stops)
        cut: list[Array] = []
        while True:
            is_leaf = np.bincount(tail, minlength=len(self.junctions)) == 1
            is_leaf[stops] = False
            is_dead_end = is_leaf[head]
            others = np.flatnonzero(~(is_dead_end | is_leaf[tail]))
            if len(others) >= _WORTH_PRUNING * len(kept):
                return kept, cut
            cut.append(kept[np.flatnonzero(is_dead_end)])
            kept, tail, head = kept[others], tail[others], head[others]

    def search(self, chains: Chains, sources: Array | Sequence[int]) -> Array:
        """Each junction's distance from the nearest source, or FAR. It is Dijkstra's algorithm."""
        size = len(self.junctions)
        first = np.concatenate(([0], np.bincount(chains.tail, minlength=size).cumsum())).data
        head, length = chains.head.data, chains.length.data
        starts = np.sort(self.junctions.searchsorted(sources))
        distance = np.full(size, FAR, np.int32)
        distance[starts] = 0
        best = distance.data
        queue = [(0, junction) for junction in starts.tolist()]
        while queue:
            here, junction = heappop(queue)
            if here == best[junction]:
                for chain in range(first[junction], first[junction + 1]):
                    if (there := here + length[chain]) < best[near := head[chain]]:
                        best[near] = there
                        heappush(queue, (there, near))
        return distance

    def distances(self, sources: Array) -> Array:
        """Each cell's distance from the nearest source, or -1. The sources must be stops."""
        chains = self.chains()
        kept, dead_ends = self.without_dead_ends(chains)
        at_junction = self.search(chains.only(kept), sources)
        for tail, head, _, length in map(chains.only, reversed(dead_ends)):
            at_junction[head] = np.minimum(at_junction[tail] + length, FAR)
        # One way along each chain is enough, since a cell is reached from one end or the other.
        is_needed = (chains.tail <= chains.head) & (at_junction[chains.tail] < FAR)
        chains = chains.only(np.flatnonzero(is_needed))
        rising, falling = at_junction[chains.tail], at_junction[chains.head] + chains.length
        distance = np.full(len(self.steps.exits), -1, np.int32)
        for step, (walkers, cells, _) in enumerate(self.walk(chains.tail, chains.direction), 1):
            distance[cells] = np.minimum(rising[walkers] + step, falling[walkers] - step)
        distance[self.junctions] = np.where(at_junction < FAR, at_junction, -1)
        return distance


def _scattered(count: int) -> Array:
    """Numbers without a pattern that a map's rows or columns could share."""
    mixed = np.arange(count, dtype=np.uint32) * np.uint32(0x9E3779B1)
    return (mixed ^ mixed >> 15) * np.uint32(0x85EBCA6B) >> 1
