"""Tokens from lines, each with its place, and the errors about a token that isn't right."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from gridproof.errors import InputError, Spot
from gridproof.inputs.headings import ENGLISH_OUTPUT, heading_at, is_unlike_an_answer
from gridproof.inputs.limits import MAX_DIGITS
from gridproof.words import quoted

# Zero-width characters are dropped: "1<zero width>0" looks like 10, so it is 10.
INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad"
WITHOUT_INVISIBLE = dict.fromkeys(map(ord, INVISIBLE))
CTRL_Z = "\x1a"
CUT_OFF = 'the test is cut off here: judges show long tests only up to a "..."'

_ANY_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_TOKEN = re.compile(rf"[^\s{CTRL_Z}`{INVISIBLE}][^\s{CTRL_Z}`]*|`+|{CTRL_Z}")
_INTEGER = re.compile(r"[+-]?[0-9]+")
_PLAIN_PAIRS = re.compile(r"(?:[0-9]{1,9} [0-9]{1,9}\n)*+")


class Note(NamedTuple):
    """A warning: something skipped, assumed, or past the judge's limits."""

    spot: Spot
    text: str


class Scanner:
    """A cursor over lines. It knows a grid's `cells`, so as not to take a row for other text."""

    def __init__(self, lines: Iterator[str], cells: str = "", row_length: int = 0) -> None:
        self._lines = lines
        self._put_back: deque[str] = deque()
        self._cells = cells
        self.row_length = row_length
        self._next_offset = 0
        self._last_filled = (1, "")
        self._record: list[Spot] = []
        self.line = ""
        self.number = 0
        self.position = 0
        self.line_offset = 0
        self.notes: dict[str, Note] = {}
        # A line that may have put the numbers out of step. It is blamed for any later error.
        self.suspect: InputError | None = None
        self.first_split: Spot | None = None

    def warn(self, kind: str, spot: Spot, text: str) -> None:
        """Keep the first warning of each kind."""
        self.notes.setdefault(kind, Note(spot, text))

    @property
    def spot(self) -> Spot:
        """Where the cursor is."""
        return Spot(self.number, self.position + 1)

    @property
    def offset(self) -> int:
        """How many characters lie before the cursor."""
        return self.line_offset + self.position

    def next_line(self) -> bool:
        """Move to the start of the next line, if there is one."""
        line = self._put_back.popleft() if self._put_back else next(self._lines, None)
        if line is None:
            self.position = len(self.line)
            return False
        self.line, self.position, self.line_offset = line, 0, self._next_offset
        self.number += 1
        self._next_offset += len(line) + 1
        if line and not line.isspace():
            self._last_filled = (self.number, line)
        if not line.isascii() and (hidden := _ANY_INVISIBLE.search(line)):
            spot = Spot(self.number, hidden.start() + 1)
            self.warn("invisible", spot, "ignored zero-width characters")
        return True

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
        """The next line's words, if this line is used up: the quick way through clean input.

        Any words after the first `most` stay together as one.
        """
        if self.position == len(self.line) and self.next_line():
            return self.line.split(None, most)
        return []

    def take_pairs(self, count: int, accept: Callable[[str], bool]) -> bool:
        """Take many lines at once, if each is two plain numbers and `accept` takes their text."""
        if self.position != len(self.line) or self._put_back:
            return False
        lines = list(islice(self._lines, count))
        text = "\n".join([*lines, ""])
        if len(lines) < count or not _PLAIN_PAIRS.fullmatch(text) or not accept(text):
            self._put_back.extend(lines)
            return False
        self.line, self.position = lines[-1], len(lines[-1])
        self.number += count
        self._next_offset += len(text)
        self.line_offset = self._next_offset - len(self.line) - 1
        self._last_filled = (self.number, self.line)
        return True

    def skip_line(self) -> None:
        """Move to the end of this line."""
        self.position = len(self.line)

    def integer(self, what: str) -> tuple[int, Spot]:
        """Take one integer."""
        token = self.peek()
        spot, text = self.spot, token.translate(WITHOUT_INVISIBLE)
        if not _INTEGER.fullmatch(text):
            raise self.unexpected(what)
        if len(text) > MAX_DIGITS:
            raise InputError(spot, f"{what} is far too big: it has {len(text):,} digits")
        self.position += len(token)
        return int(text), spot

    def record(self, width: int, what: str) -> list[int]:
        """Take `width` integers that belong on one line."""
        words = self.fresh_line(width)
        self._record = []
        if len(words) == width and self.line.isascii() and "".join(words).isdigit():  # noqa: SIM102
            if len(self.line) <= MAX_DIGITS or max(map(len, words)) <= MAX_DIGITS:
                self.skip_line()
                return list(map(int, words))
        numbers = []
        for index in range(width):
            if index and self.first_split is None and not self.on_line():
                cause = f"this line is short: {what} needs {width} numbers, and has {index}"
                self.first_split = self.spot
                self.suspect = self.suspect or InputError(self.spot, cause)
            number, spot = self.integer(what)
            numbers.append(number)
            self._record.append(spot)
        return numbers

    def spot_in_record(self, index: int) -> Spot:
        """Where a number of the latest record is."""
        if self._record:
            return self._record[index]
        if index == 0:
            return Spot(self.number, len(self.line) - len(self.line.lstrip()) + 1)
        return Spot(self.number, list(_TOKEN.finditer(self.line))[index].start() + 1)

    def line_has_numbers(self, width: int) -> bool:
        """Whether the cursor's line is exactly this many plain numbers."""
        words = self.line.split(None, width)
        return len(words) == width and all(map(str.isdigit, words))

    def at_row(self) -> bool:
        """Whether the rest of this line starts with exactly one row of the grid."""
        length = 0
        for token in _TOKEN.finditer(self.line, self.position):
            if token.group().strip(self._cells):
                return False
            length += len(token.group())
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

    def unexpected(self, what: str) -> InputError:
        """The error for finding the next token where `what` should be."""
        token = self.peek()
        if is_cut(token):
            return InputError(self.spot, CUT_OFF)
        if self.at_end_of_data():
            number, line = self._last_filled
            spot = self.spot if token else Spot(number, len(line) + 1)
            return InputError(spot, f"the input ends too early: {what} is missing")
        if "\ufffd" in token:
            return InputError(self.spot, "these bytes are not text in UTF-8 or UTF-16")
        return InputError(self.spot, f"expected a whole number for {what}, found {quoted(token)}")


def is_cut(token: str) -> bool:
    """Whether the token ends as a test does that a judge has shortened."""
    return token.rstrip(")]>").endswith(("...", "…"))
