"""A solved duel: its result, and the stages that a game of it goes through."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import copysign, inf
from typing import Any

from gridproof.model.board import Board, Cell
from gridproof.rules.games.changes import change_in_words, changed_cells
from gridproof.rules.games.minimax import Minimax, is_outright, worth
from gridproof.rules.games.moves import Move, path_name
from gridproof.rules.states import is_plain_pair
from gridproof.rules.wording import in_words
from gridproof.support.mistakes import require_hashable, suspecting_start
from gridproof.support.words import joined


@dataclass(frozen=True, slots=True, eq=False)
class Stage:
    """A moment of a game: the position, whose turn it is, and how play got there."""

    position: Any
    player: int = 0
    points: tuple[float, float] = (0, 0)  # from the moves so far
    before: "tuple[Stage, Move] | None" = field(default=None, repr=False)

    def history(self) -> list[tuple[int, Move]]:
        """Each move so far, after the player who made it."""
        moves, stage = [], self
        while stage.before:
            stage, move = stage.before
            moves.append((stage.player, move))
        return moves[::-1]


class DuelResult:
    """A duel on one board. Its public members are those that docs/games.md lists."""

    def __init__(self, solver: Minimax, start: Callable[[Board], Any], board: Board) -> None:
        position = start(board)
        require_hashable("start", position, start)
        with suspecting_start(position, start):
            value = solver.value(position, 0)
        if is_plain_pair(position) and any(
            isinstance(m.to, Cell) for m in solver.moves(position, 0)
        ):
            position = Cell(*position)
        self.solver = solver
        self.opening = Stage(position)
        self.winner = None if value == 0 else int(value < 0)
        self.lead = _as_lead(value)

    @cached_property
    def best_moves(self) -> list[Move]:
        """Every first move after which the first player's result is still the best there is."""
        moves = self.moves(self.opening)
        return [move for move in moves if _as_lead(self.value_of(self.opening, move)) == self.lead]

    @cached_property
    def best_game(self) -> list[Move]:
        """The moves of one game in which both players do their best."""
        return [move for _, move in self.stages[-1].history()]

    @cached_property
    def scores(self) -> tuple[float, float]:
        """Both players' scores at the end of that game."""
        return self.scores_at(self.stages[-1])

    @cached_property
    def stages(self) -> list[Stage]:
        """That game, from the opening to the end."""
        stages = [self.opening]
        while move := self.best_of(stages[-1], list(self.moves(stages[-1]))):
            stages.append(self.after(stages[-1], move))
        return stages

    def moves(self, stage: Stage) -> Iterator[Move]:
        """The legal moves, each with its cells and its name."""
        for move in self.solver.moves(stage.position, stage.player):
            cells = tuple(Cell(*cell) for cell in move.cells)
            if not cells and move.to != stage.position:
                cells = tuple(changed_cells(stage.position, move.to))
            name = move.name or _name(stage.position, move.to, cells)
            yield replace(move, cells=cells, name=name)

    def after(self, stage: Stage, move: Move) -> Stage:
        """The stage that a move leads to."""
        points = list(stage.points)
        points[stage.player] += self.solver.points_of(move)
        player = stage.player if move.again else 1 - stage.player
        return Stage(move.to, player, (points[0], points[1]), (stage, move))

    def value_of(self, stage: Stage, move: Move) -> float:
        """What a move is worth to its maker, as `Minimax` counts."""
        value = self.solver.value(move.to, stage.player if move.again else 1 - stage.player)
        return worth(value if move.again else -value, self.solver.points_of(move))

    def best_of(self, stage: Stage, moves: list[Move]) -> Move | None:
        """The first of the best of these moves."""
        return max(moves, key=lambda move: self.value_of(stage, move), default=None)

    def prospect(self, stage: Stage, move: Move | None = None) -> float:
        """The lead with which the player to move will end, after this move or after a best one."""
        player = stage.player
        value = self.value_of(stage, move) if move else self.solver.value(stage.position, player)
        return stage.points[player] - stage.points[1 - player] + _as_lead(value)

    def is_hopeless(self, stage: Stage) -> bool:
        """Whether the player to move loses outright, whatever they do."""
        return self.prospect(stage) == -inf

    def is_over(self, stage: Stage) -> bool:
        """Whether play has ended."""
        return not self.solver.moves(stage.position, stage.player)

    def scores_at(self, stage: Stage) -> tuple[float, float]:
        """Both scores. If the game has ended on points, they include the final ones."""
        if abs(self.prospect(stage)) == inf or not self.is_over(stage):
            return stage.points
        first, second = self.solver.final_points(stage.position)
        return stage.points[0] + first, stage.points[1] + second


def _as_lead(value: float) -> float:
    return copysign(inf, value) if is_outright(value) else value


def _name(before: Any, after: Any, cells: tuple[Cell, ...]) -> str:
    if not cells:
        return "pass" if before == after else change_in_words(before, after)
    is_placed = isinstance(before, frozenset) and isinstance(after, frozenset)
    if is_placed and (before <= after or after <= before):
        return joined([in_words(cell) for cell in cells])
    return path_name(cells)
