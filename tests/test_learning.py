"""How the hunt learns, ranks its large inputs and explains slowness. Programs are functions."""

from collections import Counter
from random import Random

import pytest

from gridproof import CharGrid, Points, Problem
from gridproof.checking import runs
from gridproof.checking.hunt import Hunt, Settings
from gridproof.checking.marks import PathFinder
from gridproof.checking.recipes import Recipe, Workshop
from gridproof.checking.report import remarks
from gridproof.checking.runs import Diagnostic, Outcome, Reached, RunnerTraits
from gridproof.cli.check import drive
from gridproof.cli.report_text import report_text
from gridproof.formats.chance import Size
from gridproof.formats.reader import read_boards
from gridproof.model.board import Board
from gridproof.problems import built_in
from tests.hunting import FakeClock, answering, compare, hunt

WATCHED = RunnerTraits(has_coverage=True)
CRASH = Outcome(runs.RUNTIME_ERROR, stderr="IndexError")


def walls(board):
    return int(board.mask("#").sum())


def grid_problem(side=40, rules=walls, **shape):
    sides = {"rows": (1, side), "columns": (1, side)}
    return Problem(title="t", input=CharGrid(".#", **sides | shape), rules=rules, time_limit=1)


def timed_hunt(problem, seconds_of, busy=1, traits=None, **settings):
    """The report on a right program that takes `seconds_of(boards, run)`."""
    clock, right = FakeClock(busy), answering(problem)

    def run_one(run):
        seconds = 0.02 + seconds_of(read_boards(problem.format, run.input), run)
        outcome = Outcome(runs.TIME_LIMIT) if seconds > run.seconds else right(run)
        clock.wait_for(min(seconds, run.seconds))
        return outcome._replace(seconds=min(seconds, run.seconds))

    search = Hunt(problem, Settings(1, sifts=False, **settings), None, traits, clock)
    return drive(search, lambda asked: [*map(run_one, asked)])


def test_rare_answers_get_more_than_their_share_of_runs():
    problem = grid_problem(8, lambda board: "no" if walls(board) % 11 != 7 else "yes")

    def share_of_yes(sifts):
        said = Counter()
        program = answering(problem, lambda b: said.update([problem.rules(b)]) or problem.rules(b))
        hunt(problem, program, seconds=3, sifts=sifts)
        return said["yes"] / said.total()

    assert share_of_yes(sifts=True) > 2 * share_of_yes(sifts=False)


def test_a_path_has_the_branches_of_the_rules_and_not_of_the_library():
    def rules(board):
        if board.find_all("#"):
            return 1
        return 0

    finder = PathFinder(grid_problem(rules=rules))
    boards = [Board.from_rows([row]) for row in ("#", ".#.#.#", "..")]
    assert [*map(finder.answer, boards)] == ["1", "1", "0"]
    one, many, none = map(finder.take_path, boards)
    assert one == many != none


def test_lines_that_never_ran_are_named_after_a_pass():
    problem, lines = grid_problem(), frozenset({1, 2, 4, 6, 7, 9})

    def program(run):
        ran = frozenset({1, 7} if "#" in run.input else {1})
        reached = Reached(ran, lines, frozenset(16 * line for line in ran))
        return answering(problem)(run)._replace(reached=reached if run.traced else None)

    report = hunt(problem, program, traits=WATCHED, seconds=1)
    assert report.as_json()["unreached_lines"] == [2, 4, 6, 9]
    assert report.notes[-1].startswith("Lines 2–6 and 9 never ran")


