"""The reason and the picture of a duel: a best game, move by move."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf

from gridproof.model.board import Cell
from gridproof.rules.games.changes import pieces_in
from gridproof.rules.games.duel_result import DuelResult, Stage
from gridproof.rules.games.duel_words import number, outcome, points, score_line
from gridproof.rules.games.minimax import is_outright
from gridproof.rules.games.moves import called, cells_from
from gridproof.scene import Areas, Color, Frames, Layer, Marks, Route, Scene, Symbol

Players = tuple[str, str]
_LOOKS: tuple[tuple[Symbol, Color], ...] = (("cross", "blue"), ("dot", "red"))


def duel_scene(
    result: DuelResult, players: Players, draw: Callable[[Stage], Sequence[Layer]]
) -> Scene:
    """Who wins and how, over the end of a best game."""
    stages, caption = result.stages, partial(_caption, result, players)
    layers: list[Layer] = [
        Frames("A best game", len(stages), lambda step: draw(stages[step]), caption=caption)
    ]
    if not result.is_hopeless(result.opening):
        is_piece = bool(pieces_in(result.opening.position))
        cells = {move.cells[-1 if is_piece else 0] for move in result.best_moves if move.cells}
        layers.append(
            Marks("Best first moves", sorted(cells), symbol="ring", color="green", shown=is_piece)
        )
    return Scene(_reason(result, players), layers, partial(_describe, result, players))


def trail_layers(stage: Stage, players: Players) -> list[Layer]:
    """The picture that needs no `draw`: who picked each cell last, and where the pieces are."""
    history, pieces = stage.history(), pieces_in(stage.position)
    layers: list[Layer] = []
    if history and isinstance(stage.position, Cell):
        first = stage
        while first.before:
            first = first.before[0]
        cells = cells_from(first.position, history[0][1])
        cells += [Cell(*cell) for _, move in history[1:] for cell in move.cells]
        layers.append(Route("The way so far", cells, color="grey"))
    owners = {Cell(*cell): player for player, move in history for cell in move.cells}
    for player, (symbol, color) in enumerate(_LOOKS):
        name = f"{players[player]}'s moves"
        made = [move.cells for mover, move in history if mover == player and move.cells]
        if made and not pieces and all(map(_is_block, made)):
            layers.append(Areas(name, [(min(block), max(block)) for block in made], color=color))
        elif made:
            own = [cell for cell, owner in owners.items() if owner == player]
            layers.append(Marks(name, own, symbol=symbol, color=color))
    if pieces:
        layers.append(Marks("Piece", pieces, symbol="diamond", color="ink"))
    return layers


def _is_block(cells: Sequence[tuple[int, int]]) -> bool:
    """Whether several cells fill a rectangle, as a domino does."""
    if len(cells) < 2:
        return False
    rows, columns = zip(*cells, strict=True)
    area: int = (max(rows) - min(rows) + 1) * (max(columns) - min(columns) + 1)
    return len(set(cells)) == area


def _reason(result: DuelResult, players: Players) -> str:
    (first, second), verdict = players, outcome(result.lead, 0, players)
    if not result.best_game:
        return f"The game is over before anyone moves. {_ending(result, players)}"
    if result.lead == -inf:
        text = f"{verdict}, however {first} plays."
        if len(result.best_game) == 1 or result.best_game[0].again:
            return text
        move, reply = map(called, result.best_game[:2])
        return f"{text} For example, if {first} plays {move}, {second} plays {reply}."
    if result.lead == inf:
        text = f"{verdict}, however {second} plays."
    elif result.solver.has_score:
        scores = [number(score) for score in result.scores]
        text = (
            f"If both play their best, {verdict}. In the game shown, {first} scores {scores[0]} "
            f"and {second} scores {scores[1]}."
        )
    else:
        text = f"If both play their best, {verdict}, because neither can force a win."
    return f"{text} {_opening(result, first)}"


def _opening(result: DuelResult, first: str) -> str:
    name, best = called(result.best_game[0]), len(result.best_moves)
    if result.solver.must_pass(result.opening.position, 0):
        return f"{first} has no move at the start, and passes."
    if best > 1:
        return f"{first} starts with {name}, one of {best:,} first moves that get this result."
    if sum(1 for _ in result.moves(result.opening)) == 1:
        return f"{first} starts with the only move there is, {name}."
    return f"{first} must start with {name}: every other move does worse."


def _ending(result: DuelResult, players: Players) -> str:
    last = result.stages[-1]
    lead, stuck = result.prospect(last), players[last.player]
    verdict = outcome(lead, last.player, players)
    if result.solver.winner(last.position, last.player) is not None:
        return f"{verdict}."
    who = "Neither player has a" if result.solver.if_stuck == "pass" else f"{stuck} has no"
    return f"{who} move left, and {verdict}."


def _caption(result: DuelResult, players: Players, step: int) -> str:
    stage = result.stages[step]
    text = f"This is the start. It is {players[0]}'s turn."
    if stage.before:
        before, move = stage.before
        action = "passes" if move.name == "pass" else f"plays {called(move)}"
        if move.score:
            action += f" and {'gains' if move.score > 0 else 'loses'} {points(move.score)}"
        text = f"Move {step}: {players[before.player]} {action}."
    ending = _ending(result, players) if stage is result.stages[-1] else ""
    return " ".join(filter(None, (text, ending, score_line(result, stage, players))))


def _describe(result: DuelResult, players: Players, cell: Cell) -> str:
    """What a position that is a cell is worth. For other games, when the cell is played."""
    texts = []
    for player, values in enumerate(result.solver.values):
        if isinstance(result.opening.position, Cell) and cell in values:
            future = _future(values[cell], player, players, result.solver.has_score)
            texts.append(f"If it is {players[player]}'s turn here, {future}.")
    if texts:
        return " ".join(texts)
    for step, (player, move) in enumerate(result.stages[-1].history(), 1):
        if cell in move.cells:
            return f"In the best game, {players[player]} plays here in move {step}"
    return ""


def _future(value: float, player: int, players: Players, has_score: bool) -> str:
    leader, other = (players[player], players[1 - player])[:: 1 if value > 0 else -1]
    if is_outright(value):
        return f"{leader} can force a win"
    if value == 0:
        return "both gain the same from then on" if has_score else "neither can force a win"
    return f"{leader} gains {points(value)} more than {other} from then on"
