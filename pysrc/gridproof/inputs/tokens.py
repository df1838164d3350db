"""The kinds of token, and what each one looks like."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

_INTEGER = re.compile(r"[+-]?[0-9]+")
_WORD = re.compile(r"[!-_a-~]+")  # visible ASCII, without the backtick that starts a fence


class TokenKind(NamedTuple):
    """What to call it in an error, and a function that gives its value or raises ValueError."""

    description: str
    parse: Callable[[str], Any]


def _whole_number(text: str) -> int:
    if not _INTEGER.fullmatch(text):
        raise ValueError(text)
    return int(text)


def _word(text: str) -> str:
    if not text or "\ufffd" in text:
        raise ValueError(text)
    return text


WHOLE_NUMBER = TokenKind("a whole number", _whole_number)
WORD = TokenKind("a word", _word)


def required_word(word: object) -> str:
    """A word or an alphabet from a declaration, if an input could hold it."""
    if not (isinstance(word, str) and _WORD.fullmatch(word)):
        raise ValueError(f"expected visible ASCII characters other than `, not {word!r:.40}")
    return word
