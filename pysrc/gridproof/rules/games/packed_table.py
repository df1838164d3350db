"""A small number for each position, in about a byte where a dict would take over a hundred."""

from collections.abc import Iterator
from typing import Any

from gridproof.model.board import Board

_BLANK = 255
_MOST_BYTES = 2**24


class PackedTable:
    """Acts as a dict. Cells and other tuples of coordinates are kept in rows of bytes.

    The last coordinate is the place in a row, and the others name the row. A position or a
    value that does not fit goes to an ordinary dict.
    """

    def __init__(self, length: int, width: int) -> None:
        self._length = length
        self._width = width
        self._kind: type | None = None  # of the packed tuples, so that cells come back as cells
        self._rows: dict[tuple[int, ...], bytearray] = {}
        self._others: dict[Any, int] = {}
        # For pairs, the rows again by their numbers, for a loop that can't afford to call `get`.
        self.lines: dict[int, bytearray] = {}

    def get(self, position: Any) -> int | None:
        """The position's value, if it has one."""
        try:
            last = position[-1]
            value: int = self._rows[position[:-1]][last]
            if value != _BLANK and last >= 0:
                return value
        except (LookupError, TypeError):
            pass
        return self._others.get(position)

    def __setitem__(self, position: Any, value: int) -> None:
        if value < _BLANK and self._fits(position):
            row = self._rows.get(name := position[:-1])
            if row is None:
                row = self._rows[name] = bytearray([_BLANK]) * self._width
                if len(name) == 1:
                    self.lines[name[0]] = row
            row[position[-1]] = value
        else:
            self._others[position] = value

    def items(self) -> Iterator[tuple[Any, int]]:
        """Each position with its value."""
        kind: Any = self._kind
        for name, row in self._rows.items():
            for last, value in enumerate(row):
                if value != _BLANK:
                    yield tuple.__new__(kind, (*name, last)), value
        yield from self._others.items()

    def _fits(self, position: Any) -> bool:
        if not isinstance(position, tuple) or len(position) != self._length:
            return False
        width = self._width
        for number in position:
            if type(number) is not int or not 0 <= number < width:
                return False
        self._kind = self._kind or type(position)
        return type(position) is self._kind


def table_for(board: Board, example: object) -> PackedTable | dict[Any, int]:
    """An empty table that suits positions like this one."""
    width = max(board.rows, board.columns) + 2  # an empty range may end just outside the board
    is_numbers = isinstance(example, tuple) and all(type(part) is int for part in example)
    length = len(example) if isinstance(example, tuple) and is_numbers else 0
    if 2 <= length <= 24 and width**length <= _MOST_BYTES:
        return PackedTable(length, width)
    return {}
