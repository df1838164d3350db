"""The calls of the Guess view, without a browser."""

import pytest

from tests.test_page import ask, new_session  # noqa: F401

MAZE = "3 4\nS..#\n.#..\n....\n"


def infer(*inputs, statement="", choices=None):
    samples = [{"input": text, "output": ""} for text in inputs]
    return ask("infer", samples=samples, statement=statement, choices=choices or {})


def test_the_coloured_sample_is_the_sample_with_its_parts_named():
    guess = infer(MAZE, statement="Input\nTwo integers h and w (1 ≤ h, w ≤ 9).\nTime limit: 3 s")
    [sample] = guess["samples"]
    assert ["".join(text for text, _ in line["pieces"]) for line in sample["lines"]] == (
        MAZE.splitlines()
    )
    assert sample["lines"][0] == {"pieces": [["3", 0], [" ", -1], ["4", 1]], "starts": ["h", "w"]}
    assert guess["stated"] == ["The time limit is 3 s."]


def test_a_long_sample_is_cut():
    [sample] = infer("50 2\n" + ".#\n" * 50)["samples"]
    assert sample["isCut"] and len(sample["lines"]) == 30


@pytest.mark.parametrize("sample", [MAZE, 'grid = [["1","0"],["0","0"],["1","1"]], k = 2'])
def test_examples_are_valid_inputs_of_the_guessed_file(sample):
    ask("open", name="custom", source=infer(sample)["source"])
    examples = ask("examples", seed=0)
    assert len(examples) > 1
    for example in examples:
        solved = ask("solve", data=example["input"], case=0)
        assert (solved["count"], solved["error"], solved["warnings"]) == (1, None, [])


def test_a_failure_names_the_box_as_it_was_pasted():
    failure = infer("", MAZE, MAZE, "2 2\n.é\n..\n")
    assert (failure["box"], failure["line"], failure["isStatement"]) == (3, 2, False)


def test_a_choice_can_be_made_and_forgotten():
    first = infer(MAZE)
    offers = ask("ruling_out", input="2 2\n.S\n..\n")
    assert infer(MAZE, choices=offers[0]["choices"])["source"] != first["source"]
    assert infer(MAZE) == first
