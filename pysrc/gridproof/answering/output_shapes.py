"""Telling the outputs of which a judge often accepts several: a route, a grid, some cells."""

import re

from gridproof.model.board import Board

A_ROUTE, A_GRID, CELLS = "a route", "a grid", "a list of cells"
# The letters for up, down, left and right.
ROUTE_LETTERS = ("UDLR", "udlr", "NSWE", "nswe", "^v<>")
_ROUTE = re.compile("|".join(f"[{re.escape(letters)}]+" for letters in ROUTE_LETTERS))
_CELLS = re.compile(r"[(\[]?\d+[ ,]+\d+[)\]]?|\d+ \d+ \d+ \d+|\[(\[\d+, ?\d+\],? ?)+\]")


def lines_of(answer: str) -> list[str]:
    """Those that are not blank, without the space around them."""
    return [line.strip() for line in answer.splitlines() if line.strip()]


def route_in(line: str) -> str:
    """The letters of the route with which a line ends, or ""."""
    words = line.split()
    return words[-1] if words and _ROUTE.fullmatch(words[-1]) else ""


def is_cells(line: str) -> bool:
    """Whether a line is one or two pairs of numbers, or a list of pairs in JSON."""
    return bool(_CELLS.fullmatch(line))


def _is_row(line: str, board: Board) -> bool:
    words = line.split()
    return board.columns in (len(words), len(line) if len(words) == 1 else None)


class OutputShapes:
    """Learns from many answers, since on one tiny board anything looks like a grid."""

    def __init__(self) -> None:
        self._seen: set[str] = set()
        self._pairs_are_cells = True
        self._grids_ahead = 0  # of other long answers, as a few numbers can look like a grid

    @property
    def seen(self) -> set[str]:
        """The shapes that the answers have had."""
        seen = self._seen if self._pairs_are_cells else self._seen - {CELLS}
        return seen | {A_GRID} if self._grids_ahead > 0 else seen

    def learn(self, board: Board, answer: str) -> None:
        """Hear of a right answer."""
        lines = lines_of(answer)
        last = lines[-board.rows :]
        is_grid = len(last) == board.rows and all(_is_row(line, board) for line in last)
        if len(lines) > 1 and board.rows > 1 and board.columns > 2:
            self._grids_ahead += 1 if is_grid else -1
        if not is_grid and any(len(route_in(line)) > 1 for line in lines):
            self._seen.add(A_ROUTE)
        if not is_grid and (pairs := " ".join(filter(is_cells, lines))):
            self._seen.add(CELLS)
            farthest = max(board.rows - board.zero.row, board.columns - board.zero.column)
            self._pairs_are_cells &= max(map(int, re.findall(r"\d{1,18}", pairs))) <= farthest

    def of_line(self, line: str, board: Board) -> str:
        """The learnt shape of which this line may be a part, or ""."""
        fits = {A_ROUTE: route_in(line), A_GRID: _is_row(line, board), CELLS: is_cells(line)}
        return next((shape for shape in fits if fits[shape] and shape in self.seen), "")
