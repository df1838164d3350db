"""All the cases of an input of points, in a few arrays."""

from collections.abc import Sequence
from typing import overload

import numpy as np

from gridproof.model.board import Array, Board


class PointCases(Sequence[Board]):
    """`rows`, `columns` and `counts` have an entry a case; `points` has every case's in turn.

    A case becomes a `Board` when first asked for: making 10,000 takes as long as reading them.
    """

    def __init__(self, rows: Array, columns: Array, counts: Array, points: Array) -> None:
        self.rows = rows
        self.columns = columns
        self.counts = counts.astype(np.intp)
        self.points = points
        self._ends = self.counts.cumsum()
        self._boards: dict[int, Board] = {}

    def __len__(self) -> int:
        return len(self.counts)

    @overload
    def __getitem__(self, index: int) -> Board: ...
    @overload
    def __getitem__(self, index: slice) -> list[Board]: ...
    def __getitem__(self, index: int | slice) -> Board | list[Board]:
        at = range(len(self))[index]
        if isinstance(at, range):
            return [self[one] for one in at]
        if at not in self._boards:
            end = self._ends.item(at)
            points = self.points[end - self.counts.item(at) : end]
            self._boards[at] = Board(self.rows.item(at), self.columns.item(at), points=points)
        return self._boards[at]

    def per_point(self, values: Array) -> Array:
        """A value for each case, spread over that case's points."""
        return values.repeat(self.counts)
