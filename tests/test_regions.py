"""The rules for regions: on well-known problems, on official answers, and in their picture."""

import re
from random import Random

import numpy as np
import pytest

from gridproof import (
    DIAGONALS,
    SIDES,
    Arguments,
    Board,
    Cell,
    Chars,
    Problem,
    Regions,
    distances,
    label_regions,
)
from gridproof.answering.answers import scene_of
from gridproof.checking.generating import generate
from gridproof.files.loading import load_problem
from gridproof.support.errors import ProblemFileError
from tests.code_jam_formats import FORMATS
from tests.support import ROOT, gridproof, solved
from tests.test_official_formats import JUDGE_DATA

KING = SIDES + DIAGONALS
ROOMS = Board.from_rows(["..###", "#.#.#", "###.#", ".####"])


def documented(title):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/regions.md").read_text(), re.S)
    [code] = [code for code in blocks if f'title="{title}"' in code]
    return load_problem(code, "example.py")


def parts(board, value, directions=SIDES):
    """The regions as sets, by merging those that a new cell touches."""
    found = []
    for cell in board:
        if board[cell] == value:
            near = {cell.step(direction) for direction in directions}
            touched = [part for part in found if part & near]
            found = [part for part in found if not part & near] + [{cell}.union(*touched)]
    return found


def icy_perimeter(board):
    size, perimeter = max(
        (len(part), -sum(cell.step(side) not in part for cell in part for side in SIDES))
        for part in parts(board, "#")
    )
    return size, -perimeter


def surrounded_regions(board):
    safe = [p for p in parts(board, "O") if any(c.step(s) not in board for c in p for s in SIDES)]
    rows = [["X"] * board.columns for _ in range(board.rows)]
    for row, column in set().union(*safe):
        rows[row - 1][column - 1] = "O"
    return rows


PLAIN = {
    "Counting rooms": lambda board: len(parts(board, ".")),
    "The largest blob": icy_perimeter,
    "The largest island": lambda board: max(map(len, parts(board, 1)), default=0),
    "Oil deposits": lambda board: len(parts(board, "@", KING)),
    "Captured regions": surrounded_regions,
}


@pytest.mark.parametrize("title", PLAIN)
def test_the_manuals_problems_against_plain_code(title):
    problem, answers = documented(title), set()
    rules = problem.rules
    for seed in range(25):
        for board in generate(problem, "random", Random(seed))[:3]:
            answer = rules.answer_of(rules.run(board))
            assert answer == PLAIN[title](board)
            answers.add(str(answer))
    assert len(answers) > 3


def test_islands_of_characters_as_leetcode_writes_them():
    format = Arguments(Chars("grid", "01", rows=(1, 300), columns=(1, 300)))
    problem = Problem(title="Islands", input=format, rules=Regions("1"))
    assert solved(problem, 'grid = [["1","0","1"],["0","1","1"]]') == ("2\n", [])


def no_mine_near(board):
    return ~np.isin(distances(board, "*", directions=KING).grid, (0, 1))


def clicks(openings):
    """One for each opening, and one for each safe cell that no opening shows."""
    shown = np.isin(distances(openings.board, openings.grid >= 0, directions=KING).grid, (0, 1))
    return len(openings) + int((openings.board.mask(".") & ~shown).sum())


def counts_of_regions(board):
    ones, counts = board.mask("1"), []
    for operation in board["operations"]:
        if operation.kind == "Q":
            counts.append(len(label_regions(ones)))
        else:
            ones[operation.at.row - 1, operation.at.column - 1] = operation.z
    return counts


def basins(board):
    """Water flows to the lowest neighbour, or to the first of north, west, east and south."""
    height = np.pad(board.grid, 1, constant_values=10**6)
    number = np.pad(np.arange(board.grid.size).reshape(board.grid.shape), 1)
    shifts = [(0, 0), (1, 0), (0, 1), (0, -1), (-1, 0)]
    lowest = np.argmin([np.roll(height, shift, (0, 1)) for shift in shifts], axis=0)
    flows_to = np.choose(lowest, [np.roll(number, shift, (0, 1)) for shift in shifts])[1:-1, 1:-1]
    number = number[1:-1, 1:-1]
    found = label_regions(board, can_step=lambda here, there: flows_to[here] == number[there])
    return [[chr(ord("a") + index) for index in row] for row in found.grid.tolist()]


