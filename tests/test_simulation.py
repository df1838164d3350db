"""Simulation: its endings, its playback, and official answers."""

from itertools import count
from random import Random
from typing import NamedTuple

import numpy as np
import pytest

from gridproof import DOWN, LEFT, RIGHT, UP, Board, Cell, Marks, Simulation
from gridproof.rules import states
from gridproof.rules.simulations import timeline
from gridproof.support.errors import GridproofError, TooLargeError
from tests.judged import answer, official_cases, scene

BOARD = Board.from_rows([[0, 0, 0]])
COMPASS = {"N": UP, "S": DOWN, "W": LEFT, "E": RIGHT}


class Box:
    def __init__(self, numbers):
        self.numbers = numbers


# Ways to hold a number in a state: making the state, and finding the list or array in it.
HOLDERS = {
    "list": (lambda n: [n], lambda state: state),
    "array": (lambda n: (np.array([n, 0]), "name"), lambda state: state[0]),
    "dict": (lambda n: {"a": [n]}, lambda state: state["a"]),
    "object": (lambda n: Box([n]), lambda state: state.numbers),
    "board": (lambda n: Board.from_rows([[n]]), lambda state: state.grid[0]),
}


@pytest.mark.parametrize("holder", HOLDERS)
def test_every_ending_agrees_with_plain_stepping_even_in_place(holder):
    make, inside = HOLDERS[holder]
    rng = Random(1)
    for _ in range(40):
        after = [rng.randrange(12) for _ in range(12)]
        seen = [0]
        for _ in range(60):
            seen.append(after[seen[-1]])

        def step(_, state, after=after):
            inside(state)[0] = after[inside(state)[0]]
            return state

        rules = {"start": lambda _: make(0), "step": step}
        until = Simulation(**rules, until=lambda _, state: inside(state)[0] == 5, endless=-1)
        assert answer(until, BOARD) == (seen.index(5) if 5 in seen else -1)
        rest = next((time for time in range(20) if seen[time] == seen[time + 1]), -1)
        assert answer(Simulation(**rules, endless=-1), BOARD) == rest
        duration = rng.randrange(60)
        result = Simulation(**rules, duration=duration).run(BOARD)
        assert (inside(result.state)[0], result.steps) == (seen[duration], duration)
        for time in rng.choices(range(result._played + 1), k=5):
            assert inside(result._timeline.state_at(time))[0] == seen[time]


def test_a_loop_is_skipped_or_else_is_an_error():
    rules = {"start": lambda _: 0, "step": lambda _, n: n + 1 if n < 4 else 2}
    assert answer(Simulation(**rules, duration=10**18), BOARD) == 2 + (10**18 - 2) % 3
    with pytest.raises(GridproofError, match="After step 5 everything is as it was after step 2"):
        answer(Simulation(**rules), BOARD)
    told = scene(Simulation(**rules), BOARD)
    assert told.reason.endswith("so the same 3 steps repeat for ever.")
    assert told.layers[0].caption(5) == "Step 5. The state is 2. It is the same as after step 2."


@pytest.mark.parametrize(
    ("limit", "rules", "cause"),
    [
        ((timeline, "MAX_STEPS", 99), {}, "not ended after 99 steps"),
        ((timeline, "MAX_SECONDS", -1e-9), {}, "not ended after 8 steps and"),
        ((states, "MAX_STATES", 99), {"step": lambda _, s: s * 2}, "grew by more than 99"),
        (
            (timeline, "MAX_STEPS", 99),
            {"step": lambda _, s, move: s, "moves": lambda _: count()},
            "more than 99 moves",
        ),
    ],
)
def test_a_run_that_never_repeats_is_stopped(monkeypatch, limit, rules, cause):
    monkeypatch.setattr(*limit)
    with pytest.raises(TooLargeError, match=cause):
        Simulation(**{"start": lambda _: [0], "step": lambda _, s: [s[0] + 1]} | rules).run(BOARD)


def test_playback_holds_few_states_and_repeats_few_steps():
    taken = []
    rules = Simulation(
        start=lambda _: 0,
        step=lambda _, n: taken.append(n) or n + 1,
        until=lambda _, n: n == 800,
        draw=lambda _, n: [Marks(str(n), [])],
    )
    result = rules.run(BOARD)
    [frames] = rules.scene_of(BOARD, result).layers
    assert (frames.count, frames.frame(800)[0].name, len(taken)) == (801, "800", 800)
    for time in range(801):
        assert frames.caption(time).endswith(f"The state is {time}.")
        assert frames.frame(time)[0].name == str(time)
    assert len(taken) < 1600
    assert frames.frame(500)[0].name == "500"
    assert len(taken) < 1700
    assert len(result._timeline._kept | result._timeline._recent) <= 12


