"""A hunt's report, laid out for a terminal."""

import re
from contextlib import nullcontext
from textwrap import fill, indent

from gridproof.answers import scene_of
from gridproof.board import Board, Cell
from gridproof.checking.report import Report
from gridproof.checking.sources import FULL_SIZE
from gridproof.deadline import OutOfTime, deadline
from gridproof.errors import GridproofError
from gridproof.formats.picture import Picture
from gridproof.loading import blaming
from gridproof.problem import Problem
from gridproof.words import clipped, plural

_REASON_SECONDS = 5.0
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def report_text(
    problem: Problem, report: Report, time_limit: float | None, link: str | None, file: str
) -> str:
    """The whole report. `file` is where the problem comes from."""
    parts = [report.headline]
    if report.false_start:
        parts += [clipped(report.false_start.stderr).rstrip(), *report.notes]
        return harmless("\n\n".join(parts))
    if report.failure:
        facts = report.as_json()
        trial = report.failure.trial
        board, has_answer = trial.boards[facts["case"] - 1], facts["case"] <= len(trial.answers)
        parts.append(_section("Input", facts["input"]))
        if len(facts["input"]) > 1200:
            parts.append("`--save FILE` writes the whole input.")
        noun = Picture(problem.format, board).point_noun
        if noun and not board.grid.size and max(board.rows, board.columns) <= 30:
            things = plural(noun)
            title = f"Case {facts['case']}: the {things} on each cell, by row from 1"
            parts.append(_section(title, _drawn(board), longest=4000))
        expected = facts["expected"] + ("" if trial.is_answered else "(not known)")
        parts += [_section("Expected", expected), _section("Got", facts["got"])]
        if facts["stderr"]:
            parts.append(_section("Standard error", facts["stderr"], longest=3000))
        if has_answer and (problem.rules or problem.explain):
            parts.append(_section("Why", _reason(problem, board, file)))
    if report.measures:
        limits = f"{time_limit or problem.time_limit:g} s, {problem.memory_limit} MB"
        rows = [
            f"{kind.removeprefix(FULL_SIZE):<16}{seconds:6.2f} s"
            + (f"{megabytes:7.0f} MB" if megabytes else "")
            for kind, seconds, megabytes in report.measures
        ]
        parts.append(_section(f"Full-size runs (limits: {limits})", "\n".join(rows)))
    parts += [fill(text, 98) for text in (*report.notes, report.tried)]
    if link and len(link) <= 4000:
        parts.append(f"See it drawn: {link}")
    return harmless("\n\n".join(parts))


def harmless(text: str) -> str:
    """The text without the characters that could steer a terminal."""
    return _CONTROL.sub("\ufffd", text)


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


def _section(title: str, text: str, longest: int = 1200) -> str:
    body = clipped(text.replace("\r\n", "\n").rstrip(), longest) or "(nothing)"
    return f"{title}:\n{indent(body, '  ')}"


def _drawn(board: Board) -> str:
    def line(label: object, cells: list[object]) -> str:
        return "".join(f"{cell!s:>3}" for cell in (label, *cells))

    columns = range(1, board.columns + 1)
    rows = [
        line(row, [board[Cell(row, column)] or "." for column in columns])
        for row in range(1, board.rows + 1)
    ]
    extras = [f"{name}: {value}" for name, value in board.extras.items() if _is_single(value)]
    return "\n".join([line("", list(columns)), *rows, *extras])


def _is_single(value: object) -> bool:
    return isinstance(value, int | float | str | Cell)
