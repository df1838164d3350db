"""What must hold for any format at all, tried on formats that are themselves generated."""

from itertools import islice
from random import Random

import pytest

from gridproof import Cell, Problem
from gridproof.checking.generating import generate, generators_of, kinds_of
from gridproof.formats.case import Edit
from gridproof.formats.changing import families_of, fitted
from gridproof.formats.editing import edited_text, tools_of
from gridproof.formats.mutating import mutated, resembling
from gridproof.formats.picture import Picture
from gridproof.formats.reader import Reader, read_boards
from gridproof.formats.shrinking import REDUCTIONS
from gridproof.page.drawing import board_layers, drawn
from gridproof.support.errors import GridproofError, InputError
from tests.random_formats import Designer

SEEDS = [range(start, start + 20) for start in range(0, 60, 20)]
SEEDS += [pytest.param(range(60, 200), marks=pytest.mark.slow)]
FEWER_SEEDS = [range(5), pytest.param(range(5, 80), marks=pytest.mark.slow)]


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
            if kind not in families_of(design.format):
                assert_sound(design, generate(problem, kind, Random(seed)), seed)


@pytest.mark.parametrize("seeds", FEWER_SEEDS, ids=str)
def test_every_family_is_valid_at_any_size_and_repeats_with_its_seed(seeds):
    asked = made = 0
    for seed in seeds:
        (design, problem), rng = designed(seed), Random(seed)
        format, generators = design.format, generators_of(problem)
        for name in families_of(format):
            [board] = generate(problem, name, Random(seed))
            assert_sound(design, [board], (seed, name))
            size = fitted(format, *(rng.choice((1, 2, 3, 5, 9)) for _ in "rcp"))
            first, again = (generators[name](Random(seed), size) for _ in range(2))
            asked += 1
            if first and format.is_legal([first]):
                made += 1
                assert_sound(design, [first], (seed, name))
                assert format.write([first]) == format.write([again])
    assert made > 0.8 * asked  # promises are kept by construction, and not by luck


@pytest.mark.parametrize("seeds", FEWER_SEEDS, ids=str)
def test_mutation_gives_other_valid_boards_and_leaves_the_old_one_alone(seeds):
    asked = changed = 0
    for seed in seeds:
        (design, problem), rng = designed(seed), Random(seed)
        [board], format = generate(problem, "random", rng, 1), design.format
        for _ in range(25):
            text, other = format.write_case(board), mutated(format, rng, board)
            assert format.write_case(board) == text, seed
            asked += 1
            if other and format.may_share_input([other]):
                assert_sound(design, [other], seed)
                assert format.write_case(other) != text, seed
                board, changed = other, changed + 1
    assert changed > 0.9 * asked


@pytest.mark.parametrize("seeds", FEWER_SEEDS, ids=str)
def test_a_board_that_resembles_a_large_one_is_valid_and_small(seeds):
    asked = made = 0
    for seed in seeds:
        (design, problem), rng = designed(seed), Random(seed)
        [large], format = generate(problem, "scattered", rng, 1), design.format
        for _ in range(6):
            size = fitted(format, *(rng.randint(3, 7) for _ in "rcp"))
            asked += 1
            if small := resembling(format, rng, large, size):
                made += 1
                assert_sound(design, [small], seed)
                spare = 0 if format.frame.has_sides else 2
                assert small.rows <= size.rows + spare, seed
                assert small.columns <= size.columns + spare, seed
    assert made > 0.6 * asked  # some of the large boards are as small as they can be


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
            layers = board_layers(board, sheet) + [drawn(x, board, True) for x in picture.layers()]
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
