"""Search: the cost so far, ties, its result, its words, and official answers."""

import pickle
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

import pytest

from gridproof import SIDES, Board, Cell, Search, SearchResult, Step, per_board
from tests.judged import answer, official_cases, scene

BOARD = Board.from_rows(["..."])
SETS = ["set1", pytest.param("set2", marks=pytest.mark.slow)]


def along(steps, start=Cell(1, 1), **more):  # noqa: B008
    return Search(
        **{"start": lambda _: start, "steps": steps, "goal": lambda _, s: s == (1, 3), **more}
    )


@pytest.mark.parametrize("ties", [False, True])
def test_costs_and_routes_agree_with_relaxing_every_step(ties):
    rng = Random(1)

    def price():
        first = rng.randint(0, 3)
        return (first, rng.randint(-3 if first else 0, 3)) if ties else first

    def plus(a, b):
        return (a[0] + b[0], a[1] + b[1]) if ties else a + b

    for _ in range(150):
        roads = {(rng.randrange(8), rng.randrange(8)): price() for _ in range(16)}
        starts = {0: price(), 1: price()}
        least = dict(starts)
        for (a, b), cost in list(roads.items()) * 8:
            if a in least:
                least[b] = min(plus(least[a], cost), least.get(b, plus(least[a], cost)))
        rules = {
            "start": lambda _, starts=starts: [Step(*start) for start in starts.items()],
            "steps": lambda _, s, roads=roads: [Step(b, roads[a, b]) for a, b in roads if a == s],
        }
        everywhere = Search(**rules, answer=len).run(BOARD).costs
        assert everywhere == least
        assert list(everywhere.values()) == sorted(least.values())
        cost, route, _ = Search(**rules, goal=lambda _, s: s == 7).run(BOARD)
        assert cost == least.get(7)
        if route:
            paid = starts[route[0]]
            for at in range(1, len(route)):
                paid = plus(paid, roads[route[at - 1], route[at]])
            assert (paid, route[-1]) == (cost, 7)


def test_only_a_third_parameter_without_a_default_gets_the_cost():
    def cost_of(steps, goal=lambda _, n: n == 3):
        return Search(start=lambda _: 0, steps=steps, goal=goal).run(BOARD).cost

    assert cost_of(lambda _, n, cost: [Step(n + 1, cost + 1)]) == 7
    assert cost_of(lambda _, n, cost=5: [Step(n + 1, cost)]) == 15
    assert cost_of(lambda *given: [Step(given[1] + 1, len(given))]) == 6
    assert cost_of(lambda _, n: [Step(n + 1, 2)], lambda _, n, cost: cost > 8) == 10
    assert cost_of(lambda _, n: [n + 1], lambda _, n, end=4: n == end) == 4


def test_fleeing_from_monsters_agrees_with_playing_it_out():
    def spread(board, cells):
        return {near for cell in cells for near in board.neighbours(cell, avoid="#")}

    def on_border(board, cell):
        return cell.row in (1, board.rows) or cell.column in (1, board.columns)

    def played_out(board):
        mine, theirs, time = {Cell(4, 4)}, set(board.find_all("M")), 0
        while mine and not any(on_border(board, cell) for cell in mine) and time < 49:
            theirs |= spread(board, theirs)
            mine, time = spread(board, mine) - theirs, time + 1
        return time if mine and time < 49 else -1

    monsters = Search(
        start=lambda board: board.find_all("M"),
        steps=lambda board, cell: board.neighbours(cell, avoid="#"),
        answer=lambda result: result.costs,
    )
    arrivals = per_board(partial(answer, monsters))
    flight = Search(
        start=lambda board: Cell(4, 4),
        steps=lambda board, cell, now: [
            near for near in spread(board, [cell]) if now + 1 < arrivals(board).get(near, 99)
        ],
        goal=on_border,
    )
    rng, found = Random(1), set()
    for _ in range(100):
        rows = [rng.choices(".#M", (20, 9, 1), k=7) for _ in range(7)]
        rows[3][3] = "A"
        board = Board.from_rows(["".join(row) for row in rows])
        found.add(time := answer(flight, board))
        assert time == played_out(board)
    assert found >= {-1, 3, 4}


