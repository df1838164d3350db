"""The method as stated: a breadth-first search from each patch, then one from the probe."""

from typing import Any

import numpy as np

from gridproof import Array, Board, distances, per_board

Window = tuple[slice, slice]  # the cells where the steps of one direction start, or end


@per_board
def patch_distances(board: Board) -> list[Array]:
    """Each cell's distance to each patch, with units ignored."""
    return [distances(board, patch, avoid="WM").grid for patch in board.find_all("M")]


@per_board
def probe_distances(board: Board) -> Any:
    """Each cell's distance from the probe over legal steps, as far as the target's."""
    free, (first, second) = board.grid != ord("U"), patch_distances(board)

    def is_legal(here: Window, there: Window) -> Array:
        legal: Array = free[here] & free[there]
        legal |= first[there] < first[here]
        legal |= second[there] < second[here]
        return legal

    return distances(board, "P", avoid="WM", can_step=is_legal, until=board.find("C"))


def seconds(board: Board) -> int | None:
    """The length of a shortest route."""
    distance: int = probe_distances(board)[board.find("C")]
    return None if distance < 0 else distance


def route(board: Board) -> Array:
    """A shortest route's cells. There must be one."""
    return np.array(probe_distances(board).route_to(board.find("C")))
