"""A map as flat arrays with a closed border, so that a step is an addition and needs no check."""

from typing import NamedTuple

import numpy as np

from gridproof import Array, Board, per_board


class Terrain(NamedTuple):
    """Cell (row, column) has index `row * width + column`. Column 0 closes both sides."""

    width: int
    walkable: Array
    units: Array
    exits: Array  # bit d is set if the cell's neighbour at `offsets[d]` is walkable
    probe: int
    target: int
    patches: tuple[int, int]

    @property
    def offsets(self) -> tuple[int, int, int, int]:
        """Up, down, left, right. Direction `d ^ 1` is the reverse of `d`."""
        return (-self.width, self.width, -1, 1)

    def beside(self, index: int) -> list[int]:
        """The walkable neighbours of a cell."""
        return [index + offset for offset in self.offsets if self.walkable[index + offset]]

    def cells(self, indices: Array) -> Array:
        """Indices as (row, column) pairs."""
        return np.stack(np.divmod(indices, self.width), axis=-1)

    def unpadded(self, flat: Array) -> Array:
        """A flat array as a grid the size of the board."""
        return flat[:-1].reshape(-1, self.width)[1:-1, 1:]


@per_board
def terrain_of(board: Board) -> Terrain:
    """O(cells)."""
    width = board.columns + 1
    codes = np.full((board.rows + 2) * width + 1, ord("W"), np.uint8)
    codes[:-1].reshape(-1, width)[1:-1, 1:] = board.grid
    walkable = (codes != ord("W")) & (codes != ord("M"))
    exits = np.zeros(len(codes), np.uint8)
    for direction, offset in enumerate((-width, width, -1, 1)):
        neighbours = walkable[width + offset : len(codes) - width + offset]
        exits[width:-width] |= neighbours.view(np.uint8) * np.uint8(1 << direction)
    text = codes.tobytes()
    patches = (text.index(b"M"), text.rindex(b"M"))
    units = codes == ord("U")
    return Terrain(width, walkable, units, exits, text.index(b"P"), text.index(b"C"), patches)
