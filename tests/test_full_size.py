"""What the hunt does once each family has had one full-size board. Programs are functions."""

from itertools import islice
from random import Random

import pytest

from gridproof import Board, Chars, Format, Int, Line, Lines, Place, Problem
from gridproof.checking import runs
from gridproof.checking.ranking import Ranking
from gridproof.checking.recipes import Workshop
from gridproof.checking.runs import Outcome, RunnerTraits
from gridproof.checking.trials import Oracle, Trial
from gridproof.formats.reader import read_boards
from tests.hunting import FakeClock, answering, hunt
from tests.test_learning import CRASH, grid_problem, timed_hunt, walls

REPEATED = "full size: repeated"


def cells(boards):
    return sum(board.grid.size for board in boards)


def test_quick_families_get_more_boards_at_full_size():
    problem, seen = grid_problem(), set()

    def program(run):
        seen.add(run.input)
        return answering(problem)(run)

    report = hunt(problem, program, seconds=2, seconds_a_run=0.01)
    assert report.kinds["full size: maze"] > 2
    assert len({text for text in seen if text.startswith("40 40\n")}) > 40


def test_a_family_that_is_slow_at_full_size_gets_no_second_board():
    report = timed_hunt(grid_problem(), lambda boards, _: 0.6 * (boards[0].grid.shape == (1, 40)))
    assert report.kinds["full size: one-row"] == 1 < report.kinds["full size: one-column"]


def test_both_of_two_slow_families_are_among_the_first_three_at_full_size():
    problem = grid_problem(400)
    ranking = Ranking(Workshop(problem), Oracle(problem, FakeClock()), Random(1), 1)
    seconds = {"comb": 0.05, "rooms": 0.04}
    for number, recipe in enumerate(islice(ranking.to_probe(), 60)):
        board = Board.from_rows(["."])
        trial = Trial(problem, "large", [board], [])
        trial.recipes = {board: ranking.probe_of(recipe)}
        megabytes = 99 if recipe.family == "maze" else 9
        taken = seconds.get(recipe.family, 0.005) + number / 10**6
        ranking.hear_of_probe(trial, Outcome(runs.FINISHED, seconds=taken, megabytes=megabytes))
    assert [recipe.family for recipe in ranking.in_order()[1:3]] == ["comb", "rooms"]


@pytest.mark.slow
def test_a_buffer_that_only_many_large_cases_fill_is_found():
    problem = grid_problem(cases=(1, 50))

    def program(run):
        is_full = cells(read_boards(problem.format, run.input)) > 45 * 1600
        return CRASH if is_full else answering(problem)(run)

    failure = hunt(problem, program).failure
    assert failure.verdict == "runtime_error"
    assert len(failure.trial.boards) > 45


@pytest.mark.slow
@pytest.mark.parametrize(
    ("limit", "traits", "verdict"),
    [
        (1, RunnerTraits(), "time_limit"),
        (3, RunnerTraits(), "passed"),
        (1, RunnerTraits(is_like_a_judge=False), "passed"),
    ],
)
def test_repeats_convict_only_under_a_short_limit_and_never_in_the_page(limit, traits, verdict):
    def seconds(boards, _):
        return 0.05 * sum(board.grid.size == 1600 for board in boards)

    report = timed_hunt(grid_problem(cases=(1, 100)), seconds, traits=traits, time_limit=limit)
    assert report.verdict == verdict
    assert report.kinds[REPEATED] >= 4


@pytest.mark.slow
def test_work_that_every_large_case_repeats_is_not_put_down_to_a_family():
    def seconds(boards, _):
        return 0.015 * sum(board.grid.size == 1600 for board in boards)

    report = timed_hunt(grid_problem(cases=(1, 100)), seconds)
    assert (report.verdict, report.growth.family) == ("time_limit", "")


@pytest.mark.slow
def test_a_small_grid_gets_a_long_list_of_queries():
    format = Format(
        Line(h=Int(1, 1000), w=Int(1, 1000), q=Int(1, 10**5)),
        Chars("map", ".#", rows="h", columns="w"),
        Lines("queries", "q", Place()),
    )
    problem = Problem(title="t", input=format, solve=walls)

    def program(run):
        [board] = read_boards(format, run.input)
        return Outcome(runs.FINISHED, str(walls(board) + (board["q"] > max(255, board.grid.size))))

    report = hunt(problem, program)
    assert report.verdict == "wrong_answer"
    assert not any(kind.startswith(("large", "full size")) for kind in report.kinds)
