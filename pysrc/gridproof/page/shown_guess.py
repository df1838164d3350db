"""A guess, in the form in which the page shows it."""

import re
from collections.abc import Sequence
from itertools import groupby
from random import Random

from gridproof.checking.generating import generators_of, make_board, random_size
from gridproof.inference import Assumption, Doubt, Guess, InferenceError, Option, Sample, Span
from gridproof.inference.statement import Statement, read_statement
from gridproof.model.problem import Problem
from gridproof.page.guess_replies import (
    ColouredSample,
    Example,
    Guessed,
    NotGuessed,
    Offer,
    PastedSample,
    Question,
    SampleLine,
    ShownAssumption,
)
from gridproof.page.shown_case import bare_picture
from gridproof.support.errors import GridproofError

_MOST_LINES = 30
_MOST_CHARACTERS = 2000
_EXAMPLE_SIDES = ((2, 3), (3, 5), (4, 6), (5, 7))  # the shortest and the longest, for each board
_TRIES = 5


def shown(guess: Guess) -> Guessed:
    """All that the Guess view lists."""
    names = list(dict.fromkeys(span.name for spans in guess.spans for span in spans))
    pairs = zip(guess.samples, guess.spans, strict=True)
    return {
        "source": guess.source,
        "parts": [{"name": name, "meaning": guess.legend[name]} for name in names],
        "samples": [_coloured(sample, spans, names) for sample, spans in pairs],
        "assumptions": [_assumption(each) for each in guess.assumptions],
        "questions": [_question(doubt) for doubt in guess.doubts],
        "notes": list(guess.notes),
        "stated": _stated(guess.statement),
    }


def failure(error: GridproofError, boxes: int) -> NotGuessed:
    """A sample that is in none of the boxes came from the statement."""
    if isinstance(error, InferenceError) and error.given is not None and error.given < boxes:
        return {"cause": error.cause, "box": error.given, "line": error.line, "isStatement": False}
    return {"cause": str(error), "box": None, "line": None, "isStatement": False}


def misplaced_statement(samples: Sequence[PastedSample]) -> NotGuessed | None:
    """A whole page is easily pasted into the first box in sight."""
    for box, sample in enumerate(samples):
        has_heading = re.search("input|入力", sample["input"], re.IGNORECASE)
        statement = read_statement(sample["input"] if has_heading else "")
        if statement.samples and statement.limits:
            cause = "this is a whole statement, and not only a sample's input"
            return {"cause": cause, "box": box, "line": None, "isStatement": True}
    return None


def _assumption(given: Assumption) -> ShownAssumption:
    return {
        "id": given.id,
        "sentence": given.sentence,
        "origin": given.origin,
        "isOn": given.is_on,
        "canSwitch": given.can_switch,
        "value": given.value,
        "quote": given.quote,
    }


def offer(option: Option) -> Offer:
    """One answer to a question, or one way to rule an input out."""
    return {"sentence": option.sentence, "choices": option.choices}


def examples(problem: Problem, seed: int) -> list[Example]:
    """Boards of a few small sizes, made as the hunt makes them. There may be fewer, or none."""
    rng, format, cases = Random(seed), problem.format, max(1, problem.format.cases[0])
    generator = generators_of(problem, cases)["scattered"]
    found: dict[str, Example] = {}
    for shortest, longest in _EXAMPLE_SIDES:
        sizes = (random_size(format, rng, shortest, longest, cases) for _ in range(_TRIES))
        boards = (make_board(format, generator, rng, size) for size in sizes)
        if board := next(filter(None, boards), None):
            text = format.write([board] * cases)[:_MOST_CHARACTERS]
            found[text] = {"input": text, "picture": bare_picture(problem, board)}
    return list(found.values())


def _question(doubt: Doubt) -> Question:
    return {
        "id": doubt.id,
        "question": doubt.question,
        "options": [offer(option) for option in doubt.options],
        "chosen": doubt.chosen,
        "isSettled": doubt.is_settled,
    }


def _coloured(sample: Sample, spans: Sequence[Span], names: list[str]) -> ColouredSample:
    whole = sample.input.rstrip("\n")
    text = "\n".join(whole[:_MOST_CHARACTERS].split("\n")[:_MOST_LINES])
    parts = [-1] * len(text)
    for span in (span for span in spans if span.start < len(text)):
        end = min(span.end, len(text))
        parts[span.start : end] = [names.index(span.name)] * (end - span.start)
    lines: list[SampleLine] = []
    start, above = 0, set[int]()
    for line in text.split("\n"):
        runs = groupby(zip(line, parts[start:], strict=False), key=lambda pair: pair[1])
        pieces = [("".join(character for character, _ in run), part) for part, run in runs]
        here = dict.fromkeys(part for _, part in pieces if part >= 0)
        lines.append({"pieces": pieces, "starts": [names[p] for p in here if p not in above]})
        start, above = start + len(line) + 1, set(here)
    return {"lines": lines, "isCut": text != whole, "hasOutput": sample.output is not None}


def _stated(statement: Statement) -> list[str]:
    """What the statement says about running and comparing, which no limit shows."""
    files = " and writes ".join(statement.files or ())
    facts = [
        (statement.time_limit, f"The time limit is {statement.time_limit or 0:g} s."),
        (statement.memory_limit, f"The memory limit is {statement.memory_limit} MB."),
        (statement.files, f"A program reads {files}."),
        (statement.tolerance, f"An answer may be off by {statement.tolerance or 0:g}."),
        (statement.any_letter_case, "Letters may be printed in either case."),
        (statement.any_answer, "Several outputs may be right."),
    ]
    return [sentence for is_stated, sentence in facts if is_stated]
