"""Finding and running the compilers on this machine."""

import os
import shutil
import subprocess
from pathlib import Path

from gridproof.support.errors import CompileError, GridproofError
from gridproof.support.words import clipped


def find_tool(*names: str) -> str:
    """The path of the first of these that is on PATH."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return os.path.abspath(found)
    raise GridproofError(f"{names[0]} is not on PATH; it is needed to run this file")


def run_tool(*command: str, cwd: Path | None = None) -> str:
    """Its standard output. If it fails, what it said is raised as a CompileError."""
    try:
        result = subprocess.run(
            command,
            capture_output=True,
            text=True,
            errors="replace",
            stdin=subprocess.DEVNULL,
            cwd=cwd,
        )
    except OSError as error:
        raise GridproofError(f"can't run {command[0]!r}: {error.strerror}") from None
    if result.returncode:
        raise CompileError(clipped(result.stderr or result.stdout).rstrip())
    return result.stdout
