"""An edit changes its own case and nothing else."""

import pytest

from gridproof import Cell
from gridproof.formats.case import Edit
from gridproof.formats.editing import edited_text
from gridproof.problems import built_in
from gridproof.support.errors import GridproofError

MAPS = "Input\n2\n2 2\np c\nm m\n\n2 3\nPEC\nMME\nOutput\nanything"


@pytest.mark.parametrize(
    ("name", "before", "case", "action", "cells", "old", "new"),
    [
        ("mvp", MAPS, 1, "paint W", [(1, 2), (2, 3)], "PEC\nMME", "PWC\nMMW"),
        ("mvp", MAPS, 1, "paint P", [(2, 3)], "PEC\nMME", "EEC\nMMP"),
        ("mvp", MAPS, 1, "paint E", [(1, 1)], "PEC", "EEC"),
        ("mvp", MAPS, 0, "drag ", [(1, 1), (2, 2)], "p c\nm m", "MC\nMP"),
        ("mvp", MAPS, 1, "resize ", [(3, 2)], "2 3\nPEC\nMME", "3 2\nPE\nMM\nEE"),
        ("mimo", "2 1 2 1 1 2 1 1 1 1 1", 0, "add ", [(1, 2)], " 1 2 1 1 2 ", " 1 2 2\n1 2\n1 2 "),
        ("mimo", "1 2 2\n1 2\n1 2\n", 0, "remove ", [(1, 2)], "1 2 2\n1 2\n", "1 2 1\n"),
        ("castle", "2 2 1\n1 2\n", 0, "add ", [(1, 2), (2, 2)], "1\n1 2", "2\n1 2\n2 2"),
        ("castle", "3 3 2\n1 2\n3 3\n", 0, "resize ", [(2, 3)], "3 3 2\n1 2\n3 3", "2 3 1\n1 2"),
    ],
)
def test_edit(name, before, case, action, cells, old, new):
    cells = [Cell(*cell) for cell in cells]
    after = edited_text(built_in(name).format, before, case, Edit(*action.split(" "), cells))
    assert after == before.replace(old, new) != before


def test_a_resize_past_our_limits_is_refused():
    with pytest.raises(GridproofError, match="9,000×9,000 is over our limit of 25,000,000 cells"):
        edited_text(built_in("mvp").format, MAPS, 0, Edit("resize", "", [Cell(9000, 9000)]))
