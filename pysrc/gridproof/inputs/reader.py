"""A whole input, as people bring it, one case at a time."""

from collections.abc import Iterable, Iterator
from itertools import chain, tee

from gridproof.board import Board
from gridproof.errors import InputError, Spot
from gridproof.inputs.bulk import read_clean_points
from gridproof.inputs.case_reader import Case, CaseReader, header_width
from gridproof.inputs.decoding import split_lines
from gridproof.inputs.framing import Framing
from gridproof.inputs.point_cases import PointCases
from gridproof.inputs.scanner import CUT_OFF, WITHOUT_INVISIBLE, Note, Scanner
from gridproof.inputs.shapes import CharGrid, Points, Shape
from gridproof.inputs.sizes import judge_total, size_rule
from gridproof.words import counted

# The shortcut needs many times a text's size in memory, and sees a header only at the end.
_MOST_SHORTCUT_CHARACTERS = 2**25


class Reader:
    """Reads chunks of text. `notes` and `count` fill in as it goes."""

    def __init__(self, shape: Shape, chunks: Iterable[str]) -> None:
        self._shape = shape
        self._chunks = iter(chunks)
        self._scanner = Scanner(iter(()))
        self.count = 1

    @property
    def notes(self) -> list[Note]:
        """The warnings so far, in the order of the text."""
        return sorted(self._scanner.notes.values())

    def boards(self) -> Iterable[Board]:
        """The boards. Any fault, in form or in meaning, is an `InputError`."""
        return self.clean_boards() or map(_sound_board, self.cases())

    def clean_boards(self) -> PointCases | None:
        """All the boards at once if there is a shortcut for this input; else use `cases`."""
        if not isinstance(self._shape, Points):
            return None
        held, size = [], 0
        for chunk in self._chunks:
            held.append(chunk)
            size += len(chunk)
            if size > _MOST_SHORTCUT_CHARACTERS:
                self._chunks = chain(held, self._chunks)
                return None
        text = "".join(held)
        del held
        self._chunks = iter([text])
        if (clean := read_clean_points(self._shape, text)) is None:
            return None
        boards, self._scanner.notes = clean
        self.count = len(boards)
        return boards

    def cases(self) -> Iterator[Case]:
        """The cases, flawed ones too. A fault in form is an `InputError`."""
        chunks, again = tee(self._chunks)
        try:
            self._open(chunks)
            width = self._width_if_header()
            if width is None:
                del again  # or it would keep the whole text
                yield from self._read(has_count=self._shape.cases is not None)
            else:
                yield from self._read_either_way(list(again), width)
        except MemoryError:
            cause = "the memory ran out while reading this line; try fewer or smaller cases"
            raise InputError(Spot(max(1, self._scanner.number), 1), cause) from None

    def _open(self, chunks: Iterable[str]) -> None:
        shape = self._shape
        cells = "".join(shape.cells) if isinstance(shape, CharGrid) else ""
        starts_with_cells = bool(cells) and not shape.header.strip()
        row_length = shape.columns[0] if starts_with_cells else 0
        self._scanner = Scanner(split_lines(chunks), cells, row_length)
        self._framing = Framing(self._scanner, starts_with_cells)
        self._framing.skip_opening()
        if not self._scanner.peek():
            raise InputError(Spot(1, 1), "the input is empty")

    def _width_if_header(self) -> int | None:
        """How many numbers the first line has, if it could be a case's header and not a count."""
        shape, scanner = self._shape, self._scanner
        if shape.cases is None:
            return None
        width = header_width(shape)
        words = scanner.line[scanner.position :].translate(WITHOUT_INVISIBLE).split(None, width)
        numeric = all(word.lstrip("+-").isdigit() for word in words)
        return width if (len(words) == width and numeric) or not (width or numeric) else None

    def _read_either_way(self, chunks: list[str], width: int) -> list[Case]:
        """The judge's format if it fits, and otherwise one case without its count."""
        first = self._scanner.spot
        try:
            cases = list(self._read(has_count=True))
        except InputError as error:
            judges_error = error
        else:
            if width > 1:
                text = "took the first number for the count of cases, as the judge would"
                self._scanner.warn("count", first, text)
            return cases
        self._open(chunks)
        self._scanner.warn("count", first, "the count of cases is missing; assumed one case")
        try:
            return list(self._read(has_count=False))
        except InputError:
            if width > 1:
                raise
            raise judges_error from None

    def _read(self, has_count: bool) -> Iterator[Case]:
        scanner = self._scanner
        try:
            yield from self._read_cases(has_count)
        except InputError as error:
            if scanner.suspect is None or error.cause == CUT_OFF:
                raise
            raise min(scanner.suspect, error, key=lambda found: found.spot) from None
        if scanner.first_split:
            text = "this line is short; took its other numbers from the next, as the judge would"
            scanner.warn("split", scanner.first_split, text)

    def _read_cases(self, has_count: bool) -> Iterator[Case]:
        scanner, shape = self._scanner, self._shape
        self.count = 1
        if has_count and shape.cases:
            rule = size_rule(shape, "cases")
            self.count = rule.judged(scanner, *scanner.integer(rule.what))
        points, reader = 0, CaseReader(scanner, shape)
        for number in range(1, self.count + 1):
            if has_count and scanner.at_end_of_data():
                spot = scanner.unexpected("a case").spot
                promised = f"the count says {self.count:,}, but the input ends after {number - 1:,}"
                raise InputError(spot, f"too few cases: {promised}")
            scanner.peek()
            spot = scanner.spot
            case = reader.read(f"case {number}" if has_count else "the case", number == self.count)
            points += len(case.board.points)
            judge_total(scanner, shape, points, spot)
            yield case
        self._framing.require_end(counted(self.count, "case") if has_count else "the case")


def _sound_board(case: Case) -> Board:
    if case.flaw:
        raise case.flaw
    return case.board


def read_boards(shape: Shape, text: str) -> list[Board]:
    """Every board of a text with `\\n` line ends."""
    return list(Reader(shape, [text]).boards())
