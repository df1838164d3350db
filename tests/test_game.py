"""A `Game`: its values against the definition, and the words that explain it."""

import tracemalloc
from functools import cache, reduce
from itertools import count
from operator import xor
from random import Random

import pytest

from gridproof import DOWN, LEFT, RIGHT, UP, Board, Cell, Game, Move, Split
from gridproof.model.board import forget
from tests.support import example

SMALL = Board.from_rows(["..."] * 3)


def random_game(rng):
    """Positions that a table can pack, mixed with those that only look as if it could."""
    positions = [Cell(r, c) for r in range(-1, 7) for c in range(-3, 7)]
    positions += [(1, 2, 3), (2, 2.5), (1,), (), "ab", 3, frozenset({1, 2}), b"\1\2", (1, "a")]
    positions = rng.sample(positions, 30)
    moves = {}
    for index, position in enumerate(positions):
        earlier = positions[:index]
        moves[position] = [
            Split(*rng.choices(earlier, k=rng.randint(0, 3)))
            if rng.random() < 0.1
            else rng.choice(earlier)
            for _ in range(rng.randint(0, 4) if earlier else 0)
        ]
    return positions[-1], moves


@pytest.mark.parametrize("seed", range(4))
def test_random_games_follow_the_definition(seed):
    rng = Random(seed)
    for _ in range(100):
        check_game(*random_game(rng))


def check_game(start, moves):
    @cache
    def grundy(position):
        if isinstance(position, Split):
            return reduce(xor, map(grundy, position.parts), 0)
        reached = set(map(grundy, moves[position]))
        return next(value for value in count() if value not in reached)

    result = Game(start=lambda _: start, moves=lambda _, at: moves[at]).run(SMALL)
    assert result.first_wins == (grundy(start) != 0)
    assert len(result.winning_moves) == sum(not grundy(to) for to in moves[start])
    assert all(result.wins(at) == (grundy(at) != 0) for at in moves)
    assert {repr(at): v for at, v in result.values.items()}.items() <= {
        repr(at): grundy(at) for at in moves
    }.items()
    assert all(result.grundy(at) == result.values[at] == grundy(at) for at in moves)


def test_values_too_large_for_a_byte():
    rook = Game(start=lambda _: Cell(1, 300), moves=lambda board, at: board.ray(at, LEFT))
    values = rook.run(Board.from_points(1, 300, [])).values
    assert values == {Cell(1, column): column - 1 for column in range(1, 301)}


def test_cells_take_a_few_bytes_each():
    rules = Game(
        start=lambda _: Split(Cell(100, 100)), moves=lambda b, at: b.neighbours(at, [UP, LEFT])
    )
    board = Board.from_rows(["." * 100] * 100)
    tracemalloc.start()
    result = rules.run(board)
    forget(board)  # the cells that `neighbours` keeps belong to the board, not to the result
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert kept < 10 * len(result.values) == 100_000


def explained(rules, rows):
    board = Board.from_rows(rows)
    scene = rules.scene_of(board, rules.run(board))
    return scene, {layer.name: layer for layer in scene.layers}


def test_the_words_for_one_piece():
    queen = example("corner_the_queen").rules
    scene, layers = explained(queen, ["...", "..Q"])
    assert scene.reason == (
        "Second wins, because Second has an answer to every move, until First has no move left. "
        "For example, if First plays (1, 2), Second plays (1, 1)."
    )
    assert layers["A best game"].cells == [(2, 3), (1, 2), (1, 1)]
    assert layers["A best game"].caption(2) == (
        "Move 2: Second plays (1, 1). First has no move left, so Second wins."
    )
    assert layers["Grundy values"].values[Cell(1, 3)] == 2
    assert [scene.describe(Cell(*cell)) for cell in [(1, 1), (2, 2), (2, 3)]] == [
        "From here, there is no move, so the player whose turn it is loses",
        "From here, the player whose turn it is wins, for example by playing (1, 1)",
        "From here, the player whose turn it is loses, because every move lets the other player "
        "win",
    ]
    assert explained(queen, ["Q"])[0].reason == "First has no move at the start, so Second wins."


def test_the_words_for_a_set_of_cells():
    def moves(board, free):
        pairs = ({cell, cell.step(way)} for cell in sorted(free) for way in (DOWN, RIGHT))
        return [free - pair for pair in pairs if pair <= free]

    scene, layers = explained(Game(start=frozenset, moves=moves), ["...."])
    assert scene.reason == (
        "First wins by playing “remove (1, 2) and (1, 3)”, the only winning first move. "
        "That leaves Second without a move."
    )
    assert [layer.cells for layer in layers["A best game"].frame(1)] == [[(1, 1), (1, 4)]]


def test_a_long_game_is_shown_in_part():
    countdown = Game(start=lambda _: 1001, moves=lambda _, n: [n - 1] if n else [])
    game = explained(countdown, ["."])[1]["A best game"]
    assert game.caption(game.count - 1).endswith("The game goes on, but only 500 moves are shown.")


def test_a_score_needs_a_duel():
    with pytest.raises(TypeError, match="use a `Duel`"):
        Game(start=lambda _: 1, moves=lambda _, n: [Move(0, score=1)] * n).run(SMALL)
