"""Formats, limits and promises that are worked out from samples."""

import os
from pathlib import Path
from random import Random

import pytest

from gridproof.checking.generating import generate
from gridproof.formats.reader import read_boards
from gridproof.inference import InferenceError, infer
from gridproof.inference.limit_text import as_bound
from tests.support import gridproof
from tools.bench.inferring import atcoder_trials, google_trial, status_of

VALID, BREACH, UNREADABLE = 0, 1, 2
JUDGE_DATA = Path(os.environ.get("GRIDPROOF_JUDGE_DATA", "no such folder"))


def text(lines):
    return lines.replace("/", "\n") + "\n"


def guessed(*samples, statement="", **choices):
    pairs = [sample if isinstance(sample, tuple) else (sample, None) for sample in samples]
    return infer([(text(given), out and text(out)) for given, out in pairs], statement, choices)


def status(guess, lines):
    return status_of(guess.problem.format, text(lines))


def compact(guess):
    return "".join(guess.source.split()).replace(",)", ")")


# Samples, a piece of the declaration, and another input of that format.
FORMATS = {
    "header and grid": (["2 3/.#./..#"], 'rows="h", columns="w"', "3 1/./#/."),
    "columns first": (["3 2/.#./..#"], "Line(w=Int(1, 8), h=Int(1, 8))", "1 3/./#/."),
    "one row": (["1 3/100 50 1"], 'Numbers("grid"', "2 1/5/6"),
    "square of digits": (["3/010/110/001"], 'Chars("grid", "01"', "2/11/00"),
    "spaced cells": (["2 3/. o ./x . ."], "spaced=True", "1 2/o x"),
    "two grids": (["2 3/1 5 3/4 2 6/7 1 9/3 8 2"], 'Numbers("grid2"', "1 1/4/5"),
    "side of 2n": (["1/IO/OO", "2/IOII/OOIO/IIII/OIOI"], 'rows="2*n"', "1/II/II"),
    "n - 1 values": (["4/7 9 8", "3/6 6"], 'Row("values", "n - 1"', "2/5"),
    "three in a cell": (["1 2/3 4 5 9 1 1", "2 1/1 2 3/4 5 6"], "Line(a=", "1 1/7 8 9"),
    "growing triangle": (
        ["3/7/3 8/8 1 0"],
        '"n*(n + 1)//2", Int(0, 8), triangle="growing"',
        "2/1/2 3",
    ),
    "shrinking triangle": (["4/7 5 9/3 8/6"], '"(n - 1)*n//2"', "3/5 6/7"),
    "triangle of decimals": (["3/0.5/1.5 2.5/1.5 0.5 0.5"], "triangle=", "2/1/2.25 3"),
    "layers of one size": (["2/#../.../..#//.#./###/.#."], 'layers="l", rows=3', "1/#../.../..#"),
    "strip": (["5/.#.../...#."], 'rows=2, columns="w"', "1/./#"),
    "fixed sides": (["x.o/.../o.x", "xxx/.o./..o"], "rows=3, columns=3", "abc/def/ghi"),
    "layers": (
        ["2 3 4/S.../.##./...#//####/#..#/#E##/0 0 0"],
        "blank_lines=True",
        "1 1 2/SE/0 0 0",
    ),
    "points": (["5 7 3/1 6/5 2/3 3"], 'sides=("h", "w")', "1000000000 1000000000 1/9 9"),
    "plane": (["3/-5 3/4 0/2 -1"], "plane=(-5, 4)", "1/70 80"),
    "rectangles": (["3 2/.*./**./..*/1 1 2 2/2 2 3 3"], "Rectangle()", "1 1/*/1 1 1 1"),
    "operations": (["2 3/010/111/4/Q/M 0 2 1/Q/M 1 0 0"], '"Q": Line()', "1 1/0/1/Q"),
    "moves": (["5 4 9/RRDLU"], 'Word("DLRU", "n")', "2 3 3/UU"),
    "keyword": (["2/2 left/1 3/5 7/1 up/3"], 'OneOf("left", "up")', "1/1 down/5"),
    "decimals": (["2 0.25/1.5 2.75"], "places=2", "1 0.5/3.125"),
    "values after their count": (["3 10 20 15", "2 7 7"], "same_line=True", "1 4"),
    "counted cases": (["2/1 2/*./2 3/**./.*."], "cases=(1, 5)", "1/3 1/*/./*"),
    "cases until zeros": (["1 2/*@/3 1/*/@/@/0 0"], 'until="0 0"', "1 1/@/0 0"),
    "cases until the end": (["1 2/-#/3 1/#/-/-/2 2/--/#-"], "until=EOF", "1 1/#"),
    "no header": (["#./../#.//#../.##"], "rows=(1, 8), columns=(1, 8)", "#...//."),
    "commas": (["6,10/0,14/9,0//y=7/x=5"], 'separator="="', "1,1//x=2"),
    "named arguments": (["grid = [[1,0,1],[0,1,1]], k = 2"], "Arguments(", "[[1]]/1"),
    "bare arguments": (['[["X","O"]]/[0,1]'], "Place(", '[["O"],["Z"]]/[1,0]'),
}


