"""The contract: what must hold for every problem of the catalogue, and for the example files."""

import ast
import os
import re
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

import pytest

import gridproof
from gridproof.answering.answers import answer_text, output_text, scene_of
from gridproof.answering.compare import first_wrong
from gridproof.answering.samples import answers_in_time, disagreement, require_right_samples
from gridproof.catalogue.entries import LABELS, entry, find
from gridproof.checking.generating import generate, kinds_of
from gridproof.checking.own_programs import output_of
from gridproof.checking.runs import FINISHED, WRONG_ANSWER, Outcome
from gridproof.checking.sources import random_boards
from gridproof.formats.changing import families_of
from gridproof.formats.picture import Picture
from gridproof.formats.reader import read_boards
from gridproof.formats.shrinking import REDUCTIONS
from gridproof.page.drawing import board_layers, drawn
from gridproof.problems import NAMES, built_in
from tests.hunting import hunt
from tests.support import EXAMPLES, FIRST_THREE, PROGRAMS, ROOT, example, solved

TOPICS = {
    *("flood fill", "shortest path", "weighted search", "search with state", "backtracking"),
    *("dynamic programming", "prefix sums", "queries", "counting", "binary search", "greedy"),
    *("constructive", "simulation", "game"),
}
RAW_VALUE = re.compile(r"None|frozenset|array\(|np\.|[{}]| at 0x")
JUDGE_DATA = Path(os.environ.get("GRIDPROOF_JUDGE_DATA", "/nowhere"))

in_catalogue = pytest.mark.parametrize("name", NAMES)
# The quick tests try a few boards of every problem, and the slow ones many more.
few_and_many = pytest.mark.parametrize("count", [6, pytest.param(120, marks=pytest.mark.slow)])


@pytest.fixture(params=sorted({*NAMES, *(path.stem for path in EXAMPLES)}))
def problem(request):
    return built_in(request.param) if request.param in NAMES else example(request.param)


@cache
def small_boards(problem, count):
    """Literal rules may take exponential time, so these are among the smallest."""
    boards = list(islice(random_boards(problem, Random(1)), 2 * count))
    assert len(boards) == 2 * count
    return sorted(boards, key=lambda board: board.rows * board.columns)[:count]


def is_right(problem, board, output):
    return first_wrong(problem, [board], [answer_text(problem, board)], output) is None


@in_catalogue
def test_the_entry_is_complete(name):
    listed = entry(name)
    assert listed.judge
    assert len(listed.problem.summary.split()) >= 10
    assert listed.topics
    assert set(listed.topics) <= TOPICS
    assert set(listed.about) >= ({"Evidence", "Limits"} if name in FIRST_THREE else set(LABELS))
    assert find(listed.url) == name
    assert all(not isinstance(sample, str) for sample in listed.problem.samples)
    assert listed.problem.rules
    assert listed.problem.wrong_ideas


def test_samples_are_legal_and_right(problem):
    assert problem.samples
    require_right_samples(problem)
    for sample in problem.sample_inputs:
        output, warnings = solved(problem, sample)
        assert output.strip()
        assert not warnings
        assert problem.format.is_legal(read_boards(problem.format, sample))


@pytest.mark.slow
def test_every_kind_is_valid_and_reads_back(problem):
    families = families_of(problem.format)
    # Every family at full size would take too long, so each problem tries two of them.
    some = Random(problem.title).sample(sorted(families), min(2, len(families)))
    for kind in [kind for kind in kinds_of(problem) if kind not in families] + some:
        cases = max(2, problem.format.cases[0]) if kind == "many-cases" else None
        text = problem.format.write(generate(problem, kind, Random(1), cases))
        boards = read_boards(problem.format, text)
        assert problem.format.is_legal(boards)
        assert problem.format.write(boards) == text


def test_a_seed_gives_one_input(problem):
    seeds = (1, 1, 2, 3, 4)
    texts = [problem.format.write(generate(problem, "random", Random(seed))) for seed in seeds]
    assert texts[0] == texts[1]
    assert len(set(texts)) > 1


@few_and_many
def test_function_and_rules_agree(problem, count):
    literal = replace(problem, solve=None) if problem.rules else problem
    compared = 0
    for board in small_boards(problem, count):
        for answer in answers_in_time(literal, [board], 0.3):
            assert is_right(problem, board, output_text(problem, [answer]))
            compared += 1
    assert compared >= count // 2


