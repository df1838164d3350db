"""Many records of tokens. Plain lines of whole numbers are parsed a block at a time."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from gridproof.inputs.scanner import Scanner
from gridproof.inputs.tokens import WHOLE_NUMBER, TokenKind
from gridproof.model.board import Array
from gridproof.support.errors import InputError, Spot
from gridproof.support.words import counted

FEWEST_AT_ONCE = 60  # numbers: with fewer, NumPy's cost for each call is the greater
_BLOCK_CHARACTERS = 2**18
_LONGEST_NUMBER = 18  # characters: any such number fits in 64 bits
Describe = Callable[[int], str]  # the name of a line in an error, from its number


class TableReader:
    """Collects the tokens of a list or of a grid. After an error, it has those before it."""

    def __init__(
        self,
        scanner: Scanner,
        kinds_after: Callable[[str], Sequence[TokenKind]],
        fixed_kinds: Sequence[TokenKind] | None,
        width: int,
    ) -> None:
        self._scanner = scanner
        self._kinds_after = kinds_after
        self._fixed_kinds = fixed_kinds
        self._width = width
        self._are_whole = set(fixed_kinds or ()) == {WHOLE_NUMBER}
        self._blocks: list[Array] = []
        self._loose: list[list[Any]] = []
        self._lines = 0
        self._width_is_shown = False

    def tokens(self) -> Array:
        """A row for each record."""
        self._close_block()
        if len(self._blocks) == 1:
            return self._blocks[0]
        return np.concatenate(self._blocks or [padded([], self._width)])

    def read(self, count: int | None, what: Describe, next_header_width: int = 0) -> None:
        """Read `count` records, one to a line, or else all up to an empty line."""
        self._read_lines(count, 1, what, next_header_width)

    def read_until(self, words: str, what: Describe) -> None:
        """Read records up to a line of these words."""
        while not self._scanner.skip_words(words):
            if self._scanner.at_end_of_data():
                raise self._scanner.unexpected(f"the {words!r} that ends the list")
            self._read_line(1, what)

    def read_across(self, rows: int | None, columns: int | None, what: Describe) -> tuple[int, int]:
        """Read lines of `columns` records. A side that is not given is taken from the text."""
        if rows == 0 or columns == 0:
            return rows or 0, columns or 0
        if columns is None:
            self._scanner.peek()
            columns = max(1, -(-len(self._scanner.rest_of_line()) // self._width))
            self._width_is_shown = True
        self._close_block()  # in a triangle, the line before has another width
        self._read_lines(rows, columns, what, 0)
        return self._lines, columns

    def _read_lines(self, count: int | None, across: int, what: Describe, header: int) -> None:
        scanner, careful_until, careful_lines = self._scanner, 0, 1
        if count is None:
            scanner.peek()
        while count is None or self._lines < count:
            if self._are_whole and self._lines >= careful_until:
                left = _BLOCK_CHARACTERS if count is None else count - self._lines
                if self._read_block(left, across * self._width, skips_empty=count is not None):
                    continue
                careful_until = self._lines + careful_lines
                careful_lines *= 2  # more odd lines may follow, and each try costs a block
            if count is None and scanner.at_section_end():
                return
            if self._width_is_shown:
                self._require_width(across * self._width, what(self._lines + 1))
            self._read_line(across, what)
            if header > self._width and scanner.position < len(scanner.line):
                self._suspect_a_header(header, what)

    def _require_width(self, width: int, row: str) -> None:
        """Where only the lines show a grid's width, a row can't go on in the next line."""
        scanner = self._scanner
        if scanner.at_end_of_data() or (found := len(scanner.rest_of_line())) == width:
            return
        has = f"{row} has {counted(found, 'number')}, but the first row has {width:,}"
        raise InputError(scanner.spot, has)

    def _read_line(self, across: int, what: Describe) -> None:
        scanner = self._scanner
        kinds = self._fixed_kinds or self._kinds_after(scanner.peek())
        self._loose.append(scanner.record([*kinds] * across, what(self._lines + 1)))
        self._lines += 1
        if len(self._loose) >= 4096:
            self._close_block()

    def _suspect_a_header(self, width: int, what: Describe) -> None:
        """A record's line has more on it. If a record is missing, this is the next header."""
        scanner = self._scanner
        if not scanner.suspect and scanner.line_has_numbers(width):
            cause = f"{what(self._lines)} is missing: "
            cause += "this line looks like the header of the next case"
            indent = len(scanner.line) - len(scanner.line.lstrip())
            scanner.suspect = InputError(Spot(scanner.number, indent + 1), cause)

    def _close_block(self) -> None:
        if self._loose:
            rows, self._loose = self._loose, []
            if self._fixed_kinds is None:
                self._blocks.append(padded(rows, self._width))
                return
            try:
                block = np.array(rows, np.int64 if self._are_whole else object)
            except OverflowError:
                block = np.array(rows, object)
            self._blocks.append(block.reshape(-1, self._width))

    def _read_block(self, most_lines: int, per_line: int, skips_empty: bool) -> bool:
        """Take as many plain lines as come next, and say whether there were any."""
        scanner = self._scanner
        if most_lines * per_line < FEWEST_AT_ONCE or scanner.on_line():
            return False
        size = min(most_lines * per_line * 21, max(_BLOCK_CHARACTERS, per_line * 21))
        text, offset = scanner.next_lines(size)
        data = as_ascii(text.replace(scanner.separator, " "))
        numbers, length = plain_numbers(_first_lines(data, most_lines), per_line, skips_empty)
        if not len(numbers):
            return False
        scanner.skip_to(offset + len(data[:length].rstrip()))
        self._close_block()
        self._blocks.append(numbers.reshape(-1, self._width))
        self._lines += len(numbers) // per_line
        return True


