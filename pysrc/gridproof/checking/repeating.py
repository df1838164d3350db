"""One full-size board many times over, since judges fill a test with their largest cases."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from gridproof.checking.drafts import Draft
from gridproof.checking.recipes import Candidate, Workshop
from gridproof.checking.runs import FINISHED, Outcome
from gridproof.checking.sources import FULL_SIZE
from gridproof.checking.trials import Trial

REPEATED = FULL_SIZE + "repeated"
_MOST_BULK = 2_000_000
_FEWEST_CASES = 4  # fewer would tell no more than the runs of several cases


class _Timed(NamedTuple):
    seconds: float
    case: Candidate


class Repeater:
    """Its inputs cost no new answers. Each has as many cases as should run in `seconds`."""

    def __init__(self, workshop: Workshop, seconds: float, rng: Random) -> None:
        self._workshop = workshop
        self._seconds = seconds
        self._rng = rng
        self._start_up = float("inf")
        self._slowest: list[_Timed] = []
        self._any: list[_Timed] = []
        self._record = 0.0
        self._heard = 0

    def hear(self, trial: Trial, outcome: Outcome) -> None:
        """Learn from a run of any size."""
        if outcome.status != FINISHED:
            return
        self._start_up = min(self._start_up, outcome.seconds)
        if not (trial.is_full_size and trial.is_answered and len(trial.boards) == 1):
            return
        case = Candidate(trial.boards[0], trial.recipe, trial.answers[0])
        timed = _Timed(max(outcome.seconds, trial.trusted_seconds), case)
        self._heard += 1
        if self._rng.randrange(self._heard) == 0:
            self._any = [timed]
        if outcome.seconds > self._record:
            self._record, self._slowest = outcome.seconds, [timed]

    def drafts(self) -> Iterator[Draft]:
        """Of the boards since it was last asked: a new slowest one, and one by chance."""
        chosen, self._slowest, self._any, self._heard = self._slowest + self._any, [], [], 0
        workshop = self._workshop
        for seconds, case in dict.fromkeys(chosen):
            each = max(seconds - self._start_up, 1e-6)
            most = min(workshop.format.cases[1], _MOST_BULK // workshop.bulk_of(case.board))
            count = min(most, int(self._seconds / each))
            if count >= _FEWEST_CASES and workshop.format.may_share_input([case.board] * count):
                # Without a recipe, slowness is put down to the count of cases, not to the family.
                recipe = case.recipe if each > self._start_up else None
                yield Draft(REPEATED, [case._replace(recipe=recipe)] * count, 1, True, True)
