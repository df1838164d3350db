"""A whole input, as people bring it, one case at a time."""

from collections.abc import Iterable, Iterator
from itertools import tee

from gridproof.board import Board
from gridproof.errors import InputError, Spot
from gridproof.inputs.bulk import read_clean_points
from gridproof.inputs.case_reader import Case, CaseReader, field_width
from gridproof.inputs.decoding import split_lines
from gridproof.inputs.framing import require_end, skip_opening
from gridproof.inputs.point_cases import PointCases
from gridproof.inputs.scanner import CUT_OFF, WITHOUT_INVISIBLE, Note, Scanner
from gridproof.inputs.shapes import Points, Shape
from gridproof.inputs.sizes import judge_total, size_rule
from gridproof.words import counted


class Reader:
    """Reads chunks of text. `notes` and `count` fill in as it goes."""

    def __init__(self, shape: Shape, chunks: Iterable[str]) -> None:
        self._shape = shape
        self._chunks = chunks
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
        text = "".join(self._chunks)
        self._chunks = [text]
        if (clean := read_clean_points(self._shape, text)) is None:
            return None
        boards, self._scanner.notes = clean
        self.count = len(boards)
        return boards

    def cases(self) -> Iterator[Case]:
        """The cases, flawed ones too. A fault in form is an `InputError`."""
        lines, again = tee(split_lines(self._chunks))
        self._open(lines)
        header_width = self._width_if_header()
        if header_width is None:
            del again  # or it would keep every line
            yield from self._read(has_count=self._shape.cases is not None)
        else:
            yield from self._read_either_way(list(again), header_width)

    def _open(self, lines: Iterator[str]) -> None:
        self._scanner = Scanner(lines)
        skip_opening(self._scanner)
        if not self._scanner.peek():
            raise InputError(Spot(1, 1), "the input is empty")

    def _width_if_header(self) -> int | None:
        """How many numbers the first line has, if it could be a case's header and not a count."""
        shape, scanner = self._shape, self._scanner
        if shape.cases is None:
            return None
        width = sum(field_width(shape, name) for name in shape.header.split("\n")[0].split())
        words = scanner.line[scanner.position :].translate(WITHOUT_INVISIBLE).split(None, width)
        numeric = all(word.lstrip("+-").isdigit() for word in words)
        return width if (len(words) == width and numeric) or not (width or numeric) else None

    def _read_either_way(self, lines: list[str], header_width: int) -> list[Case]:
        """The judge's format if it fits, and otherwise one case without its count."""
        first = self._scanner.spot
        try:
            cases = list(self._read(has_count=True))
        except InputError as error:
            judges_error = error
        else:
            if header_width > 1:
                text = "took the first number for the count of cases, as the judge would"
                self._scanner.warn("count", first, text)
            return cases
        self._open(iter(lines))
        self._scanner.warn("count", first, "the count of cases is missing; assumed one case")
        try:
            return list(self._read(has_count=False))
        except InputError:
            if header_width > 1:
                raise
            raise judges_error from None

    def _read(self, has_count: bool) -> Iterator[Case]:
        scanner = self._scanner
        try:
            yield from self._read_cases(has_count)
        except InputError as error:
            # Once a line is short, the numbers after it are out of step: blame that line.
            if scanner.first_split is None or error.cause == CUT_OFF:
                raise
            raise min(scanner.first_split, error, key=lambda found: found.spot) from None
        if scanner.first_split:
            text = "this line is short; took its other numbers from the next, as the judge would"
            scanner.warn("split", scanner.first_split.spot, text)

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
            case = reader.read(f"case {number}" if has_count else "the case")
            points += len(case.board.points)
            judge_total(scanner, shape, points, spot)
            yield case
        require_end(scanner, counted(self.count, "case") if has_count else "the case")


def _sound_board(case: Case) -> Board:
    if case.flaw:
        raise case.flaw
    return case.board


def read_boards(shape: Shape, text: str) -> list[Board]:
    """Every board of a text with `\\n` line ends."""
    return list(Reader(shape, [text]).boards())
