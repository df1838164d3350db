"""A place in a text that arrives in chunks. Only the current case's text is held."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from gridproof.support.errors import Spot

# Zero-width characters are dropped: "1<zero width>0" looks like 10, so it is 10.
INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad"
_ANY_INVISIBLE = re.compile(f"[{INVISIBLE}]")


class Cursor:
    """It stands at `position` in `line`. An offset counts characters from the text's start."""

    def __init__(self, chunks: Iterable[str]) -> None:
        self._chunks = iter(chunks)
        self._held = ""
        self._held_from = 0  # the offset of what is held
        self._needed_from = 0
        self._next_line = 0  # its offset
        self.line = ""
        self.line_offset = 0
        self.number = 0
        self.position = 0
        self.separator = " "
        self._last_text = (1, 1)
        self.first_invisible: Spot | None = None

    @property
    def spot(self) -> Spot:
        """Where the cursor is."""
        return Spot(self.number, self.position + 1)

    @property
    def offset(self) -> int:
        """How many characters lie before the cursor."""
        return self.line_offset + self.position

    @property
    def end_of_last_text(self) -> Spot:
        """The end of the last line so far that is not empty."""
        return Spot(*self._last_text)

    def forget_earlier_lines(self) -> None:
        """Let the text before this line go."""
        self._needed_from = self.line_offset
        if self._needed_from - self._held_from > len(self._held) // 2:
            self._held = self._held[self._needed_from - self._held_from :]
            self._held_from = self._needed_from

    def _hold_more(self, least: int = 0) -> bool:
        """Read on. It reads more the more is held, so that a long case is seldom copied."""
        kept = self._held[self._needed_from - self._held_from :]
        pieces, size = [kept], 0
        for chunk in self._chunks:
            pieces.append(chunk)
            if (size := size + len(chunk)) >= max(1, least, len(kept) // 2):
                break
        if size:
            self._held, self._held_from = "".join(pieces if kept else pieces[1:]), self._needed_from
        return bool(size)

    def text_at(self, offset: int, most: int) -> str:
        """Up to `most` characters from an offset in the current case or after it."""
        if (missing := offset + most - self._held_from - len(self._held)) > 0:
            self._hold_more(missing)
        return self._held[offset - self._held_from : offset - self._held_from + most]

    def all_text(self) -> tuple[str, int]:
        """The text up to the input's end, and the offset at which that text starts."""
        while self._hold_more():
            pass
        return self._held, self._held_from

    def next_lines(self, most: int) -> tuple[str, int]:
        """The whole lines after this one that fit in `most` characters, and their offset."""
        text = self.text_at(self._next_line, most)
        if len(text) < most:
            return text if text.endswith("\n") else text + "\n", self._next_line
        return text[: text.rfind("\n") + 1], self._next_line

    def next_line(self) -> bool:
        """Move to the start of the next line, if there is one."""
        start = self._next_line - self._held_from
        while (end := self._held.find("\n", start)) < 0:
            is_longer = self._hold_more()
            start = self._next_line - self._held_from
            if not is_longer:
                end = len(self._held)
                break
        if start > end:
            self.position = len(self.line)
            return False
        line = self._held[start:end]
        self.line = line if self.separator == " " else line.replace(self.separator, " ")
        self.position, self.line_offset = 0, self._next_line
        self.number += 1
        self._next_line += len(line) + 1
        if line and not line.isspace():
            self._last_text = (self.number, len(line) + 1)
        if not (line.isascii() or self.first_invisible) and (found := _ANY_INVISIBLE.search(line)):
            self.first_invisible = Spot(self.number, found.start() + 1)
        return True

    def skip_line(self) -> None:
        """Move to the end of this line."""
        self.position = len(self.line)

    def skip_to(self, offset: int) -> None:
        """Move forward over text that is held, without looking at each line."""
        if offset >= self._next_line:
            start, end = self._next_line - self._held_from, offset - self._held_from
            self.number += self._held.count("\n", start, end)
            self._next_line = self._held_from + max(start, self._held.rfind("\n", start, end) + 1)
            self.next_line()
        self.position = offset - self.line_offset

    def spot_at(self, offset: int) -> Spot:
        """Where an offset in the current case, or after it, is."""
        here, there = self.line_offset - self._held_from, offset - self._held_from
        lines = self._held.count("\n", here, there) - self._held.count("\n", there, here)
        return Spot(self.number + lines, there - self._held.rfind("\n", 0, there))

    @contextmanager
    def separated_by(self, separator: str) -> Iterator[None]:
        """Within the block, this sign reads as a space."""
        self.separator = separator.strip() or " "
        self.line = self.line.replace(self.separator, " ") if separator.strip() else self.line
        try:
            yield
        finally:
            self.separator = " "
