"""The record of everything that was assumed, and of what the user has changed about it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from gridproof.inference.findings import (
    Assumption,
    Choices,
    Doubt,
    InferenceError,
    Option,
    Origin,
)
from gridproof.inference.layout import Case
from gridproof.inference.limit_text import Bound, as_bound, shown
from gridproof.support.words import quoted

Test = Callable[[Case], bool]
Values = Callable[[Case], Sequence[float]]


class Stated(NamedTuple):
    """The statement's limits for something."""

    low: Bound | None = None
    high: Bound | None = None
    quote: str = ""


class Measure(NamedTuple):
    """Something that has limits. `value_of` works out a limit, or gives None if it can't be one."""

    id: str
    subject: str
    values: Values
    value_of: Callable[[Bound, Case], float | None]
    is_size: bool = False  # then a sample may be outside the limits, and is still read


class _Range(NamedTuple):
    measure: Measure
    limits: tuple[Bound, Bound]
    is_guessed: tuple[bool, bool]


class Ledger:
    """Each method notes one assumption, and returns what holds after the user's choices."""

    def __init__(self, cases: Sequence[Case], choices: Choices) -> None:
        self.cases = cases
        self.assumptions: dict[str, Assumption] = {}
        self.doubts: list[Doubt] = []
        self.notes: list[str] = []
        self._choices = choices
        self._unmade: dict[str, Test] = {}  # the promises that are off
        self._ranges: list[_Range] = []

    def promise(self, id: str, sentence: str, test: Test, likely: bool, quote: str = "") -> bool:
        """Whether to promise this. Only a promise that every sample keeps is noted at all."""
        if not all(map(test, self.cases)):
            if quote:
                self.note_breach(quote)
            return False
        chosen = self._choices.get(id)
        is_on = chosen if isinstance(chosen, bool) else likely or bool(quote)
        origin: Origin = "you" if isinstance(chosen, bool) else _origin(quote)
        self.assumptions[id] = Assumption(id, sentence, origin, is_on, quote=quote)
        if not is_on:
            self._unmade[id] = test
        return is_on

    def note_breach(self, quote: str) -> None:
        """Say that something in the statement was left out."""
        note = f"A sample doesn't keep to {quoted(quote, 80)}, as it was read, so it was left out."
        if note not in self.notes:
            self.notes.append(note)

    def keeps(self, measure: Measure, bound: Bound, is_high: bool) -> bool | None:
        """Whether every sample keeps a limit. None if it can't be a limit here."""
        for case in self.cases:
            if (limit := measure.value_of(bound, case)) is None:
                return None
            values = measure.values(case)
            if values and (max(values) > limit if is_high else min(values) < limit):
                return False
        return True

    def usable(self, measure: Measure, stated: Stated) -> Stated:
        """The stated limits that can be declared. If a sample breaks one, both may be misread."""
        kept = [
            None if bound is None else self.keeps(measure, bound, is_high)
            for bound, is_high in ((stated.low, False), (stated.high, True))
        ]
        if False in kept:
            self.note_breach(stated.quote)
        if False in kept or not any(kept):
            return Stated()
        return Stated(stated.low if kept[0] else None, stated.high if kept[1] else None, stated[2])

    def limits(
        self, measure: Measure, guessed: tuple[Bound, Bound], stated: Stated
    ) -> tuple[Bound, Bound]:
        """The user's limits, or else the statement's, or else the guess."""
        stated = self.usable(measure, stated)
        low = guessed[0] if stated.low is None else stated.low
        high = guessed[1] if stated.high is None else stated.high
        is_guessed = stated.low is None, stated.high is None
        origin = _origin(stated.quote)
        if isinstance(text := self._choices.get(measure.id), str):
            (low, high), origin, is_guessed = self._edited(measure, text), "you", (False, False)
        value = f"{shown(low)} to {shown(high)}"
        sentence = f"{measure.subject} is from {value}."
        if is_guessed[0] != is_guessed[1]:
            sentence += f" The {'lower' if is_guessed[0] else 'upper'} limit is a guess."
        self.assumptions[measure.id] = Assumption(
            measure.id, sentence, origin, can_switch=False, value=value, quote=stated.quote
        )
        self._ranges.append(_Range(measure, (low, high), is_guessed))
        return low, high

    def _edited(self, measure: Measure, text: str) -> tuple[Bound, Bound]:
        first, _, second = text.partition(" to ")
        low, high = as_bound(first), as_bound(second or first)
        about = f"{measure.subject} can't be {quoted(text, 40)}"
        if low is None or high is None:
            raise InferenceError(f"{about}: write its limits as in '1 to 10^5' or '0 to n - 1'")
        kept = self.keeps(measure, low, False), self.keeps(measure, high, True)
        if None in kept:
            raise InferenceError(f"{about}: use whole numbers, or the names of earlier numbers")
        if not isinstance(low, str) and not isinstance(high, str) and low > high:
            raise InferenceError(f"{about}: the lower limit comes first")
        if False in kept and not measure.is_size:
            least, most = self.seen(measure.values)
            raise InferenceError(f"{about}: in the samples, it is from {least} to {most}")
        return low, high

    def seen(self, values: Values, cases: Sequence[Case] | None = None) -> tuple[float, float]:
        """The least and the greatest value in the samples, or in other cases."""
        lists = [found for found in map(values, cases or self.cases) if found]
        return (min(map(min, lists)), max(map(max, lists))) if lists else (1, 1)

    def words(self, id: str, sentence: str, found: list[str], gap: str, quote: str) -> list[str]:
        """The characters or words that are allowed. The user may add to them, or reorder them."""
        origin = _origin(quote)
        if isinstance(text := self._choices.get(id), str):
            found, origin = (
                list(dict.fromkeys(text.split() if gap else "".join(text.split()))),
                "you",
            )
            if not found or not all("!" <= c <= "~" and c != "`" for c in "".join(found)):
                raise InferenceError(f"{quoted(text)} must be visible ASCII characters but `")
        sentence = f"{sentence} {' '.join(found)}"
        self.assumptions[id] = Assumption(id, sentence, origin, True, False, gap.join(found), quote)
        return found

    def ask(self, id: str, question: str, options: Sequence[tuple[str, str]], safest: int) -> str:
        """The value of the option in force. Each option is a sentence and a value."""
        values = [value for _, value in options]
        is_settled = self._choices.get(id) in values
        chosen = values.index(str(self._choices[id])) if is_settled else safest
        offered = [Option(sentence, {id: value}) for sentence, value in options]
        self.doubts.append(Doubt(id, question, offered, chosen, is_settled))
        return values[chosen]

    # About an input that is not a sample.

    def relied_on(self, cases: Sequence[Case]) -> Iterator[Assumption]:
        """The guesses that allow this input, although no sample is like it."""
        for (measure, _, is_guessed), side, value in self._beyond_the_samples(cases):
            if is_guessed[side]:
                seen = self.seen(measure.values)[side]
                end = "most" if side else "least"
                sentence = (
                    f"{measure.subject} may be {value}. In the samples, it is at {end} {seen}."
                )
                yield self.assumptions[measure.id]._replace(sentence=sentence)
        for promise in self._broken(cases):
            if promise.origin != "you":
                sentence = f"This holds in every sample, but is not promised: {promise.sentence}"
                yield promise._replace(sentence=sentence)
        for doubt in self.doubts:
            if not doubt.is_settled:
                sentence = f"{doubt.question} {doubt.options[doubt.chosen].sentence}"
                yield Assumption(doubt.id, sentence, "samples", can_switch=False)

    def ruling_out(self, cases: Sequence[Case]) -> Iterator[Option]:
        """The promises and the tighter limits that every sample keeps, and this input breaks."""
        for promise in self._broken(cases):
            yield Option(promise.sentence, {promise.id: True})
        for (measure, limits, _), side, value in self._beyond_the_samples(cases):
            seen = self.seen(measure.values)[side]
            # Just past this input is the mildest cure, and the samples' own end is the surest.
            mild = value + (-1 if side else 1) if isinstance(value, int) else seen
            for bound in dict.fromkeys((mild, seen)):
                low, high = (limits[0], bound) if side else (bound, limits[1])
                sentence = f"{measure.subject} is at {'most' if side else 'least'} {bound}."
                yield Option(sentence, {measure.id: f"{shown(low)} to {shown(high)}"})

    def _broken(self, cases: Sequence[Case]) -> Iterator[Assumption]:
        unmade = self._unmade.items()
        return (self.assumptions[id] for id, test in unmade if not all(map(test, cases)))

    def _beyond_the_samples(self, cases: Sequence[Case]) -> Iterator[tuple[_Range, int, float]]:
        for each in self._ranges:
            values = each.measure.values
            if any(map(values, cases)):
                (least, most), (low, high) = self.seen(values, cases), self.seen(values)
                if least < low:
                    yield each, 0, least
                if most > high:
                    yield each, 1, most


def _origin(quote: str) -> Origin:
    return "statement" if quote else "samples"
