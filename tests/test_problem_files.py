"""Problems as users write them: the examples, the engines under them, and mistakes."""

import json
import math
import re
from random import Random

import pytest

from gridproof import Board, Cell, Game, Points, Problem, Search, Split, Step
from gridproof.answering.answers import scene_of, witness_of
from gridproof.answering.compare import first_wrong
from gridproof.checking.generating import generate
from gridproof.checking.planning import Plan
from gridproof.checking.recipes import Workshop
from gridproof.checking.self_check import rules_only, run_function
from gridproof.checking.settings import Settings
from gridproof.checking.trials import Oracle
from gridproof.files import guarding
from gridproof.files.loading import blaming, line_of, load_problem
from gridproof.page import bridge
from gridproof.page.drawing import drawn
from gridproof.problems import built_in
from gridproof.rules import states
from gridproof.support.deadline import Clock
from gridproof.support.errors import GridproofError, ProblemFileError, TooLargeError
from tests.hunting import hunt
from tests.support import EXAMPLES, ROOT, example, gridproof, solved

BOARD = Board.from_rows(["."])
FILE = """from gridproof import *


def count(board):
    return {answer}


problem = Problem(title="t", input=CharGrid(".#", rows=(1, {rows}), columns=(1, {rows})), {more})
"""


SEARCH = (
    "rules=Search(start=lambda b: Cell(1, 1), steps=lambda b, cell: {}, goal=lambda b, c: False)"
)


def problem_file(folder, answer="1", more="solve=count", rows=9):
    path = folder / "p.py"
    path.write_text(FILE.format(answer=answer, more=more, rows=rows))
    return path


def mistake_in(source):
    """The error that comes of using every part of a problem file."""
    board = Board.from_rows([".#"])
    with pytest.raises(ProblemFileError) as raised, blaming("p.py", line_of(source)):
        problem = load_problem(source, "p.py")
        solved(problem, "1 1\n.\n")
        witness_of(problem, board)
        scene_of(problem, board)
        generate(problem, next(iter(problem.generators)), Random(1))
        first_wrong(problem, [board], ["1"], "2")
    return raised.value


@pytest.mark.parametrize("name", ["bacterial_tactics", "parcels"])
def test_an_example_file_may_stand_for_a_problem_of_the_catalogue(name):
    sample, output = built_in(name).samples[0]
    assert solved(example(name), sample) == (output, [])


def test_the_queens_losing_cells_are_wythoffs_pairs():
    scene = scene_of(
        example("corner_the_queen"), Board.from_rows(["." * 50] * 49 + ["." * 49 + "Q"])
    )
    [losing] = [layer.cells for layer in scene.layers if layer.name.startswith("Losing")]
    phi = (1 + math.sqrt(5)) / 2
    pairs = {(int(n * phi) + 1, int(n * phi * phi) + 1) for n in range(50)}
    assert set(losing) == {c for pair in pairs for c in (pair, pair[::-1]) if max(pair) <= 50}


def test_keys_open_only_their_own_doors():
    problem = example("keys_and_doors")
    assert solved(problem, "1 5\naS.AT")[0] == "5\n"
    assert solved(problem, "1 5\nbS.AT")[0] == "-1\n"
    assert witness_of(problem, Board.from_rows(["aSAT"])) == [
        [1, 2],
        [1, 1],
        [1, 2],
        [1, 3],
        [1, 4],
    ]


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_examples_stay_short(path):
    assert len(path.read_text().splitlines()) <= 66


def test_a_search_takes_the_cheapest_of_several_starts_and_steps():
    roads = {"a": [Step("z", 9), "b"], "b": [Step("z", 2.5)], "c": [Step("b", 0)]}
    search = Search(
        start=lambda _: ["a", "c"], steps=lambda _, s: roads[s], goal=lambda _, s: s == "z"
    )
    assert search.run(BOARD)[:2] == (2.5, ["c", "b", "z"])


