"""Whose fault it is when a program in the page throws. Nothing can be caught there."""

import re
from typing import NamedTuple

from gridproof.checking import runs
from gridproof.languages.cpp.tokens import tokens_of

# The first is printed by runtime/wasi_exceptions.cpp, and the second by libc++ itself.
_THROWN = re.compile(
    r"terminate called after throwing '(?P<type>[^\n]*)'(?:\n  what\(\): (?P<what>[^\n]*))?\s*\Z"
    r"|(?P<library_type>[a-z_:]+) was thrown in -fno-exceptions mode"
    r'(?: with message "(?P<library_what>[^\n]*)"|[^\n]*)\s*\Z'
)


class Thrown(NamedTuple):
    status: str
    message: str


def thrown(stderr: str, text: str) -> Thrown | None:
    """From the standard error of a run that crashed. `text` is all the program's own source."""
    match = _THROWN.search(stderr[-2000:])
    if match is None:
        return None
    kind = match["type"] or f"std::{match['library_type']}"
    what = match["what"] or match["library_what"]
    event = f"The program threw `{kind}`" + (f" ({what})" if what and what != kind else "")
    if any(token.text == "catch" for token in tokens_of(text)):
        return Thrown(
            runs.PLATFORM_LIMIT,
            f"{event}. It may be meant to catch that, but C++ in the page can't catch exceptions.",
        )
    status = runs.MEMORY_LIMIT if kind == "std::bad_alloc" else runs.RUNTIME_ERROR
    return Thrown(status, f"{event}, and has no `catch`.")
