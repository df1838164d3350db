"""Play. Paths are too many to list, so this referee checks them a step at a time."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from gridproof import DOWN, LEFT, UP, Board, Cell, Layer, Marks, Move, Referee
from gridproof.problems.mimo.solver import evening_path

Tokens = Counter[Cell]
LONG_GAME = 30  # moves


class PathReferee(Referee):
    """A position counts the tokens on each cell."""

    largest = (100, 100)

    def __init__(self, board: Board) -> None:
        self._board = board
        self.start = Counter(Cell(*token) for token in board.points.tolist())

    def wins(self, position: Tokens) -> bool:
        odd = _odd_columns(position)
        return 2 in odd if self._board.rows == 1 else bool(odd)

    def next_cells(self, position: Tokens, picked: Sequence[Cell]) -> Iterable[Cell]:
        if not picked:
            return [token for token in position if token.column > 1]
        directions = [LEFT] if len(picked) == 1 else [LEFT, UP, DOWN]
        onward = self._board.neighbours(picked[-1], directions)
        return [cell for cell in onward if cell not in picked]

    def spelled(self, position: Tokens, picked: Sequence[Cell]) -> Sequence[Move]:
        if len(picked) < 2 or picked[-1].column != 1:
            return []
        name = f"{picked[0]} to {picked[-1]}, {len(picked)} cells"
        return [Move(_after(position, picked), tuple(picked), name)]

    def best(self, position: Tokens, picked: Sequence[Cell]) -> Move | None:
        path = list(picked) or self._token_to_move(position)
        if not path:
            return None
        odd = _odd_columns(_after(position, path))
        if len(path) > 1 and path[-1].column in odd:
            onward = self.next_cells(position, path)
            path += [cell for cell in onward if cell.column == path[-1].column][:1]
        rest = evening_path(self._board.rows, path[-1], np.array(sorted(odd), np.int64))
        return self.spelled(position, path + [Cell(*cell) for cell in rest[1:].tolist()])[0]

    def _token_to_move(self, position: Tokens) -> list[Cell]:
        """One that wins. When lost, the rightmost: it leaves the opponent the most to get right."""
        movable = sorted(self.next_cells(position, ()), key=lambda token: token.column)
        if self.wins(position):
            column = 2 if self._board.rows == 1 else max(_odd_columns(position))
            movable = [token for token in movable if token.column == column]
        return movable[-1:]

    def layers(self, position: Tokens) -> Sequence[Layer]:
        return [Marks("token", list(position.elements()), color="blue")]

    def refusal(self, position: Tokens, picked: Sequence[Cell], cell: Cell) -> str:
        if not picked and position[cell]:
            return "A token in column 1 can't move: its first step would have to go left."
        if not picked:
            return f"There is no token on {cell}. A path starts at a token."
        if cell in picked:
            return "A path can't visit a cell twice."
        if len(picked) == 1:
            return f"The first step goes left, to {picked[0].step(LEFT)}."
        if cell.column > picked[-1].column:
            return "A path never steps right."
        return f"Each step goes to a side neighbour of the last cell, {picked[-1]}."

    def warning(self, position: Tokens) -> str:
        # A move leaves a token in every column to its left, so each column doubles the moves.
        fewest = sum(count << (at.column - 2) for at, count in position.items() if at.column > 1)
        if fewest < LONG_GAME:
            return ""
        length = f"at least {fewest:,}" if fewest <= 10**9 else "over a billion"
        return (
            f"This game is long: it needs {length} more moves. "
            "For a short game, use Edit to keep a few tokens in the first four columns."
        )


def _after(tokens: Tokens, path: Sequence[Cell]) -> Tokens:
    return tokens + Counter(path[1:]) - Counter(path[:1])


def _odd_columns(tokens: Tokens) -> set[int]:
    odd: set[int] = set()
    for token, count in tokens.items():
        if count % 2 and token.column > 1:
            odd ^= {token.column}
    return odd