def test_splits_give_the_known_values_of_kayles():
    def moves(_, pins):
        return [Split(a, pins - hit - a) for hit in (1, 2) for a in range(pins - hit + 1)]

    game = Game(start=lambda _: 11, moves=moves).run(BOARD)
    assert [game.grundy(pins) for pins in range(12)] == [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6]


def test_depth_is_no_limit_but_cycles_and_size_are(monkeypatch):
    countdown = Game(start=lambda _: 100_001, moves=lambda _, n: [n - 1] if n else [])
    assert countdown.run(BOARD).first_wins
    with pytest.raises(GridproofError, match="cycle"):
        Game(start=lambda _: 0, moves=lambda _, n: [(n + 1) % 5]).run(BOARD)
    monkeypatch.setattr(states, "MAX_STATES", 1000)
    endless = Search(start=lambda _: 0, steps=lambda _, n: [n + 1], goal=lambda *_: False)
    for rules in (countdown, endless):
        with pytest.raises(TooLargeError, match="1,000 states"):
            rules.run(BOARD)


@pytest.mark.parametrize(
    ("changes", "line", "cause"),
    [
        ({"answer": "1 +"}, 5, "SyntaxError"),
        ({"answer": "board[9, 9]"}, 5, "(9, 9) is off the 1×1 board"),
        ({"answer": "None"}, 4, "is a `return` missing?"),
        ({"more": "solve=lambda: 1"}, 8, "`solve` must be a function of (board)"),
        ({"answer": "board[1][1]"}, 5, "board[row, column]"),
        ({"more": SEARCH.format("None")}, 8, "`steps` gave None"),
        ({"more": SEARCH.format("[(cell, 3)]")}, 8, "Step(cell, cost)"),
        ({"more": SEARCH.format("b.neighbours(cell, '#')")}, 8, "avoid='#'"),
        ({"more": "solve=count, output='{case}: {answer}'"}, 8, "only {number} and {answer}"),
        ({"more": "solve=count, samples=['1 1\\nx']"}, 8, "sample 1, line 2: unknown cell"),
        ({"more": "rules=Game(start=lambda b: [1], moves=lambda b, n: [])"}, 8, "must be hashable"),
    ],
)
def test_mistakes_are_shown_at_the_users_line(tmp_path, changes, line, cause):
    error = mistake_in(problem_file(tmp_path, **changes).read_text())
    assert (error.line, cause in error.cause) == (line, True), error


def test_the_command_names_the_file_and_the_line(tmp_path):
    path = problem_file(tmp_path, answer="board[9, 9]")
    result = gridproof("solve", path, stdin="1 1\n.\n")
    assert result.returncode == 2
    assert result.stderr == f"{path}:5: IndexError: (9, 9) is off the 1×1 board\n"


PARTS = """from gridproof import *
def start(board): return Cell(1, 1)
def steps(board, cell): return board.neighbours(cell)
def goal(board, cell): return board[cell] == "#"
def cell(state): return state
def answer(result): return 1
def valid(board): return True
def make(rng, size): return Board.from_rows(["#"])
def accept(board, expected, got): return expected == got
def explain(board): return Scene("Because.")
def witness(board): return [(1, 1)]
def moves(board, cell): return board.ray(cell, UP)
problem = Problem(
    title="t", input=CharGrid(".#", rows=(1, 9), columns=(1, 9), valid=valid),
    rules=RULES, generators={"make": make}, accept=accept, explain=explain,
)"""
SEARCHING = "Search(start=start, steps=steps, goal=goal, cell=cell, answer=answer)"
PLAYING = "Game(start=start, moves=moves, answer=answer)"


def with_body(name, body, rules=SEARCHING):
    """The file with one function rewritten, and that function's line."""
    line = next(n for n, text in enumerate(PARTS.splitlines(), 1) if f"def {name}(" in text)
    source = re.sub(rf"(def {name}\(.*?\):).*", lambda found: f"{found[1]} {body}", PARTS)
    return source.replace("RULES", rules), line


