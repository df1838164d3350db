"""C and C++ for the command, built as judges build them."""

import os
import shlex
import shutil

from gridproof.checking.gcc_header import write_header
from gridproof.languages.protocol import Build, Job, Prepared
from gridproof.languages.tools import find_tool, run_tool
from gridproof.processes import stack
from gridproof.support.errors import GridproofError


def build(prepared: Prepared, job: Job, language: str) -> Build:
    """`language` is `c` or `cpp`."""
    path, program = str(job.source.absolute()), str(job.folder / "program")
    write_header(job.folder / "include")
    options = ["-O2", "-std=gnu++20", "-DONLINE_JUDGE", *stack.linker_flags()]
    options += ["-idirafter", str(job.folder / "include"), "-x", "c++"]
    run_tool(*_cpp_compiler(), *options, path, "-o", program, *job.flags)
    return Build([program])


def _cpp_compiler() -> list[str]:
    """`CXX` may hold flags too, as it may for make."""
    chosen = os.environ.get("CXX", "").strip()
    if not chosen:
        return [find_tool("g++", "clang++", "c++")]
    try:
        words = [chosen] if shutil.which(chosen) else shlex.split(chosen)
    except ValueError as error:
        raise GridproofError(f"CXX can't be read: {error}") from None
    if shutil.which(words[0]) is None:
        raise GridproofError(f"CXX names {words[0]!r}, which is not a program on PATH")
    return words
