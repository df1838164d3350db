"""The families are what their names say. The measures here share no code with the package."""

from collections import Counter, deque
from dataclasses import replace
from itertools import groupby, pairwise
from random import Random

import pytest

from gridproof import (
    SIDES,
    CharGrid,
    Chars,
    Format,
    Int,
    IntGrid,
    Line,
    Lines,
    Numbers,
    Place,
    Points,
    Problem,
    Rectangle,
    Size,
    Word,
)
from gridproof.checking.generating import generate, generators_of, kinds_of, make_board
from gridproof.formats.changing import fitted
from gridproof.formats.families import figures, mazes
from gridproof.formats.mutating import mutated, resembling
from tests.support import example

SIDE = (1, 1000)
TILES = {".": "floor", "#": "wall", "A": "start", "B": "end"}
MAZE = CharGrid(TILES, rows=SIDE, columns=SIDE, exactly={"A": 1, "B": 1})
POINTS = Points((0, 10**5), rows=(1, 10**12), columns=(1, 10**12), distinct=True)
RINK = Format(
    Line(h=Int(1, 10**9), w=Int(1, 10**9), n=Int(1, 10**5)),
    Line(start=Place(), goal=Place()),
    Lines("rocks", "n", Place(), distinct=True),
    sides=("h", "w"),
)


def problem_of(input):
    return Problem(title="A test", input=input, solve=lambda board: 0)


def boards(input, family, *size, seeds=12):
    problem = problem_of(input)
    generator, size = generators_of(problem)[family], fitted(problem.format, *size)
    return [make_board(problem.format, generator, Random(seed), size) for seed in range(seeds)]


def flood(start, neighbours):
    steps, queue = {start: 0}, deque([start])
    while queue:
        here = queue.popleft()
        for there in neighbours(here):
            if there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


def walk(cells, start):
    """The steps to each of the cells, in any number of dimensions."""
    moves = [(axis, step) for axis in range(len(start)) for step in (-1, 1)]
    return flood(
        start,
        lambda at: cells & {(*at[:a], at[a] + step, *at[a + 1 :]) for a, step in moves},
    )


def route_length(layers, wall="#", ends="AB"):
    cells = {
        (number, r, c): tile
        for number, layer in enumerate(layers)
        for r, row in enumerate(layer.to_rows())
        for c, tile in enumerate(row)
        if tile != wall
    }
    start, goal = (next(at for at, tile in cells.items() if tile == end) for end in ends)
    return walk(set(cells), start).get(goal, -1)


@pytest.mark.parametrize(
    "draw", [figures.snake, figures.spiral, mazes.maze, mazes.tree, figures.comb]
)
def test_a_corridor_is_connected_at_any_size_and_reaches_the_last_corner(draw):
    sizes = [(r, c) for r in range(1, 8) for c in range(1, 8)] + [(44, 51), (2, 900), (901, 3)]
    for seed, (rows, columns) in enumerate(sizes):
        walls, route, _ = draw(Random(seed), rows, columns)
        free = {divmod(at, columns) for at, is_wall in enumerate(walls.flat) if not is_wall}
        reached = walk(free, (0, 0)).keys()
        assert {divmod(at, columns) for at in route.tolist()} <= reached, (rows, columns)
        assert len(free - reached) <= 5, (rows, columns)  # a maze's loops are holes dug anywhere
        assert (rows - 1, columns - 1) in free or min(rows, columns) <= 2, (rows, columns)


@pytest.mark.parametrize(
    ("family", "share"), [("snake", 0.45), ("spiral", 0.45), ("diagonal", 0.6)]
)
def test_the_start_and_the_goal_are_far_apart(family, share):
    lengths = sorted(route_length([board]) for board in boards(MAZE, family, 30, 31, 0))
    assert lengths[-3] > share * 30 * 31


def test_a_key_is_at_times_so_far_off_that_the_route_is_walked_twice():
    keys = example("keys_and_doors")
    snakes = boards(keys.format, "snake", 21, 21, 0, seeds=60)
    assert max(keys.rules.run(board).cost or 0 for board in snakes) > 21 * 21


@pytest.mark.slow
def test_a_full_size_snake_has_half_a_million_steps():
    assert any(route_length([b]) > 495_000 for b in boards(MAZE, "snake", 1000, 1000, 0, seeds=3))


