"""The moves and positions of any game."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import groupby
from typing import Any

from gridproof.model.board import Cell


class Split:
    """Independent positions, of which a player moves in one. With none, the game is over."""

    __slots__ = ("parts",)

    def __init__(self, *parts: Any) -> None:
        self.parts = parts

    def __repr__(self) -> str:
        return " + ".join(map(str, self.parts)) or "the end"


@dataclass(slots=True)
class Move:
    """A move to a position or a `Split`, with the cells that a player picks to make it.

    In a `Duel`, the mover gains `score`, and with `again` also makes the next move.
    """

    to: Any
    cells: Sequence[tuple[int, int]] = ()
    name: str = ""
    _: KW_ONLY
    score: float = 0
    again: bool = False


def parts_of(position: Any) -> tuple[Any, ...]:
    """The independent parts of a position."""
    return position.parts if isinstance(position, Split) else (position,)


def cells_from(position: Any, move: Move) -> list[Cell]:
    """A move's cells, from the piece's own cell if the position is one."""
    cells = [Cell(*cell) for cell in move.cells]
    from_piece = isinstance(position, Cell) and cells[:1] != [position]
    return [position, *cells] if from_piece else cells


def path_name(cells: Sequence[Cell]) -> str:
    """`(1, 1) → (1, 4)`. A cell that is picked twice in a row is named once."""
    return " → ".join(str(cell) for cell, _ in groupby(cells))


def called(move: Move) -> str:
    """A move's name inside a sentence. A name that starts with a word is set off by quotes."""
    return f"“{move.name}”" if move.name[:1].isalpha() else move.name
