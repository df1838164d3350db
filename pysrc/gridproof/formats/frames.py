"""How a case's coordinates lie on its board: inside stated sides, or on an open plane."""

from collections.abc import Sequence
from random import Random

import numpy as np

from gridproof.formats.case import COLUMNS, ROWS, SIDE_NAMES, ZERO, Case, Cut, Limits
from gridproof.formats.dimensions import Dimensions
from gridproof.formats.fields.on_board import after_cut
from gridproof.formats.parts.part import Part
from gridproof.model.board import Array, Cell


class Frame:
    """A board with sides, whose first row and column the input calls `origin`."""

    has_sides = True

    def __init__(self, origin: int) -> None:
        self._zero = Cell(1 - origin, 1 - origin)

    def before_reading(self) -> Case:
        """What is known of a case before any of it is read."""
        return {ZERO: self._zero}

    def zero_of(self, given: Cell | None, case: Case, rng: Random | None) -> Cell:
        """The cell that the input calls (0, 0), on a board of this case's sides."""
        return self._zero

    def cut(self, case: Case, cut: Cut) -> None:
        """Follow a cut."""

    def tighten(self, case: Case, parts: Sequence[Part]) -> None:
        """Make the board the one that reading this case's text would give."""

    def holds(self, case: Case) -> bool:
        """Whether every cell of the board has coordinates that the judge allows."""
        return True


class Plane(Frame):
    """The input gives no sides. The board holds (0, 0) and every place, with a cell to spare."""

    has_sides = False

    def __init__(self, limits: Limits, dimensions: Dimensions) -> None:
        self._low, self._high = limits
        if self._low > 1 or self._high < 1 or max(-self._low, self._high) >= 2**61:
            raise ValueError(
                "a plane's limits start at 1 or below, end at 1 or above, and fit 61 bits"
            )
        super().__init__(self._low)
        self._side = self._high - self._low + 1
        self._dimensions = dimensions
        dimensions.set_sides((1, self._side), (1, self._side))

    def before_reading(self) -> Case:
        return {ZERO: self._zero, ROWS: self._side, COLUMNS: self._side}

    def zero_of(self, given: Cell | None, case: Case, rng: Random | None) -> Cell:
        if self._low >= 0:
            return self._zero
        if given and min(given) >= 1:
            return given
        ranges = [(max(1, case[n] - self._high), min(case[n], 1 - self._low)) for n in SIDE_NAMES]
        return Cell(*(rng.randint(*ends) if rng else ends[0] for ends in ranges))

    def cut(self, case: Case, cut: Cut) -> None:
        if self._low < 0 and cut.axis is not None:
            zero = list(case[ZERO])
            zero[cut.axis] = int(after_cut(zero[cut.axis], slice(cut.start, cut.end)))
            case[ZERO] = Cell(*zero)

    def tighten(self, case: Case, parts: Sequence[Part]) -> None:
        cells: Array = np.concatenate([[case[ZERO]], *(part.cells(case) for part in parts)])
        for axis, name in enumerate(SIDE_NAMES):
            zero = case[ZERO][axis]
            first = max(int(cells[:, axis].min()) - 1, zero + self._low)
            last = max(first, min(int(cells[:, axis].max()) + 1, zero + self._high))
            # Cutting a negative number of lines adds them.
            shift = Cut(name, 0, first - 1, axis, keeps_places=True, cuts_lists=False)
            for part in parts if first != 1 else ():
                part.cut(case, shift)
            self.cut(case, shift)
            self._dimensions.with_size(case, name, last - first + 1)

    def holds(self, case: Case) -> bool:
        ends = zip(case[ZERO], (case[ROWS], case[COLUMNS]), strict=True)
        return all(self._low <= 1 - zero and side - zero <= self._high for zero, side in ends)
