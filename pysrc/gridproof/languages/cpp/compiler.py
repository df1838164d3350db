"""The C or C++ compiler on this machine."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from gridproof.languages.tools import find_tool
from gridproof.support.errors import GridproofError

Words = list[str | Path]


class Dialect(NamedTuple):
    """`name` is what a compiler's `-x` calls it, and `variable` may name the compiler."""

    name: str
    variable: str
    compilers: tuple[str, ...]
    # The flag and the title of each standard, in the order in which they are tried.
    standards: dict[str, str]
    libraries: tuple[str, ...] = ()


CPP = Dialect(
    "c++",
    "CXX",
    ("g++", "clang++", "c++"),
    {
        "gnu++20": "C++20",
        "gnu++17": "C++17",
        "gnu++2b": "C++23",
        "gnu++14": "C++14",
        "gnu++11": "C++11",
    },
)
C = Dialect("c", "CC", ("gcc", "clang", "cc"), {"gnu17": "C17", "gnu2x": "C23"}, ("-lm",))


class Result(NamedTuple):
    worked: bool
    output: str


class Compiler:
    """`flags` are the user's. They can change which library it uses."""

    def __init__(self, dialect: Dialect, flags: list[str]) -> None:
        self._command = _command(dialect)
        self._chosen = [*self._command[1:], *flags]
        library = [flag for flag in flags if flag.startswith("-stdlib")]
        header = ["-include", "cstddef"] if dialect is CPP else []
        macros = self.run([*library, *header, "-dM", "-E", "-x", dialect.name, os.devnull]).output
        clang = re.search(r"#define __clang_major__ (\d+)", macros)
        # 0 for GCC. On macOS, `g++` is Clang too.
        self.clang_version = int(clang[1]) if clang else 0
        self.has_libcxx = "#define _LIBCPP_VERSION " in macros

    def was_given(self, *starts: str) -> bool:
        """Whether the user chose such a flag."""
        return any(word.startswith(starts) for word in self._chosen)

    def run(self, arguments: Words) -> Result:
        return run([*self._command, *arguments])


def run(command: Words) -> Result:
    try:
        result = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env={**os.environ, "LC_ALL": "C"},  # we read its messages, so they must be in English
        )
    except OSError as error:
        raise GridproofError(f"can't run {str(command[0])!r}: {error.strerror}") from None
    return Result(result.returncode == 0, result.stdout)


def _command(dialect: Dialect) -> list[str]:
    """`CXX` and `CC` may hold flags too, as they may for make."""
    variable = dialect.variable
    chosen = os.environ.get(variable, "").strip()
    if not chosen:
        return [find_tool(*dialect.compilers)]
    try:
        words = [chosen] if shutil.which(chosen) else shlex.split(chosen)
    except ValueError as error:
        raise GridproofError(f"{variable} can't be read: {error}") from None
    if shutil.which(words[0]) is None:
        raise GridproofError(f"{variable} names {words[0]!r}, which is not a program on PATH")
    return words
