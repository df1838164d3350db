"""Putting a picture together from a case's grid, its places, its scene and a chosen query."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from gridproof.answering.answers import scene_of
from gridproof.formats import picture as case_picture
from gridproof.formats.case import COLUMN_FIRST
from gridproof.formats.views import Sheet
from gridproof.model.board import Board, Cell
from gridproof.model.problem import Problem
from gridproof.page.drawing import board_layers, drawn
from gridproof.page.queries import QueryLines
from gridproof.page.replies import Picture, Viewing
from gridproof.page.sheets import describe_sheets, sheet_in_frame, shown_sheet
from gridproof.scene import Layer, Marks, Scene
from gridproof.scene.drawn import Drawn

_APART = "This grid has another size than the board, so nothing is drawn over it."
_BARE = Viewing(case=0, sheet=0, query=0, shown={}, bare=True, editing=False)


@dataclass
class Drawing:
    """A picture, and what answers questions about it. `sources` are its layers, by position."""

    viewing: Viewing
    picture: Picture
    board: Board  # of the size on show
    sources: dict[int, Layer] = field(default_factory=dict)
    describers: list[Callable[[Cell], object]] = field(default_factory=list)

    def add(self, source: Layer, layer: Drawn) -> None:
        """Put a layer on top."""
        self.sources[len(self.picture["layers"])] = source
        self.picture["layers"].append(layer)

    def describe(self, cell: Cell) -> str:
        """All that there is to say of a cell."""
        texts = (str(describe(cell)) for describe in self.describers if cell in self.board)
        return " · ".join(filter(None, texts))


class ShownCase:
    """The case on show. It keeps what is slow to work out again."""

    def __init__(self, problem: Problem, board: Board, answer: str | None) -> None:
        self.board = board
        self._problem = problem
        self._format = problem.format
        self._own = own = case_picture.Picture(self._format, board)
        self._is_column_first = bool(self._format.empty_case()[COLUMN_FIRST])
        self.queries = own.queries and QueryLines(own.queries, answer, problem.output)
        # The scene's layers that are switched on. A lazy one must not run again for each frame.
        self._drawn: dict[Layer, Drawn] = {}

    @cached_property
    def _scene(self) -> Scene:
        return scene_of(self._problem, self.board)

    @cached_property
    def _places(self) -> list[Layer]:
        return self._own.layers()

    def bare(self, viewing: Viewing, reason: str = "") -> Drawing:
        """The input alone."""
        return self._with_query(self._start(viewing, reason, self._places))

    def with_answer(self, grid: Board | None, layers: Sequence[Layer]) -> Drawing:
        """An answer's layers over the input, or over the answer's own grid."""
        drawing = self._start(_BARE, "", self._places, grid)
        for layer in layers:
            drawing.add(layer, drawn(layer, self.board, True))
        return drawing

    def position(
        self, viewing: Viewing, reason: str, layers: Sequence[Layer], with_lists: bool
    ) -> Drawing:
        """A game's position over the input."""
        return self._start(viewing, reason, [*self._own.layers(with_lists), *layers])

    def explained(self, viewing: Viewing, steps: Mapping[Layer, int] | None = None) -> Drawing:
        """The input under its scene. A layer of frames shows its end, unless it is in `steps`."""
        scene, switched = self._scene, viewing["shown"]
        reason, steps = str(scene.reason), steps or {}
        if not self._fits(self._sheet(viewing)):
            return self.bare(viewing, f"{reason} {_APART}".strip() if scene.layers else reason)
        frames: dict[Layer, Board | None] = {}
        insides: dict[Layer, list[Layer]] = {}
        for layer in scene.layers:
            # Someone who edits must see the input, and not what becomes of it.
            if switched.get(layer.name, layer.shown) and (layer in steps or not viewing["editing"]):
                frames[layer], insides[layer] = layer.frame_at(steps.get(layer))
        frame = next(filter(None, reversed(frames.values())), None)
        drawing = self._start(viewing, reason, self._places, frame)
        self._drawn = {layer: self._drawn[layer] for layer in insides if layer in self._drawn}
        fits = _sides(drawing.board) == _sides(self.board)
        for layer in scene.layers:
            if fits or frames.get(layer):
                drawing.add(layer, self._scene_layer(layer, switched.get(layer.name, layer.shown)))
            for inner in insides.get(layer, ()):
                shown = drawn(inner, drawing.board, switched.get(inner.name))
                drawing.add(inner, {**shown, "playable": False})
        if scene.describe and fits:
            drawing.describers.append(scene.describe)
        return self._with_query(drawing)

    def _scene_layer(self, layer: Layer, is_on: bool) -> Drawn:
        if not is_on:
            return drawn(layer, self.board, False)
        if layer not in self._drawn:
            self._drawn[layer] = drawn(layer, self.board, True)
        return self._drawn[layer]

    def _sheet(self, viewing: Viewing) -> Sheet | None:
        sheets = self._own.sheets
        return sheets[min(viewing["sheet"], len(sheets) - 1)] if sheets else None

    def _fits(self, sheet: Sheet | None) -> bool:
        return sheet is None or sheet.values.shape == _sides(self.board)

    def _start(
        self, viewing: Viewing, reason: str, over: list[Layer], frame: Board | None = None
    ) -> Drawing:
        """The shown grid, and the layers that can't be switched off."""
        own_sheet = sheet = self._sheet(viewing)
        if frame and frame.grid.size:
            sheet = sheet_in_frame(self._format, sheet, frame)
        elif frame:
            points = Marks(self._own.point_noun or "point", frame.points, color="blue")
            over = [points, *self._own.layers(with_lists=False)]
        fits = self._fits(sheet)
        board = self.board if fits or not sheet else Board(*sheet.values.shape)
        has_sides = self._format.frame.has_sides
        picture: Picture = {
            "id": 0,
            "rows": board.rows,
            "columns": board.columns,
            "sides": _sides(self.board) if has_sides else None,
            "axes": {
                "zero": (0, 0) if has_sides else board.zero,
                "columnFirst": self._is_column_first and not has_sides,
            },
            "reason": reason,
            "layers": board_layers(board, sheet),
            "sheet": own_sheet and shown_sheet(self._own.sheets, own_sheet, self._fits(own_sheet)),
            "query": None,
            "mistake": None,
        }
        drawing = Drawing(viewing, picture, board)
        if sheet:
            drawing.describers.append(lambda cell: describe_sheets(self._own.sheets, sheet, cell))
        if fits:
            for layer in over:
                drawing.add(layer, {**drawn(layer, board, True), "fixed": True, "playable": False})
            if not frame:
                drawing.describers.append(lambda cell: " · ".join(self._own.describe(cell)))
            drawing.describers.append(self._name_in_input)
        return drawing

    def _name_in_input(self, cell: Cell) -> str:
        """The input's own numbers for a cell, where the rulers show others."""
        zero = self.board.zero
        own = Cell(cell.row - zero.row, cell.column - zero.column)
        own = Cell(own.column, own.row) if self._is_column_first else own
        return f"{own} in the input" if own != cell and self._format.frame.has_sides else ""

    def _with_query(self, drawing: Drawing) -> Drawing:
        if not self.queries:
            return drawing
        viewing = drawing.viewing
        query, layers = self.queries.chosen(viewing["query"], with_answer=not viewing["bare"])
        for layer in layers if drawing.board is self.board else ():
            shown = drawn(layer, self.board, True)
            drawing.add(layer, {**shown, "fixed": True})
            if not query["cell"] and shown["data"].size:
                query["cell"] = int(shown["data"].item(0)), int(shown["data"].item(1))
        drawing.picture["query"] = query
        return drawing


def bare_picture(problem: Problem, board: Board) -> Picture:
    """A case with no answer, for a small canvas of its own."""
    return ShownCase(problem, board, None).bare(_BARE).picture


def _sides(board: Board) -> tuple[int, int]:
    return board.rows, board.columns
