"""The sections that could come next in a layout, going by the next lines of every sample."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from gridproof.inference.costs import OF_ONE, OF_TWO, Advice, formula_cost
from gridproof.inference.layout import Numbers, Section, position_of, value_of
from gridproof.inference.samples import Text

LAST_LINE = re.compile(r"(0|-1)( (0|-1))*|END|end|[#*$]")
_WIDEST_LINE = 12
_NUMBERS_REMEMBERED = 8
_MOST_RIVALS = 4


class Front(NamedTuple):
    """Where the section of this `number` would start in each sample, and what is known there."""

    number: int
    positions: tuple[int, ...]
    numbers: tuple[Numbers, ...]


class Candidates:
    """It remembers the lengths that it has worked out, since many layouts know the same numbers."""

    def __init__(self, texts: Sequence[Text], advice: Advice) -> None:
        self._texts = texts
        self._advice = advice
        self._steps = 0
        self._lengths_known: dict[tuple[str, ...], dict[str, tuple[int, ...]]] = {}

    def at(self, front: Front) -> tuple[list[Section], int]:
        """The sections to try, and how many of the search's steps it took to find them."""
        self._steps = 0
        sections = list(dict.fromkeys(self._sections(front)))
        return sections, self._steps

    def _sections(self, front: Front) -> Iterator[Section]:
        lengths = self._lengths(front)
        here = [
            (at, text, start)
            for at, (text, start) in enumerate(zip(self._texts, front.positions, strict=True))
            if start < len(text.lines)
        ]
        if not here:
            return
        # The next line may belong to a later section, in a sample where this one is empty.
        for formula, values in lengths.items():
            if not any(values) and formula in front.numbers[0]:
                yield from (Section("table", formula), Section("choice", formula))
                yield Section("table", "1", formula)
        lengths = _fitted(front, here) | lengths
        yield from self._single_lines(front, lengths)
        counts = [
            formula
            for formula, values in lengths.items()
            if any(values)
            and all(values[at] <= len(text.lines) - start for at, text, start in here)
        ]
        for _, text, start in here[:3]:
            ends = (text.width_end, text.length_end, text.kinds_end, text.paragraph_end)
            counts += [str(end[start] - start) for end in ends if end[start] - start > 1]
        for lines in (*dict.fromkeys(counts), None):
            amounts = lengths.get(lines or "") or (int(lines or 1),) * len(self._texts)
            filled = [place for place in here if amounts[place[0]]]
            yield from self._blocks(lines, amounts, filled, lengths)
        _, text, start = here[0]
        if len(here) == len(self._texts):
            last = " ".join(text.lines[text.width_end[start] - 1].tokens)
            if LAST_LINE.fullmatch(last):
                yield Section("table", None, str(len(text.lines[start].tokens)), until=last)

    def _single_lines(self, front: Front, lengths: dict[str, tuple[int, ...]]) -> Iterator[Section]:
        widths = [
            len(text.lines[start].tokens) if start < len(text.lines) else 0
            for text, start in zip(self._texts, front.positions, strict=True)
        ]
        if len(set(widths)) == 1:
            if widths[0] <= _WIDEST_LINE:
                yield Section("line", "1", str(widths[0]))
            yield Section("table", "1", str(widths[0]))
        yield Section("table")
        for formula, values in lengths.items():
            if any(values) and all(
                n in (0, found) for n, found in zip(values, widths, strict=True)
            ):
                yield Section("table", "1", formula)
        for own in range(1, min(4, *widths) + 1) if max(widths) > 2 else ():
            yield Section("line", "1", str(own), f"v{front.number}_{own - 1}")

    def _blocks(
        self,
        lines: str | None,
        amounts: tuple[int, ...],
        filled: list[tuple[int, Text, int]],
        lengths: dict[str, tuple[int, ...]],
    ) -> Iterator[Section]:
        """Sections of so many lines, with each width that fits the first of them."""
        if not filled:
            return
        self._steps += len(filled)
        if lines is None or not lines.isdigit():
            yield Section("choice", lines)
        if lines and not lines.isdigit() and max(amounts) > 1:
            if all(text.width_of(start) == 1 for _, text, start in filled):
                yield Section("growing", lines)
            if all(text.width_of(start) == amounts[at] for at, text, start in filled):
                yield Section("shrinking", lines)
        for kind in ("table", "chars"):
            widths = {}
            for at, text, start in filled:
                tokens = text.lines[start].tokens
                run_end = (text.width_end if kind == "table" else text.length_end)[start]
                if start + amounts[at] > run_end or (kind == "chars" and len(tokens) > 1):
                    break
                widths[at] = len(tokens if kind == "table" else tokens[0])
            else:
                self._steps += len(lengths) // 8
                first, width = next(iter(widths.items()))
                for formula, values in lengths.items():
                    if values[first] == width and all(values[at] == n for at, n in widths.items()):
                        yield Section(kind, lines, formula)
                if len(set(widths.values())) == 1:
                    yield Section(kind, lines, str(width))
                yield Section(kind, lines)

    def _lengths(self, front: Front) -> dict[str, tuple[int, ...]]:
        """Each formula that the numbers so far allow, with its value in every sample."""
        shared = set.intersection(*map(set, front.numbers))
        names = sorted(shared, key=position_of)
        names = list(dict.fromkeys(names[:4] + names[-_NUMBERS_REMEMBERED + 4 :]))
        key = tuple(f"{name}={[own[name] for own in front.numbers]}" for name in names)
        if key not in self._lengths_known:
            small = [name for name in names if all(own[name] <= 20 for own in front.numbers)]
            formulas = [
                form.format(name) for form in OF_ONE for name in (small if "**" in form else names)
            ]
            formulas += [form.format(*pair) for form in OF_TWO for pair in combinations(names, 2)]
            self._lengths_known[key] = _likeliest(self._evaluated(formulas, front))
        hint = self._advice.at(front.number)
        hinted = [length for length in (hint.height, hint.width) if length] if hint else []
        return self._lengths_known[key] | self._evaluated(hinted, front)

    def _evaluated(self, formulas: list[str], front: Front) -> dict[str, tuple[int, ...]]:
        self._steps += len(formulas) * len(front.numbers)
        values = ((f, tuple(value_of(f, own) for own in front.numbers)) for f in formulas)
        return {formula: found for formula, found in values if min(found) >= 0}


