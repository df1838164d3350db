"""`any_shortest_route`, against every short route that could be printed."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from gridproof import (
    Arguments,
    Board,
    Cell,
    CharGrid,
    Format,
    Int,
    Line,
    Numbers,
    Place,
    Problem,
    Search,
    Step,
)
from gridproof.answering.answers import answer_text
from gridproof.answering.compare import first_wrong
from gridproof.answering.routes import any_shortest_route
from gridproof.formats.reader import read_boards
from tests.hunting import answering, hunt

MAZE = Problem(
    title="Maze",
    input=CharGrid(".#AB", rows=(1, 9), columns=(1, 9), exactly={"A": 1, "B": 1}, cases=(1, 9)),
    rules=Search(
        start=lambda board: board.find("A"),
        steps=lambda board, cell: board.neighbours(cell, avoid="#"),
        goal=lambda board, cell: board[cell] == "B",
        unreachable="NO",
    ),
    accept=any_shortest_route("YES\n{steps}\n{letters}"),
)
TOLLS = Problem(
    title="Tolls",
    input=Format(
        Line(r=Int(1, 5), c=Int(1, 5), goal=Place()),
        Numbers("tolls", Int(0, 9), rows="r", columns="c"),
        origin=0,
        column_first=True,
        cases=(1, 9),
    ),
    rules=Search(
        start=lambda _: (1, 1),
        steps=lambda board, cell: [Step(to, board[to]) for to in board.neighbours(cell)],
        goal=lambda board, cell: cell == board["goal"],
    ),
    accept=any_shortest_route("{cost} {cell_count}\n{cells}"),
)
[TOLL_ROAD] = read_boards(TOLLS.format, "1\n2 3 2 0\n0 4 1\n1 1 2\n")


def objection(problem, board, got):
    return problem.checker.objection(board, answer_text(problem, board), got)


def ends_at_b(rows, letters):
    [(r, c)] = [(r, row.index("A")) for r, row in enumerate(rows) if "A" in row]
    for letter in letters:
        r, c = r + (letter == "D") - (letter == "U"), c + (letter == "R") - (letter == "L")
        if not (0 <= r < len(rows) and 0 <= c < len(rows[0])) or rows[r][c] == "#":
            return False
    return rows[r][c] == "B"


def test_exactly_the_shortest_routes_are_accepted():
    rng, several = Random(1), 0
    routes = ["".join(found) for n in range(1, 5) for found in product("UDLR", repeat=n)]
    for _ in range(12):
        cells = "".join(rng.sample("AB#...", 6))
        rows = [cells[:3], cells[3:]]
        board, legal = Board.from_rows(rows), [r for r in routes if ends_at_b(rows, r)]
        accepted = [r for r in routes if not objection(MAZE, board, f"YES {len(r)} {r}")]
        assert accepted == [route for route in legal if len(route) == len(legal[0])]
        several += len(accepted) > 1
    assert several


@pytest.mark.parametrize(
    ("got", "why"),
    [
        ("YES\r\n3\r\nRDR", ""),
        ("YES 3 RRD", "Step 2 of the route is 'R', but the rules allow no such step from (1, 2)."),
        ("YES 3 rdr", "Step 1 of the route is 'r', but the letters are U, D, L, R."),
        ("YES 2 DR", "The route ends at (2, 2) without reaching the goal."),
        ("YES 4 DRR", "The output says 4, but its route has 3 steps."),
        ("YES 5 DUDRR", "The route keeps the rules and costs 5, but the best route costs 3."),
        ("NO", "The output says that there is no route, but there is one."),
        ("YES 3 D R R", "The output must have the form 'YES\\n{steps}\\n{letters}'."),
        ("YES3DRR", "The output must have the form 'YES\\n{steps}\\n{letters}'."),
    ],
)
def test_a_refusal_says_where_the_letters_go_wrong(got, why):
    assert objection(MAZE, Board.from_rows(["A.#", "..B"]), got) == why


def test_no_route_and_letter_case():
    closed = Board.from_rows(["A#B"])
    assert objection(MAZE, closed, "YES 2 RR") == "There is no route on this board."
    assert objection(replace(MAZE, ignore_case=True), closed, "no") == ""
    assert objection(replace(MAZE, ignore_case=True), Board.from_rows(["AB"]), "yes 1 r") == ""


def test_cells_are_counted_as_the_input_counts_and_routes_may_differ_in_length():
    short, long = "5 3\n0 0\n1 0\n2 0", "5 5\n0 0\n0 1\n1 1\n2 1\n2 0"
    assert answer_text(TOLLS, TOLL_ROAD) == short
    for output, wrong in ((f"{long}\n{short}\n{long}", None), (f"{long}\n6{short[1:]} {long}", 1)):
        assert first_wrong(TOLLS, [TOLL_ROAD] * 3, [short] * 3, output) == wrong
    assert objection(TOLLS, TOLL_ROAD, "1 2 0 0 2 0") == (
        "Step 1 of the route goes from (1, 1) to (1, 3), printed as 2 0, "
        "but the rules allow no such step."
    )
    assert "is not a start" in objection(TOLLS, TOLL_ROAD, "1 2 1 0 2 0")
    assert "two whole numbers" in objection(TOLLS, TOLL_ROAD, "1 2 0 0 2")


def test_a_fast_function_returns_cells_and_json_spells_them_as_lists():
    fast = replace(TOLLS, solve=lambda _: [(1, 1), (1, 2), (1, 3)])
    assert answer_text(fast, TOLL_ROAD) == "5 3\n0 0\n1 0\n2 0"
    format = Arguments(Numbers("grid", Int(0, 9), rows=(1, 5), columns=(1, 5)), Line(goal=Place()))
    in_json = replace(TOLLS, input=format, accept=any_shortest_route("{cells}"))
    [board] = read_boards(format, "[[0,1],[1,1]]\n[1,1]")
    assert answer_text(in_json, board) == "[[0,0],[1,0],[1,1]]"
    assert objection(in_json, board, "[[0, 0], [0, 1], [1, 1]]") == ""


def test_states_with_keys_slides_and_costs_that_break_ties():
    def steps(board, state, cost):
        for direction in ((0, 1), (0, -1)):
            walls = "#" if state[1] else "#B"
            for end in list(board.ray(state[0], direction, avoid=walls))[-1:]:
                yield Step((end, state[1] or end == Cell(1, 1)), (1, cost[0]))

    rules = replace(MAZE.rules, start=lambda b: Step((b.find("A"), False), (0, 0)), steps=steps)
    rules = replace(rules, goal=lambda board, state: board[state[0]] == "B")
    sliding = replace(MAZE, rules=rules, accept=any_shortest_route("{letters}", letters="NSWE"))
    board = Board.from_rows(["..A.B"])
    assert answer_text(sliding, board) == "WE"
    assert objection(sliding, board, "E") == "The route ends at (1, 4) without reaching the goal."
    assert "costs 3 (tie-break 3), but" in objection(sliding, board, "EWE")


def test_a_check_passes_another_route_and_explains_a_wrong_one():
    def backwards(board, cell):
        return list(board.neighbours(cell, avoid="#"))[::-1]

    other = replace(MAZE, rules=replace(MAZE.rules, steps=backwards))
    assert hunt(MAZE, answering(other), seconds=0.5).verdict == "passed"
    report = hunt(MAZE, answering(MAZE, lambda b: answer_text(MAZE, b).replace("L", "R")))
    assert report.failure.trial.text == "1\n1 2\nBA\n"
    assert report.notes[0].startswith("Step 1 of the route is 'R'")


def test_mistakes_in_the_declaration():
    for form in ("{steps}", "{letters} {cells}", "{route}", MAZE.rules):
        with pytest.raises(ValueError, match=r"either \{letters} or \{cells}"):
            any_shortest_route(form)
    with pytest.raises(TypeError, match="a Search with a `goal`"):
        replace(MAZE, rules=lambda board: 0)
    with pytest.raises(ValueError, match=r"from \(1, 1\) to \(1, 2\), and `letters` has no"):
        only_down = any_shortest_route("{letters}", letters={"v": (1, 0)})
        answer_text(replace(MAZE, accept=only_down), Board.from_rows(["AB"]))