def test_tiles_with_no_names_take_turns_as_walls():
    input = CharGrid("pqrAB", rows=SIDE, columns=SIDE, exactly={"A": 1, "B": 1})
    snakes = boards(input, "snake", 13, 13, 0, seeds=40)
    assert all(any(route_length([board], wall) > 70 for board in snakes) for wall in "pqr")


def test_digits_make_a_corridor_of_ones_between_zeros():
    snakes = boards(CharGrid("1234567890", rows=SIDE, columns=SIDE), "snake", 9, 9, 0, seeds=40)
    assert any(Counter("".join(board.to_rows())) == {"1": 49, "0": 32} for board in snakes)


def test_a_snake_winds_through_layers_inside_a_border():
    grid = Chars("g", TILES, layers=5, rows=9, columns=9, border="#", exactly={"A": 1, "B": 1})
    assert max(route_length(b["g"]) for b in boards(Format(grid), "snake", 9, 9, 0)) == 3 * 30 + 4


def test_a_lone_start_is_often_far_from_the_only_way_out():
    def way_out(board):
        steps = walk(set(board.find_all(".A")), board.find("A"))
        return min((n for at, n in steps.items() if {1, 15} & set(at)), default=-1)

    input = CharGrid(".#A", rows=SIDE, columns=SIDE, exactly={"A": 1})
    assert sum(way_out(board) > 80 for board in boards(input, "snake", 15, 15, 0)) >= 2


def test_a_tile_with_a_promised_most_appears():
    grid = Chars("g", ".#k", rows=9, columns=9, at_most={"k": 2})
    assert {len(b.find_all("k")) for b in boards(Format(grid), "maze", 9, 9, 0, seeds=30)} == {
        0,
        1,
        2,
    }


@pytest.mark.parametrize(
    "input",
    [
        IntGrid((-(10**18), 10**18), rows=SIDE, columns=SIDE),
        Format(Numbers("g", Int(0, 99), rows=6, columns=7, permutation=True)),
    ],
)
@pytest.mark.parametrize("family", ["snake", "spiral"])
def test_numbers_rise_through_every_cell(input, family):
    def rises_by_steps(board):
        cells = sorted(board, key=board.__getitem__)
        return all(b in board.neighbours(a) and board[a] < board[b] for a, b in pairwise(cells))

    assert any(map(rises_by_steps, boards(input, family, 6, 7, 0)))


def test_a_slope_gives_its_rows_many_lengths():
    for board in boards(CharGrid(".#", rows=SIDE, columns=SIDE), "slopes", 201, 201, 0):
        rows = board.to_rows()
        assert len({row.count("#") for row in rows}) > 45
        assert max(len([*groupby(row)]) for row in rows) <= 5


def test_numbers_reach_the_limits_and_the_powers():
    input = IntGrid((-5, 10**10), rows=SIDE, columns=SIDE)
    found = {n for b in boards(input, "limits", 30, 30, 0, seeds=40) for n in b.grid.flat}
    assert {-5, 0, 255, 256, 10**9, 2**31 - 1, 2**31, 2**32, 10**10} <= found


def test_some_numbers_have_many_factors():
    input = IntGrid((0, 10**9), rows=SIDE, columns=SIDE)
    found = [set(board.grid.flat) for board in boards(input, "factors", 9, 9, 0, seeds=40)]
    assert any({2**29, 5**12} <= numbers for numbers in found)
    assert any(number % 7200 == 0 for numbers in found for number in numbers)


def test_slides_chain_up_on_a_vast_board():
    def slides(board):
        rocks = board.points.tolist()

        def stops(at):
            for down, right in SIDES:
                gaps = [
                    (r - at[0]) * down + (c - at[1]) * right
                    for r, c in rocks
                    if (r == at[0] if right else c == at[1])
                ]
                if gap := min((gap for gap in gaps if gap > 0), default=0):
                    yield at[0] + down * (gap - 1), at[1] + right * (gap - 1)

        return flood(board["start"], stops).get(board["goal"], -1)

    assert [*map(slides, boards(RINK, "chain", 10**9, 10**9, 60))].count(60) >= 3
    zigzags = [b for b in boards(RINK, "zigzag", 10**9, 10**9, 60) if slides(b) == 60]
    assert len(zigzags) >= 3
    assert all(min(len(set(lines)) for lines in b.points.T.tolist()) <= 4 for b in zigzags)
    assert sum(slides(board) > 0 for board in boards(RINK, "cluster", 10**9, 10**9, 30)) >= 3


