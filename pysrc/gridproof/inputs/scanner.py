"""Tokens from lines, each with its place, and the errors about a token that isn't right."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from gridproof.inputs.cursor import INVISIBLE, Cursor
from gridproof.inputs.headings import ENGLISH_OUTPUT, heading_at, is_unlike_an_answer
from gridproof.inputs.limits import MAX_DIGITS
from gridproof.inputs.tokens import WHOLE_NUMBER, WORD, TokenKind
from gridproof.support.errors import InputError, Spot
from gridproof.support.words import quoted

WITHOUT_INVISIBLE = dict.fromkeys(map(ord, INVISIBLE))
CTRL_Z = "\x1a"
CUT_OFF = 'the test is cut off here: judges show long tests only up to a "..."'

_TOKEN = re.compile(rf"[^\s{CTRL_Z}`{INVISIBLE}][^\s{CTRL_Z}`]*|`+|{CTRL_Z}")


class Note(NamedTuple):
    """A warning: something skipped, assumed, or past the judge's limits."""

    spot: Spot
    text: str


class Scanner(Cursor):
    """It knows the `cells` of the grids and words, so as not to take a row for other text."""

    def __init__(self, chunks: Iterable[str], cells: str = "", row_length: int | None = 0) -> None:
        super().__init__(chunks)
        self._cells = cells
        self.row_length = row_length  # None if a row may have any
        self._notes: dict[str, Note] = {}
        self.breaches: set[Note] = set()  # the warnings of what the judge would never give
        # A line that may have put the numbers out of step. It is blamed for any later error.
        self.suspect: InputError | None = None
        self.first_split: Spot | None = None

    def warn(self, kind: str, spot: Spot, text: str) -> None:
        """Keep the first warning of each kind."""
        self._notes.setdefault(kind, Note(spot, text))

    def warn_of_breach(self, kind: str, spot: Spot, text: str) -> None:
        """As `warn`, for a fault of the input itself, and not of how it was pasted."""
        if not self.has_warned(kind):
            self.breaches.add(Note(spot, text))
        self.warn(kind, spot, text)

    def has_warned(self, kind: str) -> bool:
        """Whether there is a warning of this kind already."""
        return kind in self._notes

    @property
    def notes(self) -> list[Note]:
        """The warnings so far, in the order of the text."""
        if self.first_invisible:
            self.warn("invisible", self.first_invisible, "ignored zero-width characters")
        return sorted(self._notes.values())

    def on_line(self) -> str:
        """Move to the next token of this line and return it as written, or "" if none is left."""
        match = _TOKEN.search(self.line, self.position)
        if match is None:
            return ""
        self.position = match.start()
        return match.group()

    def peek(self) -> str:
        """Move to the next token on any line and return it as written, or "" at the end."""
        while not (token := self.on_line()):
            if not self.next_line():
                return ""
        return token

    def fresh_line(self, most: int) -> list[str]:
        """A whole line's words, unless the cursor is inside one: the quick way through clean input.

        Any words after the first `most` stay together as one.
        """
        if self.position == len(self.line):
            self.next_line()
        return [] if self.position else self.line.split(None, most)

    def rest_of_line(self) -> list[str]:
        """The tokens from the cursor to the line's end, or to a fence or a Ctrl-Z on it."""
        text = re.split(f"[`{CTRL_Z}]", self.line[self.position :], maxsplit=1)[0]
        return text.translate(WITHOUT_INVISIBLE).split()

    def skip_words(self, words: str) -> bool:
        """Move past these words, if they are all that the next line has."""
        self.peek()
        is_short = len(self.line) - self.position < 10 * len(words) + 100
        if not (is_short and self.rest_of_line() == words.replace(self.separator, " ").split()):
            return False
        for _ in self.rest_of_line():
            self.position = len(self.on_line()) + self.position
        return True

    def take(self, kind: TokenKind, what: str) -> Any:
        """Take one token."""
        token = self.peek()
        text = token.translate(WITHOUT_INVISIBLE)
        try:
            if kind is not WORD and len(text) > MAX_DIGITS and text.lstrip("+-").isdigit():
                raise InputError(self.spot, f"{what} is far too big: it has {len(text):,} digits")
            if token.startswith(("`", CTRL_Z)):
                raise ValueError
            value = kind.parse(text)
        except ValueError:
            raise self.unexpected(what, kind) from None
        self.position += len(token)
        return value

    def record(self, kinds: Sequence[TokenKind], what: str) -> list[Any]:
        """Take tokens that belong on one line."""
        if (values := self._tidy_record(kinds)) is not None:
            return values
        values = []
        for index, kind in enumerate(kinds):
            if index and self.first_split is None and not self.on_line():
                things = "numbers" if WORD not in kinds else "values"
                cause = f"this line is short: {what} needs {len(kinds)} {things}, and has {index}"
                self.first_split = self.spot
                self.suspect = self.suspect or InputError(self.spot, cause)
            values.append(self.take(kind, what))
        return values

    def _tidy_record(self, kinds: Sequence[TokenKind]) -> list[Any] | None:
        words, line = self.fresh_line(len(kinds)), self.line
        is_plain = line.isascii() and "`" not in line and CTRL_Z not in line
        if len(words) != len(kinds) or not is_plain:
            return None
        if len(line) > MAX_DIGITS and max(map(len, words)) > MAX_DIGITS:
            return None
        try:
            values = [kind.parse(word) for kind, word in zip(kinds, words, strict=True)]
        except ValueError:
            return None
        self.skip_line()
        return values

    def token_finder(self) -> Callable[[int], Spot]:
        """A function that gives the place of each token from here on, while this case is read."""
        start, separator = self.offset, self.separator

        def spot_of(index: int) -> Spot:
            text = self.text_at(start, self.offset - start).replace(separator, " ")
            if text.isascii():  # the quick way through a list of 200,000 points
                is_space = np.frombuffer(f" {text} ?".encode(), np.uint8) <= ord(" ")
                starts = np.flatnonzero(is_space[:-1] & ~is_space[1:])
                offset = min(int(starts[min(index, len(starts) - 1)]), len(text))
            else:
                found = next(islice(_TOKEN.finditer(text), index, None), None)
                offset = found.start() if found else len(text)
            return self.spot_at(start + offset)

        return spot_of

    def at_section_end(self) -> bool:
        """Whether an empty line comes next, or the end of the data."""
        has_more = self.on_line() or (self.next_line() and self.on_line())
        return not has_more or self.at_end_of_data()

    def line_has_numbers(self, width: int) -> bool:
        """Whether the cursor's line is exactly this many plain numbers."""
        words = self.line.split(None, width)
        return len(words) == width and all(map(str.isdigit, words))

    def at_row(self) -> bool:
        """Whether the rest of this line starts with exactly one row of the grid."""
        if self.row_length is None:
            return bool(token := self.on_line()) and not token.strip(self._cells)
        length = 0
        for found in _TOKEN.finditer(self.line, self.position):
            if found.group().strip(self._cells):
                return False
            length += len(found.group())
            if length >= self.row_length:
                break
        return length == self.row_length > 0

    def looks_like_cells(self, text: str) -> bool:
        """Whether most of the text's characters are cells, in either case."""
        characters, cells = "".join(text.lower().split()), self._cells.lower()
        return 2 * sum(character in cells for character in characters) > len(characters)

    def at_heading(self) -> bool:
        """Whether words stand at the cursor that can only be a heading after an input."""
        if ENGLISH_OUTPUT.match(self.line, self.position):
            return not self.at_row()
        heading = heading_at(self.line, self.position)
        # Letters of another alphabet that fill a row are more likely look-alikes than a heading.
        is_row = self.looks_like_cells(heading) or (
            heading.isalpha() and len(heading) == self.row_length
        )
        return is_unlike_an_answer(heading) and not is_row

    def at_end_of_data(self) -> bool:
        """Whether the next thing is the end, or something that stands after an input."""
        token = self.peek()
        if token[:1].isdigit():
            return False
        is_fence = token.startswith("```") or (token.startswith("~~~") and "~" not in self._cells)
        return token in ("", CTRL_Z) or is_fence or self.at_heading()

    def unexpected(self, what: str, kind: TokenKind = WHOLE_NUMBER) -> InputError:
        """The error for finding the next token where `what` should be."""
        token = self.peek()
        if is_cut(token):
            return InputError(self.spot, CUT_OFF)
        if self.at_end_of_data():
            spot = self.spot if token else self.end_of_last_text
            return InputError(spot, f"the input ends too early: {what} is missing")
        if "\ufffd" in token:
            return InputError(self.spot, "these bytes are not text in UTF-8 or UTF-16")
        cause = f"expected {kind.description} for {what}, found {quoted(token)}"
        return InputError(self.spot, cause)


def is_cut(token: str) -> bool:
    """Whether the token ends as a test does that a judge has shortened."""
    return token.rstrip(")]>").endswith(("...", "…"))
