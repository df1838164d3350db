"""Whole inputs by name and seed: small random ones, and the worst at the judge's limits."""

from functools import partial
from random import Random

from gridproof.board import Board, altered
from gridproof.errors import GridproofError, NoValidBoardError
from gridproof.inputs.limits import MAX_CELLS
from gridproof.inputs.sampling import (
    Generator,
    Size,
    completed,
    extreme_board,
    random_board,
    shuffled,
)
from gridproof.inputs.shapes import Points, Shape, is_square
from gridproof.inputs.validity import is_legal_case
from gridproof.mistakes import made_by
from gridproof.problem import Problem

RANDOM = "random"
MANY_CASES = "many-cases"


def generators_of(problem: Problem) -> dict[str, Generator]:
    """The problem's own generators, then the two that its shape gives."""
    own = dict(problem.generators)
    own.setdefault("scattered", partial(random_board, problem.input))
    own.setdefault("extreme", partial(extreme_board, problem.input))
    return own


def kinds_of(problem: Problem) -> list[str]:
    """Every name that `generate` takes. All but the first are at the judge's limits."""
    shape = problem.input
    kinds = [RANDOM, *generators_of(problem)]
    if not is_square(shape) and shape.rows[0] < shape.rows[1]:
        kinds.append("one-row" if shape.rows[0] == 1 else "fewest-rows")
    if not is_square(shape) and shape.columns[0] < shape.columns[1]:
        kinds.append("one-column" if shape.columns[0] == 1 else "fewest-columns")
    return [*kinds, MANY_CASES] if shape.cases and shape.cases[1] > 1 else kinds


def generate(problem: Problem, kind: str, rng: Random, cases: int | None = None) -> list[Board]:
    """The boards of a valid input."""
    shape = problem.input
    if kind not in kinds_of(problem):
        raise GridproofError(f"unknown kind {kind!r}; choose from {', '.join(kinds_of(problem))}")
    fewest, most = shape.cases or (1, 1)
    if cases is None:
        cases = most if kind == MANY_CASES else rng.randint(2, 4) if kind == RANDOM else 1
        cases = max(fewest, min(most, cases))
    if not fewest <= cases <= most:
        raise GridproofError(f"the number of cases must be from {fewest:,} to {most:,}")
    generators = generators_of(problem)
    choices = [generators[kind]] if kind in generators else list(generators.values())
    boards = []
    for _ in range(cases):
        for attempt in range(60 if kind == RANDOM else 5):
            size = (
                random_size(shape, rng, 4 if attempt < 20 else 1, 12)
                if kind == RANDOM
                else _size_of_kind(shape, kind, cases)
            )
            generator = choices[0] if kind != MANY_CASES and kind != RANDOM else rng.choice(choices)
            if board := make_board(shape, generator, rng, size):
                boards.append(board)
                break
        else:
            raise NoValidBoardError(
                f"found no valid {kind} board: the validity test is too strict for chance. "
                "Give the problem a generator"
            )
    return boards


def make_board(shape: Shape, generator: Generator, rng: Random, size: Size) -> Board | None:
    """A board that the judge could give, or None if a few tries bring none."""
    for _ in range(12 if size.rows * size.columns <= 2500 else 2):
        board = generator(rng, size)
        if not isinstance(board, Board):
            cause = "a generator must return Board.from_rows(...) or Board.from_points(...)"
            raise made_by(generator, TypeError(cause))
        board = completed(shape, rng, board)
        if len(board.points) > 1 and rng.random() < 0.8:
            board = altered(board, points=shuffled(rng, board.points))
        if is_legal_case(shape, board):
            return board
    return None


def fitted(shape: Shape, rows: int, columns: int, points: int) -> Size:
    """The nearest size within the judge's limits."""
    rows = max(shape.rows[0], min(shape.rows[1], rows))
    columns = rows if is_square(shape) else max(shape.columns[0], min(shape.columns[1], columns))
    if not isinstance(shape, Points):
        return Size(rows, max(shape.columns[0], min(columns, MAX_CELLS // rows)))
    most = min(shape.count[1], shape.total or shape.count[1])
    if shape.distinct:
        most = min(most, rows * columns - len(shape.never))
    return Size(rows, columns, max(shape.count[0], min(most, points)))


def random_size(shape: Shape, rng: Random, shortest: int, longest: int) -> Size:
    """A size with sides in this range where the limits allow, and a varied number of points."""
    rows, columns = rng.randint(shortest, longest), rng.randint(shortest, longest)
    crowd = rng.choice((2, 4, rows + columns, rows + columns, min(rows * columns, 4 * longest)))
    return fitted(shape, rows, columns, rng.randint(0, crowd))


def largest_size(shape: Shape, cases: int = 1) -> Size:
    """The judge's largest case, in an input of this many."""
    points = 0
    if isinstance(shape, Points):
        points = shape.total // cases if shape.total else shape.count[1]
    return fitted(shape, shape.rows[1], shape.columns[1], points)


def _size_of_kind(shape: Shape, kind: str, cases: int) -> Size:
    rows, columns, points = largest_size(shape, cases)
    rows = 1 if kind in ("one-row", "fewest-rows") else rows
    columns = 1 if kind in ("one-column", "fewest-columns") else columns
    return fitted(shape, rows, columns, points)
