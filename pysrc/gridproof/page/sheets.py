"""The flat grids of a case, of which the board shows one at a time."""

from collections.abc import Sequence

import numpy as np

from gridproof.formats.format import Format
from gridproof.formats.picture import Picture
from gridproof.formats.views import Legend, Sheet
from gridproof.model.board import Array, Board, Cell, altered
from gridproof.page.replies import ShownSheet
from gridproof.scene import Color

_MOST_DESCRIBED = 4
_SPARE_COLORS: tuple[Color, ...] = ("orange", "teal", "purple", "red", "green", "yellow", "blue")


def shown_sheet(sheets: Sequence[Sheet], sheet: Sheet, fits_board: bool) -> ShownSheet:
    """What the switch and the editor need to know."""
    return {
        "labels": [one.label for one in sheets],
        "index": next(at for at, one in enumerate(sheets) if one is sheet),
        "part": sheet.part,
        "number": sheet.number,
        "fitsBoard": fits_board,
    }


def describe_sheets(sheets: Sequence[Sheet], shown: Sheet, cell: Cell) -> str:
    """What the shown grid holds on a cell. If there are few others of its size, they follow."""
    alike = [one for one in sheets if one.values.shape == shown.values.shape]
    others = [one for one in alike if (one.part, one.number) != (shown.part, shown.number)]
    if not others or len(others) >= _MOST_DESCRIBED:
        return shown.describe(cell)
    return " · ".join(f"{one.label} = {one.describe(cell)}" for one in (shown, *others))


def sheet_in_frame(format: Format, sheet: Sheet | None, frame: Board) -> Sheet:
    """The shown grid as a frame has it. A frame's grid stands for the case's first one."""
    main = format.dimensions.main_grid
    if sheet and sheet.part != main:
        return sheet
    sheet = sheet or Sheet("", 0, "", frame.grid)
    values = frame.grid
    if values.ndim > 2:
        extras = {name: value for name, value in frame.extras.items() if name != main}
        own = [s for s in Picture(format, altered(frame, extras=extras)).sheets if s.part == main]
        values = own[min(sheet.number, len(own) - 1)].values
    legend = _completed(sheet.legend, values) if values.dtype == np.uint8 else ()
    return sheet._replace(values=values, legend=legend)


def _completed(legend: Sequence[Legend], codes: Array) -> list[Legend]:
    """The legend, with the characters that no input has. Each keeps its colour in every frame."""
    used = {entry.color for entry in legend}
    spare = [color for color in _SPARE_COLORS if color not in used] or _SPARE_COLORS
    new = set(np.flatnonzero(np.bincount(codes.ravel())).tolist()) - {e.code for e in legend}
    return [*legend] + [
        Legend(code, f"“{chr(code)}”", None if code in b". " else spare[code % len(spare)], False)
        for code in sorted(new)
    ]
