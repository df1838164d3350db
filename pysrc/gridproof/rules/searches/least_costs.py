"""The least cost found so far for each state of a search."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from types import NoneType
from typing import Any

from gridproof.model.board import Board, Cell

_MOST_CELLS = 4_000_000


class LeastCosts:
    """Cells of the board go in a table, which is quicker than a dict and a fifth of its size.

    The table has no rows and no columns unless the search starts on cells. A state that has not
    been met has the cost None.
    """

    def __init__(self, board: Board, starts: Iterable[Any]) -> None:
        on_cells = all(type(start) is Cell for start in starts)
        has_table = on_cells and board.rows * board.columns <= _MOST_CELLS
        self.rows, self.columns = (board.rows, board.columns) if has_table else (0, 0)
        width = self.columns + 1
        # Rows are made when they are met, so a short search on a large board stays short.
        self.table: dict[Any, list[Any]] = defaultdict(lambda: [None] * width)
        self.others: dict[Any, Any] = defaultdict(NoneType)

    def slot(self, state: Any) -> tuple[Any, Any]:
        """A holder and a key, such that `holder[key]` is the cost. Equal states share a slot."""
        if self.columns and isinstance(state, tuple) and len(state) == 2:
            row, column = state
            try:
                if 0 < row <= self.rows and 0 < column <= self.columns and column == int(column):
                    return self.table[row], int(column)
            except TypeError:
                pass  # a pair of other things than numbers
        return self.others, state

    def of_each(self, states: Iterable[Any]) -> Iterator[tuple[Any, Any]]:
        """Each state with its cost."""
        for state in states:
            holder, key = self.slot(state)
            yield state, holder[key]
