"""The rows of a character grid. A row may be spaced out or share a line, but never spans two."""

import re

import numpy as np

from gridproof.inputs.cursor import INVISIBLE
from gridproof.inputs.scanner import CUT_OFF, WITHOUT_INVISIBLE, Scanner, is_cut
from gridproof.model.board import Array
from gridproof.support.errors import InputError, Spot
from gridproof.support.words import counted, quoted

_VISIBLE = re.compile("[!-_a-~]+")


class CharRows:
    """Reads one grid, and remembers where each row was."""

    def __init__(self, scanner: Scanner, alphabet: str, case: str, takes_any: bool = False) -> None:
        self._takes_any = takes_any  # then an unknown cell is left for the caller to find
        self._scanner = scanner
        self._case = case
        self._alphabet = alphabet
        self._codes = self._alphabet.encode()
        self._other_case = {
            ord(cell.swapcase()): cell
            for cell in self._alphabet
            # Where case tells cells apart, as with keys and doors, a wrong one is an error.
            if not takes_any
            if cell.isalpha() and self._alphabet in (self._alphabet.upper(), self._alphabet.lower())
        }
        self._starts: list[tuple[Spot, str]] = []

    def read(self, rows: int | None, columns: int | None) -> Array:
        """The grid, as character codes. A side that is not given is taken from the text."""
        scanner, cells = self._scanner, bytearray()
        if rows == 0 or columns == 0:
            return np.zeros((rows or 0, columns or 0), np.uint8)
        if columns is None:
            columns = self._width_of_next_line()
        scanner.row_length, row = columns, 0
        if rows and (grid := self._tidy_grid(rows, columns)) is not None:
            return grid
        while not row or (not scanner.at_section_end() if rows is None else row < rows):
            row += 1
            codes = "".join(scanner.fresh_line(columns)).encode(errors="replace")
            if len(codes) == columns and not codes.translate(None, self._codes):
                spaced = scanner.line if len(scanner.line) != columns else ""
                self._starts.append((scanner.spot, spaced))
                scanner.skip_line()
            else:
                codes = self._untidy_row(f"row {row} of {self._case}", columns)
            cells += codes
        return np.frombuffer(cells, np.uint8).reshape(row, columns)

    def _width_of_next_line(self) -> int:
        self._scanner.peek()
        tokens = self._scanner.rest_of_line()
        cells = "".join(tokens)
        if 1 < len(tokens) < len(cells) and not cells.strip(self._alphabet):
            cause = "this line may be one row or several: put each row on a line of its own"
            raise InputError(self._scanner.spot, cause)
        return max(1, len(cells))

    def _tidy_grid(self, rows: int, columns: int) -> Array | None:
        """All the rows at once, if the next lines hold their cells and nothing else."""
        scanner, length = self._scanner, rows * (columns + 1)
        if scanner.position < len(scanner.line):
            return None
        text, offset = scanner.next_lines(length)
        data = text.encode("ascii", "replace")[:length]
        if data[columns :: columns + 1] != b"\n" * rows:
            return None
        if len(data.translate(None, self._codes)) != rows:
            return None
        self._starts = [(Spot(scanner.number + 1, 1), "")]
        scanner.skip_to(offset + length - 1)
        return np.frombuffer(data, np.uint8).reshape(rows, -1)[:, :-1].copy()

    def spot_of(self, row: int, column: int) -> Spot:
        """Where a cell is in the text. Its indices count from 0."""
        if not self._starts:
            return self._scanner.spot
        if row >= len(self._starts):  # a tidy grid has only its first row's
            return Spot(self._starts[0][0].line + row, column + 1)
        start, written = self._starts[row]
        visible = [at for at, c in enumerate(written) if not (c.isspace() or c in INVISIBLE)]
        offset = visible[column] if written else column
        return Spot(start.line, start.column + offset)

    def _untidy_row(self, what: str, columns: int) -> bytes:
        scanner = self._scanner
        if not scanner.peek():
            raise scanner.unexpected(what)
        start, cells = scanner.spot, bytearray()
        while len(cells) < columns and (token := scanner.on_line()):
            if cells and token[0] in "`\x1a":
                break
            cells += self._cells_of(token, what)
            scanner.position += len(token)
        written = scanner.line[start.column - 1 : scanner.position]
        if len(cells) != columns:
            raise self._wrong_length(start, written, len(cells), columns, what)
        self._starts.append((start, written))
        return bytes(cells)

    def _cells_of(self, token: str, what: str) -> bytes:
        scanner = self._scanner
        visible = token.translate(WITHOUT_INVISIBLE)
        text = visible.translate(self._other_case)
        codes = text.encode(errors="replace")
        if text.isascii() and not codes.translate(None, self._codes):
            if text != visible:
                scanner.warn_of_breach(
                    "case", scanner.spot, "read letters in the other case as the same cell"
                )
            return codes
        is_row = self._takes_any and token.isascii() and len(token) == scanner.row_length
        if (is_cut(token) and not is_row) or "\ufffd" in token or scanner.at_end_of_data():
            raise scanner.unexpected(what)
        if self._takes_any and _VISIBLE.fullmatch(visible):
            return codes
        known = self._alphabet + INVISIBLE
        at = next(at for at, c in enumerate(token.translate(self._other_case)) if c not in known)
        cause = unknown_cell(token[at], what, self._alphabet)
        raise InputError(Spot(scanner.number, scanner.position + at + 1), cause)

    def _wrong_length(
        self, start: Spot, written: str, found: int, columns: int, what: str
    ) -> InputError:
        length = "short" if found < columns else "long"
        cause = f"{what} is too {length}: it has {counted(found, 'cell')}, not {columns:,}"
        spaced = len(written) != found
        spot = start if spaced else Spot(start.line, start.column + min(found, columns))
        if found < columns and self._starts and self._starts[-1][0].line == start.line:
            cause = f"this line has {counted(found, 'cell')} left over after rows of {columns:,}"
            spot = start
        # Where "." is a cell, only the end of the input tells a cut from a miscount.
        if is_cut(written) and not self._scanner.peek():
            cause += f"; perhaps {CUT_OFF}"
        return InputError(spot, cause)


def unknown_cell(cell: str, where: str, alphabet: str) -> str:
    """The cause of the error about a character that is no cell."""
    return f"unknown cell {quoted(cell)} in {where}; cells are {' '.join(alphabet)}"