@pytest.mark.parametrize(
    ("name", "body", "rules"),
    [
        *((name, "pass", SEARCHING) for name in ("start", "steps", "cell", "answer", "valid")),
        *((name, "pass", SEARCHING) for name in ("make", "accept", "explain")),
        *((name, "pass", PLAYING) for name in ("start", "moves", "answer")),
        ("goal", "board[cell] == '#'", "Search(start=start, steps=steps, goal=goal)"),
        ("start", "yield Cell(1, 1)", SEARCHING),
        ("start", "return {1}", SEARCHING),
        ("steps", "yield [1, 1]", SEARCHING),
        ("moves", "yield [1, 1]", PLAYING),
        ("make", "return ['#']", SEARCHING),
        ("accept", "return False", SEARCHING),
        ("explain", "return 'Because.'", SEARCHING),
        ("witness", "return 7", SEARCHING + ", witness=witness"),
    ],
)
def test_a_bad_result_is_blamed_on_the_function_that_gave_it(name, body, rules):
    source, line = with_body(name, body, rules)
    assert mistake_in(source).line == line


def test_none_may_be_a_start_and_a_goal_may_fall_through():
    def goal(_, state):
        if state == 2:
            return True

    search = Search(start=lambda _: None, steps=lambda _, n: [(n or 0) + 1], goal=goal)
    assert search.run(BOARD).route == [None, 1, 2]


@pytest.mark.parametrize("name", ["valid", "make", "accept", "explain", "the file"])
@pytest.mark.parametrize("hang", ["while True: pass", "import time; time.sleep(999)"])
def test_a_hang_ends_at_its_line(monkeypatch, name, hang):
    monkeypatch.setattr(guarding, "SECONDS", 0.05)
    source, line = with_body(name, f"\n    {hang}") if name in PARTS else (f"\n{hang}", 1)
    error = mistake_in(source)
    assert error.line == line + 1
    assert re.search(f"{name}`? did not finish", error.cause)


def test_a_generator_that_hangs_only_at_full_size_is_not_skipped(monkeypatch):
    monkeypatch.setattr(guarding, "SECONDS", 0.05)
    source, line = with_body("make", "\n    while size.rows == 9: pass")
    problem = load_problem(
        source.replace("pass", "pass\n    return Board.from_rows(['#'])"), "p.py"
    )
    with pytest.raises(ProblemFileError, match=f"p.py:{line + 1}: on a board of 9×9, `make` did"):
        plan = Plan(Workshop(problem), Oracle(problem, Clock()), Settings(1), safe_seconds=2)
        next(next(stage for stage in plan.stages() if stage.full_size).drafts)


def test_a_failing_explain_loses_neither_the_report_nor_the_saved_input(tmp_path):
    path = problem_file(tmp_path, more="solve=count, explain=lambda board: 1 / 0")
    result = gridproof("check", path, "--save", tmp_path / "bad.in", "--", "echo", "2")
    assert (result.returncode, (tmp_path / "bad.in").read_text()) == (1, "1 1\n.\n")
    assert result.stdout.startswith("Wrong answer on a board of 1×1.")
    assert f"{path}:8: ZeroDivisionError" in result.stdout


def test_prints_never_reach_the_json(tmp_path):
    noisy = "print('a') or __import__('os').write(1, b'b') and want == got"
    path = problem_file(tmp_path, more=f"solve=count, accept=lambda b, want, got: {noisy}")
    result = gridproof("check", path, "--json", "--", "echo", "2")
    assert json.loads(result.stdout)["got"] == "2\n"
    assert set(result.stderr) == {"a", "\n", "b"}


def test_the_page_gets_what_a_file_prints_even_with_an_error():
    def call(source):
        return json.loads(bridge.call("open", json.dumps({"name": "custom", "source": source}))[0])

    assert call("print('é'); 1 / 0")["printed"] == "é\n"
    assert call("for n in range(10**5): print(n)")["printed"].split()[-3333:] == [
        str(n) for n in range(10**5 - 3333, 10**5)
    ]
    assert call("")["printed"] == ""


