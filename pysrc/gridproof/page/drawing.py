"""A case's grids and layers, in the form that the canvas draws."""

import numpy as np

from gridproof.formats.views import Legend, Sheet
from gridproof.model.board import Board
from gridproof.scene import Color, Layer
from gridproof.scene.drawn import Drawn, DrawnTile, as_floats, coordinates, no_content

_MOST_PINS = 8
_MOST_TILES_LISTED = 12  # of a longer alphabet, only those that are on the board


def drawn(layer: Layer, board: Board, shown: bool | None = None) -> Drawn:
    """A hidden layer goes without its data."""
    shown = bool(layer.shown if shown is None else shown)
    return {
        "kind": layer.kind,
        "name": str(layer.name),
        "color": layer.color,
        "shown": shown,
        "fixed": False,
        "playable": layer.playable,
        **layer.look(),
        **(layer.content(board) if shown else no_content()),
    }


def board_layers(board: Board, sheet: Sheet | None) -> list[Drawn]:
    """What lies under everything else: the grid, if the case has one."""
    return [_sheet_layer(board, sheet)] if sheet and sheet.values.size else []


def _sheet_layer(board: Board, sheet: Sheet) -> Drawn:
    color: Color = "ink" if sheet.legend else "blue"
    layer: Drawn = {
        "kind": "tiles",
        "name": "",
        "color": color,
        "shown": True,
        "fixed": True,
        "playable": False,
        "data": sheet.values,
    }
    if sheet.legend:
        legend = sheet.legend
        if len(legend) > _MOST_TILES_LISTED:
            present = set(np.flatnonzero(np.bincount(sheet.values.ravel())).tolist())
            legend = [entry for entry in legend if entry.code in present]
        return {**layer, "tiles": [_tile(board, sheet, entry) for entry in legend]}
    values = as_floats(sheet.values)
    finite = values[np.isfinite(values)] if sheet.values.dtype.kind in "fO" else values
    low, high = (float(finite.min()), float(finite.max())) if finite.size else (0, 0)
    return {**layer, "kind": "heat", "name": "cell value", "data": values, "low": low, "high": high}


def _tile(board: Board, sheet: Sheet, entry: Legend) -> DrawnTile:
    pins = np.argwhere(sheet.values == entry.code)[:_MOST_PINS] + 1 if entry.rare else ()
    color = entry.color or ""
    return {
        "code": entry.code,
        "name": entry.name,
        "color": color,
        "pins": coordinates(board, pins),
    }
