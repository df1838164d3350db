"""A problem's fast function, checked against its own rules."""

import traceback
from dataclasses import replace
from time import monotonic

from gridproof.answering.answers import answer_texts, batched_answers, output_text
from gridproof.checking import runs
from gridproof.checking.runs import Outcome, Run
from gridproof.formats.reader import Reader
from gridproof.model.problem import Problem
from gridproof.support.deadline import OutOfTime, deadline
from gridproof.support.errors import GridproofError


def rules_only(problem: Problem) -> Problem:
    """The problem with its rules as the judge."""
    if not (problem.rules and problem.solve):
        raise GridproofError(
            "this needs a problem with both `rules` and a `solve` function, or `--tests FOLDER`"
        )
    return replace(problem, solve=None, wrong_ideas=())


def run_function(problem: Problem, run: Run) -> Outcome:
    """Run `solve` as if it were a program."""
    boards = Reader(problem.format, [run.input]).boards()
    listed, started = list(boards), monotonic()
    try:
        with deadline(run.seconds):
            answers = list(answer_texts(problem, listed))
            if batched_answers(problem, boards) not in (None, answers):
                raise ValueError("`one` and `many` give different answers")
    except OutOfTime:
        return Outcome(runs.TIME_LIMIT, seconds=run.seconds)
    except Exception as error:
        return Outcome(
            runs.RUNTIME_ERROR, stderr="".join(traceback.format_exception(error, limit=-2))
        )
    return Outcome(runs.FINISHED, output_text(problem, answers), seconds=monotonic() - started)