@pytest.mark.parametrize("name", FORMATS)
def test_a_format_is_found_and_reads_another_input(name):
    samples, piece, other = FORMATS[name]
    guess = guessed(*samples)
    assert "".join(piece.split()) in compact(guess), guess.source
    assert [status(guess, sample) for sample in samples] == [VALID] * len(samples)
    assert status(guess, other) != UNREADABLE
    format, written = guess.problem.format, text(samples[0])
    if "Arguments" not in guess.source:
        assert format.write(read_boards(format, written)) == written


# Samples, an input that keeps their promises, and one that breaks only this one.
PROMISES = {
    "one start": (["2 3/.S./#.G"], "1 3/S.G", "1 3/SSG"),
    "wall": (["3 4/####/#S.#/####"], "4 3/###/#.#/#S#/###", "3 3/###/#S./###"),
    "free corners": (["2 3/.#./#.."], "1 3/.#.", "1 3/#.."),
    "start on a free cell": (["2 3 1 3/##./#.#"], "1 2 1 2/#.", "1 2 1 1/#."),
    "start is not the goal": (["3 4/1 1/2 3/.#../..../#..."], "1 3/1 3/1 1/.#.", "1 3/1 1/1 1/.#."),
    "distinct points": (["5 7 3/1 6/5 2/3 3"], "3 3 2/1 2/2 2", "3 3 2/2 2/2 2"),
    "inside the board": (["5 7 3/1 6/5 2/3 3"], "2 3 1/1 3", "2 3 1/3 1"),
    "from zero": (["5 7 3/0 6/4 2/3 3"], "2 3 1/0 2", "2 3 1/2 1"),
    "corners": (["3 2/.*./**./..*/1 1 2 2/2 2 3 3"], "2 1/*./../1 1 1 2", "2 1/*./../1 2 1 1"),
    "permutation": (["4/3 1 4 2"], "2/2 1", "2/2 2"),
    "symmetry": (["3/0 1 5/1 0 2/5 2 0"], "2/0 4/4 0", "2/0 4/3 0"),
    "zero diagonal": (["3/0 1 5/4 0 2/3 2 0"], "2/0 4/3 0", "2/1 4/3 0"),
    "sorted grid": (["[[1,4,7],[2,5,9],[3,8,12]]"], "[[1,2],[2,3]]", "[[2,1],[2,3]]"),
    "range": (["4/2 50/7 7/10 90/4 30"], "1/2 3", "1/3 2"),
    "floor under ceiling": (["2 3/9 5 7/4 8 6/3 5 1/1 7 2"], "1 1/5/4", "1 1/4/5"),
    "sum": (["2 2/3/2 1 1", "3 5/5/1 2 3 4 5"], "2 2/2/2 2", "2 2/2/1 2"),
    "route": (["1 3/S.G", "2 2/S#/.G", "2 3/G.#/#.S"], "1 3/GS#", "1 3/G#S"),
}


@pytest.mark.parametrize("name", PROMISES)
def test_a_promise_is_learnt(name):
    samples, keeps, breaks = PROMISES[name]
    guess = guessed(*samples)
    assert (status(guess, keeps), status(guess, breaks)) == (VALID, BREACH), guess.source


