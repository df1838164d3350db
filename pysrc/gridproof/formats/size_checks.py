"""Sizes in an input: refused past our limits, and warned of past the judge's."""

from collections import Counter
from collections.abc import Callable, Sequence

from gridproof.formats.case import Case, Limits, within
from gridproof.formats.dimensions import Dimensions
from gridproof.formats.formulas import Length
from gridproof.formats.sizing import Cap
from gridproof.inputs import limits
from gridproof.inputs.scanner import Scanner
from gridproof.support.errors import InputError, Spot
from gridproof.support.words import counted

Locate = Callable[[], Spot]


class SizeChecks:
    """Follows the sizes through one input. Each is warned of once, unless it `warns_of_all`."""

    def __init__(
        self, scanner: Scanner, dimensions: Dimensions, caps: Sequence[Cap], warns_of_all: bool
    ) -> None:
        self._warns_of_all = warns_of_all
        self._scanner = scanner
        self._dimensions = dimensions
        self.caps = caps
        self.totals: Counter[Cap] = Counter()
        self.records = 0

    def check_count(self, value: int, judges: Limits, locate: Locate) -> None:
        """Refuse a number of cases that we can't take, and warn of one past the judge's."""
        ours = (0, max(limits.MAX_CASES, judges[1]))
        self._check("the number of cases", value, judges, ours, locate, is_of_case=False)

    def _check(
        self, what: str, value: int, judges: Limits, ours: Limits, locate: Locate, is_of_case: bool
    ) -> None:
        if value < ours[0]:
            raise InputError(locate(), f"{what} must be at least {ours[0]}, not {value}")
        if value > ours[1]:
            past = f"{value:,} is past our limit of {ours[1]:,}"
            raise InputError(locate(), f"{what} is too big: {past}")
        if not within(judges, value):
            allowed = "the judge's limits of {:,} to {:,}".format(*judges)
            self._warn(what, f"{what} is {value:,}, outside {allowed}", locate, is_of_case)

    def _warn(self, kind: str, text: str, locate: Locate, is_of_case: bool) -> None:
        if self._warns_of_all and is_of_case:
            kind += str(locate())
        if not self._scanner.has_warned(kind):
            self._scanner.warn_of_breach(kind, locate(), text)

    def check_size(self, name: str, value: int, locate: Locate, case: Case | None = None) -> None:
        """Likewise for a size. With the case, limits that depend on its other sizes count too."""
        dimension = self._dimensions[name]
        judges = dimension.judges if case is None else self._dimensions.limits(name, case)
        self._check(dimension.what, value, judges, dimension.ours, locate, is_of_case=True)

    def most_records(self, length: Length) -> int:
        """How many records we take in a whole input that has a list of this length."""
        longest = length.of({length.size: self._dimensions[length.size].judges[1]})
        totals = (cap.most for cap in self.caps if cap.formula.source == length.size)
        return max(limits.MAX_POINTS_IN_ALL, longest, *totals)

    def expect_records(self, count: int, length: Length, noun: str, spot: Spot) -> None:
        """Refuse a header that brings the whole input's records past our limit."""
        self.records += count
        if self.records > limits.MAX_POINTS_IN_ALL and self.records > self.most_records(length):
            promised = f"with this case, the input has {counted(self.records, noun)}"
            past = f"past our limit of {self.most_records(length):,} in all"
            raise InputError(spot, f"{promised}, which is {past}")

    def add(self, cap: Cap, amount: int, locate: Locate) -> None:
        """Warn once a case, or the cases so far, pass a cap."""
        self.totals[cap] = amount + self.totals[cap] * cap.is_total
        if self.totals[cap] > cap.most:
            self._warn(cap.breach, cap.breach, locate, is_of_case=not cap.is_total)
