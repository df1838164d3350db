"""Text that is safe to print in a terminal, and short enough to read there."""

import re
from textwrap import indent

from gridproof.support.words import clipped

LONGEST_LINK = 4000
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def harmless(text: str) -> str:
    """The text without the characters that could steer a terminal."""
    return _CONTROL.sub("\ufffd", text)


def section(title: str, text: str, longest: int = 1200) -> str:
    """A title, and under it the text, indented and cut short."""
    body = clipped(text.replace("\r\n", "\n").rstrip(), longest) or "(nothing)"
    return f"{title}:\n{indent(body, '  ')}"
