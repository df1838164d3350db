"""What play needs to know about a game. A player makes a move by picking cells in order."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from gridproof.board import Board, Cell
from gridproof.rules.game import Game, Move, parts_of
from gridproof.scene import Layer, Marks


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


def position_layers(rules: Game, board: Board, position: Any) -> Sequence[Layer]:
    """The rules' own drawing of a position, or else a piece on each part that is a cell."""
    if rules.draw:
        return rules.draw(board, parts_of(position))
    pieces = [part for part in parts_of(position) if isinstance(part, Cell)]
    return [Marks("Piece", pieces, symbol="diamond", color="ink")] if pieces else []


class RulesReferee(Referee):
    """The referee that any game gets: it lists the moves and compares Grundy values."""

    def __init__(self, rules: Game, board: Board) -> None:
        self._rules = rules
        self._board = board
        self._solved = rules.run(board)
        self.start = self._solved.start

    def _starting(self, position: Any, picked: Sequence[Cell]) -> list[Move]:
        moves = self._solved.moves(position)
        return [move for move in moves if tuple(move.cells[: len(picked)]) == tuple(picked)]

    def wins(self, position: Any) -> bool:
        return self._solved.grundy(position) != 0

    def next_cells(self, position: Any, picked: Sequence[Cell]) -> Iterable[Cell]:
        moves, at = self._starting(position, picked), len(picked)
        return {Cell(*move.cells[at]) for move in moves if len(move.cells) > at}

    def spelled(self, position: Any, picked: Sequence[Cell]) -> Sequence[Move]:
        return [move for move in self._starting(position, picked) if len(move.cells) == len(picked)]

    def best(self, position: Any, picked: Sequence[Cell]) -> Move | None:
        moves = self._starting(position, picked)
        winning = next((move for move in moves if not self.wins(move.to)), None)
        return winning or min(moves[:40], key=self._ease_of_reply, default=None)

    def _ease_of_reply(self, move: Move) -> float:
        """The share of replies that win. When lost, leave the opponent the most room to err."""
        replies = list(islice(self._solved.moves(move.to), 200))
        return sum(not self.wins(reply.to) for reply in replies) / len(replies)

    def layers(self, position: Any) -> Sequence[Layer]:
        return position_layers(self._rules, self._board, position)
