"""Declared rules against Google's official answers."""

import os
from pathlib import Path

import pytest

from gridproof.formats.reader import read_boards
from tests.code_jam_formats import FORMATS


def official_cases(name, test_set):
    """Each case's board, and the tokens of its official answer."""
    file = Path(os.environ.get("GRIDPROOF_JUDGE_DATA", "no such folder"), name, f"{test_set}.in")
    if not file.exists():
        pytest.skip("set GRIDPROOF_JUDGE_DATA to a folder with the judges' data")
    answers = [case.split()[1:] for case in file.with_suffix(".ans").read_text().split("Case ")[1:]]
    return list(zip(read_boards(FORMATS[name], file.read_text()), answers, strict=True))


def answer(rules, board):
    return rules.answer_of(rules.run(board))


def scene(rules, board):
    return rules.scene_of(board, rules.run(board))
