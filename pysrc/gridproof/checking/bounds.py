"""Which boards are too much for a problem's own code, learnt for each size and number apart."""

from collections.abc import Callable
from math import isqrt
from typing import NamedTuple

from gridproof.board import Board
from gridproof.inputs.shapes import IntGrid, Limits, Place, Points, Shape

ROWS, COLUMNS, CELLS = "rows", "columns", "cells"
_NEARLY = 0.7


class Dimension(NamedTuple):
    """One way in which a board can be large. Up to `modest` it is never to blame for slowness."""

    name: str
    of: Callable[[Board], int]
    modest: int
    most: int
    is_number: bool = False


def dimensions(shape: Shape) -> list[Dimension]:
    """A shape's sizes and numbers. Numbers count by their distance from zero."""

    def number(name: str, of: Callable[[Board], int], limits: Limits) -> Dimension:
        nearest_zero = max(limits[0], min(0, limits[1]))
        return Dimension(name, of, abs(nearest_zero) + 3, max(map(abs, limits)), is_number=True)

    def extra(name: str, limits: Limits) -> Dimension:
        return number(f"`{name}`", lambda board: abs(board.extras[name]), limits)

    def largest_value(board: Board) -> int:
        return max(int(board.grid.max()), -int(board.grid.min()))

    (top, rows), (left, columns) = shape.rows, shape.columns
    found = [
        Dimension(CELLS, lambda b: b.rows * b.columns, max(4, top * left), rows * columns),
        Dimension(ROWS, lambda board: board.rows, max(4, top), rows),
        Dimension(COLUMNS, lambda board: board.columns, max(4, left), columns),
    ]
    if isinstance(shape, Points):
        name, (fewest, most) = f"the number of {shape.name}s", shape.count
        found.append(Dimension(name, lambda board: len(board.points), max(3, fewest), most))
    if isinstance(shape, IntGrid):
        found.append(number("the values in the cells", largest_value, shape.values))
    extras = shape.extras.items()
    return found + [extra(name, limits) for name, limits in extras if not isinstance(limits, Place)]


class Bounds:
    """Hears which boards were answered and which were not, and says which are worth a try."""

    def __init__(self, shape: Shape) -> None:
        self.dimensions = dimensions(shape)
        self.most: dict[Dimension, int] = {}
        self._answered = {dimension: dimension.modest for dimension in self.dimensions}
        # Boards that were slow for no one reason. Those at least as large in every way are out.
        self._slow_mixes: list[dict[Dimension, int]] = []

    @property
    def limit_size(self) -> bool:
        """Whether some board was too slow for more than a number in it."""
        return bool(self._slow_mixes) or any(not dimension.is_number for dimension in self.most)

    def allow(self, board: Board) -> bool:
        """Whether the board may well be answered in time."""
        return all(
            dimension.of(board) <= most for dimension, most in self.most.items()
        ) and not any(
            all(dimension.of(board) >= _NEARLY * size for dimension, size in mix.items())
            for mix in self._slow_mixes
        )

    def is_modest(self, board: Board) -> bool:
        """Whether the board is so small in every way that no bound could help."""
        return all(dimension.of(board) <= dimension.modest for dimension in self.dimensions)

    def answered(self, board: Board) -> None:
        """Hear of a board that was answered in time."""
        for dimension, largest in self._answered.items():
            self._answered[dimension] = max(largest, dimension.of(board))

    def too_slow(self, board: Board) -> None:
        """Blame the dimension in which the board most exceeds all that were answered."""
        sizes = {dimension: dimension.of(board) for dimension in self.dimensions}
        suspect = max(sizes, key=lambda dimension: sizes[dimension] / self._answered[dimension])
        size, answered = sizes[suspect], self._answered[suspect]
        if size > answered:
            self.most[suspect] = isqrt(size * answered)  # a range of 10⁹ closes in a few steps
        else:
            self._slow_mixes.append(sizes)
