"""The largest inputs, with right answers for as many of them as there is time for."""

from collections.abc import Iterator
from contextlib import nullcontext
from functools import cached_property
from itertools import chain, islice, zip_longest
from random import Random

from gridproof.checking.drafts import SEVERAL_CASES, Draft
from gridproof.checking.generating import MANY_CASES, generate
from gridproof.checking.ranking import Ranking
from gridproof.checking.recipes import MEDIUM_BULK, SMALL_BULK, Candidate, Recipe, Workshop
from gridproof.checking.repeating import Repeater
from gridproof.checking.runs import Outcome
from gridproof.checking.settings import Settings
from gridproof.checking.sources import FULL_SIZE
from gridproof.checking.trials import Oracle, Trial
from gridproof.formats.chance import Size
from gridproof.support.deadline import OutOfTime
from gridproof.support.errors import NoValidBoardError

LARGE = "large"
_SHARE_FOR_ANSWERS = 0.2  # of the budget, at full size
_SHARE_FOR_ANSWERS_TO_PROBES = 0.03
_SHARE_FOR_A_VARIANT = 0.05
_PROBES_MEASURED = range(14, 30)  # that takes time, so every family has a first probe without it
_SMALL_INPUTS_MEASURED = 4
_SECONDS_TO_MAKE = 3.0
_PATIENCE = 5
_RESEEDINGS = 6


