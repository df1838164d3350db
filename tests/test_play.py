"""The engine wins from every won position, whatever the replies."""

import json
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import pytest

from gridproof import Board, Cell
from gridproof.page.match import Match, referee_for
from gridproof.problems import built_in
from gridproof.support.errors import GridproofError
from tests import literal
from tests.support import example

MIMO, CASTLE = built_in("mimo").rules, built_in("castle").rules


def cells_of(rows, columns):
    return [Cell(*cell) for cell in product(range(1, rows + 1), range(1, columns + 1))]


def every_move(referee, position, picked=()):
    """Found the way a player finds them, by picking cells."""
    yield from referee.spelled(position, picked)
    for cell in referee.next_cells(position, picked):
        yield from every_move(referee, position, (*picked, cell))


def assert_engine_wins(referee, position, key, seen):
    move = referee.best(position, ())
    assert move is not None, "the engine was left without a move"
    assert tuple(move.cells) in {tuple(legal.cells) for legal in every_move(referee, position)}
    for reply in every_move(referee, move.to):
        if key(reply.to) not in seen:
            seen.add(key(reply.to))
            assert_engine_wins(referee, reply.to, key, seen)


def movable(tokens):
    return tuple(sorted(token for token in tokens.elements() if token.column > 1))


@pytest.mark.parametrize(("rows", "columns"), [(1, 5), (2, 3), (3, 3), (2, 4)])
def test_mimo_engine(rows, columns):
    seen = set()
    for count in (1, 2):
        for tokens in combinations_with_replacement(cells_of(rows, columns), count):
            referee = referee_for(MIMO, Board.from_points(rows, columns, tokens))
            paths = {move.cells for move in every_move(referee, referee.start)}
            assert paths == {path for token in tokens for path in literal.paths_from(rows, token)}
            if columns < 4:
                assert referee.wins(referee.start) == literal.mimo_wins(rows, tokens)
            if referee.wins(referee.start):
                assert_engine_wins(referee, referee.start, movable, seen)
            else:
                assert not paths or referee.best(referee.start, ()).cells in paths


def test_finishing_a_path_wins_whenever_it_still_can():
    for tokens in combinations(cells_of(3, 4), 2):
        referee = referee_for(MIMO, Board.from_points(3, 4, tokens))
        moves, can_win = list(every_move(referee, referee.start)), Counter()
        for move in moves:
            for length in range(1, len(move.cells) + 1):
                can_win[move.cells[:length]] += not referee.wins(move.to)
        for picked, ways in can_win.items():
            finished = referee.best(referee.start, picked)
            assert finished.cells[: len(picked)] == picked
            assert literal.is_path(3, tokens, finished.cells)
            assert referee.wins(finished.to) == (not ways)


@pytest.mark.parametrize(("rows", "columns"), [(1, 4), (3, 3), (3, 4), (4, 4)])
def test_castle_engine(rows, columns):
    for count in range(4):
        for special in combinations(cells_of(rows, columns)[1:], count):
            referee = referee_for(CASTLE, Board.from_points(rows, columns, special))
            seen = set()
            for rook, wins in literal.castle_table(rows, columns, special).items():
                assert referee.wins(Cell(*rook)) == wins
                if wins:
                    assert_engine_wins(referee, Cell(*rook), tuple, seen)


def test_a_lost_engine_does_not_hand_over_a_special_cell():
    referee = referee_for(CASTLE, Board.from_points(4, 4, [(2, 2), (3, 3), (4, 4)]))
    assert not referee.wins(referee.start)
    referee = referee_for(CASTLE, Board.from_points(3, 3, [(2, 2)]))
    assert referee.best(referee.start, ()).to in [(1, 3), (3, 1)]


def test_a_game_from_a_file_gets_a_perfect_engine():
    rules = example("bacterial_tactics").rules
    for flat in map("".join, product(".#", repeat=6)):
        referee = referee_for(rules, Board.from_rows([flat[:3], flat[3:]]))
        if referee.wins(referee.start):
            assert_engine_wins(referee, referee.start, repr, set())


def test_a_match_marks_the_move_that_threw_the_win_away():
    match = Match(CASTLE, referee_for(CASTLE, Board.from_points(2, 3, [])), 0, [], {})
    match.pick(Cell(2, 2))
    assert "on neither" in match.view()[0]["message"]
    match.pick(Cell(1, 3))
    view = match.view()[0]
    assert [move["blunder"] for move in view["history"]] == [True, False]
    assert (view["over"], view["moves"]) == (True, [[0, 1, 3], [0, 2, 3]])
    assert "the engine, wins" in view["status"]


def test_illegal_stored_games_and_huge_boards_are_refused():
    with pytest.raises(GridproofError, match="Move 1"):
        Match(CASTLE, referee_for(CASTLE, Board.from_points(2, 3, [])), 0, [[0, 2, 2]], {})
    with pytest.raises(GridproofError, match="up to 100×100"):
        referee_for(MIMO, Board.from_points(101, 2, [(1, 2)]))


