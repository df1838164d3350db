"""A whole input, as people bring it, one case at a time."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from gridproof.formats.case import Flaw
from gridproof.formats.format import Format
from gridproof.formats.reading import Reading
from gridproof.formats.size_checks import SizeChecks
from gridproof.inputs.framing import Framing
from gridproof.inputs.scanner import CUT_OFF, WITHOUT_INVISIBLE, Note, Scanner
from gridproof.inputs.tokens import WHOLE_NUMBER
from gridproof.model.board import Board
from gridproof.support.errors import InputError, LimitError, Spot
from gridproof.support.words import counted

_LETTERS = (ascii_lowercase, ascii_uppercase)


class Batch(NamedTuple):
    """Cases that were read together. A single one has its flaw, and its span in the text."""

    boards: Sequence[Board]
    flaw: LimitError | None = None
    start: int = 0
    end: int = 0


class Reader:
    """Reads chunks of text. `notes` and `count` fill in as it goes.

    A value out of range is an error, unless the reader is `patient`. It is then a flaw like any
    other, and the case's board means nothing. A patient reader also warns of every wrong size.
    """

    def __init__(self, format: Format, chunks: Iterable[str], patient: bool = False) -> None:
        self._format = format
        self._chunks = iter(chunks)
        self._seen: list[str] | None = []
        self._patient = patient
        self._scanner = Scanner(())
        self._opening = next(s for s in format.sections if not s.is_blank).opening
        self.count = 1

    @property
    def notes(self) -> list[Note]:
        """The warnings so far, in the order of the text."""
        return self._scanner.notes

    @property
    def breaches(self) -> set[Note]:
        """Those of the warnings that are about what the judge would never give."""
        return self._scanner.breaches

    def boards(self) -> Iterable[Board]:
        """The boards. Any fault, in form or in meaning, is an `InputError`.

        If a shortcut took them all, they come as it made them. Otherwise each is read on demand.
        """
        batches = map(_sound_boards, self.batches())
        first = next(batches, ())
        if len(first) == self.count > 1 and next(batches, None) is None:
            return first
        return chain.from_iterable(chain([first], batches))

    def batches(self, one_by_one: bool = False) -> Iterator[Batch]:
        """The cases, flawed ones too. A fault in form is an `InputError`."""
        self._one_by_one = one_by_one
        try:
            self._open(self._recorded_chunks())
            width = self._width_if_header()
            if width is None:
                self._seen = None  # or it would keep the whole text
                yield from self._read(self._format.has_count)
            else:
                chunks = [*(self._seen or ()), *self._chunks]
                self._open(chunks)
                yield from self._read_either_way(chunks, width)
        except MemoryError:
            cause = "the memory ran out while reading this line; try fewer or smaller cases"
            raise InputError(Spot(max(1, self._scanner.number), 1), cause) from None

    def _recorded_chunks(self) -> Iterator[str]:
        """The first line shows whether the text may have to be read twice."""
        for chunk in self._chunks:
            if self._seen is not None:
                self._seen.append(chunk)
            yield chunk

    def _open(self, chunks: Iterable[str]) -> None:
        format, opening = self._format, self._opening
        letters = "" if format.data_start else opening.letters
        cells = letters + "".join(part.alphabet for part in format.parts)
        if (
            letters and format.dimensions.are_guessed
        ):  # or a row of new letters looks like a heading
            cells += "".join(kind for kind in _LETTERS if any(letter in kind for letter in letters))
        self._scanner = Scanner(chunks, cells, opening.row_length if letters else 0)
        self._sizes = SizeChecks(self._scanner, format.dimensions, format.caps, self._patient)
        self._framing = Framing(self._scanner, bool(letters), format.data_start)
        self._framing.skip_opening()
        if not self._scanner.peek():
            raise InputError(Spot(1, 1), "the input is empty")

    def _width_if_header(self) -> int | None:
        """How many numbers the first line has, if it could be a case's header and not a count."""
        scanner, width = self._scanner, self._opening.numbers
        if not self._format.has_count:
            return None
        words = scanner.line[scanner.position :].translate(WITHOUT_INVISIBLE).split(None, width)
        numeric = all(word.lstrip("+-").isdigit() for word in words)
        starts_well = self._opening.letters or (words and words[0].lstrip("+-").isdigit())
        is_header = len(words) == width and starts_well
        return width if is_header or not (width or numeric) else None

    def _read_either_way(self, chunks: list[str], width: int) -> list[Batch]:
        """The judge's format if it fits, and otherwise one case without its count."""
        first = self._scanner.spot
        try:
            batches = list(self._read(has_count=True))
        except InputError as error:
            judges_error = error
        else:
            if width > 1:
                text = "took the first number for the count of cases, as the judge would"
                self._scanner.warn("count", first, text)
            return batches
        self._open(chunks)
        text = "the count of cases is missing; assumed one case"
        self._scanner.warn_of_breach("count", first, text)
        try:
            return list(self._read(has_count=False))
        except InputError:
            if width > 1:
                raise
            raise judges_error from None

    def _read(self, has_count: bool) -> Iterator[Batch]:
        scanner, self.count = self._scanner, 1
        try:
            if has_count:
                yield from self._counted_cases()
            elif self._format.until is not None:
                yield from self._cases_until_the_end()
            else:
                yield self._case("the case", is_last=True)
            several = has_count or self.count != 1
            self._framing.require_end(counted(self.count, "case") if several else "the case")
        except InputError as error:
            if scanner.suspect is None or error.cause == CUT_OFF:
                raise
            raise min(scanner.suspect, error, key=lambda found: found.spot) from None
        if scanner.first_split:
            text = "this line is short; took its other numbers from the next, as the judge would"
            scanner.warn("split", scanner.first_split, text)

    def _counted_cases(self) -> Iterator[Batch]:
        scanner, spot = self._scanner, self._scanner.spot
        self.count = scanner.take(WHOLE_NUMBER, "the number of cases")
        self._sizes.check_count(self.count, self._format.cases, lambda: spot)
        taken: Sequence[Board] = ()
        if self.count > 1 and not self._one_by_one:
            taken = self._format.read_many(scanner, self._sizes, self.count)
        if taken:
            yield Batch(taken)
        for number in range(len(taken) + 1, self.count + 1):
            if scanner.at_end_of_data():
                spot = scanner.unexpected("a case").spot
                promised = f"the count says {self.count:,}, but the input ends after {number - 1:,}"
                raise InputError(spot, f"too few cases: {promised}")
            yield self._case(f"case {number}", is_last=number == self.count)

    def _cases_until_the_end(self) -> Iterator[Batch]:
        scanner, until = self._scanner, self._format.until
        for number in count(1):
            if isinstance(until, str) and scanner.skip_words(until):
                break
            if number > 1 and scanner.at_end_of_data():
                if isinstance(until, str):
                    text = f"the line {until!r} that ends the input is missing"
                    scanner.warn_of_breach("ending", scanner.end_of_last_text, text)
                break
            self.count = number
            self._sizes.check_count(number, (1, self._format.cases[1]), lambda: scanner.spot)
            yield self._case(f"case {number}", is_last=False)
        self.count = number - 1
        self._sizes.check_count(self.count, self._format.cases, lambda: scanner.spot)

    def _case(self, name: str, is_last: bool) -> Batch:
        format, scanner = self._format, self._scanner
        scanner.peek()
        scanner.forget_earlier_lines()
        start, case = scanner.offset, format.empty_case()
        header_width = 0 if is_last else self._opening.numbers
        reading = Reading(scanner, format.dimensions, self._sizes, case, name, header_width)
        try:
            format.read_case(reading)
        except InputError:
            # A value out of range comes first, since it may be why the rest makes no sense.
            self._located(reading, format.flaw(case, is_whole=False) or reading.early_flaw)
            raise
        reading.check_sizes()
        flaw = format.flaw(case)
        error = self._located(reading, flaw)
        if flaw is None or flaw.drawable:
            format.frame.tighten(case, format.parts)
        board = format.board_of(case)
        if not (error or format.passes_own_test(board)):
            error = LimitError(reading.start, "this case fails the problem's validity test")
        end = scanner.offset
        if self._one_by_one:  # finding a part's end may have taken the cursor past it
            end = start + len(scanner.text_at(start, end - start).rstrip())
        scanner.forget_earlier_lines()  # the solver needs the memory
        return Batch([board], error, start, end)

    def _located(self, reading: Reading, flaw: Flaw | None) -> LimitError | None:
        if flaw is None:
            return None
        error = LimitError(reading.spot_of(flaw), flaw.cause)
        if not (flaw.drawable or self._patient):
            raise error from None
        return error


def _sound_boards(batch: Batch) -> Sequence[Board]:
    if batch.flaw:
        raise batch.flaw
    return batch.boards


def read_boards(format: Format, text: str) -> list[Board]:
    """Every board of a text with `\\n` line ends."""
    return list(Reader(format, [text]).boards())
