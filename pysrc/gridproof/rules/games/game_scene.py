"""The reason and the picture of a game that has only rules: its table, and a best game."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import Any

from gridproof.model.board import Board, Cell
from gridproof.rules.games.grundy import GameResult
from gridproof.rules.games.moves import Move, Split, called, cells_from
from gridproof.rules.states import can_shade
from gridproof.scene import Frames, Heat, Layer, Marks, Route, Scene
from gridproof.support.words import counted

Draw = Callable[[Any], Sequence[Layer]]
_MOST_MOVES_SHOWN = 500
_MOST_MOVES_SEEN = 40


def game_scene(
    board: Board,
    result: GameResult,
    players: tuple[str, str],
    position_on: Callable[[Board, Cell], Any] | None,
    draw: Draw,
) -> Scene:
    """Who wins and why, over the table in which people find a game's pattern."""
    if position_on and can_shade(board):
        positions = {cell: at for cell in board if (at := position_on(board, cell)) is not None}
        table = {cell: result.grundy(at) for cell, at in positions.items()}
        where = "In the position for this cell"
    else:
        values = result.values if result.has_cells() else {}
        table = {cell: value for cell, value in values.items() if isinstance(cell, Cell)}
        positions = {}
        where = "With only one piece, here" if isinstance(result.start, Split) else "From here"

    def describe(cell: Cell) -> str:
        return f"{where}, {_outlook(result, positions.get(cell, cell))}" if cell in table else ""

    game = _best_game(result)
    losing = [cell for cell, value in table.items() if not value]
    targets = {move.cells[-1] for move in result.winning_moves if move.cells}
    layers: list[Layer] = []
    if table and can_shade(board):
        layers.append(Heat("Grundy values", table, color="teal", shown=False))
    if game:
        layers.append(_playback(result, game, players, draw))
    if table:
        layers.append(Marks("Losing for the mover", losing, symbol="cross", color="red"))
    layers.append(Marks("Winning first moves", sorted(targets), symbol="ring", color="green"))
    return Scene(_reason(result, game, players), [*layers, *draw(result.start)], describe)


def _best_game(result: GameResult) -> list[Move]:
    """The winner makes a winning move each time. For the loser, one move is as good as another.

    The loser takes a late one, which is often a long one, so that the line hides less of the table.
    """
    game: list[Move] = []
    position, wins = result.start, result.first_wins
    while len(game) < _MOST_MOVES_SHOWN:
        found = result.winning_moves_from(position) if wins else result.moves(position)
        moves = list(islice(found, 1 if wins else _MOST_MOVES_SEEN))
        if not moves:
            break
        game.append(moves[-1])
        position, wins = moves[-1].to, not wins
    return game


def _reason(result: GameResult, game: list[Move], players: tuple[str, str]) -> str:
    first, second = players
    if not game:
        return f"{first} has no move at the start, so {second} wins."
    if not result.first_wins:
        return (
            f"{second} wins, because {second} has an answer to every move, until {first} has no "
            f"move left. For example, if {first} plays {called(game[0])}, "
            f"{second} plays {called(game[1])}."
        )
    count = len(result.winning_moves)
    opening = f"{first} wins by playing {called(game[0])}, " + (
        "the only winning first move." if count == 1 else f"one of {count:,} winning first moves."
    )
    if len(game) == 1:
        return f"{opening} That leaves {second} without a move."
    return f"{opening} Then {first} has an answer to every move, until {second} has no move left."


def _outlook(result: GameResult, position: Any) -> str:
    if move := next(result.winning_moves_from(position), None):
        return f"the player whose turn it is wins, for example by playing {called(move)}"
    if next(result.moves(position), None):
        return "the player whose turn it is loses, because every move lets the other player win"
    return "there is no move, so the player whose turn it is loses"


def _playback(result: GameResult, game: list[Move], players: tuple[str, str], draw: Draw) -> Layer:
    """One piece leaves a line. Any other game would hide the table, so it waits to be asked for."""
    positions = [result.start, *(move.to for move in game)]
    caption = partial(_caption, result, game, players)
    if all(isinstance(at, Cell) for at in positions):
        return Route("A best game", positions, color="grey", caption=caption)

    def frame(step: int) -> list[Layer]:
        cells = cells_from(positions[step - 1], game[step - 1]) if step else []
        return [*draw(positions[step]), *([Route("Last move", cells)] if cells else [])]

    return Frames("A best game", len(positions), frame, caption=caption, shown=False)


def _caption(result: GameResult, game: list[Move], players: tuple[str, str], step: int) -> str:
    winner = players[not result.first_wins]
    if step == 0:
        return f"This is the start. {players[0]} moves first, and {winner} can force a win."
    mover, other = players[1 - step % 2], players[step % 2]
    text = f"Move {step}: {mover} plays {called(game[step - 1])}."
    if step < len(game):
        return text if mover == winner else f"{text} No move could save {mover}."
    if next(result.moves(game[-1].to), None):
        return f"{text} The game goes on, but only {counted(step, 'move')} are shown."
    return f"{text} {other} has no move left, so {mover} wins."
