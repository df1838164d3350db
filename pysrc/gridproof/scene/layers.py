"""The things that a scene draws over the board. Each gives the canvas its own data."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import islice
from math import ceil
from operator import index
from typing import Any, ClassVar, Literal, TypeAlias, TypeVar

import numpy as np

from gridproof.model.board import Array, Board, Cell
from gridproof.scene.drawn import (
    COLORS,
    Color,
    Content,
    Kind,
    Look,
    Symbol,
    coordinates,
    highest,
    no_content,
    table,
)
from gridproof.support.mistakes import made_by

T = TypeVar("T")
# A layer's data may be a function, which runs only when someone switches the layer on.
Lazy: TypeAlias = T | Callable[[], T]
Cells = Iterable[tuple[int, int]] | Array
CellPairs = Iterable[tuple[tuple[int, int], tuple[int, int]]] | Array
Table = Array | Sequence[Sequence[float]] | Mapping[Cell, float]
Caption = Callable[[int], str]

_MOST_LABELS = 10_000


@dataclass(frozen=True, eq=False)
class Layer:
    """Something drawn over the board, under a name that the legend shows.

    Only the constructors of layers are public. Their methods serve the page.
    """

    kind: ClassVar[Kind]

    name: str
    _: KW_ONLY
    color: Color = "orange"
    shown: bool = True

    def __post_init__(self) -> None:
        if self.color not in COLORS:
            raise ValueError(f"color must be one of {', '.join(COLORS)}, not {self.color!r}")
        # A layer is drawn again whenever another is switched, and a generator runs only once.
        for name, value in vars(self).items():
            if isinstance(value, Iterator):
                object.__setattr__(self, name, list(value))

    @staticmethod
    def required(items: Iterable[Any]) -> list[Layer]:
        """The items, if each is a layer."""
        layers = list(items)
        for item in layers:
            if not isinstance(item, Layer) or not hasattr(item, "kind"):
                raise TypeError(f"{item!r:.60} is not a layer")
        return layers

    @property
    def playable(self) -> bool:
        """Whether playback can step through it."""
        return False

    def look(self) -> Look:
        """What its entry in the legend needs, besides its kind and colour."""
        return {}

    def content(self, board: Board) -> Content:
        """Its data."""
        return no_content()

    def caption_at(self, step: int) -> str:
        """What happens at a step of its playback."""
        return ""

    def frame_at(self, step: int | None) -> tuple[Board | None, list[Layer]]:
        """The board and the layers that it shows at a step, or at its end for None."""
        return None, []

    def texts(self, top: int, left: int, bottom: int, right: int) -> list[tuple[int, int, str]]:
        """What it writes on the cells of a rectangle."""
        return []


@dataclass(frozen=True, eq=False)
class _Captioned(Layer):
    """A layer that can be played back if it has a `caption`."""

    _: KW_ONLY
    caption: Caption | None = None

    @property
    def playable(self) -> bool:
        return self.caption is not None

    def caption_at(self, step: int) -> str:
        return str(self.caption(step)) if self.caption else ""


@dataclass(frozen=True, eq=False)
class Marks(_Captioned):
    """A symbol on each cell. With `caption`, playback adds them one at a time."""

    kind = "marks"

    cells: Lazy[Cells]
    _: KW_ONLY
    symbol: Symbol = "dot"

    def look(self) -> Look:
        return {"symbol": self.symbol}

    def content(self, board: Board) -> Content:
        return _in_turn(board, self.cells)


@dataclass(frozen=True, eq=False)
class Route(_Captioned):
    """A line through cells in order. With `caption`, playback walks it."""

    kind = "route"

    cells: Lazy[Cells]

    def content(self, board: Board) -> Content:
        return _in_turn(board, self.cells)


@dataclass(frozen=True, eq=False)
class Arrows(Layer):
    """An arrow for each (from, to) pair of cells."""

    kind = "arrows"

    pairs: Lazy[CellPairs]

    def content(self, board: Board) -> Content:
        return {"data": coordinates(board, _forced(self.pairs), width=4)}


@dataclass(frozen=True, eq=False)
class Areas(Layer):
    """Shaded rectangles, each a (top left, bottom right) pair of cells."""

    kind = "areas"

    corners: Lazy[CellPairs]

    def content(self, board: Board) -> Content:
        return {"data": coordinates(board, _forced(self.corners), width=4)}


@dataclass(frozen=True, eq=False)
class Heat(_Captioned):
    """A number for each cell; negative ones stay blank. With `caption`, playback counts up.

    `order` gives the step at which playback fills each cell in. Then a negative order is a blank
    cell, and negative numbers are drawn too.
    """

    kind = "heat"

    values: Lazy[Table]
    _: KW_ONLY
    order: Lazy[Table] | None = None

    def content(self, board: Board) -> Content:
        values = table("Heat", board, _forced(self.values))
        if self.order is None:
            high = max(0, highest(values))
            return {"data": values, "low": 0, "high": high, "steps": ceil(high) + 1}
        order = table("Heat's order", board, _forced(self.order))
        filled = values[(order >= 0) & ~np.isnan(values)]
        low, high = (float(filled.min()), float(filled.max())) if filled.size else (0, 0)
        steps = ceil(highest(order)) + 1
        return {"data": values, "order": order, "low": low, "high": high, "steps": steps}


@dataclass(frozen=True, eq=False)
class Groups(_Captioned):
    """An integer for each cell, each in its own colour; negative ones stay blank.

    With `caption`, playback shows the groups from 0 to the step.
    """

    kind = "groups"

    values: Lazy[Table]

    def content(self, board: Board) -> Content:
        values = table("Groups", board, _forced(self.values))
        high = highest(values)
        return {"data": values, "low": 0, "high": high, "steps": ceil(high) + 1}


@dataclass(frozen=True, eq=False)
class Frames(_Captioned):
    """`count` pictures, each a list of layers. Only the one that is shown is asked for.

    A list may start with a board, whose grid is then drawn in place of the input's.
    """

    kind = "frames"

    count: int
    frame: Callable[[int], Sequence[Board | Layer]]

    def __post_init__(self) -> None:
        super().__post_init__()
        if not callable(self.frame):
            raise TypeError("Frames takes a name, a count, and a function from a step to layers")
        if index(self.count) < 0:
            raise ValueError(f"the count of Frames can't be {self.count}")

    @property
    def playable(self) -> bool:
        return True

    def content(self, board: Board) -> Content:
        return {**no_content(), "steps": index(self.count)}

    def caption_at(self, step: int) -> str:
        return super().caption_at(step) or f"Picture {step + 1:,} of {self.count:,}"

    def frame_at(self, step: int | None) -> tuple[Board | None, list[Layer]]:
        step = self.count - 1 if step is None else step
        if not 0 <= step < self.count:
            return None, []
        given: Any = self.frame(step)
        if isinstance(given, Board) or not isinstance(given, Iterable):
            cause = f"a frame must be a list of layers, which may start with a board: {given!r:.40}"
            raise made_by(self.frame, TypeError(cause))
        items = list(given)
        board = items.pop(0) if items and isinstance(items[0], Board) else None
        try:
            return board, Layer.required(items)
        except TypeError as error:
            raise made_by(self.frame, error) from None


@dataclass(frozen=True, eq=False)
class Labels(Layer):
    """A short text for each cell or column. Only those in view are asked for."""

    kind = "labels"

    text: Callable[[Cell], str]
    _: KW_ONLY
    per: Literal["cell", "column"] = "cell"

    def look(self) -> Look:
        return {"per": self.per}

    def texts(self, top: int, left: int, bottom: int, right: int) -> list[tuple[int, int, str]]:
        rows = range(top, bottom + 1) if self.per == "cell" else [1]
        cells = (Cell(row, column) for row in rows for column in range(left, right + 1))
        texts = ((*cell, str(self.text(cell))) for cell in islice(cells, _MOST_LABELS))
        return [label for label in texts if label[2]]


def _forced(lazy: Any) -> Any:
    return lazy() if callable(lazy) else lazy


def _in_turn(board: Board, cells: Lazy[Cells]) -> Content:
    data = coordinates(board, _forced(cells))
    return {"data": data, "steps": data.size // 2}
