"""The calls of the board: a case's picture, and questions about a picture that is on show."""

from itertools import count

from gridproof.model.board import Cell, forget
from gridproof.page.calls import page_call
from gridproof.page.opened import OpenProblem, as_mistake
from gridproof.page.replies import Picture, Viewing
from gridproof.page.shown_case import Drawing, ShownCase
from gridproof.page.solving import Solver
from gridproof.scene import Layer
from gridproof.support.errors import GridproofError


class Viewer:
    """It remembers the last picture and its last frame. Questions about others get no answer."""

    def __init__(self, opened: OpenProblem, solver: Solver) -> None:
        self._opened = opened
        self._solver = solver
        self._case: ShownCase | None = None
        self._ids = count(1)
        self._drawings: dict[int, Drawing] = {}
        solver.before_solving.append(self._drop_case)

    def select(self, case: int) -> ShownCase:
        """Turn to a case, and free what was worked out for the one before."""
        solving = self._solver.current
        board = solving.boards[case]
        if self._case is None or self._case.board is not board:
            self._drop_case()
            answer = solving.answers[case] if solving.answers else None
            self._case = ShownCase(self._opened.problem, board, answer)
        return self._case

    def keep(self, drawing: Drawing, beside: int = 0) -> Picture:
        """Give a picture its id, and forget all others but the one that it is a frame of."""
        id = next(self._ids)
        self._drawings = {key: kept for key, kept in self._drawings.items() if key == beside}
        self._drawings[id] = drawing
        return {**drawing.picture, "id": id}

    @page_call
    def picture(self, viewing: Viewing) -> Picture:
        """A case's layers and reason."""
        case, solving = self.select(viewing["case"]), self._solver.current
        if flaw := solving.flaws.get(viewing["case"]):
            return self.keep(case.bare(viewing, f"Not valid yet: {flaw.cause}."))
        if viewing["bare"] or solving.error:
            return self.keep(case.bare(viewing))
        problem = self._opened.problem
        if viewing.get("trusted") and not (problem.has_solver or problem.explain):
            return self.keep(case.bare(viewing, "The answers come from the trusted program."))
        try:
            with self._opened.blaming():
                return self.keep(case.explained(viewing))
        except GridproofError as error:
            bare = case.bare(viewing, "The answer could not be explained.")
            return {**self.keep(bare), "mistake": as_mistake(error)}

    @page_call
    def frame(self, picture: int, layer: int, step: int) -> Picture | None:
        """A picture again, with one of its layers of frames at a step."""
        frames = self._layer(picture, layer)
        if frames is None or self._case is None:
            return None
        drawing = self._case.explained(self._drawings[picture].viewing, {frames: step})
        return self.keep(drawing, beside=picture)

    @page_call
    def describe(self, picture: int, row: int, column: int) -> str:
        """What is on a cell, and what the scene says of it."""
        drawing = self._drawings.get(picture)
        return drawing.describe(Cell(row, column)) if drawing else ""

    @page_call
    def labels(
        self, picture: int, layer: int, box: tuple[int, int, int, int]
    ) -> list[tuple[int, int, str]]:
        """What a layer writes on the cells within (top, left, bottom, right)."""
        if (source := self._layer(picture, layer)) is None:
            return []
        shown, (top, left, bottom, right) = self._drawings[picture].picture, box
        bottom, right = min(bottom, shown["rows"]), min(right, shown["columns"])
        return source.texts(max(top, 1), max(left, 1), bottom, right)

    @page_call
    def caption(self, picture: int, layer: int, step: int) -> str:
        """What happens at a step of a layer's playback."""
        source = self._layer(picture, layer)
        return source.caption_at(step) if source else ""

    @page_call
    def query_at(self, case: int, line: int) -> int | None:
        """The query that a line of a case's output answers, if it answers one."""
        queries = self.select(case).queries
        return queries.at_line(line) if queries else None

    def _layer(self, picture: int, index: int) -> Layer | None:
        return self._drawings[picture].sources.get(index) if picture in self._drawings else None

    def _drop_case(self) -> None:
        if self._case:
            forget(self._case.board)
        self._case, self._drawings = None, {}
