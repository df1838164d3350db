"""A problem file in the making. Each step of the inference fills in some of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from gridproof.inference.layout import (
    Case,
    Layout,
    Section,
    formula_of,
    value_of,
    variable,
    variables_of,
)
from gridproof.inference.ledger import Ledger, Stated
from gridproof.inference.leetcode import is_quoted
from gridproof.inference.limit_text import Bound, as_bound, renamed
from gridproof.inference.samples import NUMBER, WHOLE
from gridproof.inference.statement import Order, Statement

Shape = Literal["line", "list", "row", "chars", "numbers"]
Kind = Literal["int", "real", "word"]
_WIDEST_RECORD = 8


class Call:
    """A call in the problem file. Its arguments are calls or plain values, and never code."""

    def __init__(self, function: str, /, *arguments: Any, **options: Any) -> None:
        self.function = function
        self.arguments = arguments
        self.options = options


@dataclass(eq=False)
class Slot:
    """The tokens at one position of a section's lines."""

    id: str
    index: int  # of the section
    picks: slice
    only: str | None = None  # the first token of its lines, in a list of several kinds
    kind: Kind = "word"
    given: str | None = None  # what the statement calls it
    name: str = ""
    width: int = 1  # a place covers 2 slots, and the second of them has the width 0
    is_size: bool = False
    limits: tuple[Bound, Bound] | None = None
    declared: Call | None = None

    def tokens(self, case: Case) -> list[str]:
        """Its tokens in one case."""
        lines = (line.tokens for line in case.sections[self.index])
        if self.only is not None:
            lines = (tokens for tokens in lines if tokens[0] == self.only)
        return [token for tokens in lines for token in tokens[self.picks]]

    def values(self, case: Case) -> list[Any]:
        """Its values in one case."""
        parse = {"int": int, "real": float, "word": str}[self.kind]
        values: list[Any] = case.remembered(self.id, lambda: [*map(parse, self.tokens(case))])
        return values


def rise(case: Case, pairs: Sequence[tuple[Slot, Slot]], by: int = 0) -> bool:
    """Whether the second of each pair is always at least `by` more than the first."""
    return all(
        low + by <= high
        for first, second in pairs
        for low, high in zip(first.values(case), second.values(case), strict=True)
    )


@dataclass(eq=False)
class Part:
    """One argument of the `Format`."""

    id: str
    index: int
    section: Section
    shape: Shape
    slots: list[Slot]
    kinds: list[str] = field(default_factory=list)  # of a list of several kinds
    given: str | None = None
    name: str = ""
    cells: str = ""
    length: Any = None  # of a list, as it is declared
    layered: tuple[str, str] | None = None  # the variables that count the layers, and the rows
    is_square: bool = False  # a grid whose sides are not stated
    has_zero_diagonal: bool = False  # and no other zero
    options: dict[str, Any] = field(default_factory=dict)

    @property
    def is_grid(self) -> bool:
        """Whether it has rows and columns."""
        return self.shape in ("chars", "numbers")

    @property
    def fields(self) -> list[Slot]:
        """The slots that have a declaration of their own."""
        return [slot for slot in self.slots if slot.width]

    def rows(self, case: Case) -> Sequence[Sequence[Any]]:
        """A grid's cells. Of several numbers in a cell, they are the first."""

        def work_out() -> Sequence[Sequence[Any]]:
            lines = case.sections[self.index]
            if self.shape == "chars":
                return ["".join(line.tokens) for line in lines]
            values, width = self.slots[0].values(case), len(lines[0].tokens) // len(self.slots)
            return [values[at : at + width] for at in range(0, len(values), width)]

        rows: Sequence[Sequence[Any]] = case.remembered(
            f"rows of {self.id}", work_out if case.sections[self.index] else list
        )
        return rows


