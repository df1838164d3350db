"""Streams of boards to try. Each depends on its seed alone, never on the clock."""

from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from gridproof.checking.generating import (
    MANY_CASES,
    generate,
    generators_of,
    kinds_of,
    make_board,
    random_size,
)
from gridproof.formats.changing import fitted
from gridproof.formats.format import Format
from gridproof.formats.reader import read_boards
from gridproof.model.board import Board
from gridproof.model.problem import Problem
from gridproof.support.errors import NoValidBoardError

FULL_SIZE = "full size: "
CURRENT = "current input"
TEST_FILE = "test file"
Input = tuple[str, list[Board]]  # a kind, and the cases of one run


class Given(NamedTuple):
    """An input that the hunt did not make. It may come with its right output, and from a file."""

    kind: str
    boards: list[Board]
    output: str | None = None
    file: str = ""
    number: int = 0  # of a sample

    @property
    def name(self) -> str:
        """What to call it in a sentence."""
        return self.file or (f"{self.kind} {self.number}" if self.number else f"the {self.kind}")


def cases_per_run(format: Format) -> int:
    """How many small cases go in one run."""
    fewest, most = format.cases
    return max(fewest, min(most, 60))


def given_inputs(problem: Problem, current: list[Board] | None) -> Iterator[Given]:
    """The samples, the user's input, and the inputs that refute known wrong ideas."""
    format = problem.format
    traps = dict.fromkeys(idea.counterexample for idea in problem.wrong_ideas)
    pairs = ((sample, None) if isinstance(sample, str) else sample for sample in problem.samples)
    inputs = [
        Given("sample", read_boards(format, text), output, number=number)
        for number, (text, output) in enumerate(pairs, 1)
    ]
    inputs += [Given(CURRENT, current)] if current else []
    inputs += [Given("known trap", read_boards(format, trap)) for trap in traps]
    # A program owes nothing to an input that the judge couldn't give.
    return (given for given in inputs if format.is_legal(given.boards))


def batches(kind: str, format: Format, boards: Iterable[Board]) -> Iterator[Input]:
    """The boards, as many to a run as the format allows."""
    stream = iter(boards)
    while batch := list(islice(stream, cases_per_run(format))):
        if format.may_share_input(batch):
            yield kind, batch
        else:
            yield from ((kind, [one]) for one in batch if format.may_share_input([one]))


def tiny_boards(problem: Problem, rng: Random, each: int, below: int = 37) -> Iterator[Board]:
    """Up to `each` different boards of every size with fewer than `below` cells, smallest first."""
    format = problem.format
    sides = {fitted(format, rows, columns, 0)[:2] for rows in range(13) for columns in range(13)}
    generators = cycle(generators_of(problem).values())
    for rows, columns in sorted(sides, key=lambda size: (size[0] * size[1], size)):
        if rows * columns >= below:
            return
        seen: set[str] = set()
        misses = 0
        while len(seen) < each and misses < 25:
            # Few points first, and more as the simple boards run out.
            points = rng.randint(0, min(2 + misses // 4 + len(seen) // 12, rows * columns + 3))
            board = make_board(format, next(generators), rng, fitted(format, rows, columns, points))
            # Promises mend a board, so one that still breaks them is likely too small for them.
            misses += 1 if board or seen or format.valid else 9
            # A board with no stated sides is only as large as what is on it.
            is_other = board and (board.rows, board.columns) != (rows, columns)
            whole = not (is_other and format.frame.has_sides)
            if board and whole and (text := format.write_case(board)) not in seen:
                seen.add(text)
                misses = 0
                yield board


def random_boards(problem: Problem, rng: Random) -> Iterator[Board]:
    """Small boards from every generator in turn, until none can be found."""
    misses = 0
    for generator in cycle(generators_of(problem).values()):
        size = random_size(problem.format, rng, 1, rng.choice((4, 5, 6, 6, 8, 8, 12, 20)))
        board = make_board(problem.format, generator, rng, size)
        misses = 0 if board else misses + 1
        if board:
            yield board
        elif misses > 100:
            return


def repeated_cases(problem: Problem, rng: Random) -> Iterator[Input]:
    """Cases that repeat and that get smaller, to show what a program keeps between them."""
    if cases_per_run(problem.format) == 1:
        return
    for _, batch in islice(batches("", problem.format, random_boards(problem, rng)), 4):
        batch.sort(key=lambda board: -board.rows * board.columns)
        twice = [board for board in batch for _ in range(2)][: len(batch)]
        for boards in (batch, twice):
            if problem.format.may_share_input(boards):
                yield "several cases", boards


def growing_inputs(problem: Problem, rng: Random) -> Iterator[Input]:
    """Boards between small and full size, from every generator."""
    format = problem.format
    longest = max(most for _, most in format.dimensions.widest.values())
    of_points = format.dimensions.main_grid is None
    has_lists = not all(dimension.is_of_grid for dimension in format.dimensions.values())
    for side in (40, 100, 300, 3000, 100_000) if of_points else (30, 70, 150):
        cases = 6 if format.cases[1] > 1 and (of_points or side < 70) else 1
        for generator in generators_of(problem).values() if side // 2 < longest else ():
            # Few points on a large board are quick to try, and to shrink.
            for points in (rng.randint(1, 6), min(2 * side, 1500)) if has_lists else (0,):
                sides = ([rng.randint(side // 2, side) for _ in range(2)] for _ in range(cases))
                sizes = [fitted(format, rows, columns, points) for rows, columns in sides]
                boards = [make_board(format, generator, rng, size) for size in sizes]
                yield from batches("medium", format, filter(None, boards))


def mixed_inputs(problem: Problem, rng: Random) -> Iterator[Input]:
    """Small and medium inputs in turn, for as long as there is time."""
    growing = growing_inputs(problem, rng)
    for found in batches("random", problem.format, random_boards(problem, rng)):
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
    format, kinds = problem.format, kinds_of(problem)[1:]
    cases = None
    if MANY_CASES in kinds:
        kinds.remove(MANY_CASES)
        if any(cap.is_total for cap in format.caps):
            kinds.insert(0, MANY_CASES)
        elif full:
            cases = format.cases[1]
    for kind in kinds:
        try:
            tries = (generate(problem, kind, rng, cases) for _ in range(6))
            if boards := next((found for found in tries if any(map(allow, found))), None):
                yield FULL_SIZE + kind, boards
        except NoValidBoardError:
            continue  # the validity test lets no such board through
