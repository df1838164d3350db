"""A problem's fast function, checked against its own rules."""

import traceback
from dataclasses import replace
from time import monotonic

from gridproof.answers import answer_texts, output_text
from gridproof.checking import runs
from gridproof.checking.runs import Outcome, Run
from gridproof.deadline import OutOfTime, deadline
from gridproof.errors import GridproofError
from gridproof.inputs.reader import read_boards
from gridproof.problem import Problem


def rules_only(problem: Problem) -> Problem:
    """The problem with its rules as the judge."""
    if not (problem.rules and problem.solve):
        raise GridproofError("this needs a problem with both `rules` and a `solve` function")
    return replace(problem, solve=None, wrong_ideas=())


def run_function(problem: Problem, run: Run) -> Outcome:
    """Run `solve` as if it were a program."""
    boards, started = read_boards(problem.input, run.input), monotonic()
    try:
        with deadline(run.seconds):
            output = output_text(problem, answer_texts(problem, boards))
    except OutOfTime:
        return Outcome(runs.TIME_LIMIT, seconds=run.seconds)
    except Exception as error:
        return Outcome(
            runs.RUNTIME_ERROR, stderr="".join(traceback.format_exception(error, limit=-2))
        )
    return Outcome(runs.FINISHED, output, seconds=monotonic() - started)