OFFICIAL = {
    "minesweeper": {"rules": Regions(no_mine_near, directions=KING, answer=clicks)},
    "dynamic_grid": {"solve": counts_of_regions},
    "watersheds": {"solve": basins},
}


@pytest.mark.slow
@pytest.mark.parametrize("test_set", ["set1", "set2"])
@pytest.mark.parametrize("name", OFFICIAL)
def test_official_answers(name, test_set):
    case = JUDGE_DATA / name / f"{test_set}.in"
    if not case.exists():
        pytest.skip("set GRIDPROOF_JUDGE_DATA to a folder with the judges' data")
    output = "Case #{number}: {answer}"
    problem = Problem(title=name, input=FORMATS[name], output=output, **OFFICIAL[name])
    printed, _ = solved(problem, case.read_bytes())
    assert printed.split() == case.with_suffix(".ans").read_text().split()


def scene(rules, board=ROOMS):
    return scene_of(Problem(title="Rooms", input=FORMATS["parcels"], rules=rules), board)


def test_the_picture_its_playback_and_its_hover_text():
    shown = scene(Regions("."))
    assert shown.reason == (
        "There are 3 regions. Their sizes are 3, 2 and 1. The largest "
        "starts at (1, 1), and has 3 cells and a perimeter of 8. Cells join if they share a side."
    )
    groups, sizes = shown.layers
    assert groups.values[1].tolist() == [-1, 0, -1, 1, -1]
    assert groups.caption(2) == (
        "Region 3 of 3 starts at (4, 1). It has 1 cell and a perimeter of 4."
    )
    labels = {cell: text for cell in ROOMS if (text := sizes.text(cell))}
    assert labels == {(1, 1): "3", (2, 4): "2", (4, 1): "1"}
    assert shown.describe(Cell(1, 3)) == "in no region"
    assert shown.describe(Cell(3, 4)) == (
        "in region 2, with 2 cells and a perimeter of 6; it does not touch the border"
    )


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (Regions("x"), "There are no regions"),
        (Regions(".#"), "There is 1 region. It starts at (1, 1), and has 20 cells"),
        (Regions(iter("."), directions=iter(KING)), "if they share a side or a corner."),
        (Regions(same_value=True), "if they are equal and share a side."),
        (Regions(avoid="#", directions=[(0, 5)]), "One of the largest starts at (1, 1)"),
        (Regions(avoid="#", directions=DIAGONALS), "if they are one allowed step apart."),
    ],
)
def test_reasons(rules, words):
    assert words in scene(rules).reason
    assert words in scene(rules, Board.from_rows(ROOMS.to_rows())).reason


def file_with(rules):
    return f"""from gridproof import *

def floor(board):
    board.mask(".")

problem = Problem(
    title="Rooms",
    input=CharGrid({{".": "floor", "#": "wall"}}, rows=(1, 9), columns=(1, 9)),
    rules={rules},
)
"""


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("Regions()", "say which cells make regions"),
        ("Regions('.', directions=UP)", "`directions` must be a list of"),
        ("Regions(lambda board, cell: True)", r"`of` must be a function of \(board\)"),
        ("Regions('.', answer=5)", r"`answer` must be a function of \(regions\)"),
    ],
)
def test_mistakes_that_show_when_the_file_loads(rules, words):
    with pytest.raises(ProblemFileError, match=f"rooms.py:9: .*{words}"):
        load_problem(file_with(rules), "rooms.py")


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("Regions(floor)", "rooms.py:3: .*`of` gave None"),
        ("Regions(1)", "rooms.py:6: .*`of` has 1, but this grid holds characters"),
        ("Regions(lambda value: value == '.')", "rooms.py:9: .*`of` gave False.* gets the board"),
    ],
)
def test_mistakes_that_show_on_a_board(rules, words, tmp_path):
    (tmp_path / "rooms.py").write_text(file_with(rules))
    result = gridproof("solve", "rooms.py", stdin="1 2\n.#\n", cwd=tmp_path)
    assert result.returncode == 2
    assert re.search(words, result.stderr)
