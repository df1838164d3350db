"""Duels: their results against literal games, their words, their opponent and their errors."""

from dataclasses import replace
from math import inf
from random import Random

import numpy as np
import pytest

from gridproof import Board, Cell, Move, Split
from gridproof.page.match import referee_for
from gridproof.rules import states
from gridproof.rules.games.duel import Duel
from gridproof.support.errors import GridproofError, TooLargeError
from tests import duels
from tests.duels import DOMINEERING, PAWNS, PLUS_MINUS, TIC_TAC_TOE
from tests.test_play import Player, every_move

EMPTY = Board.from_rows(["..."] * 3)


def random_rows(rng, cells, most):
    columns = rng.randint(1, most)
    rows = [rng.choices(cells, k=columns) for _ in range(rng.randint(1, most))]
    return ["".join(row) for row in rows] if isinstance(cells, str) else rows


def explained(rules, rows):
    board = Board.from_rows(rows)
    result = rules.run(board)
    scene = rules.scene_of(board, result)
    game = scene.layers[0]
    return scene, [game.caption(step) for step in range(game.count)], rules.witness_of(result)


@pytest.mark.parametrize("if_stuck", ["lose", "win"])
def test_domineering(if_stuck):
    rng, rules, winners = Random(1), replace(DOMINEERING, if_stuck=if_stuck), set()
    for _ in range(60):
        rows = random_rows(rng, "...#", 4)
        result = rules.run(Board.from_rows(rows))
        assert (result.winner == 0) == duels.literal_domineering(rows, if_stuck == "win")
        assert len(result.best_game) % 2 == (result.winner == (if_stuck == "win"))
        winners.add(result.winner)
    assert winners == {0, 1}


def test_tic_tac_toe():
    rng, answers = Random(2), set()
    for _ in range(40):
        text = "".join(rng.sample("XXOO" + rng.choice(["..", "XO"]) + "...", 9))
        if not {"XXX", "OOO"} <= duels.lines_of(text):
            result = TIC_TAC_TOE.run(Board.from_rows([text[:3], text[3:6], text[6:]]))
            answers.add(answer := TIC_TAC_TOE.answer_of(result))
            assert answer == ["Draw", "X", "O"][duels.literal_tic_tac_toe(text)]
    assert answers == {"X", "O", "Draw"}


@pytest.mark.parametrize(
    ("rules", "cells", "literal"),
    [(PLUS_MINUS, "+-", duels.literal_plus_minus), (PAWNS, range(-2, 6), duels.literal_pawns)],
)
def test_games_with_a_score(rules, cells, literal):
    rng, winners = Random(3), set()
    for _ in range(60):
        rows = random_rows(rng, cells, 4 if rules is PLUS_MINUS else 3)
        result = rules.run(Board.from_rows(rows))
        assert result.lead == result.scores[0] - result.scores[1] == literal(rows)
        winners.add(result.winner)
    assert winners == {0, 1, None}


def test_a_winner_hurries_and_a_loser_holds_out():
    assert [m.name for m in TIC_TAC_TOE.run(Board.from_rows(["...", "OX.", "OX."])).best_game] == [
        "(1, 2)"
    ]
    lost = TIC_TAC_TOE.run(Board.from_rows(["...", ".O.", "..O"]))
    assert (lost.lead, lost.best_game[0].name, len(lost.best_game)) == (-inf, "(1, 1)", 4)


def test_final_scores_are_added_to_those_of_the_moves_and_do_not_overflow():
    big = np.int32(2**31 - 1)
    rules = Duel(
        start=lambda _: 3,
        moves=lambda _, n, player: [Move(n - 1, score=big)] if n else [],
        final_score=lambda _, n: np.array([0.5, 7]),
        if_stuck="end",
    )
    assert rules.run(EMPTY).scores == (2**32 - 1.5, 2**31 + 6)