def as_ascii(text: str) -> bytes:
    """A byte for each character. Pages that are copied have no-break spaces between numbers."""
    return text.replace("\xa0", " ").encode("ascii", "replace")


def padded(rows: list[list[Any]], width: int) -> Array:
    """A table of any tokens. Rows that are too short are filled up."""
    return np.array([row + [0] * (width - len(row)) for row in rows], object).reshape(-1, width)


def _first_lines(data: bytes, count: int) -> bytes:
    if len(data) <= count or data.count(b"\n") <= count:
        return data
    return data[: np.flatnonzero(np.frombuffer(data, np.uint8) == ord("\n"))[count - 1] + 1]


def unsigned_numbers(data: bytes) -> Array | None:
    """The numbers of a text of digits and spacing, or None if one is too big for the quick way."""
    # C's unsigned long is the quickest to parse. A number too big for it saturates.
    numbers = np.fromstring(data, "L", sep=" ")
    return None if numbers.max(initial=0) > np.iinfo("l").max else numbers.view("l")


def plain_numbers(data: bytes, per_line: int, skips_empty: bool) -> tuple[Array, int]:
    """The numbers of the first lines that hold `per_line` each, and the length of those lines."""
    gaps = data.translate(None, b"0123456789")
    is_tidy = gaps == (b" " * (per_line - 1) + b"\n") * (len(gaps) // per_line)
    if is_tidy and data[:1].isdigit():
        numbers = unsigned_numbers(data)
        if numbers is not None and len(numbers) == len(gaps):
            return numbers.astype(np.int64, copy=False), len(data)
    codes = np.frombuffer(data, np.uint8)
    line_ends = np.flatnonzero(codes == ord("\n"))
    is_space = (codes == ord(" ")) | (codes == ord("\t")) | (codes == ord("\n"))
    starts, ends = np.flatnonzero(np.diff(is_space, prepend=True)).reshape(-1, 2).T
    is_odd = ~is_space & ((codes < ord("0")) | (codes > ord("9")))
    is_odd[starts[(codes[starts] == ord("-")) & (ends - starts > 1)]] = False
    is_odd[starts[ends - starts > _LONGEST_NUMBER]] = True
    counts = np.diff(np.searchsorted(starts, line_ends), prepend=0)
    is_wrong = (counts != per_line) & ((counts != 0) | (not skips_empty))
    if is_odd.any():
        is_wrong[np.searchsorted(line_ends, is_odd.argmax())] = True
    lines = int(is_wrong.argmax()) if is_wrong.any() else len(line_ends)
    if not counts[:lines].any():
        return np.zeros(0, np.int64), 0
    length = int(line_ends[lines - 1]) + 1
    return np.fromstring(data[:length], np.int64, sep=" "), length
