"""A format's sizes: the numbers that say how long its parts are, stated in the input or not."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial

from gridproof.formats.case import COLUMNS, ROWS, SIDE_NAMES, Case, Limits, required_limits
from gridproof.formats.chance import Size
from gridproof.formats.formulas import Formula, Length
from gridproof.inputs import limits as our_limits

# How a length is declared: a formula, a constant, or the limits of one that the input leaves out.
LengthSpec = str | int | Limits
Wanted = Callable[[Size], int]


def as_many_as_points(size: Size) -> int:
    """What a list or a word wants: every size that is not a grid's follows `Size.points`."""
    return size.points


@dataclass
class Dimension:
    """One size. `wanted` is its value when a generator is asked for a `Size`."""

    name: str
    low: Formula
    high: Formula
    stated: bool
    what: str
    wanted: Wanted
    shown_by: Length | None = None  # the length that declared it, if the input doesn't state it
    is_of_grid: bool = False
    is_derived: bool = False  # then `low` and `high` are both its formula
    fewest: int = 0  # below this, some part would have no length at all
    judges: Limits = (0, 0)  # the widest that `low` and `high` ever are
    most_read: int = our_limits.MAX_SIDE
    # Further bounds for generators, such as the cells that there are for distinct points.
    rooms: list[Callable[[Case], float]] = field(default_factory=list)

    @property
    def ours(self) -> Limits:
        """What Gridproof still reads."""
        return self.fewest, max(self.most_read, self.judges[1])

    @property
    def is_constant(self) -> bool:
        """Whether it is known without reading anything."""
        return not self.stated and self.judges[0] == self.judges[1]


