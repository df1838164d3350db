"""Formats that other people designed, on their own official inputs."""

import os
from pathlib import Path
from random import Random

import pytest

from gridproof import Problem
from gridproof.checking.generating import generate
from gridproof.formats.reader import Reader, read_boards
from tests.code_jam_formats import FORMATS

JUDGE_DATA = Path(os.environ.get("GRIDPROOF_JUDGE_DATA", "no such folder"))


@pytest.mark.parametrize("name", FORMATS)
def test_official_inputs_are_read_valid_and_written_back(name):
    files = sorted((JUDGE_DATA / name).glob("*.in"))
    if not files:
        pytest.skip("set GRIDPROOF_JUDGE_DATA to a folder with the judges' data")
    format = FORMATS[name]
    for file in files:
        text = file.read_text()
        reader = Reader(format, [text])
        boards = list(reader.boards())
        assert reader.notes == []
        assert format.is_legal(boards)
        assert [line.split() for line in format.write(boards).strip().splitlines()] == [
            line.split() for line in text.strip().splitlines()
        ]


@pytest.mark.parametrize("name", FORMATS)
def test_generated_inputs_read_back(name):
    problem = Problem(title=name, input=FORMATS[name], solve=lambda board: 0)
    text = problem.format.write(generate(problem, "random", Random(1)))
    assert problem.format.write(read_boards(problem.format, text)) == text
