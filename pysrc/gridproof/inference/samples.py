"""Pasted samples, cleaned and cut into lines of tokens."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from gridproof.inference.findings import InferenceError, Sample
from gridproof.inputs.headings import ENGLISH_INPUT, ENGLISH_OUTPUT
from gridproof.inputs.scanner import CTRL_Z, CUT_OFF, WITHOUT_INVISIBLE
from gridproof.support.words import quoted

MOST_SAMPLES = 30
# In all the inputs together:
MOST_CHARACTERS = 200_000
MOST_LINES = 25_000
MOST_CASES = 1000

WHOLE = re.compile(r"-?(0|[1-9][0-9]{0,39})")  # with a leading zero, digits are characters
NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,39})(\.[0-9]{1,15})?")
_SEPARATED = re.compile(r"-?\w+(?:\.\d+)?([,;|=:]) ?-?\w+(?:\.\d+)?(?:\1 ?-?\w+(?:\.\d+)?)*")
_FENCE = re.compile(r"```+[a-z+]*")
_FOREIGN_INPUT = re.compile(r"(入力例?|输入|輸入|입력|входные данные).{0,12}", re.IGNORECASE)
_FOREIGN_OUTPUT = re.compile(r"(出力例?|输出|輸出|출력|выходные данные).{0,12}", re.IGNORECASE)
_AFTER_HEADING = re.compile(r"[\s#:*_\d]*(copy)?", re.IGNORECASE)
_UNREADABLE = re.compile(r"[^\s!-_a-~]")


class Line(NamedTuple):
    """A line that is not empty. `start` and `end` are offsets in its sample."""

    tokens: list[str]
    start: int
    end: int
    after_blank: bool = False
    separator: str = " "


class Text:
    """A sample's lines. Each list `…_end` says where the run of lines like line `i` ends."""

    def __init__(self, source: str, separators: str | None = None) -> None:
        self.source = source
        self.lines = list(_lines_of(source, separators))
        self.kinds = [_kinds_of(line.tokens) for line in self.lines]
        self.width_end = self._runs(lambda line: (len(line.tokens), line.separator))
        self.length_end = self._runs(lambda line: (len(line.tokens), len(line.tokens[0])))
        self.kinds_end = _run_ends(self.kinds)
        self.paragraph_end = [len(self.lines)] * len(self.lines)
        for at in reversed(range(1, len(self.lines))):
            self.paragraph_end[at - 1] = (
                at if self.lines[at].after_blank else self.paragraph_end[at]
            )
        self.runs_left = [0] * (len(self.lines) + 1)  # of lines of one width, from each line on
        for at in reversed(range(len(self.lines))):
            self.runs_left[at] = 1 + self.runs_left[self.width_end[at]]

    def width_of(self, index: int) -> int:
        """How many tokens a line has."""
        return len(self.lines[index].tokens)

    def _runs(self, key: Callable[[Line], object]) -> list[int]:
        return _run_ends([*map(key, self.lines)])

    def line_number(self, index: int) -> int:
        """As an editor counts it. Past the last line, it is the last line's."""
        return self.source.count("\n", 0, self.lines[min(index, len(self.lines) - 1)].start) + 1


def _run_ends(keys: Sequence[object]) -> list[int]:
    ends = [len(keys)] * len(keys)
    for at in reversed(range(1, len(keys))):
        ends[at - 1] = ends[at] if keys[at] == keys[at - 1] else at
    return ends


def _kinds_of(tokens: list[str]) -> str:
    """An `n` for each number, and a `w` for each other token."""
    return "".join(["n" if NUMBER.fullmatch(token) else "w" for token in tokens])


def _lines_of(source: str, separators: str | None) -> Iterable[Line]:
    start, after_blank = 0, False
    for text in source.split("\n"):
        if text:
            if separators is None:
                found = _SEPARATED.fullmatch(text) if len(text) < 5000 else None
                separator = found[1] if found else " "
            else:
                separator = next((sign for sign in separators if sign in text), " ")
            tokens = text.replace(separator, " ").split()
            yield Line(tokens, start, start + len(text), after_blank, separator)
        start, after_blank = start + len(text) + 1, not text


