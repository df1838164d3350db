"""What a problem's input looks like, declared once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

from gridproof.board import Board
from gridproof.scene import Color

Limits = tuple[int, int]
SIZE_FIELDS = ("rows", "columns", "size", "count")


class Tile(NamedTuple):
    """How the legend names a cell's character, and its colour."""

    name: str
    color: Color | None = None


@dataclass(frozen=True)
class Place:
    """An extra that is a cell, given as two numbers. `on` lists the characters it may be on."""

    on: str = ""


@dataclass(frozen=True, kw_only=True, eq=False)
class Shape:
    """What all shapes have. Limits are the judge's, as (least, most)."""

    rows: Limits
    columns: Limits
    cases: Limits | None = None
    header: str = "rows columns"
    footer: str = ""
    extras: Mapping[str, Limits | Place] = field(default_factory=dict)
    origin: int = 1
    column_first: bool = False
    valid: Callable[[Board], bool] | None = None

    def __post_init__(self) -> None:
        _require_limits("rows", self.rows, least=1)
        _require_limits("columns", self.columns, least=1)
        if self.cases is not None:
            _require_limits("cases", self.cases, least=1)
        for name, extra in self.extras.items():
            if name in SIZE_FIELDS:
                raise ValueError(f"an extra can't be called {name!r}")
            if not isinstance(extra, Place):
                _require_limits(name, extra)
        self._require_layout()

    def _require_layout(self) -> None:
        header, footer = self.header.split(), self.footer.split()
        sizes = SIZE_FIELDS if isinstance(self, Points) else SIZE_FIELDS[:3]
        for part, names, known in (("header", header, sizes), ("footer", footer, ())):
            for name in names:
                if name not in known and name not in self.extras:
                    allowed = ", ".join([*known, *self.extras]) or "the names in extras"
                    raise ValueError(f"the {part} names {name!r}; it may use {allowed}")
        for name in {*header, *self.extras}:
            if (header + footer).count(name) != 1:
                raise ValueError(f"{name!r} must appear once in the header or the footer")
        for name, limits in (("rows", self.rows), ("columns", self.columns)):
            if name not in header and "size" not in header and limits[0] != limits[1]:
                raise ValueError(f"the header needs {name!r} or 'size', since {name} can vary")
        if "size" in header and self.rows != self.columns:
            raise ValueError("with 'size' in the header, rows and columns need the same limits")


@dataclass(frozen=True, eq=False)
class CharGrid(Shape):
    """A grid of characters. The first of `cells` is the plain one, which shrinking prefers."""

    cells: str | Mapping[str, str | Tile]
    _: KW_ONLY
    exactly: Mapping[str, int] = field(default_factory=dict)
    at_least: Mapping[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        super().__post_init__()
        for cell in self.cells:
            if len(cell) != 1 or not "!" <= cell <= "~" or cell == "`":
                raise ValueError(f"a cell is one visible ASCII character but `, not {cell!r}")
        for cell in (*self.exactly, *self.at_least):
            if cell not in list(self.cells):
                raise ValueError(f"{cell!r} is required, but is not one of the cells")
        if not fillers(self):
            raise ValueError("at least one kind of cell must be free of `exactly`")


@dataclass(frozen=True, eq=False)
class IntGrid(Shape):
    """A grid of integers within `values`."""

    values: Limits

    def __post_init__(self) -> None:
        super().__post_init__()
        _require_limits("values", self.values, least=-(2**63))
        if self.values[1] >= 2**63:
            raise ValueError("values must fit in 64 bits")


@dataclass(frozen=True, eq=False)
class Points(Shape):
    """A list of `count` points on a board. `total` limits their number over all cases."""

    count: Limits
    _: KW_ONLY
    header: str = "rows columns count"
    total: int | None = None
    distinct: bool = False
    never: Sequence[tuple[int, int]] = ()
    name: str = "point"

    def __post_init__(self) -> None:
        super().__post_init__()
        _require_limits("count", self.count, least=0)
        if "count" not in self.header.split() and self.count[0] != self.count[1]:
            raise ValueError("the header needs 'count', since the number of points can vary")


def fillers(shape: CharGrid) -> str:
    """The characters that may appear any number of times, the plain one first."""
    return "".join(cell for cell in shape.cells if cell not in shape.exactly)


def plain_value(shape: Shape) -> int:
    """What a grid's dullest cell holds: the first character, or the number nearest zero."""
    if isinstance(shape, CharGrid):
        return ord(fillers(shape)[0])
    assert isinstance(shape, IntGrid)
    return max(shape.values[0], min(0, shape.values[1]))


def required(shape: CharGrid) -> dict[str, int]:
    """How many of each character a board needs at least."""
    return {**shape.at_least, **shape.exactly}


def tiles(shape: CharGrid) -> dict[str, Tile]:
    """Each character's name and colour, with defaults for those not given."""
    spare: list[Color] = ["blue", "orange", "green", "purple", "red", "teal", "yellow", "grey"]
    result = {}
    for index, cell in enumerate(shape.cells):
        given = shape.cells[cell] if isinstance(shape.cells, Mapping) else f"“{cell}”"
        tile = given if isinstance(given, Tile) else Tile(given)
        if tile.color is None and index > 0:
            tile = Tile(tile.name, "grey" if cell == "#" else spare[(index - 1) % len(spare)])
        result[cell] = tile
    return result


def is_square(shape: Shape) -> bool:
    """Whether one number gives both sides."""
    return "size" in shape.header.split()


def _require_limits(name: str, limits: object, least: int | None = None) -> None:
    match limits:
        case (int(low), int(high)) if low <= high:
            if least is not None and low < least:
                raise ValueError(f"{name} can't start below {least}")
        case _:
            raise ValueError(f"{name} must be a pair of integers (least, most), not {limits!r}")
