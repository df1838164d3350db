"""Opening what the command line names: a problem, and an input."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, NamedTuple

from gridproof.catalogue.addresses import is_address
from gridproof.catalogue.entries import find, not_found
from gridproof.files.loading import blaming, line_of, load_problem
from gridproof.formats.reader import Reader
from gridproof.inputs.decoding import decode, read_chunks
from gridproof.model.problem import Problem
from gridproof.problems import NAMES, built_in
from gridproof.support.errors import FileError, GridproofError, InputError

# No file has ever taken these names, so a script may rely on them in any folder.
_RESERVED_NAMES = ("mvp", "mimo", "castle")
_DEFINES_A_PROBLEM = re.compile(r"\bProblem\(|^problem ?[:=]|\bimport problem\b", re.MULTILINE)


class Chosen(NamedTuple):
    """A problem, its name in links, and its file's text if it has one."""

    problem: Problem
    name: str
    source: str | None = None


@contextmanager
def opened_problem(name: str) -> Iterator[Chosen]:
    """The problem. Within the block, a problem file's crashes and prints stay its own."""
    if not _means_a_file(name):
        if not (found := find(name)):
            raise GridproofError(not_found(name))
        yield Chosen(built_in(found), found)
        return
    try:
        source = decode(Path(name).read_bytes())
    except OSError as error:
        raise GridproofError(f"can't read the problem file {name}: {error.strerror}") from None
    problem = load_problem(source, name)
    with blaming(name, line_of(source)), redirect_stdout(sys.stderr):
        yield Chosen(problem, "custom", source)


def _means_a_file(name: str) -> bool:
    """A folder or a program that is named after its problem must not hide that problem."""
    if name in _RESERVED_NAMES:
        return False
    if os.path.isfile(name) and _is_problem_file(name):
        return True
    if name in NAMES or is_address(name):
        return False
    return name.endswith(".py") or "/" in name or (os.path.exists(name) and not find(name))


def _is_problem_file(name: str) -> bool:
    with suppress(OSError), open(name, "rb") as file:
        start = decode(file.read(2**16))
        return "\0" not in start and bool(_DEFINES_A_PROBLEM.search(start))
    return False


@contextmanager
def opened_input(file: str | None) -> Iterator[Iterator[str]]:
    """The text's chunks. Within the block, an `InputError` gains the file's name."""
    if file in (None, "-") and sys.stdin is None:
        raise GridproofError("standard input is closed. Give the input as a FILE")
    try:
        stream = nullcontext(sys.stdin.buffer) if file in (None, "-") else open(str(file), "rb")  # noqa: SIM115
    except OSError as error:
        raise GridproofError(f"{file}: {error.strerror}") from None
    try:
        with stream as binary:
            yield _named_chunks(binary, label_of(file))
    except InputError as error:
        raise FileError(f"{label_of(file)}:{error}") from None


def _named_chunks(stream: BinaryIO, label: str) -> Iterator[str]:
    try:
        yield from read_chunks(stream)
    except OSError as error:
        raise GridproofError(f"can't read {label}: {error.strerror}") from None


@contextmanager
def writing_output() -> Iterator[None]:
    """Name a failure to write, as on a full disk, so that a problem file is not blamed for it."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise GridproofError(f"can't write the output: {error.strerror}") from None


def keep_copy(file: Path, new_text: str) -> Path | None:
    """Copy a file that is about to get other text, since it may hold the user's own edits."""
    if not file.is_file() or (old := file.read_bytes()) in (b"", new_text.encode()):
        return None
    copies = (file.with_name(f"{file.name}.old{number}") for number in count(1))
    copy = next(copy for copy in copies if not os.path.lexists(copy))
    copy.write_bytes(old)
    return copy


def print_warnings(file: str | None, reader: Reader) -> None:
    """Show what the reader skipped or assumed."""
    for (line, column), text in reader.notes:
        print(f"{label_of(file)}:{line}:{column}: warning: {text}", file=sys.stderr)


def label_of(file: str | None) -> str:
    """An input's name in messages."""
    return "<stdin>" if file in (None, "-") else str(file)
