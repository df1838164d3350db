"""Numbering connected parts. The time doesn't depend on how they wind, since nothing floods."""

from collections.abc import Callable, Iterable

import numpy as np

from gridproof.arrays.choosing import windows
from gridproof.model.board import LEFT, RIGHT, Array, Direction


def numbered_parts(
    inside: Array, directions: Iterable[Direction], joins: Callable[[Direction], Array]
) -> tuple[Array, Array]:
    """Each cell's part or -1, and each part's first cell, as a flat index. Parts are in that order.

    `joins(direction)` says which steps in that direction join their two cells. A run is a stretch
    of joined cells in one row; the other directions link runs.
    """
    continues = np.zeros(inside.shape, np.bool_)
    for direction in {LEFT, RIGHT}.intersection(directions):
        continues[:, 1:] |= joins(direction)
    starts = inside & ~continues
    run = starts.ravel().astype(np.int32)
    run.cumsum(out=run)  # runs count from 1, and a cell outside has the run before it

    ones, others = [np.zeros(0, np.int32)], [np.zeros(0, np.int32)]
    for direction in set(directions) - {LEFT, RIGHT}:
        here, there = windows(direction)
        joined, links = joins(direction), np.zeros(inside.shape, np.bool_)
        links[here] = joined
        # A link says nothing new if the one on its left links the same two runs.
        links[here][:, 1:] &= ~(joined[:, :-1] & (continues[here] & continues[there])[:, 1:])
        cells = np.flatnonzero(links)
        ones.append(run[cells])
        others.append(run[cells + (direction[0] * inside.shape[1] + direction[1])])
    part, first_runs = _merged(int(run[-1]) + 1, np.concatenate(ones), np.concatenate(others))

    labels = part[run].reshape(inside.shape)
    labels *= inside
    labels -= 1
    return labels, np.flatnonzero(starts)[first_runs[1:] - 1]


def _merged(count: int, ones: Array, others: Array) -> tuple[Array, Array]:
    """Each node's part, and each part's least node, in a graph with these links.

    In a round, each node joins its least neighbour. Two rounds at least halve the linked nodes.
    """
    part = least = np.arange(count, dtype=np.int32)
    while len(ones):
        nodes = np.arange(len(least), dtype=np.int32)
        parent = nodes.copy()
        np.minimum.at(parent, np.maximum(ones, others), np.minimum(ones, others))
        is_root = parent == nodes
        while not np.array_equal(grandparent := parent[parent], parent):
            parent = grandparent
        renumbered = (is_root.cumsum(dtype=np.int32) - 1)[parent]
        part, least = renumbered[part], least[np.flatnonzero(is_root)]
        ones, others = renumbered[ones], renumbered[others]
        apart = np.flatnonzero(ones != others)
        ones, others = ones[apart], others[apart]
    return part, least
