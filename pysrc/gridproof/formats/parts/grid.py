"""What grids of characters and grids of numbers share."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from itertools import cycle, islice, product
from math import prod
from random import Random
from typing import Any, Self, TypedDict, Unpack

import numpy as np

from gridproof.formats.case import COLUMNS, ROWS, Case, Cut, Edit, Flaw
from gridproof.formats.dimensions import Dimensions, LengthSpec
from gridproof.formats.families.figures import Figure
from gridproof.formats.families.material import Material
from gridproof.formats.families.roles import Roles, by_distance, cast
from gridproof.formats.families.sketch import Sketch
from gridproof.formats.fields.on_board import after_cut
from gridproof.formats.formulas import Length
from gridproof.formats.parts.part import Part, Section
from gridproof.formats.parts.scribbling import scribbled
from gridproof.formats.promises.grids import (
    Canvas,
    Count,
    Fixed,
    GridPromise,
    Symmetric,
    Values,
    first_breach,
)
from gridproof.formats.reading import Reading
from gridproof.inputs.limits import MAX_CELLS
from gridproof.model.board import Array, Board
from gridproof.support.errors import InputError

_NEARBY = sorted(product(range(-2, 3), repeat=2), key=lambda step: abs(step[0]) + abs(step[1]))

_MOST_SPECIAL_CELLS = 8  # any more that a promise needs go anywhere


class GridOptions(TypedDict, total=False):
    """What every grid takes. docs/grids.md and docs/promises.md describe them."""

    rows: LengthSpec
    columns: LengthSpec
    layers: LengthSpec
    blank_lines: bool
    exactly: Mapping[Any, int | str]
    at_least: Mapping[Any, int | str]
    at_most: Mapping[Any, int | str]
    border: Any
    diagonal: Any
    fixed: Mapping[tuple[int, int], Any]
    symmetric: str


class Grid(Part, Section):
    """Its value is an array of rows and columns, with an axis before them if it has layers."""

    depth = 2

    def __init__(self, name: str, **options: Unpack[GridOptions]) -> None:
        if unknown := options.keys() - GridOptions.__annotations__.keys():
            raise TypeError(f"{type(self).__name__} has no option {unknown.pop()!r}")
        self.name = name
        self._options = options
        self.has_layers = "layers" in options
        self._counts = [
            Count(self._values(key), rule, number)
            for rule, counts in (
                ("exactly", options.get("exactly", {})),
                ("at least", options.get("at_least", {})),
                ("at most", options.get("at_most", {})),
            )
            for key, number in counts.items()
        ]
        # In this order, mending one promise keeps those before it.
        self._promises: list[GridPromise] = [
            Fixed.cell(cell, self._values(key)) for cell, key in options.get("fixed", {}).items()
        ]
        if "border" in options:
            self._promises.append(Fixed.border(self._values(options["border"])))
        if "diagonal" in options:
            self._promises.append(Fixed.diagonal(self._values(options["diagonal"])))
        if "symmetric" in options:
            self._promises.append(Symmetric(options["symmetric"]))
        self._promises += self._counts

    @abstractmethod
    def _values(self, key: Any) -> Values:
        """The values that a promise names."""

    @abstractmethod
    def _filler(self, case: Case) -> Any:
        """The plainest value of which there may be any number."""

    @abstractmethod
    def _blank(self, case: Case) -> Array:
        """A plain grid of the case's sizes."""

    def _capped_codes(self) -> set[int]:
        return {c for count in self._counts if count.rule != "at least" for c in count.values.codes}

    def _exact_codes(self) -> set[int]:
        return {c for count in self._counts if count.rule == "exactly" for c in count.values.codes}

    def bound(self, dimensions: Dimensions) -> Self:
        bound = copy(self)
        bound._bind(dimensions)
        return bound

    def _bind(self, dimensions: Dimensions) -> None:
        self._dimensions, options, name = dimensions, self._options, self.name
        self._is_main = not dimensions.sides
        if self._is_main:
            if not options.keys() >= {ROWS, COLUMNS}:
                raise ValueError("the first grid needs `rows` and `columns`")
            self._lengths = dimensions.set_sides(options["rows"], options["columns"])
            dimensions.main_grid = name
        else:
            rows, columns = options.get("rows", ROWS), options.get("columns", COLUMNS)
            self._lengths = (
                dimensions.length(rows, f"{name}_rows", f"rows of {name}", lambda s: s.rows),
                dimensions.length(columns, f"{name}_columns", f"columns of {name}", lambda s: s[1]),
            )
        if options.get("symmetric") == "diagonal" and self._lengths[0] != self._lengths[1]:
            raise ValueError("only a square grid can be symmetric about its diagonal")
        if "layers" in options:
            layers = dimensions.length(
                options["layers"], f"{name}_layers", "layers", lambda s: min(s[:2]), shortest=1
            )
            self._lengths = (layers, *self._lengths)
            if dimensions.is_left_out(self._lengths[1]):
                self._options = options | {"blank_lines": True}
        self.sizes = frozenset(length.size for length in self._lengths)
        self.needs = self.sizes.union(*(promise.needs for promise in self._promises))

    @property
    def parts(self) -> Sequence[Part]:
        return [self]

    @property
    def ends_at_blank_line(self) -> bool:
        return any(map(self._dimensions.is_left_out, self._lengths[:-1]))

    def _shape(self, case: Case) -> tuple[int, ...]:
        return tuple(length.of(case) for length in self._lengths)

    def _flat_grids(self, grid: Array) -> list[tuple[str, Array]]:
        """Each layer with its label, as a view of the grid."""
        if not self.has_layers:
            return [(self.name, grid)]
        return [(f"{self.name}, layer {number}", layer) for number, layer in enumerate(grid, 1)]

    def _sheet_views(self, grid: Array) -> list[tuple[str, Array]]:
        return self._flat_grids(grid)

    # Reading and writing.

    def _read_layers(
        self, reading: Reading, read: Callable[[int | None, int | None, str], Array]
    ) -> Array:
        """The whole grid, from a function that reads one layer of so many rows and columns."""
        shape = [reading.known(length) for length in self._lengths]
        if prod(side or 1 for side in shape) > MAX_CELLS:
            size = "×".join(f"{side:,}" for side in shape if side)
            raise InputError(reading.start, f"{size} is too big: our limit is {MAX_CELLS:,} cells")
        of = reading.name if self._is_main else f"{self.name} in {reading.name}"
        if not self.has_layers:
            return read(shape[0], shape[1], of)
        count, layers = shape[0], [read(shape[1], shape[2], f"layer 1 of {of}")]
        while not reading.scanner.at_end_of_data() if count is None else len(layers) < count:
            layers.append(
                read(len(layers[0]), layers[0].shape[1], f"layer {len(layers) + 1} of {of}")
            )
        return np.stack(layers)

    def _written_layers(self, case: Case, text_of: Callable[[Array], str]) -> list[str]:
        texts = [
            text_of(layer) if layer.size else "\n" * (len(layer) - 1)
            for _, layer in self._flat_grids(case[self.name])
            if len(layer)
        ]
        return [("\n\n" if self._options.get("blank_lines") else "\n").join(texts)] if texts else []

    def shown(self, case: Case) -> Any:
        flat = [Board(*g.shape[:2], grid=g) for _, g in self._flat_grids(case[self.name])]
        return flat if self.has_layers else flat[0]

    def adopt(self, case: Case, value: Any) -> None:
        def array(flat: Any) -> Array:
            if isinstance(flat, np.ndarray):
                return flat
            return (flat if isinstance(flat, Board) else Board.from_rows(flat)).grid

        case[self.name] = np.stack([*map(array, value)]) if self.has_layers else array(value)

    def body(self, case: Case) -> dict[str, Array]:
        return {"grid": self._flat_grids(case[self.name])[0][1]} if self._is_main else {}

    def adopt_body(self, case: Case, board: Board) -> None:
        if self._is_main and board.grid.size:
            self.adopt(case, [board] if self.has_layers else board)

    # Validity and generation.

    def lengths(self, case: Case) -> list[tuple[Length, int]]:
        return list(zip(self._lengths, case[self.name].shape, strict=False))

    def cell_count(self, sizes: Case) -> int:
        return prod(self._shape(sizes))

    def _flaw_at(self, case: Case, cause: str, index: int | None, drawable: bool = True) -> Flaw:
        if index is None:
            return Flaw(cause)
        path = np.unravel_index(index, case[self.name].shape[: len(self._lengths)])
        return Flaw(cause, self.name, tuple(map(int, path)), drawable)

    def flaw(self, case: Case) -> Flaw | None:
        breach = first_breach(self._promises, case[self.name], case)
        return breach and self._flaw_at(case, *breach)

    def fit(self, case: Case) -> None:
        grid, shape = case[self.name], self._shape(case)
        if grid.shape[: len(shape)] == shape:
            return
        common = tuple(slice(min(sides)) for sides in zip(grid.shape, shape, strict=False))
        fitted = grid[common]
        if fitted.shape[: len(shape)] != shape:
            fitted = self._blank(case)
            fitted[common] = grid[common]
        case[self.name] = np.ascontiguousarray(fitted)

    def mend(self, rng: Random, case: Case) -> None:
        if first_breach(self._promises, case[self.name], case):
            canvas = Canvas(case[self.name], case, rng, self._filler(case))
            for promise in self._promises:
                promise.keep(canvas)
            case[self.name] = canvas.grid

    # Families and mutation.

    @property
    def material(self) -> Material:
        return Material.GRID

    def outline(self, case: Case, sketch: Sketch) -> None:
        if self._is_main:
            has_lone_tile = sum(count.is_one_of_a_kind for count in self._counts) == 1
            sketch.take_grid(self._shape(case), "border" in self._options, has_lone_tile)
            sketch.take_kinds_of_tile(len(self._tile_names(case)))

    def follow(self, rng: Random, case: Case, sketch: Sketch) -> None:
        figure = sketch.figure(rng, self._shape(case), "border" in self._options, self._is_main)
        seed = rng.getrandbits(32)
        self._paint(rng, case, sketch, figure)
        specials = self._special_tiles(case)
        for cell, code in zip(
            sketch.special_cells(seed, figure, len(specials)), specials, strict=False
        ):
            case[self.name].flat[cell] = code

    @abstractmethod
    def _paint(self, rng: Random, case: Case, sketch: Sketch, figure: Figure) -> None:
        """Take a new array that shows the figure."""

    @abstractmethod
    def _tile_names(self, case: Case) -> dict[int, str]:
        """What each value of a cell is called, if there are few."""

    def _cast(self, rng: Random, case: Case) -> Roles | None:
        capped, fixed = self._capped_codes(), self._options.get("fixed", {})
        names = self._tile_names(case)
        free = {code: name for code, name in names.items() if code not in capped}
        scarce = [code for code in names if code in capped - self._exact_codes()]
        border = self._values(self._options["border"]).codes if "border" in self._options else []
        corners = [code for key in fixed.values() for code in self._values(key).codes]
        return cast(rng, free, scarce, border, corners) if free else None

    def _special_tiles(self, case: Case) -> list[int]:
        """The few tiles that the promises need and that the grid lacks."""
        needed: list[int] = []
        for count in sorted(self._counts, key=lambda count: not count.is_one_of_a_kind):
            missing = count.limits(case)[0] - np.count_nonzero(
                count.values.found_in(case[self.name])
            )
            if 0 < missing <= _MOST_SPECIAL_CELLS:
                needed += islice(cycle(count.values.codes), int(missing))
        return by_distance(needed, self._tile_names(case)) if needed else []

    def mutate(self, rng: Random, case: Case) -> None:
        if (grid := case[self.name]).size:
            exact = self._exact_codes()
            tiles = [code for code in self._tile_names(case) if code not in exact]
            is_special = Values(sorted(exact), "").found_in(grid)
            case[self.name] = scribbled(rng, grid, self._shape(case), tiles, is_special)

    def is_same(self, case: Case, other: Case) -> bool:
        return np.array_equal(case[self.name], other[self.name])

    def mirror(self, case: Case, axis: int) -> None:
        case[self.name] = np.ascontiguousarray(np.flip(case[self.name], axis + self.has_layers))

    def repeat(self, case: Case, cut: Cut) -> None:
        for at, span in self._spans_of(cut):
            lines = np.arange(case[self.name].shape[at])
            lines = np.concatenate((lines[: span.stop], lines[span.start :]))
            case[self.name] = case[self.name].take(lines, axis=at)

    # Shrinking.

    def _spans_of(self, cut: Cut) -> Iterator[tuple[int, slice]]:
        """Each axis that a cut is meant for, with the indices that it takes."""
        for at, length in enumerate(self._lengths):
            axis = at - self.has_layers
            meant = cut.axis in (None, axis) or (axis < 0 and cut.cuts_lists)
            if length.size == cut.size and meant:
                yield at, length.span(cut.start, cut.end)

    def cut(self, case: Case, cut: Cut) -> None:
        for at, gone in self._spans_of(cut):
            before = case[self.name]
            case[self.name] = np.delete(before, gone, axis=at)
            self._rescue(case, before, at, gone)

    def _rescue(self, case: Case, before: Array, axis: int, gone: slice) -> None:
        """Put the few cells that a promise needs, and that a cut took, at the edge of the cut."""
        grid = case[self.name]
        needed = [code for count in self._counts for code in count.values.codes]
        for count in self._counts:
            missing = count.limits(case)[0] - int(np.count_nonzero(count.values.found_in(grid)))
            if not 0 < missing <= _MOST_SPECIAL_CELLS:
                continue
            cells = np.argwhere(count.values.found_in(before))
            for cell in cells[(gone.start <= cells[:, axis]) & (cells[:, axis] < gone.stop)][
                :missing
            ]:
                code = before[tuple(cell)]
                cell[axis] = after_cut(cell[axis] + 1, gone) - 1
                nearby = (cell + ((0,) * self.has_layers + step) for step in _NEARBY)
                inside = (tuple(at) for at in nearby if ((at >= 0) & (at < grid.shape)).all())
                if free := next((at for at in inside if grid[at] not in needed), None):
                    grid[free] = code

    # The editor.

    def edit(self, case: Case, edit: Edit) -> bool:
        if edit.part != self.name or edit.action not in ("drag", "paint", "number"):
            return False
        grid = case[self.name] = case[self.name].copy()
        sheet = self._sheet_views(grid)[edit.sheet][1]
        cells = [(r - 1, c - 1) for r, c in edit.cells if r <= len(sheet) and c <= sheet.shape[1]]
        if cells and edit.action == "drag":
            sheet[cells[0]], sheet[cells[-1]] = sheet[cells[-1]], sheet[cells[0]]
        elif cells:
            code = self._paint_of(edit)
            for count in self._counts:
                if count.is_one_of_a_kind and code in count.values.codes:  # it moves
                    grid[count.values.found_in(grid)] = self._filler(case)
                    cells = cells[-1:]
            for cell in cells:
                sheet[cell] = code
        return True

    @abstractmethod
    def _paint_of(self, edit: Edit) -> Any:
        """The value that an edit paints."""