def test_a_long_format_is_found_although_many_short_ones_nearly_fit():
    rng, cases = Random(1), []
    for rows, columns in ((56, 10), (31, 47), (8, 23)):
        grid = ["".join(rng.choices("01", k=columns)) for _ in range(rows)]
        cases += [f"{rows} {columns}", *grid, "5", "M 3 4 0", "Q", "M 0 6 1", "Q", "Q"]
    assert status(guessed("/".join(["3", *cases])), "1/1 2/01/2/Q/M 0 1 0") != UNREADABLE


def test_square_samples_give_only_squares_until_the_doubt_is_settled():
    guess = guessed("2 2/1 7/7 3")
    [doubt] = guess.doubts
    wide, tall = "1 2/3 3", "2 1/3 3"
    assert (doubt.is_settled, status(guess, wide)) == (False, BREACH)
    rows_first, columns_first = (guess.with_choices(each.choices) for each in doubt.options[:2])
    assert (status(rows_first, wide), status(columns_first, tall)) == (VALID, VALID)
    assert rows_first.doubts[0].is_settled


def test_the_format_block_gives_structure_and_names():
    block = "W H\nA_1 A_2 \\ldots A_{H-1}\nB_{1,1} ... B_{1,W}\n:\nB_{H,1} ... B_{H,W}\n"
    guess = guessed("3 3/1 2/5 5 4/1 8 3/2 2 9", statement=block)
    assert 'Row("A","H-1",' in compact(guess).replace("+-", "-")
    assert 'rows="H",columns="W"' in compact(guess)
    assert guess.doubts == []


def test_stated_limits_are_used_unless_a_sample_breaks_them():
    statement = (
        "Input\nThe first line has n and m (2 ≤ n, m ≤ 1000), and k (1 ≤ k ≤ 5).\n"
        "It is guaranteed that n ⋅ m ≤ 5000."
    )
    guess = guessed("2 3 70/.#./#.#", statement=statement)
    assert "n=Int(2,1000),m=Int(2,1000)" in compact(guess)
    assert 'at_most={"n*m":5000}' in compact(guess)
    assert "Int(1,70)" in compact(guess)
    assert any("1 ≤ k ≤ 5" in note for note in guess.notes)


def test_outputs_give_the_template_the_tolerance_and_the_queries():
    problem = guessed(("2/1 2/*./1 1/*", "Case #1: 0.500000/Case #2: 1.000000")).problem
    assert (problem.output, problem.tolerance) == ("Case #{number}: {answer}", 1e-6)
    assert "prints=True" in guessed(("2 3 2/.*./**./1 1/2 3", "0/1")).source


def test_an_input_can_be_ruled_out_by_what_it_relies_on():
    guess = guessed("3 4/S..#/.#../...G")
    lines = "1 3/S#G"
    boards = read_boards(guess.problem.format, text(lines))
    relied = [each.sentence for each in guess.relied_on(boards)]
    assert "h may be 1. In the samples, it is at least 3." in relied
    options = guess.ruling_out(boards)
    assert "There is a way from G to S that avoids '#'." in [each.sentence for each in options]
    for option in options:
        narrower = guess.with_choices(option.choices)
        assert (status(narrower, lines), status(narrower, "3 4/S..#/.#../...G")) == (BREACH, VALID)
    assert guess.relied_on(read_boards(guess.problem.format, guess.samples[0].input)) == []


def test_assumptions_can_be_edited_and_switched_off():
    guess = guessed("2 3 40/.S./#..")
    ids = {each.sentence: each.id for each in guess.assumptions}
    limit, start = ids["k is from 1 to 40."], ids["grid has exactly one cell that holds 'S'."]
    wider = guess.with_choices({limit: "0 to 10^9", start: False, "gone": True})
    assert status(wider, "1 4 1000000000/.SS.") == VALID
    for wrong in ("1 to 5", "many", "1 to 9**9**9", "1 to __import__('os')", "1 to z", "50 to 2"):
        with pytest.raises(InferenceError, match="k can't be"):
            guess.with_choices({limit: wrong})


@pytest.mark.parametrize(
    "formula", ["2**n", "9^9^9", "(9**99)**99", "n**999", "1//0", "a.b", "[1]"]
)
def test_a_formula_that_could_take_long_or_fail_is_no_limit(formula):
    assert as_bound(formula) is None


