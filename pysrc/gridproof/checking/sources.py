"""Streams of boards to try. Each depends on its seed alone, never on the clock."""

from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, islice
from random import Random

from gridproof.board import Board
from gridproof.errors import NoValidBoardError
from gridproof.generating import (
    MANY_CASES,
    fitted,
    generate,
    generators_of,
    kinds_of,
    make_board,
    random_size,
)
from gridproof.inputs.reader import read_boards
from gridproof.inputs.shapes import Points, Shape
from gridproof.inputs.validity import is_legal, may_share_input
from gridproof.inputs.writer import write_case
from gridproof.problem import Problem

FULL_SIZE = "full size: "
CURRENT = "current input"
Input = tuple[str, list[Board]]  # a kind, and the cases of one run


def cases_per_run(shape: Shape) -> int:
    """How many small cases go in one run."""
    fewest, most = shape.cases or (1, 1)
    return max(fewest, min(most, 60))


def given_inputs(problem: Problem, current: list[Board] | None) -> Iterator[Input]:
    """The samples, the user's input, and the inputs that refute known wrong ideas."""
    shape = problem.input
    traps = dict.fromkeys(idea.counterexample for idea in problem.wrong_ideas)
    inputs = [("sample", read_boards(shape, sample)) for sample in problem.samples]
    inputs += [(CURRENT, current)] if current else []
    inputs += [("known trap", read_boards(shape, trap)) for trap in traps]
    # A program owes nothing to an input that the judge couldn't give.
    return (found for found in inputs if is_legal(shape, found[1]))


def batches(kind: str, shape: Shape, boards: Iterable[Board]) -> Iterator[Input]:
    """The boards, as many to a run as the format allows."""
    stream = iter(boards)
    while batch := list(islice(stream, cases_per_run(shape))):
        if may_share_input(shape, batch):
            yield kind, batch
        else:
            yield from ((kind, [one]) for one in batch if may_share_input(shape, [one]))


def tiny_boards(problem: Problem, rng: Random, each: int, below: int = 37) -> Iterator[Board]:
    """Up to `each` different boards of every size with fewer than `below` cells, smallest first."""
    shape = problem.input
    sides = {fitted(shape, rows, columns, 0)[:2] for rows in range(13) for columns in range(13)}
    generators = cycle(generators_of(problem).values())
    for rows, columns in sorted(sides, key=lambda size: (size[0] * size[1], size)):
        if rows * columns >= below:
            return
        seen: set[str] = set()
        misses = 0
        while len(seen) < each and misses < 25:
            # Few points first, and more as the simple boards run out.
            points = rng.randint(0, min(2 + misses // 4 + len(seen) // 12, rows * columns + 3))
            board = make_board(shape, next(generators), rng, fitted(shape, rows, columns, points))
            misses += 1
            whole = board and (board.rows, board.columns) == (rows, columns)
            if board and whole and (text := write_case(shape, board)) not in seen:
                seen.add(text)
                misses = 0
                yield board


def random_boards(problem: Problem, rng: Random) -> Iterator[Board]:
    """Small boards from every generator in turn, until none can be found."""
    misses = 0
    for generator in cycle(generators_of(problem).values()):
        size = random_size(problem.input, rng, 1, rng.choice((4, 5, 6, 6, 8, 8, 12, 20)))
        board = make_board(problem.input, generator, rng, size)
        misses = 0 if board else misses + 1
        if board:
            yield board
        elif misses > 100:
            return


def repeated_cases(problem: Problem, rng: Random) -> Iterator[Input]:
    """Cases that repeat and that get smaller, to show what a program keeps between them."""
    if cases_per_run(problem.input) == 1:
        return
    for _, batch in islice(batches("", problem.input, random_boards(problem, rng)), 4):
        batch.sort(key=lambda board: -board.rows * board.columns)
        twice = [board for board in batch for _ in range(2)][: len(batch)]
        for boards in (batch, twice):
            if may_share_input(problem.input, boards):
                yield "several cases", boards


def growing_inputs(problem: Problem, rng: Random) -> Iterator[Input]:
    """Boards between small and full size, from every generator."""
    shape = problem.input
    longest = max(shape.rows[1], shape.columns[1])
    of_points = isinstance(shape, Points)
    for side in (40, 100, 300, 3000, 100_000) if of_points else (30, 70, 150):
        cases = 6 if shape.cases and (of_points or side < 70) else 1
        for generator in generators_of(problem).values() if side // 2 < longest else ():
            # Few points on a large board are quick to try, and to shrink.
            for points in (rng.randint(1, 6), min(2 * side, 1500)) if of_points else (0,):
                sides = ([rng.randint(side // 2, side) for _ in range(2)] for _ in range(cases))
                sizes = [fitted(shape, rows, columns, points) for rows, columns in sides]
                boards = [make_board(shape, generator, rng, size) for size in sizes]
                yield from batches("medium", shape, filter(None, boards))


def mixed_inputs(problem: Problem, rng: Random) -> Iterator[Input]:
    """Small and medium inputs in turn, for as long as there is time."""
    growing = growing_inputs(problem, rng)
    for found in batches("random", problem.input, random_boards(problem, rng)):
        yield found
        medium = next(growing, None)
        if medium is None:
            growing = growing_inputs(problem, rng)
        else:
            yield medium


def full_size_inputs(
    problem: Problem, rng: Random, full: bool, allow: Callable[[Board], bool]
) -> Iterator[Input]:
    """The worst cases at the judge's limits. Many full grids in one run need `full`.

    A kind is made again, with other numbers, if `allow` refuses all its boards.
    """
    shape, kinds = problem.input, kinds_of(problem)[1:]
    cases = None
    if MANY_CASES in kinds:
        kinds.remove(MANY_CASES)
        if isinstance(shape, Points) and shape.total:
            kinds.insert(0, MANY_CASES)
        elif full and shape.cases:
            cases = shape.cases[1]
    for kind in kinds:
        try:
            tries = (generate(problem, kind, rng, cases) for _ in range(6))
            if boards := next((found for found in tries if any(map(allow, found))), None):
                yield FULL_SIZE + kind, boards
        except NoValidBoardError:
            continue  # the validity test lets no such board through
