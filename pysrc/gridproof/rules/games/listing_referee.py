"""The part of a referee that follows from a list of the moves."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any

from gridproof.model.board import Cell
from gridproof.rules.games.moves import Move
from gridproof.rules.games.referee import Referee


class ListingReferee(Referee):
    """For a game whose moves are few enough to list."""

    _listed: tuple[Any, list[Move]] | None = None  # play asks about one position many times

    @abstractmethod
    def moves(self, position: Any) -> Iterable[Move]:
        """Every legal move."""

    def starting_with(self, position: Any, picked: Sequence[Cell]) -> list[Move]:
        """The moves whose first cells are those picked."""
        if self._listed is None or self._listed[0] is not position:
            self._listed = position, list(self.moves(position))
        cells = tuple(picked)
        return [move for move in self._listed[1] if tuple(move.cells[: len(cells)]) == cells]

    def next_cells(self, position: Any, picked: Sequence[Cell]) -> Iterable[Cell]:
        moves, at = self.starting_with(position, picked), len(picked)
        return {Cell(*move.cells[at]) for move in moves if len(move.cells) > at}

    def spelled(self, position: Any, picked: Sequence[Cell]) -> Sequence[Move]:
        moves = self.starting_with(position, picked)
        return [move for move in moves if len(move.cells) == len(picked)]
