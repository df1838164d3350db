"""Sums over rectangles, each in constant time."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from gridproof.arrays.choosing import AnyBoard, Chosen, chosen_cells, place_of, with_grid
from gridproof.model.board import Array, Cell


class RectangleSums:
    """The sums of a grid's numbers, or with `of`, the counts of some cells. O(cells) to make."""

    def __init__(self, board: AnyBoard, of: Chosen | None = None) -> None:
        board = with_grid(board)
        if of is None and board.grid.dtype == np.uint8:
            raise TypeError('say which characters to count, as in RectangleSums(board, "*")')
        values = summable(board.grid if of is None else chosen_cells(board, "of", of))
        # At [r, c] is the sum of the first r rows of the first c columns.
        self._table = np.zeros((board.rows + 1, board.columns + 1), values.dtype)
        self._inner = self._table[1:, 1:]
        values.cumsum(axis=1, out=self._inner)
        if board.columns < 100:
            self._inner.cumsum(axis=0, out=self._inner)
        else:  # NumPy would go down one column at a time, which is slow in a wide table
            for above, row in zip(self._inner, self._inner[1:], strict=False):
                row += above

    def inside(self, top_left: tuple[int, int], bottom_right: tuple[int, int]) -> Any:
        """The sum over one rectangle, with both of its corners."""
        top, left = place_of(self._inner, top_left)
        bottom, right = place_of(self._inner, bottom_right)
        if top > bottom or left > right:
            corners = f"{Cell(*top_left)} to {Cell(*bottom_right)}"
            raise ValueError(f"the rectangle {corners} must go from top left to bottom right")
        at, bottom, right = self._table.item, bottom + 1, right + 1
        return at(bottom, right) - at(top, right) - at(bottom, left) + at(top, left)

    def each(self, rectangles: Iterable[Any] | Array) -> list[Any]:
        """The sum over each rectangle, which is two corners or their four numbers."""
        given = np.asarray(rectangles if hasattr(rectangles, "__array__") else list(rectangles))
        if not given.size:
            return []
        if given.shape[1:] not in ((4,), (2, 2)) or given.dtype.kind not in "iu":
            raise TypeError("`each` needs a list of rectangles. For one rectangle, use `inside`")
        corners = given.reshape(-1, 4)
        top, left, bottom, right = corners.T
        rows, columns = self._inner.shape
        fits = (top >= 1) & (top <= bottom) & (bottom <= rows)
        fits &= (left >= 1) & (left <= right) & (right <= columns)
        if not fits.all():
            self.inside(*corners[fits.argmin()].reshape(2, 2).tolist())  # it names the fault
        top, left, bottom, right = corners.T.astype(np.intp, order="C")
        above, below, left = (top - 1) * (columns + 1), bottom * (columns + 1), left - 1
        at = self._table.ravel()
        sums = at[below + right] - at[above + right] - at[below + left] + at[above + left]
        return sums.tolist()  # type: ignore[no-any-return]

    def of_size(self, rows: int, columns: int) -> Array:
        """The sum over every rectangle of this size, as an array indexed from 0 by its top left."""
        if rows < 1 or columns < 1:
            raise ValueError(f"a rectangle can't be {rows}×{columns}: its sides start at 1")
        bands = self._table[rows:] - self._table[:-rows]
        sums: Array = bands[:, columns:] - bands[:, :-columns]
        return sums


def summable(values: Array) -> Array:
    """The values in a type that holds any sum of them. The page's default has only 32 bits."""
    if values.dtype.kind in "fO":
        return values if values.dtype.kind == "O" else values.astype(np.float64, copy=False)
    largest = max(int(values.max()), -int(values.min()))
    return values.astype(np.int64 if largest * values.size < 2**63 else object, copy=False)
