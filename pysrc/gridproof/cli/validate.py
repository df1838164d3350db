"""The command that says whether the judge could give an input."""

import sys
from argparse import Namespace

from gridproof.cli.files import label_of, opened_input, opened_problem, writing_output
from gridproof.formats.reader import Reader
from gridproof.inputs.scanner import Note
from gridproof.model.board import Board
from gridproof.support.words import counted


def validate(arguments: Namespace) -> int:
    """List every breach of a limit or a promise. An input that can't be read is an error."""
    stdout, label = sys.stdout, label_of(arguments.file)
    with opened_problem(arguments.problem) as (problem, _, _):
        with opened_input(arguments.file) as chunks:
            format = problem.format
            reader = Reader(format, chunks, patient=True)
            boards: list[Board] = []
            breaches: set[Note] = set()
            try:
                for batch in reader.batches(one_by_one=True):
                    boards += batch.boards
                    if batch.flaw:
                        breaches.add(Note(batch.flaw.spot, batch.flaw.cause))
            finally:  # what came before an unreadable line may be why it is unreadable
                warnings = [note for note in reader.notes if note not in reader.breaches]
                breaches |= reader.breaches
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
