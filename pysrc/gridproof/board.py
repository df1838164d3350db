"""One case of a problem: a board, and the cells on it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import wraps
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
Array = NDArray[Any]
Direction = tuple[int, int]

UP: Direction = (-1, 0)
DOWN: Direction = (1, 0)
LEFT: Direction = (0, -1)
RIGHT: Direction = (0, 1)
SIDES = (UP, DOWN, LEFT, RIGHT)
DIAGONALS = ((-1, -1), (-1, 1), (1, -1), (1, 1))

_NO_EXTRAS: Mapping[str, Any] = MappingProxyType({})
_NO_GRID: Array = np.zeros((0, 0), np.uint8)
_NO_POINTS: Array = np.zeros((0, 2), np.int64)


class Cell(NamedTuple):
    """A row and a column, counted from 1 at the top left."""

    row: int
    column: int

    def step(self, direction: Direction) -> Cell:
        """The cell one step away, which may be off the board."""
        return Cell(self.row + direction[0], self.column + direction[1])

    def __str__(self) -> str:
        return f"({self.row}, {self.column})"


_ZERO = Cell(0, 0)


class Board:
    """One case. Treat it as read-only.

    `grid` holds a character grid as uint8 codes, or an integer grid as int64, indexed from 0.
    `points` holds int64 (row, column) pairs, counted from 1. `extras` holds the input's
    named values, and `zero` is the cell that the input calls (0, 0).
    """

    __slots__ = ("_memo", "columns", "extras", "grid", "points", "rows", "zero")

    def __init__(
        self,
        rows: int,
        columns: int,
        *,
        grid: Array = _NO_GRID,
        points: Array = _NO_POINTS,
        extras: Mapping[str, Any] | None = None,
        zero: Cell | None = None,
    ) -> None:
        self.rows = rows
        self.columns = columns
        self.grid = grid
        self.points = points
        self.extras: Mapping[str, Any] = extras or _NO_EXTRAS
        self.zero = zero or _ZERO
        self._memo: dict[object, Any] = {}

    @classmethod
    def from_rows(cls, rows: Sequence[str] | Sequence[Sequence[int]], **extras: Any) -> Board:
        """A character grid from strings, or an integer grid from lists."""
        if isinstance(rows[0], str):
            grid = np.array([list(str(row).encode("ascii")) for row in rows], np.uint8)
        else:
            grid = np.array(rows)
            grid = grid if grid.dtype.kind in "fO" else grid.astype(np.int64)
        return cls(len(rows), len(rows[0]), grid=grid, extras=extras)

    @classmethod
    def from_points(
        cls, rows: int, columns: int, points: Iterable[tuple[int, int]] | Array, **extras: Any
    ) -> Board:
        """A board of points from (row, column) pairs."""
        return cls(rows, columns, points=as_pairs(points), extras=extras)

    def __contains__(self, cell: tuple[int, int]) -> bool:
        return 1 <= cell[0] <= self.rows and 1 <= cell[1] <= self.columns

    def __getitem__(self, cell: tuple[int, int] | str) -> Any:
        """The cell's character or number, or the number of points on it. Or a named value."""
        if isinstance(cell, str):
            if cell not in self.extras:
                raise KeyError(f"the input has no {cell!r}. It has: {', '.join(self.extras)}")
            return self.extras[cell]
        try:
            row, column = cell
        except (TypeError, ValueError):
            raise TypeError(f"use board[cell] or board[row, column], not board[{cell!r}]") from None
        if not (1 <= row <= self.rows and 1 <= column <= self.columns):
            raise IndexError(f"({row}, {column}) is off the {self.rows}×{self.columns} board")
        if self.grid.size:
            return _python_rows(self)[row - 1][column - 1]
        return _point_counts(self)[row, column]

    def __iter__(self) -> Iterator[Cell]:
        """Every cell, in reading order."""
        for row in range(1, self.rows + 1):
            for column in range(1, self.columns + 1):
                yield Cell(row, column)

    def __repr__(self) -> str:
        return f"<Board {self.rows}×{self.columns}>"

    def to_rows(self) -> list[Any]:
        """The grid as a new list of strings, or of lists of integers."""
        if self.grid.dtype == np.uint8:
            return [row.tobytes().decode("ascii") for row in self.grid]
        return list(self.grid.tolist())

    def mask(self, values: str | Iterable[int]) -> Array:
        """A boolean array: where the grid holds one of these characters or integers."""
        found = np.zeros(self.grid.shape, np.bool_)
        for value in values:
            found |= self.grid == (ord(value) if isinstance(value, str) else value)
        return found

    def find_all(self, values: str | Iterable[int]) -> list[Cell]:
        """The grid's cells that hold one of these, in reading order."""
        places = np.flatnonzero(self.mask(values)).tolist()
        return [Cell(at // self.columns + 1, at % self.columns + 1) for at in places]

    def find(self, value: str | int) -> Cell:
        """The grid's first cell that holds this character or integer."""
        found = self.mask(value if isinstance(value, str) else [value]).ravel()
        if not found.any():
            raise ValueError(f"the board has no {value!r}")
        row, column = divmod(int(found.argmax()), self.columns)
        return Cell(row + 1, column + 1)

    def neighbours(
        self, cell: Cell, directions: Iterable[Direction] = SIDES, *, avoid: Container[Any] = ()
    ) -> Iterator[Cell]:
        """The cells one step away that are on the board and hold nothing in `avoid`."""
        if isinstance(directions, str):
            raise TypeError(f"to keep off cells, write neighbours(cell, avoid={directions!r})")
        for down, right in directions:
            near = Cell(cell[0] + down, cell[1] + right)
            if near in self and not (avoid and self[near] in avoid):
                yield near

    def ray(
        self, cell: Cell, direction: Direction, *, avoid: Container[Any] = ()
    ) -> Iterator[Cell]:
        """The cells in a line after `cell`, up to the border or to something in `avoid`."""
        if not any(direction):
            raise ValueError("a ray needs a direction other than (0, 0)")
        cell = Cell(*cell).step(direction)
        while cell in self and not (avoid and self[cell] in avoid):
            yield cell
            cell = cell.step(direction)


def per_board(function: Callable[[Board], T]) -> Callable[[Board], T]:
    """Decorate a function of a board, so that it runs once for each board."""

    @wraps(function)
    def remembered(board: Board) -> T:
        if function not in board._memo:
            board._memo[function] = function(board)
        return board._memo[function]  # type: ignore[no-any-return]

    return remembered


def forget(board: Board) -> None:
    """Free what `per_board` keeps for this board."""
    board._memo.clear()


def altered(board: Board, **changes: Any) -> Board:
    """A copy with some of the constructor's arguments changed."""
    names = ("rows", "columns", "grid", "points", "extras", "zero")
    return Board(**({name: getattr(board, name) for name in names} | changes))


def as_pairs(cells: Iterable[Any] | Array, width: int = 2) -> Array:
    """Cells, or pairs of cells, as an int64 array with `width` numbers a row."""
    listed = cells if isinstance(cells, np.ndarray) else list(cells)
    return np.asarray(listed, np.int64).reshape(-1, width)


@per_board
def _python_rows(board: Board) -> list[Any]:
    return board.to_rows()


@per_board
def _point_counts(board: Board) -> Counter[tuple[int, int]]:
    return Counter((row, column) for row, column in board.points.tolist())
