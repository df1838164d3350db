"""Which of a folder's files are programs to check."""

import posixpath
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from gridproof import languages
from gridproof.languages.protocol import Language
from gridproof.sandbox.modules import is_real
from gridproof.support.errors import GridproofError
from gridproof.support.words import counted, natural_order

_HIDDEN = re.compile(r"(^|/)(\.|__MACOSX/|__pycache__/)")
_HEADER = re.compile(r"\.(h|hh|hpp|hxx)$", re.IGNORECASE)
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"', re.MULTILINE)
_IMPORT = re.compile(r"^[ \t]*(?:from|import)[ \t]+(\w+)", re.MULTILINE)
_MOST_NAMED = 8


class Submission(NamedTuple):
    """`name` is its path in the folder. `modules` are the files beside it that it imports."""

    name: str
    language: Language
    text: str
    modules: list[str]

    @property
    def flaw(self) -> str:
        """A sentence on why it is not worth building, or ""."""
        if "\0" in self.text:
            return "The file is not text in UTF-8."
        return "" if self.text.lstrip("\ufeff").strip() else "The file is empty."

    @property
    def hides_a_module(self) -> bool:
        """Whether Python would give this file to a neighbour that imports the real one."""
        stem, suffix = posixpath.splitext(posixpath.basename(self.name))
        return suffix == ".py" and is_real(stem)


class Roster(NamedTuple):
    """`headers` are the files that a program in C or C++ may include."""

    submissions: list[Submission]
    headers: list[str]
    notes: list[str]


def roster_of(names: Iterable[str], read: Callable[[str], str]) -> Roster:
    """A file that another one includes or imports is a part of that one, and no program."""
    shown = sorted((name for name in names if not _HIDDEN.search(name)), key=natural_order)
    sources = [
        Submission(name, language, text := read(name), _beside(name, _imports(name, text), shown))
        for name in shown
        if (language := languages.by_suffix(posixpath.splitext(name)[1]))
    ]
    included = {
        name for one in sources for name in _beside(one.name, _INCLUDE.findall(one.text), shown)
    }
    parts = included.union(*(one.modules for one in sources))
    submissions = [one for one in sources if one.name not in parts]
    if not submissions:
        raise GridproofError(f"there is no {languages.usual_suffixes()} file to check")
    headers = [name for name in shown if name in included or _HEADER.search(name)]
    known = {*headers, *(one.name for one in sources)}
    notes = [
        *_left_out([one.name for one in sources if one.name in parts], "Used by others"),
        *_left_out([name for name in shown if name not in known], "Not programs, so left out"),
    ]
    return Roster(submissions, headers, notes)


def _imports(name: str, text: str) -> list[str]:
    modules = _IMPORT.findall(text) if name.endswith(".py") else []
    return [f"{module}.py" for module in modules if not is_real(module)]


def _beside(name: str, paths: list[str], files: list[str]) -> list[str]:
    whole = (posixpath.normpath(posixpath.join(posixpath.dirname(name), path)) for path in paths)
    return [path for path in dict.fromkeys(whole) if path != name and path in files]


def _left_out(names: list[str], what: str) -> list[str]:
    more = [counted(len(names) - _MOST_NAMED, "other file")] * (len(names) > _MOST_NAMED)
    listed = ", ".join([*names[:_MOST_NAMED], *more])
    return [f"{what}: {listed}."] if names else []
