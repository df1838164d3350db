"""The arguments that the array methods share: a board, some of its cells, and its steps."""

from collections.abc import Callable, Iterable, Sequence
from operator import index
from typing import Any

import numpy as np

from gridproof.inputs.limits import MAX_CELLS
from gridproof.model.board import SIDES, Array, Board, Cell, Direction
from gridproof.support.errors import TooLargeError
from gridproof.support.mistakes import made_by

AnyBoard = Board | Array | Sequence[str] | Sequence[Sequence[float]]
# Characters, numbers, cells, or an array of booleans.
Chosen = str | int | Iterable[Any] | Array
# The cells from which a step stays on the board, or those where it lands.
Window = tuple[slice, slice]
StepTest = Callable[[Window, Window], Array]

_MOST_DIRECTIONS = 64  # a cell's exits are the bits of one integer
_FIRST_PRINTABLE = 32


def with_grid(board: AnyBoard) -> Board:
    """A board that has a grid. On a board of points, a cell holds the number of points on it."""
    if isinstance(board, Board):
        return board if board.grid.size else _counted_points(board)
    if isinstance(board, list | tuple) and board and isinstance(board[0], str):
        return Board.from_rows(board)
    grid = np.asarray(board)
    if grid.ndim != 2 or not grid.size or grid.dtype.kind not in "biufO":
        raise TypeError(f"give a board, or an array with rows and columns, not {board!r:.40}")
    if grid.dtype == np.uint8 and grid.min() < _FIRST_PRINTABLE:
        grid = grid.astype(np.int64)  # on a board, uint8 means characters
    return Board(*grid.shape, grid=grid)


def _counted_points(board: Board) -> Board:
    if board.rows * board.columns > MAX_CELLS:
        raise TooLargeError(
            f"a {board.rows:,}×{board.columns:,} board is too large for an array, "
            f"which holds at most {MAX_CELLS:,} cells"
        )
    grid = np.zeros((board.rows, board.columns), np.int32)
    np.add.at(grid, tuple((board.points - 1).astype(np.intp).T), 1)
    return Board(board.rows, board.columns, grid=grid)


def chosen_cells(board: Board, name: str, chosen: Chosen) -> Array:
    """An array of booleans, true on the cells that the argument `name` chooses. Don't change it."""
    if isinstance(chosen, str):
        return _holding(board, name, [chosen] if chosen else [])
    if isinstance(chosen, Cell):
        mask = np.zeros(board.grid.shape, np.bool_)
        mask[place_of(mask, chosen)] = True
        return mask
    if isinstance(chosen, int | float | np.number) and not isinstance(chosen, bool):
        chosen = [chosen]
    if not isinstance(chosen, Iterable) or isinstance(chosen, Board):
        raise _not_cells(name, chosen)
    items = chosen if hasattr(chosen, "__array__") else list(chosen)
    if isinstance(items, list) and all(isinstance(item, str | int | np.integer) for item in items):
        return _holding(board, name, items)
    try:
        array = np.asarray(items)
    except ValueError:
        raise _not_cells(name, chosen) from None
    if array.dtype == np.bool_:
        if array.shape != board.grid.shape:
            shape = "×".join(map(str, array.shape))
            raise ValueError(f"`{name}` is {shape}, but the board is {board.rows}×{board.columns}")
        return array
    if array.ndim == 1 and array.dtype.kind in "iuf":
        return _holding(board, name, array.tolist())
    if array.shape[1:] != (2,) or array.dtype.kind not in "iu":
        raise _not_cells(name, chosen)
    for off_board in array[((array < 1) | (array > board.grid.shape)).any(axis=1)][:1].tolist():
        place_of(board.grid, off_board)
    mask = np.zeros(board.grid.shape, np.bool_)
    mask[tuple((array - 1).astype(np.intp).T)] = True
    return mask


def _not_cells(name: str, chosen: object) -> TypeError:
    return TypeError(
        f"`{name}` must be characters, numbers, cells or an array of booleans, not {chosen!r:.40}"
    )


def _holding(board: Board, name: str, values: list[Any]) -> Array:
    """Refuse "1" for 1, and 1 for "1", which would match nothing in silence."""
    has_characters = board.grid.dtype == np.uint8
    for value in values:
        if isinstance(value, str) != has_characters:
            held = "characters, so write it in quotes" if has_characters else "numbers"
            raise TypeError(f"`{name}` has {value!r}, but this grid holds {held}")
    if has_characters:
        return board.mask("".join(values))
    return board.mask(values) if len(values) < 10 else np.isin(board.grid, values)


def open_cells(board: Board, of: Chosen | None, avoid: Chosen | None) -> Array:
    """The cells in `of` and not in `avoid`. In an array of booleans, `of` is the true ones."""
    cells = ~chosen_cells(board, "avoid", "" if avoid is None else avoid)
    if of is not None:
        cells &= chosen_cells(board, "of", of)
    elif board.grid.dtype == np.bool_:
        cells &= board.grid
    return cells


def place_of(grid: Array, cell: Any) -> tuple[int, int]:
    """A cell's row and column in an array, where they count from 0."""
    try:
        row, column = map(index, cell)
    except (TypeError, ValueError):
        raise TypeError(f"{cell!r:.40} is not a cell. For the whole array, use `.grid`") from None
    rows, columns = grid.shape
    if not (1 <= row <= rows and 1 <= column <= columns):
        raise IndexError(f"({row}, {column}) is off the {rows}×{columns} board")
    return row - 1, column - 1


def listed_directions(directions: Iterable[Direction]) -> tuple[Direction, ...]:
    """Each direction once, without (0, 0)."""
    if directions is SIDES:
        return SIDES
    try:
        steps = dict.fromkeys((index(down), index(right)) for down, right in directions)
    except (TypeError, ValueError):
        raise TypeError(
            "`directions` must be a list of (down, right) pairs, such as SIDES + DIAGONALS, "
            f"not {directions!r:.40}"
        ) from None
    steps.pop((0, 0), None)
    if len(steps) > _MOST_DIRECTIONS:
        raise ValueError(f"`directions` has {len(steps)} steps; the most is {_MOST_DIRECTIONS}")
    return tuple(steps)


def fitting(grid: Array, directions: Iterable[Direction]) -> tuple[Direction, ...]:
    """The directions in which some step stays on the board."""
    rows, columns = grid.shape
    steps = listed_directions(directions)
    return tuple(step for step in steps if abs(step[0]) < rows and abs(step[1]) < columns)


def windows(direction: Direction) -> tuple[Window, Window]:
    """Where the steps in a direction start, and where they end."""
    down, right = direction
    return (_span(-down), _span(-right)), (_span(down), _span(right))


def _span(shift: int) -> slice:
    return slice(shift, None) if shift >= 0 else slice(shift)


def allowed_steps(grid: Array, can_step: StepTest, direction: Direction) -> Array:
    """What `can_step` says of all steps in one direction."""
    here, there = windows(direction)
    advice = (
        "`can_step` is asked about many steps at once, and must give an array of booleans, as in "
        "board.grid[there] > board.grid[here]. Use &, | and ~ in place of and, or and not"
    )
    try:
        allowed = np.asarray(can_step(here, there))
    except (TypeError, ValueError) as error:
        if "slice" not in str(error) and "truth value" not in str(error):
            raise
        raise made_by(can_step, TypeError(advice)) from None
    if allowed.dtype != np.bool_ or allowed.shape != grid[here].shape:
        raise made_by(can_step, TypeError(advice))
    return allowed
