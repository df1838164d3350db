"""A grid of numbers, with one or several in each cell."""

from collections.abc import Mapping
from random import Random
from typing import Any, Unpack

import numpy as np

from gridproof.formats.case import Case, Columns, Edit, Flaw, Path, Tool
from gridproof.formats.dimensions import Dimensions
from gridproof.formats.families.figures import Figure
from gridproof.formats.families.material import Material
from gridproof.formats.families.roles import painted
from gridproof.formats.families.sketch import Sketch
from gridproof.formats.fields.field import Field
from gridproof.formats.json_tokens import record_tokens, rectangular
from gridproof.formats.parts.chars import Tile
from gridproof.formats.parts.digit_tiles import DigitTiles
from gridproof.formats.parts.grid import Grid, GridOptions
from gridproof.formats.parts.tabular import Tabular
from gridproof.formats.promises.grids import Ascending, Values
from gridproof.formats.promises.lists import list_promises
from gridproof.formats.reading import Reading
from gridproof.formats.records.line import Line, as_record
from gridproof.formats.records.record import count_of
from gridproof.formats.views import Sheet
from gridproof.inputs.tables import padded
from gridproof.inputs.tokens import WORD
from gridproof.model.board import Array
from gridproof.support.errors import GridproofError, InputError, Spot
from gridproof.support.words import listed, quoted


