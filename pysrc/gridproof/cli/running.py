"""Running a command so that whatever stops it ends in a message, and never in a traceback."""

import os
import sys
from contextlib import suppress
from typing import TextIO

import gridproof.api  # noqa: F401  # the slow imports, while `main` is guarding them
from gridproof.cli.arguments import parse
from gridproof.cli.files import writing_output
from gridproof.support.errors import FileError, GridproofError


def run(words: list[str]) -> int:
    """Carry out a command line, and return its exit status."""
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    if sys.stdout is None:
        return _fail("gridproof: standard output is closed")
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        status = _parse_and_run(words)
        with writing_output():
            sys.stdout.flush()
        return status
    except GridproofError as error:
        return _fail(str(error) if isinstance(error, FileError) else f"gridproof: {error}")
    except BrokenPipeError:  # the reader left early, as `head` does
        return 141
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        return _fail(f"gridproof: {place}{error.strerror or error}")
    except MemoryError:
        return _fail("gridproof: the memory ran out. Try fewer or smaller cases")
    finally:
        for stream in (sys.stdout, sys.stderr):
            _flush_or_drop(stream)


def _parse_and_run(words: list[str]) -> int:
    try:
        arguments = parse(words)
    except SystemExit as ending:  # after --help, whose text has yet to be flushed
        return int(ending.code or 0)
    status: int = arguments.run(arguments)
    return status


def _fail(message: str) -> int:
    with suppress(OSError):
        print(message, file=sys.stderr)
    return 2


def _flush_or_drop(stream: TextIO) -> None:
    """What can't be written must not fail again in Python's own flush at exit."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
