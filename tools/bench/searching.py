"""A declared weighted Search beside a plain Dijkstra: processor time, and peak memory."""

import gc
import multiprocessing
import resource
import sys
from collections.abc import Callable, Iterator
from functools import partial
from heapq import heappop, heappush
from random import Random
from time import process_time

from gridproof import Board, Cell, Search, Step
from tools.bench.common import ms, race, row, table

Rows = list[list[int]]
Solver = Callable[[Rows], int]
WALL = 0
SIDE = 500
# A name, the most that a cell costs, and the share of cells that are walls.
MAPS = (("costs 1 to 9", 9, 0.0), ("costs to 10⁶, a fifth walls", 10**6, 0.2))


def report() -> None:
    """Print the table."""
    table("A weighted Search", "Map", "Search", "Plain Python", "Ratio", "Memory", "Plain memory")
    maps = {name: random_map(SIDE, dearest, walls) for name, dearest, walls in MAPS}
    # Memory comes first, before this process has any freed memory to hand down.
    memory = {name: [_megabytes(f, maps[name]) for f in (declared, plain)] for name in maps}
    for name, rows in maps.items():
        ours, theirs = race(partial(_timed, declared, rows), partial(_timed, plain, rows))
        row(f"{SIDE}×{SIDE}, {name}", ms(ours), ms(theirs), f"{ours / theirs:.1f}×", *memory[name])


def random_map(side: int, dearest: int, walls: float) -> Rows:
    """What it costs to enter each cell. The border has no walls, so there is always a route."""
    rng, inner = Random(1), range(1, side - 1)
    return [
        [
            WALL if r in inner and c in inner and rng.random() < walls else rng.randint(1, dearest)
            for c in range(side)
        ]
        for r in range(side)
    ]


def declared(rows: Rows) -> int:
    """The cheapest way from corner to corner, as the docs would have you write it."""

    def steps(board: Board, cell: Cell) -> Iterator[Step]:
        for near in board.neighbours(cell, avoid=[WALL]):
            yield Step(near, board[near])

    search = Search(
        start=lambda board: Cell(1, 1),
        steps=steps,
        goal=lambda board, cell: cell == (board.rows, board.columns),
    )
    return int(search.run(Board.from_rows(rows)).cost)


def plain(rows: Rows) -> int:
    """The same, as a contestant would write it: a heap, and a table of distances."""
    height, width = len(rows), len(rows[0])
    best = [[10**18] * width for _ in range(height)]
    best[0][0] = 0
    queue = [(0, 0, 0)]
    while queue:
        cost, r, c = heappop(queue)
        if cost > best[r][c]:
            continue
        if r == height - 1 and c == width - 1:
            return cost
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < height and 0 <= nc < width and rows[nr][nc]:
                total = cost + rows[nr][nc]
                if total < best[nr][nc]:
                    best[nr][nc] = total
                    heappush(queue, (total, nr, nc))
    return -1


def _timed(solver: Solver, rows: Rows) -> tuple[float, str]:
    gc.collect()
    started = process_time()
    answer = solver(rows)
    return process_time() - started, str(answer)


def _megabytes(solver: Solver, rows: Rows) -> str:
    """How much the solver adds to the peak memory of a process of its own."""
    with multiprocessing.get_context("fork").Pool(1) as pool:
        return f"{pool.apply(_growth, (solver, rows)) / 2**20:.0f} MB"


def _growth(solver: Solver, rows: Rows) -> int:
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    solver(rows)
    unit = 1 if sys.platform == "darwin" else 1024
    return (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) * unit