class Draft:
    """`options` are the `Format`'s, and `conditions` are the lines of its `valid` function."""

    def __init__(
        self, layout: Layout, ledger: Ledger, statement: Statement, is_json: bool = False
    ) -> None:
        self.layout = layout
        self.ledger = ledger
        self.cases = ledger.cases
        self.statement = statement
        self.is_json = is_json
        self.parts = [part for at in range(len(layout.sections)) for part in self._parts(at)]
        self.grid = next((part for part in self.parts if part.is_grid), None)
        self.options: dict[str, Any] = {}
        self.conditions: list[str] = []
        self.sides: tuple[Slot, Slot] | None = None  # of a board with no grid
        self.least_side = 1
        self.may_promise = True  # unless a statement with limits has no word of a promise
        self.ends_with_blank = False
        self.singles = {
            variable(part.index, at): slot
            for part in self.parts
            if part.shape == "line"
            for at, slot in enumerate(part.slots)
        }
        for section in layout.sections:
            for name in section.variables:
                self.singles[name].is_size = True
        for slot in (slot for part in self.parts for slot in part.slots):
            slot.kind = self._kind_of(slot)
        for part in self.parts:
            part.layered = self._layers_and_rows(part) if part.is_grid else None

    def _parts(self, index: int) -> Iterator[Part]:
        section, id = self.layout.sections[index], str(index)
        lines = [line.tokens for case in self.cases for line in case.sections[index]]

        def slots(width: int, step: int | None = None) -> list[Slot]:
            picks = (slice(at, None if step else at + 1, step) for at in range(width))
            return [Slot(f"{id}.{at}", index, pick) for at, pick in enumerate(picks)]

        if section.kind == "line":
            width = int(section.width or 0)
            yield Part(id, index, section, "line", slots(width))
            if section.tail:
                rest = Slot(f"{id}.rest", index, slice(width, None))
                yield Part(rest.id, index, section, "row", [rest], options={"same_line": True})
        elif section.kind == "choice":
            widths = dict(sorted({tokens[0]: len(tokens) for tokens in lines}.items()))
            own = [
                Slot(f"{id}.{kind}.{at}", index, slice(at, at + 1), kind)
                for kind, width in widths.items()
                for at in range(1, width)
            ]
            yield Part(id, index, section, "list", own, list(widths))
        elif section.is_triangle:
            yield Part(id, index, section, "row", slots(1, 1), options={"triangle": section.kind})
        elif section.height == "1":
            yield Part(id, index, section, "row", slots(1, 1))
        elif section.kind == "chars" or self._are_cells(section, lines):
            yield Part(id, index, section, "chars", [])
        elif self._are_records(section, lines):
            yield Part(id, index, section, "list", slots(int(section.width or len(lines[0]))))
        else:
            several = re.fullmatch(r"([2-4])\*v\w+", section.width or "")
            step = int(several[1]) if several and not (section.height or "").startswith("2*") else 1
            yield Part(id, index, section, "numbers", slots(step, step))

    def _are_cells(self, section: Section, lines: list[list[str]]) -> bool:
        """Whether the tokens are characters with spaces between them."""
        if not lines or any(len(token) > 1 for tokens in lines for token in tokens):
            return False
        if self.is_json:
            return is_quoted(lines[0][0]) and section.width is None
        if (section.width or "").isdigit():
            columns = ["".join(column) for column in zip(*lines, strict=True)]
            is_square = section.height == section.width and not "".join(columns).isdigit()
            return len(columns) > 2 and (is_square or not any(map(str.isdigit, columns)))
        return not all("".join(tokens).isdigit() for tokens in lines)

    def _are_records(self, section: Section, lines: list[list[str]]) -> bool:
        if not all(NUMBER.fullmatch(token) for tokens in lines for token in tokens):
            return True
        if not (section.width or "").isdigit():
            return False
        if (section.height or "").isdigit():
            return int(section.width or 0) <= 2 and section.height != section.width
        return self.is_json or int(section.width or 0) <= _WIDEST_RECORD

    def _kind_of(self, slot: Slot) -> Kind:
        tokens = [token for case in self.cases for token in slot.tokens(case)]
        if slot.is_size:
            return "int"
        if self.is_json and any(map(is_quoted, tokens)):
            return "word"
        distinct = set(tokens)
        if all(map(WHOLE.fullmatch, distinct)):
            return "int"
        return "real" if all(map(NUMBER.fullmatch, distinct)) else "word"

    # What a case holds.

    def length(self, formula: str, case: Case) -> int:
        """The value of a length of the layout."""
        numbers = {name: self.singles[name].values(case)[0] for name in variables_of(formula)}
        return value_of(formula, numbers)

    def named(self, formula: str) -> str | int:
        """A length of the layout, as the problem file writes it."""
        if not variables_of(formula):
            return value_of(formula, {})
        return renamed(formula, {name: slot.name for name, slot in self.singles.items()})

    def _layers_and_rows(self, part: Part) -> tuple[str, str] | None:
        """The two lengths whose product is a grid's count of lines, if it has layers."""
        found = re.fullmatch(r"(v\w+|\d+)\*(v\w+)", part.section.height or "")
        if not found:
            return None
        for case in self.cases:
            gaps = (
                at for at, line in enumerate(case.sections[part.index]) if at and line.after_blank
            )
            if gap := next(gaps, None):
                is_in_order = gap == self.length(found[2], case)
                return (found[1], found[2]) if is_in_order else (found[2], found[1])
        if found[1].isdigit():  # squares of one size, or else a side such as 2n
            return (found[2], found[1]) if found[1] == part.section.width else None
        order, width = [*self.singles], part.section.width
        follows = width in order and order.index(width or "") == order.index(found[1]) + 1
        return (found[2], found[1]) if follows else (found[1], found[2])

    def sides_of(self, part: Part, case: Case) -> tuple[int, int]:
        """The rows and the columns of a grid, or of one of its layers."""
        rows = part.rows(case)
        layered = part.layered
        return self.length(layered[1], case) if layered else len(rows), len(rows[0]) if rows else 0

    def scope(self, case: Case) -> dict[str, Any]:
        """The single numbers of a case, by every name that they have."""
        scope = {
            name: slot.values(case)[0]
            for slot in self.singles.values()
            if slot.kind != "word" and slot.width == 1
            for name in (slot.given, slot.name)
            if name
        }
        if self.grid:
            scope["rows"], scope["columns"] = self.sides_of(self.grid, case)
        return scope

    def value_of(self, bound: Bound, case: Case) -> Any:
        """A limit in one case, or None if it uses a name that the case lacks."""
        if not isinstance(bound, str):
            return bound
        scope, formula = self.scope(case), formula_of(bound)
        try:
            return formula(scope) if formula.names <= scope.keys() else None
        except ArithmeticError:
            return None

    # What the statement says.

    def stated(self, subject: str | None, is_real: bool = False) -> Stated:
        """The statement's limits for a name, or for something like `len(grid)`."""
        if subject is None:
            return Stated()
        if limit := self.statement.limit_of(subject):
            low, high = (
                self.in_own_names(bound, step * (is_real and is_strict))
                for bound, step, is_strict in zip(limit[1:3], (-1, 1), limit.strict, strict=True)
            )
            return Stated(low, high, limit.text)
        limit = self.statement.limit_of(f"abs({subject})")
        most = self.in_own_names(limit.high) if limit else None
        if limit is None or most is None:
            return Stated()
        return Stated(f"-({most})" if isinstance(most, str) else -most, most, limit.text)

    def in_own_names(self, formula: str | None, shift: int = 0) -> Bound | None:
        """A formula of the statement, with `rows` and `columns` for the sides of the grid."""
        if formula is None:
            return None
        if shift:  # a strict limit of a decimal. It is moved back, less a little
            formula = f"{formula} + {shift * 0.9999}"
        names = {}
        if self.grid and (grid := self.grid.given):
            sides = {f"len({grid}[0])": "columns", f"len({grid})": "rows"}
            names = {name: sides[of] for name, of in self.statement.sizes.items() if of in sides}
            for text, side in sides.items():
                formula = formula.replace(text, side)
        bound = as_bound(renamed(formula, names))
        return round(bound, 9) if isinstance(bound, float) else bound

    def order(self, lesser: Slot, greater: Slot) -> Order | None:
        """Where the statement says that one value is at most the other, if it does."""
        orders = reversed(self.statement.orders)
        return next((each for each in orders if each[:2] == (lesser.given, greater.given)), None)

    def claim(self, kind: str, *names: str | None) -> str:
        """The statement's words, if it makes this claim about one of the names, or about none."""
        wanted = {name.rstrip("0123456789") for name in names if name} | set(names)
        claims = (claim for claim in self.statement.claims if claim.kind == kind)
        return next((c.text for c in claims if not c.names or wanted.intersection(c.names)), "")


def subject_of(part: Part, slot: Slot) -> str:
    """What a sentence calls a value."""
    if part.shape == "line":
        return slot.name
    if slot.name == part.name:
        return f"Each {'cell' if part.is_grid else 'value'} of {part.name}"
    return f"{slot.name} in {part.name}" + (f" of kind {slot.only}" if slot.only else "")