def drawn_cells(rules, board):
    """The cells of each layer of the default picture that is drawn by cells."""
    problem = Problem(
        title="t", input=Points((0, 9), rows=(1, 10**4), columns=(1, 10**4)), rules=rules
    )
    layers = [drawn(layer, board, True) for layer in scene_of(problem, board).layers]
    cells = {one["name"]: one["data"].tolist() for one in layers if one["kind"] != "heat"}
    return cells, witness_of(problem, board)


@pytest.mark.parametrize("side", [3, 10_000])
@pytest.mark.parametrize("start", [Cell(1, 1), (1, 1)])
def test_the_default_pictures_take_a_vast_board_and_a_plain_start(side, start):
    def steps(_, cell):
        return [Cell(1, cell[1] + 1)] if cell[1] < 3 else []

    board, route = Board.from_points(side, side, []), [[1, 1], [1, 2], [1, 3]]
    search = Search(start=lambda _: start, steps=steps, goal=lambda _, cell: cell == (1, 3))
    cells, witness = drawn_cells(search, board)
    assert cells["Route"] == witness == route
    cells, _ = drawn_cells(Game(start=lambda _: start, moves=steps), board)
    assert sorted(cells["Losing for the mover"]) == [[1, 1], [1, 3]]
    assert cells["Piece"] == [[1, 1]]


def test_a_plain_pair_is_a_cell_only_among_cells():
    def route(start, steps):
        search = Search(start=lambda _: start, steps=steps, goal=lambda _, s: s != start)
        return drawn_cells(search, Board.from_points(3, 3, []))[1]

    assert route(((1, 1), "keys"), lambda *_: [(Cell(1, 2), "")]) == [[1, 1], [1, 2]]
    assert route((0, 7), lambda *_: [(1, 7)]) == []


def test_a_files_own_prints_stay_out_of_the_answer(tmp_path):
    result = gridproof("solve", problem_file(tmp_path, "print('debug') or 7"), stdin="1 1\n.\n")
    assert (result.stdout, result.stderr) == ("7\n", "debug\n")


def verified(problem):
    return hunt(
        rules_only(problem), lambda run: run_function(problem, run), seconds=2, unanswered=False
    )


def test_verify_finds_where_the_function_leaves_the_rules(tmp_path):
    rules = "rules=Game(start=lambda b: b.rows, moves=lambda b, n: range(max(0, n - 2), n))"
    answer = "'First' if board.rows % 3 {} else 'Second'"
    path = problem_file(tmp_path, answer.format(""), f"solve=count, {rules}")
    assert verified(load_problem(path.read_text(), "p.py")).verdict == "passed"
    path = problem_file(tmp_path, answer.format("or board.rows == 6"), f"solve=count, {rules}")
    result = gridproof("verify", path, "--json", "--seconds", 60)
    assert (result.returncode, json.loads(result.stdout)["input"]) == (1, "6 1\n" + ".\n" * 6)


def test_an_inconclusive_check_exits_with_2(tmp_path):
    path = problem_file(tmp_path, rows=2)
    path.write_text(path.read_text().replace('".#",', '".#", valid=lambda board: False,'))
    result = gridproof("check", path, "--", "echo", "1")
    assert (result.returncode, result.stdout.partition(":")[0]) == (2, "Inconclusive")


@pytest.mark.parametrize(
    ("output", "wrong"),
    [
        ("2 a b 2 a b", None),
        ("2\na\nb\n2\na\nb\n", None),
        ("2 a b\n3\nb a a\n", None),
        ("2 b a\n2 b a\n", None),
        ("2 a b\n2 a c\n", 1),
        ("2 a b 2 a b extra", 1),
        ("2 a c\n2 a b\n", 0),
    ],
)
def test_with_a_checker_tokens_may_stand_on_other_lines(output, wrong):
    more = "solve=count, accept=lambda b, want, got: set(got.split()[1:]) == {'a', 'b'}"
    problem = load_problem(FILE.format(answer=2, more=more, rows=9), "p.py")
    assert first_wrong(problem, [BOARD, BOARD], ["2\na b"] * 2, output) == wrong