def test_a_result_is_still_a_named_triple_and_knows_its_board():
    result = along(Board.neighbours).run(BOARD)
    cells = list(BOARD)
    triple = (2, cells, {cell: at for at, cell in enumerate(cells)})
    assert result == triple == SearchResult(*triple) == SearchResult(**result._asdict())
    assert pickle.loads(pickle.dumps(SearchResult(*triple))) == triple
    assert result.board is result._replace(cost=9).board is BOARD
    assert {Step(1, cost=2)} == {Step(to=1, cost=2)}


def test_a_whole_cost_does_not_become_a_decimal():
    steps = {0: [Step(1, 1.0), Step(2, 1)], 1: []}
    rules = Search(start=lambda _: 0, steps=lambda _, n: steps[n], goal=lambda _, n: n == 2)
    assert repr(answer(rules, BOARD)) == "1"


@pytest.mark.parametrize(
    ("start", "price", "cause"),
    [
        (0, -1, "can't cost -1"),
        (0, "3", "a cost is a number or a tuple"),
        (0, (1, 2), r"let `start` return Step\(state, \(0, 0\)\)"),
        ((0, 0), 1, "tuple of 2"),
        ((0, 0), (1, 2, 3), "tuple of 2"),
        ((0, 0), (0, -1), "first part that is not 0 must be above 0"),
    ],
)
def test_a_bad_cost_is_explained(start, price, cause):
    rules = along(lambda *_: [Step(Cell(1, 2), price)], Step(Cell(1, 1), start))
    with pytest.raises((TypeError, ValueError), match=cause):
        rules.run(BOARD)


class Walker(NamedTuple):
    cell: Cell
    keys: frozenset


@dataclass(frozen=True)
class Carrier:
    keys: frozenset
    at: Cell


@pytest.mark.parametrize(
    ("state", "rest"),
    [
        (lambda cell: cell, ""),
        (lambda cell: Walker(cell, frozenset("ba")), ", with keys: a and b"),
        (lambda cell: Carrier(frozenset(), cell), ", with keys: nothing"),
        (lambda cell: (cell, frozenset([Cell(1, 1)])), ", with the state (1, 1)"),
    ],
)
def test_any_state_is_told_in_words(state, rest):
    first, second = state(Cell(1, 1)), state(Cell(1, 2))
    rules = along(lambda *_: [Step(second, 0.1 + 0.2)], first, goal=lambda _, s: s == second)
    told = scene(rules, BOARD)
    assert told.reason.startswith(
        "The cheapest route from (1, 1) to (1, 2) takes 1 step and costs 0.3."
    )
    spread, route = told.layers
    assert route.caption(1) == f"Step 1: go to (1, 2){rest}. The cost so far is 0.3."
    assert spread.order.tolist() == [[0, 1, -1]]


def test_the_reason_tells_how_far_a_failed_search_came():
    walled = along(lambda board, cell: board.neighbours(cell, avoid="#"))
    assert "reached 2 cells but no goal" in scene(walled, Board.from_rows(["..#"])).reason
    assert "no step leads away" in scene(walled, Board.from_rows([".#."])).reason
    assert "shortest route from (1, 1) to (1, 3) takes 2 steps" in scene(walled, BOARD).reason


@pytest.mark.parametrize("test_set", SETS)
def test_dragon_maze(test_set):
    def steps(board, cell):
        return (Step(near, (1, -board[near])) for near in board.neighbours(cell, avoid=[-1]))

    rules = Search(
        start=lambda board: Step(board["entrance"], (0, -board[board["entrance"]])),
        steps=steps,
        goal=lambda board, cell: cell == board["exit"],
        answer=lambda result: -result.cost[1] if result.route else "Mission Impossible.",
    )
    for board, expected in official_cases("dragon_maze", test_set):
        assert str(answer(rules, board)).split() == expected