class Numbers(Grid, Tabular):
    """Each cell holds `each`: a number, or a `Line` of numbers, which adds a last axis."""

    _noun = "number"

    def __init__(
        self,
        name: str,
        each: Field | Line,
        *,
        distinct: bool = False,
        permutation: bool = False,
        ordered: bool = False,
        separator: str = " ",
        tiles: Mapping[int, str | Tile] | None = None,
        **options: Unpack[GridOptions],
    ) -> None:
        self._record = as_record(each, "a cell")
        kinds, fields = self._record.fixed_kinds, self._record.fields()
        if kinds is None or WORD in kinds or len(fields) != len(kinds):
            raise TypeError("a cell of Numbers holds an Int or a Real, or a Line of them")
        self._several = len(fields) > 1
        self._list_promises = list_promises(self._record, distinct, permutation)
        self._separator = separator
        self._tiles = DigitTiles(tiles or {})
        super().__init__(name, **options)
        if ordered:
            self._promises.insert(0, Ascending())
        if self._several and self._promises:
            raise ValueError("a grid with several numbers in a cell can't have that promise")

    def _bind(self, dimensions: Dimensions) -> None:
        super()._bind(dimensions)
        self.needs |= self._record.needs

    def _values(self, key: Any) -> Values:
        codes = [key] if isinstance(key, int) else list(key)
        if not all(isinstance(code, int) for code in codes):
            raise TypeError(f"a promise about numbers names one or a tuple of them, not {key!r}")
        return Values(codes, f"the number {listed(codes, 'or')}")

    def _filler(self, case: Case) -> Any:
        count, capped = self.cell_count(case), self._capped_codes()
        tries = (self._record.sample(Random(seed), case, count, False) for seed in range(9))
        for columns in (self._record.plain(case, count), *tries) if capped else ():
            [column] = columns.values()
            if free := set(column[:100].tolist()) - capped:
                return min(free, key=abs)
        return self._blank(case).item(0)

    def _called(self, field: str) -> str:
        return super()._called(field) if self.name else "the values in the cells"

    def _blank(self, case: Case) -> Array:
        return self._value(self._record.plain(case, self.cell_count(case)), case)

    def _split(self, grid: Array) -> Columns:
        return self._record.from_tokens(grid.reshape(-1, self._record.width), {})

    def _columns(self, case: Case) -> Columns:
        return self._split(case[self.name])

    def _shaped(self, columns: Columns, shape: tuple[int, ...]) -> Array:
        table = np.stack(list(columns.values()), axis=1)
        return table.reshape(*shape, len(columns)) if self._several else table.reshape(shape)

    def _value(self, columns: Columns, case: Case) -> Array:
        return self._shaped(columns, self._shape(case))

    def _sheet_views(self, grid: Array) -> list[tuple[str, Array]]:
        if not self._several:
            return self._flat_grids(grid)
        return [
            (f"{label}: {field}", layer[..., at])
            for label, layer in self._flat_grids(grid)
            for at, field in enumerate(self._record.fields())
        ]

    def read(self, reading: Reading) -> None:
        record, case, tables = self._record, reading.case, []

        def read_layer(rows: int | None, columns: int | None, of: str) -> Array:
            tables.append(record.table_reader(reading.scanner))
            shape = tables[-1].read_across(rows, columns, lambda row: f"row {row} of {of}")
            return self._shaped(record.from_tokens(tables[-1].tokens(), case), shape)

        def locate(path: Path) -> Spot:
            return spot_of(int(np.ravel_multi_index(path, case[self.name].shape)) if path else 0)

        with reading.scanner.separated_by(self._separator):
            spot_of = reading.token_finder()
            try:
                case[self.name] = self._read_layers(reading, read_layer)
            except InputError:
                # A mistake in the cells before this place is the one to report.
                if tables and record.needs <= case.keys():
                    tokens = np.concatenate([table.tokens() for table in tables])
                    flaw = record.flaw(record.from_tokens(tokens, case), case)
                    reading.early_flaw = flaw and flaw._replace(part=self.name)
                    reading.took_part_of(self, lambda at: spot_of(at[0] * record.width + at[1]))
                raise
        reading.took(self, locate)

    def write(self, case: Case) -> list[str]:
        def text_of(layer: Array) -> str:
            return self._record.text(self._split(layer), case, self._separator, layer.shape[1])

        return self._written_layers(case, text_of)

    def from_json(self, data: Any, case: Case) -> None:
        shape, cells = rectangular(data, len(self._lengths), self.name)
        rows = [
            record_tokens(self._record, cell, path, "a cell")
            for path, cell in zip(np.ndindex(shape), cells, strict=True)
        ]
        columns = self._record.from_tokens(padded(rows, self._record.width), case)
        case[self.name] = self._shaped(columns, shape)

    def as_json(self, case: Case) -> Any:
        return case[self.name].tolist()

    def adopt(self, case: Case, value: Any) -> None:
        super().adopt(case, value)
        grid, width = case[self.name], self._record.width
        if grid.dtype == np.uint8 or grid.shape[len(self._lengths) :] != (width,) * self._several:
            raise TypeError(f"{self.name or 'the grid'} needs {width} number(s) in each cell")
        if grid.dtype not in (np.int64, object):
            table = grid.reshape(-1, width).T
            fields = self._record.fields().items()
            columns = {name: f.column(part) for (name, f), part in zip(fields, table, strict=True)}
            case[self.name] = self._shaped(columns, grid.shape[: len(self._lengths)])

    def flaw(self, case: Case) -> Flaw | None:
        if flaw := self._record_flaw(case):
            at, token = flaw.path
            found = self._flaw_at(case, flaw.cause, at, flaw.drawable)
            return found._replace(path=found.path + (token,) * self._several)
        return super().flaw(case)

    def sample(self, rng: Random, case: Case, extreme: bool) -> None:
        self._store(case, self._record.sample(rng, case, self.cell_count(case), extreme))

    @property
    def material(self) -> Material:
        return Material.GRID | self._record.material

    def _tile_names(self, case: Case) -> dict[int, str]:
        first, *others = self._record.fields().values()
        return {} if others else {value: self._tiles.name_of(value) for value in first.few_values()}

    def _paint(self, rng: Random, case: Case, sketch: Sketch, figure: Figure) -> None:
        roles, must_differ = self._cast(rng, case), bool(self._list_promises)
        if roles and not must_differ and rng.random() < 1 - len(roles.others) / 6:
            cells = painted(rng, figure, roles, np.int64, sketch.is_round_trip)
            case[self.name] = cells.reshape(figure.walls.shape)
        else:
            pattern = sketch.for_grid(rng, figure, must_differ)
            self._store(case, self._record.patterned(rng, case, figure.walls.size, pattern))

    def mutate(self, rng: Random, case: Case) -> None:
        (Grid if rng.random() < 0.5 else Tabular).mutate(self, rng, case)

    def mend(self, rng: Random, case: Case) -> None:
        if self._record_flaw(case):
            columns = self._refilled(rng, case, self._record.mended(self._columns(case), case))
            kept = self._with_promises_kept(case, columns)
            self._store(case, kept if count_of(kept) == count_of(columns) else columns)
        super().mend(rng, case)

    def characters(self, sizes: Case) -> int:
        return self.cell_count(sizes) * self._record.characters(sizes)

    def sheets(self, case: Case) -> list[Sheet]:
        views = self._sheet_views(case[self.name])
        return [self._tiles.on(Sheet(self.name, at, *view)) for at, view in enumerate(views)]

    def tools(self) -> list[Tool]:
        return self._tiles.tools(self.name) or [Tool("number", "", "Paint a number", self.name)]

    def _paint_of(self, edit: Edit) -> Any:
        kinds = self._record.token_kinds("")
        kind = kinds[edit.sheet % len(kinds)]
        try:
            number = kind.parse(edit.value.strip())
        except ValueError:
            raise GridproofError(
                f"a cell is {kind.description}, not {quoted(edit.value)}"
            ) from None
        if abs(number) >= 2**63:
            raise GridproofError(f"{quoted(edit.value)} is too big for a cell")
        return number
