"""Solving an impartial game. Whoever can't move loses.

To know who wins, it is enough to find one winning move. Grundy values need every move, so they
are worked out only for a game that splits, or when someone asks for them.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain
from typing import Any

from gridproof.model.board import Board, Cell
from gridproof.rules.games.changes import change_in_words
from gridproof.rules.games.moves import Move, Split, cells_from, parts_of, path_name
from gridproof.rules.games.packed_table import PackedTable, table_for
from gridproof.rules.games.walk import Walk
from gridproof.rules.states import is_plain_pair
from gridproof.support.mistakes import made_by, require_hashable, require_several, suspecting_start

Moves = Callable[[Board, Any], Iterable[Any]]


class GameResult:
    """A game on one board. Its public members are those that docs/games.md lists."""

    def __init__(self, start: Callable[[Board], Any], moves: Moves, board: Board) -> None:
        self._start = start
        self._moves = moves
        self._board = board
        self.start = start(board)
        example = next(iter(parts_of(self.start)), None)
        self._wins, self._wins_walk = table_for(board, example), Walk()
        self._winning_lines = self._wins.lines if isinstance(self._wins, PackedTable) else {}
        self._values, self._values_walk = table_for(board, example), Walk()
        with suspecting_start(self.start, start):
            self.first_wins = self.wins(self.start)
        self._read_start_as_cells()

    def _read_start_as_cells(self) -> None:
        """A start such as (1, 1) is a cell if the other positions are."""
        parts = parts_of(self.start)
        if any(map(is_plain_pair, parts)) and self.has_cells():
            cells = [Cell(*part) if is_plain_pair(part) else part for part in parts]
            self.start = Split(*cells) if isinstance(self.start, Split) else cells[0]

    def has_cells(self) -> bool:
        """Whether any position met so far is a cell."""
        return any(
            isinstance(at, Cell) for at, _ in chain(self._wins.items(), self._values.items())
        )

    @cached_property
    def values(self) -> dict[Any, int]:
        """The Grundy value of every position that play can reach, and of any asked for since."""
        self.grundy(self.start)
        self._values = values = dict(self._values.items())
        for part in set(parts_of(self.start)):
            values[part] = values.pop(part)  # the start may be stored as a plain pair
        return values

    @cached_property
    def winning_moves(self) -> list[Move]:
        """Every first move that leaves the opponent lost."""
        return list(self.winning_moves_from(self.start))

    def winning_moves_from(self, position: Any) -> Iterator[Move]:
        """Every move that leaves the opponent lost."""
        parts = parts_of(position)
        total = self.grundy(position) if len(parts) > 1 else None
        for index, part in enumerate(parts):
            wanted = None if total is None else total ^ self.grundy(part)
            for found in self._moves(self._board, part):
                to = found.to if isinstance(found, Move) else found
                if not self.wins(to) if wanted is None else self.grundy(to) == wanted:
                    yield _whole_move(parts, index, found)

    def moves(self, position: Any) -> Iterator[Move]:
        """Every move from a position or a `Split`, each to the whole position that it leaves."""
        parts = parts_of(position)
        for index, part in enumerate(parts):
            for found in self._moves(self._board, part):
                yield _whole_move(parts, index, found)

    def wins(self, position: Any) -> bool:
        """Whether the player to move wins."""
        if isinstance(position, Split):
            return self.grundy(position) != 0
        require_hashable("start", position, self._start)
        if (value := self._values.get(position)) is not None:
            return value != 0
        if self._wins.get(position) is None:
            self._wins_walk.run(position, self._find_a_win)
        return bool(self._wins.get(position))

    def grundy(self, position: Any) -> int:
        """The Grundy value of a position or a `Split`: 0 if the player to move loses."""
        total, value_of = 0, self._values.get
        for part in parts_of(position):
            require_hashable("start", part, self._start)
            if (value := value_of(part)) is None:
                self._values_walk.run(part, self._find_value)
                value = value_of(part)
            total ^= value or 0
        return total

    def _find_a_win(self, position: Any) -> Iterator[Any]:
        wins, lines = self._wins.get, self._winning_lines
        for after in require_several("moves", self._moves(self._board, position), self._moves):
            if lines and type(after) is Cell:  # most moves go to a cell that is known to win
                try:
                    if lines[after[0]][after[1]] == 1 and after[1] >= 0:
                        continue
                except (LookupError, TypeError):
                    pass
            if isinstance(after, Move):
                after = self._target(after)
            if isinstance(after, Split):
                require_hashable("moves", after.parts, self._moves)
                known: int | None = self.grundy(after)
            else:
                try:
                    known = wins(after)
                except TypeError:
                    require_hashable("moves", after, self._moves)
                    raise
                if known is None:
                    yield after
                    known = wins(after)
            if not known:
                self._wins[position] = 1
                return
        self._wins[position] = 0

    def _find_value(self, position: Any) -> Iterator[Any]:
        value_of, reached = self._values.get, 0  # a bit for each value that a move reaches
        for after in require_several("moves", self._moves(self._board, position), self._moves):
            if isinstance(after, Move):
                after = self._target(after)
            value = 0
            for part in after.parts if isinstance(after, Split) else (after,):
                try:
                    known = value_of(part)
                except TypeError:
                    require_hashable("moves", part, self._moves)
                    raise
                if known is None:
                    yield part
                    known = value_of(part) or 0
                value ^= known
            reached |= 1 << value
        self._values[position] = (~reached & (reached + 1)).bit_length() - 1

    def _target(self, move: Move) -> Any:
        if move.score or move.again:
            cause = "a `Game` has no `score` and no `again`: use a `Duel` for this game"
            raise made_by(self._moves, TypeError(cause))
        return move.to


def _whole_move(parts: tuple[Any, ...], index: int, found: Any) -> Move:
    """What `moves` gave for one part, with its cells, its name and the other parts."""
    part, move = parts[index], found if isinstance(found, Move) else Move(found)
    cells = tuple(Cell(*cell) for cell in move.cells)
    if not cells and isinstance(move.to, Cell):
        several = len(parts) > 1 and isinstance(part, Cell)
        cells = (part, move.to) if several else (move.to,)
    name = move.name or path_name(cells) or change_in_words(part, move.to)
    after = (*parts[:index], *parts_of(move.to), *parts[index + 1 :])
    return Move(after[0] if len(after) == 1 else Split(*after), cells, name)


def winning_cells(result: GameResult) -> list[Cell] | None:
    """A winning move's cells, from the piece's own cell if there is one piece."""
    move = next(result.winning_moves_from(result.start), None)
    return None if move is None else cells_from(result.start, move)
