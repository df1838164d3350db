"""The editor's changes to one case. They may leave a promise broken, for a later edit to mend."""

from itertools import islice

from gridproof.formats.case import SIDE_NAMES, Case, Edit, Tool
from gridproof.formats.changing import settle
from gridproof.formats.format import Format
from gridproof.formats.reader import Reader
from gridproof.inputs.limits import MAX_CELLS
from gridproof.model.board import Board
from gridproof.support.errors import GridproofError


def tools_of(format: Format) -> list[Tool]:
    """The editor's buttons."""
    return [Tool("drag", "", "Drag"), *(tool for part in format.parts for tool in part.tools())]


def edited_text(format: Format, text: str, index: int, edit: Edit) -> str:
    """The text after an action on one case. The rest of it stays as it was typed."""
    case = next(islice(Reader(format, [text]).batches(one_by_one=True), index, None))
    before, after = map(format.write_case, (*case.boards, edited(format, case.boards[0], edit)))
    return text if after == before else text[: case.start] + after.strip("\n") + text[case.end :]


def edited(format: Format, board: Board, edit: Edit) -> Board:
    """The board after an action. For `resize`, the one cell is the new last corner."""
    case = format.case_of(board)
    if edit.action == "resize":
        _resize(format, case, edit.cells[0])
    else:
        edit = edit._replace(cells=[cell for cell in edit.cells if min(cell) >= 1])
        shown = [
            sheet for part in format.parts if part.name == edit.part for sheet in part.sheets(case)
        ]
        # Places are drawn only on a grid of the board's own size.
        has_places = all(sheet.values.shape == (board.rows, board.columns) for sheet in shown[:1])
        on_board = edit._replace(
            cells=[cell for cell in edit.cells if has_places and cell in board]
        )
        for part in sorted(format.parts, key=lambda part: part.depth):
            # A grid may be larger than the board, and looks at its own sides.
            meant = edit if part.name == edit.part and part.cell_count(case) else on_board
            if meant.cells and part.edit(case, meant):
                break
    if not settle(format, case):
        raise GridproofError("That would leave the board with no cells.")
    for name, dimension in format.dimensions.items():
        if dimension.is_constant and case[name] != dimension.judges[0]:
            things = dimension.what.removeprefix("the number of ")
            raise GridproofError(
                f"This problem's boards always have {dimension.judges[0]} {things}."
            )
    _bring_into_range(format, case, is_resized=edit.action == "resize")
    format.frame.tighten(case, format.parts)
    return format.board_of(case)


def _bring_into_range(format: Format, case: Case, is_resized: bool) -> None:
    """A value out of range would leave no board to edit, so it is moved or refused."""
    for part in format.parts if is_resized else ():
        part.clamp(case)
    if (flaw := format.flaw(case)) and not flaw.drawable:
        raise GridproofError(f"{flaw.cause[0].upper()}{flaw.cause[1:]}.")


def _resize(format: Format, case: Case, corner: tuple[int, int]) -> None:
    """Cut or grow the board at the bottom and the right."""
    if not format.frame.has_sides:
        raise GridproofError("This board has no sides of its own: it grows with what is on it.")
    before = dict(case)
    for name, side, wanted in zip(SIDE_NAMES, format.dimensions.sides, corner, strict=True):
        dimension = format.dimensions[side.size]
        fewest, most = (side.of({side.size: end}) for end in dimension.ours)
        if not fewest <= wanted <= most:
            raise GridproofError(f"The number of {name} must be from {fewest} to {most:,}.")
        if wanted != before[name] and dimension.is_derived:
            raise GridproofError(f"The number of {name} is {side.size}, so change it in the text.")
        if wanted != before[name]:
            size = side.size_reaching(wanted) if wanted > before[name] else side.size_within(wanted)
            format.dimensions.with_size(case, side.size, size)
    if any(part.cell_count(case) > MAX_CELLS for part in format.parts):
        size_text = "×".join(f"{case[name]:,}" for name in SIDE_NAMES)
        raise GridproofError(f"A board of {size_text} is over our limit of {MAX_CELLS:,} cells.")
