"""Boards that remember how they were made, so that they can be made again at another size."""

from functools import cache
from math import isqrt, sqrt
from random import Random
from typing import NamedTuple

from gridproof.checking.generating import generators_of, make_board
from gridproof.checking.sources import family_turns, small_size
from gridproof.formats.chance import Size
from gridproof.formats.changing import families_of, fitted
from gridproof.model.board import Board
from gridproof.model.problem import Problem

NO_LIMIT = 2**62
SMALL_BULK, MEDIUM_BULK = 400, 12_000
_MOST_CELLS_VISITED = 20_000_000  # no program looks at every cell of a larger board
_THIN = 6
_DRAWN_SIDE = 11
# Many queries on a small grid meet the same cells and regions again, and outlast a small counter.
_SHARE_OF_LONG_LISTS, _LONG_LISTS = 0.15, (300, 1000, 1000)


class Recipe(NamedTuple):
    """A family of boards, by its generator's name. `shares` cases divide the judge's totals."""

    family: str
    size: Size
    seed: int
    shares: int = 1

    def reseeded(self, rng: Random) -> "Recipe":
        """Another board of the same family and size."""
        return self._replace(seed=rng.getrandbits(32))


class Candidate(NamedTuple):
    """A board that may be worth a run. A mutant keeps the recipe of the board that it came from."""

    board: Board
    recipe: Recipe | None = None
    answer: str | None = None


