"""Declared games beside plain hand-written solutions: their time and their peak memory."""

import tracemalloc
from collections.abc import Callable, Iterator
from functools import cache, partial
from random import Random
from runpy import run_path
from time import process_time
from typing import Any

from gridproof import DOWN, RIGHT, Board, Cell, Game, Move
from gridproof.rules.games.duel import Duel
from tools.bench.common import ms, race, row, table
from tools.environment import ROOT

Rows = list[str]


def plain_queen(rows: Rows) -> str:
    """A table of winning cells, filled in reading order. The queen is on the last cell."""
    wins = [[False] * len(line) for line in rows]
    for r, line in enumerate(rows):
        for c in range(len(line)):
            for up, left in ((1, 0), (0, 1), (1, 1)):
                y, x = r - up, c - left
                while y >= 0 and x >= 0 and rows[y][x] != "#" and wins[y][x]:
                    y, x = y - up, x - left
                if y >= 0 and x >= 0 and rows[y][x] != "#":
                    wins[r][c] = True
                    break
    return "First" if wins[-1][-1] else "Second"


def plain_bacteria(rows: Rows) -> str:
    """Grundy values of rectangles, memoised."""
    columns = ["".join(line) for line in zip(*rows, strict=True)]

    @cache
    def grundy(top: int, left: int, bottom: int, right: int) -> int:
        if top == bottom or left == right:
            return 0
        seen = set()
        for r in range(top, bottom):
            if "#" not in rows[r][left:right]:
                seen.add(grundy(top, left, r, right) ^ grundy(r + 1, left, bottom, right))
        for c in range(left, right):
            if "#" not in columns[c][top:bottom]:
                seen.add(grundy(top, left, bottom, c) ^ grundy(top, c + 1, bottom, right))
        value = 0
        while value in seen:
            value += 1
        return value

    height, width, ways = len(rows), len(columns), 0
    for r in range(height):
        if "#" not in rows[r] and grundy(0, 0, r, width) == grundy(r + 1, 0, height, width):
            ways += width
    for c in range(width):
        if "#" not in columns[c] and grundy(0, 0, height, c) == grundy(0, c + 1, height, width):
            ways += height
    return str(ways)


def plain_plus_minus(rows: Rows) -> str:
    """A table of the mover's lead, filled from the last cell."""
    height, width = len(rows), len(rows[0])
    lead = [[0] * width for _ in rows]
    for r in reversed(range(height)):
        for c in reversed(range(width)):
            options = []
            if r + 1 < height:
                options.append((1 if rows[r + 1][c] == "+" else -1) - lead[r + 1][c])
            if c + 1 < width:
                options.append((1 if rows[r][c + 1] == "+" else -1) - lead[r][c + 1])
            lead[r][c] = max(options, default=0)
    return str(lead[0][0])


def _steps(board: Board, cell: Cell, player: int) -> Iterator[Move]:
    for near in board.neighbours(cell, (DOWN, RIGHT)):
        yield Move(near, score=1 if board[near] == "+" else -1)


def report() -> None:
    """Print the table."""
    queen, bacteria = _example("corner_the_queen"), _example("bacterial_tactics")
    walk = Duel(start=lambda _: Cell(1, 1), moves=_steps, if_stuck="end", answer=lambda r: r.lead)
    cases = (
        ("Game: corner_the_queen, open", queen, plain_queen, _boards(10, 50, ".", last="Q")),
        ("Game: corner_the_queen, open", queen, plain_queen, _boards(1, 150, ".", last="Q")),
        ("Game: corner_the_queen, walls", queen, plain_queen, _boards(1, 200, "." * 19 + "#", "Q")),
        ("Game: bacterial_tactics, open", bacteria, plain_bacteria, _boards(1, 15, ".")),
        ("Game: bacterial_tactics", bacteria, plain_bacteria, _boards(10, 15, "." * 49 + "#")),
        ("Duel: a walk with a score", walk, plain_plus_minus, _boards(1, 200, "+-", last="+")),
    )
    columns = ("Rules", "Boards", "Declared", "Plain Python", "Ratio", "Memory", "Plain memory")
    table("Declared games", *columns)
    for name, rules, plain, boards in cases:
        declared = partial(_answer, rules)
        ours, theirs = race(partial(_timed, declared, boards), partial(_timed, plain, boards))
        size = f"{len(boards)} of {len(boards[0])}×{len(boards[0])}"
        memory = (_peak(solve, boards[0]) for solve in (declared, plain))
        row(name, size, ms(ours), ms(theirs), f"{ours / theirs:.1f}×", *memory)


def _example(name: str) -> Game:
    rules: Game = run_path(str(ROOT / "examples" / f"{name}.py"))["problem"].rules
    return rules


def _boards(count: int, side: int, cells: str, last: str = ".") -> list[Rows]:
    rng = Random(1)
    boards = [["".join(rng.choices(cells, k=side)) for _ in range(side)] for _ in range(count)]
    return [[*rows[:-1], rows[-1][:-1] + last] for rows in boards]


def _answer(rules: Any, rows: Rows) -> str:
    return str(rules.answer_of(rules.run(Board.from_rows(rows))))


def _timed(solve: Callable[[Rows], str], boards: list[Rows]) -> tuple[float, str]:
    started = process_time()
    output = " ".join(map(solve, boards))
    return process_time() - started, output


def _peak(solve: Callable[[Rows], str], rows: Rows) -> str:
    tracemalloc.start()
    solve(rows)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{peak / 1024:,.0f} KB"
