"""Running a user's problem file, and showing its mistakes at the user's own line."""

import ast
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from types import ModuleType

from gridproof.files import guarding
from gridproof.formats.reader import read_boards
from gridproof.model.problem import LocatedSample, Problem
from gridproof.support.errors import GridproofError, InputError, ProblemFileError
from gridproof.support.mistakes import line_in

_MODULE = "gridproof_problem_file"


def load_problem(source: str, file: str) -> Problem:
    """Run the file, and return the `problem` that it defines."""
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    module.__file__ = file
    limit = guarding.limited("the file", 2 * guarding.SECONDS, file, default_line=1)
    with blaming(file, default_line=1), redirect_stdout(sys.stderr), limit:
        exec(compile(source, file, "exec"), vars(module))
    problem = getattr(module, "problem", None)
    if not isinstance(problem, Problem):
        cause = "the file must define `problem = Problem(...)`"
        raise ProblemFileError(file, max(1, len(source.splitlines())), cause)
    with blaming(file, line_of(source)):
        problem = guarding.guarded(problem, file)
    lines = _sample_lines(source, len(problem.samples))
    for number, (text, line) in enumerate(zip(problem.sample_inputs, lines, strict=True), 1):
        try:
            with blaming(file, line), redirect_stdout(sys.stderr):
                read_boards(problem.format, text)
        except InputError as error:
            cause = f"sample {number}, line {error.spot.line}: {error.cause}"
            raise ProblemFileError(file, line, cause) from None
    if all(isinstance(sample, str) for sample in problem.samples):
        return problem
    pairs = zip(problem.samples, lines, strict=True)
    return replace(problem, samples=[_located(sample, file, line) for sample, line in pairs])


def _sample_lines(source: str, count: int) -> list[int]:
    """The line of each sample, or of `samples` if they are not written out as a list there."""
    for node in ast.walk(ast.parse(source)) if count else ():
        if isinstance(node, ast.keyword) and node.arg == "samples":
            items = getattr(node.value, "elts", ())
            return [item.lineno for item in items] if len(items) == count else [node.lineno] * count
    return [line_of(source, "samples")] * count


def _located(sample: str | tuple[str, str], file: str, line: int) -> str | tuple[str, str]:
    if isinstance(sample, str):
        return sample
    located = LocatedSample(sample)
    located.file, located.line = file, line
    return located


def line_of(source: str, text: str = "Problem(") -> int:
    """The number of the last line that holds this text, or 1."""
    return source.count("\n", 0, max(0, source.rfind(text))) + 1


@contextmanager
def blaming(file: str, default_line: int) -> Iterator[None]:
    """Turn a crash into an error at the line of the file that made it."""
    try:
        yield
    except GridproofError:
        raise
    except (Exception, SystemExit) as error:
        if isinstance(error, BrokenPipeError):
            raise
        if isinstance(error, SyntaxError) and error.filename == file:
            raise ProblemFileError(file, error.lineno or 1, f"SyntaxError: {error.msg}") from None
        cause = f"{type(error).__name__}: {error}"
        raise ProblemFileError(file, line_in(file, error) or default_line, cause) from error
