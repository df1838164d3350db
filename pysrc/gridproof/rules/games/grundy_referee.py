"""The opponent that a game gets from its rules alone."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any

from gridproof.model.board import Cell
from gridproof.rules.games.grundy import GameResult
from gridproof.rules.games.listing_referee import ListingReferee
from gridproof.rules.games.moves import Move
from gridproof.scene import Layer


class GrundyReferee(ListingReferee):
    """The referee that any game gets: it looks for a move that leaves the opponent lost."""

    def __init__(self, solved: GameResult, draw: Callable[[Any], Sequence[Layer]]) -> None:
        self._solved = solved
        self._draw = draw
        self.start = self._solved.start

    def moves(self, position: Any) -> Iterable[Move]:
        return self._solved.moves(position)

    def wins(self, position: Any) -> bool:
        return self._solved.wins(position)

    def best(self, position: Any, picked: Sequence[Cell]) -> Move | None:
        moves = self.starting_with(position, picked)
        winning = next((move for move in moves if not self.wins(move.to)), None)
        return winning or min(moves[:40], key=self._ease_of_reply, default=None)

    def _ease_of_reply(self, move: Move) -> float:
        """The share of replies that win. When lost, leave the opponent the most room to err."""
        replies = list(islice(self._solved.moves(move.to), 200))
        return sum(not self.wins(reply.to) for reply in replies) / len(replies)

    def layers(self, position: Any) -> Sequence[Layer]:
        return self._draw(position)
