"""The page's problem, and the inputs that can be made without solving anything."""

from contextlib import AbstractContextManager, nullcontext
from importlib.util import find_spec
from random import Random

from gridproof.checking import generating
from gridproof.files.loading import blaming, line_of, load_problem
from gridproof.inputs.decoding import decode
from gridproof.model.board import Cell
from gridproof.model.problem import Problem
from gridproof.page.calls import page_call
from gridproof.page.facts import problem_facts
from gridproof.page.replies import Facts, Mistake
from gridproof.problems import built_in
from gridproof.support.errors import GridproofError, ProblemFileError

PROBLEM_FILE = "problem.py"


class OpenProblem:
    """`name` is what the command would call the problem."""

    problem: Problem

    def __init__(self) -> None:
        self.name = ""
        self.source = ""

    def blaming(self) -> AbstractContextManager[None]:
        """Turn a crash into an error at its line, if the problem comes from a file."""
        return blaming(PROBLEM_FILE, line_of(self.source)) if self.source else nullcontext()

    @page_call
    def open(self, name: str, source: str = "") -> Facts | None:
        """Choose a built-in problem, or run a problem file and describe it."""
        self.source = source
        if not source and not _is_listed(name):
            raise GridproofError(f"there is no problem called {name!r}")
        self.problem = load_problem(source, PROBLEM_FILE) if source else built_in(name)
        self.name = PROBLEM_FILE if source else name
        with self.blaming():
            return problem_facts(self.problem) if source else None

    @page_call
    def decode(self, data: bytes) -> str:
        """A file's text."""
        return decode(data)

    @page_call
    def generate(self, kind: str, seed: int) -> str:
        """A new input."""
        return self.problem.format.write(generating.generate(self.problem, kind, Random(seed)))

    @page_call
    def edit(
        self,
        data: bytes,
        case: int,
        action: str,
        value: str,
        cells: list[tuple[int, int]],
        part: str,
        sheet: int,
    ) -> str:
        """The input after one of the editor's actions, made while that sheet of a grid is shown."""
        from gridproof.formats.case import Edit
        from gridproof.formats.editing import edited_text

        edit = Edit(action, value, [Cell(*at) for at in cells], part, sheet)
        return edited_text(self.problem.format, decode(data), case, edit)


def _is_listed(name: str) -> bool:
    """The page adds the catalogue's files after Python has started, so `NAMES` lacks them."""
    is_name = name.isidentifier() and name[0].isalpha()
    return is_name and find_spec(f"gridproof.problems.{name}") is not None


def as_mistake(error: GridproofError) -> Mistake:
    """An error as the page shows it."""
    if isinstance(error, ProblemFileError):
        return {"message": error.cause, "line": error.line}
    return {"message": str(error), "line": None}
