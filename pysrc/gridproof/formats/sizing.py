"""Choosing a case's sizes within the judge's limits and caps."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from gridproof.formats.case import COLUMNS, ROWS, Case, within
from gridproof.formats.chance import Size
from gridproof.formats.dimensions import Dimensions
from gridproof.formats.formulas import Formula


class Cap(NamedTuple):
    """A limit on a formula of sizes: in each case, or on its sum over the cases."""

    formula: Formula
    most: int
    is_total: bool
    breach: str  # the warning for an input that passes it

    @classmethod
    def declared(cls, source: str, most: int, is_total: bool, dimensions: Dimensions) -> "Cap":
        """The cap, with every name that it uses made a size."""
        formula = Formula(source)
        if not formula.names or not isinstance(most, int | float):
            raise ValueError("a cap is a formula and a number, as in {'n*m': 10**6}")
        sizes = [dimensions.size(dimensions.behind(name)) for name in formula.names]
        what = sizes[0].what if source == sizes[0].name else ""
        things = what.removeprefix("the number of ") if what.startswith("the ") else f"for {source}"
        subject, where = ("input", " in all") if is_total else ("case", "")
        breach = f"the {subject} passes the judge's limit of {int(most):,} {things}{where}"
        return cls(formula, int(most), is_total, breach)


class Budget(NamedTuple):
    """What a generator must keep to: `cost(sizes)` is at most `most`. It depends on `sizes`."""

    sizes: frozenset[str]
    cost: Callable[[Case], int]
    most: int


def wanted_sizes(dimensions: Dimensions, size: Size, rng: Random | None) -> dict[str, int]:
    """The sizes for a board like this. With `rng`, small lists get different lengths."""
    wanted = {name: dimension.wanted(size) for name, dimension in dimensions.items()}
    free = [name for name in wanted if name not in {side.size for side in dimensions.sides}]
    for name in free if rng and len(free) > 1 else ():
        if rng and 0 < wanted[name] < dimensions[name].judges[1] and rng.random() < 0.5:
            wanted[name] = rng.randint(0, wanted[name])
    return wanted


def nearest_sizes(
    dimensions: Dimensions, wanted: dict[str, int], budgets: Sequence[Budget], given: Case
) -> Case:
    """The sizes nearest to those wanted, within the limits and the budgets."""
    for budget in budgets:
        wanted = _within_budget(dimensions, wanted, budget, given)
    return _within_limits(dimensions, wanted, given)


def _within_limits(dimensions: Dimensions, wanted: Mapping[str, int], given: Case) -> Case:
    sizes: Case = {}
    for name, dimension in dimensions.items():
        low, high = dimensions.limits(name, sizes)
        most = min([high, wanted[name], *(room(sizes) for room in dimension.rooms)])
        dimensions.with_size(sizes, name, given[name] if name in given else max(low, int(most)))
    return sizes


def _within_budget(
    dimensions: Dimensions, wanted: dict[str, int], budget: Budget, given: Case
) -> dict[str, int]:
    """Lower the largest of the budget's sizes first, so that a board of one row stays long."""

    def levelled(level: int) -> dict[str, int]:
        return wanted | {name: min(wanted[name], level) for name in budget.sizes}

    def fits(sizes: dict[str, int]) -> bool:
        return budget.cost(_within_limits(dimensions, sizes, given)) <= budget.most

    if fits(wanted):
        return wanted
    low, high = 0, max([0, *(wanted[name] for name in budget.sizes)])
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if fits(levelled(middle)) else (low, middle - 1)
    return levelled(low)


def as_size(dimensions: Dimensions, sizes: Case) -> Size:
    """What to ask of a generator for these sizes."""
    listed = (
        sizes[name] for name, of in dimensions.items() if not (of.is_of_grid or of.is_derived)
    )
    return Size(sizes[ROWS], sizes[COLUMNS], max(listed, default=0))


def are_within_limits(dimensions: Dimensions, caps: Sequence[Cap], case: Case) -> bool:
    """Whether the judge could give a case of these sizes."""
    fitting = (within(dimensions.limits(name, case), case[name]) for name in dimensions)
    return all(fitting) and all(cap.formula(case) <= cap.most for cap in caps)
