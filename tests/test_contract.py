"""What must hold for every problem, built in or written as a file."""

import ast
import re
from dataclasses import replace
from random import Random

import pytest

import gridproof
from gridproof.answering.answers import answer_text, scene_of
from gridproof.checking.generating import generate, kinds_of
from gridproof.checking.sources import random_boards
from gridproof.formats.picture import Picture
from gridproof.formats.reader import read_boards
from gridproof.formats.shrinking import REDUCTIONS
from gridproof.page.drawing import board_layers, drawn
from gridproof.problems import NAMES, built_in
from tests.support import EXAMPLES, ROOT, example, solved


@pytest.fixture(params=[*NAMES, *(path.stem for path in EXAMPLES)])
def problem(request):
    return built_in(request.param) if request.param in NAMES else example(request.param)


def small_boards(problem, count):
    boards = (b for b in random_boards(problem, Random(1)) if max(b.rows, b.columns) <= 5)
    return [next(boards) for _ in range(count)]


@pytest.mark.slow
def test_every_kind_is_valid_and_reads_back(problem):
    for kind in kinds_of(problem):
        cases = 2 if kind == "many-cases" else None
        text = problem.format.write(generate(problem, kind, Random(1), cases))
        boards = read_boards(problem.format, text)
        assert problem.format.is_legal(boards)
        assert problem.format.write(boards) == text


def test_a_seed_gives_one_input(problem):
    texts = [problem.format.write(generate(problem, "random", Random(s))) for s in (1, 1, 2)]
    assert texts[0] == texts[1] != texts[2]


def test_samples_solve_without_warnings(problem):
    assert problem.samples
    for sample in problem.sample_inputs:
        output, warnings = solved(problem, sample)
        assert output.strip()
        assert not warnings


def test_function_and_rules_agree(problem):
    if not (problem.rules and problem.solve):
        pytest.skip("it has only one of the two")
    for board in small_boards(problem, 60):
        assert answer_text(problem, board) == answer_text(replace(problem, solve=None), board)


def test_scenes_stay_on_the_board_and_speak(problem):
    for board in small_boards(problem, 40):
        scene = scene_of(problem, board)
        assert not re.search(r"None|frozenset|array\(|np\.|[{}]| at 0x", scene.reason)
        assert len(scene.reason.split()) >= 5
        picture = Picture(problem.format, board)
        assert board_layers(board, next(iter(picture.sheets), None), picture.layers())
        for layer in scene.layers:
            shown = drawn(layer, board, True)
            if shown["kind"] not in ("heat", "labels"):
                assert all(cell in board for cell in shown["data"].reshape(-1, 2).tolist())
            if shown["playable"]:
                steps = int(shown["high"]) + 1 if shown["kind"] == "heat" else len(shown["data"])
                assert all(layer.caption(step) for step in range(steps))
        for cell in board if scene.describe else ():
            assert not re.search(r"None|np\.|[{}]", scene.describe(cell))


def test_shrinking_never_grows(problem):
    for board in small_boards(problem, 20):
        before = problem.format.write([board])
        for reduction in REDUCTIONS:
            for smaller in reduction(problem.format, board):
                assert smaller.rows <= board.rows
                assert smaller.columns <= board.columns
                assert problem.format.write([smaller]) != before


def test_built_in_problems_use_only_the_public_api():
    for file in (ROOT / "pysrc/gridproof/problems").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.ImportFrom) and node.module == "gridproof":
                assert {alias.name for alias in node.names} <= set(gridproof.__all__)
            elif isinstance(node, ast.ImportFrom) and node.module.startswith("gridproof."):
                assert node.module.startswith(("gridproof.problems", "gridproof.support.words")), (
                    file
                )


def test_the_page_names_no_problem():
    for file in (ROOT / "web").rglob("*.js"):
        assert not re.search(rf"\b({'|'.join(NAMES)})\b", file.read_text(), re.IGNORECASE), file
