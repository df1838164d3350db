"""Whatever format made the samples, the file that is worked out from them is sound."""

from random import Random

import pytest

from gridproof import Problem
from gridproof.checking.generating import generators_of, make_board, random_size
from gridproof.formats.reader import Reader
from gridproof.inference import InferenceError, infer
from gridproof.support.errors import InputError
from tests.random_formats import Designer

SEEDS = [pytest.param(range(40), marks=pytest.mark.slow)]


def inputs_of(problem, rng, count):
    """Small valid inputs. A try that finds no board is left out."""
    format, generators = problem.format, list(generators_of(problem).values())
    for _ in range(count):
        cases = max(format.cases[0], min(format.cases[1], rng.randint(1, 3)))
        sizes = [random_size(format, rng, 2, 7, cases) for _ in range(cases)]
        boards = [make_board(format, rng.choice(generators), rng, size) for size in sizes]
        if all(boards) and format.may_share_input(boards):
            yield boards


def is_valid(format, text):
    reader = Reader(format, [text])
    return format.is_legal(list(reader.boards())) and not reader.notes


def check(seed):
    """Whether the samples of one made-up format were understood."""
    rng = Random(seed)
    original = Problem(title="made up", input=Designer(rng).format)
    texts = [original.format.write(boards) for boards in inputs_of(original, rng, 4)]
    try:
        guess = infer([(text, None) for text in texts])
    except InferenceError as error:
        assert "can't be declared:" not in str(error), seed
        return False
    format = guess.problem.format
    assert all(is_valid(format, text) for text in texts if text.strip()), seed
    made = list(inputs_of(guess.problem, rng, 6))
    assert made, seed
    for boards in made:
        assert is_valid(format, format.write(boards)), seed
        for option in guess.ruling_out(boards)[:1]:
            narrower = guess.with_choices(option.choices).problem.format
            assert not is_allowed(narrower, format.write(boards)), (seed, option)
    return True


def is_allowed(format, text):
    reader = Reader(format, [text], patient=True)
    try:
        return not any(batch.flaw for batch in list(reader.batches())) and not reader.breaches
    except InputError:
        return False


@pytest.mark.parametrize("seeds", SEEDS)
def test_the_file_reads_its_samples_and_generates_only_what_it_allows(seeds):
    understood = [check(seed) for seed in seeds]
    # The rest have lengths such as `l*(a*b + 1)`, or JSON with layers, and get a message.
    assert sum(understood) >= 0.65 * len(understood)
