"""A grid of characters."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, NamedTuple, Unpack

import numpy as np

from gridproof.formats.case import Case, Edit, Flaw, Path, Tool
from gridproof.formats.chance import letters
from gridproof.formats.families.figures import Figure
from gridproof.formats.families.roles import painted
from gridproof.formats.families.sketch import Sketch
from gridproof.formats.json_tokens import Misread, rectangular
from gridproof.formats.parts.grid import Grid, GridOptions
from gridproof.formats.parts.part import Opening
from gridproof.formats.promises.grids import Values
from gridproof.formats.reading import Reading
from gridproof.formats.steps import plainer_entries
from gridproof.formats.views import Legend, Sheet
from gridproof.inputs.char_rows import CharRows, unknown_cell
from gridproof.model.board import Array
from gridproof.scene import Color
from gridproof.support.errors import GridproofError, Spot

_SPARE_COLORS: list[Color] = ["blue", "orange", "green", "purple", "red", "teal", "yellow", "grey"]


class Tile(NamedTuple):
    """How the legend names a cell's character, and its colour."""

    name: str
    color: Color | None = None


class Chars(Grid):
    """A grid of the characters in `cells`. The first is the plain one, which shrinking prefers."""

    def __init__(
        self,
        name: str,
        cells: str | Mapping[str, str | Tile],
        *,
        spaced: bool | None = None,
        **options: Unpack[GridOptions],
    ) -> None:
        for cell in cells:
            if len(cell) != 1 or not "!" <= cell <= "~" or cell == "`":
                raise ValueError(f"a cell is one visible ASCII character but `, not {cell!r}")
        self._tiles = with_defaults(cells)
        self._has_names = isinstance(cells, Mapping)
        self.alphabet = "".join(self._tiles)
        self._spaced = spaced
        super().__init__(name, **options)
        self._exact = "".join(options.get("exactly", ()))
        if not set(self.alphabet.encode()) - self._capped_codes():
            raise ValueError("at least one kind of cell must be free of `exactly` and `at_most`")

    def _values(self, key: Any) -> Values:
        if not (key and isinstance(key, str) and set(key) <= set(self.alphabet)):
            raise ValueError(f"{key!r} is required, but is not one of the cells")
        if len(key) > 1:
            return Values(list(key.encode()), f"of {key!r}")
        return Values([ord(key)], f"{key!r}{f' ({self._tiles[key].name})' * self._has_names}")

    def _filler(self, case: Case) -> int:
        capped = self._capped_codes()
        return next(code for code in self.alphabet.encode() if code not in capped)

    def _blank(self, case: Case) -> Array:
        return np.full(self._shape(case), self._filler(case), np.uint8)

    @property
    def opening(self) -> Opening:
        columns = self._dimensions[self._lengths[-1].size]
        return Opening(0, self.alphabet, columns.judges[0] if columns.is_constant else None)

    def read(self, reading: Reading) -> None:
        layers: list[CharRows] = []

        def read_layer(rows: int | None, columns: int | None, of: str) -> Array:
            layers.append(
                CharRows(reading.scanner, self.alphabet, of, self._dimensions.are_guessed)
            )
            return layers[-1].read(rows, columns)

        def locate(path: Path) -> Spot:
            layer, row, column = (0, 0, 0, *path)[-3:]
            return layers[layer].spot_of(row, column)

        reading.case[self.name] = self._read_layers(reading, read_layer)
        reading.took(self, locate)

    def write(self, case: Case) -> list[str]:
        def text_of(layer: Array) -> str:
            rows = (row.tobytes().decode() for row in layer)
            return "\n".join(map(" ".join, rows) if self._spaced else rows)

        return self._written_layers(case, text_of)

    def from_json(self, data: Any, case: Case) -> None:
        shape, cells = rectangular(data, len(self._lengths), self.name, splits_text=True)
        for at, cell in enumerate(cells):
            if not (isinstance(cell, str) and (cell in self._tiles or self._may_be_cell(cell))):
                path = tuple(map(int, np.unravel_index(at, shape)))
                raise Misread(path, unknown_cell(str(cell), self.name, self.alphabet))
        case[self.name] = np.frombuffer("".join(cells).encode(), np.uint8).reshape(shape)

    def _may_be_cell(self, text: str) -> bool:
        return self._dimensions.are_guessed and len(text) == 1 and "!" <= text <= "~"

    def as_json(self, case: Case) -> Any:
        def rows_of(grid: Array) -> Any:
            if grid.ndim > 1:
                return [*map(rows_of, grid)]
            return grid.tobytes().decode() if self._spaced is False else list(map(chr, grid))

        return rows_of(case[self.name])

    def adopt(self, case: Case, value: Any) -> None:
        super().adopt(case, value)
        if case[self.name].dtype != np.uint8:
            raise TypeError("a grid of characters is given as a list of strings, one for each row")

    def flaw(self, case: Case) -> Flaw | None:
        codes = case[self.name].tobytes()
        if unknown := codes.translate(None, self.alphabet.encode())[:1]:
            cause = unknown_cell(chr(unknown[0]), self.name, self.alphabet)
            return self._flaw_at(case, cause, codes.index(unknown), drawable=False)
        return super().flaw(case)

    def sample(self, rng: Random, case: Case, extreme: bool) -> None:
        free = "".join(cell for cell in self.alphabet if cell not in self._exact)
        cells = letters(rng, free, self.cell_count(case), extreme)
        case[self.name] = cells.reshape(self._shape(case))

    def _tile_names(self, case: Case) -> dict[int, str]:
        return {ord(cell): tile.name for cell, tile in self._tiles.items()}

    def _paint(self, rng: Random, case: Case, sketch: Sketch, figure: Figure) -> None:
        roles = self._cast(rng, case)
        assert roles  # some kind of cell is always free
        free = np.array(sorted(set(self.alphabet.encode()) - self._exact_codes()), np.uint8)
        # Digits and letters are more often heights or colours than walls.
        chance = 0 if roles.is_wall_known else min(0.5, (len(free) - 2) / 8)
        if rng.random() < chance:
            numbers = sketch.for_grid(rng, figure, needs_distinct=False).numbers
            cells = free[numbers(rng, 0, len(free) - 1, figure.walls.size)]
        else:
            cells = painted(rng, figure, roles, np.uint8, sketch.is_round_trip)
        case[self.name] = cells.reshape(figure.walls.shape)

    def characters(self, sizes: Case) -> int:
        return self.cell_count(sizes) * (2 if self._spaced else 1)

    def plainer(self, case: Case) -> Iterator[Any]:
        grid, plain = case[self.name], self._filler(case)
        busy = ~Values([plain, *self._exact.encode()], "").found_in(grid)
        for promise in self._promises:
            busy &= np.logical_not(promise.fixed_cells(grid.shape))
        return (flat.reshape(grid.shape) for flat in plainer_entries(grid.ravel(), plain, busy))

    def complexity(self, case: Case) -> float:
        return int(np.count_nonzero(case[self.name] != self._filler(case)))

    def sheets(self, case: Case) -> list[Sheet]:
        legend = [
            Legend(ord(cell), tile.name, tile.color, cell in self._exact)
            for cell, tile in self._tiles.items()
        ]
        return [
            Sheet(self.name, number, label, values, legend)
            for number, (label, values) in enumerate(self._sheet_views(case[self.name]))
        ]

    def tools(self) -> list[Tool]:
        return [
            Tool("paint", cell, f"{cell} {tile.name}".removesuffix(f" “{cell}”"), self.name)
            for cell, tile in self._tiles.items()
        ]

    def _paint_of(self, edit: Edit) -> int:
        if edit.value not in self._tiles:
            raise GridproofError(unknown_cell(edit.value, self.name or "the grid", self.alphabet))
        return ord(edit.value)


def with_defaults(cells: str | Mapping[str, str | Tile]) -> dict[str, Tile]:
    """Each character's name and colour, with defaults for those not given."""
    tiles = {}
    for index, cell in enumerate(cells):
        given = cells[cell] if isinstance(cells, Mapping) else f"“{cell}”"
        tile = given if isinstance(given, Tile) else Tile(given)
        if tile.color is None and index > 0:
            spare = _SPARE_COLORS[(index - 1) % len(_SPARE_COLORS)]
            tile = Tile(tile.name, "grey" if cell == "#" else spare)
        tiles[cell] = tile
    return tiles
