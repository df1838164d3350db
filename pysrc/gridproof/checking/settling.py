"""Settling a guess's doubts, such as whether rows or columns come first, with a trusted program.

That a program survives an input proves little: C++ reads a grid of the wrong shape without a
murmur. So an option is taken only when the program clearly stumbles on its rivals.
"""

from itertools import islice
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from gridproof.checking import runs
from gridproof.checking.compared import unusable
from gridproof.checking.runs import Asking, Run, RunnerTraits, all_outcomes
from gridproof.checking.sources import random_boards
from gridproof.model.problem import Problem
from gridproof.support.errors import GridproofError

if TYPE_CHECKING:
    from gridproof.inference import Doubt, Guess

_INPUTS = 24
_MOST_DOUBTS = 6
_CLEARLY_WORSE = 0.2
_AS_GOOD = 0.05


class _Stumbles(NamedTuple):
    """The shares of some inputs on which a program failed, and on which it read past their end."""

    failed: float
    read_on: float


def settled(guess: "Guess", trusted: RunnerTraits, checks: bool = True) -> Asking["Guess"]:
    """The guess with each doubt settled that the trusted program's runs can settle."""
    asked: set[str] = set()
    while len(asked) < _MOST_DOUBTS:
        doubts = (d for d in guess.doubts if not d.is_settled and d.id not in asked)
        if not (doubt := next(doubts, None)):
            break
        asked.add(doubt.id)
        guess = yield from _settle(guess, doubt, 0.5 if trusted.is_like_a_judge else 2.0, checks)
    return guess


def _settle(guess: "Guess", doubt: "Doubt", seconds: float, checks: bool) -> Asking["Guess"]:
    try:
        rivals = [guess.with_choices(option.choices) for option in doubt.options]
    except GridproofError:
        return guess
    inputs = [_inputs(rival.problem) for rival in rivals]
    if not all(inputs) or all(texts == inputs[0] for texts in inputs):
        return guess
    found: list[_Stumbles] = []
    for rival, texts in zip(rivals, inputs, strict=True):
        found.append((yield from _stumbles(rival.problem, texts, seconds, checks)))
    least = _Stumbles(*map(min, zip(*found, strict=True)))
    excess = [max(one.failed - least.failed, one.read_on - least.read_on) for one in found]
    left = [at for at, more in enumerate(excess) if more < _CLEARLY_WORSE]
    # The chosen option is the safest, so it survives whichever of the others is true.
    bolder = [at for at in left if at != doubt.chosen] or left
    is_clear = len(left) < len(rivals) and len(bolder) == 1 and excess[bolder[0]] <= _AS_GOOD
    return rivals[bolder[0]] if is_clear else guess


def _inputs(problem: Problem) -> list[str]:
    format = problem.format
    boards = islice(random_boards(problem, Random(0)), _INPUTS)
    cases = ([board] * format.cases[0] for board in boards)
    return [format.write(boards) for boards in cases if format.may_share_input(boards)]


def _stumbles(
    problem: Problem, texts: list[str], seconds: float, checks: bool
) -> Asking[_Stumbles]:
    def run(text: str) -> Run:
        return Run(text, seconds, 2**22, checked=checks, trusted=True)

    outcomes = yield from all_outcomes([*map(run, texts)])
    fine = {
        text: outcome.stdout
        for text, outcome in zip(texts, outcomes, strict=True)
        if not unusable(text, outcome, problem)
    }
    # What follows the end changes the output of a program that expects more.
    longer = yield from all_outcomes([run(text + text.partition("\n")[2] * 4) for text in fine])
    changed = sum(
        outcome.status == runs.FINISHED and outcome.stdout != before
        for outcome, before in zip(longer, fine.values(), strict=True)
    )
    failed = sum(text not in fine for text in texts)
    return _Stumbles(failed / len(texts), changed / len(texts))
