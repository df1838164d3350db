"""A problem's answers, checked against outputs that are known to be right."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gridproof.answering.answers import answer_text, output_text, require_solver
from gridproof.answering.compare import first_difference, first_wrong, split_output, tokens
from gridproof.formats.reader import read_boards
from gridproof.model.board import Board, forget
from gridproof.model.problem import LocatedSample, Problem
from gridproof.support.deadline import OutOfTime, deadline
from gridproof.support.errors import GridproofError, InputError, ProblemFileError, TooLargeError
from gridproof.support.words import quoted

_SECONDS = 5.0
# Beside a `solve` function, the rules may well be too slow for a sample.
SECONDS_FOR_SECOND_OPINION = 0.5


class Disagreement(NamedTuple):
    """The index of the first case that a problem answers wrongly, and the difference in words."""

    case: int
    cause: str


def require_right_samples(problem: Problem, skip_slow: bool = False) -> None:
    """Raise `GridproofError` unless the problem gives each output that its samples state.

    A sample that the problem can't answer in time is an error too, unless `skip_slow` is set.
    """
    require_solver(problem)
    for number, sample in enumerate(problem.samples, 1):
        if isinstance(sample, str) or not (fault := _fault(problem, *sample, skip_slow)):
            continue
        cause = f"sample {number}: {fault}"
        if isinstance(sample, LocatedSample):
            raise ProblemFileError(sample.file, sample.line, cause)
        raise GridproofError(f"{problem.title}: {cause}")


def _fault(problem: Problem, text: str, output: str, skip_slow: bool) -> str:
    try:
        boards = read_boards(problem.format, text)
    except InputError as error:
        return f"line {error.spot.line}: {error.cause}"
    solvers = [(problem, _SECONDS)]
    if problem.solve and problem.rules:
        solvers.append((replace(problem, solve=None), SECONDS_FOR_SECOND_OPINION))
    for solver, seconds in solvers:
        answers = answers_in_time(solver, boards, seconds)
        if found := disagreement(solver, boards, answers, output):
            return f"{found.cause}. Mend the problem, or the sample if it was copied wrongly"
        if len(answers) < len(boards) and solver is problem and not skip_slow:
            return f"the problem can't answer it in {seconds:g} seconds"
    return ""


def answers_in_time(problem: Problem, boards: Sequence[Board], seconds: float) -> list[str]:
    """The answers to as many of the first cases as the problem gives in this time."""
    answers: list[str] = []
    try:
        with deadline(seconds):
            for board in boards:
                answers.append(answer_text(problem, board))
                forget(board)
    except (OutOfTime, TooLargeError):
        for board in boards[len(answers) :][:1]:
            forget(board)
    return answers


def disagreement(
    problem: Problem, boards: Sequence[Board], answers: Sequence[str], output: str
) -> Disagreement | None:
    """Where the problem's answers first differ from a right output."""
    wrong = first_wrong(problem, boards, answers, output)
    if wrong is None:
        return None
    padded = [*answers, ""][: len(boards)]
    ours, theirs = (
        split_output(problem, padded, text)[wrong]
        for text in (output_text(problem, padded), output)
    )
    at = first_difference(problem, tokens(problem, ours), tokens(problem, theirs)) or 0
    given, stated = (_around(problem.format.output_tokens(text), at) for text in (ours, theirs))
    where = f"in case {wrong + 1:,}, " if len(boards) > 1 else ""
    who = "`solve` gives" if problem.solve else "the rules give"
    return Disagreement(wrong, f"{where}{who} {given}, but the expected output is {stated}")


def _around(words: list[str], at: int) -> str:
    """The part of a long output in which a difference can be seen."""
    start = at - 2 if at > 6 else 0
    return quoted(" ".join(["…"] * bool(start) + words[start : start + 40]), 80)
