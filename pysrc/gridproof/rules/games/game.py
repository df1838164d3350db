"""Rules for a game in which both players have the same moves."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Any

from gridproof.model.board import Board, Cell
from gridproof.rules.games.changes import cells_of_set, pieces_in
from gridproof.rules.games.game_scene import game_scene
from gridproof.rules.games.grundy import GameResult, winning_cells
from gridproof.rules.games.grundy_referee import GrundyReferee
from gridproof.rules.games.moves import parts_of
from gridproof.rules.games.referee import Referee
from gridproof.rules.protocol import Rules
from gridproof.scene import Layer, Marks, Scene
from gridproof.support.mistakes import require_function


@dataclass(frozen=True, eq=False)
class Game(Rules):
    """Rules for a game. `moves` yields positions, `Split`s or `Move`s."""

    _: KW_ONLY
    start: Callable[[Board], Any]
    moves: Callable[[Board, Any], Iterable[Any]]
    players: tuple[str, str] = ("First", "Second")
    answer: Callable[[GameResult], object] | None = None
    table: Callable[[Board, Cell], Any] | None = None
    draw: Callable[[Board, Sequence[Any]], Sequence[Layer]] | None = None
    referee: Callable[[Board], Referee] | None = None

    def __post_init__(self) -> None:
        require_function("start", self.start, "board")
        require_function("moves", self.moves, "board", "position")
        require_function("answer", self.answer, "result", optional=True)
        require_function("table", self.table, "board", "cell", optional=True)
        require_function("draw", self.draw, "board", "parts", optional=True)

    def run(self, board: Board) -> GameResult:
        """The solved game. O(moves from all positions)."""
        return GameResult(self.start, self.moves, board)

    def answer_of(self, result: GameResult) -> object:
        return self.answer(result) if self.answer else self.players[not result.first_wins]

    @property
    def author(self) -> object:
        return self.answer

    def witness_of(self, result: GameResult) -> list[Cell] | None:
        return winning_cells(result)

    def scene_of(self, board: Board, result: GameResult) -> Scene:
        draw = partial(self._position_layers, board)
        return game_scene(board, result, self.players, self.table, draw)

    @property
    def opponents(self) -> tuple[str, ...]:
        return self.players

    @property
    def draws_own_points(self) -> bool:
        return bool(self.referee or self.draw)

    def referee_for(self, board: Board) -> Referee:
        if self.referee:
            return self.referee(board)
        return GrundyReferee(self.run(board), partial(self._position_layers, board))

    def _position_layers(self, board: Board, position: Any) -> Sequence[Layer]:
        """The rules' own drawing of a position, or else a mark on each cell that it holds."""
        if self.draw:
            return self.draw(board, parts_of(position))
        parts = parts_of(position)
        pieces = [cell for part in parts for cell in pieces_in(part)]
        listed = [cell for part in parts for cell in cells_of_set(part)]
        layers = (
            Marks("Cells of the position", listed, symbol="square", color="yellow"),
            Marks("Piece", pieces, symbol="diamond", color="ink"),
        )
        return [layer for layer in layers if layer.cells]
