"""Finding and reading a folder of tests: `.in` files, each with its `.ans` or `.out` file."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from gridproof.cli.files import opened_input
from gridproof.formats.format import Format
from gridproof.formats.reader import Reader
from gridproof.model.board import Board
from gridproof.support.errors import GridproofError
from gridproof.support.words import natural_order

OUTPUT_SUFFIXES = (".ans", ".out")  # an .out beside an .ans is usually what some program printed


class FolderTest(NamedTuple):
    """An input file, and the file of its right output if there is one."""

    input: Path
    output: Path | None

    def read(self, format: Format) -> tuple[list[Board], str | None]:
        """The cases and the output. A file that can't be read is a `GridproofError`."""
        for path in filter(None, self):
            if path.exists() and not path.is_file():  # reading a pipe would never end
                raise GridproofError(f"{path} is not an ordinary file")
        with opened_input(str(self.input)) as chunks:
            boards = list(Reader(format, chunks).boards())
        if self.output is None:
            return boards, None
        with opened_input(str(self.output)) as chunks:
            return boards, "".join(chunks)


def find_tests(folder: str) -> tuple[list[FolderTest], list[str]]:
    """The tests of a folder and its subfolders, 2 before 10; and notes on outputs left over."""
    found = files_in(folder, "--tests: ")
    files = {(path.with_suffix(""), path.suffix.lower()): path for path in found}
    tests, notes = [], []
    for (stem, suffix), path in sorted(
        files.items(), key=lambda item: natural_order(item[1].as_posix())
    ):
        if suffix == ".in":
            outputs = (files.get((stem, ending)) for ending in OUTPUT_SUFFIXES)
            tests.append(FolderTest(path, next(filter(None, outputs), None)))
        elif suffix in OUTPUT_SUFFIXES and (stem, ".in") not in files and path.name != "a.out":
            notes.append(f"{path} was left out, because it has no .in file beside it.")
    if not tests:
        raise GridproofError(f"--tests: there is no .in file in {folder}")
    return tests, notes


def files_in(folder: str, flag: str = "") -> Iterator[Path]:
    """With those of its subfolders, but none that is hidden. An error begins with `flag`."""

    def refuse(error: OSError) -> None:
        raise GridproofError(f"{flag}{error.filename}: {error.strerror}")

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, name) for name in names if not name.startswith("."))