def test_points_crowd_into_the_first_and_last_lines():
    crowded = set()
    for board in boards(POINTS, "full-lines", 10**12, 10**12, 40, seeds=60):
        for axis in (0, 1):
            [(line, count)] = Counter(board.points[:, axis].tolist()).most_common(1)
            crowded |= {(axis, line)} if count == 40 else set()
    assert {(axis, line) for axis in (0, 1) for line in (1, 10**12)} <= crowded


@pytest.mark.parametrize(("side", "origin"), [(13, 1), (999, 0), (10**12, 1)])
def test_two_cells_have_the_same_digits(side, origin):
    found = boards(replace(POINTS, origin=origin), "lookalikes", side, side, 2, seeds=40)
    texts = [[f"{r}{c}" for r, c in (board.points - 1 + origin).tolist()] for board in found]
    assert sum(len(set(own)) < len(own) for own in texts) >= 3


def test_queries_repeat_and_cover_the_whole_board():
    input = Format(
        Line(n=Int(1, 99), q=Int(1, 99)),
        Chars("g", ".#", rows="n", columns="n"),
        Lines("queries", "q", Rectangle(), prints=True),
    )
    asked = [set(board["queries"]) for board in boards(input, "repeats", 9, 9, 20, seeds=20)]
    assert {((1, 1), (9, 9))} in asked
    assert max(map(len, asked)) > 10


def test_words_have_long_runs_and_walk_a_snake():
    input = Format(
        Line(n=Int(1, 999), r=Int(1, 99), c=Int(1, 99), start=Place()),
        Line(moves=Word("NSEW", "n")),
        sides=("r", "c"),
    )

    def new_cells(board):
        cells = [board["start"]]
        for move in board["moves"]:
            cells.append(cells[-1].step(SIDES["NSWE".index(move)]))
        return len(set(cells)) if all(cell in board for cell in cells) else 0

    assert sum(new_cells(board) > 90 for board in boards(input, "snake", 50, 50, 100)) >= 3
    words = [board["moves"] for board in boards(input, "repeats", 50, 50, 100)]
    assert any(len(set(word)) > 1 and word[0] * 30 in word for word in words)


def test_a_format_has_only_the_families_that_suit_it():
    maze, points = set(kinds_of(problem_of(MAZE))), set(kinds_of(problem_of(POINTS)))
    assert {"maze", "rooms"} <= maze - points
    assert {"chain", "limits", "repeats"} <= points - maze
    assert kinds_of(problem_of(Format(Line(n=Int(1, 99)))))[3:] == ["limits", "factors"]


def test_one_seed_gives_the_same_variant_at_every_size():
    def variant(board):
        return [(cell.row > 3, cell.column > 3) for cell in map(board.find, "AB")]

    small, large = (boards(MAZE, "snake", side, side, 0, seeds=20) for side in (21, 101))
    alike = [variant(one) == variant(other) for one, other in zip(small, large, strict=True)]
    assert sum(alike) >= 16  # an end that is part of the way along may fall on either side
    assert len({str(variant(board)) for board in small}) > 3


def test_a_family_is_smaller_where_the_validity_test_needs_that():
    input = CharGrid(".#", rows=SIDE, columns=SIDE, valid=lambda board: board.grid.size < 500)
    [board] = generate(problem_of(input), "snake", Random(1))
    assert (board.rows, board.columns) == (15, 15)


def test_mutation_alone_can_climb_to_a_long_route():
    format, rng = problem_of(MAZE).format, Random(1)
    [board] = boards(MAZE, "clearing", 3, 3, 0, seeds=1)
    best = route_length([board])
    for _ in range(300):
        other = mutated(format, rng, board)
        if other.grid.size <= 49 and (length := route_length([other])) >= best:
            board, best = other, length
    assert best >= 20


def test_a_small_board_keeps_which_points_share_a_line():
    format = problem_of(RINK).format
    [large] = boards(RINK, "chain", 10**9, 10**9, 4, seeds=1)

    def order(board):
        cells = [board["start"], board["goal"], *board["rocks"]]
        return [(a.row < b.row, a.column < b.column) for a in cells for b in cells]

    small = [resembling(format, Random(seed), large, Size(8, 8, 4)) for seed in range(10)]
    assert max(max(board.rows, board.columns) for board in small) <= 8
    assert order(large) in map(order, small)
