"""The promises about a whole grid or list that every sample keeps.

A promise that is wrongly made only hides some inputs, but one that is missed makes invalid inputs.
So a promise is on unless it is likely to be a coincidence that would hide many faults.
"""

from gridproof.inference.draft import Draft, Part
from gridproof.inference.promises import cells, order, patterns
from gridproof.inference.promises.grid import Grid
from gridproof.inference.promises.order import learn_list

__all__ = ["learn_grid", "learn_list"]


def learn_grid(draft: Draft, part: Part) -> None:
    """Fill in the cells and the promises of one grid."""
    grid = Grid(draft, part)
    if grid.is_chars:
        cells.learn_cells(grid)
    elif len(part.slots) > 1 or part.slots[0].kind != "int":
        return
    is_flat = not part.layered
    if is_flat:
        patterns.learn_square(grid)
    if grid.is_chars or _has_few_kinds(grid):
        marks = cells.learn_counts(grid)
        if is_flat and not patterns.learn_border(grid):
            patterns.learn_corners(grid, marks)
    elif is_flat:
        order.learn_order(grid)
    if is_flat:
        patterns.learn_mirrors(grid)


def _has_few_kinds(grid: Grid) -> bool:
    """Whether the numbers are a few kinds of cell, such as 0 and 1, and not amounts."""
    most, seen = grid.draft.stated(grid.part.given).high, grid.totals
    is_small = most is None or most in range(5)
    return len(seen) <= 4 and is_small and min(seen) in (-1, 0) and max(seen) <= 3
