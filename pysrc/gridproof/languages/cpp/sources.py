"""The user's own files in a build, as opposed to the library's and ours."""

import posixpath
import re
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from gridproof.languages.cpp.code import Code

_BUNDLER_MARK = re.compile(r'^[ \t]*#[ \t]*line[ \t]+\d+[ \t]+"(?!gridproof-).*', re.MULTILINE)


class Place(NamedTuple):
    """As a compiler counts: from 1, and columns in bytes. A column of 0 is not known."""

    path: str
    line: int
    column: int = 0


class SourceFile:
    """`name` is empty for the main source."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self._text = text

    @cached_property
    def code(self) -> Code:
        return Code(self._text)


class Sources:
    """The texts just as the compiler got them, by the paths that it knows them by."""

    def __init__(self, path: str, text: str, headers: Mapping[str, str] | None = None) -> None:
        self.main = SourceFile("", text)
        self._files = {_absolute(path): self.main}
        folder = posixpath.dirname(_absolute(path))
        for header, header_text in (headers or {}).items():
            name = posixpath.relpath(_absolute(header), folder)
            self._files.setdefault(_absolute(header), SourceFile(name, header_text))

    @property
    def files(self) -> list[SourceFile]:
        return list(self._files.values())

    def file_at(self, path: str) -> SourceFile | None:
        """None for a file that isn't the user's. A compiler may leave out the start of a path."""
        if path.startswith("/"):
            return self._files.get(_absolute(path))
        ending = _absolute(path)
        return next((file for known, file in self._files.items() if known.endswith(ending)), None)


def without_line_marks(text: str) -> str:
    """A bundler's `#line` marks would point to files and lines that the user didn't give us."""
    return _BUNDLER_MARK.sub("", text)


def _absolute(path: str) -> str:
    return posixpath.normpath("/" + path.lstrip("/"))
