"""Promises about where a grid's values stand, and how often."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from math import inf
from random import Random
from typing import Any, NamedTuple

import numpy as np

from gridproof.formats.case import Case
from gridproof.formats.chance import random_indices, shuffled
from gridproof.formats.formulas import Formula
from gridproof.model.board import Array
from gridproof.support.words import listed

# Why a grid breaks a promise, and the cell to blame as an index into the flattened grid.
Breach = tuple[str, int | None]


class Values(NamedTuple):
    """Some values that a cell may hold, as the grid stores them, and their name in a message."""

    codes: list[int]
    name: str

    def found_in(self, grid: Array) -> Array:
        """Where the grid holds one of them."""
        found = np.zeros(grid.shape, np.bool_)
        for code in self.codes:
            found |= grid == code
        return found


class Canvas:
    """A grid that is being mended. A promise locks the cells that it depends on."""

    def __init__(self, grid: Array, case: Case, rng: Random, filler: Any) -> None:
        self.grid = grid.copy()
        self.cells = self.grid.reshape(-1)
        self.locked = np.zeros(grid.size, np.bool_)
        self.twin = np.arange(grid.size)  # each cell's mirror image, or the cell itself
        self.case = case
        self.rng = rng
        self.filler = filler

    def pick(self, among: Array, count: int) -> Array:
        """Up to `count` unlocked cells at random, none without its twin."""
        firsts = np.flatnonzero(among & ~self.locked & (np.arange(len(among)) <= self.twin))
        if count < len(firsts) // 50:
            firsts = firsts[self.rng.sample(range(len(firsts)), count)]
        else:
            firsts = shuffled(self.rng, firsts)
        single = self.twin[firsts] == firsts
        chosen = firsts[np.cumsum(2 - single) <= count]
        if len(chosen) + int((~single[: len(chosen)]).sum()) < count:
            chosen = self._one_more(chosen, firsts, among)
        return np.union1d(chosen, self.twin[chosen])

    def _one_more(self, chosen: Array, firsts: Array, among: Array) -> Array:
        """The next pair was one too many: add a cell on the mirror, or trade one for the pair."""
        spare = among & ~self.locked & (np.arange(len(among)) == self.twin)
        spare[chosen] = False
        if spare.any():
            return np.append(chosen, spare.argmax())
        singles = np.flatnonzero(self.twin[chosen] == chosen)
        if len(singles) and len(firsts) > len(chosen):
            return np.append(np.delete(chosen, singles[0]), firsts[len(chosen)])
        return chosen


class GridPromise(ABC):
    """A promise about a grid, or about each layer of one."""

    needs: frozenset[str] = frozenset()

    @abstractmethod
    def breach(self, grid: Array, case: Case) -> Breach | None:
        """How the grid breaks it."""

    @abstractmethod
    def keep(self, canvas: Canvas) -> None:
        """Change unlocked cells until it holds, if that can be done."""

    def fixed_cells(self, shape: tuple[int, ...]) -> Array | bool:
        """The cells that there is no point in changing."""
        return False


class Fixed(GridPromise):
    """Certain cells hold certain values. `mark(mask)` sets those cells in a grid of booleans."""

    def __init__(self, where: str, mark: Callable[[Array], None], values: Values) -> None:
        self._where = where
        self._mark = mark
        self._values = values

    @classmethod
    def border(cls, values: Values) -> "Fixed":
        """The first and last rows and columns."""

        def mark(mask: Array) -> None:
            mask[...] = True
            mask[..., 1:-1, 1:-1] = False

        return cls("each cell of the border", mark, values)

    @classmethod
    def diagonal(cls, values: Values) -> "Fixed":
        """The cells whose row and column are equal."""

        def mark(mask: Array) -> None:
            mask[...] = np.eye(*mask.shape[-2:], dtype=np.bool_)

        return cls("each cell of the diagonal", mark, values)

    @classmethod
    def cell(cls, cell: tuple[int, int], values: Values) -> "Fixed":
        """One cell. Negative numbers count from the last row or column."""
        if np.shape(cell) != (2,) or 0 in cell:
            raise ValueError(f"a cell is (row, column), from 1 or back from -1, not {cell!r}")
        lines = [slice(at - 1, at) if at > 0 else slice(at, at + 1 or None) for at in cell]

        def mark(mask: Array) -> None:
            mask[(..., *lines)] = True

        return cls("this cell", mark, values)

    def fixed_cells(self, shape: tuple[int, ...]) -> Array:
        mask = np.zeros(shape, np.bool_)
        self._mark(mask)
        return mask

    def _wrong(self, grid: Array) -> Array:
        return np.flatnonzero(self.fixed_cells(grid.shape) & ~self._values.found_in(grid))

    def breach(self, grid: Array, case: Case) -> Breach | None:
        wrong = self._wrong(grid)
        return (f"{self._where} must be {self._values.name}", int(wrong[0])) if len(wrong) else None

    def keep(self, canvas: Canvas) -> None:
        canvas.cells[self._wrong(canvas.grid)] = self._values.codes[0]
        canvas.locked |= self.fixed_cells(canvas.grid.shape).ravel()


class Symmetric(GridPromise):
    """The grid equals its mirror image."""

    MIRRORS: dict[str, Callable[[Array], Array]] = {  # noqa: RUF012
        "diagonal": lambda grid: grid.swapaxes(-1, -2),
        "left-right": lambda grid: grid[..., ::-1],
        "top-bottom": lambda grid: grid[..., ::-1, :],
        "half-turn": lambda grid: grid[..., ::-1, ::-1],
    }

    def __init__(self, mirror: str) -> None:
        if mirror not in self.MIRRORS:
            raise ValueError(f"`symmetric` is {listed(self.MIRRORS, 'or')}, not {mirror!r}")
        self._name = mirror
        self._mirrored = self.MIRRORS[mirror]

    def _twins(self, grid: Array) -> Array:
        return self._mirrored(np.arange(grid.size).reshape(grid.shape)).ravel()

    def breach(self, grid: Array, case: Case) -> Breach | None:
        differing = np.flatnonzero(grid != self._mirrored(grid))
        if not len(differing):
            return None
        twin = int(self._twins(grid)[differing[0]])
        row, column = (int(at) + 1 for at in np.unravel_index(differing[0], grid.shape)[-2:])
        rule = f"the grid must have {self._name} symmetry"
        return f"{rule}, but this cell differs from row {row:,}, column {column:,}", twin

    def keep(self, canvas: Canvas) -> None:
        twin = canvas.twin = self._twins(canvas.grid)
        follows = ~canvas.locked & (canvas.locked[twin] | (twin < np.arange(len(twin))))
        canvas.cells[follows] = canvas.cells[twin[follows]]
        canvas.locked |= canvas.locked[twin]


class Ascending(GridPromise):
    """Numbers never fall along a row or down a column."""

    def breach(self, grid: Array, case: Case) -> Breach | None:
        falls = np.zeros(grid.shape, np.bool_)
        falls[..., 1:] = grid[..., 1:] < grid[..., :-1]
        falls[..., 1:, :] |= grid[..., 1:, :] < grid[..., :-1, :]
        cause = "no number may be less than the one above it or the one to its left"
        return (cause, int(falls.argmax())) if falls.any() else None

    def keep(self, canvas: Canvas) -> None:
        canvas.grid.sort(axis=-1)
        canvas.grid.sort(axis=-2)


class Count(GridPromise):
    """How many cells hold some values: "exactly", "at least" or "at most" a number."""

    def __init__(self, values: Values, rule: str, number: int | str) -> None:
        self.values = values
        self.rule = rule
        self._number = Formula(number)
        self.needs = self._number.names

    @property
    def is_one_of_a_kind(self) -> bool:
        """Whether a case has exactly one such cell."""
        return self.rule == "exactly" and self._number.source == 1

    def limits(self, case: Case) -> tuple[int, float]:
        """The fewest and the most."""
        number = int(self._number(case))
        return (0 if self.rule == "at most" else number, inf if self.rule == "at least" else number)

    def breach(self, grid: Array, case: Case) -> Breach | None:
        (fewest, most), found = self.limits(case), self.values.found_in(grid)
        count = int(np.count_nonzero(found))
        if fewest <= count <= most:
            return None
        need = f"{self.rule} {self._number(case):,} {self.values.name}"
        culprit = None if count < fewest else int(np.flatnonzero(found)[max(0, int(most))])
        return f"a case needs {need}, and this one has {count or 'none'}", culprit

    def keep(self, canvas: Canvas) -> None:
        (fewest, most), found = self.limits(canvas.case), self.values.found_in(canvas.cells)
        count = int(found.sum())
        if count > most:
            extra = canvas.pick(found, count - int(most))
            canvas.cells[extra] = canvas.filler
        elif count < fewest:
            new, codes = canvas.pick(~found, fewest - count), np.array(self.values.codes)
            canvas.cells[new] = codes[random_indices(canvas.rng, len(codes), len(new))]
            canvas.cells[new] = canvas.cells[np.minimum(new, canvas.twin[new])]
        found = self.values.found_in(canvas.cells)
        needed = np.flatnonzero(found)[: fewest or 0]
        canvas.locked[needed] = canvas.locked[canvas.twin[needed]] = True


def first_breach(promises: Sequence[GridPromise], grid: Array, case: Case) -> Breach | None:
    """How the grid breaks the first promise that it breaks."""
    return next(filter(None, (promise.breach(grid, case) for promise in promises)), None)
