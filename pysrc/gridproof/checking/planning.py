"""Which inputs a hunt tries, in what order, and what each kind learns from the runs."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from gridproof.checking.coverage import ENOUGH_CASES
from gridproof.checking.drafts import Draft, grouped, of_every_family, several_cases
from gridproof.checking.few_points import few_points
from gridproof.checking.recipes import MEDIUM_BULK, SMALL_BULK, Candidate, Workshop
from gridproof.checking.repeating import Repeater
from gridproof.checking.runs import Outcome
from gridproof.checking.scouting import Scout
from gridproof.checking.settings import Settings
from gridproof.checking.sources import cases_per_run, family_turns, tiny_boards
from gridproof.checking.steering import Steering
from gridproof.checking.trials import Oracle, Trial
from gridproof.checking.worst import WorstCases

TINY, RANDOM, MEDIUM, MUTATED = "tiny", "random", "medium", "mutated"
FEW_POINTS = "few points"
_FEW_POINTS_RUNS = 60
_MEDIUM_CASES = 4
_MUTATED_CASES = 6  # with more, it would be unclear which case reached a new line
_MOST_PROBES = 120
_MOST_VARIANTS_A_SECOND = 30
_SECONDS_TO_START_A_RUN = 0.001
_SHARE_FOR_REPEATS = 0.2


class Stage(NamedTuple):
    """Inputs to try until `share` of the budget is spent, and for at least `fewest` cases.

    Past its share, it may use `reserve` of the budget to reach `floor` runs.
    """

    drafts: Iterator[Draft]
    share: float
    floor: int = 0
    reserve: float = 0
    fewest: int = 0
    full_size: bool = False
    is_last: bool = False


class Plan:
    """Each stream of inputs has its own random numbers, so none depends on how far another got.

    `safe_seconds` is how long a run may be planned to take.
    """

    def __init__(
        self, workshop: Workshop, oracle: Oracle, settings: Settings, safe_seconds: float
    ) -> None:
        self.steering = Steering(workshop)
        self._workshop = workshop
        self._format = format = workshop.format
        self._settings = settings
        seconds = min(safe_seconds, _SHARE_FOR_REPEATS * settings.seconds)
        repeater = Repeater(workshop, seconds, settings.rng("repeats"))
        self._worst = WorstCases(workshop, oracle, settings, repeater)
        tiny = tiny_boards(oracle.problem, settings.rng(TINY), 8 + 4 * cases_per_run(format))
        small, medium, mutating = map(settings.rng, (RANDOM, MEDIUM, MUTATED))

        sifting = partial(Scout, workshop, oracle, settings.sifts)

        def scout(rng: Random, is_small: bool) -> Scout:
            fresh = of_every_family(
                workshop,
                oracle,
                rng,
                family_turns(oracle.problem, patterns=1 if is_small else 3),
                lambda: workshop.small_size(rng) if is_small else workshop.medium_size(rng),
            )
            return sifting(fresh, rng, SMALL_BULK if is_small else MEDIUM_BULK)

        self._scouts = {
            TINY: sifting(map(Candidate, tiny), Random(0)),
            RANDOM: scout(small, is_small=True),
            MEDIUM: scout(medium, is_small=False),
            MUTATED: sifting(self.steering.mutants(mutating), mutating),
        }
        self._worst.ranking.leads = lambda: [
            recipe for kind in (MEDIUM, RANDOM) for recipe in self._scouts[kind].best_recipes()
        ]
        self._drafts = {
            kind: grouped(kind, format, self._scouts[kind].chosen, most)
            for kind, most in (
                (TINY, 60),
                (RANDOM, 60),
                (MEDIUM, _MEDIUM_CASES),
                (MUTATED, _MUTATED_CASES),
            )
        }
        few = few_points(workshop, oracle, settings.rng(FEW_POINTS))
        self._drafts[FEW_POINTS] = grouped(FEW_POINTS, format, few, _MEDIUM_CASES)

    def stages(self) -> list[Stage]:
        """The floors are for a budget of 10 seconds."""
        drafts, half = self._drafts, ENOUGH_CASES // 2
        several = several_cases(self._workshop, self._settings.rng("several"))
        most_variants = round(_MOST_VARIANTS_A_SECOND * self._settings.seconds)
        return [
            Stage(drafts[TINY], 0.08, floor=40, reserve=0.25, fewest=half),
            Stage(drafts[RANDOM], 0.24, floor=100, reserve=0.5, fewest=half),
            Stage(several, 0.28, floor=20, reserve=0.05),
            Stage(islice(drafts[FEW_POINTS], _FEW_POINTS_RUNS), 0.32, floor=32, reserve=0.1),
            Stage(drafts[MEDIUM], 0.46, floor=60, reserve=0.22),
            Stage(self._steered(), 0.51),
            Stage(islice(self._worst.probes(), _MOST_PROBES), 0.68, floor=45, reserve=0.2),
            Stage(self._worst.inputs(), 0.95, floor=3, reserve=0.5, full_size=True),
            Stage(islice(self._worst.variants(), most_variants), 0.9, full_size=True),
            Stage(self._mixed(), 1, fewest=10 * ENOUGH_CASES, is_last=True),
        ]

    def hear(self, trial: Trial, outcome: Outcome, checked: Outcome | None = None) -> None:
        """Learn from a run that is not a counterexample, and from its second run with checks."""
        if scout := self._scouts.get(trial.kind):
            seconds = outcome.seconds + (checked.seconds if checked else 0)
            scout.hear(trial, seconds / min(self._settings.width, 4) + _SECONDS_TO_START_A_RUN)
        self._worst.hear(trial, outcome, checked)
        # Checks slow a program's loops more than its start, so they make its slowness plainer.
        excess = self.steering.hear(trial, checked or outcome)
        if excess and trial.kind in (MEDIUM, MUTATED):
            self._worst.ranking.hear_of_slow_run(trial, excess)

    def _steered(self) -> Iterator[Draft]:
        while self.steering.has_leads and (draft := next(self._drafts[MUTATED], None)):
            yield draft

    def _mixed(self) -> Iterator[Draft]:
        """All that can go on, in turn, for as long as there is time."""
        further = self._worst.further()
        while True:
            is_empty = True
            for kind in (*(RANDOM, MUTATED, MEDIUM) * 4, FEW_POINTS):
                for draft in islice(self._steered() if kind == MUTATED else self._drafts[kind], 1):
                    is_empty = False
                    yield draft
            if is_empty:
                return
            yield from islice(further, 1)
