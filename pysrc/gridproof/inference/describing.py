"""A layout in words: for the legend of a sample, for a doubt, and for a sample that fits none."""

from collections.abc import Iterator, Sequence

from gridproof.inference.draft import Draft, Part
from gridproof.inference.findings import InferenceError, Span
from gridproof.inference.layout import Case, Layout, Section, position_of, variables_of
from gridproof.inference.limit_text import renamed
from gridproof.inference.samples import Text
from gridproof.inference.search import Progress
from gridproof.support.words import counted, quoted

_MOST_CASES_COLOURED = 200
COUNT, END = "number of cases", "last line"


def legend_of(draft: Draft) -> dict[str, str]:
    """What each name of a span stands for."""
    legend = {COUNT: "how many cases follow"} if draft.layout.cases == "count" else {}
    for part in draft.parts:
        if part.shape != "line":
            legend[part.name] = _about(part)
            continue
        for slot in part.fields:
            thing = {"int": "a whole number", "real": "a decimal", "word": "a word"}[slot.kind]
            thing = {2: "a cell", 4: "a rectangle"}.get(slot.width, thing)
            legend[slot.name] = "a size" if slot.is_size else thing
    return legend | ({END: "it ends the input"} if draft.layout.cases == "until" else {})


def _about(part: Part) -> str:
    def some(length: object, things: str) -> str:
        return f"any number of {things}" if isinstance(length, tuple) else f"{length} {things}"

    if part.is_grid:
        own = part.options
        layers = f"{own['layers']} layers, each " if "layers" in own else ""
        columns = "as many columns" if own["columns"] == "rows" else some(own["columns"], "columns")
        return f"{layers}a grid with {some(own['rows'], 'rows')} and {columns}"
    return some(part.length, "values" if part.shape == "row" else "lines")


def thin_evidence(draft: Draft) -> Iterator[str]:
    """A sample that has lost its last line also fits a format, with a length such as `n - 1`."""
    part = draft.parts[-1]
    height = part.section.height or ""
    if len(draft.cases) == 1 and " - " in height:
        yield (
            f"Only one sample shows that {part.name} has {draft.named(height)} lines. "
            "Check that none of its lines was lost."
        )


def spans_of(draft: Draft, cases: Sequence[Case], text: str) -> list[Span]:
    """Where the parts of one sample are."""
    spans = [span for case in cases[:_MOST_CASES_COLOURED] for span in _spans(draft, case, text)]
    if draft.layout.cases == "count":
        spans.insert(0, Span(COUNT, "count", 0, text.index("\n")))
    if draft.layout.cases == "until":
        spans.append(Span(END, "end", text.rfind("\n", 0, -1) + 1, len(text) - 1))
    return spans


def _spans(draft: Draft, case: Case, text: str) -> Iterator[Span]:
    for part in draft.parts:
        if not (lines := case.sections[part.index]):
            continue
        tokens, start, end = lines[0].tokens, lines[0].start, lines[-1].end

        def offset(token: int, tokens: list[str] = tokens, start: int = start) -> int:
            return start + sum(len(each) + 1 for each in tokens[:token])

        if part.shape != "line":
            start = offset(part.slots[0].picks.start) if part.section.tail else start
            if start < end:
                yield Span(part.name, "grid" if part.is_grid else "list", start, end)
            continue
        for slot in part.fields:
            first = slot.picks.start
            ends = (
                (start, end) if draft.is_json else (offset(first), offset(first + slot.width) - 1)
            )
            if slot.width > 1:
                yield Span(slot.name, "place", *ends)
            else:
                yield Span(slot.name, "size" if slot.is_size else "value", *ends)


def _length_in_words(length: str, layout: Layout) -> str:
    """Such as `the 2nd number`, since the numbers have no names yet."""
    lines = [at for at, section in enumerate(layout.sections) if section.kind == "line"]
    names = {}
    for name in variables_of(length):
        line, token = position_of(name)
        number = 1 + token + sum(int(layout.sections[at].width or 0) for at in lines if at < line)
        names[name] = f"the {_ordinal(number)} number"
    return renamed(length, names).replace("**", " to the power of ").replace("*", " times ")


def _ordinal(number: int) -> str:
    words = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
    return words[number - 1] if number <= len(words) else f"{number}th"


def difference(layout: Layout, others: Sequence[Layout]) -> str:
    """What this layout says about those sections on which the layouts disagree."""
    clauses = []
    for index, section in enumerate(layout.sections):
        is_grid = section.kind == "chars" or (variables_of(section.width) and section.height != "1")
        for at, things in (
            (1, "rows" if is_grid else "lines"),
            (2, "columns" if is_grid else "values"),
        ):
            length = section[at]
            if isinstance(length, str) and any(other[0][index][at] != length for other in others):
                clauses.append(f"{_length_in_words(length, layout)} counts the {things}")
    sentence = ", and ".join(dict.fromkeys(clauses))
    return f"{sentence[:1].upper()}{sentence[1:]}."


def _section_in_words(section: Section) -> str:
    if section.kind == "line":
        return f"a line of {counted(int(section.width or 0), 'value')}"
    if section.height == "1":
        return "a line of values"
    if section.kind == "chars":
        return "a grid of characters"
    return "a grid" if variables_of(section.width) else "a list"


def misfit(progress: Progress, texts: Sequence[Text]) -> InferenceError:
    """The error that says how far the samples were understood."""
    layout, positions = progress
    unread = [at for at, text in enumerate(texts) if positions[at] < len(text.lines)]
    at = unread[0] if unread else len(texts) - 1
    text, position = texts[at], positions[at]
    parts = ", then ".join(map(_section_in_words, layout.sections))
    if layout.cases != "one":
        parts = f"several cases, each with {parts}"
    understood = f"What comes before it was read as {parts}." if layout.sections else ""
    if unread:
        line = text.source[text.lines[position].start : text.lines[position].end]
        cause = f"no format explains {quoted(line, 40)} and the lines after it"
    else:
        cause = "the input ends too early"
    others = ", and that all the samples are of one problem" * (len(texts) > 1)
    advice = f"Check that the sample is whole{others}."
    return InferenceError(
        f"{cause}. {understood} {advice}".replace("  ", " "), at + 1, text.line_number(position)
    )
