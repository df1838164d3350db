"""Sizes in an input: refused past our limits, and warned of past the judge's."""

from typing import NamedTuple

from gridproof.errors import InputError, Spot
from gridproof.inputs import limits
from gridproof.inputs.scanner import Scanner
from gridproof.inputs.shapes import Limits, Points, Shape
from gridproof.inputs.validity import within
from gridproof.words import counted


class SizeRule(NamedTuple):
    """One size, with both sets of limits."""

    what: str
    judges: Limits
    ours: Limits

    def judged(self, scanner: Scanner, value: int, spot: Spot) -> int:
        """The value, if we can take it."""
        if value < self.ours[0]:
            raise InputError(spot, f"{self.what} must be at least {self.ours[0]}, not {value}")
        if value > self.ours[1]:
            past = f"{value:,} is past our limit of {self.ours[1]:,}"
            raise InputError(spot, f"{self.what} is too big: {past}")
        if not within(self.judges, value):
            allowed = "the judge's limits of {:,} to {:,}".format(*self.judges)
            scanner.warn(self.what, spot, f"{self.what} is {value:,}, outside {allowed}")
        return value


def size_rule(shape: Shape, name: str) -> SizeRule:
    """The rule for `cases`, `rows`, `columns` or `count`."""
    least, most = {"cases": (0, limits.MAX_CASES), "count": (0, limits.MAX_POINTS)}.get(
        name, (1, limits.MAX_SIDE)
    )
    judges = getattr(shape, name) or (1, 1)
    things = f"{shape.name}s" if name == "count" and isinstance(shape, Points) else name
    return SizeRule(f"the number of {things}", judges, (least, max(most, judges[1])))


def require_total(shape: Points, points: int, spot: Spot) -> None:
    """Refuse a header that brings the whole input's points past our limit."""
    most = max(limits.MAX_POINTS_IN_ALL, shape.count[1], shape.total or 0)
    if points > most:
        promised = f"with this case, the input has {counted(points, shape.name)}"
        raise InputError(spot, f"{promised}, which is past our limit of {most:,} in all")


def judge_total(scanner: Scanner, shape: Shape, points: int, spot: Spot) -> None:
    """Warn once the points so far pass the judge's limit for a whole input."""
    if isinstance(shape, Points) and shape.total is not None and points > shape.total:
        most = counted(shape.total, shape.name)
        scanner.warn("total", spot, f"the input passes the judge's limit of {most} in all")