@pytest.mark.parametrize(
    ("template", "output", "wrong"),
    [
        ("Case #{number}: {answer}", "Case #1: 4 \nCase #2:\n6\n", None),
        ("Case #{number}: {answer}", "Case #1: 4\nCase #2: 5\n", 1),
        ("Case #{number}: {answer}", "4\n6\n", 0),
        ("{answer}", "8\n\n4", None),
        ("{answer}", "x\n4", 0),
        ("{answer}", "8\n", 1),
    ],
)
def test_a_checker_accepts_other_right_answers(template, output, wrong):
    more = f"solve=count, output={template!r}, accept=lambda b, want, got: int(got) % 2 == 0"
    problem = load_problem(FILE.format(answer=2, more=more, rows=9), "p.py")
    assert first_wrong(problem, [BOARD, BOARD], ["2", "2"], output) == wrong


def test_a_checker_that_rejects_its_own_answer_blames_no_program():
    more = "solve=count, accept=lambda b, want, got: got == '4'"
    problem = load_problem(FILE.format(answer=2, more=more, rows=9), "p.py")
    assert first_wrong(problem, [BOARD], ["2"], "4") is None
    with pytest.raises(ValueError, match="rejects the problem's own answer"):
        first_wrong(problem, [BOARD], ["2"], "6")


def test_a_faulty_checker_is_blamed_and_not_the_program(tmp_path):
    path = problem_file(tmp_path, more="solve=count, accept=lambda b, want, got: b.extras['k']")
    result = gridproof("check", path, "--", "echo", "2")
    assert (result.returncode, f"{path}:8: KeyError" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("answer", "printed"),
    [
        ("[2, ('R', 'D')]", "2\nR D\n"),
        ("board.mask('#') * 1", "0 1\n"),
        ("board.find('#')", "1 2\n"),
    ],
)
def test_a_function_may_be_the_rules_and_answers_may_have_parts(answer, printed):
    problem = load_problem(FILE.format(answer=answer, more="rules=count", rows=9), "p.py")
    assert solved(problem, "1 2\n.#\n")[0] == printed


def test_a_problem_file_of_release_1_still_works():
    result = gridproof("solve", ROOT / "tests/formats/problem_v1.py", stdin="1\n2 4\nS.~T\n.#..\n")
    assert result.stdout == "Case #1: 5\n"


BATCHED = """from gridproof import Batched, Points, Problem
problem = Problem(
    title="Count the points",
    input=Points((0, 5), cases=(1, 9), rows=(1, 9), columns=(1, 9)),
    rules=lambda board: sum(board[cell] for cell in board),
    solve=Batched(lambda board: len(board.points), lambda cases: %s),
)"""


@pytest.mark.parametrize(
    ("many", "solved_as", "verified_as"),
    [
        ("cases.counts", "2\n0\n", "No failure"),
        ("cases.counts.clip(0, 1)", "1\n0\n", "`one` and `many` give different answers"),
        ("cases.counts[1:]", "count.py:6: ValueError: `many` gave 1 answer for 2", "`many` gave"),
        ("None", "count.py:6: TypeError: `many` gave None", "`many` gave None"),
    ],
)
def test_a_batched_solver_is_used_and_verified(tmp_path, many, solved_as, verified_as):
    file = tmp_path / "count.py"
    file.write_text(BATCHED % many)
    result = gridproof("solve", file, stdin="2\n2 2 2\n1 1\n2 2\n1 1 0\n")
    assert solved_as in (result.stderr if result.returncode else result.stdout)
    report = verified(load_problem(BATCHED % many, "count.py")).as_json()
    assert verified_as in report.get("stderr", report["headline"])
