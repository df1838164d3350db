"""The words that all parts of a format share."""

from typing import Any, NamedTuple

from gridproof.model.board import Array, Cell

# One case while it is worked on: each part's value and each size, by name, and the keys below.
# A part replaces its value and never changes it in place, so `dict(case)` is a safe copy.
Case = dict[str, Any]
# The values of a list's records: an array for each field, with an entry for each record.
Columns = dict[Any, Array]
Limits = tuple[int, int]
# Where something is inside a part: its indices from 0, outermost first.
Path = tuple[int, ...]

ROWS, COLUMNS = SIDE_NAMES = "rows", "columns"  # the board's sides
ZERO = "@zero"  # the cell that the input calls (0, 0)
COLUMN_FIRST = "@column first"
MAIN_GRID = "@grid"  # the name of the grid that gives the board its cells


class Flaw(NamedTuple):
    """Why a readable case is not valid. One with a value out of range can't even be drawn."""

    cause: str
    part: str | None = None
    path: Path = ()
    drawable: bool = True


class Cut(NamedTuple):
    """Making a size smaller, by leaving out the indices from `start` up to but not `end`.

    With an `axis`, it takes rows (0) or columns (1) from the board. Records on those lines are
    dropped, unless `keeps_places` moves them to the edge of the cut.
    """

    size: str
    start: int
    end: int
    axis: int | None = None
    keeps_places: bool = False
    cuts_lists: bool = True


class Edit(NamedTuple):
    """One action of the editor, made while the grid `part` showed its sheet number `sheet`."""

    action: str
    value: str
    cells: list[Cell]
    part: str = ""
    sheet: int = 0


class Tool(NamedTuple):
    """A button of the editor. One with a `part` is offered only while that grid is shown."""

    action: str
    value: str
    label: str
    part: str | None = None


def within(limits: Limits, number: int) -> bool:
    """Whether the number is in the closed range."""
    return limits[0] <= number <= limits[1]


def required_limits(name: str, limits: object, least: int | None = None) -> Limits:
    """The limits, if they are a pair of integers in order."""
    match limits:
        case (int(low), int(high)) if low <= high:
            if least is not None and low < least:
                raise ValueError(f"{name} can't start below {least}")
            return low, high
    raise ValueError(f"{name} must be a pair of integers (least, most), not {limits!r}")
