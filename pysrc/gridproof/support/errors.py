"""The errors that Gridproof reports to people, as opposed to its own bugs."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from gridproof.checking.runs import Diagnostic


class GridproofError(Exception):
    """Something the user can mend. The message says what."""


class TooLargeError(GridproofError):
    """The rules can't answer this board within their cap or in time."""


class NoValidBoardError(GridproofError):
    """No generator made a board that passes the problem's validity test."""


class CompileError(GridproofError):
    """The user's source does not compile, or imports a module that exists nowhere."""

    def __init__(self, message: str, diagnostics: "tuple[Diagnostic, ...]" = ()) -> None:
        super().__init__(message)
        self.diagnostics = diagnostics


class Spot(NamedTuple):
    """A place in a text, counted from 1."""

    line: int
    column: int


class InputError(GridproofError):
    """The input can't be read, at a known place."""

    def __init__(self, spot: Spot, cause: str) -> None:
        super().__init__(f"{spot.line}:{spot.column}: {cause}")
        self.spot = spot
        self.cause = cause


class LimitError(InputError):
    """The input can be read, but it breaks a limit or a promise of the problem."""


class FileError(GridproofError):
    """An error whose message starts with the file and the place in it."""


class ProblemFileError(FileError):
    """A mistake in a user's problem file."""

    def __init__(self, file: str, line: int, cause: str) -> None:
        super().__init__(f"{file}:{line}: {cause}")
        self.line = line
        self.cause = cause
