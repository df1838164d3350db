"""A class's table, laid out for a terminal or as JSON."""

import unicodedata
from collections.abc import Callable
from textwrap import fill
from typing import Any

from gridproof.checking import runs
from gridproof.classroom.table import NOT_CHECKED, ClassInput, Row, Table, verdict_words
from gridproof.cli.points_text import points_sections
from gridproof.cli.terminal import LONGEST_LINK, harmless, section
from gridproof.support.words import clipped

Link = Callable[[str], str | None]

_STOPPED = "The check was stopped, so the table is not complete."


def table_text(table: Table, link: Link) -> str:
    """The table, then each of its inputs with the programs whose smallest it is."""
    lines = [["Group", "Program", "Verdict", "Smallest", "Input", "Also fails on"]]
    for number, rows in table.groups:
        lines += (_cells(table, number, row) for row in rows)
    parts = [table.headline, _aligned(lines)]
    for each in table.inputs:
        parts += _input_sections(table, each, link)
    parts += filter(None, (_remark(table, row) for row in table.rows))
    parts += [fill(note, 98) for note in table.notes + [_STOPPED] * (not table.is_complete)]
    ending = (
        f"A pass is not a proof. For a full report, check that program alone. Seed: {table.seed}."
    )
    return harmless("\n\n".join([*parts, ending]))


def table_json(table: Table, link: Link) -> dict[str, Any]:
    """Each program has the keys of its own report."""
    programs = []
    for number, rows in table.groups:
        for row in rows:
            own = table.input_of(row)
            address = link(own.trial.text) if own else None
            programs.append(
                {
                    "name": row.name,
                    **(row.report.as_json() if row.report else {}),
                    "verdict": row.verdict,
                    "headline": table.summary(row),
                    "group": number,
                    "input_name": own.name if own else None,
                    "fails_on": row.fails_on,
                    **({"link": address} if address else {}),
                }
            )
    inputs = [
        {
            "name": name,
            "input": trial.text,
            "expected": trial.expected if trial.is_answered else None,
        }
        for name, trial, *_ in table.inputs
    ]
    facts = {"headline": table.headline, "seed": table.seed, "complete": table.is_complete}
    return facts | {"programs": programs, "inputs": inputs, "notes": table.notes}


def _cells(table: Table, group: int | None, row: Row) -> list[str]:
    own = found.name if (found := table.input_of(row)) else ""
    others = " ".join(name.removeprefix("input-") for name in row.fails_on if name != own)
    return [str(group or ""), _name(row), verdict_words(row.verdict), row.size, own, others]


def _input_sections(table: Table, each: ClassInput, link: Link) -> list[str]:
    trial, rows = each.trial, [row for row in table.rows if table.input_of(row) is each]
    if not rows:
        return []
    board = trial.boards[rows[0].case]
    parts = [section(each.name, trial.text, longest=600)]
    parts += points_sections(trial.problem.format, board, rows[0].case + 1)
    parts.append(section("Expected", trial.expected if trial.is_answered else "(not known)", 600))
    parts += (f"{_name(row)}: {_what_happened(row)}" for row in rows)
    if (address := link(trial.text)) and len(address) <= LONGEST_LINK:
        parts.append(f"See it drawn: {address}")
    return ["\n".join(parts)]


def _what_happened(row: Row) -> str:
    if not row.failure:
        return row.headline
    outcome, report = row.failure.outcome, row.report
    if row.verdict == runs.WRONG_ANSWER and outcome.stdout.strip():
        printed = f"printed {clipped(outcome.stdout.strip(), 120)!r}"
        is_doubted = report and report.comparison and report.comparison.may_both_be_right
        return printed + ", which may be right too" * bool(is_doubted)
    said = [line for line in outcome.stderr.splitlines() if not line.startswith("[exit status")]
    is_unexplained = row.verdict == runs.RUNTIME_ERROR and not outcome.fault and said
    return f"{row.headline} {said[-1][:200]}" if is_unexplained else row.headline


def _remark(table: Table, row: Row) -> str:
    """What the table's cells leave unsaid of a program that did not fail."""
    is_plain = row.verdict == NOT_CHECKED or (row.verdict == runs.PASSED and not table.untried(row))
    if is_plain or row.has_failed:
        return ""
    report = row.report
    cause = report.false_start.stderr if report and report.false_start else ""
    cause = cause or "\n".join(fill(note, 96) for note in (report.notes[:1] if report else ()))
    said = f"{_name(row)}: {table.summary(row)}"
    return section(said.rstrip("."), cause, longest=600) if cause else said


def _name(row: Row) -> str:
    return row.name if row.name.isprintable() else repr(row.name)


def _aligned(lines: list[list[str]]) -> str:
    widths = [max(map(_width, column)) for column in zip(*lines, strict=True)]
    padded = (
        (cell + " " * (width - _width(cell)) for cell, width in zip(line, widths, strict=True))
        for line in lines
    )
    return "\n".join("  ".join(line).rstrip() for line in padded)


def _width(text: str) -> int:
    """In a terminal's columns."""
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return len(text) + wide - sum(map(bool, map(unicodedata.combining, text)))
