"""Layers in the form that the canvas draws: a few kinds, with their data in typed arrays."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from gridproof.board import Array, Board, as_pairs
from gridproof.formats.views import Sheet
from gridproof.inputs.limits import MAX_CELLS
from gridproof.scene import Areas, Arrows, Heat, Labels, Layer, Marks, Route

Drawn = dict[str, Any]


def board_layers(board: Board, sheet: Sheet | None, over: Iterable[Layer]) -> list[Drawn]:
    """The input itself, which is always shown: one grid, and what lies over it."""
    layers = [_sheet_layer(board, sheet)] if sheet else []
    layers += [drawn(layer, board) for layer in over]
    return [layer | {"shown": True, "fixed": True} for layer in layers]


def _sheet_layer(board: Board, sheet: Sheet) -> Drawn:
    if not sheet.legend:
        values = sheet.values.astype(np.float64)
        numbers = {"data": values, "low": float(values.min()), "high": float(values.max())}
        return {"kind": "heat", "name": "cell value", "color": "blue", **numbers}
    tiles = [
        {
            "code": code,
            "name": name,
            "color": color or "",
            "pins": _coordinates(board, np.argwhere(sheet.values == code)[:8] + 1 if rare else ()),
        }
        for code, name, color, rare in sheet.legend
    ]
    return {"kind": "tiles", "name": "", "color": "ink", "data": sheet.values, "tiles": tiles}


def drawn(layer: Layer, board: Board, shown: bool | None = None) -> Drawn:
    """As `Layer` in web/types.js. A hidden layer goes without its data."""
    if not isinstance(layer, Marks | Route | Arrows | Areas | Heat | Labels):
        raise TypeError(f"{layer!r:.60} is not a layer")
    shown = layer.shown if shown is None else shown
    result: Drawn = {
        "kind": type(layer).__name__.lower(),
        "name": str(layer.name),
        "color": layer.color,
        "shown": shown,
        "symbol": getattr(layer, "symbol", ""),
        "per": getattr(layer, "per", ""),
        "playable": getattr(layer, "caption", None) is not None,
    }
    if not shown or isinstance(layer, Labels):
        return result
    if isinstance(layer, Heat):
        values = _heat(board, _forced(layer.values))
        return result | {"data": values, "low": 0, "high": float(values.max(initial=0))}
    if isinstance(layer, Marks | Route):
        return result | {"data": _coordinates(board, _forced(layer.cells))}
    pairs = layer.pairs if isinstance(layer, Arrows) else layer.corners
    return result | {"data": _coordinates(board, _forced(pairs), width=4)}


def _forced(lazy: Any) -> Any:
    return lazy() if callable(lazy) else lazy


def _coordinates(board: Board, cells: Any, width: int = 2) -> Array:
    fits = max(board.rows, board.columns) < 2**31
    pairs = cells if isinstance(cells, np.ndarray) else as_pairs(cells, width)
    return pairs.astype(np.int32 if fits else np.float64)


def _heat(board: Board, values: Any) -> Array:
    if board.rows * board.columns > MAX_CELLS:
        raise ValueError(f"Heat needs a board of at most {MAX_CELLS:,} cells")
    if isinstance(values, Mapping):
        grid = np.full((board.rows, board.columns), -1.0)
        for cell, value in values.items():
            if cell in board:
                grid[cell[0] - 1, cell[1] - 1] = value
    else:
        grid = np.asarray(values)
    if grid.shape != (board.rows, board.columns):
        raise ValueError(f"Heat needs {board.rows}×{board.columns} values, not {grid.shape}")
    if grid.dtype == np.int32:
        return grid
    grid = grid.astype(np.float64)
    return np.where(np.isfinite(grid), grid, -1.0)