def test_a_grid_is_drawn_and_the_input_is_left_alone():
    def step(_, grid):
        grid[0, grid.argmin()] = 1
        return grid

    told = scene(Simulation(start=lambda board: board.grid, step=step), BOARD)
    [frames] = told.layers
    assert [frames.frame(time)[0].to_rows() for time in (2, 0)] == [[[1, 1, 0]], [[0, 0, 0]]]
    assert frames.caption(2) == "Step 2. The grid differs from before in 1 cell."
    assert told.reason.startswith("Things change for 3 steps, and then they stay as they are.")
    assert told.reason.endswith("At the end, the grid differs from the start in 3 cells.")
    assert BOARD.to_rows() == [[0, 0, 0]]


class Robot(NamedTuple):
    position: Cell
    visited: set


def wiggle(board, robot, move):
    cell = next(c for c in board.ray(robot.position, COMPASS[move]) if c not in robot.visited)
    robot.visited.add(cell)
    return Robot(cell, robot.visited)


WIGGLE_WALK = Simulation(
    start=lambda board: Robot(board["start"], {board["start"]}),
    moves=lambda board: board["moves"],
    step=wiggle,
    answer=lambda result: result.state.position,
)


def test_a_robot_is_drawn_and_told_by_its_parts():
    [frames] = scene(WIGGLE_WALK, Board.from_points(1, 4, [], start=Cell(1, 2), moves="EW")).layers
    assert [(layer.name, sorted(layer.cells)) for layer in frames.frame(1)] == [
        ("visited", [(1, 2), (1, 3)]),
        ("position", [(1, 3)]),
    ]
    assert frames.caption(2) == (
        "Step 2. The move is W. “position” is (1, 1). 3 cells are marked as “visited”."
    )


@pytest.mark.parametrize(
    ("state", "words", "marked"),
    [
        ((Cell(1, 2), (1, 1)), "The position is (1, 2). Part 2 of the state is (1, 1).", [(1, 2)]),
        (((1, 2), "N"), "The position is (1, 2). Part 2 of the state is N.", [(1, 2)]),
        (frozenset({(1, 3), (9, 9)}), "2 cells are marked.", [(1, 3)]),
        ({"total": 10**5000}, "“total” is a number of 5,001 digits.", []),
    ],
)
def test_other_states_are_drawn_and_told(state, words, marked):
    [frames] = scene(Simulation(start=lambda _: state, step=lambda _, s: s), BOARD).layers
    assert frames.caption(0) == f"This is the start. {words}"
    assert [cell for layer in frames.frame(0) for cell in layer.cells] == marked


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"step": lambda _, state: state.add(1)}, "`step` gave None"),
        ({"step": lambda _, state: (n for n in state)}, "`step` gave an iterator"),
        ({"moves": lambda _: "NS"}, r"function of \(board, state, move\)"),
        ({"duration": lambda _: 1e9}, "whole number of steps"),
        ({"duration": 1}, "give an `answer`"),
    ],
)
def test_mistakes_are_explained(rules, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        answer(Simulation(**{"start": lambda _: {0}, "step": lambda _, s: s} | rules), BOARD)


def test_wiggle_walk():
    for board, expected in official_cases("wiggle_walk", "set1"):
        assert list(map(str, answer(WIGGLE_WALK, board))) == expected


def test_bacteria():
    def start(board):
        alive = np.zeros((board.rows, board.columns), bool)
        for (top, left), (bottom, right) in board["colonies"]:
            alive[top - 1 : bottom, left - 1 : right] = True
        return alive

    def step(_, alive):
        north, west = np.zeros_like(alive), np.zeros_like(alive)
        north[1:], west[:, 1:] = alive[:-1], alive[:, :-1]
        return north & west | alive & (north | west)

    rules = Simulation(start=start, step=step, until=lambda _, alive: not alive.any())
    for board, expected in official_cases("bacteria", "set1"):
        assert [str(answer(rules, board))] == expected


@pytest.mark.parametrize("test_set", ["set1", "set2"])
def test_super_2048(test_set):
    def slid(row):
        tiles, merged = [tile for tile in row if tile], []
        while tiles:
            tile = tiles.pop(0)
            merged.append(tile + tiles.pop(0) if tiles[:1] == [tile] else tile)
        return merged + [0] * (len(row) - len(merged))

    def step(_, tiles, move):
        turns = ["left", "up", "right", "down"].index(move)
        return np.rot90([slid(row) for row in np.rot90(tiles, turns)], -turns)

    rules = Simulation(start=lambda b: b.grid, moves=lambda b: [b["direction"]], step=step)
    for board, expected in official_cases("super_2048", test_set):
        assert list(map(str, answer(rules, board).ravel())) == expected
