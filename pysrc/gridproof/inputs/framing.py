"""What people paste around an input: headings, fences, the sample's output, a Ctrl-Z."""

import re

from gridproof.inputs.headings import (
    ENGLISH_INPUT,
    has_two_columns,
    heading_at,
    words_of,
)
from gridproof.inputs.scanner import CTRL_Z, CUT_OFF, Scanner, is_cut
from gridproof.support.errors import InputError, Spot
from gridproof.support.words import quoted

_FENCE = re.compile(r"(```+|~~~+(?=[a-z]*\s*$))([a-z][a-z+]*(?=\s*$)|(text|txt|plaintext)\b)?")
_ENGLISH_SAMPLE = re.compile(r"\b(input|stdin)(copy)?\b", re.IGNORECASE)
_MOST_HEADINGS = 20


class Framing:
    """Skips what stands before the data, and uses it to recognise what stands after."""

    def __init__(
        self, scanner: Scanner, starts_with_cells: bool, data_start: re.Pattern[str] | None = None
    ) -> None:
        self._scanner = scanner
        self._data_start = data_start  # for data that starts with words, as `grid = [` does
        self._starts_with_cells = starts_with_cells
        self._headings: list[str] = []
        self._tilde_fence: Spot | None = None

    def skip_opening(self) -> None:
        """Move past any headings and fences, to the first token of data."""
        scanner = self._scanner
        scanner.peek()
        first = scanner.spot
        rows_skipped: list[tuple[Spot, int]] = []
        while scanner.peek() and len(self._headings) < _MOST_HEADINGS:
            if (self._starts_with_cells and scanner.at_row()) or self._before_the_data() == "":
                return
            if fence := _FENCE.match(scanner.line, scanner.position):
                scanner.warn("fence", scanner.spot, "skipped a Markdown fence")
                self._tilde_fence = scanner.spot if fence.group()[0] == "~" else None
                scanner.position = fence.end()
            elif heading := self._opening_heading():
                if scanner.looks_like_cells(heading):
                    _refuse_a_grid(rows_skipped, heading, scanner.spot)
                scanner.warn("heading", scanner.spot, f"skipped the heading {quoted(heading)}")
                self._headings.append(heading)
                scanner.position += len(heading)
            else:
                return
        if self._headings:
            cause = f"found no input here, only text that starts with {quoted(self._headings[0])}"
            raise InputError(first, cause)

    def require_end(self, after: str) -> None:
        """Refuse anything but closing fences, a Ctrl-Z, an output, and further samples."""
        scanner = self._scanner
        while token := scanner.peek():
            if token == CTRL_Z:
                scanner.warn("ctrl-z", scanner.spot, "skipped a final Ctrl-Z")
            elif _FENCE.fullmatch(token) and (self._tilde_fence or not scanner.at_row()):
                scanner.warn("fence", scanner.spot, "skipped a Markdown fence")
                self._tilde_fence = None
            elif is_cut(token):
                raise InputError(scanner.spot, CUT_OFF)
            elif self._skip_the_rest():
                break
            else:
                raise InputError(scanner.spot, f"leftover data after {after}: {quoted(token)}")
            scanner.position += len(token)
        if self._tilde_fence and scanner.looks_like_cells("~"):
            cause = "this fence is not closed, or the grid inside it lacks a row"
            raise InputError(self._tilde_fence, cause)

    def _before_the_data(self) -> str | None:
        """What stands between the cursor and the data, if that is seen to start on this line."""
        scanner = self._scanner
        found = self._data_start and self._data_start.search(scanner.line, scanner.position)
        return scanner.line[scanner.position : found.start()].rstrip() if found else None

    def _opening_heading(self) -> str:
        scanner = self._scanner
        if (before := self._before_the_data()) and before.rstrip("*_").endswith(":"):
            return before
        if self._data_start and "=" in scanner.line:
            return ""  # an argument of a name that we don't know
        heading = heading_at(scanner.line, scanner.position)
        if self._starts_with_cells and scanner.looks_like_cells(heading):
            heading = ""
        known = ENGLISH_INPUT.match(scanner.line, scanner.position)
        return heading or (known.group() if known else "")

    def _skip_the_rest(self) -> bool:
        """Skip an output or another sample that starts at the cursor, if one does."""
        scanner = self._scanner
        heading = heading_at(scanner.line, scanner.position)
        known = {words_of(heading) for heading in self._headings}
        if words_of(heading) in known and not scanner.at_row():
            self._warn_of_another_sample(scanner.spot)
            return True
        if any(map(has_two_columns, self._headings[-2:])) and not scanner.at_row():
            scanner.warn("output", scanner.spot, "skipped the rest, as the output's column")
        elif scanner.at_heading() or (known and heading and not scanner.looks_like_cells(heading)):
            scanner.warn("output", scanner.spot, "skipped the output from this heading on")
            known.add(words_of(heading))
        else:
            return False
        self._look_for_another_sample(known - {""})
        return True

    def _look_for_another_sample(self, headings: set[str]) -> None:
        scanner, start, filled_lines = self._scanner, self._scanner.spot, 0
        while True:
            line = scanner.line
            # A word such as "Copy" may stand under the output's heading as under the input's.
            repeated = filled_lines > 1 and words_of(heading_at(line, 0)) in headings
            if repeated or _ENGLISH_SAMPLE.search(line, scanner.position):
                spot = max(start, Spot(scanner.number, 1))
                return self._warn_of_another_sample(spot)
            if not scanner.next_line():
                return None
            filled_lines += bool(scanner.line.strip())

    def _warn_of_another_sample(self, spot: Spot) -> None:
        text = "skipped a second sample, and all after it: only the first sample is answered"
        self._scanner.warn("sample", spot, text)


def _refuse_a_grid(rows: list[tuple[Spot, int]], row: str, spot: Spot) -> None:
    """Two lines of cells with one length are a grid that lacks its header, and not headings."""
    if rows and rows[-1][0].line == spot.line - 1 and rows[-1][1] == len(row):
        raise InputError(rows[-1][0], "expected a whole number before this grid, such as its size")
    rows.append((spot, len(row)))