class Workshop:
    """Makes a problem's boards. The `bulk` of one is its cells, or on a vast board its points."""

    def __init__(self, problem: Problem) -> None:
        self.format = format = problem.format
        self._generators = cache(lambda shares: generators_of(problem, shares))
        self.families = list(self._generators(1))
        self.patterned = [name for name in families_of(format) if name not in problem.generators]
        self.plain = [name for name in self.families if name not in self.patterned]
        self.turns = family_turns(problem)
        self.largest = largest = fitted(format, NO_LIMIT, NO_LIMIT, NO_LIMIT)
        is_vast = largest.rows * largest.columns > _MOST_CELLS_VISITED
        self.is_vast = is_vast and format.dimensions.main_grid is None
        self._has_list_beside_grid = bool(largest.points and format.dimensions.main_grid)
        self._counts_points = self.is_vast or largest.rows * largest.columns == 1

    def made(self, recipe: Recipe) -> Candidate | None:
        """The recipe's board, unless no valid one comes of it."""
        generator = self._generators(recipe.shares)[recipe.family]
        board = make_board(self.format, generator, Random(recipe.seed), recipe.size)
        return Candidate(board, recipe) if board else None

    def fitted(self, size: Size, shares: int = 1) -> Size:
        """The nearest size that the judge allows."""
        return fitted(self.format, *size, shares)

    def recipe(self, family: str, size: Size, rng: Random, shares: int = 1) -> Recipe:
        """A recipe for the nearest size that the judge allows."""
        return Recipe(family, self.fitted(size, shares), rng.getrandbits(32), shares)

    def bulk(self, size: Size) -> int:
        """About how much work a board of this size is."""
        rows, columns, points = size
        if self.is_vast:
            return max(points, min(max(rows, columns), self.largest.points or 10**6) // 8, 1)
        return max(rows * columns, points)

    def bulk_of(self, board: Board) -> int:
        """The same for a board that is made."""
        lists = (len(value) for value in board.extras.values() if hasattr(value, "__len__"))
        return self.bulk(Size(board.rows, board.columns, max([len(board.points), *lists])))

    def scaled(self, recipe: Recipe, factor: float) -> Recipe:
        """The same shape and crowding, with `factor` times the bulk. A thin board stays thin."""
        rows, columns, points = recipe.size
        is_sparse = self.is_vast and rows * columns > 20 * points
        stretch = factor if is_sparse or min(rows, columns) <= _THIN else sqrt(factor)
        rows, columns = (
            side if side <= _THIN else max(_THIN, round(side * stretch)) for side in (rows, columns)
        )
        size = Size(rows, columns, max(min(points, 3), round(points * factor)))
        return recipe._replace(size=self.fitted(size, recipe.shares))

    def drawable(self, recipe: Recipe) -> Recipe:
        """The same family, small enough to take in at a glance."""
        rows, columns, points = (min(length, _DRAWN_SIDE) for length in recipe.size)
        density = recipe.size.points / (recipe.size.rows * recipe.size.columns)
        points = max(points, min(recipe.size.points, round(min(density, 0.5) * rows * columns)))
        return recipe._replace(size=fitted(self.format, rows, columns, points))

    def small_size(self, rng: Random) -> Size:
        """Now and then long and thin, which shows a limited reach at little cost."""
        if rng.random() > 0.15:
            return small_size(self.format, rng)
        short, long = rng.choice((1, 1, 2, 3)), rng.randint(16, 130)
        points = rng.choice((1, 3, long // 2, long))
        return Size(short, long, points) if rng.random() < 0.5 else Size(long, short, points)

    def medium_size(self, rng: Random) -> Size:
        """Any shape, more often small than large, with sides that programs treat as special."""
        most = self.bulk(self.largest)
        if most <= MEDIUM_BULK and rng.random() < min(0.2, 800 / most):
            return self.largest  # it is cheap, and a family has many variants
        fewest = 12 if self._counts_points else 150
        bulk = round(fewest * (MEDIUM_BULK / 2 / fewest) ** rng.random() ** 1.5)
        if self.is_vast:
            rows, columns, points = self._sparse_size(rng, bulk)
        else:
            rows, columns = sides_with(rng, bulk)
            crowds = (rng.randint(1, 6), isqrt(bulk), 2 * isqrt(bulk), bulk // 10, bulk // 4)
            points = bulk if self._counts_points else rng.choice(crowds)
            if self._has_list_beside_grid and rng.random() < _SHARE_OF_LONG_LISTS:
                points = rng.choice(_LONG_LISTS)
        widest = self.format.dimensions.widest
        room = MEDIUM_BULK if not self.is_vast else NO_LIMIT
        rows = _special(rng, rows, widest["rows"][1], room // columns if rows > _THIN else 0)
        columns = _special(
            rng, columns, widest["columns"][1], room // rows if columns > _THIN else 0
        )
        is_about_square = max(rows, columns) < 3 * min(rows, columns)
        if is_about_square and rng.random() < 0.5:  # chance would hardly ever give equal sides
            rows = columns = min(rows, columns)
        return Size(rows, columns, points)

    def _sparse_size(self, rng: Random, points: int) -> Size:
        kind = rng.random()
        if kind < 0.3:  # crowded
            rows, columns = sides_with(rng, round(points / rng.choice((0.1, 0.2, 0.3, 1))))
            return Size(rows, columns, points)
        side = max(16, round(points * rng.choice((0.5, 1, 1, 2))))
        if kind > 0.9:
            side = rng.choice((10 * side, 10 * side, 100_000))
        # Among few points, each one matters. They are also quick to try, and to shrink.
        points = rng.choice((points, points, rng.randint(2, 6)))
        return Size(rng.randint(side // 2, side), rng.randint(side // 2, side), points)


def sides_with(rng: Random, cells: int) -> tuple[int, int]:
    """The sides of a board of at most so many cells: about square, a strip, or a thin line."""
    root = max(1, isqrt(cells))
    square = rng.randint((2 * root + 2) // 3, root)
    short = min(root, rng.choice((square, square, rng.randint(1, 4), rng.randint(2, 20))))
    long = max(1, cells // short)
    return (short, long) if rng.random() < 0.5 else (long, short)


def _special(rng: Random, side: int, limit: int, room: int) -> int:
    """Now and then the judge's limit, if there is room for it, or a side near a power of two."""
    chance = rng.random()
    if chance < 0.15 and limit <= min(room, MEDIUM_BULK):
        return limit
    if chance > 0.85 and room:
        return (1 << side.bit_length() - rng.randint(0, 1)) + rng.randint(-1, 2)
    return side
