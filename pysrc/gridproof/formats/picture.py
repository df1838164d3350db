"""What a case shows of itself, before any rules explain it."""

from gridproof.formats.format import Format
from gridproof.formats.views import Queries, Sheet
from gridproof.model.board import Board, Cell
from gridproof.scene import Layer


class Picture:
    """`sheets` are the case's flat grids, of which one is shown at a time."""

    def __init__(self, format: Format, board: Board) -> None:
        self._case = format.case_of(board)
        self._parts = [part for part in format.named if part in format.parts]
        self.sheets: list[Sheet] = [s for part in self._parts for s in part.sheets(self._case)]
        found = (part.queries(self._case) for part in self._parts)
        self.queries: Queries | None = next(filter(None, found), None)

    @property
    def point_noun(self) -> str:
        """What one of `board.points` is called, or "" if the format has no points."""
        return next(filter(None, (part.point_noun for part in self._parts)), "")

    def layers(self, with_lists: bool = True) -> list[Layer]:
        """Its lists and places, those that lie on top last."""
        layers: list[Layer] = []
        for depth in (1, 0) if with_lists else (0,):
            number = 0
            for part in (part for part in self._parts if part.depth == depth):
                own = part.layers(self._case, number)
                layers, number = layers + own, number + bool(own)
        return layers

    def describe(self, cell: Cell) -> list[str]:
        """What stands on a cell, apart from the grids."""
        return [text for part in self._parts if (text := part.describe(self._case, cell))]
