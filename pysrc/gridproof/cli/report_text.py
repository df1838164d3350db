"""A hunt's report, laid out for a terminal."""

import shlex
from argparse import Namespace
from contextlib import nullcontext
from textwrap import fill
from typing import TYPE_CHECKING

import numpy as np

from gridproof.answering.answers import scene_of
from gridproof.answering.compare import bare_answer, first_difference, split_output, tokens
from gridproof.answering.comparing import Options
from gridproof.checking.report import Comparison, Measure, Report
from gridproof.checking.runs import WRONG_ANSWER
from gridproof.checking.sources import FULL_SIZE
from gridproof.checking.trials import Failure
from gridproof.checking.trusted_report import is_made_up
from gridproof.cli.contrast_text import contrast_section
from gridproof.cli.points_text import points_sections
from gridproof.cli.terminal import LONGEST_LINK, harmless, section
from gridproof.files.loading import blaming
from gridproof.formats.picture import Picture
from gridproof.formats.views import Queries
from gridproof.model.board import Board
from gridproof.model.problem import Problem
from gridproof.support.deadline import OutOfTime, deadline
from gridproof.support.errors import GridproofError
from gridproof.support.words import clipped

if TYPE_CHECKING:
    from gridproof.inference import Guess

_REASON_SECONDS = 5.0
_MOST_RUNS_LISTED = 10


def report_text(
    problem: Problem,
    report: Report,
    time_limit: float | None,
    link: str | None,
    file: str,
    advice: str = "",
) -> str:
    """The whole report. `file` is where the problem comes from. `advice` follows the guesses."""
    parts = [report.headline]
    if report.false_start:
        parts += [clipped(report.false_start.stderr).rstrip(), *report.notes]
        return harmless("\n\n".join(parts))
    if report.failure:
        facts = report.as_json()
        trial = report.failure.trial
        board, has_answer = trial.boards[facts["case"] - 1], facts["case"] <= len(trial.answers)
        parts.append(section("Input", facts["input"]))
        if len(facts["input"]) > 1200:
            parts.append("`--save FILE` writes the whole input.")
        picture = Picture(problem.format, board)
        parts += points_sections(problem.format, board, facts["case"])
        expected = facts["expected"] + ("" if trial.is_answered else "(not known)")
        is_compared = report.comparison and not report.blames_trusted
        title = "Expected, from the trusted program" if is_compared else "Expected"
        parts += [section(title, expected), section("Got", facts["got"])]
        if has_answer and picture.queries and report.verdict == WRONG_ANSWER:
            parts += _wrong_query(report.failure, facts["case"] - 1, picture.queries)
        contrast = trial.contrast(report.failure.outcome)
        if drawing := contrast and contrast_section(board, contrast):
            parts.append(section(*drawing, longest=4000))
        if facts["stderr"]:
            parts.append(section("Standard error", facts["stderr"], longest=3000))
        if has_answer and (problem.rules or problem.explain):
            parts.append(section("Why", _reason(problem, board, file)))
    elif report.passing_stderr:
        parts.append(section("Standard error of one run", report.passing_stderr, longest=3000))
    if report.shown_warnings:
        warnings = "\n".join(map(str, report.shown_warnings))
        parts.append(section("The compiler's warnings", warnings, longest=3000))
    if report.measures:
        limits = f"{time_limit or problem.time_limit:g} s, {problem.memory_limit} MB"
        parts.append(section(f"Full-size runs (limits: {limits})", _table(report.measures)))
    parts += [fill(text, 98) for text in report.notes]
    if report.growth and (small := report.growth.small):
        parts.append(section("A small board of that family", small.text))
        parts += points_sections(problem.format, small.boards[0], 1)
    if report.comparison:
        parts += _comparison_sections(report.comparison)
    parts += filter(None, [advice, "" if report.blames_trusted else fill(report.tried, 98)])
    if link and len(link) <= LONGEST_LINK:
        parts.append(f"See it drawn: {link}")
    return harmless("\n\n".join(parts))


