"""Building the programs that a command line names, and making the runs that a hunt asks for."""

import os
import shlex
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

from gridproof.checking.hunt import Settings
from gridproof.checking.report import Report
from gridproof.checking.runs import COMPILE_ERROR, Asking, Outcome, Run
from gridproof.languages.protocol import Runner
from gridproof.model.problem import Problem
from gridproof.support.errors import CompileError, GridproofError

T = TypeVar("T")
RunAll = Callable[[list[Run]], list[Outcome]]
# A thread that tends a run needs many short turns, and Python's usual wait for each is 5 ms.
_SECONDS_BETWEEN_TURNS = 0.0001


class NotBuilt(Exception):
    """A program does not compile. The report says which, and why."""

    def __init__(self, report: Report) -> None:
        self.report = report


class Programs(ExitStack):
    """The program and, if there is one, the trusted program. Leaving the block ends all runs."""

    def __init__(self, arguments: Namespace, problem: Problem, settings: Settings) -> None:
        super().__init__()
        self._arguments, self._problem, self._settings = arguments, problem, settings
        self.trusted: Runner | None = None

    def build(self) -> None:
        """Raises NotBuilt."""
        arguments = self._arguments
        own = Path(arguments.source) if arguments.source else arguments.command
        self.own = self._open(own, flags_of(arguments), trusted=False)
        self.build_trusted()

    def build_trusted(self) -> None:
        """Only the trusted program, if there is one. Raises NotBuilt."""
        if self._arguments.against is not None:
            self.trusted = self._open(Path(self._arguments.against), [], trusted=True)

    def run_all(self, asked: list[Run]) -> list[Outcome]:
        """The runs of one request are all of the same program."""
        is_trusted = any(run.trusted for run in asked)
        return (self.trusted if is_trusted and self.trusted else self.own).run_all(asked)

    def _open(self, program: Path | list[str], flags: list[str], trusted: bool) -> Runner:
        from gridproof.languages.programs import open_program  # it needs a POSIX system

        checks, width = self._settings.checks, self._settings.width
        try:
            return self.enter_context(open_program(program, self._problem, flags, checks, width))
        except CompileError as error:
            raise NotBuilt(refusal_of(error, self._settings.seed, trusted)) from None
        except GridproofError as error:
            raise GridproofError(f"the trusted program: {error}") if trusted else error from None


def refusal_of(error: CompileError, seed: int, trusted: bool = False) -> Report:
    """The report on a program that does not compile."""
    report = Report(seed)
    found = Outcome(COMPILE_ERROR, stderr=str(error), diagnostics=tuple(error.diagnostics))
    report.never_started(COMPILE_ERROR, found, trusted)
    return report


def answer_all(steps: Asking[T], run_all: RunAll, progress: Callable[[], str]) -> T:
    """Make every run that is asked for, with a line of progress on a terminal."""
    on_terminal = sys.stderr.isatty()
    try:
        asked = next(steps)
        while True:
            if on_terminal:
                print(f"\r\x1b[K{progress()}", end="", file=sys.stderr, flush=True)
            asked = steps.send(run_all(asked))
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        if on_terminal:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)


@contextmanager
def overlapping(run_all: RunAll, meanwhile: Callable[[], None], cores: int) -> Iterator[RunAll]:
    """The same runs, during which this thread does other work if there is a core for that."""
    waiting, interval = ThreadPoolExecutor(1), sys.getswitchinterval()

    def run_and_work(asked: list[Run]) -> list[Outcome]:
        outcomes = waiting.submit(run_all, asked)
        if asked:
            meanwhile()
        return outcomes.result()

    sys.setswitchinterval(_SECONDS_BETWEEN_TURNS)
    try:
        yield run_and_work if cores > 1 else run_all
    finally:
        sys.setswitchinterval(interval)
        waiting.shutdown(wait=False)  # after Ctrl-C, the runner ends what is still running


def flags_of(arguments: Namespace) -> list[str]:
    """The user's flags for the compiler."""
    # Without this, undefined behaviour would be printed to standard error and then pass.
    os.environ.setdefault("UBSAN_OPTIONS", "halt_on_error=1")
    os.environ.setdefault("ASAN_OPTIONS", "detect_leaks=0")
    try:
        return shlex.split(arguments.flags)
    except ValueError as error:
        raise GridproofError(f"--flags: {error}") from None
