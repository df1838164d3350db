"""A layer in the form that the canvas draws, with its data in typed arrays."""

import sys
from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict, get_args

import numpy as np

from gridproof.inputs.limits import MAX_CELLS
from gridproof.model.board import Array, Board, as_pairs

Color = Literal["ink", "grey", "blue", "teal", "green", "yellow", "orange", "red", "purple"]
Symbol = Literal["dot", "ring", "square", "diamond", "star", "cross"]
Kind = Literal["tiles", "heat", "groups", "marks", "route", "arrows", "areas", "labels", "frames"]
COLORS: tuple[Color, ...] = get_args(Color)


class DrawnTile(TypedDict):
    """One character of a grid. `pins` are cells to point out when they are too small to see."""

    code: int
    name: str
    color: str
    pins: Array


class Look(TypedDict, total=False):
    """What the legend needs of a layer, even while the layer is switched off."""

    symbol: Symbol
    per: Literal["cell", "column"]
    tiles: list[DrawnTile]


class Content(TypedDict):
    """`data` is a value for each cell, or coordinates. Values under `low` are blank.

    Playback has `steps` steps, and shows a cell from the step that `order` gives, or its value.
    """

    data: Array
    steps: NotRequired[int]
    order: NotRequired[Array]
    low: NotRequired[float]
    high: NotRequired[float]


class Drawn(Look, Content):
    """A layer for the canvas. One that is not `shown` has no data, and a `fixed` one no switch."""

    kind: Kind
    name: str
    color: Color
    shown: bool
    fixed: bool
    playable: bool


def no_content() -> Content:
    """For a layer with nothing to send."""
    return {"data": np.zeros(0, np.int32)}


def coordinates(board: Board, cells: Any, width: int = 2) -> Array:
    """Cells, or pairs of cells, in the narrowest type that holds any cell of the board."""
    fits = max(board.rows, board.columns) < 2**31
    pairs = cells if isinstance(cells, np.ndarray) else as_pairs(cells, width)
    return pairs.astype(np.int32 if fits else np.float64)


def table(what: str, board: Board, values: Any) -> Array:
    """A number for each cell, as int32 or float64. A cell with no finite number gets NaN."""
    shape = board.rows, board.columns
    if board.rows * board.columns > MAX_CELLS:
        raise ValueError(f"{what} needs a board of at most {MAX_CELLS:,} cells")
    if isinstance(values, Mapping):
        grid = np.full(shape, None)
        for cell, value in values.items():
            if cell in board:
                grid[cell[0] - 1, cell[1] - 1] = value
    else:
        grid = np.asarray(values)
    if grid.shape != shape:
        raise ValueError(f"{what} needs {board.rows}×{board.columns} values, not {grid.shape}")
    if grid.dtype.kind in "biu" and -(2**31) <= int(grid.min()) <= int(grid.max()) < 2**31:
        return grid.astype(np.int32, copy=False)
    grid = as_floats(grid)
    return np.where(np.isfinite(grid), grid, np.nan)


def as_floats(numbers: Array) -> Array:
    """An exact count can be too large for a float. It then becomes the largest that there is."""
    try:
        return numbers.astype(np.float64)
    except OverflowError:
        most = sys.float_info.max
        bounded = [n if n is None else max(-most, min(most, n)) for n in numbers.flat]
        return np.array(bounded, np.float64).reshape(numbers.shape)


def highest(numbers: Array) -> float:
    """The largest number that is not NaN, or -1 if all are smaller."""
    return float(np.fmax.reduce(numbers, axis=None, initial=-1))
