"""Short ways to declare the three simplest formats: a header, one body and a footer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from gridproof.formats.case import COLUMNS, ROWS, Limits, required_limits
from gridproof.formats.dimensions import LengthSpec
from gridproof.formats.fields.field import Field
from gridproof.formats.fields.integer import Int
from gridproof.formats.fields.place import Place
from gridproof.formats.format import Format
from gridproof.formats.many_points import COUNT, read_many_points
from gridproof.formats.parts.chars import Chars, Tile
from gridproof.formats.parts.lists import Lines
from gridproof.formats.parts.numbers import Numbers
from gridproof.formats.parts.part import Section
from gridproof.formats.records.line import Line
from gridproof.formats.size_checks import SizeChecks
from gridproof.inputs.scanner import Scanner
from gridproof.model.board import Board

_SIZE = "size"
_SIZE_FIELDS = (ROWS, COLUMNS, _SIZE, COUNT)
_BODY = ""  # the name of the grid or the points, which rules reach through the board itself


class _ShapeFormat(Format):
    """Only the extras are named values."""

    def _shows(self, name: str) -> bool:
        return name not in (_BODY, *_SIZE_FIELDS)


class _PointsFormat(_ShapeFormat):
    """Cases of `rows columns count` and points, which are often thousands in one input."""

    def read_many(self, scanner: Scanner, sizes: SizeChecks, count: int) -> Sequence[Board]:
        return read_many_points(scanner, self.dimensions, sizes, count, None) or ()


class _CheckedPointsFormat(_ShapeFormat):
    """The same, with promises that are checked for each case."""

    def read_many(self, scanner: Scanner, sizes: SizeChecks, count: int) -> Sequence[Board]:
        return read_many_points(scanner, self.dimensions, sizes, count, self._is_flawed) or ()

    def _is_flawed(self, board: Board) -> bool:
        return bool(self.flaw(self.case_of(board))) or not self.passes_own_test(board)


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
        required_limits(ROWS, self.rows, least=1)
        required_limits(COLUMNS, self.columns, least=1)
        for name in self.extras:
            if name in _SIZE_FIELDS:
                raise ValueError(f"an extra can't be called {name!r}")
        self._require_layout()
        vars(self)["_format"] = self._built()

    def as_format(self) -> Format:
        """The format that it stands for."""
        format: Format = vars(self)["_format"]
        return format

    def _built(self) -> Format:
        raise TypeError("input must be a Format, a CharGrid, an IntGrid or Points")

    def _sizes(self) -> dict[str, Limits]:
        """The sizes that a header may name."""
        return {ROWS: self.rows, COLUMNS: self.columns, _SIZE: self.rows}

    def _require_layout(self) -> None:
        header, footer = self.header.split(), self.footer.split()
        for part, names, known in (("header", header, self._sizes()), ("footer", footer, {})):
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

    def _length(self, name: str) -> LengthSpec:
        header = self.header.split()
        if name not in header and name != COUNT and _SIZE in header:
            return _SIZE
        return name if name in header else self._sizes()[name][0]

    def _field(self, name: str) -> Field:
        declared = {**self._sizes(), **self.extras}[name]
        if isinstance(declared, Place):
            return Place(never=declared.never)
        return Int(*required_limits(name, declared))

    def _around(
        self, body: Section, kind: type[_ShapeFormat] = _ShapeFormat, **options: Any
    ) -> Format:
        """The format with this body between the header and the footer."""
        header, footer = (
            [
                Line(**{name: self._field(name) for name in line.split()})
                for line in layout.splitlines()
                if line.strip()
            ]
            for layout in (self.header, self.footer)
        )
        shared = {
            name: getattr(self, name) for name in ("cases", "origin", "column_first", "valid")
        }
        return kind(*header, body, *footer, **shared, **options)


@dataclass(frozen=True, eq=False)
class CharGrid(Shape):
    """A grid of characters. The first of `cells` is the plain one, which shrinking prefers."""

    cells: str | Mapping[str, str | Tile]
    _: KW_ONLY
    exactly: Mapping[str, int] = field(default_factory=dict)
    at_least: Mapping[str, int] = field(default_factory=dict)

    def _field(self, name: str) -> Field:
        extra = self.extras.get(name)
        return extra if isinstance(extra, Place) else super()._field(name)

    def _built(self) -> Format:
        grid = Chars(
            _BODY,
            self.cells,
            rows=self._length(ROWS),
            columns=self._length(COLUMNS),
            exactly=self.exactly,
            at_least={cell: n for cell, n in self.at_least.items() if cell not in self.exactly},
        )
        return self._around(grid)


@dataclass(frozen=True, eq=False)
class IntGrid(Shape):
    """A grid of integers within `values`."""

    values: Limits

    def _built(self) -> Format:
        if required_limits("values", self.values, least=-(2**63))[1] >= 2**63:
            raise ValueError("values must fit in 64 bits")
        rows, columns = self._length(ROWS), self._length(COLUMNS)
        return self._around(Numbers(_BODY, Int(*self.values), rows=rows, columns=columns))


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

    def _sizes(self) -> dict[str, Limits]:
        return super()._sizes() | {COUNT: required_limits(COUNT, self.count, least=0)}

    def _built(self) -> Format:
        count = self._length(COUNT)
        if count != COUNT and self.count[0] != self.count[1]:
            raise ValueError("the header needs 'count', since the number of points can vary")
        each = Place(never=[cell for cell in self.never if min(cell) > 0])
        points = Lines(_BODY, count, each, noun=self.name, distinct=self.distinct)
        size = COUNT if count == COUNT else f"{_BODY}_count"
        is_plain = (self.header, self.origin) == ("rows columns count", 1) and not (
            self.column_first or self.extras
        )
        plain = _CheckedPointsFormat if self.distinct or self.never or self.valid else _PointsFormat
        return self._around(
            points,
            plain if is_plain else _ShapeFormat,
            sides=(self._length(ROWS), self._length(COLUMNS)),
            total={} if self.total is None else {size: self.total},
        )
