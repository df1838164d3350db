"""A board of points, drawn in a terminal."""

from gridproof.cli.terminal import section
from gridproof.formats.case import COLUMN_FIRST
from gridproof.formats.format import Format
from gridproof.formats.picture import Picture
from gridproof.model.board import Board, Cell
from gridproof.support.words import plural

_LONGEST_SIDE = 30


def points_sections(format: Format, board: Board, case: int) -> list[str]:
    """A picture of the board, if its text is not one already and it is small enough."""
    picture = Picture(format, board)
    is_small = max(board.rows, board.columns) <= _LONGEST_SIDE
    is_drawn = picture.point_noun and not board.grid.size and is_small
    return [_section(format, board, picture, case)] if is_drawn else []


def _section(format: Format, board: Board, picture: Picture, case: int) -> str:
    """On a plane the board's own numbers would mean nothing, so it has the input's."""
    title = f"Case {case}: the {plural(picture.point_noun)} on each cell, "
    if format.frame.has_sides:
        return section(title + "by row from 1", _drawn(board, Cell(0, 0)), longest=4000)
    way = "across" if format.empty_case()[COLUMN_FIRST] else "down"
    return section(f"{title}with the first coordinate {way}", _drawn(board, board.zero), 8000)


def _drawn(board: Board, zero: Cell) -> str:
    rows, columns = range(1, board.rows + 1), range(1, board.columns + 1)
    table = [["", *(column - zero.column for column in columns)]]
    table += [[row - zero.row, *(board[row, column] or "." for column in columns)] for row in rows]
    width = max(3, *(1 + len(str(cell)) for line in table for cell in line))
    lines = ["".join(f"{cell!s:>{width}}" for cell in line) for line in table]
    extras = [f"{name}: {value}" for name, value in board.extras.items() if _is_single(value)]
    return "\n".join([*lines, *extras])


def _is_single(value: object) -> bool:
    return isinstance(value, int | float | str | Cell)
