"""Each solver against the literal rules: every tiny board, and random small ones."""

import tracemalloc
from collections import Counter
from dataclasses import replace
from itertools import combinations, combinations_with_replacement, permutations, product
from random import Random

import numpy as np
import pytest

from gridproof import Board, Cell, Size
from gridproof.answering.answers import answer_text, batched_answers, scene_of, witness_of
from gridproof.checking.generating import generate, generators_of, make_board
from gridproof.formats.reader import Reader
from gridproof.problems import built_in
from gridproof.problems.castle.solver import losing_cells
from gridproof.problems.mimo.explain import grundy_text
from gridproof.problems.mvp import chains
from gridproof.problems.mvp.rules import verdict
from gridproof.problems.mvp.terrain import terrain_of
from tests import literal
from tests.support import CASES, plain_output, solved

MVP, MIMO, CASTLE = map(built_in, ("mvp", "mimo", "castle"))


def tuples(cells):
    return [tuple(cell) for cell in cells]


def by_rules(problem, board):
    return answer_text(replace(problem, solve=None), board)


def random_boards(problem, count, most_rows, most_columns, most_points=0):
    rng, generators = Random(1), list(generators_of(problem).values())
    for _ in range(count):
        rows = rng.randint(problem.input.rows[0], most_rows)
        columns = rng.randint(problem.input.columns[0], most_columns)
        size = Size(rows, columns, rng.randint(min(1, most_points), most_points))
        yield make_board(problem.format, rng.choice(generators), rng, size)


def cells_of(rows, columns):
    return list(product(range(1, rows + 1), range(1, columns + 1)))


@pytest.mark.parametrize("case", CASES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_known_cases(case):
    assert solved(case.parent.name, case.read_bytes()) == (case.with_suffix(".ans").read_text(), [])


def check_map(board, with_twin=True):
    truth = literal.Map(board.to_rows())
    seconds, route = truth.seconds(), witness_of(MVP, board)
    assert answer_text(MVP, board) == verdict(seconds)
    assert chains.seconds(board) == seconds
    assert not with_twin or by_rules(MVP, board) == verdict(seconds)
    if seconds is None:
        assert route is None
        return
    for found in (route, terrain_of(board).cells(chains.route(board)).tolist()):
        assert len(found) == seconds + 1
        assert truth.is_route(tuples(found))


@pytest.mark.parametrize(("rows", "columns"), [(2, 2), (2, 3), (3, 2)])
@pytest.mark.slow
def test_every_tiny_map(rows, columns):
    fillings = product("EWU", repeat=rows * columns - 4)
    for flat in {"".join(p) for rest in fillings for p in permutations([*"MMPC", *rest])}:
        check_map(Board.from_rows([flat[at : at + columns] for at in range(0, len(flat), columns)]))


def test_random_maps():
    for board in random_boards(MVP, 500, 12, 12):
        check_map(board)


def test_maps_wide_enough_for_numpy_levels():
    for board in random_boards(MVP, 40, 90, 90):
        check_map(board, with_twin=False)


@pytest.mark.parametrize("walkers", [50, chains._WALKERS_AT_ONCE])
def test_mazes_with_loops_and_patches_anywhere(walkers, monkeypatch):
    """The benchmark's mazes are trees with a route. Chains must also cope with the rest."""
    monkeypatch.setattr(chains, "_WALKERS_AT_ONCE", walkers)
    rng, routes = Random(2), Counter()
    for _ in range(150):
        kind = MVP.generators[rng.choice(["maze", "corridor"])]
        flat = list("".join(kind(rng, Size(21, 21)).to_rows()))
        for at in rng.sample(range(len(flat)), 12):
            flat[at] = rng.choice("EEUW") if flat[at] in "WE" else flat[at]
        for at in [at for at, cell in enumerate(flat) if cell in "MPC"]:
            other = rng.randrange(len(flat))
            flat[at], flat[other] = flat[other], flat[at]
        board = Board.from_rows(["".join(flat[at : at + 21]) for at in range(0, 441, 21)])
        check_map(board, with_twin=False)
        routes[chains.seconds(board) is None] += 1
    assert min(routes[True], routes[False]) > 20


def lattice_map(spacing):
    """Corridors that cross everywhere. With a spacing of 5, there are the most chains to walk."""
    lines = np.arange(1000) % spacing == 0
    grid = np.where(lines[:, None] | lines, ord("E"), ord("W")).astype(np.uint8)
    grid[0, 1:4], grid[-1, [0, spacing]] = list(b"MEP"), list(b"MC")
    return Board(1000, 1000, grid=grid)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["open", "maze", "corridor", "crowded", 3, 5])
