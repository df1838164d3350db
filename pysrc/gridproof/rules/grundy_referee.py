"""The opponent that a game gets from its rules alone."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any

from gridproof.board import Cell
from gridproof.rules.grundy import GameResult
from gridproof.rules.moves import Move
from gridproof.rules.referee import Referee
from gridproof.scene import Layer


class GrundyReferee(Referee):
    """The referee that any game gets: it lists the moves and compares Grundy values."""

    def __init__(self, solved: GameResult, draw: Callable[[Any], Sequence[Layer]]) -> None:
        self._solved = solved
        self._draw = draw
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
        return self._draw(position)
