"""Layouts that differ only in which number gives which length, as with square samples."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gridproof.inference.describing import difference
from gridproof.inference.findings import Choices, Doubt
from gridproof.inference.layout import Layout, position_of, variables_of
from gridproof.inference.ledger import Ledger
from gridproof.inference.limit_text import renamed
from gridproof.inference.search import Found

_NEARLY_AS_CHEAP = 1.0
_IF_TURNED = 3.4  # less than it costs to go against the format block
_MOST_RIVALS = 3
_EQUAL = "equal"


class Settled(NamedTuple):
    """The layout in force, and the numbers that are kept equal to an earlier one meanwhile."""

    layout: Layout
    equal: dict[str, str]
    doubts: list[Doubt]


def rivals_of(best: Found, found: Sequence[Found]) -> list[Layout]:
    """The best layout, and then those like it that are about as likely."""
    sides = _used(best.layout)
    near = (
        layout
        for cost, layout in found
        if cost - best.cost
        <= (_IF_TURNED if sides and _used(layout) == sides else _NEARLY_AS_CHEAP)
    )
    alike = [layout for layout in near if _outline(layout) == _outline(best.layout)]
    # A square in place of a grid is wrong only on inputs that another rival rules out.
    full = [layout for layout in alike if len(_used(layout)) >= len(sides)]
    full.sort(key=lambda layout: _used(layout) != sides)  # the turned one goes first
    return list(dict.fromkeys([best.layout, *full]))[:_MOST_RIVALS]


def _outline(layout: Layout) -> object:
    def blank(length: str | None) -> str | None:
        return length and renamed(length, dict.fromkeys(variables_of(length), "v"))

    return layout.cases, [
        (s.kind, blank(s.height), blank(s.width), s.tail) for s in layout.sections
    ]


def _used(layout: Layout) -> frozenset[str]:
    """The numbers that give the sides of grids."""
    grids = (s for s in layout.sections if variables_of(s.height) and variables_of(s.width))
    return frozenset().union(*(section.variables for section in grids))


def by_statement(rivals: list[Layout], names: dict[str, str], text: str) -> list[Layout]:
    """Those rivals that agree best with words such as "n lines", or with names such as H and W."""

    def agreement(layout: Layout) -> int:
        score = 0
        for section in layout.sections:
            count, width = (names.get(length or "", "") for length in section[1:3])
            is_grid = bool(count and width and count != width)
            score += is_grid and (count.lower(), width.lower()) in (("h", "w"), ("r", "c"))
            for name, nouns in ((count, "lines|rows|行"), (width, "columns|characters|integers")):
                if name:
                    pattern = rf"(?<![A-Za-z]){re.escape(name)}\W{{0,4}}(\w+ )?({nouns})"
                    score += 2 * bool(re.search(pattern, text))
        return score

    scores = [*map(agreement, rivals)]
    return [layout for layout, score in zip(rivals, scores, strict=True) if score == max(scores)]


def settled(rivals: list[Layout], choices: Choices) -> Settled:
    """Until the doubt is settled, only inputs that every rival reads alike are allowed."""
    if len(rivals) == 1:
        return Settled(rivals[0], {}, [])
    options = [(difference(layout, rivals), str(at)) for at, layout in enumerate(rivals)]
    options.append(("Not sure, so keep these numbers equal.", _EQUAL))
    ledger = Ledger((), choices)
    question = "Some numbers are equal in every sample. Which of them counts what?"
    answer = ledger.ask("layout", question, options, len(rivals))
    if answer != _EQUAL:
        return Settled(rivals[int(answer)], {}, ledger.doubts)
    groups: list[set[str]] = []
    for layout in rivals[1:]:
        for ours, theirs in zip(rivals[0].sections, layout.sections, strict=True):
            for one, other in zip(ours[1:3], theirs[1:3], strict=True):
                if pair := set(variables_of(one) ^ variables_of(other)):
                    pair = pair.union(*(group for group in groups if group & pair))
                    groups = [group for group in groups if not group & pair] + [pair]
    ordered = [sorted(group, key=position_of) for group in groups]
    equal = {name: first for first, *rest in ordered for name in rest}
    return Settled(rivals[0], equal, ledger.doubts)