class WorstCases:
    """Makes the probes and the full-size inputs that its `ranking` asks for."""

    def __init__(
        self, workshop: Workshop, oracle: Oracle, settings: Settings, repeater: Repeater
    ) -> None:
        self._repeater = repeater
        self._workshop = workshop
        self._format = format = workshop.format
        self._oracle = oracle
        self._rng = settings.rng("full")
        self._seconds_for_answers = _SHARE_FOR_ANSWERS * settings.seconds
        self._seconds_for_probes = _SHARE_FOR_ANSWERS_TO_PROBES * settings.seconds
        self._has_total = any(cap.is_total for cap in format.caps) and format.cases[1] > 1
        self._cases = format.cases[settings.full and not self._has_total]
        self._has_answered = False
        self._inputs_made = 0
        self._seconds_for_a_variant = _SHARE_FOR_A_VARIANT * settings.seconds
        self._is_quick: dict[str, bool] = {}  # by kind
        self._has_made_each_kind = False
        self._put_off: list[Recipe] = []
        self.ranking = Ranking(workshop, oracle, settings.rng("ranking"), self._cases)

    def probes(self) -> Iterator[Draft]:
        """Smaller inputs that stand for full-size ones. There may be no end to them."""
        return (probe for _, probe in self._probes)

    def inputs(self) -> Iterator[Draft]:
        """Each kind once, with the most promising first. Then those whose answers had to wait."""
        drafts = chain.from_iterable(map(self._full_size, self.ranking.in_order()))
        yield from islice(drafts, 2)
        for pair in zip_longest(self._of_many_cases(), drafts):
            yield from filter(None, pair)
        self._seconds_for_answers = float("inf")
        for recipe in self._put_off:
            yield from self._full_size(recipe)
        self._has_made_each_kind = True
        yield from self._repeater.drafts()

    def variants(self) -> Iterator[Draft]:
        """Then new boards of the kinds that were quick, since a fault may need one of many."""
        if (
            not self._has_made_each_kind
            or self._workshop.bulk(self._workshop.largest) <= SMALL_BULK
        ):
            return
        ranking, is_quick = self.ranking, self._is_quick
        kinds = {FULL_SIZE + ranking.name[recipe]: recipe for recipe in ranking.in_order()}
        while quick := [recipe for kind, recipe in kinds.items() if is_quick.get(kind)]:
            for recipe in quick:
                yield from self._full_size(ranking.another(recipe))
            if is_quick.get(FULL_SIZE + SEVERAL_CASES):
                yield from self._of_many_cases()
            yield from self._repeater.drafts()

    def further(self) -> Iterator[Draft]:
        """More probes, and at full size any that stands out. Ask again only after a run."""
        for recipe, probe in self._probes:
            yield probe
            if self.ranking.stands_out(recipe):
                yield from self._full_size(recipe)

    def hear(self, trial: Trial, outcome: Outcome, checked: Outcome | None) -> None:
        """Learn from a run, and from its second run with checks."""
        self._repeater.hear(trial, outcome)
        if trial.is_full_size:
            self._has_answered |= trial.is_answered
            self._seconds_for_answers -= trial.seconds_answering
            seconds = (
                trial.seconds_answering + outcome.seconds + (checked.seconds if checked else 0)
            )
            self._is_quick[trial.kind] = trial.is_answered and seconds < self._seconds_for_a_variant
        elif trial.kind == LARGE:
            self._seconds_for_probes += outcome.seconds / 4 - trial.seconds_answering
            self.ranking.hear_of_probe(trial, outcome)

    @cached_property
    def _probes(self) -> Iterator[tuple[Recipe, Draft]]:
        return (
            (recipe, self._probe(recipe, measured=count in _PROBES_MEASURED))
            for count, recipe in enumerate(self.ranking.to_probe())
        )

    def _probe(self, recipe: Recipe, measured: bool) -> Draft:
        cases = self._made(self.ranking.probe_of(recipe), self._format.cases[0])
        return Draft(LARGE, cases, int(self._seconds_for_probes > 0), True, measured)

    def _full_size(self, recipe: Recipe) -> Iterator[Draft]:
        kind, oracle = FULL_SIZE + self.ranking.name[recipe], self._oracle
        cases = self._made(recipe, self._cases)
        cost = self.ranking.seconds_to_answer(recipe) * self._cases
        patience = _PATIENCE + min(len(cases), 20) - 1
        is_hopeless = cost > oracle.seconds_allowed(patience)
        if cases and is_hopeless and not self._has_answered:
            # Then the largest that can be answered is the next best thing.
            self._has_answered = True
            smaller = self._workshop.scaled(recipe, oracle.seconds_allowed(patience) / cost / 2)
            yield Draft(LARGE, self._made(smaller, self._format.cases[0]), patience, timed=True)
        is_dear = self._has_answered and cost > self._seconds_for_answers
        if is_dear and not is_hopeless:
            self._put_off.append(recipe)
        self._inputs_made += 1
        is_large = self._workshop.bulk(recipe.size) * self._cases > MEDIUM_BULK
        measured = is_large or self._inputs_made <= _SMALL_INPUTS_MEASURED
        yield Draft(kind, cases, 0 if is_hopeless or is_dear else patience, True, measured)
        if cases and not (is_dear or oracle.bounds.limit_size or oracle.allows(cases[0].board)):
            # Only a number in it was too large for the problem's own code. Another seed may do.
            seeds = (recipe.reseeded(self._rng) for _ in range(_RESEEDINGS))
            others = (self._made(other, self._cases) for other in seeds)
            if cases := next((one for one in others if one and oracle.allows(one[0].board)), []):
                yield Draft(kind, cases, patience, True, True)

    def _of_many_cases(self) -> Iterator[Draft]:
        """As many cases as a total allows. Then from large to small, and from wide to tall."""
        format, workshop = self._format, self._workshop
        if self._has_total:
            try:
                cases = [*map(Candidate, generate(self._oracle.problem, MANY_CASES, self._rng))]
                yield Draft(FULL_SIZE + MANY_CASES, cases, 4 + min(len(cases), 20), True, True)
            except NoValidBoardError:
                pass  # the validity test lets no such board through
        rows, columns, points = workshop.largest
        wide, tall = Size(3, columns, points // 8), Size(rows, 3, points // 8)
        halves = [Size(rows // 2, columns, points // 2), Size(rows, columns // 2, points // 2)]
        falling = [workshop.largest, Size(rows // 4, columns // 4, points // 8), Size(5, 5, 3)]
        for sizes in ([*falling, wide, tall], [*halves, wide]) if format.cases[1] > 1 else ():
            yield self._several(sizes[: format.cases[1]])

    def _several(self, sizes: list[Size]) -> Draft:
        """Together the cases are about as much work as one at full size."""
        rng, leaders = self._rng, [recipe.family for recipe in self.ranking.in_order()[:4]]
        recipes = [
            self._workshop.recipe(rng.choice(leaders), size, rng, shares if self._has_total else 1)
            for size, shares in zip(sizes, (2, 4, 16, 16, 16), strict=False)
        ]
        cases = [case for recipe in recipes for case in self._made(recipe, 1)]
        is_legal = len(cases) > 1 and self._format.may_share_input([one.board for one in cases])
        is_quick = self.ranking.seconds_to_answer(None) < self._oracle.seconds_allowed(1)
        return Draft(FULL_SIZE + SEVERAL_CASES, cases * is_legal, _PATIENCE * is_quick, True, True)

    def _made(self, recipe: Recipe, count: int) -> list[Candidate]:
        """A problem's `valid` function may be as slow as its rules."""
        others = Random(recipe.seed)
        recipes = [recipe, *(recipe.reseeded(others) for _ in range(count - 1))]
        clock, may_be_slow = self._oracle.clock, self._oracle.bounds.limit_size
        try:
            with clock.deadline(_SECONDS_TO_MAKE * count) if may_be_slow else nullcontext():
                return [*filter(None, map(self._workshop.made, recipes))]
        except OutOfTime:
            return []
