"""What to draw for a case, and why its answer is right."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gridproof.model.board import Cell
from gridproof.scene.drawn import COLORS, Color, Symbol
from gridproof.scene.layers import (
    Areas,
    Arrows,
    CellPairs,
    Cells,
    Frames,
    Groups,
    Heat,
    Labels,
    Layer,
    Lazy,
    Marks,
    Route,
)

__all__ = [
    "COLORS",
    "Areas",
    "Arrows",
    "CellPairs",
    "Cells",
    "Color",
    "Frames",
    "Groups",
    "Heat",
    "Labels",
    "Layer",
    "Lazy",
    "Marks",
    "Route",
    "Scene",
    "Symbol",
]


@dataclass(frozen=True, eq=False)
class Scene:
    """A sentence of reasons, the layers that show them, and what to say about a hovered cell."""

    reason: str = ""
    layers: Sequence[Layer] = ()
    describe: Callable[[Cell], str] | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "layers", Layer.required(self.layers))
