"""Puts together what each part of a page tells."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from . import judging, layout
from .bounds import names_in
from .cells import alphabets_in, counts_in
from .claims import claims_in
from .doubting import Doubts
from .facts import Statement
from .limits import Limits, of_one_test_set, records_in
from .plain import plain, sentences_of
from .samples import samples_in
from .sections import Kind, Section, sections_of

Fact = TypeVar("Fact")

_MOST_CHARACTERS = 300_000
_MOST_OF_A_KIND = 20_000  # characters of the story, of the Input section, and so on
_LONGEST_LINE = 3000
_MOST_FACTS = 40
# The titles of Codeforces, AtCoder and LeetCode.
_TITLE = re.compile(r"^(?:[A-Z]\d?\.|[A-Z][a-z]? -|\d{1,4}\.) (\w[\w '!?,:()-]{1,60})", re.M)


def read_statement(text: str, answers: Mapping[str, object] | None = None) -> Statement:
    """What the text tells. `answers` settles the doubts of an earlier reading, by their ids."""
    text = re.sub(r"\r\n?", "\n", text[:_MOST_CHARACTERS]).removeprefix("\ufeff")
    text = text.replace("\xa0", " ")
    doubts = Doubts(answers or {})
    sections = sections_of(text)
    story, given, printed, stated = (
        _lines(sections, kind) for kind in ("story", "input", "output", "limits")
    )
    blocks = layout.blocks_in(given)
    if not given and not stated:  # only a part of a page
        blocks = _blocks_in_part(sections[0].lines, story)
        story, given = [], story
    binding = given + of_one_test_set(stated, doubts)

    comparisons = Limits(doubts, may_be_flat=not any("10^" in line for line in story + binding))
    comparisons.read(binding)
    comparisons.read_story(story)
    limits = comparisons.merged()
    limited = {name for limit in limits for name in names_in(limit.subject)}
    numbers = {limit.subject for limit in limits}
    alphabets = _few(alphabets_in(binding, numbers))
    cells = "".join(each.characters for each in alphabets if len(each.characters) < 20)
    names = (
        tuple(dict.fromkeys(name for block in blocks for name in layout.names_in_block(block)))
        if blocks
        else layout.names_in_prose(given, limited, cells)
    )
    sentences = sentences_of(binding)
    about_output = printed + stated + (story if not printed else []) + (given if not story else [])
    return Statement(
        title=_title(story),
        format_block=blocks[0] if blocks else None,
        further_blocks=tuple(blocks[1:]),
        limits=limits,
        orders=_few(comparisons.orders),
        alphabets=alphabets,
        counts=_few(counts_in(sentences, numbers)),
        claims=_few([*comparisons.claims, *claims_in(sentences, {*limited, *names})]),
        names=names,
        case_count=layout.case_count_in(given + story, names),
        sizes=comparisons.sizes,
        records=records_in(story + binding),
        samples=samples_in(sections, doubts),
        tolerance=judging.tolerance_in(about_output),
        any_letter_case=judging.allows_any_letter_case(about_output),
        any_answer=judging.allows_any_answer(about_output),
        time_limit=judging.time_limit_in(text),
        memory_limit=judging.memory_limit_in(text),
        files=judging.files_in(text),
        doubts=tuple(doubts.asked.values()),
    )


def _lines(sections: list[Section], kind: Kind) -> list[str]:
    """All the text of one kind, in plain spelling."""
    lines = (line for section in sections if section.kind == kind for line in section.lines)
    text = plain("\n".join(line[:_LONGEST_LINE] for line in lines)[:_MOST_OF_A_KIND])
    return [line[:_LONGEST_LINE] for line in text[:_MOST_OF_A_KIND].split("\n") if line.strip()]


def _blocks_in_part(pasted: list[str], lines: list[str]) -> list[str]:
    """A block may be pasted alone, or before or after its limits."""
    if layout.is_block(pasted) and not any("\u200b" in line or "$" in line for line in pasted):
        return [layout.unflattened("\n".join(pasted).strip("\n"))]
    return layout.blocks_in(lines)


def _title(story: list[str]) -> str | None:
    found = _TITLE.search("\n".join(line for line in story[:40] if len(line) < 70))
    return found[1].removesuffix("Editorial").strip() if found else None


def _few(facts: Iterable[Fact]) -> tuple[Fact, ...]:
    return tuple(dict.fromkeys(facts))[:_MOST_FACTS]
