"""The search for the simplest layouts that read every sample.

It extends partial layouts one section at a time, cheapest first, on the first case of all the
samples at once. A layout for several cases is then tried on the rest of each sample.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from gridproof.inference.candidates import LAST_LINE, Candidates, Front
from gridproof.inference.costs import IMPOSSIBLE, Advice, least_cost, section_cost
from gridproof.inference.layout import Layout, Misfit, Numbers, Section, Stretch, end_of, stretches
from gridproof.inference.samples import Text

_REWARD_FOR_A_LINE = 2.0
_MOST_STEPS = 45_000  # in each pass. A step is about one section, tried on one case
_MOST_SECTIONS = 14
_LINES_SCANNED = 1000
_VISITS = 6  # by layouts that have read the same lines, and know the same numbers
_MARGIN = 3.5  # past the best cost so far, since later cases can still change a layout's cost
_CASES_JUDGED = 40


class Evidence(NamedTuple):
    """What the statement and the outputs say about the layout."""

    advice: Advice
    has_cases: bool
    output_lines: Sequence[int | None]


class Found(NamedTuple):
    """A layout that reads every sample."""

    cost: float
    layout: Layout


class Progress(NamedTuple):
    """How far a layout got: it read each sample up to these lines."""

    layout: Layout
    positions: tuple[int, ...]


class _State(NamedTuple):
    cost: float
    layout: Layout
    start: tuple[int, ...]  # of the case that is being read, in each sample
    positions: tuple[int, ...]
    numbers: tuple[Numbers, ...]


class Search:
    """After `run`, `furthest` is the most convincing of the layouts that failed."""

    def __init__(self, texts: Sequence[Text], evidence: Evidence) -> None:
        self._texts = texts
        self._evidence = evidence
        self._steps = 0
        self._reward = 0.0
        self._order = count()
        self._queue: list[tuple[float, int, _State, Section | None]] = []
        self._candidates = Candidates(texts, evidence.advice)
        self.furthest = Progress(Layout(()), (0,) * len(texts))
        self._furthest_merit = -inf

    def run(self) -> list[Found]:
        """The layouts that fit, cheapest first."""
        found = self._pass()
        if not found and self._queue:
            # A long format hides behind too many short ones, so now favour those that get far.
            self._queue.clear()
            self._steps, self._reward = 0, _REWARD_FOR_A_LINE
            found = self._pass()
        return found

    def _pass(self) -> list[Found]:
        for state in self._starts():
            self._push(state.cost + self._cost_to_come(state), state)
        visits: Counter[object] = Counter()
        found: dict[Layout, Found | None] = {}
        best = inf
        while self._queue and self._steps < _MOST_STEPS:
            least, _, state, section = heappop(self._queue)
            if least > best + _MARGIN or (
                self._reward and best < inf and self._steps > _MOST_STEPS // 2
            ):
                break
            if section:
                if longer := self._extended(state, section):
                    self._push(longer.cost + self._cost_to_come(longer), longer)
                continue
            if state.layout.sections and state.layout not in found:
                whole = found[state.layout] = self._finished(state)
                best = min(best, whole.cost if whole else inf)
            place = state.layout.cases, state.start, state.positions, *state.numbers[0]
            visits[place] += 1
            if visits[place] <= _VISITS and len(state.layout.sections) < _MOST_SECTIONS:
                front = Front(len(state.layout.sections), state.positions, state.numbers)
                sections, steps = self._candidates.at(front)
                self._steps += steps
                hint = self._evidence.advice.at(front.number)
                for section in sections:
                    # A section's reward is known only once it is tried, so then none may wait.
                    least = state.cost + least_cost(section, state.layout.sections, hint)
                    self._push(-inf if self._reward else least, state, section)
        return sorted(dict.fromkeys(filter(None, found.values())), key=lambda each: each.cost)

    def _push(self, least: float, state: _State, section: Section | None = None) -> None:
        """Queue a state, or a section that is tried on it only when its turn comes."""
        self._steps += 1
        if self._reward:
            least -= self._reward * (sum(state.positions) - sum(state.start)) / len(state.start)
        heappush(self._queue, (least, next(self._order), state, section))

    def _starts(self) -> Iterator[_State]:
        texts = self._texts
        numbers: tuple[Numbers, ...] = tuple({} for _ in texts)
        top = (0,) * len(texts)
        firsts = [" ".join(text.lines[0].tokens) for text in texts]
        lasts = {" ".join(text.lines[-1].tokens) for text in texts}
        yield _State(8.0 * self._evidence.has_cases, Layout(()), top, top, numbers)
        ways = [(4.0, Layout((), "eof"), top)]
        if all(re.fullmatch(r"[1-9]\d{0,5}", first) for first in firsts):
            ways.append((1.5, Layout((), "count"), (1,) * len(texts)))
        if len(lasts) == 1 and LAST_LINE.fullmatch(min(lasts)):
            ways.append((2.0, Layout((), "until"), top))
        for cost, layout, first in ways:
            yield _State(cost, layout, first, first, numbers)
            for later in _later_starts(texts[0], first[0]):
                start = (later, *first[1:])
                yield _State(cost, layout, start, start, numbers)

    def _cost_to_come(self, state: _State) -> float:
        """About the least that the further sections will cost."""
        places = zip(self._texts, state.start, state.positions, strict=True)
        unread = [place for place in places if place[2] < len(place[0].lines)]
        if state.layout.cases == "one":
            runs = max((text.runs_left[at] for text, _, at in unread), default=0)
            return 2.5 * bool(runs) + min(6, 0.5 * runs)
        is_over = all(
            at == len(text.lines) - 1 or text.width_of(at) == text.width_of(start)
            for text, start, at in unread
        )
        # Few sections end among lines that are alike, but many unusual lengths do.
        is_midway = any(
            at > start and text.length_end[at - 1] > at + 2 for text, start, at in unread
        )
        return 0 if is_over else 2.5 + 3.5 * is_midway

    def _extended(self, state: _State, section: Section) -> _State | None:
        earlier, numbers = state.layout.sections, state.numbers
        if section.kind == "line":
            numbers = tuple(map(dict, numbers))
        seen, ends = [], []
        for text, start, own in zip(self._texts, state.positions, numbers, strict=True):
            self._steps += 2
            if (end := end_of(section, len(earlier), text, start, own)) is None:
                return None
            seen.append(Stretch(text, start, end - bool(section.until)))
            ends.append(end)
        self._steps += 6 + 2 * len(seen) + _effort(section, seen)
        cost = section_cost(section, earlier, seen, self._evidence.advice)
        if cost >= IMPOSSIBLE or (tuple(ends) == state.positions and state.layout.cases == "one"):
            return None
        layout = Layout((*earlier, section), state.layout.cases)
        return _State(state.cost + cost, layout, state.start, tuple(ends), numbers)

    def _finished(self, state: _State) -> Found | None:
        layout, cost = state.layout, state.cost
        if layout.cases == "one":
            ends = tuple(len(text.lines) for text in self._texts)
            if state.positions == ends:
                return Found(cost, layout)
            self._note(Progress(layout, state.positions), cost)
            return None
        samples: list[list[list[Stretch]]] = []
        try:
            for text in self._texts:
                samples.append([])
                for case in stretches(layout, text):
                    self._steps += sum(
                        1 + _effort(s, [c]) for s, c in zip(layout[0], case, strict=True)
                    )
                    samples[-1].append(case)
        except Misfit as misfit:
            if misfit.cases > 1 and any(section.variables for section in layout.sections):
                done = [len(text.lines) for text in self._texts[: len(samples) - 1]]
                positions = (*done, misfit.line, *state.positions[len(samples) :])
                self._note(Progress(layout, positions), cost)
            return None
        return self._judged(layout, samples)

    def _judged(self, layout: Layout, samples: list[list[list[Stretch]]]) -> Found | None:
        """The layout's cost, now that all its cases are known."""
        cases = [case for sample in samples for case in sample]
        cost, sections = self._cases_cost(layout, [*map(len, samples)]), list(layout.sections)
        for index, section in enumerate(sections):
            seen = [case[index] for case in cases if case[index].end > case[index].start]
            if not seen:
                return None
            widths = {len(text.lines[start].tokens) for text, start, _ in seen}
            if section.kind == "table" and section.width is None and len(widths) == 1:
                sections[index] = section = section._replace(width=str(*widths))
            seen = seen if section.kind == "choice" else seen[:: 1 + len(seen) // _CASES_JUDGED]
            self._steps += 3 * len(seen) + _effort(section, seen)
            cost += section_cost(section, sections[:index], seen, self._evidence.advice)
        return Found(cost, Layout(tuple(sections), layout.cases)) if cost < IMPOSSIBLE else None

    def _cases_cost(self, layout: Layout, counts: list[int]) -> float:
        evidence = self._evidence
        cost = {"count": 1.5, "until": 2.0, "eof": 4.0}[layout.cases]
        is_one_line = len(layout.sections) == 1 and layout.sections[0].height == "1"
        if layout.cases == "eof" and (max(counts) == 1 or is_one_line):
            return IMPOSSIBLE
        # A line of any width fits anything, so it can't show where a case ends.
        free = sum(s.height == "1" and s.width is None for s in layout.sections)
        if free and not (layout.cases == "count" and is_one_line):
            return IMPOSSIBLE
        cost += 2 * free * (max(counts) - 1)
        if layout.cases == "until" and max(counts) == 1 and self._texts[0].width_of(-1) == 1:
            cost += 4  # a last line of one token is as likely to be a value
        if evidence.has_cases:
            return cost
        printed = [(n, out) for n, out in zip(counts, evidence.output_lines, strict=True) if out]
        cost += 4 * any(lines < cases for cases, lines in printed) + 6 * bool(evidence.advice.hints)
        if all(section.height == "1" for section in layout.sections[1:]) and not any(
            section.variables for section in layout.sections
        ):
            # Cases of one line are the records of a list.
            cost += 7 if is_one_line else 3
        # Two lists, each after its count, look like two cases.
        is_always_alike = len(set(counts)) == 1 and (counts[0] == 2 or len(counts) > 1)
        is_borne_out = printed and all(lines >= cases for cases, lines in printed)
        is_spaced = layout.sections[0].height is None
        if layout.cases == "eof" and is_always_alike and not (is_borne_out or is_spaced):
            cost += 12
        return cost

    def _note(self, progress: Progress, cost: float) -> None:
        """Keep the layout that explains the most lines for the least cost."""
        merit = 4.5 * sum(progress.positions) / len(self._texts) - cost
        if merit > self._furthest_merit:
            self.furthest, self._furthest_merit = progress, merit


def _effort(section: Section, seen: Sequence[Stretch]) -> int:
    """The further steps of a section that has to look at each of its lines."""
    if section.kind != "choice" and not (section.until or section.is_triangle):
        return 0
    return sum(end - start for _, start, end in seen) // 20


def _later_starts(text: Text, first: int) -> list[int]:
    """Lines that may start a later case, and whose numbers are easier to tell apart.

    A first case is often tiny, and then almost any formula explains its lengths.
    """

    def variety(at: int) -> int:
        numbers = {
            int(token) for token in text.lines[at].tokens[:5] if token.isdigit() and len(token) < 9
        }
        return 2 * sum(number > 2 for number in numbers) + len(numbers - {0})

    last = min(len(text.lines) - 1, first + _LINES_SCANNED)
    like = [at for at in range(first + 1, last) if text.kinds[at] == text.kinds[first]]
    headers = [
        at for at in like if text.kinds[at + 1] != text.kinds[at] and variety(at) > variety(first)
    ]
    # One that also differs from the line before it is surely no row of a grid.
    return sorted(headers, key=lambda at: (text.kinds[at - 1] == text.kinds[at], -variety(at)))[:2]