def cleaned(samples: Iterable[tuple[str, str | None]]) -> tuple[list[Sample], list[int], list[str]]:
    """The samples without headings and repeats, the index that each had, and any notes."""
    kept: dict[tuple[str, ...], Sample] = {}
    origins: dict[tuple[str, ...], int] = {}
    room, lines, left_out = MOST_CHARACTERS, MOST_LINES, 0
    for index, (text, output) in enumerate(samples):
        is_too_long = len(text) > room or max(text.count("\n"), text.count("\r")) > lines
        if is_too_long or len(kept) >= MOST_SAMPLES:
            left_out += 1
            continue
        for sample in _without_headings(text, output):
            key = tuple(sample.input.split())
            if key and (key not in kept or kept[key].output is None):
                kept[key], origins[key] = sample, index
                room, lines = room - len(sample.input), lines - sample.input.count("\n")
    size = f"{MOST_LINES:,} lines and {MOST_CHARACTERS:,} characters"
    most = f"at most {MOST_SAMPLES} samples, with {size} in all"
    if not kept and left_out:
        raise InferenceError(f"the sample is too large: a format is worked out from {most}")
    if not kept:
        raise InferenceError("there is no sample input, and the format is worked out from one")
    notes = [f"Some samples were left out, because a format is worked out from {most}."]
    return list(kept.values())[:MOST_SAMPLES], [*origins.values()], notes if left_out else []


def _without_headings(text: str, output: str | None) -> list[Sample]:
    """One pasted text may hold an output too, or several samples, each under its heading."""
    pieces: list[tuple[list[str], list[str]]] = [([], [])]
    is_output = False
    for line in _plain_lines(text):
        if _is_heading(line, ENGLISH_OUTPUT, _FOREIGN_OUTPUT) and pieces[-1][0]:
            is_output = True
        elif _is_heading(line, ENGLISH_INPUT, _FOREIGN_INPUT) and (
            is_output or not any(pieces[-1][0])
        ):
            if is_output and line.lower() != "copy":
                pieces.append(([], []))
                is_output = False
        elif not _FENCE.fullmatch(line):
            pieces[-1][is_output].append(line)
    if output is not None and output.strip() and len(output) <= MOST_CHARACTERS:
        lines = _plain_lines(output)
        while lines and (
            _is_heading(lines[0], ENGLISH_OUTPUT, _FOREIGN_OUTPUT) or lines[0] in ("", "Copy")
        ):
            del lines[0]
        pieces[0] = pieces[0][0], [line for line in lines if not _FENCE.fullmatch(line)]
    return [Sample(_joined(_single_spaced(given)), _joined(out) or None) for given, out in pieces]


def _plain_lines(text: str) -> list[str]:
    text = text.translate(WITHOUT_INVISIBLE).replace(CTRL_Z, "").replace("−", "-")
    return [" ".join(line.split()) for line in re.split(r"\r*\n|\r", text)]


def _is_heading(line: str, english: re.Pattern[str], foreign: re.Pattern[str]) -> bool:
    found = english.match(line[:80])
    is_english = found and _AFTER_HEADING.fullmatch(line, found.end())
    return bool(is_english or foreign.fullmatch(line))


def _single_spaced(lines: list[str]) -> list[str]:
    """Some pages are copied with an empty line after every line."""
    lines = _joined(lines).split("\n")[:-1]
    return lines[::2] if len(lines) > 3 and not any(lines[1::2]) else lines


def _joined(lines: list[str]) -> str:
    text = "\n".join(lines).strip("\n")
    return text and text + "\n"


def require_plain_text(number: int, text: str) -> None:
    """Refuse a sample that no format could read."""
    last = text.rstrip().rpartition("\n")[2]
    if last.endswith("…") or re.search(r"\d ?\.\.\.$", last.partition(" ")[2]):
        raise InferenceError(CUT_OFF, number, text.count("\n"))
    if found := _UNREADABLE.search(text):
        cause = f"an input is made of visible ASCII characters, and {quoted(found[0])} can't be one"
        raise InferenceError(cause, number, text.count("\n", 0, found.start()) + 1)


def require_even_records(texts: Sequence[Text]) -> None:
    """Refuse a list whose lines each start with their own count. Some odd layout would fit it."""
    firsts = []
    for text in texts:
        first = len(text.lines)
        while first > 1 and text.lines[first - 1].tokens[0] == str(text.width_of(first - 1) - 1):
            first -= 1
        header = text.lines[0].tokens
        # After a lone count, such lines are cases, which can be declared.
        if len(header) == 1 or str(len(text.lines) - first) not in header:
            return
        firsts.append(first)
    for number, (text, first) in enumerate(zip(texts, firsts, strict=True), 1):
        if len(text.lines) - first > 2 and text.width_end[first] < len(text.lines):
            cause = "from here on, each line is a list of its own length, which can't be declared"
            raise InferenceError(cause, number, text.line_number(first))