@pytest.mark.parametrize("test_set", SETS)
def test_crossing_the_road(test_set):
    def steps(board, corner, now):
        """Corners count from 0, and each crossing has two rows and two columns of them."""
        row, column = corner
        south, west, shift = board["lights"][row // 2 + 1, column // 2 + 1]
        phase = (now - shift) % (south + west)
        yield Step((row ^ 1, column), 1 + (0 if phase < south else south + west - phase))
        yield Step((row, column ^ 1), 1 + max(0, south - phase))
        for r, c in ((row + row % 2 * 2 - 1, column), (row, column + column % 2 * 2 - 1)):
            if 0 <= r < 2 * board.rows and 0 <= c < 2 * board.columns:
                yield Step((r, c), 2)

    rules = Search(
        start=lambda board: (2 * board.rows - 1, 0),
        steps=steps,
        goal=lambda board, corner: corner == (0, 2 * board.columns - 1),
    )
    for board, expected in official_cases("crossing_the_road", test_set):
        assert [str(answer(rules, board))] == expected


@pytest.mark.parametrize("test_set", SETS)
def test_tide_goes_in_tide_goes_out(test_set):
    def steps(board, cell, tenths):
        """The water falls a centimetre in each tenth of a second."""
        floor = board["floor"]
        for near in board.neighbours(cell):
            if (
                max(floor[cell], floor[near]) + 50 <= board[near]
                and floor[near] + 50 <= board[cell]
            ):
                leave = max(tenths, board["water"] + 50 - board[near])
                move = 10 if board["water"] - leave - floor[cell] >= 20 else 100
                yield Step(near, leave - tenths + move if leave else 0)

    rules = Search(
        start=lambda board: Cell(1, 1),
        steps=steps,
        goal=lambda board, cell: cell == (board.rows, board.columns),
    )
    for board, [expected] in official_cases("tide_goes_in_tide_goes_out", test_set):
        assert answer(rules, board) / 10 == pytest.approx(float(expected))


@pytest.mark.parametrize("test_set", SETS)
def test_portal(test_set):
    def steps(board, state):
        """One portal may wait anywhere. The other is shot at the wall beside you, to go in."""
        cell, portal = state
        hits = [[cell, *board.ray(cell, side, avoid="#")][-1] for side in SIDES]
        yield from (Step((cell, hit), 0) for hit in hits)
        yield from ((near, portal) for near in board.neighbours(cell, avoid="#"))
        if portal and cell in hits:
            yield (portal, None)

    rules = Search(
        start=lambda board: (board.find("O"), None),
        steps=steps,
        goal=lambda board, state: board[state[0]] == "X",
        unreachable="THE CAKE IS A LIE",
    )
    for board, expected in official_cases("portal", test_set):
        assert str(answer(rules, board)).split() == expected


def test_cells_cost_the_same_however_they_are_spelled_and_wherever_they_are():
    """A search that starts on a cell keeps the board's cells in a table, and all else apart."""
    rng, board = Random(2), Board.from_rows(["...", "..."])
    places = [(row, column) for row in range(-1, 4) for column in (-1, 0, 1, 1.5, 2, 3, 4)]
    places += ["portal", ("a", "b"), (1, 2, 3)]

    def spelled(place):
        if isinstance(place, str) or len(place) != 2 or place == ("a", "b"):
            return place
        return rng.choice([place, Cell(*place), Cell(float(place[0]), float(place[1]))])

    for _ in range(60):
        roads = {(rng.choice(places), rng.choice(places)): rng.randint(0, 5) for _ in range(120)}
        least = {(1, 1): 0}
        for (a, b), cost in list(roads.items()) * 12:
            if a in least:
                least[b] = min(least[a] + cost, least.get(b, 99))

        def steps(_, state, roads=roads):
            return [Step(spelled(b), roads[a, b]) for a, b in roads if a == state]

        assert Search(start=lambda _: Cell(1, 1), steps=steps, answer=len).run(board).costs == least


@pytest.mark.parametrize(
    "read",
    [
        lambda result: result.costs,
        lambda result: result[2],
        lambda result: [*result][-1],
        lambda result: result._asdict()["costs"],
        lambda result: result._replace(cost=9).costs,
        lambda result: pickle.loads(pickle.dumps(result)).costs,
    ],
)
def test_the_costs_are_there_however_they_are_first_read(read):
    search = along(lambda board, cell: board.neighbours(cell))
    costs = {(1, 1): 0, (1, 2): 1, (1, 3): 2}
    assert read(search.run(BOARD)) == costs
    assert search.run(BOARD) == (2, list(costs), costs) == search.run(BOARD)
    assert "Cell(row=1, column=3): 2" in repr(search.run(BOARD))
