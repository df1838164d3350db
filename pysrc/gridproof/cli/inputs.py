"""The commands that read or print an input: solve, generate and link."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from random import Random

from gridproof.answering.answers import (
    answer_text,
    answer_texts,
    output_line,
    output_text,
    require_solver,
    witness_of,
)
from gridproof.checking import generating
from gridproof.cli.files import opened_input, opened_problem, print_warnings, writing_output
from gridproof.files import links
from gridproof.formats.reader import Reader
from gridproof.model.board import Board, forget
from gridproof.model.problem import Problem
from gridproof.support.errors import GridproofError


def solve(arguments: Namespace) -> int:
    """Print the answers, once all of the input has proved valid."""
    stdout = sys.stdout
    with opened_problem(arguments.problem) as (problem, _, _):
        require_solver(problem)
        with opened_input(arguments.file) as chunks:
            reader = Reader(problem.format, chunks)
            # Hold back whichever is smaller: an answer is shorter than its board, but the
            # witnesses of one input can have billions of cells.
            if arguments.json:
                lines: Iterable[str] = _json_lines(problem, list(reader.boards()))
            else:
                lines = [output_text(problem, answer_texts(problem, reader.boards()))]
        print_warnings(arguments.file, reader)
        for line in lines:
            with writing_output():
                stdout.write(line)
    return 0


def _json_lines(problem: Problem, boards: Iterable[Board]) -> Iterator[str]:
    for number, board in enumerate(boards, 1):
        answer = output_line(problem, number, answer_text(problem, board))
        line = json.dumps({"answer": answer, "witness": witness_of(problem, board)})
        forget(board)
        yield line + "\n"


def generate(arguments: Namespace) -> int:
    """Print a generated input, or the kinds."""
    with opened_problem(arguments.problem) as (problem, _, _):
        if arguments.list:
            text = "".join(f"{kind}\n" for kind in generating.kinds_of(problem))
        else:
            rng = Random(arguments.seed)
            boards = generating.generate(problem, arguments.kind, rng, arguments.cases)
            text = problem.format.write(boards)
    with writing_output():
        sys.stdout.write(text)
    return 0


def link(arguments: Namespace) -> int:
    """Print a link to a valid input."""
    with opened_problem(arguments.problem) as chosen, opened_input(arguments.file) as chunks:
        text = "".join(chunks)
        reader = Reader(chosen.problem.format, [text])
        for _ in reader.boards():
            pass
    print_warnings(arguments.file, reader)
    url = links.make_link(arguments.site, chosen.name, i=text, d=chosen.source)
    if len(url) > links.MAX_LINK or len(text.encode()) > links.MAX_TEXT_BYTES:
        raise GridproofError("this input is too big for a link. Send the file: the page opens it")
    if len(url) > links.LONG_LINK:
        warning = (
            f"the link has {len(url):,} characters; chats may cut one over {links.LONG_LINK:,}"
        )
        print(f"gridproof: warning: {warning}", file=sys.stderr)
    with writing_output():
        print(url)
    return 0
