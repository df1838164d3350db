"""The ways in which a case can be large: its sizes, and the numbers in it."""

from collections.abc import Callable
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from gridproof.formats.case import Case, Limits
from gridproof.formats.format import Format


class Measure(NamedTuple):
    """`of(case)` is a size, or the distance of some numbers from zero."""

    name: str
    of: Callable[[Case], int]
    limits: Limits
    is_number: bool


def measures_of(format: Format) -> list[Measure]:
    """All but the board's sides."""
    dimensions, sides = format.dimensions, {side.size for side in format.dimensions.sides}
    found = [
        Measure(dimension.what, itemgetter(name), dimension.judges, is_number=False)
        for name, dimension in dimensions.items()
        if name not in sides
    ]
    widest = dict(dimensions.widest)
    for part in format.parts:
        for name, field, limits in part.number_limits(widest):
            found.append(Measure(name, partial(part.largest, field=field), limits, is_number=True))
    return found
