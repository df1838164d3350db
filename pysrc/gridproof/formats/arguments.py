"""A format in LeetCode's spelling: each named value is one JSON value."""

import json
import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np

from gridproof.formats.case import Limits, Path
from gridproof.formats.dimensions import LengthSpec
from gridproof.formats.format import EOF, Format
from gridproof.formats.json_tokens import Misread
from gridproof.formats.parts.part import Part, Section
from gridproof.formats.reading import Reading
from gridproof.formats.records.line import Line
from gridproof.inputs.scanner import CUT_OFF, Scanner
from gridproof.model.board import Board
from gridproof.support.errors import InputError, Spot
from gridproof.support.words import quoted

_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str)
_NAME = re.compile(r"(\w+)\s*=")
_GAP = re.compile(r"[\s,]*")
_OUTPUT_TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|[\[\]]|[^\s\[\],]+')
_compact = partial(json.dumps, separators=(",", ":"))


class Arguments(Format):
    """It reads `grid = [[1,0]], k = 2`, or one value a line, and writes one value a line."""

    def __init__(
        self,
        *sections: Line | Section,
        cases: Limits = (1, 1),
        sides: tuple[LengthSpec, LengthSpec] | None = None,
        plane: Limits | None = None,
        origin: int = 0,
        column_first: bool = False,
        at_most: Mapping[str, int] | None = None,
        valid: Callable[[Board], bool] | None = None,
        guessed: bool = False,
    ) -> None:
        super().__init__(
            *sections,
            cases=cases,
            until=EOF,
            sides=sides,
            plane=plane,
            origin=origin,
            column_first=column_first,
            at_most=at_most,
            valid=valid,
            guessed=guessed,
        )
        names = "|".join(re.escape(part.name) for part in self.named)
        self.data_start = re.compile(rf'\b({names})\s*=|["\[]|^\s*-?\d')

    def _require_readable(self) -> None:
        """Brackets show where every value ends."""

    def read_case(self, reading: Reading) -> None:
        for part in self.named:
            _read_argument(reading, part)

    def write_case(self, board: Board) -> str:
        case = self.case_of(board)
        return "\n".join(_compact(part.as_json(case)) for part in self.named)

    @property
    def between_cases(self) -> str:
        return "\n"

    def answer_text(self, answer: object) -> str:
        return _compact(answer, default=_as_plain_value)

    def output_tokens(self, text: str) -> list[str]:
        return _OUTPUT_TOKEN.findall(text)


def _as_plain_value(value: object) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    raise TypeError(f"an answer is made of numbers, texts and lists, not {value!r:.40}")


def _read_argument(reading: Reading, part: Part) -> None:
    scanner, what = reading.scanner, f"{part.name} of {reading.name}"
    _skip_name(scanner, part.name, what)
    text, first = scanner.all_text()
    # A page that is copied has no-break spaces, which JSON doesn't allow.
    text, start = text if text.isascii() else text.replace("\xa0", " "), scanner.offset - first

    def locate(path: Path) -> Spot:
        return scanner.spot_at(first + _index_of(text, start, path))

    try:
        data, end = _DECODER.raw_decode(text, start)
        part.from_json(data, reading.case)
    except json.JSONDecodeError as error:
        raise InputError(scanner.spot_at(first + error.pos), _syntax_cause(error, what)) from None
    except RecursionError:
        raise InputError(scanner.spot, f"{what} has far too many lists inside lists") from None
    except Misread as error:
        raise InputError(locate(error.path), error.cause) from None
    reading.took(part, locate)
    scanner.skip_to(first + end)
    if scanner.on_line().startswith(","):
        scanner.position += 1


def _skip_name(scanner: Scanner, name: str, what: str) -> None:
    """Move to the value, past any `name =` before it."""
    scanner.peek()
    if named := _NAME.match(scanner.line, scanner.position):
        if named[1] != name:
            raise InputError(
                scanner.spot, f"expected the argument {name}, found {quoted(named[1])}"
            )
        scanner.position = named.end()
    if not scanner.peek() or (scanner.peek()[0] not in '["' and scanner.at_end_of_data()):
        raise scanner.unexpected(what)


def _syntax_cause(error: json.JSONDecodeError, what: str) -> str:
    rest = error.doc[error.pos : error.pos + 20]
    if rest.startswith(("...", "…")):
        return CUT_OFF
    if not rest.strip():
        return f"the input ends too early: a bracket of {what} is not closed"
    if rest.startswith("'"):
        return f"{what} must be JSON, which puts a text in double quotes"
    return f"{what} is not valid JSON at {quoted(rest.split()[0], 8)}: {error.msg.lower()}"


def _index_of(text: str, start: int, path: Path) -> int:
    """Where an item of lists inside lists is. In a row that is a text, it is a character."""
    for index in path:
        if text[start] != "[":
            return start + (1 + index if text[start] == '"' and len(path) > 1 else 0)
        start = _after_gap(text, start + 1)
        for _ in range(index):
            start = _after_gap(text, _DECODER.raw_decode(text, start)[1])
    return start


def _after_gap(text: str, index: int) -> int:
    gap = _GAP.match(text, index)
    return gap.end() if gap else index
