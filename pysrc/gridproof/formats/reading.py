"""One case while it is being read: its values so far, and where in the text each one is."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gridproof.formats.case import Case, Flaw, Path
from gridproof.formats.dimensions import Dimensions
from gridproof.formats.formulas import Length
from gridproof.formats.size_checks import SizeChecks
from gridproof.inputs.scanner import Scanner
from gridproof.support.errors import InputError, Spot

if TYPE_CHECKING:
    from gridproof.formats.parts.part import Part


class Reading:
    """`name` is the case's in messages. `next_header_width` is 0 if no case follows."""

    def __init__(
        self,
        scanner: Scanner,
        dimensions: Dimensions,
        sizes: SizeChecks,
        case: Case,
        name: str,
        next_header_width: int,
    ) -> None:
        self.scanner = scanner
        self.sizes = sizes
        self.case = case
        self.name = name
        self.next_header_width = next_header_width
        self.start = scanner.spot
        self.early_flaw: Flaw | None = None  # in a part that could not be read to its end
        self._dimensions = dimensions
        self._locators: dict[str, Callable[[Path], Spot]] = {}

    def known(self, length: Length) -> int | None:
        """The length, unless only the text that comes next can show it."""
        return length.of(self.case) if length.size in self.case else None

    def token_finder(self) -> Callable[[int], Spot]:
        """A function that gives the place of each token from the cursor on."""
        return self.scanner.token_finder()

    def took_part_of(self, part: Part, locate: Callable[[Path], Spot]) -> None:
        """Note where the values of a part are."""
        self._locators[part.name] = locate

    def took(self, part: Part, locate: Callable[[Path], Spot]) -> None:
        """Note where a whole part is, and check the sizes that it states or shows."""
        self.took_part_of(part, locate)
        start = partial(locate, ())
        if part.name in self._dimensions:
            self._set_size(part.name, self.case[part.name], start)
            return
        for length, found in part.lengths(self.case):
            if length.size not in self.case:
                self._set_size(length.size, length.size_within(found), start)
            if found != (wanted := length.of(self.case)):
                reason = f"{self._dimensions[length.size].what} is {self.case[length.size]:,}"
                cause = f"{part.name} has a length of {found:,}, not {wanted:,}: {reason}"
                raise InputError(start(), cause)

    def _set_size(self, name: str, value: int, locate: Callable[[], Spot]) -> None:
        self.sizes.check_size(name, value, locate)
        self._dimensions.with_size(self.case, name, value)
        for derived in self._dimensions.derive(self.case):
            self.sizes.check_size(derived, self.case[derived], locate)

    def check_sizes(self) -> None:
        """Once all sizes are known, warn of the limits that tie several together."""
        for name, dimension in self._dimensions.items():
            if (dimension.low.names or dimension.high.names) and not dimension.is_derived:
                locate = partial(self.spot_of, Flaw("", name))
                self.sizes.check_size(name, self.case[name], locate, self.case)
        for cap in self.sizes.caps:
            self.sizes.add(cap, cap.formula(self.case), lambda: self.start)

    def spot_of(self, flaw: Flaw) -> Spot:
        """Where a flaw is. One that belongs to no value is at the start of the case."""
        return self._locators[flaw.part](flaw.path) if flaw.part in self._locators else self.start
