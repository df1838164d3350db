"""What the samples' outputs and the statement say about the answer, and about the judge."""

import re
from collections.abc import Sequence
from typing import Any

from gridproof.inference.draft import Draft
from gridproof.inference.findings import Sample
from gridproof.inference.layout import Case

_FIRST_LABEL = re.compile(r"([A-Za-z][A-Za-z ]{1,20} ?#? ?)1(:|\.(?!\d)|$)( ?)", re.MULTILINE)
_DECIMAL = re.compile(r"(?<![\w.])-?\d+\.(\d+)(?![\w.])")
_USUAL_TOLERANCE = 1e-6


def has_labels(samples: Sequence[Sample]) -> bool:
    """Whether the outputs number their cases, as in `Case #1:`."""
    outputs = [output for _, output in samples if output]
    return bool(outputs) and all(map(_FIRST_LABEL.match, outputs))


def _template(samples: Sequence[Sample], counts: Sequence[int]) -> str | None:
    known = [(out, count) for (_, out), count in zip(samples, counts, strict=True) if out]
    if not known or not (first := _FIRST_LABEL.match(known[0][0])):
        return None
    before, after, gap = first.groups()
    for output, count in known:
        numbers = re.findall(f"^{re.escape(before)}(\\d+){re.escape(after)}", output, re.MULTILINE)
        if numbers != [str(number) for number in range(1, count + 1)]:
            return None
    is_alone = known[0][0][first.end() :].startswith("\n")
    return f"{before}{{number}}{after}{chr(10) if is_alone else gap}{{answer}}"


def mark_queries(draft: Draft, samples: Sequence[Sample], cases: Sequence[list[Case]]) -> None:
    """A last list whose records have one line of the output each is a list of queries."""
    part = draft.parts[-1]
    labels = has_labels(samples)
    known = [
        (
            output.count("\n") - labels * len(own),
            [line for case in own for line in case.sections[-1]],
        )
        for (_, output), own in zip(samples, cases, strict=True)
        if output
    ]
    if part.shape != "list" or len(draft.parts) < 3 or max((n for n, _ in known), default=0) < 2:
        return
    if not part.kinds and all(printed == len(lines) for printed, lines in known):
        part.options["prints"] = True
    for kind in part.kinds[::-1]:
        if all(
            printed == sum(line.tokens[0] == kind for line in lines) for printed, lines in known
        ):
            part.options["prints"] = [int(kind) if all(map(str.isdigit, part.kinds)) else kind]
            return


def problem_options(
    draft: Draft, samples: Sequence[Sample], counts: Sequence[int]
) -> dict[str, Any]:
    """The arguments of the `Problem`, apart from its input and its samples."""
    statement, ledger = draft.statement, draft.ledger
    options: dict[str, Any] = {"title": " ".join((statement.title or "My problem").split())[:80]}
    if template := _template(samples, counts):
        options["output"] = template
    places = [len(found) for _, output in samples for found in _DECIMAL.findall(output or "")]
    tolerance = statement.tolerance if statement.tolerance and 0 < statement.tolerance < 1 else None
    if tolerance or places:
        # The last digit may be rounded either way.
        guessed = min(0.1, max(_USUAL_TOLERANCE, 10.0 ** -max(places, default=0)))
        sentence = f"A decimal of the answer may be off by {tolerance or guessed:g}."
        quote = f"{tolerance:g}" if tolerance else ""
        if ledger.promise("tolerance", sentence, lambda _: True, max(places, default=0) > 3, quote):
            options["tolerance"] = tolerance or guessed
    if statement.any_letter_case:
        options["ignore_case"] = True
    if statement.any_answer:
        ledger.notes.append("The statement allows several answers, so right outputs may differ.")
    if statement.time_limit:
        options["time_limit"] = statement.time_limit
    if statement.memory_limit:
        options["memory_limit"] = statement.memory_limit
    if statement.files:
        options["files"] = tuple(statement.files)
    return options
