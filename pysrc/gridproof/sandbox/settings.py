"""What the sandbox must know of a program. It travels as a comment on the source's last line."""

import json
from typing import NamedTuple

_MARK = "\n# gridproof: "


class Settings(NamedTuple):
    """`call` is for a `class Solution`: its method, how many arguments, and its return type."""

    input_file: str = ""
    output_file: str = ""
    call: tuple[str, int, str] | None = None
    # What LeetCode would import for it. The page downloads each library that the text names.
    libraries: tuple[str, ...] = ()


def with_settings(source: str, settings: Settings) -> str:
    """One text that holds both."""
    return f"{source}{_MARK}{json.dumps(settings)}"


def split_settings(text: str) -> tuple[str, Settings]:
    """The source and its settings. A text with none is a plain program."""
    source, mark, last = text.rpartition(_MARK)
    try:
        return (source, Settings(*json.loads(last))) if mark else (text, Settings())
    except (ValueError, TypeError):
        return text, Settings()