def test_a_users_text_stays_text():
    guess = infer([("2 3\n\"\\'\n'''\n", '"""\\\n')])
    assert guess.problem.samples == [("2 3\n\"\\'\n'''\n", '"""\\\n')]
    board = read_boards(guessed("from = 3, lambda = [4,5]").problem.format, "3\n[4,5]\n")[0]
    assert (board["from"], list(board["lambda"])) == (3, [4, 5])


def test_spans_name_the_parts_of_a_cleaned_sample():
    guess = infer(
        [("\ufeffSample Input 1\r\n2  3 2 1 \r\n.#.\r\n..#\r\nSample Output 1\r\n7\r\n", None)]
    )
    [(given, output)] = guess.samples
    parts = [(span.name, given[span.start : span.end]) for span in guess.spans[0]]
    assert parts == [("h", "2"), ("w", "3"), ("start", "2 1"), ("grid", ".#.\n..#")]
    assert output == "7\n"


@pytest.mark.parametrize(
    ("samples", "message"),
    [
        (["3 4/..../.#./...."], "sample 1, line [23]: no format explains.*a line of 2 values"),
        (["please find the shortest route"], "sample 1, line 1: no format explains"),
        (["3 20/2 7 9/1 5/4 6 6 1 8"], "line 2: .*a list of its own length"),
        (["2 2/.é/.."], "sample 1, line 2: .*'é'"),
        (["9 9/1 2 3 4 5 6 7 8 9/1 2 3..."], "cut off"),
        (["grid = [[1,2],[3"], "stops being JSON"),
        ([" "], "no sample"),
        (["1 " * 200_000], "too large"),
        (["[1]/" * 1001], "at most 1,000 cases"),
    ],
)
def test_an_input_that_fits_no_format_gets_a_reason(samples, message):
    with pytest.raises(InferenceError, match=message):
        guessed(*samples)


@pytest.mark.slow
def test_noise_gives_a_file_or_a_reason():
    rng, outcomes = Random(1), set()
    tokens = ["0", "1", "1", "2", "2", "3", "-1", "9" * 30, "1.5", ".#", "a", "S", "1,2", "[1]", ""]
    for _ in range(60):
        lines = [
            " ".join(rng.choices(tokens, k=rng.randint(1, 3))) for _ in range(rng.randint(1, 7))
        ]
        try:
            problem = guessed("/".join(lines)).problem
        except InferenceError:
            outcomes.add("reason")
        else:
            made = problem.format.write(generate(problem, "random", rng))
            assert status_of(problem.format, made) == VALID, lines
            outcomes.add("file")
    assert outcomes == {"reason", "file"}


@pytest.mark.slow
def test_the_command_reads_a_folder_and_names_the_file_to_blame(tmp_path):
    (tmp_path / "test").mkdir()
    files = {"sample-1.in": "1 2/#.", "sample-1.out": "4", "sample-2.in": "2 1/#/."}
    for name, lines in files.items():
        (tmp_path / "test" / name).write_text(text(lines))
    done = gridproof("infer", str(tmp_path))
    assert (done.returncode, '("1 2\\n#.\\n", "4\\n")' in done.stdout) == (0, True)
    assert "stay near" in done.stderr
    (tmp_path / "problem.py").write_text(done.stdout)
    (tmp_path / "other.txt").write_text(text("1 2/#é"))
    again = str(tmp_path / "test" / "sample-2.in")
    assert gridproof("validate", str(tmp_path / "problem.py"), again).returncode == 0
    failed = gridproof("infer", str(tmp_path), again, str(tmp_path / "other.txt"))
    assert (failed.returncode, "other.txt:2: " in failed.stderr) == (2, True)


@pytest.mark.slow
def test_the_judges_formats_are_found():
    atcoder = sorted(path.parent for path in JUDGE_DATA.glob("atcoder/*/format.txt"))
    if not atcoder:
        pytest.skip("set GRIDPROOF_JUDGE_DATA to a folder with the judges' data")
    for with_block, target in ((False, 0.85), (True, 0.93)):
        passed = [each.passed for folder in atcoder for each in atcoder_trials(folder, with_block)]
        assert sum(passed) >= target * len(passed)
    assert all(google_trial(path.parent).passed for path in JUDGE_DATA.glob("*/set2.in"))
