"""What searches and games share about their states: the cap on them, and which are cells."""

from gridproof.model.board import Board
from gridproof.support.errors import TooLargeError

MAX_STATES = 2_000_000
_MOST_CELLS_SHADED = 1_000_000


def require_room(states: int) -> None:
    """Stop before a search or game eats all the memory."""
    if states > MAX_STATES:
        raise TooLargeError(
            f"the rules reach more than {MAX_STATES:,} states on this board. "
            "Try a smaller one, or add a `solve` function"
        )


def is_plain_pair(state: object) -> bool:
    """Whether it is a tuple such as `(1, 1)`, which equals a `Cell` and may stand for one."""
    return type(state) is tuple and len(state) == 2 and all(type(part) is int for part in state)


def can_shade(board: Board) -> bool:
    """Whether a picture may hold a number for every cell. A board of points can be too vast."""
    return board.grid.size > 0 or board.rows * board.columns <= _MOST_CELLS_SHADED
