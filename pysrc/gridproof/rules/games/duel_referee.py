"""The opponent in a duel, and what play says about it. A position of play is a `Stage`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from math import inf

from gridproof.model.board import Cell
from gridproof.rules.games.commentator import THREW_THE_WIN, Commentator
from gridproof.rules.games.duel_result import DuelResult, Stage
from gridproof.rules.games.duel_words import margin, points, score_line
from gridproof.rules.games.listing_referee import ListingReferee
from gridproof.rules.games.moves import Move
from gridproof.scene import Layer


class DuelReferee(ListingReferee):
    """It always makes a move of the highest value."""

    def __init__(self, result: DuelResult, draw: Callable[[Stage], Sequence[Layer]]) -> None:
        self.result = result
        self.start = result.opening
        self._draw = draw

    def moves(self, position: Stage) -> Iterable[Move]:
        moves = self.result.moves(position)
        return [replace(move, to=self.result.after(position, move)) for move in moves]

    def wins(self, position: Stage) -> bool:
        return self.result.prospect(position) > 0

    def best(self, position: Stage, picked: Sequence[Cell]) -> Move | None:
        moves = self.starting_with(position, picked)
        return max(moves, key=lambda m: self.result.value_of(position, _plain(m)), default=None)

    def layers(self, position: Stage) -> Sequence[Layer]:
        return self._draw(position)

    def warning(self, position: Stage) -> str:
        must_pass = self.result.solver.must_pass(position.position, position.player)
        return "You have no move, so you must pass." if must_pass else ""


class DuelCommentator(Commentator):
    """It compares the leads with which a player can end the game."""

    def __init__(self, referee: DuelReferee, players: tuple[str, str]) -> None:
        super().__init__(referee)
        self._result = referee.result
        self._players = players

    def turn(self, position: Stage, played: int) -> int:
        return position.player

    def winner(self, position: Stage, played: int) -> int | None:
        lead = self._result.prospect(position)
        return None if lead == 0 else position.player if lead > 0 else 1 - position.player

    def score(self, position: Stage) -> str:
        return score_line(self._result, position, self._players)

    def is_hopeless(self, position: Stage) -> bool:
        return self._result.is_hopeless(position)

    def promise(self, position: Stage) -> str:
        lead = self._result.prospect(position)
        if lead == 0:
            return "holds a draw, and no move does better"
        return f"wins{margin(lead)}" if lead > 0 else f"is best, but still loses{margin(lead)}"

    def fault(self, position: Stage, move: Move) -> str:
        best, got = self._result.prospect(position), self._result.prospect(position, _plain(move))
        if got >= best:
            return ""
        if best > 0 >= got:
            return THREW_THE_WIN
        if best == 0:
            return "threw the draw away"
        if best - got < inf:
            return f"was {points(best - got)} worse than the best move"
        return "threw an outright win away" if best == inf else "allowed an outright loss"


def _plain(move: Move) -> Move:
    """The move as the rules know it, which leads to a position and not to a stage."""
    return replace(move, to=move.to.position)
