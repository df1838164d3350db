"""The picture of a game that has only rules: its win/lose table and its winning moves."""

from collections.abc import Callable, Sequence
from typing import Any

from gridproof.board import Board, Cell
from gridproof.rules.grundy import GameResult
from gridproof.rules.states import can_shade
from gridproof.scene import Heat, Layer, Marks, Scene
from gridproof.words import counted


def game_scene(
    board: Board,
    result: GameResult,
    players: tuple[str, str],
    position_on: Callable[[Board, Cell], Any] | None,
    start: Sequence[Layer],
) -> Scene:
    """Who wins and why, over the table in which people find a game's pattern."""
    if position_on and can_shade(board):
        positions = {cell: position_on(board, cell) for cell in board}
        table = {cell: result.grundy(at) for cell, at in positions.items() if at is not None}
    else:
        table = {cell: value for cell, value in result.values.items() if isinstance(cell, Cell)}
    first, second = players
    winning = result.winning_moves
    reason = (
        f"The start has Grundy value 0: whatever {first} does, {second} can return to 0, and wins."
    )
    if winning:
        reason = (
            f"The start has Grundy value {result.grundy(result.start)}. {first} wins by moving to "
            f"a position of value 0, and has {counted(len(winning), 'such move')}, "
            f"for example {winning[0].name}."
        )

    def describe(cell: Cell) -> str:
        if cell not in table:
            return ""
        return (
            f"Grundy value {table[cell]}: the player to move {'wins' if table[cell] else 'loses'}"
        )

    losing = [cell for cell, value in table.items() if not value]
    targets = {move.cells[-1] for move in winning if move.cells}
    layers = [
        Heat("Grundy values", table, color="teal", shown=False),
        Marks("Losing for the mover", losing, symbol="cross", color="red"),
        Marks("Winning first moves", sorted(targets), symbol="ring", color="green"),
    ]
    layers = layers[2:] if not table else layers if can_shade(board) else layers[1:]
    return Scene(reason, [*layers, *start], describe)
