"""What to draw for a case, and why its answer is right. The page draws; nothing here does."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, TypeAlias, TypeVar, get_args

from gridproof.board import Array, Board, Cell

T = TypeVar("T")
Color = Literal["ink", "grey", "blue", "teal", "green", "yellow", "orange", "red", "purple"]
Symbol = Literal["dot", "ring", "square", "diamond", "star", "cross"]
COLORS: tuple[Color, ...] = get_args(Color)

# A layer's data may be a function, which runs only when someone switches the layer on.
Lazy: TypeAlias = T | Callable[[], T]
Cells = Iterable[tuple[int, int]] | Array
CellPairs = Iterable[tuple[tuple[int, int], tuple[int, int]]] | Array
Table = Array | Sequence[Sequence[float]] | Mapping[Cell, float]


@dataclass(frozen=True, eq=False)
class Layer:
    """Something drawn over the board, under a name that the legend shows."""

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


@dataclass(frozen=True, eq=False)
class Marks(Layer):
    """A symbol on each cell. With `caption`, playback adds them one at a time."""

    cells: Lazy[Cells]
    _: KW_ONLY
    symbol: Symbol = "dot"
    caption: Callable[[int], str] | None = None


@dataclass(frozen=True, eq=False)
class Route(Layer):
    """A line through cells in order. With `caption`, playback walks it."""

    cells: Lazy[Cells]
    _: KW_ONLY
    caption: Callable[[int], str] | None = None


@dataclass(frozen=True, eq=False)
class Arrows(Layer):
    """An arrow for each (from, to) pair of cells."""

    pairs: Lazy[CellPairs]


@dataclass(frozen=True, eq=False)
class Areas(Layer):
    """Shaded rectangles, each a (top left, bottom right) pair of cells."""

    corners: Lazy[CellPairs]


@dataclass(frozen=True, eq=False)
class Heat(Layer):
    """A number for each cell; negative ones stay blank. With `caption`, playback counts up.

    `order` gives the step at which playback fills each cell in. Then a negative order is a blank
    cell, and negative numbers are drawn too.
    """

    values: Lazy[Table]
    _: KW_ONLY
    caption: Callable[[int], str] | None = None
    order: Lazy[Table] | None = None


@dataclass(frozen=True, eq=False)
class Groups(Layer):
    """An integer for each cell, each in its own colour; negative ones stay blank.

    With `caption`, playback shows the groups from 0 to the step.
    """

    values: Lazy[Table]
    _: KW_ONLY
    caption: Callable[[int], str] | None = None


@dataclass(frozen=True, eq=False)
class Frames(Layer):
    """`count` pictures, each a list of layers. Only the one that is shown is asked for.

    A list may start with a board, whose grid is then drawn in place of the input's.
    """

    count: int
    frame: Callable[[int], Sequence[Board | Layer]]
    _: KW_ONLY
    caption: Callable[[int], str] | None = None


@dataclass(frozen=True, eq=False)
class Labels(Layer):
    """A short text for each cell or column. Only those in view are asked for."""

    text: Callable[[Cell], str]
    _: KW_ONLY
    per: Literal["cell", "column"] = "cell"


@dataclass(frozen=True, eq=False)
class Scene:
    """A sentence of reasons, the layers that show them, and what to say about a hovered cell."""

    reason: str = ""
    layers: Sequence[Layer] = ()
    describe: Callable[[Cell], str] | None = None
