"""Cases from a scanner: each one's header, body and footer."""

from array import array
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from gridproof.board import Array, Board, Cell
from gridproof.errors import InputError, Spot
from gridproof.inputs import limits
from gridproof.inputs.char_rows import CharRows
from gridproof.inputs.scanner import Scanner
from gridproof.inputs.shapes import CharGrid, IntGrid, Limits, Place, Points, Shape
from gridproof.inputs.sizes import require_total, size_rule
from gridproof.inputs.validity import find_flaw, within

Fields = dict[str, list[tuple[int, Spot]]]
_POINTS_AT_ONCE = 4096


class Case(NamedTuple):
    """A board, why it is invalid if it is, and the characters of the input that it spans."""

    board: Board
    flaw: InputError | None = None
    start: int = 0
    end: int = 0


class CaseReader:
    """Reads one case after another."""

    def __init__(self, scanner: Scanner, shape: Shape) -> None:
        self._scanner = scanner
        self._shape = shape
        sizes = ("rows", "columns", "count") if isinstance(shape, Points) else ("rows", "columns")
        self._size_rules = {name: size_rule(shape, name) for name in sizes}
        self._name = ""
        self._rows = self._columns = self._points_so_far = 0
        self._is_last = True

    def read(self, name: str, is_last: bool) -> Case:
        """The case at the cursor. One that is readable but invalid comes back with its flaw."""
        scanner, shape, self._name = self._scanner, self._shape, name
        self._is_last = is_last
        scanner.peek()
        start, header = scanner.offset, scanner.spot
        fields = self._fields(shape.header)
        self._read_sides(fields, header)
        body: dict[str, Array] = {}
        point_spots = array("q")
        if isinstance(shape, CharGrid):
            char_rows = CharRows(scanner, shape, self._name)
            body["grid"] = char_rows.read(self._rows, self._columns)
        elif isinstance(shape, IntGrid):
            body["grid"] = self._integers(shape)
        elif isinstance(shape, Points):
            count = self._size(fields, "count")
            self._points_so_far += count
            require_total(shape, self._points_so_far, header)
            body["points"] = self._points(shape, count, point_spots)
        fields |= self._fields(shape.footer)
        extras = {extra: self._extra(extra, fields[extra]) for extra in shape.extras}
        board = Board(self._rows, self._columns, extras=extras, **body)

        error = None
        if flaw := find_flaw(shape, board):
            spot = char_rows.spot_of(flaw.cell) if flaw.cell else header
            if flaw.point is not None:
                spot = Spot(*point_spots[2 * flaw.point : 2 * flaw.point + 2])
            error = InputError(spot, flaw.cause)
        return Case(board, error, start, scanner.offset)

    def _fields(self, layout: str) -> Fields:
        fields: Fields = {}
        for line in layout.splitlines():
            names = [name for name in line.split() for _ in range(field_width(self._shape, name))]
            if names:
                numbers = self._scanner.record(len(names), f"the “{line.strip()}” of {self._name}")
                for index, name in enumerate(names):
                    spot = self._scanner.spot_in_record(index)
                    fields.setdefault(name, []).append((numbers[index], spot))
        return fields

    def _size(self, fields: Fields, name: str) -> int:
        rule = self._size_rules[name]
        given = fields.get(name) or (fields.get("size") if name != "count" else None)
        return rule.judged(self._scanner, *given[0]) if given else rule.judges[0]

    def _read_sides(self, fields: Fields, header: Spot) -> None:
        self._rows = self._size(fields, "rows")
        self._columns = self._size(fields, "columns")
        if not isinstance(self._shape, Points) and self._rows * self._columns > limits.MAX_CELLS:
            size = f"{self._rows:,}×{self._columns:,}"
            raise InputError(header, f"{size} is too big: our limit is {limits.MAX_CELLS:,} cells")

    def _integers(self, shape: IntGrid) -> Array:
        scanner, numbers = self._scanner, array("q")
        for row in range(1, self._rows + 1):
            values = scanner.record(self._columns, f"row {row} of {self._name}")
            if min(values) < shape.values[0] or max(values) > shape.values[1]:
                at = next(at for at, value in enumerate(values) if not within(shape.values, value))
                raise _out_of_range(scanner.spot_in_record(at), "a cell", values[at], shape.values)
            numbers.extend(values)
        return np.array(numbers, np.int64).reshape(self._rows, self._columns)

    def _points(self, shape: Points, count: int, spots: "array[int]") -> Array:
        scanner, numbers = self._scanner, array("q")
        for first in range(1, count + 1, _POINTS_AT_ONCE):
            block = range(first, min(first + _POINTS_AT_ONCE, count + 1))
            if len(block) == _POINTS_AT_ONCE and self._take_plain_points(numbers, spots):
                continue
            for number in block:
                pair = scanner.record(2, f"{shape.name} {number} of {count} in {self._name}")
                if scanner.position < len(scanner.line):
                    self._suspect_a_header(shape, number - 1, count)
                numbers.extend(self._cell(pair, shape.name, scanner.spot_in_record))
                spots.extend(scanner.spot_in_record(0))
        return np.frombuffer(numbers, np.int64).reshape(count, 2)

    def _take_plain_points(self, numbers: "array[int]", spots: "array[int]") -> bool:
        """Take a block of points at once, unless any of them needs a closer look."""
        shape, line = self._shape, self._scanner.number + 1

        def accept(text: str) -> bool:
            pairs = np.fromstring(text, np.int64, sep=" ").reshape(-1, 2) + (1 - shape.origin)
            points = pairs[:, ::-1] if shape.column_first else pairs
            if (points < 1).any() or (points > (self._rows, self._columns)).any():
                return False
            lines = np.arange(line, line + len(points), dtype=np.int64)
            numbers.frombytes(points.tobytes())
            spots.frombytes(np.column_stack([lines, np.ones_like(lines)]).tobytes())
            return True

        return self._scanner.take_pairs(_POINTS_AT_ONCE, accept)

    def _suspect_a_header(self, shape: Points, found: int, count: int) -> None:
        """A point's line has more on it. If a point is missing, this is the next case's header."""
        scanner, width = self._scanner, header_width(shape)
        if not (scanner.suspect or self._is_last) and width > 2 and scanner.line_has_numbers(width):
            cause = (
                f"{shape.name} {found + 1:,} of {count:,} in {self._name} is missing: "
                "this line looks like the header of the next case"
            )
            scanner.suspect = InputError(scanner.spot_in_record(0), cause)

    def _cell(self, pair: list[int], what: str, spot_of: Callable[[int], Spot]) -> tuple[int, int]:
        shape = self._shape
        shift, swapped = 1 - shape.origin, shape.column_first
        row, column = pair[swapped] + shift, pair[not swapped] + shift
        if 1 <= row <= self._rows and 1 <= column <= self._columns:
            return row, column
        bad_row = not 1 <= row <= self._rows
        axis, side = ("rows", self._rows) if bad_row else ("columns", self._columns)
        cause = f"{what} ({pair[0]}, {pair[1]}) is off the board: "
        cause += f"{axis} run from {shape.origin} to {side - shift:,}"
        if (
            shape.origin == 1
            and 0 in pair
            and 0 <= row < self._rows
            and 0 <= column < self._columns
        ):
            cause += ". Does your input count from 0?"
        raise InputError(spot_of(int(bad_row == swapped)), cause)

    def _extra(self, name: str, given: list[tuple[int, Spot]]) -> Any:
        extra = self._shape.extras[name]
        if isinstance(extra, Place):
            return Cell(*self._cell([value for value, _ in given], name, lambda at: given[at][1]))
        value, spot = given[0]
        if not within(extra, value):
            raise _out_of_range(spot, name, value, extra)
        return value


def header_width(shape: Shape) -> int:
    """How many numbers the first line of a case has."""
    return sum(field_width(shape, name) for name in shape.header.split("\n")[0].split())


def field_width(shape: Shape, name: str) -> int:
    """How many numbers a name in the header or footer stands for."""
    return 2 if isinstance(shape.extras.get(name), Place) else 1


def _out_of_range(spot: Spot, what: str, value: int, allowed: Limits) -> InputError:
    return InputError(spot, f"{what} must be from {allowed[0]:,} to {allowed[1]:,}, not {value:,}")