@pytest.mark.slow
def test_coverage_leads_step_by_step_to_a_board_that_chance_never_gives():
    shape = CharGrid("abcdef", rows=(1, 1), columns=(6, 6))
    problem = Problem(title="t", input=shape, rules=lambda board: 0)

    def program(run):
        word = run.input.split()[-1]
        depth = next(at for at in range(7) if at == 6 or word[at] != "dbcfae"[at])
        passed = frozenset(range(depth + 1))
        reached = Reached(passed, frozenset(range(7)), frozenset(16 * at for at in passed))
        return Outcome(runs.FINISHED, str(depth // 6), reached=reached if run.traced else None)

    def verdicts(traits):
        hunts = (hunt(problem, program, traits=traits, seconds_a_run=0.002, seed=n) for n in (1, 2))
        return {report.verdict for report in hunts}

    assert "wrong_answer" in verdicts(WATCHED)
    assert verdicts(None) == {"passed"}


@pytest.mark.parametrize("trouble", [CRASH, Outcome(runs.TIME_LIMIT), Outcome(runs.FINISHED, "?")])
def test_what_only_a_traced_run_does_is_never_blamed(trouble):
    problem, traced = grid_problem(), []

    def program(run):
        traced.append(run.traced)
        return trouble if run.traced else answering(problem)(run)

    assert hunt(problem, program, traits=WATCHED, seconds=1).verdict == "passed"
    assert any(traced)


@pytest.mark.slow
def test_a_slow_starter_gets_its_floor_of_small_runs_on_a_busy_machine():
    problem = grid_problem()
    report = hunt(problem, answering(problem), FakeClock(busy=20), seconds_a_run=0.04)
    assert (report.kinds["tiny"], report.kinds["random"]) == (40, 100)


@pytest.mark.slow
def test_a_large_failure_leads_back_to_a_small_board_that_no_step_reaches():
    def is_wrong(board):
        cells = board.rows * board.columns
        return (12 <= cells < 20 or cells == 4 * 10**10) and len(board.points) > 1

    shape = Points((0, 9), rows=(1, 200_000), columns=(1, 200_000))
    problem = Problem(title="t", input=shape, rules=lambda board: 0)
    program = answering(problem, lambda board: int(is_wrong(board)))
    report = hunt(problem, program, current="200000 200000 2\n7 9\n5000 3\n", seconds_a_run=0.2)
    [board] = report.failure.trial.boards
    assert (board.rows * board.columns, len(board.points), report.notes) == (12, 2, [])


def test_the_report_says_when_a_smaller_failure_did_not_hold():
    problem, board = grid_problem(), "2 2\n##\n##\n"

    def program(run):
        is_wrong = run.input == board or not run.fresh
        return Outcome(runs.TIME_LIMIT) if is_wrong else answering(problem)(run)

    report = hunt(problem, program, current=board)
    assert report.failure.trial.text == board
    assert report.notes[0].startswith("Shrinking gave up")


@pytest.mark.slow
def test_slow_rules_do_not_hide_a_crash_at_full_size():
    clock = FakeClock()
    problem = grid_problem(60, lambda b: clock.spend(99 * (b.grid.size > 30)) or walls(b))
    program = answering(problem, lambda board: CRASH if board.grid.size == 3600 else walls(board))
    report = hunt(problem, program, clock, seconds=3)
    assert report.headline == "Runtime error on a board of 60×60."
    assert [one["answered"] for one in report.as_json()["full_size_runs"]] == [False]


@pytest.mark.slow
def test_an_input_that_the_trusted_program_refuses_is_never_run_without_an_answer():
    problem = grid_problem(60)
    both = answering(problem, lambda board: CRASH if board.grid.size > 3000 else walls(board))
    assert compare(problem, both, both, seconds=5).verdict == "passed"


@pytest.mark.slow
@pytest.mark.parametrize(("power", "words"), [(2, "the square of"), (1, "in step with")])
def test_a_slow_program_gets_its_family_its_growth_and_a_small_board(power, words):
    problem = grid_problem(400)

    def seconds(boards, run):
        walled = boards[0].mask("#")
        is_chequered = (walled[1:] != walled[:-1]).all() and (walled[:, 1:] != walled[:, :-1]).all()
        return 1.5 * (walled.size / 400**2) ** power * bool(is_chequered and min(walled.shape) > 1)

    report = timed_hunt(problem, seconds)
    growth = report.as_json()["growth"]
    assert report.verdict == "time_limit"
    assert growth["family"] in ("checkerboard", "diagonal")  # whose walls may be every other line
    assert growth["exponent"] == pytest.approx(power, abs=0.1)
    [small] = read_boards(problem.format, growth["example"])
    assert small.rows == small.columns == 11 and seconds([small], None)
    text = report_text(problem, report, None, None, "p.py")
    assert words in text.replace("\n", " ") and "A small board of that family:\n  11 11" in text


@pytest.mark.parametrize(
    ("busy", "seconds", "verdict"),
    [(1, 1.5, "time_limit"), (3, 1.5, "passed"), (3, 9, "time_limit")],
)
def test_a_run_a_little_over_the_limit_is_not_blamed_on_a_busy_machine(busy, seconds, verdict):
    def seconds_of(boards, run):
        return seconds * (boards[0].grid.size == 1600)

    report = timed_hunt(grid_problem(), seconds_of, busy, seconds=0.5)
    assert report.verdict == verdict
    assert any("machine was busy" in note for note in report.notes) == (verdict == "passed")


def test_the_time_that_checks_take_is_not_blamed_in_the_page():
    page = RunnerTraits(is_like_a_judge=False, small_run_seconds=5, has_checks=True)
    report = timed_hunt(
        grid_problem(3), lambda b, run: 9 * (run.checked and walls(b[0]) == 2), 1, page, seconds=1
    )
    assert report.verdict == "passed"


@pytest.mark.slow
def test_state_that_only_a_full_size_case_leaves_behind_is_found():
    problem = grid_problem(120, cases=(1, 5))

    def program(run):
        boards = read_boards(problem.format, run.input)
        is_stale = boards[0].grid.size == 120**2
        answers = (walls(board) + (is_stale and at > 0) for at, board in enumerate(boards))
        return Outcome(runs.FINISHED, "\n".join(map(str, answers)))

    trial = hunt(problem, program).failure.trial
    assert [board.grid.size for board in trial.boards] == [120**2, 1]


def test_a_recipe_keeps_its_shape_at_another_size():
    castle, labyrinth = Workshop(built_in("castle")), Workshop(built_in("labyrinth"))

    def quarter(workshop, *size):
        return workshop.scaled(Recipe("snake", Size(*size), 0), 1 / 4).size

    assert quarter(labyrinth, 1000, 400, 0) == (500, 200, 0)
    assert quarter(labyrinth, 3, 1000, 0) == (3, 250, 0)
    assert quarter(castle, 8000, 8000, 4000) == (2000, 2000, 1000)
    assert quarter(castle, 100, 100, 4000) == (50, 50, 1000)
    sizes = [labyrinth.medium_size(Random(seed)) for seed in range(300)]
    assert any(rows == columns for rows, columns, _ in sizes)
    assert any(rows < 7 and columns == 1000 for rows, columns, _ in sizes)


def test_a_crash_is_put_into_words_once():
    fault = Diagnostic("error", "the stack is full", 3)
    crash = CRASH._replace(note="The stack is full. Look for a recursion.")
    assert remarks(crash, "runtime_error") == [crash.note]
    assert remarks(crash._replace(diagnostics=(fault,)), "runtime_error") == [
        "Look for a recursion."
    ]
