"""Solving an impartial game by Grundy values. Whoever can't move loses."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, reduce
from itertools import count
from operator import xor
from typing import Any

from gridproof.board import Board, Cell
from gridproof.errors import GridproofError
from gridproof.mistakes import require_hashable, require_several, suspecting_start
from gridproof.rules.moves import Move, Split, parts_of
from gridproof.rules.states import is_plain_pair, require_room

Moves = Callable[[Board, Any], Iterable[Any]]


class GameResult:
    """A game on one board. `values` holds the Grundy value of each position met so far."""

    def __init__(self, start: Callable[[Board], Any], moves: Moves, board: Board) -> None:
        self._start = start
        self._moves = moves
        self._board = board
        self.values: dict[Any, int] = {}
        self.start = start(board)
        with suspecting_start(self.start, start):
            self.first_wins = self.grundy(self.start) != 0
        self._read_start_as_cells()

    def _read_start_as_cells(self) -> None:
        """A start such as (1, 1) is a cell if the other positions are."""
        parts = parts_of(self.start)
        if any(map(is_plain_pair, parts)) and any(isinstance(at, Cell) for at in self.values):
            cells = [Cell(*part) if is_plain_pair(part) else part for part in parts]
            for cell in cells:
                self.values[cell] = self.values.pop(cell)  # an equal key would not be replaced
            self.start = Split(*cells) if isinstance(self.start, Split) else cells[0]

    @cached_property
    def winning_moves(self) -> list[Move]:
        """Every first move that leaves the opponent lost."""
        return [move for move in self.moves(self.start) if not self.grundy(move.to)]

    def moves(self, position: Any) -> Iterator[Move]:
        """Every move from a position or a `Split`, each to the whole position that it leaves."""
        parts = parts_of(position)
        for index, part in enumerate(parts):
            for found in self._moves(self._board, part):
                move = found if isinstance(found, Move) else Move(found)
                cells = tuple(Cell(*cell) for cell in move.cells)
                if not cells and isinstance(move.to, Cell):
                    several = len(parts) > 1 and isinstance(part, Cell)
                    cells = (part, move.to) if several else (move.to,)
                name = move.name or " → ".join(map(str, cells)) or f"{part} → {move.to}"
                after = (*parts[:index], *parts_of(move.to), *parts[index + 1 :])
                yield Move(after[0] if len(after) == 1 else Split(*after), cells, name)

    def grundy(self, position: Any) -> int:
        """The Grundy value of a position or a `Split`: 0 if the player to move loses."""
        parts = parts_of(position)
        for part in parts:
            require_hashable("start", part, self._start)
            if part not in self.values:
                self._evaluate(part)
        return reduce(xor, (self.values[part] for part in parts), 0)

    def _evaluate(self, root: Any) -> None:
        """A depth-first walk on a stack of generators, so that depth is no limit."""
        stack = {root: self._value_after_children(root)}
        while stack:
            child = next(next(reversed(stack.values())), _DONE)
            if child is _DONE:
                stack.popitem()
            elif child in stack:
                raise GridproofError(
                    f"the game has a cycle: {child!s:.80} can be reached from itself, "
                    "so play might never end"
                )
            else:
                stack[child] = self._value_after_children(child)
                require_room(len(self.values) + len(stack))

    def _value_after_children(self, position: Any) -> Iterator[Any]:
        """Yield each position whose value is needed first, then store this one's."""
        values, moves, reachable = self.values, self._moves, set()
        for move in require_several("moves", moves(self._board, position), moves):
            value = 0
            for part in parts_of(move.to if isinstance(move, Move) else move):
                try:
                    known = values.get(part)
                except TypeError:
                    require_hashable("moves", part, moves)
                    raise
                if known is None:
                    yield part
                    known = values[part]
                value ^= known
            reachable.add(value)
        values[position] = next(value for value in count() if value not in reachable)


_DONE = object()


def winning_cells(result: GameResult) -> list[Cell] | None:
    """A winning move's cells, from the piece's own cell if there is one piece."""
    if not result.winning_moves:
        return None
    cells = [Cell(*cell) for cell in result.winning_moves[0].cells]
    from_piece = isinstance(result.start, Cell) and cells[:1] != [result.start]
    return [result.start, *cells] if from_piece else cells
