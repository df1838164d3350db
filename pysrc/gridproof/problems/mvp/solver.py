"""The probe's shortest route, by whichever search suits the map."""

from gridproof import Array, Board, per_board
from gridproof.problems.mvp import chains, flood
from gridproof.problems.mvp.terrain import terrain_of


def seconds(board: Board) -> int | None:
    """The least number of steps, or None if the probe can't reach the target."""
    return chains.seconds(board) if chains.suits(board) else flood.seconds(board)


@per_board
def route(board: Board) -> Array | None:
    """The cells of a shortest route, from the probe to the target."""
    if seconds(board) is None:
        return None
    indices = chains.route(board) if chains.suits(board) else flood.route(board)
    return terrain_of(board).cells(indices)
