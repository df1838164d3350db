"""The page's problem and input, and every question that it may ask about them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Any

from gridproof import generating
from gridproof.answers import scene_of
from gridproof.board import Board, Cell, forget
from gridproof.errors import GridproofError
from gridproof.formats.picture import Picture
from gridproof.inputs.decoding import decode
from gridproof.loading import blaming, line_of, load_problem
from gridproof.page.catalog import problem_facts
from gridproof.page.drawing import board_layers, drawn
from gridproof.page.solving import Solving
from gridproof.problem import Problem
from gridproof.problems import NAMES, built_in
from gridproof.scene import Labels, Scene

# Editing, play and checking are imported on first use, to keep them out of the page's start.
if TYPE_CHECKING:
    from gridproof.checking.trials import Trial
    from gridproof.page.hunting import PageHunt
    from gridproof.page.match import Memory
    from gridproof.rules.referee import Referee

PROBLEM_FILE = "problem.py"
Reply = dict[str, Any]


class Session:
    """Each public method is a call that the page can make."""

    _problem: Problem
    _solving: Solving
    _picture: Picture
    _hunt: PageHunt

    def __init__(self) -> None:
        self.source = ""
        self._name = ""
        self._board = Board(0, 0)
        self._scene: Scene | None = None
        self._referee: Referee | None = None

    def open(self, name: str, source: str = "") -> Reply | None:
        """Choose a built-in problem, or run a problem file and describe it."""
        self.source = source
        if not source and name not in NAMES:
            raise GridproofError(f"there is no problem called {name!r}")
        self._problem = load_problem(source, PROBLEM_FILE) if source else built_in(name)
        self._name = PROBLEM_FILE if source else name
        return self._facts() if source else None

    def _facts(self) -> Reply:
        with blaming(PROBLEM_FILE, line_of(self.source)):
            return problem_facts(self._problem)

    def solve(self, data: bytes, case: int) -> Reply:
        """Start on a new input. `case` is the one that will be drawn."""
        self._board, self._scene, self._referee = Board(0, 0), None, None
        self._solving = Solving(self._problem, data, case)
        return self._solving.advance()

    def solve_more(self) -> Reply:
        """Go on with it."""
        return self._solving.advance()

    def decode(self, data: bytes) -> str:
        """A file's text."""
        return decode(data)

    def generate(self, kind: str, seed: int) -> str:
        """A new input."""
        boards = generating.generate(self._problem, kind, Random(seed))
        return self._problem.format.write(boards)

    def picture(self, case: int, shown: dict[str, bool], bare: bool) -> Reply:
        """A case's layers and reason. `shown` overrides which are on; `bare` gives nothing away."""
        board, solving = self._select(case), self._solving
        picture = self._frame(board)
        if flaw := solving.flaws.get(case):
            return picture | {"reason": f"Not valid yet: {flaw.cause}."}
        if bare or solving.error:
            return picture
        self._scene = self._scene or scene_of(self._problem, board)
        layers = [drawn(layer, board, shown.get(layer.name)) for layer in self._scene.layers]
        return picture | {"reason": str(self._scene.reason), "layers": picture["layers"] + layers}

    def describe(self, row: int, column: int, bare: bool) -> str:
        """What is on a cell of the drawn case, and what the scene says of it."""
        cell = Cell(row, column)
        if cell not in self._board:
            return ""
        texts = [sheet.describe(cell) for sheet in self._picture.sheets[:1]]
        texts += self._picture.describe(cell)
        describe = None if bare or self._scene is None else self._scene.describe
        return " · ".join(filter(None, (*texts, str(describe(cell)) if describe else "")))

    def labels(self, name: str, box: Sequence[int]) -> list[tuple[int, int, str]]:
        """The texts of a labels layer within (top, left, bottom, right)."""
        layer, (top, left, bottom, right) = self._layer(name), box
        if not isinstance(layer, Labels):
            return []
        rows = range(top, bottom + 1) if layer.per == "cell" else [1]
        cells = (Cell(row, column) for row in rows for column in range(left, right + 1))
        texts = (
            (*cell, str(layer.text(cell))) for cell in islice(cells, 10_000) if cell in self._board
        )
        return [label for label in texts if label[2]]

    def caption(self, name: str, step: int) -> str:
        """What happens at a step of a playback."""
        caption = getattr(self._layer(name), "caption", None)
        return str(caption(step)) if caption else ""

    def edit(self, data: bytes, case: int, action: str, value: str, cells: list[list[int]]) -> str:
        """The input after one of the editor's actions."""
        from gridproof.formats.case import Edit
        from gridproof.formats.editing import edited_text

        format = self._problem.format
        edit = Edit(action, value, [Cell(*at) for at in cells], format.dimensions.main_grid or "")
        return edited_text(format, decode(data), case, edit)

    def play(
        self, case: int, side: int, moves: list[list[int]], memory: Memory, action: list[Any]
    ) -> Reply:
        """A game after an action, as `Match.act` takes it."""
        from gridproof.page.match import Match, referee_for

        board, rules = self._select(case), self._problem.declared_rules
        assert rules
        self._referee = self._referee or referee_for(rules, board)
        game = Match(rules, self._referee, side, moves, memory)
        game.act(action)
        state, layers = game.view()
        picture = self._frame(board, with_points=not rules.draws_own_points)
        picture["layers"] += [drawn(layer, board, True) | {"fixed": True} for layer in layers]
        picture["reason"] = f"{state['status']} {state['message'] or state['warning']}".strip()
        return {"match": state, "picture": picture}

    def require_python(self, code: str) -> None:
        """Refuse code that the page can't run."""
        from gridproof.page.hunting import require_python

        require_python(code, self._name)

    def hunt(self, code: str | None, seed: int) -> None:
        """Start a check."""
        from gridproof.page.hunting import PageHunt

        current = [] if self._solving.error else list(self._solving.boards)
        self._hunt = PageHunt(self._problem, self._name, code, seed, current)

    def hunt_more(self, outcomes: list[Reply]) -> Reply:
        """Go on with it."""
        return self._hunt.advance(outcomes)

    def tidy_run(self) -> Reply:
        """A run on the current input, written as the judge would write it."""
        return self._current_trial().run(max(5.0, self._problem.time_limit))._asdict()

    def judge(self, outcome: Reply, code: str) -> Reply:
        """The report on an output for the current input."""
        from gridproof.checking.runs import Outcome
        from gridproof.page.hunting import judged_output

        return judged_output(self._current_trial(), Outcome(**outcome), code, self._name)

    def _current_trial(self) -> Trial:
        from gridproof.checking.trials import Trial

        solving = self._solving
        if solving.error or not solving.boards:
            raise GridproofError("The current input has an error. Mend that first.")
        return Trial(self._problem, "current input", list(solving.boards), solving.answers)

    def _select(self, case: int) -> Board:
        board = self._solving.boards[case]
        if board is not self._board:
            forget(self._board)
            self._board, self._scene, self._referee = board, None, None
            self._picture = Picture(self._problem.format, board)
        return board

    def _frame(self, board: Board, with_points: bool = True) -> Reply:
        picture = self._picture
        layers = board_layers(board, next(iter(picture.sheets), None), picture.layers(with_points))
        return {"rows": board.rows, "columns": board.columns, "reason": "", "layers": layers}

    def _layer(self, name: str) -> object:
        layers = self._scene.layers if self._scene else ()
        return next((layer for layer in layers if layer.name == name), None)
