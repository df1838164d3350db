"""Each array method and its plain twin. The same file runs natively and in the page."""

import sys
import time
from collections import deque
from collections.abc import Callable
from itertools import accumulate
from operator import add
from random import Random
from statistics import median
from typing import Any

import numpy as np

from gridproof import Board, RectangleSums, distances, label_regions, random_array
from tools.bench.maps import MAPS

SIDE = 1000
_QUERIES = 200_000
_clock = time.perf_counter if sys.platform == "emscripten" else time.process_time


def plain_distances(rows: list[str]) -> list[int]:
    """A search with a deque, over a flat map with a wall around it."""
    width = len(rows[0]) + 1
    grid = "#" * width + "#".join(rows) + "#" * (width + 1)
    distance = [-1] * len(grid)
    queue: deque[int] = deque()
    source = grid.find("S")
    while source >= 0:
        distance[source] = 0
        queue.append(source)
        source = grid.find("S", source + 1)
    while queue:
        here = queue.popleft()
        step = distance[here] + 1
        for there in (here - width, here + width, here - 1, here + 1):
            if distance[there] < 0 and grid[there] != "#":
                distance[there] = step
                queue.append(there)
    return distance


def plain_regions(rows: list[str]) -> list[int]:
    """A flood fill with a stack, over the same flat map."""
    width = len(rows[0]) + 1
    grid = "#" * width + "#".join(rows) + "#" * (width + 1)
    label, count = [-1] * len(grid), 0
    for start, tile in enumerate(grid):
        if tile != "#" and label[start] < 0:
            label[start], stack = count, [start]
            while stack:
                here = stack.pop()
                for there in (here - width, here + width, here - 1, here + 1):
                    if label[there] < 0 and grid[there] != "#":
                        label[there] = count
                        stack.append(there)
            count += 1
    return label


def plain_sums(rows: list[list[int]], queries: list[list[int]]) -> list[int]:
    """A table of prefix sums, built a row at a time."""
    table = [[0] * (len(rows[0]) + 1)]
    for row in rows:
        table.append(list(map(add, table[-1], accumulate(row, initial=0))))
    return [
        table[bottom][right]
        - table[top - 1][right]
        - table[bottom][left - 1]
        + table[top - 1][left - 1]
        for top, left, bottom, right in queries
    ]


def race(method: str, kind: str, rounds: int) -> tuple[float, float]:
    """The median seconds of our method and of the plain one. Each has its input ready."""
    ours, plain = _sums() if method == "RectangleSums" else _searches(method, kind)
    times = []
    for _ in range(rounds):
        started = _clock()
        our_answer = ours()
        between = _clock()
        plain_answer = plain()
        times.append((between - started, _clock() - between))
        if isinstance(our_answer, np.ndarray):
            plain_answer = np.reshape(plain_answer, (-1, SIDE + 1))[1:-1, :-1]
        if not np.array_equal(our_answer, plain_answer):
            raise AssertionError(f"{method} and its plain twin differ on {kind}")
    return median(a for a, _ in times), median(b for _, b in times)


def _searches(method: str, kind: str) -> tuple[Callable[[], Any], Callable[[], Any]]:
    name, _, sources = kind.partition(" from ")
    grid = np.where(MAPS[name](SIDE), ord("."), ord("#")).astype(np.uint8)
    grid[0, 0] = ord("S")
    if sources:
        grid.flat[Random(1).sample(range(grid.size), int(sources.split()[0]))] = ord("S")
    board = Board(SIDE, SIDE, grid=grid)
    rows = board.to_rows()
    if method == "distances":
        return lambda: distances(board, "S", avoid="#").grid, lambda: plain_distances(rows)
    return lambda: label_regions(board, avoid="#").grid, lambda: plain_regions(rows)


def _sums() -> tuple[Callable[[], Any], Callable[[], Any]]:
    rng = Random(1)
    board = Board(SIDE, SIDE, grid=random_array(rng, 0, 10**9, SIDE**2).reshape(SIDE, SIDE))
    corners = np.sort(random_array(rng, 1, SIDE, 4 * _QUERIES).reshape(-1, 2, 2), axis=1)
    queries = corners.reshape(-1, 4)
    rows, listed = board.to_rows(), queries.tolist()
    return lambda: RectangleSums(board).each(queries), lambda: plain_sums(rows, listed)
