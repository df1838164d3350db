"""What must hold for any format at all, tried on formats that are themselves generated."""

from itertools import islice
from random import Random

import pytest

from gridproof import Cell, Problem
from gridproof.checking.generating import generate, kinds_of
from gridproof.formats.case import Edit
from gridproof.formats.editing import edited_text, tools_of
from gridproof.formats.picture import Picture
from gridproof.formats.reader import Reader, read_boards
from gridproof.formats.shrinking import REDUCTIONS
from gridproof.page.drawing import board_layers
from gridproof.support.errors import GridproofError, InputError
from tests.random_formats import Designer

SEEDS = [range(start, start + 20) for start in range(0, 60, 20)]
SEEDS += [pytest.param(range(60, 200), marks=pytest.mark.slow)]


def designed(seed):
    design = Designer(Random(seed))
    return design, Problem(title=f"format {seed}", input=design.format, solve=lambda board: 0)


def assert_sound(design, boards, seed):
    """Valid by the plain checks, read with no warning, and the same when written again."""
    format = design.format
    text = format.write(boards)
    reader = Reader(format, [text])
    read = list(reader.boards())
    assert (seed, reader.notes, format.write(read)) == (seed, [], text)
    for made, board in zip(boards, read, strict=True):
        assert (seed, made.rows, made.columns) == (seed, board.rows, board.columns)
        broken = [name for name, holds in design.checks if not (holds(made) and holds(board))]
        assert (seed, broken) == (seed, []), text
    for name, most in design.options.get("total", {}).items():
        assert sum(board[name] for board in read) <= most


@pytest.mark.parametrize("seeds", SEEDS, ids=str)
def test_what_is_generated_is_valid_and_reads_back(seeds):
    for seed in seeds:
        design, problem = designed(seed)
        for kind in kinds_of(problem):
            assert_sound(design, generate(problem, kind, Random(seed)), seed)


@pytest.mark.parametrize("seeds", SEEDS, ids=str)
def test_every_step_of_shrinking_is_valid_and_it_ends(seeds):
    offered = legal = 0
    for seed in seeds:
        (design, problem), rng = designed(seed), Random(seed)
        [board], format = generate(problem, "random", rng, 1), design.format
        for _ in range(300):
            steps = [s for reduce in REDUCTIONS for s in islice(reduce(format, board), 2)]
            kept = [step for step in steps if format.is_legal([step])]
            offered, legal = offered + len(steps), legal + len(kept)
            if not kept:
                break
            board = rng.choice(kept)
            assert_sound(design, [board], seed)
        else:
            pytest.fail(f"shrinking format {seed} did not end")
    assert legal > 0.7 * offered > 0  # promises are kept by construction, and not by luck


@pytest.mark.parametrize("seeds", SEEDS, ids=str)
def test_damaged_text_is_refused_at_a_place_in_it_or_is_valid(seeds):
    refused = 0
    for seed in seeds:
        (design, problem), rng = designed(seed), Random(seed)
        text = design.format.write(generate(problem, "random", rng))
        for _ in range(8):
            at = rng.randrange(len(text))
            junk = rng.choice(["", "", "7", " ", "\n", "x", "-", ".", "[", ",", "9" * 25])
            damaged = text[:at] + junk + text[at + rng.randint(0, 2) :]
            reader = Reader(design.format, [damaged])
            try:
                boards = list(reader.boards())
            except InputError as error:
                line, column = error.spot
                assert 1 <= column <= len(damaged.split("\n")[line - 1]) + 1, (seed, damaged)
                refused += 1
                continue
            for board in [] if reader.notes else boards:
                assert [name for name, holds in design.checks if not holds(board)] == [], seed
    assert refused > 3 * len(seeds)


@pytest.mark.parametrize("seeds", SEEDS, ids=str)
def test_any_case_can_be_drawn_and_edited(seeds):
    changes = 0
    for seed in seeds:
        (design, problem), rng = designed(seed), Random(seed)
        format = design.format
        text = format.write(generate(problem, "random", rng))
        [board, *others] = read_boards(format, text)
        picture = Picture(format, board)
        for sheet in picture.sheets or [None]:
            layers = board_layers(board, sheet, picture.layers())
            assert all(l["data"].min(initial=1) >= 1 for l in layers if l["kind"] == "marks")  # noqa: E741
        for action, value, _, part in [*tools_of(format), ("resize", "", "", None)]:
            cells = [Cell(rng.randint(1, board.rows), rng.randint(1, board.columns)) for _ in "12"]
            edit = Edit(action, "2" if action == "number" else value, cells, part or "grid")
            try:
                after = edited_text(format, text, 0, edit)
            except GridproofError as error:
                assert not isinstance(error, InputError), seed
                continue
            changes += after != text
            cases = [batch.boards[0] for batch in Reader(format, [after]).batches(one_by_one=True)]
            assert [*map(format.write_case, cases[1:])] == [*map(format.write_case, others)], seed
    assert changes > len(seeds)
