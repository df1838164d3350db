"""What play says about a game: whose turn it is, how good a move is, and who has won."""

from typing import Any

from gridproof.rules.games.moves import Move
from gridproof.rules.games.referee import Referee

THREW_THE_WIN = "threw the win away"


class Commentator:
    """For a game in which the players take turns, and the one who can't move loses."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    def turn(self, position: Any, played: int) -> int:
        """The player to move after this many moves: 0 or 1."""
        return played % 2

    def winner(self, position: Any, played: int) -> int | None:
        """Who has won a game that is over. It is None for a draw."""
        return 1 - played % 2

    def score(self, position: Any) -> str:
        """The score so far, if the game has one."""
        return ""

    def is_hopeless(self, position: Any) -> bool:
        """Whether the player to move loses, and no move is better than another."""
        return not self._referee.wins(position)

    def promise(self, position: Any) -> str:
        """What a best move achieves, as words to follow its name."""
        return "wins"

    def fault(self, position: Any, move: Move) -> str:
        """What the move threw away, if anything."""
        return THREW_THE_WIN if self._referee.wins(position) and self._referee.wins(move.to) else ""
