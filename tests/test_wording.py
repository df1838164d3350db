"""States are put into words that a reader can follow."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

import pytest

from gridproof import Cell
from gridproof.rules.wording import in_words


class Walker(NamedTuple):
    at: Cell
    keys_held: frozenset


@dataclass(frozen=True)
class Lamp:
    lit: bool
    facing: Enum


class Opaque:
    pass


@pytest.mark.parametrize(
    ("state", "words"),
    [
        (frozenset({Cell(2, 1), Cell(1, 3), Cell(1, 1)}), "(1, 1), (1, 3) and (2, 1)"),
        ((Cell(1, 2), frozenset()), "(1, 2); nothing"),
        (Walker(Cell(1, 2), frozenset("ba")), "at (1, 2), keys held a and b"),
        (Lamp(False, Enum("Way", "UP_LEFT").UP_LEFT), "lit no, facing up left"),
        (frozenset(range(100)), "0, 1, 2, 3, 4 and 95 more"),
        (frozenset({1, "a"}), "1 and a"),
        ((3, 0, None), "3, 0, nothing"),
        (Opaque(), "Opaque"),
        ("x" * 500, "x" * 119 + "…"),
    ],
)
def test_a_state_in_words(state, words):
    assert in_words(state) == words
