"""The command that says whether the judge could give an input."""

import sys
from argparse import Namespace
from collections.abc import Iterator

from gridproof.board import Board
from gridproof.cli.files import label_of, opened_input, opened_problem, writing_output
from gridproof.errors import Spot
from gridproof.formats.format import Format
from gridproof.formats.reader import Reader
from gridproof.inputs.scanner import Note
from gridproof.words import counted


def validate(arguments: Namespace) -> int:
    """List every breach of a limit or a promise. An input that can't be read is an error."""
    stdout, label = sys.stdout, label_of(arguments.file)
    with opened_problem(arguments.problem) as (problem, _, _):
        with opened_input(arguments.file) as chunks:
            text, format = "".join(chunks), problem.format
            reader = Reader(format, [text], patient=True)
            boards: list[Board] = []
            breaches: set[Note] = set()
            try:
                for batch in reader.batches():
                    boards += batch.boards
                    if batch.flaw:
                        breaches.add(Note(batch.flaw.spot, batch.flaw.cause))
                if any(_is_breach(format, note) for note in reader.notes):
                    breaches.update(_breaches_of_each_size(format, text))
            finally:  # what came before an unreadable line may be why it is unreadable
                warnings = [note for note in reader.notes if not _is_breach(format, note)]
                breaches.update(note for note in reader.notes if note not in warnings)
                for (line, column), cause in warnings:
                    print(f"{label}:{line}:{column}: warning: {cause}", file=sys.stderr)
                with writing_output():
                    for (line, column), cause in sorted(breaches):
                        print(f"{label}:{line}:{column}: {cause}", file=stdout)
        is_legal = not breaches and format.is_legal(boards)
    with writing_output():
        print(f"{label} {_summary(is_legal, len(boards), len(breaches), bool(warnings))}")
    return 0 if is_legal else 1


def _summary(is_legal: bool, cases: int, breaches: int, has_warnings: bool) -> str:
    if is_legal:
        apart = ", apart from the warnings" if has_warnings else ""
        return f"is valid{apart}. It has {counted(cases, 'case')}."
    where = f" in {counted(breaches, 'place')}" if breaches else ""
    return f"is not valid: it breaks the problem's limits or promises{where}."


def _is_breach(format: Format, note: Note) -> bool:
    """Whether a warning is about a limit, and not about what the reader skipped or assumed."""
    is_cap = any(note.text == cap.breach for cap in format.caps)
    return is_cap or "outside the judge's limits" in note.text


def _breaches_of_each_size(format: Format, text: str) -> Iterator[Note]:
    """A reader warns only once of each size, so each case with a wrong one is read again alone."""
    count_line = "1\n" if format.has_count else ""
    totals = [cap.breach for cap in format.caps if cap.is_total]
    lines_before, counted_to = 0, 0
    for boards, flaw, start, end in Reader(format, [text], patient=True).batches(one_by_one=True):
        if not flaw and format.is_legal_case(boards[0]):
            continue
        lines_before, counted_to = lines_before + text.count("\n", counted_to, start), start
        indent = " " * (start - text.rfind("\n", 0, start) - 1)
        alone = Reader(format, [count_line + indent + text[start:end]], patient=True)
        list(alone.batches())
        for note in alone.notes:
            of_whole_input = note.text in totals or note.text.startswith("the number of cases")
            if _is_breach(format, note) and not of_whole_input:
                line = note.spot.line + lines_before - bool(count_line)
                yield Note(Spot(line, note.spot.column), note.text)