def test_the_words_of_a_game_with_a_score():
    scene, captions, witness = explained(PLUS_MINUS, ["-+", "--"])
    assert scene.reason == (
        "If both play their best, Ann wins by 2 points. In the game shown, Ann scores 1 and Bob "
        "scores −1. Ann must start with (1, 2): every other move does worse."
    )
    assert captions == [
        "This is the start. It is Ann's turn. Score: Ann 0, Bob 0.",
        "Move 1: Ann plays (1, 2) and gains 1 point. Score: Ann 1, Bob 0.",
        "Move 2: Bob plays (2, 2) and loses 1 point. Ann has no move left, and Ann wins by 2 "
        "points. Score: Ann 1, Bob −1.",
    ]
    assert witness == [(1, 1), (1, 2)]
    assert scene.describe(Cell(2, 1)) == (
        "If it is Bob's turn here, Ann gains 1 point more than Bob from then on."
    )


def test_the_words_and_pictures_of_games_without_a_score():
    scene, captions, witness = explained(DOMINEERING, ["..", ".."])
    assert scene.reason == (
        "Tall wins, however Wide plays. Tall starts with (1, 1) and (2, 1), one of 2 first moves "
        "that get this result."
    )
    assert captions[-1].endswith("Wide has no move left, and Tall wins.")
    drawn = {layer.name: layer for layer in scene.layers[0].frame(1)}
    assert (drawn["Tall's moves"].corners, witness) == ([((1, 1), (2, 1))], [(1, 1), (2, 1)])
    scene, _, witness = explained(DOMINEERING, [".#.", "...", "###", "#.."])
    assert scene.reason.startswith("Wide wins, however Tall plays. For example, if Tall plays")
    assert witness is None
    scene, _, _ = explained(TIC_TAC_TOE, ["XXX", "OO.", "..."])
    assert scene.reason == "The game is over before anyone moves. X wins."
    scene, _, _ = explained(TIC_TAC_TOE, ["X..", ".O.", "..."])
    assert "the game is a draw, because neither can force a win" in scene.reason


def worst_result(referee, stage, engine):
    """The engine's final lead against the best of all possible opponents."""
    if stage.player == engine:
        moves = list(filter(None, [referee.best(stage, ())]))
    else:
        moves = list(every_move(referee, stage))
    if not moves:
        return referee.result.prospect(stage) * (1 if stage.player == engine else -1)
    return min(worst_result(referee, move.to, engine) for move in moves)


@pytest.mark.parametrize("engine", [0, 1])
def test_the_opponent_never_misses_its_best_result(engine):
    def reached(rules, rows):
        referee = referee_for(rules, Board.from_rows(rows))
        return worst_result(referee, referee.start, engine) * (-1) ** engine

    assert reached(TIC_TAC_TOE, ["..."] * 3) == 0
    rng = Random(4)
    for _ in range(15):
        rows = random_rows(rng, range(-2, 6), 3)
        assert reached(PAWNS, rows) == duels.literal_pawns(rows)
        rows = random_rows(rng, "....#", 4)
        assert (reached(DOMINEERING, rows) > 0) == duels.literal_domineering(rows)


def faults(me):
    return [move["fault"] for move in me.view["history"]]


def test_a_drawn_game_and_a_draw_thrown_away():
    me = Player(TIC_TAC_TOE, EMPTY, side=1)
    me.do("pick", 1, 2)
    assert faults(me) == ["", "threw the draw away", ""]
    me.do("hint")
    assert me.view["message"].startswith("No move wins from here")
    me.do("undo")
    while not me.view["over"]:
        me.do("hint")
        assert me.view["message"].endswith("holds a draw, and no move does better.")
        me.do("pick", *me.drawn["Hint"][0])
    assert me.view["status"] == "Game over: it is a draw."
    assert faults(me) == [""] * 9


