"""The value of each position of a duel, for the player whose turn it is.

A value is how many more points that player will gain than the other. An outright win is worth
`WIN`, less one for each move that it takes, so a winner hurries and a loser holds out.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import inf
from numbers import Real
from typing import Any, Literal

import numpy as np

from gridproof.model.board import Board
from gridproof.rules.games.moves import Move, Split
from gridproof.rules.games.walk import Walk
from gridproof.rules.wording import in_words
from gridproof.support.mistakes import made_by, require_hashable, require_several

IfStuck = Literal["lose", "win", "pass", "end"]
WIN = 10**60
_OUTRIGHT = WIN // 2
_MOST_POINTS = 10**50


def is_outright(value: float) -> bool:
    """Whether the value is a win or a loss in which the score plays no part."""
    return abs(value) > _OUTRIGHT


class Minimax:
    """The rules of a duel on one board, and the values found so far."""

    def __init__(
        self,
        board: Board,
        moves: Callable[[Board, Any, int], Iterable[Any]],
        if_stuck: IfStuck,
        has_won: Callable[[Board, Any, int], object] | None,
        final_score: Callable[[Board, Any], Sequence[float]] | None,
    ) -> None:
        self._board = board
        self._moves = moves
        self._has_won = has_won
        self._final_score = final_score
        self._walk = Walk(lambda turn: in_words(turn[0]))
        self.if_stuck = if_stuck
        self.values: tuple[dict[Any, float], dict[Any, float]] = ({}, {})  # by the player to move
        self.has_score = final_score is not None

    def value(self, position: Any, player: int) -> float:
        """The value of a position in which it is this player's turn."""
        if position not in self.values[player]:
            self._walk.run((position, player), self._evaluate)
        return self.values[player][position]

    def moves(self, position: Any, player: int) -> list[Move]:
        """The legal moves, with a pass if that is forced. There are none when the game is over."""
        if self.winner(position, player) is not None:
            return []
        found = self._listed(position, player)
        moves = [move if isinstance(move, Move) else Move(move) for move in found]
        return moves or ([Move(position, name="pass")] if self.must_pass(position, player) else [])

    def must_pass(self, position: Any, player: int) -> bool:
        """Whether only the other player can move, and the rules let them."""
        return (
            self.if_stuck == "pass"
            and not any(True for _ in self._listed(position, player))
            and any(True for _ in self._listed(position, 1 - player))
            and self.winner(position, player) is None
        )

    def points_of(self, move: Move) -> float:
        """What the mover gains."""
        if self.if_stuck in ("lose", "win") and move.score:
            cause = 'a `score` counts only with if_stuck="end" or if_stuck="pass"'
            raise made_by(self._moves, ValueError(cause))
        points = _number("moves", move.score, self._moves)
        self.has_score = self.has_score or points != 0
        return points

    def final_points(self, position: Any) -> tuple[float, float]:
        """What each player gains when play ends here."""
        function = self._final_score
        if function is None:
            return 0, 0
        pair: Any = function(self._board, position)
        try:
            first, second = pair
        except (TypeError, ValueError):
            cause = (
                f"`final_score` gave {pair!r:.40}: it must give two numbers, one for each player"
            )
            raise made_by(function, TypeError(cause)) from None
        return _number("final_score", first, function), _number("final_score", second, function)

    def _listed(self, position: Any, player: int) -> Iterable[Any]:
        return require_several("moves", self._moves(self._board, position, player), self._moves)

    def winner(self, position: Any, player: int) -> int | None:
        """Who has won outright. If both seem to have, it is not the one whose turn it is."""
        if self._has_won:
            for asked in (1 - player, player):
                if self._has_won(self._board, position, asked):
                    return asked
        return None

    def _evaluate(self, turn: tuple[Any, int]) -> Iterator[tuple[Any, int]]:
        position, player = turn
        values = self.values
        if isinstance(position, Split):
            raise made_by(self._moves, TypeError("only a `Game` can have a `Split`, not a `Duel`"))
        if (winner := self.winner(position, player)) is not None:
            values[player][position] = WIN if winner == player else -WIN
            return
        # With no goal to hurry to, one winning move is as good as another.
        best, enough = -inf, inf if self._has_won else _OUTRIGHT
        for after in self._listed(position, player):
            following, points = 1 - player, 0.0
            if isinstance(after, Move):
                following, points = player if after.again else following, self.points_of(after)
                after = after.to
            try:
                value = values[following].get(after)
            except TypeError:
                require_hashable("moves", after, self._moves)
                raise
            if value is None:
                yield after, following
                value = values[following][after]
            value = worth(value if following == player else -value, points)
            if value > best:
                best = value
                if best > enough:
                    break
        if best == -inf and self.must_pass(position, player):
            if position not in values[1 - player]:
                yield position, 1 - player
            best = worth(-values[1 - player][position], 0)
        values[player][position] = self._value_at_end(position, player) if best == -inf else best

    def _value_at_end(self, position: Any, player: int) -> float:
        if self.if_stuck in ("lose", "win"):
            return WIN if self.if_stuck == "win" else -WIN
        points = self.final_points(position)
        return points[player] - points[1 - player]


def worth(after: float, points: float) -> float:
    """The value of a move that gains these points, and leaves the mover that value."""
    if after > _OUTRIGHT:
        return after - 1
    if after < -_OUTRIGHT:
        return after + 1
    return after + points if points else after


def _number(name: str, points: Any, function: object) -> float:
    if type(points) is not int:
        points = points.item() if isinstance(points, np.generic) else points  # NumPy's overflow
        if not isinstance(points, Real):
            cause = f"`{name}` gave a score of {points!r:.40}, which is not a number"
            raise made_by(function, TypeError(cause))
    if not abs(points) < _MOST_POINTS:
        cause = f"`{name}` gave a score of {points!r:.40}. For an outright win, use `has_won`"
        raise made_by(function, ValueError(cause))
    return points  # type: ignore[no-any-return]