class Player:
    """Plays as the page does: every action starts from what the last one sent back."""

    def __init__(self, rules, board, side=0):
        self.rules, self.referee, self.side = rules, referee_for(rules, board), side
        self.view = {"moves": [], "memory": {}}
        self.do()

    def do(self, *action):
        match = Match(self.rules, self.referee, self.side, self.view["moves"], self.view["memory"])
        match.act(action)
        view, layers = match.view()
        self.view = json.loads(json.dumps(view))
        self.drawn = {layer.name: list(getattr(layer, "cells", ())) for layer in layers}
        return self.view["moves"]


@pytest.mark.parametrize("side", [0, 1])
def test_undo_redo_and_restart_walk_the_same_game(side):
    me = Player(CASTLE, Board.from_points(6, 6, []), side)
    games = [me.view["moves"]]
    assert (len(games[0]), me.view["canUndo"], me.do("undo")) == (side, False, games[0])
    while not me.view["over"]:
        games.append(me.do("pick", *min(me.view["handles"], key=sum)))
    assert len(games) > 3
    assert [me.do("undo") for _ in games[1:]] == games[-2::-1]
    assert [me.do("redo") for _ in games[1:]] == games[1:]
    assert (me.view["canRedo"], me.do("redo")) == (False, games[-1])
    assert (me.do("restart"), me.do("redo")) == (games[0], games[1])
    me.do("pick", *max(me.view["handles"], key=sum))
    assert not me.view["canRedo"]


def test_undo_after_the_players_winning_move_takes_back_only_that_move():
    me = Player(CASTLE, Board.from_points(2, 2, [(1, 2)]))
    me.do("pick", 1, 2)
    assert me.view["status"] == "Game over: you win as Chaneka!"
    assert (me.do("undo"), me.do("redo")) == ([], [[0, 1, 2]])


def test_a_drag_goes_on_with_a_path_and_never_starts_a_second_move():
    me = Player(MIMO, Board.from_points(2, 4, [(1, 4)]))
    for action in (("grab", 1, 4), ("drag", 1, 3), ("grab", 1, 3), ("drag", 2, 3)):
        me.do(*action)
    assert me.drawn["Your move so far"] == [(1, 4), (1, 3), (2, 3)]
    assert sorted(me.view["handles"]) == [[2, 2], [2, 3]]
    assert (me.do("undo"), me.view["canFinish"]) == ([], False)

    me = Player(CASTLE, Board.from_points(4, 4, []))
    assert me.do("grab", 1, 2) == me.do("drag", 2, 3) == [[0, 1, 2], [0, 2, 2]]


def test_a_hint_stays_until_the_move_is_played():
    me = Player(MIMO, Board.from_points(2, 4, [(1, 4)]))
    me.do("hint")
    path = me.drawn["Hint"]
    for cell in path:
        me.do("pick", *cell)
        assert (me.drawn["Hint"], me.view["message"]) == (
            path,
            "Hint: (1, 4) to (1, 1), 6 cells wins.",
        )
    me.do("choose", 0)
    assert ("Hint" in me.drawn, me.view["message"]) == (False, "")
    assert not me.view["history"][0]["blunder"]


def test_a_hint_goes_on_from_the_picked_cells_if_they_can_still_win():
    me = Player(MIMO, Board.from_points(3, 4, [(2, 4)]))
    for cell in [(2, 4), (2, 3), (1, 3)]:
        me.do("pick", *cell)
    me.do("hint")
    assert me.drawn["Hint"][:3] == [(2, 4), (2, 3), (1, 3)]
    me.do("undo")
    for cell in [(2, 4), (2, 3), (2, 2)]:
        me.do("pick", *cell)
    me.do("hint")
    assert me.drawn["Hint"][:3] == [(2, 4), (2, 3), (3, 3)]
    assert "Your cells have left it" in me.view["message"]


@cache
def fewest_moves(rows, token):
    """To be rid of one token, found by trying every path."""
    paths = literal.paths_from(rows, token)
    lengths = (1 + sum(fewest_moves(rows, cell) for cell in path[1:]) for path in paths)
    return min(lengths, default=0)


@pytest.mark.parametrize("rows", [1, 2])
def test_a_long_game_of_mimo_is_announced_with_its_true_length(rows):
    def warning(*tokens):
        return Player(MIMO, Board.from_points(rows, 100, tokens)).view["warning"]

    tokens = [(1, 7), (1, 7), (1, 3), (1, 1)]
    fewest = sum(fewest_moves(rows, token) for token in tokens)
    assert f"it needs at least {fewest} more moves" in warning(*tokens)
    assert "over a billion" in warning((1, 100))
    assert warning((1, 4), (1, 3), (1, 2)) == ""
