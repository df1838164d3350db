"""The shape of a grid and where its cells stand: its border, its corners and its symmetry."""

from collections.abc import Callable
from itertools import chain
from typing import Any

from gridproof.inference.promises.grid import Grid, Rows

_MIRRORS: dict[str, tuple[str, Callable[[Rows], list[Any]]]] = {
    "diagonal": ("about its diagonal", lambda rows: [*zip(*rows, strict=True)]),
    "left-right": ("from left to right", lambda rows: [tuple(row[::-1]) for row in rows]),
    "top-bottom": ("from top to bottom", lambda rows: [*map(tuple, rows[::-1])]),
}


def learn_square(grid: Grid) -> None:
    """Promise that the main grid is a square, if the input does not state its sides."""
    draft, part = grid.draft, grid.part
    if part is draft.grid and part.section.height is None and part.section.width is None:
        part.is_square = grid.promise(
            "square",
            f"{part.name} is a square.",
            lambda rows: len(rows) == len(rows[0]),
            likely=len(draft.statement.sizes) < 2,
        )


def learn_border(grid: Grid) -> bool:
    """Promise a wall all round, and say whether that promise is on."""
    draft, part = grid.draft, grid.part
    grids = [part.rows(case) for case in grid.cases]
    wall = grids[0][0][0]

    def is_walled(rows: Rows) -> bool:
        edges = chain(rows[0], rows[-1], *((row[0], row[-1]) for row in rows))
        return all(cell == wall for cell in edges)

    inside = [cell for rows in grids for row in rows[1:-1] for cell in row[1:-1]]
    quote = draft.claim("border") if part is draft.grid else ""
    if not (quote or any(cell != wall for cell in inside)):
        return False
    chance = ((inside.count(wall) + 1) / (len(inside) + 2)) ** min(
        grid.totals.total() - len(inside), 200
    )
    sentence = f"Every cell on the border of {part.name} holds {wall!r}."
    if not grid.promise("border", sentence, is_walled, wall == "#" or chance < 0.01, quote):
        return False
    part.options["border"] = wall
    part.options.get("at_least", {}).pop(wall, None)
    if part is draft.grid:
        draft.least_side = 3
    return True


def learn_corners(grid: Grid, marks: list[Any]) -> None:
    """Promise what the first cell and the last one hold. Each of the `marks` occurs once."""
    part, first = grid.part, grid.part.rows(grid.cases[0])
    has_places = any(slot.width > 1 for other in grid.draft.parts for slot in other.slots)
    plain = part.cells[0] if grid.is_chars else 0
    ends = first[0][0], first[-1][-1]
    are_free = all(rows[0][0] == rows[-1][-1] == plain for rows in map(part.rows, grid.cases))
    for at, where in ((0, "top left"), (-1, "bottom right")):
        cell = ends[at]
        if cell != plain and cell not in marks:
            continue
        # A route from corner to corner needs both, and needs no other start.
        is_route = grid.draft.may_promise and are_free and not marks and not has_places
        if grid.promise(
            f"corner:{where}",
            f"The {where} cell of {part.name} holds {cell!r}.",
            lambda rows, at=at, cell=cell: rows[at][at] == cell,  # type: ignore[misc]
            likely=(cell in marks and len(grid.cases) > 1)
            or (is_route and len(grid.totals) > 1 and "diagonal" not in part.options),
        ):
            part.options.setdefault("fixed", {})[at or 1, at or 1] = cell


def learn_mirrors(grid: Grid) -> None:
    """Promise a fixed diagonal, and at most one symmetry."""
    part, options = grid.part, grid.part.options
    if options.keys() & {"permutation", "distinct", "ordered"} or len(grid.totals) < 2:
        return
    is_square = part.section.height == part.section.width is not None or part.is_square
    grids = [part.rows(case) for case in grid.cases]
    corner, largest = grids[0][0][0], max(map(len, grids))
    if is_square and "border" not in options and largest > 1:
        is_zero = corner in (0, "0")
        if grid.promise(
            "diagonal",
            f"Every cell on the diagonal of {part.name} holds {corner!r}.",
            lambda rows: all(row[at] == corner for at, row in enumerate(rows)),
            likely=(is_zero and not grid.is_chars) or (corner != "." and sum(map(len, grids)) > 7),
        ):
            options["diagonal"] = corner
            if corner == 0 and grid.totals[0] == sum(map(len, grids)) and len(grid.totals) > 2:
                _learn_only_diagonal(grid)
    for name, (words, mirrored) in _MIRRORS.items():
        is_table = name == "diagonal" and (not grid.is_chars or "diagonal" in options)
        if (is_square or name != "diagonal") and grid.promise(
            f"symmetric:{name}",
            f"{part.name} is symmetric {words}.",
            lambda rows, mirrored=mirrored: mirrored(rows) == [*map(tuple, rows)],  # type: ignore[misc]
            likely=(is_table and (largest > 2 or "diagonal" in options))
            or (len(grids) > 3 and largest > 3),
            quote=grid.draft.claim("symmetric", part.given) if name == "diagonal" else "",
        ):
            options["symmetric"] = name
            return


def _learn_only_diagonal(grid: Grid) -> None:
    draft, part = grid.draft, grid.part
    if (
        part.section.height
        and draft.stated(part.given).low != 0
        and grid.promise(
            "only diagonal",
            f"Only the diagonal of {part.name} holds 0.",
            lambda rows: sum(list(row).count(0) for row in rows) == len(rows),
            likely=min(grid.totals) == 0,
        )
    ):
        part.has_zero_diagonal = True
        part.options["exactly"] = {0: draft.named(part.section.height)}
        part.options.pop("at_least", None)
