"""The rows of a character grid. A row may be spaced out or share a line, but never spans two."""

import numpy as np

from gridproof.board import Array, Cell
from gridproof.errors import InputError, Spot
from gridproof.inputs.scanner import CUT_OFF, INVISIBLE, WITHOUT_INVISIBLE, Scanner, is_cut
from gridproof.inputs.shapes import CharGrid
from gridproof.words import counted, quoted


class CharRows:
    """Reads one grid, and remembers where each row was."""

    def __init__(self, scanner: Scanner, shape: CharGrid, case: str) -> None:
        self._scanner = scanner
        self._case = case
        self._alphabet = "".join(shape.cells)
        self._codes = self._alphabet.encode()
        self._other_case = {
            ord(cell.swapcase()): cell
            for cell in self._alphabet
            # Where case tells cells apart, as with keys and doors, a wrong one is an error.
            if cell.isalpha() and self._alphabet in (self._alphabet.upper(), self._alphabet.lower())
        }
        self._starts: list[tuple[Spot, str]] = []

    def read(self, rows: int, columns: int) -> Array:
        """The grid, as character codes."""
        scanner, cells = self._scanner, bytearray()
        scanner.row_length = columns
        for row in range(1, rows + 1):
            codes = "".join(scanner.fresh_line(columns)).encode(errors="replace")
            if len(codes) == columns and not codes.translate(None, self._codes):
                spaced = scanner.line if len(scanner.line) != columns else ""
                self._starts.append((scanner.spot, spaced))
                scanner.skip_line()
            else:
                codes = self._untidy_row(f"row {row} of {self._case}", columns)
            cells += codes
        return np.frombuffer(cells, np.uint8).reshape(rows, columns)

    def spot_of(self, cell: Cell) -> Spot:
        """Where a cell is in the text."""
        start, written = self._starts[cell.row - 1]
        visible = [at for at, c in enumerate(written) if not (c.isspace() or c in INVISIBLE)]
        offset = visible[cell.column - 1] if written else cell.column - 1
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
                scanner.warn(
                    "case", scanner.spot, "read letters in the other case as the same cell"
                )
            return codes
        if is_cut(token) or "\ufffd" in token or scanner.at_end_of_data():
            raise scanner.unexpected(what)
        known = self._alphabet + INVISIBLE
        at = next(at for at, c in enumerate(token.translate(self._other_case)) if c not in known)
        cause = f"unknown cell {quoted(token[at])} in {what}; cells are {' '.join(self._alphabet)}"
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