def _table(measures: list[Measure]) -> str:
    """The slowest runs and the one with most memory, in the order in which they were made."""
    costly = sorted(measures, key=lambda one: -one.seconds)[: _MOST_RUNS_LISTED - 1]
    costly.append(max(measures, key=lambda one: one.megabytes or 0))
    shown = [one for one in measures if one in costly or len(measures) <= _MOST_RUNS_LISTED]
    width = max(16, *(len(one.kind) - len(FULL_SIZE) + 1 for one in shown))
    rows = [
        f"{kind.removeprefix(FULL_SIZE):<{width}}{seconds:6.2f} s"
        + (f"{megabytes:7.0f} MB" if megabytes else "")
        + ("" if answered else "   output not judged")
        for kind, seconds, megabytes, answered in shown
    ]
    others = len(measures) - len(shown)
    return "\n".join(rows + [f"and {others} more, which took no longer"] * bool(others))


def _comparison_sections(comparison: Comparison) -> list[str]:
    offers = [f"{_as_flags(options):<22}{sentence}" for sentence, options in comparison.offers]
    lists = {
        "Other ways to compare": offers,
        "The input relies on these guesses": [_bullet(guess) for guess in comparison.guesses],
    }
    return [section(title, "\n".join(lines), 4000) for title, lines in lists.items() if lines]


def _bullet(sentence: str) -> str:
    return fill(sentence, 96, initial_indent="- ", subsequent_indent="  ")


def _as_flags(options: Options) -> str:
    def as_flag(name: str, value: object) -> str:
        name = name.replace("_", "-")
        return (
            f"--{name}"
            if value is True
            else f"--no-{name}"
            if value is False
            else f"--{name} {value}"
        )

    return " ".join(as_flag(*option) for option in options.items())


def ruling_out_text(report: Report, guess: "Guess", arguments: Namespace) -> str:
    """How to go on if the judge would never give the report's input."""
    failure = report.failure
    if not failure or report.blames_trusted or not is_made_up(failure.trial):
        return ""
    file = arguments.save_problem or "problem.py"
    again = shlex.join(
        ["gridproof", "check", file, arguments.source, "--against", arguments.against]
    )
    saving = "" if arguments.save_problem else f"add `--save-problem {file}`, "
    text = fill(
        f"If the statement does not allow this input, {saving}put the missing limit or promise "
        f"into {file}, and run:",
        98,
    )
    options = [_bullet(option.sentence) for option in guess.ruling_out(failure.trial.boards)]
    ways = [section("Any of these would rule it out", "\n".join(options[:5]))] if options else []
    return "\n\n".join([f"{text}\n  {again}", *ways])


def _reason(problem: Problem, board: Board, file: str) -> str:
    """The explanation, or why there is none. Its failure must not cost the counterexample."""
    try:
        # A problem file's own `explain` has a time limit already.
        with blaming(file, 1), nullcontext() if problem.explain else deadline(_REASON_SECONDS):
            return fill(str(scene_of(problem, board).reason), 96)
    except OutOfTime:
        return "The rules are too slow to explain this board."
    except GridproofError as error:
        return f"There is no explanation, because the problem's own code failed:\n{error}"


def _wrong_query(failure: Failure, case: int, queries: Queries) -> list[str]:
    """Which of several queries got the first wrong answer, if each has a line of the output."""
    trial, problem = failure.trial, failure.trial.problem
    printing, lines = np.flatnonzero(queries.prints), trial.answers[case].strip().splitlines()
    if problem.accept or not 1 < len(printing) == len(lines) or not trial.is_answered:
        return []
    got = split_output(problem, trial.answers, failure.outcome.stdout)[case]
    said = tokens(problem, bare_answer(problem, case + 1, got) or "")
    for at, line in zip(printing.tolist(), lines, strict=True):
        right = tokens(problem, line)
        if first_difference(problem, right, said[: len(right)]) is not None:
            return [f"The first wrong answer is for {queries.noun} {at + 1:,}: {queries.text(at)}"]
        del said[: len(right)]
    return []
