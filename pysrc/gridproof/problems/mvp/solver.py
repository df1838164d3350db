"""The probe's shortest route, by whichever search suits the map."""

from gridproof import Array, Board, per_board
from gridproof.problems.mvp import chains, flood


@per_board
def _for_chains(board: Board) -> Board | None:
    """A copy of the board, if chains suit it. If not, their tables go with the copy."""
    copy = Board(board.rows, board.columns, grid=board.grid)
    return copy if chains.suits(copy) else None


def seconds(board: Board) -> int | None:
    """The least number of steps, or None if the probe can't reach the target."""
    return chains.seconds(copy) if (copy := _for_chains(board)) else flood.seconds(board)


@per_board
def route(board: Board) -> Array | None:
    """The cells of a shortest route, from the probe to the target."""
    if seconds(board) is None:
        return None
    return chains.route(copy) if (copy := _for_chains(board)) else flood.route(board)
