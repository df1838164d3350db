"""Just a function, with layers to show its answer.

After Parcels, from Google Kick Start 2019, Round A.
"""

import numpy as np

from gridproof import Board, Cell, CharGrid, Heat, Marks, Problem, Scene, distances


def best_office(board: Board) -> tuple[int, Cell]:
    """The least longest distance, and where a new office gives it."""
    far = distances(board, "1").grid
    rows, columns = np.mgrid[: board.rows, : board.columns]
    low, high, office = 0, int(far.max()), board.find("1")
    while low < high:
        reach = (low + high) // 2
        # Along the two diagonals, a Manhattan ball is a square.
        covers = np.ones(far.shape, bool)
        for diagonal in (rows + columns, rows - columns):
            needy = diagonal[far > reach]
            covers &= (needy.max() - reach <= diagonal) & (diagonal <= needy.min() + reach)
        if covers.any():
            high, office = reach, Cell(*(np.argwhere(covers)[0] + 1).tolist())
        else:
            low = reach + 1
    return high, office


def explain(board: Board) -> Scene:
    longest, office = best_office(board)
    before = Heat("Distance before", distances(board, "1").grid)
    return Scene(
        f"With an office at {office} no cell is over {longest} from one, and no site does better.",
        [before, Marks("New office", [office], symbol="star")],
    )


problem = Problem(
    title="Parcels",
    summary="Add at most one office, so that the longest way from a cell to an office is least.",
    url="https://github.com/google/coding-competitions-archive",
    input=CharGrid(
        {"0": "no office", "1": "office"},
        cases=(1, 100),
        rows=(1, 250),
        columns=(1, 250),
        at_least={"1": 1},
    ),
    solve=lambda board: best_office(board)[0],
    explain=explain,
    output="Case #{number}: {answer}",
    samples=["2\n4 7\n1000000\n0000000\n0000000\n0100000\n1 3\n111\n"],
    time_limit=15,
)
