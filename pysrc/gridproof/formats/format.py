"""A whole input: its cases, and the parts of each."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from enum import Enum
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import TYPE_CHECKING

from gridproof.formats.case import (
    COLUMN_FIRST,
    COLUMNS,
    MAIN_GRID,
    ROWS,
    ZERO,
    Case,
    Flaw,
    Limits,
    required_limits,
    within,
)
from gridproof.formats.dimensions import Dimensions, LengthSpec
from gridproof.formats.frames import Frame, Plane
from gridproof.formats.parts.header import Header
from gridproof.formats.parts.part import Part, Section
from gridproof.formats.reading import Reading
from gridproof.formats.records.line import Line
from gridproof.formats.sizing import Cap, are_within_limits
from gridproof.model.board import Board
from gridproof.support.mistakes import require_function, require_result

if TYPE_CHECKING:
    from gridproof.formats.size_checks import SizeChecks
    from gridproof.inputs.scanner import Scanner


class Ending(Enum):
    """The type of `EOF`."""

    EOF = "the end of the input"


EOF = Ending.EOF


class Format:
    """The lines of a case, in the judge's order. docs/input-formats.md describes the options.

    Only the constructor is public. The rest serves the reader, the hunt and the page.
    """

    data_start: re.Pattern[str] | None = None  # finds data that could be taken for a heading

    def __init__(
        self,
        *sections: Line | Section,
        cases: Limits | None = None,
        until: str | Ending | None = None,
        sides: tuple[LengthSpec, LengthSpec] | None = None,
        plane: Limits | None = None,
        origin: int = 1,
        column_first: bool = False,
        at_most: Mapping[str, int] | None = None,
        total: Mapping[str, int] | None = None,
        valid: Callable[[Board], bool] | None = None,
        guessed: bool = False,
    ) -> None:
        require_function("valid", valid, "board", optional=True)
        if until is not None and (cases is None or not (until is EOF or str(until).strip())):
            raise ValueError("`until` is a line such as '0 0', or EOF, and needs `cases` too")
        self.cases = (1, 1) if cases is None else required_limits("cases", cases, least=1)
        self.has_count = cases is not None and until is None
        self.until = until
        self.valid = valid
        self.dimensions = Dimensions(guessed)
        self.sections = [_as_section(section).bound(self.dimensions) for section in sections]
        self.frame = self._framed(sides, plane, origin)
        self.caps = [
            Cap.declared(source, most, is_total, self.dimensions)
            for is_total, caps in ((False, at_most), (True, total))
            for source, most in (caps or {}).items()
        ]
        self.dimensions.finish()
        self.named = [part for section in self.sections for part in section.parts]
        # Sizes follow from the other parts, so only those are sampled, checked and shrunk.
        self.parts = self._in_order([p for p in self.named if p.name not in self.dimensions])
        self._shown = [part for part in self.named if self._shows(part.name)]
        self._constants: Case = {COLUMN_FIRST: column_first, MAIN_GRID: self.dimensions.main_grid}
        self._require_readable()

    def as_format(self) -> Format:
        """Itself. A short way to declare a format, such as `CharGrid`, builds one here."""
        return self

    def with_valid(self, valid: Callable[[Board], bool] | None) -> Format:
        """A copy with another `valid` function."""
        format = copy(self)
        format.valid = valid
        return format

    def _shows(self, name: str) -> bool:
        """Whether a part's value is among the board's extras."""
        return True

    def _framed(
        self, sides: tuple[LengthSpec, LengthSpec] | None, plane: Limits | None, origin: int
    ) -> Frame:
        if bool(self.dimensions.sides) + bool(sides) + bool(plane) > 1:
            raise ValueError(
                "a board gets its sides from a grid, `sides` or `plane`: give only one"
            )
        if plane:
            if any(len(p.needs & {ROWS, COLUMNS}) == 1 for s in self.sections for p in s.parts):
                raise ValueError("a plane has no `rows` or `columns` that a limit could use")
            return Plane(required_limits("plane", plane), self.dimensions)
        if not self.dimensions.sides:
            if not sides and any(ROWS in p.needs for s in self.sections for p in s.parts):
                raise ValueError("a place needs a board: add a grid, `sides` or `plane`")
            if any(map(self.dimensions.is_left_out, self.dimensions.set_sides(*sides or (1, 1)))):
                raise ValueError(
                    "`sides` are numbers or formulas. If the input has none, use `plane`"
                )
        return Frame(origin)

    def _in_order(self, parts: list[Part]) -> list[Part]:
        """The parts, each after those that its limits use."""
        by_name = {part.name: part for part in parts}
        if len({part.name for part in self.named}) < len(self.named):
            raise ValueError("two values of a format can't have the same name")
        main = by_name.get(self.dimensions.main_grid)  # type: ignore[arg-type]
        graph: dict[str, list[str]] = {}
        for part in parts:
            if MAIN_GRID in part.needs and not (main and main.alphabet and not main.has_layers):
                raise ValueError("`on` needs the first grid to be one flat grid of characters")
            names = {main.name if main and n == MAIN_GRID else n for n in part.needs}
            if unknown := names - by_name.keys() - self.dimensions.keys() - {ROWS, COLUMNS}:
                raise ValueError(f"{part.name} uses {unknown.pop()!r}, which the format lacks")
            graph[part.name] = sorted(names & by_name.keys())
        try:
            return [by_name[name] for name in TopologicalSorter(graph).static_order()]
        except CycleError as error:
            raise ValueError(f"the limits of {error.args[1][0]} depend on itself") from None

    def _require_readable(self) -> None:
        """Refuse a format in whose text the end of a part could not be told."""
        if not self.named:
            raise ValueError("a format needs at least one Line, list or grid")
        filled = [section for section in self.sections if not section.is_blank]
        for section, following in pairwise(self.sections):
            if section.ends_at_blank_line and not following.is_blank:
                raise ValueError(
                    f"{section.parts[0].name} has no stated length: put Blank() after it"
                )
        for section in filled if self.cases[1] > 1 or len(filled) == 1 else filled[:-1]:
            if section.may_be_absent:
                raise ValueError(
                    f"{section.parts[0].name} has no stated count, so it can't be empty"
                )

    # Between a case and the board that rules see.

    def empty_case(self) -> Case:
        """What is known of a case before it is read."""
        case = self._constants | self.frame.before_reading()
        for name, dimension in self.dimensions.items():
            if dimension.is_constant:
                self.dimensions.with_size(case, name, dimension.judges[0])
        return case

    def board_of(self, case: Case) -> Board:
        """The case as rules see it."""
        body = {key: array for part in self.parts[::-1] for key, array in part.body(case).items()}
        extras = {part.name: part.shown(case) for part in self._shown}
        return Board(case[ROWS], case[COLUMNS], extras=extras, zero=case[ZERO], **body)

    def case_of(self, board: Board) -> Case:
        """The values that a board has, and the sizes that they show. Either may be incomplete."""
        case = self._constants | {ROWS: board.rows, COLUMNS: board.columns}
        case[ZERO] = self.frame.zero_of(board.zero, case, None)
        sizes: dict[str, int] = {}
        lengths = list(zip(self.dimensions.sides, (board.rows, board.columns), strict=True))
        for part in self.parts:
            if part.name in board.extras:
                part.adopt(case, board.extras[part.name])
            else:
                part.adopt_body(case, board)
            lengths += part.lengths(case) if part.name in case else []
        for length, found in lengths:
            sizes[length.size] = min(
                length.size_within(found), sizes.get(length.size, found + 2**62)
            )
        given = {name: board.extras[name] for name in self.dimensions if name in board.extras}
        for name, value in (given | sizes).items():
            self.dimensions.with_size(case, name, int(value))
        return case

    # Text.

    def read_case(self, reading: Reading) -> None:
        """Take one case's lines."""
        for section in self.sections:
            section.read(reading)

    def read_many(self, scanner: Scanner, sizes: SizeChecks, count: int) -> Sequence[Board]:
        """The first of `count` cases that a shortcut can take at once, if the format has one."""
        return ()

    def write_case(self, board: Board) -> str:
        """One case, without a final line end."""
        return "\n".join(self._lines(self.case_of(board)))

    def _lines(self, case: Case) -> list[str]:
        lines: list[str] = []
        for section in self.sections:
            own = section.write(case)
            if section.same_line and lines:
                own = [f"{lines.pop()} {own[0]}".rstrip()]
            lines += own
        return lines

    @property
    def between_cases(self) -> str:
        """What stands between one case and whatever follows it."""
        return "\n\n" if self.sections[-1].ends_at_blank_line else "\n"

    def write(self, boards: Sequence[Board]) -> str:
        """A whole input."""
        count = [str(len(boards))] if self.has_count else []
        ending = [self.until] if isinstance(self.until, str) else []
        cases = self.between_cases.join([*map(self.write_case, boards), *ending])
        return "\n".join([*count, cases, ""] if cases else [*count, ""])

    def answer_text(self, answer: object) -> str | None:
        """An answer as this kind of judge prints it, if that is not as plain lines."""
        return None

    def output_tokens(self, text: str) -> list[str]:
        """What the judge compares of an output."""
        return text.split()

    # Validity.

    def flaw(self, case: Case, is_whole: bool = True) -> Flaw | None:
        """The first limit or promise that the case breaks. Its sizes are not judged here."""
        found = None
        for part in self.parts:
            if is_whole or self._can_check(part, case):
                flaw = part.flaw(case)
                if flaw and not flaw.drawable:
                    return flaw
                found = found or flaw
        return found

    def _can_check(self, part: Part, case: Case) -> bool:
        names = (case[name] if name == MAIN_GRID else name for name in (part.name, *part.needs))
        return all(name in case for name in names)

    def passes_own_test(self, board: Board) -> bool:
        """Whether the problem's `valid` function, if it has one, allows the board."""
        return self.valid is None or bool(require_result("valid", self.valid(board)))

    def is_legal_case(self, board: Board) -> bool:
        """Whether the judge could give this case."""
        case = self.case_of(board)
        if not all(name in case for name in (*self.dimensions, *(p.name for p in self.parts))):
            return False
        lengths = [found for part in self.parts for found in part.lengths(case)]
        return (
            (case[ROWS], case[COLUMNS]) == (board.rows, board.columns)
            and all(length.of(case) == found for length, found in lengths)
            and are_within_limits(self.dimensions, self.caps, case)
            and self.frame.holds(case)
            and not self.flaw(case)
            and not self._looks_like_the_end(case)
            and self.passes_own_test(board)
        )

    def _looks_like_the_end(self, case: Case) -> bool:
        if not isinstance(self.until, str):
            return False
        lines = (line for line in self._lines(case) if line.strip())
        return next(lines, "").partition("\n")[0].split() == self.until.split()

    def may_share_input(self, boards: Sequence[Board]) -> bool:
        """Whether the number of cases, and each sum over them, is within the limits."""
        totals = [cap for cap in self.caps if cap.is_total]
        cases = [self.case_of(board) for board in boards] if totals else []
        fitting = (sum(map(cap.formula, cases)) <= cap.most for cap in totals)
        return within(self.cases, len(boards)) and all(fitting)

    def is_legal(self, boards: Sequence[Board]) -> bool:
        """Whether the judge could give this input: valid cases, and all within its limits."""
        return all(map(self.is_legal_case, boards)) and self.may_share_input(boards)


def _as_section(declared: Line | Section) -> Section:
    if isinstance(declared, Line):
        return Header(declared)
    if not isinstance(declared, Section):
        kinds = "Line, Lines, Row, Chars, Numbers and Blank"
        raise TypeError(f"a Format is made of {kinds}, not of {type(declared).__name__}")
    return declared