class Dimensions(dict[str, Dimension]):
    """The sizes by name. Parts add to it as a format is put together, in the order of the text."""

    def __init__(self, are_guessed: bool = False) -> None:
        super().__init__()
        self.are_guessed = are_guessed  # the limits and cells may be narrower than the judge's
        self.sides: tuple[Length, ...] = ()
        self.widest: dict[str, Limits] = {}  # of each size, and of the board's sides
        self.main_grid: str | None = None  # the name of the grid that gives the board its cells
        self._numbers: dict[str, tuple[Formula, Formula]] = {}

    def offer(self, name: str, low: Formula, high: Formula) -> None:
        """Note a whole number of the input, which later parts may use as a size."""
        self._numbers[name] = low, high

    def length(
        self, spec: LengthSpec, name: str, things: str, wanted: Wanted, shortest: int = 0
    ) -> Length:
        """The length of some `things`. If the input doesn't state it, its size gets this name."""
        if isinstance(spec, str) and not Formula(spec).names:
            spec = Formula(spec)({})
        if isinstance(spec, str):
            straight = Length.of_formula(Formula(spec))
            length = self._resolved(straight) if straight else self._derived(spec, wanted)
        else:
            low, high = required_limits(name, (spec, spec) if isinstance(spec, int) else spec, 0)
            if name in self or name in self._numbers:
                raise ValueError(f"the name {name!r} is taken, so write {name!r} as the length")
            length = Length(name)
            self[name] = Dimension(name, Formula(low), Formula(high), False, "", wanted, length)
            self[name].judges = low, high
        dimension = self.size(length.size)
        # Points that are listed before the sides may share their count with a side.
        if not dimension.what or not (dimension.is_of_grid or wanted is as_many_as_points):
            plain = length == Length(length.size)
            dimension.what = f"the number of {things}" if plain else length.size
            dimension.is_of_grid = wanted is not as_many_as_points
            dimension.wanted = lambda size: length.size_reaching(wanted(size))
        dimension.fewest = max(dimension.fewest, length.size_reaching(shortest))
        return length

    def _derived(self, source: str, wanted: Wanted) -> Length:
        """A length such as `n*n`, which can't be worked backwards. It follows the sizes in it."""
        if source not in self:
            formula = Formula(source)
            for size in (self.size(self.behind(name)) for name in sorted(formula.names)):
                if not size.is_of_grid and wanted is not as_many_as_points:
                    size.is_of_grid, size.wanted = True, partial(_root_of, formula, wanted)
            self[source] = Dimension(source, formula, formula, False, "", wanted, is_derived=True)
        return Length(source)

    def derive(self, case: Case) -> list[str]:
        """Set each derived size whose own sizes are known, and name those that changed."""
        changed = []
        for name, dimension in self.items():
            if dimension.is_derived and dimension.high.names <= case.keys():
                value = min(int(dimension.high(case)), 2**62)
                if value != case.get(name):
                    changed.append(name)
                    self.with_size(case, name, value)
        return changed

    def roots(self, names: Iterable[str]) -> frozenset[str]:
        """The sizes that must be lowered in order to lower these."""
        sizes = [self[self.behind(name)] for name in names]
        return frozenset().union(
            *(self.roots(size.high.names) if size.is_derived else [size.name] for size in sizes)
        )

    def set_sides(self, rows: LengthSpec, columns: LengthSpec) -> tuple[Length, ...]:
        """Declare the board's sides."""
        self.sides = (self.length(rows, ROWS, ROWS, lambda size: size.rows, 1),)
        self.sides += (self.length(columns, COLUMNS, COLUMNS, lambda size: size.columns, 1),)
        for name, side in zip(SIDE_NAMES, self.sides, strict=True):
            if name in self._numbers and side != Length(name):
                raise ValueError(f"only the number of the board's {name} may be called {name!r}")
        return self.sides

    def size(self, name: str) -> Dimension:
        """The size of this name. A whole number becomes one when it is first asked for."""
        if name not in self:
            if name not in self._numbers:
                raise ValueError(
                    f"{name!r} is used as a size, so an earlier Line needs it as an Int"
                )
            self[name] = Dimension(name, *self._numbers[name], True, "", as_many_as_points)
        return self[name]

    def behind(self, name: str) -> str:
        """The size that a name stands for: `rows` and `columns` always mean the board's."""
        return self._resolved(Length(name)).size

    def finish(self) -> None:
        """Work out the widest limits, and put each size after those that its limits use."""
        ordered: dict[str, Dimension] = {}
        widest = self.widest

        def visit(name: str, trail: tuple[str, ...]) -> None:
            if name in trail:
                raise ValueError(f"the limits of {name!r} depend on {name!r} itself")
            dimension = self.size(name)
            for other in sorted(dimension.low.names | dimension.high.names):
                visit(self.behind(other), (*trail, name))
            dimension.judges = dimension.low.extremes(widest)[0], dimension.high.extremes(widest)[1]
            dimension.what = dimension.what or name
            ordered[name] = dimension
            ends = [self.with_size({}, name, end) for end in dimension.judges]
            widest.update({key: (ends[0][key], ends[1][key]) for key in ends[0]})

        for name in [*(side.size for side in self.sides), *self]:
            visit(name, ())
            if self[name].judges[1] < self[name].fewest:
                raise ValueError(f"{name} must be at least {self[name].fewest}")
        for side in self.sides if self.are_guessed and self.main_grid is None else ():
            self[side.size].most_read = our_limits.MAX_GUESSED_SIDE
        self.clear()
        self.update(ordered)

    def with_size(self, case: Case, name: str, value: int) -> Case:
        """The case, after setting a size in it, and the board's sides if they follow from that."""
        case[name] = value
        for side_name, side in zip(SIDE_NAMES, self.sides, strict=True):
            if side.size == name:
                case[side_name] = side.factor * value + side.offset
        return case

    def resize(self, case: Case, length: Length, to: int) -> None:
        """Set the size behind a length."""
        self.with_size(case, length.size, length.size_reaching(to))

    def is_left_out(self, length: Length) -> bool:
        """Whether the text must show this length, since no number or earlier part gives it."""
        dimension = self[length.size]
        return not (dimension.stated or dimension.is_constant) and length is dimension.shown_by

    def limits(self, name: str, case: Mapping[str, int]) -> Limits:
        """The judge's limits for a size, given the other sizes."""
        dimension = self[name]
        return max(dimension.fewest, int(dimension.low(case))), int(dimension.high(case))

    def _resolved(self, length: Length) -> Length:
        for name, side in zip(SIDE_NAMES, self.sides, strict=False):
            if length.size == name:
                offset = length.factor * side.offset + length.offset
                return Length(side.size, length.factor * side.factor, offset)
        return length


def _root_of(formula: Formula, wanted: Wanted, size: Size) -> int:
    """The least value for every name in the formula that makes it as large as is wanted."""

    def length(value: int) -> int:
        return int(formula(dict.fromkeys(formula.names, value)))

    goal, enough = wanted(size), 1
    while length(enough) < goal and enough < 2**30:
        enough *= 2
    return bisect_left(range(enough), goal, lo=1, key=length)
