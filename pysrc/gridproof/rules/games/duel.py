"""Rules for a game with a score, a draw, or different moves for each side."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Any, get_args

from gridproof.model.board import Board, Cell
from gridproof.rules.games.commentator import Commentator
from gridproof.rules.games.duel_referee import DuelCommentator, DuelReferee
from gridproof.rules.games.duel_result import DuelResult, Stage
from gridproof.rules.games.duel_scene import duel_scene, trail_layers
from gridproof.rules.games.minimax import IfStuck, Minimax
from gridproof.rules.games.moves import cells_from
from gridproof.rules.games.referee import Referee
from gridproof.rules.protocol import Rules
from gridproof.scene import Layer, Scene
from gridproof.support.mistakes import require_function, require_return
from gridproof.support.words import listed


@dataclass(frozen=True, eq=False)
class Duel(Rules):
    """Rules for any game of two players, 0 and 1. `moves` yields positions or `Move`s.

    `if_stuck` says what follows when a player has no move: they "lose", "win" or "pass", or play
    comes to an "end". Unless someone has won outright, the higher score wins.
    """

    _: KW_ONLY
    start: Callable[[Board], Any]
    moves: Callable[[Board, Any, int], Iterable[Any]]
    if_stuck: IfStuck
    has_won: Callable[[Board, Any, int], object] | None = None
    final_score: Callable[[Board, Any], Sequence[float]] | None = None
    players: tuple[str, str] = ("First", "Second")
    tie: object = "Draw"
    answer: Callable[[DuelResult], object] | None = None
    draw: Callable[[Board, Any], Sequence[Layer]] | None = None

    def __post_init__(self) -> None:
        require_function("start", self.start, "board")
        require_function("moves", self.moves, "board", "position", "player")
        require_function("has_won", self.has_won, "board", "position", "player", optional=True)
        require_return("has_won", self.has_won)
        require_function("final_score", self.final_score, "board", "position", optional=True)
        require_function("answer", self.answer, "result", optional=True)
        if isinstance(self.draw, str):
            raise TypeError(f"`draw` draws a position. For a drawn game, write tie={self.draw!r}")
        require_function("draw", self.draw, "board", "position", optional=True)
        if self.if_stuck not in get_args(IfStuck):
            choices = listed(get_args(IfStuck), "or")
            raise ValueError(f"`if_stuck` must be {choices}, not {self.if_stuck!r:.40}")
        if self.final_score and self.if_stuck in ("lose", "win"):
            raise ValueError('`final_score` counts only with if_stuck="end" or if_stuck="pass"')
        if isinstance(self.players, str) or len(self.players) != 2:
            raise ValueError('`players` must be two names, such as ("Alice", "Bob")')

    def run(self, board: Board) -> DuelResult:
        """The solved game. O(moves from all positions)."""
        solver = Minimax(board, self.moves, self.if_stuck, self.has_won, self.final_score)
        return DuelResult(solver, self.start, board)

    def answer_of(self, result: DuelResult) -> object:
        if self.answer:
            return self.answer(result)
        return self.tie if result.winner is None else self.players[result.winner]

    @property
    def author(self) -> object:
        return self.answer

    def witness_of(self, result: DuelResult) -> list[Cell] | None:
        """The cells of a best first move, unless the first player loses whatever they do."""
        if not result.best_moves or result.is_hopeless(result.opening):
            return None
        return cells_from(result.opening.position, result.best_moves[0])

    def scene_of(self, board: Board, result: DuelResult) -> Scene:
        return duel_scene(result, self.players, partial(self._layers, board))

    @property
    def opponents(self) -> tuple[str, ...]:
        return self.players

    @property
    def draws_own_points(self) -> bool:
        return bool(self.draw)

    def referee_for(self, board: Board) -> Referee:
        return DuelReferee(self.run(board), partial(self._layers, board))

    def commentator_for(self, referee: Referee) -> Commentator:
        assert isinstance(referee, DuelReferee)
        return DuelCommentator(referee, self.players)

    def _layers(self, board: Board, stage: Stage) -> Sequence[Layer]:
        return self.draw(board, stage.position) if self.draw else trail_layers(stage, self.players)