def test_a_full_map_leaves_room_in_the_judges_memory(kind):
    """Python and NumPy take half of the 64 MB. Unlike a process's size, this count never varies."""
    board = (
        lattice_map(kind) if kind in (3, 5) else MVP.generators[kind](Random(1), Size(1000, 1000))
    )
    tracemalloc.start()
    try:
        answer_text(MVP, board)
        assert tracemalloc.get_traced_memory()[1] < 15 * 2**20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (1, 5), (2, 2), (2, 3), (3, 2), (3, 3)])
def test_every_tiny_mimo_board(rows, columns):
    for count in (1, 2) if rows * columns > 6 else (1, 2, 3):
        for tokens in combinations_with_replacement(cells_of(rows, columns), count):
            board = Board.from_points(rows, columns, tokens)
            wins, path = literal.mimo_wins(rows, tokens), witness_of(MIMO, board)
            assert answer_text(MIMO, board) == by_rules(MIMO, board) == ("Mimo" if wins else "Yuyu")
            assert (path is not None) == wins
            if wins:
                assert literal.is_path(rows, tokens, tuples(path))
                assert not literal.mimo_wins(rows, literal.after_path(tokens, tuples(path)))


@pytest.mark.parametrize("most_tokens", [8, 300])
def test_random_mimo_boards(most_tokens):
    for board in random_boards(MIMO, 150, 3, 6, most_tokens):
        game, tokens = MIMO.rules.run(board), tuples(board.points.tolist())
        assert answer_text(MIMO, board) == ("Mimo" if game.first_wins else "Yuyu")
        for token in set(tokens):
            assert grundy_text(board, token[1]) == str(game.grundy(Cell(*token)))
        if path := witness_of(MIMO, board):
            assert literal.is_path(board.rows, tokens, tuples(path))
            left = literal.after_path(tokens, tuples(path))
            assert by_rules(MIMO, Board.from_points(board.rows, board.columns, left)) == "Yuyu"


def test_mimo_cases_answered_together():
    boards = list(random_boards(MIMO, 400, 3, 6, 8))
    # Side by side, these boards have more columns than 32 bits count.
    wide = Board.from_points(2, 5_000_000, [(1, 5_000_000), (2, 5_000_000)])
    for cases in (boards, [wide, Board.from_points(2, 2, []), *boards] * 3):
        read = Reader(MIMO.format, [MIMO.format.write(cases)]).boards()
        right = ["Yuyu" if board is wide else by_rules(MIMO, board) for board in cases]
        assert batched_answers(MIMO, read) == right
        assert min(right.count("Mimo"), right.count("Yuyu")) > 50


def check_castle(board):
    special = set(tuples(board.points.tolist()))
    wins = literal.castle_table(board.rows, board.columns, special)
    answer = "Chaneka" if wins[1, 1] else "Bhinneka"
    assert answer_text(CASTLE, board) == by_rules(CASTLE, board) == answer
    assert set(tuples(losing_cells(board).tolist())) == {cell for cell in wins if not wins[cell]}
    good = [to for to in literal.rook_moves(board.rows, board.columns, (1, 1)) if not wins.get(to)]
    move = witness_of(CASTLE, board)
    assert (move[0] == [1, 1] and tuple(move[1]) in good) if good else move is None
    scene = scene_of(CASTLE, board)
    arrows = [layer.pairs.tolist() for layer in scene.layers if layer.name == "Winning first moves"]
    assert sorted(tuple(pair[2:]) for pairs in arrows for pair in pairs) == sorted(good)
    for cell in board:
        expected = "landing" if cell in special else "wins" if wins[cell] else "loses"
        assert scene.describe(cell).startswith(expected)


@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (1, 4), (4, 1), (2, 4), (3, 3), (4, 3)])
@pytest.mark.slow
def test_every_tiny_castle(rows, columns):
    cells = cells_of(rows, columns)[1:]
    for count in range(len(cells) + 1):
        for special in combinations(cells, count):
            check_castle(Board.from_points(rows, columns, special))


def test_random_castles():
    for board in random_boards(CASTLE, 200, 14, 14, 15):
        check_castle(board)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "kind"),
    [
        *product(["mvp"], ["open", "corridor", "maze"]),
        *product(["mimo"], ["paired", "many-cases", "one-row", "one-column"]),
        *product(["castle"], ["knife-edge", "staircase", "one-row", "one-column"]),
    ],
)
def test_full_size_against_a_plain_solution(name, kind):
    problem = built_in(name)
    text = problem.format.write(generate(problem, kind, Random(3)))
    output = plain_output(name, text)
    assert solved(name, text) == (output, [])
    if name == "mvp":
        assert int(output.split()[3]) >= (1998 if kind == "open" else 50_000)


@pytest.mark.parametrize("problem", [MVP, MIMO, CASTLE], ids=lambda problem: problem.title)
def test_random_inputs_often_have_each_outcome(problem):
    boards = [b for seed in range(150) for b in generate(problem, "random", Random(seed))]
    outcomes = Counter(answer_text(problem, board).split()[0] for board in boards)
    assert len(outcomes) == 2
    assert min(outcomes.values()) > len(boards) / 8