@in_catalogue
@few_and_many
def test_an_independent_program_agrees(name, count):
    problem = built_in(name)
    folder = PROGRAMS if name in FIRST_THREE else ROOT / "tests" / "solutions"
    program = (folder / f"{name}.py").read_text()
    assert "gridproof" not in program
    for board in small_boards(problem, count):
        text = problem.format.write([board])
        assert is_right(problem, board, output_of(problem, program, text, seconds=20)), text


@in_catalogue
def test_each_wrong_idea_is_refuted_by_its_counterexample(name):
    problem = built_in(name)
    for idea in problem.wrong_ideas:
        boards = read_boards(problem.format, idea.counterexample)
        assert problem.format.is_legal(boards)
        output = output_of(problem, idea.program, problem.format.write(boards))
        assert output.strip(), "it must answer, and not crash"
        answers = [answer_text(problem, board) for board in boards]
        assert first_wrong(problem, boards, answers, output) is not None


@pytest.mark.slow
@in_catalogue
def test_the_hunt_finds_and_names_each_wrong_idea(name):
    problem = built_in(name)
    # A hunt always tries the known counterexamples, and must not need them.
    untold = [replace(one, counterexample=problem.sample_inputs[0]) for one in problem.wrong_ideas]
    problem = replace(problem, wrong_ideas=untold)
    for idea in problem.wrong_ideas:

        def program(run, idea=idea):
            return Outcome(FINISHED, output_of(problem, idea.program, run.input, seconds=5))

        report = hunt(problem, program, seconds_a_run=0.02)
        assert report.verdict == WRONG_ANSWER
        assert any(idea.title in note for note in report.notes)


@pytest.mark.slow
@pytest.mark.parametrize("name", [n for n in NAMES if "official" in entry(n).about["Evidence"]])
def test_official_data_is_reproduced(name):
    problem, inputs = built_in(name), sorted((JUDGE_DATA / name).glob("*.in"))
    if not inputs:
        pytest.skip("GRIDPROOF_JUDGE_DATA has no data for it")
    for file in inputs:
        boards = read_boards(problem.format, file.read_text())
        answers = answers_in_time(problem, boards, 600)
        assert len(answers) == len(boards)
        assert not disagreement(problem, boards, answers, file.with_suffix(".ans").read_text())


@few_and_many
def test_scenes_stay_on_the_board_and_speak(problem, count):
    sample = read_boards(problem.format, problem.sample_inputs[0])[:1]
    for board in [*sample, *small_boards(problem, count)[::3]]:
        scene = scene_of(problem, board)
        assert not RAW_VALUE.search(scene.reason)
        assert len(scene.reason.split()) >= 5
        assert "own function answers" not in scene.reason
        assert scene.layers or board not in sample
        picture = Picture(problem.format, board)
        over = [drawn(layer, board, True) for layer in picture.layers()]
        assert board_layers(board, next(iter(picture.sheets), None)) or over
        for layer in scene.layers:
            shown = drawn(layer, board, True)
            if shown["kind"] in ("marks", "route", "arrows", "areas"):
                assert all(cell in board for cell in shown["data"].reshape(-1, 2).tolist())
            if shown["playable"]:
                assert all(layer.caption_at(step) for step in range(min(shown["steps"], 50)))
        for cell in islice(board, 200) if scene.describe else ():
            assert not RAW_VALUE.search(scene.describe(cell))


@few_and_many
def test_shrinking_never_grows(problem, count):
    for board in small_boards(problem, count)[::6]:
        before = problem.format.write([board])
        for reduction in REDUCTIONS:
            for smaller in islice(reduction(problem.format, board), 30):
                assert smaller.rows <= board.rows
                assert smaller.columns <= board.columns
                assert problem.format.write([smaller]) != before


def test_problems_use_only_the_public_api():
    folder = ROOT / "pysrc/gridproof/problems"
    for file in set(folder.rglob("*.py")) - {folder / "__init__.py"}:
        # The three problems that are folders import their own parts.
        own = () if file.parent == folder else ("gridproof.problems", "gridproof.support.words")
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.ImportFrom) and node.module == "gridproof":
                assert {alias.name for alias in node.names} <= set(gridproof.__all__)
            elif isinstance(node, ast.ImportFrom) and node.module.startswith("gridproof."):
                assert node.module.startswith(own), file


def test_the_page_names_no_problem():
    for file in (ROOT / "web").rglob("*.js"):
        assert not re.search(rf"[\"'`/]({'|'.join(NAMES)})[\"'`]", file.read_text()), file
