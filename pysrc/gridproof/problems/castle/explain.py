"""Why the answer is right: the losing cells, the sweep that finds them, and the winning moves."""

from functools import partial

import numpy as np

from gridproof import Array, Arrows, Board, Cell, Layer, Marks, Scene
from gridproof.problems.castle.solver import (
    START,
    last_specials,
    losing_cells,
    losing_columns,
    winning_moves,
)
from gridproof.support.words import counted


def explain(board: Board) -> Scene:
    """The scene."""
    moves = winning_moves(board, START)
    sweep = partial(_sweep_caption, board)
    layers: list[Layer] = [
        Marks("Losing cells", losing_cells(board), symbol="cross", color="red", caption=sweep)
    ]
    if len(moves):
        layers.append(
            Arrows("Winning first moves", np.hstack((moves * 0 + 1, moves)), color="green")
        )
    layers.append(Marks("Rook", [START], symbol="diamond", color="ink"))
    return Scene(_reason(board, moves), layers, partial(_describe, board))


def _why_it_wins(board: Board, moves: Array) -> str:
    target = Cell(*moves[0].tolist())
    special = (board.points == target).all(axis=1).any()
    return f"{target}, a {'special cell' if special else 'cell that loses for the next player'}"


def _reason(board: Board, moves: Array) -> str:
    found = f"The sweep finds {counted(len(losing_cells(board)), 'losing cell')}"
    if len(moves):
        return (
            f"{found}, and {START} is not one. Chaneka has {counted(len(moves), 'winning move')}: "
            f"{'for example ' if len(moves) > 1 else ''}to {_why_it_wins(board, moves)}."
        )
    if board.rows == board.columns == 1:
        return "The board is a single cell, so Chaneka has no move and Bhinneka wins."
    return (
        f"{found}, and {START} is one: row 1 and column 1 hold no special or other losing cell. "
        "Wherever Chaneka moves, Bhinneka can land on one."
    )


def _sweep_caption(board: Board, step: int) -> str:
    cells = losing_cells(board)
    cell = Cell(*cells[step].tolist())
    below = Cell(*cells[step - 1].tolist()) if step else Cell(board.rows + 1, board.columns + 1)
    caption = f"{cell} loses: no special or losing cell lies to its right or below it."
    rows, columns = below.row - cell.row - 1, below.column - cell.column - 1
    passed = [counted(count, noun) for count, noun in ((rows, "row"), (columns, "column")) if count]
    if passed:
        caption += f" To get here the sweep passed {' and '.join(passed)} with a special cell."
    return caption


def _describe(board: Board, cell: Cell) -> str:
    if losing_columns(board)[cell.row] == cell.column:
        return "loses for the player to move: no special or losing cell is in reach"
    maybe_special = last_specials(board)[0][cell.row] >= cell.column
    if maybe_special and (board.points == cell).all(axis=1).any():
        return "landing here wins at once"
    return f"wins by moving to {_why_it_wins(board, winning_moves(board, cell))}"
