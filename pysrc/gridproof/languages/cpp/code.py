"""A source's tokens, with the means to look around one: neighbours, brackets and arguments."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property

from gridproof.languages.cpp.tokens import CLOSING, OPENING, Token, tokens_of

# What we put before a `class Solution` ends with this mark.
_FIRST_LINE = re.compile(r"^#line 1\n", re.MULTILINE)


class Code:
    """An empty token ends each directive, and stands at any index beyond either end."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._tokens = list(_with_ends(tokens_of(text)))
        self.partners = _paired(self._tokens)

    def __getitem__(self, index: int) -> Token:
        return self._tokens[index] if 0 <= index < len(self._tokens) else _empty(len(self.text))

    def __iter__(self) -> Iterator[Token]:
        return iter(self._tokens)

    def __len__(self) -> int:
        return len(self._tokens)

    def line_of(self, offset: int) -> int:
        """As the user counts."""
        return bisect_right(self._line_starts, offset)

    def line_text(self, line: int) -> str:
        """Empty for a line that it doesn't have."""
        starts = [*self._line_starts[line - 1 : line + 1], None] if line > 0 else [None]
        return self.text[starts[0] : starts[1]] if len(starts) > 1 else ""

    def at(self, line: int, column: int) -> int | None:
        """The index of the token at a compiler's place, whose column counts bytes from 1."""
        if not (column and 0 < line <= len(self._line_starts)):
            return None
        start = self._line_starts[line - 1]
        before = self.text[start : start + column].encode(errors="replace")[: column - 1]
        offset = start + len(before.decode(errors="ignore"))
        index = bisect_right(self._tokens, offset, key=lambda token: token.start) - 1
        return index if index >= 0 and offset < self[index].end else None

    @cached_property
    def _line_starts(self) -> list[int]:
        first = mark.end() if (mark := _FIRST_LINE.search(self.text)) else 0
        return [first, *(end.end() for end in re.compile("\n").finditer(self.text, first))]

    def spelling(self, first: int, last: int) -> str:
        """These tokens on one line, without comments."""
        return "".join(
            " " * (index > first and self[index - 1].end < self[index].start) + self[index].text
            for index in range(first, last + 1)
        )

    def enclosing(self, index: int) -> int | None:
        """The nearest bracket that is open at this token."""
        while (index := index - 1) >= 0:
            if self[index].text in OPENING:
                return index
            index = min(index, self.partners.get(index, index))
        return None

    def closing(self, opening: int) -> int:
        """The bracket that closes this one, or the token itself if none does."""
        return max(opening, self.partners.get(opening, opening))

    def arguments(self, opening: int) -> list[range]:
        """The tokens of each item that commas separate, in the brackets that open here."""
        items, first, index, last = [], opening + 1, opening + 1, self.closing(opening)
        while index < last:
            if self[index].text == ",":
                items.append(range(first, index))
                first = index + 1
            index = self.closing(index) + 1
        return [*items, range(first, last)] if first < last else items


def _empty(start: int) -> Token:
    return Token("", start, 0, "global", "")


def _with_ends(tokens: list[Token]) -> Iterator[Token]:
    for token, following in zip(tokens, [*tokens[1:], _empty(0)], strict=False):
        yield token
        if token.directive and following.directive in ("", "#"):
            yield _empty(token.end)


def _paired(tokens: list[Token]) -> dict[int, int]:
    """Each bracket's partner. A macro's brackets pair only among themselves."""
    partners: dict[int, int] = {}
    in_code: list[int] = []
    in_directive: list[int] = []
    for index, token in enumerate(tokens):
        opened = in_directive if token.directive else in_code
        if not token.text:
            in_directive.clear()
        elif token.text in OPENING:
            opened.append(index)
        elif opened and token.text == CLOSING[OPENING.index(tokens[opened[-1]].text)]:
            partners[index] = opened.pop()
            partners[partners[index]] = index
    return partners
