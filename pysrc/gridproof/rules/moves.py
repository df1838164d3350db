"""The moves and positions of any game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


class Split:
    """Independent positions, of which a player moves in one. With none, the game is over."""

    __slots__ = ("parts",)

    def __init__(self, *parts: Any) -> None:
        self.parts = parts

    def __repr__(self) -> str:
        return " + ".join(map(str, self.parts)) or "the end"


@dataclass(slots=True)
class Move:
    """A move to a position or a `Split`, with the cells that a player picks to make it."""

    to: Any
    cells: Sequence[tuple[int, int]] = ()
    name: str = ""


def parts_of(position: Any) -> tuple[Any, ...]:
    """The independent parts of a position."""
    return position.parts if isinstance(position, Split) else (position,)
