"""Which full-size boards promise most. There is no time for them all, so smaller ones tell."""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain, cycle, zip_longest
from math import isqrt
from random import Random
from statistics import median

from gridproof.checking.generating import kinds_of
from gridproof.checking.marks import magnitude
from gridproof.checking.recipes import MEDIUM_BULK, NO_LIMIT, Recipe, Workshop
from gridproof.checking.runs import Outcome
from gridproof.checking.trials import Oracle, Trial
from gridproof.formats.chance import Size

# A program whose time grows as a square, and is too long at full size, stands out at this share.
_PROBE_SHARE = 1 / 16
_PLAINLY_SLOW = 3  # times the usual probe
_PREVIEW_BULK = 500
_PREVIEWS = 3
_SECONDS_FOR_PREVIEWS = 0.3
_LINES = {"row": Size(1, NO_LIMIT, NO_LIMIT), "column": Size(NO_LIMIT, 1, NO_LIMIT)}


class Ranking:
    """Knows each full-size recipe's `name`, and what smaller boards from it have shown.

    A preview is only answered. A probe is larger, and is run. `shares` is as in a recipe.
    """

    def __init__(self, workshop: Workshop, oracle: Oracle, rng: Random, shares: int) -> None:
        self.leads: Callable[[], list[Recipe]] = list  # smaller boards that had large answers
        self.name: dict[Recipe, str] = {}
        self._workshop = workshop
        self._oracle = oracle
        self._rng = rng
        self._shares = shares
        self._probed: dict[Recipe, Recipe] = {}  # the full-size recipe that each probe stands for
        self._magnitudes: dict[Recipe, int] = {}
        self._seconds: dict[Recipe, float] = {}
        self._megabytes: dict[Recipe, float] = {}
        self._answering: dict[Recipe, float] = {}
        self._medium_seconds: dict[Recipe, float] = {}  # for each unit of bulk

    def in_order(self) -> list[Recipe]:
        """The largest answer, the longest time and the most memory, in turn with all the rest."""
        self._plan()
        leaders = (_ranked(self._magnitudes), _ranked(self._seconds), _ranked(self._megabytes)[:2])
        first = [*leaders[0][:1], *self._slowest_kinds()]
        ranked = _in_turn([*first, *_in_turn(*leaders, [*self.name])])
        first_of_name = {self.name[recipe]: recipe for recipe in reversed(ranked)}
        return _in_turn([*ranked[:6], *(r for r in ranked if first_of_name[self.name[r]] == r)])

    def to_probe(self) -> Iterator[Recipe]:
        """Every family, and then other boards of those with a pattern, and of the slowest."""
        self._plan()
        workshop, rng = self._workshop, self._rng
        planned = [*filter(self._is_worth_probing, self.name)]
        slow = [self._at_full_size(recipe) for recipe in _ranked(self._medium_seconds)[:3]]
        self.name |= {recipe: recipe.family for recipe in slow}
        square = [recipe for recipe in planned if self.name[recipe] in workshop.families]
        patterned = [recipe for recipe in square if recipe.family in workshop.patterned]
        first = _in_turn(_ranked(self._magnitudes)[:1], slow, [*patterned, *square])
        yield from filter(self._is_worth_probing, first)
        # A family has many variants, and often only some of them are slow.
        others = [recipe for recipe in planned if recipe not in square]
        shaped = cycle(rng.sample(others, len(others)))
        for turn, recipe in enumerate(cycle(patterned or square)):
            yield self.another(recipe)
            if turn % 4 == 1 and (other := next(shaped, None)):
                yield self.another(other)
            if turn % 4 == 3 and (slowest := _ranked(self._seconds)[:3]):
                yield self.another(rng.choice(slowest))

    def probe_of(self, recipe: Recipe) -> Recipe:
        """The smaller board that stands for it."""
        probe = self._workshop.scaled(recipe, _PROBE_SHARE)
        self._probed[probe] = recipe
        return probe

    def stands_out(self, recipe: Recipe) -> bool:
        """Whether its probe took much longer than any other."""
        others = (seconds for other, seconds in self._seconds.items() if other != recipe)
        return self._seconds.get(recipe, 0) > 1.5 * max(others, default=0)

    def seconds_to_answer(self, recipe: Recipe | None) -> float:
        """What the answer to one full-size board is likely to cost, or 0 if that is not known."""
        usual, bulk = median(self._answering.values() or [0]), self._workshop.bulk
        if not recipe:
            return usual
        return self._answering.get(recipe, usual * bulk(recipe.size) / bulk(self._workshop.largest))

    def hear_of_probe(self, trial: Trial, outcome: Outcome) -> None:
        """Learn from its run."""
        if not (recipe := trial.recipe and self._probed.get(trial.recipe)):
            return
        self._seconds[recipe] = outcome.seconds
        if outcome.megabytes:
            self._megabytes[recipe] = outcome.megabytes
        if trial.answers:
            self._answering[recipe] = trial.seconds_answering / _PROBE_SHARE
        if trial.answers and not self._oracle.foresees:
            self._magnitudes[recipe] = magnitude(trial.answers[0])

    def hear_of_slow_run(self, trial: Trial, seconds: float) -> None:
        """Learn of a medium input that took this much longer than most."""
        if trial.recipe:
            self._medium_seconds[trial.recipe] = seconds / self._workshop.bulk(trial.recipe.size)

    def another(self, recipe: Recipe) -> Recipe:
        """A new variant of the same kind."""
        other = recipe.reseeded(self._rng)
        self.name[other] = self.name[recipe]
        return other

    def _slowest_kinds(self) -> list[Recipe]:
        """Of two kinds that are plainly slow, noise may put first the one that is just in time."""
        usual, slowest = median(self._seconds.values() or [0]), dict[str, Recipe]()
        for recipe in _ranked(self._seconds):
            if self._seconds[recipe] > _PLAINLY_SLOW * usual:
                slowest.setdefault(self.name[recipe], recipe)
        return [*slowest.values()][:2]

    def _at_full_size(self, medium: Recipe) -> Recipe:
        """Of the same shape if the limits allow that."""
        workshop = self._workshop
        most = workshop.fitted(workshop.largest, self._shares)
        recipe = medium._replace(shares=self._shares)
        recipe = workshop.scaled(recipe, workshop.bulk(most) / workshop.bulk(medium.size))
        if 2 * workshop.bulk(recipe.size) < workshop.bulk(most):
            recipe = recipe._replace(size=most)
        return recipe

    def _plan(self) -> None:
        """Every family in every layout, each with the seed that gave the largest answer."""
        if self.name:
            return
        clock, rng = self._oracle.clock, self._rng
        rivals = {
            name: [self._workshop.recipe(*wanted, rng, self._shares) for _ in range(_PREVIEWS)]
            for name, wanted in self._kinds().items()
        }
        leads = [*map(self._at_full_size, self.leads())]
        end, previews = clock.worked() + _SECONDS_FOR_PREVIEWS, dict[Recipe, int]()
        for recipe in chain(leads, *zip(*rivals.values(), strict=True)):
            is_larger = self._workshop.bulk(recipe.size) > 2 * _PREVIEW_BULK
            if self._oracle.foresees and is_larger and clock.worked() < end:
                previews[recipe] = self._preview(recipe)
        for name, recipes in rivals.items():
            recipes += [lead for lead in leads if lead.family == name]
            best = max(recipes, key=lambda recipe: previews.get(recipe, -1))
            self.name[best] = name
            if best in previews:
                self._magnitudes[best] = previews[best]

    def _kinds(self) -> dict[str, tuple[str, Size]]:
        """The family and the size of each. Those with no pattern, and single lines, come first."""
        workshop = self._workshop
        kinds = {name: (name, workshop.largest) for name in workshop.plain}
        for kind in kinds_of(self._oracle.problem):
            count, _, line = kind.removesuffix("s").partition("-")
            if count in ("one", "fewest") and line in _LINES and kind not in workshop.families:
                kinds[kind] = workshop.families[0], _LINES[line]
        kinds |= {name: (name, workshop.largest) for name in workshop.patterned}
        for layout, size in self._other_layouts().items():
            kinds |= {f"{name}, {layout}": (name, size) for name in workshop.families}
        return kinds

    def _other_layouts(self) -> dict[str, Size]:
        """Shapes that are nearly as much work as the largest board."""
        workshop, points = self._workshop, self._workshop.largest.points
        # Points that lie far apart never meet, whatever their family.
        length = 2 * points if workshop.is_vast and points else NO_LIMIT
        wanted = {"wide": Size(3, length, points), "tall": Size(length, 3, points)}
        if workshop.is_vast:
            wanted["crowded"] = Size(isqrt(4 * points), isqrt(4 * points), points)
        most, layouts = workshop.bulk(workshop.largest), dict[str, Size]()
        for name, size in wanted.items():
            size = workshop.fitted(size)
            is_new = size not in (workshop.largest, *layouts.values())
            if is_new and 4 * workshop.bulk(size) >= most > MEDIUM_BULK:
                layouts[name] = size
        return layouts

    def _preview(self, recipe: Recipe) -> int:
        workshop = self._workshop
        smaller = workshop.scaled(recipe, _PREVIEW_BULK / workshop.bulk(recipe.size))
        made = self._oracle.bounds.allow_size(smaller.size) and workshop.made(smaller)
        answers = self._oracle.foreseen([made.board]) if made else {}
        return max(map(magnitude, answers.values()), default=0)

    def _is_worth_probing(self, recipe: Recipe) -> bool:
        return self._workshop.bulk(recipe.size) > MEDIUM_BULK


def _ranked(scores: Mapping[Recipe, float]) -> list[Recipe]:
    """Highest first. Several scores that are all the same rank nothing."""
    has_order = len(set(scores.values())) > 1 or len(scores) == 1
    return sorted(scores, key=lambda recipe: -scores[recipe]) if has_order else []


def _in_turn(*rankings: list[Recipe]) -> list[Recipe]:
    """The first of each, then the second of each, and so on, with none twice."""
    return [*dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*rankings))))]
