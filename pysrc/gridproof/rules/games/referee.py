"""What play needs to know about a game. A player makes a move by picking cells in order."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any

from gridproof.model.board import Cell
from gridproof.rules.games.moves import Move
from gridproof.scene import Layer


class Referee(ABC):
    """Subclass this for a game whose moves are too many to list. One referee serves one board."""

    start: Any
    largest: tuple[int, int] | None = None  # rows and columns

    @abstractmethod
    def wins(self, position: Any) -> bool:
        """Whether the player to move wins with best play."""

    @abstractmethod
    def next_cells(self, position: Any, picked: Sequence[Cell]) -> Iterable[Cell]:
        """The cells that can follow those picked so far, on the way to a legal move."""

    @abstractmethod
    def spelled(self, position: Any, picked: Sequence[Cell]) -> Sequence[Move]:
        """The legal moves whose cells are exactly those picked."""

    @abstractmethod
    def best(self, position: Any, picked: Sequence[Cell]) -> Move | None:
        """A move that starts with the picked cells, winning if any does. None if there is none."""

    @abstractmethod
    def layers(self, position: Any) -> Sequence[Layer]:
        """The position, drawn over the board's grid or in place of its points."""

    def refusal(self, position: Any, picked: Sequence[Cell], cell: Cell) -> str:
        """Why this cell can't be picked next."""
        return f"The rules allow no move that {'goes on to' if picked else 'starts with'} {cell}."

    def warning(self, position: Any) -> str:
        """What a player should know before playing on from here, if anything."""
        return ""
