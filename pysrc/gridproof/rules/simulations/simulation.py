"""A state that changes step by step, until something holds or the moves run out."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import islice
from operator import index
from typing import Any

from gridproof.model.board import Board
from gridproof.rules.protocol import Rules
from gridproof.rules.simulations import timeline
from gridproof.rules.simulations.simulation_scene import repetition, simulation_scene
from gridproof.rules.simulations.snapshots import snapshot
from gridproof.rules.simulations.timeline import SimulationResult, Timeline
from gridproof.scene import Layer, Scene
from gridproof.support.errors import GridproofError, TooLargeError
from gridproof.support.mistakes import (
    made_by,
    require_function,
    require_result,
    require_return,
    require_several,
)


@dataclass(frozen=True, eq=False)
class Simulation(Rules):
    """Rules that turn each state into the next one.

    It ends when `until` holds, or after the `moves` or the `duration`. With none of those, it ends
    when a step changes nothing. With `moves`, `step` gets each move as its third argument.
    """

    _: KW_ONLY
    start: Callable[[Board], Any]
    step: Callable[[Board, Any], Any] | Callable[[Board, Any, Any], Any]
    until: Callable[[Board, Any], bool] | None = None
    moves: Callable[[Board], Iterable[Any]] | None = None
    duration: int | Callable[[Board], int] | None = None
    answer: Callable[[SimulationResult], object] | None = None
    endless: object = None
    draw: Callable[[Board, Any], Sequence[Board | Layer]] | None = None

    def __post_init__(self) -> None:
        require_function("start", self.start, "board")
        require_function("moves", self.moves, "board", optional=True)
        require_function("step", self.step, "board", "state", *["move"] * bool(self.moves))
        require_function("until", self.until, "board", "state", optional=True)
        require_return("until", self.until)
        if not isinstance(self.duration, int):
            require_function("duration", self.duration, "board", optional=True)
        if self.moves and self.duration is not None:
            raise ValueError("give `moves` or `duration`, but not both: each move is one step")
        require_function("answer", self.answer, "result", optional=True)
        require_function("draw", self.draw, "board", "state", optional=True)

    def run(self, board: Board) -> SimulationResult:
        """Take the steps. Only a few states are held at a time."""
        # The copy keeps a step that works in place from changing the board's own grid or lists.
        first = snapshot(require_result("start", self.start(board), self.start))
        moves = self._moves(board)
        length = self._duration(board) if moves is None else len(moves)
        return Timeline(board, first, self.step, moves).run(self.until, length)

    def answer_of(self, result: SimulationResult) -> object:
        if result.steps is None:
            if self.endless is None:
                raise GridproofError(
                    f"the simulation never ends. {repetition(result)} "
                    "If the problem has an answer for that, give it as `endless`"
                )
            return self.endless
        if self.answer:
            return self.answer(result)
        if self.moves is None and self.duration is None:
            return result.steps
        state = result.state
        if isinstance(state, Board):
            return state.to_rows()
        parts = state if isinstance(state, tuple | list) else [state]
        if any(isinstance(part, set | frozenset | dict) for part in parts):
            cause = "the last state holds a set or a dict, which can't be printed: give an `answer`"
            raise made_by(self.step, TypeError(cause))
        return state

    @property
    def author(self) -> object:
        return self.answer

    def scene_of(self, board: Board, result: SimulationResult) -> Scene:
        return simulation_scene(result, self.draw)

    def _moves(self, board: Board) -> Sequence[Any] | None:
        if self.moves is None:
            return None
        given = require_several("moves", self.moves(board), self.moves)
        most = timeline.MAX_STEPS
        moves = given if isinstance(given, str | range) else list(islice(given, most + 1))
        if len(moves) > most:
            raise TooLargeError(
                f"`moves` gives more than {most:,} moves on this board. If the same step is "
                "repeated, use `duration`. Otherwise add a `solve` function"
            )
        return moves

    def _duration(self, board: Board) -> int | None:
        if self.duration is None:
            return None
        given = self.duration(board) if callable(self.duration) else self.duration
        if not hasattr(given, "__index__") or given < 0:
            cause = f"`duration` must be a whole number of steps, from 0 up, not {given!r:.40}"
            raise made_by(self.duration, ValueError(cause))
        return index(given)