def _fitted(front: Front, here: list[tuple[int, Text, int]]) -> dict[str, tuple[int, ...]]:
    """Lengths such as `8*n` or `n + 5` that the next lines have, in every sample."""
    if len(here) < len(front.numbers):
        return {}
    targets = {
        tuple(text.width_end[at] - at for _, text, at in here),
        tuple(text.length_end[at] - at for _, text, at in here),
        tuple(text.width_of(at) for _, text, at in here),
        tuple(len(text.lines[at].tokens[0]) for _, text, at in here),
    }
    fitted = {}
    for name, target in product([*front.numbers[0]][-_NUMBERS_REMEMBERED:], sorted(targets)):
        points = sorted(
            {(own.get(name, 0), n) for own, n in zip(front.numbers, target, strict=True)}
        )
        (x, y), (last_x, last_y) = points[0], points[-1]
        # One value of the number shows a factor, but it takes two to show an offset as well.
        factor = (last_y - y) // (last_x - x) if last_x > x else y // x if x > 1 else 0
        offset = y - factor * x if last_x > x else 0
        if (
            0 < factor <= 20
            and abs(offset) <= 9
            and all(factor * a + offset == b for a, b in points)
        ):
            sign = f" {'+' if offset > 0 else '-'} {abs(offset)}" * bool(offset)
            fitted[f"{factor}*" * (factor > 1) + name + sign] = target
    return fitted


def _likeliest(lengths: dict[str, tuple[int, ...]]) -> dict[str, tuple[int, ...]]:
    """Small numbers are explained by many formulas. Of the unusual ones, keep only a few."""
    kept = {}
    rivals: Counter[tuple[int, ...]] = Counter()
    for formula in sorted(lengths, key=formula_cost):
        values = lengths[formula]
        rivals[values] += 1
        if formula.isidentifier() or rivals[values] <= (1 if max(values) <= 1 else _MOST_RIVALS):
            kept[formula] = values
    return kept