@pytest.mark.parametrize(
    ("scores", "hint", "fault"),
    [
        ((5, 2), "wins by 5 points", "was 3 points worse than the best move"),
        ((1, 0), "wins by 1 point", "threw the win away"),
        ((0, -1), "holds a draw, and no move does better", "threw the draw away"),
        ((-2, -3), "is best, but still loses by 2 points", "was 1 point worse than the best move"),
        ((4, 4), "wins by 4 points", ""),
    ],
)
def test_the_hint_and_the_mark_on_the_second_best_move(scores, hint, fault):
    def moves(board, taken, player):
        return [] if taken else [Move(cell, score=board[cell]) for cell in board]

    me = Player(Duel(start=lambda _: None, moves=moves, if_stuck="end"), Board.from_rows([scores]))
    me.do("hint")
    assert me.view["message"] == f"Hint: (1, 1) {hint}."
    me.do("pick", 1, 2)
    assert faults(me) == [fault]
    assert me.view["status"].endswith(f"Score: First {scores[1]}, Second 0.".replace("-", "−"))
    assert ("you win" in me.view["status"]) == (scores[1] > 0)


def test_passes_and_extra_moves_are_played_stored_and_undone():
    me = Player(PAWNS, Board.from_rows([[0, 3, 1, 1, 1, 3, 3, 0]]))
    one = me.do("pick", 1, 2)
    assert (one, me.view["status"]) == (
        [[0, 1, 2]],
        "Your move again, as Ann. Score: Ann 3, Bob 0.",
    )
    two = me.do("pick", 1, 3)
    assert [move["player"] for move in me.view["history"]] == ["Ann"] * 2 + ["Bob"] * 3
    assert [me.do("undo"), me.do("undo"), me.do("redo"), me.do("redo")] == [one, [], one, two]

    def moves(board, left, player):
        return [left - {cell} for cell in sorted(left) if board[cell] == "ab"[player]]

    rules = Duel(start=lambda board: frozenset(board), moves=moves, if_stuck="pass")
    me = Player(rules, Board.from_rows(["bb"]))
    assert (me.view["choices"], me.view["warning"]) == (
        ["Pass"],
        "You have no move, so you must pass.",
    )
    assert me.do("choose", 0) == [[0], [0, 1, 1]]
    me.do("choose", 0)
    assert (me.view["status"], me.view["warning"]) == ("Game over: it is a draw.", "")


def test_depth_is_no_limit_but_cycles_and_size_are(monkeypatch):
    countdown = Duel(
        start=lambda _: 20_001, moves=lambda _, n, player: [n - 1] if n else [], if_stuck="lose"
    )
    assert len(countdown.run(EMPTY).best_game) == 20_001
    with pytest.raises(GridproofError, match=r"cycle: the position \(1, 1\) can be reached"):
        replace(countdown, start=lambda _: Cell(1, 1), moves=lambda b, at, _: [at]).run(EMPTY)
    monkeypatch.setattr(states, "MAX_STATES", 1000)
    with pytest.raises(TooLargeError, match="1,000 states"):
        countdown.run(EMPTY)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"moves": lambda board, n: []}, r"function of \(board, position, player\)"),
        ({"moves": lambda board, n, player: None}, "`moves` gave None"),
        ({"moves": lambda board, n, player: [[1]]}, "must be hashable"),
        ({"moves": lambda board, n, player: [Split()]}, "only a `Game` can have a `Split`"),
        ({"moves": lambda board, n, player: [Move(0, score="1")]}, "'1', which is not a number"),
        ({"moves": lambda board, n, player: [Move(0, score=inf)]}, "use `has_won`"),
        ({"if_stuck": "lose"}, "a `score` counts only with"),
        ({"if_stuck": "draw"}, "must be 'lose', 'win', 'pass' or 'end'"),
        ({"final_score": lambda board, n: 3}, "two numbers, one for each player"),
        ({"draw": "Tie"}, "write tie='Tie'"),
        ({"start": lambda board: None}, "`start` gave None"),
    ],
)
def test_mistakes_are_named(changes, cause):
    rules = Duel(
        start=lambda _: 2,
        moves=lambda _, n, player: [Move(n - 1, score=1)] if n > 0 else [],
        if_stuck="end",
    )
    with pytest.raises((TypeError, ValueError), match=cause):
        replace(rules, **changes).run(EMPTY)
