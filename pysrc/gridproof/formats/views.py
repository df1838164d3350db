"""What the parts of a case hand to whoever draws it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gridproof.model.board import Array, Cell
from gridproof.scene import Color, Layer


class Legend(NamedTuple):
    """One character of a grid. A `rare` one gets a pin when the cells are too small to see."""

    code: int
    name: str
    color: Color | None
    rare: bool


class Sheet(NamedTuple):
    """One flat grid of a case. With a legend its values are character codes, and else numbers."""

    part: str
    number: int  # among the sheets of its part
    label: str
    values: Array
    legend: Sequence[Legend] = ()

    def describe(self, cell: Cell) -> str:
        """What a cell holds."""
        value = self.values.item(cell.row - 1, cell.column - 1)
        return next((entry.name for entry in self.legend if entry.code == value), str(value))


class Queries(NamedTuple):
    """A list of questions or operations. Those that print have a line of the output each."""

    noun: str
    prints: Array
    text: Callable[[int], str]
    layers: Callable[[int], list[Layer]]
