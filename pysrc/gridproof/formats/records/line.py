"""Named fields that stand side by side."""

from __future__ import annotations

from collections import namedtuple
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, reduce
from itertools import accumulate
from math import prod
from operator import or_
from random import Random
from typing import Any

import numpy as np

from gridproof.formats.case import SIDE_NAMES, Case, Columns, Cut, Flaw
from gridproof.formats.dimensions import Dimensions
from gridproof.formats.families.material import NOTHING, Material
from gridproof.formats.families.sketch import Pattern
from gridproof.formats.fields.field import Field
from gridproof.formats.formulas import Length
from gridproof.formats.records import digits
from gridproof.formats.records.record import Record, count_of
from gridproof.inputs.tokens import TokenKind
from gridproof.model.board import Array, Cell, as_pairs
from gridproof.scene import Color, Labels, Layer, Symbol

_LONGEST_LABEL = 6  # a longer one would cover its neighbour. Pointing at the cell shows it whole


class Line(Record):
    """Fields in the order of the input, as in `Line(n=Int(1, 100), start=Place())`."""

    def __init__(self, /, **fields: Field) -> None:
        self._fields = fields
        self.needs = frozenset()
        for at, (name, field) in enumerate(fields.items()):
            if not isinstance(field, Field):
                raise TypeError(f"{name} must be a field such as Int(1, 100), not {field!r:.40}")
            self.needs |= field.needs - set(list(fields)[:at])
        self.sizes = frozenset().union(*(field.sizes for field in fields.values()))
        self._kinds = [field.token for field in fields.values() for _ in range(field.width)]
        self.width = len(self._kinds)
        starts = accumulate((field.width for field in fields.values()), initial=0)
        self._first_token = dict(zip(fields, starts, strict=False))

    def bound(self, dimensions: Dimensions) -> Line:
        if taken := self._fields.keys() & SIDE_NAMES:
            raise ValueError(f"{taken.pop()!r} means the board's side, so rename that field")
        fields = {name: f.bound(dimensions, name, alone=False) for name, f in self._fields.items()}
        return type(self)(**fields)

    def fields(self) -> dict[Any, Field]:
        return self._fields

    def token_kinds(self, first: str) -> Sequence[TokenKind]:
        return self._kinds

    @property
    def fixed_kinds(self) -> Sequence[TokenKind]:
        return self._kinds

    def from_tokens(self, tokens: Array, scope: Case) -> Columns:
        return {
            name: field.from_tokens(tokens[:, start : start + field.width], scope)
            for (name, field), start in zip(
                self._fields.items(), self._first_token.values(), strict=True
            )
        }

    def _table(self, columns: Columns, scope: Case) -> Array:
        tables = [field.tokens(columns[name], scope) for name, field in self._fields.items()]
        return np.concatenate(tables, axis=1)

    def tokens(self, columns: Columns, scope: Case) -> list[list[Any]]:
        return list(self._table(columns, scope).tolist())

    def text(self, columns: Columns, scope: Case, separator: str = " ", per_line: int = 1) -> str:
        table = self._table(columns, scope)
        if digits.suits(table, separator):
            return digits.numbers_text(table, separator, self.width * per_line)
        line = separator.replace("%", "%%").join(["%s"] * (self.width * per_line))
        lines = "\n".join([line] * (count_of(columns) // max(1, per_line)))
        return lines % tuple(table.ravel().tolist())

    @cached_property
    def _tuple(self) -> Any:
        return namedtuple("Record", self._fields, rename=True)

    def columns(self, values: Iterable[Any]) -> Columns:
        records = list(values)
        for record in records:
            if not hasattr(record, "__len__") or len(record) != len(self._fields):
                raise TypeError(f"expected ({', '.join(self._fields)}), not {record!r:.60}")
        return {
            name: field.column(record[at] for record in records)
            for at, (name, field) in enumerate(self._fields.items())
        }

    def values(self, columns: Columns) -> list[Any]:
        each = (field.values(columns[name]) for name, field in self._fields.items())
        return [*map(self._tuple._make, zip(*each, strict=True))]

    def _in_scope(self, columns: Columns, scope: Case) -> Iterator[tuple[str, Field, Array, Case]]:
        """Each field and its column, with a scope that holds the earlier ones."""
        for name, field in self._fields.items():
            yield name, field, columns[name], scope
            scope = {**scope, name: columns[name]}

    def _built(self, scope: Case, make: Callable[[str, Field, Case], Array]) -> Columns:
        columns: Columns = {}
        for name, field in self._fields.items():
            columns[name] = make(name, field, scope | columns)
        return columns

    def flaw(self, columns: Columns, scope: Case) -> Flaw | None:
        flaws = []
        for name, field, column, known in self._in_scope(columns, scope):
            for fault in field.faults(column, known, name):
                if fault.entries.any():
                    at = int(fault.entries.argmax())
                    cause, token = fault.explain(at)
                    path = (at, self._first_token[name] + token)
                    flaws.append(Flaw(cause, None, path, fault.drawable))
                    break
        return first_of(flaws)

    def broken(self, columns: Columns, scope: Case) -> Array:
        each = [f.broken(column, known) for _, f, column, known in self._in_scope(columns, scope)]
        broken: Array = np.logical_or.reduce(each)
        return broken

    def sample(self, rng: Random, scope: Case, count: int, extreme: bool) -> Columns:
        return self._built(scope, lambda _, field, known: field.sample(rng, known, count, extreme))

    def patterned(self, rng: Random, scope: Case, count: int, pattern: Pattern) -> Columns:
        if not count:
            return self.plain(scope, 0)
        return self._built(scope, lambda _, f, known: f.patterned(rng, known, count, pattern))

    def mutated(self, rng: Random, columns: Columns, scope: Case) -> Columns:
        name, field, column, known = rng.choice([*self._in_scope(columns, scope)])
        return columns | {name: field.mutated(rng, column, known)}

    def mirrored(self, columns: Columns, scope: Case, axis: int) -> Columns:
        return {name: f.mirrored(columns[name], scope, axis) for name, f in self._fields.items()}

    def repeated(self, columns: Columns, cut: Cut, sides: tuple[Length, ...]) -> Columns:
        return {name: f.repeated(columns[name], cut, sides) for name, f in self._fields.items()}

    def continued(self, columns: Columns, scope: Case) -> Columns:
        return {name: field.continued(columns[name], scope) for name, field in self._fields.items()}

    @property
    def material(self) -> Material:
        return reduce(or_, (field.material for field in self._fields.values()), NOTHING)

    def plain(self, scope: Case, count: int) -> Columns:
        return self._built(scope, lambda _, field, known: field.plain(known, count))

    def mended(self, columns: Columns, scope: Case) -> Columns:
        return self._built(scope, lambda name, field, known: field.mended(columns[name], known))

    def fitted(self, columns: Columns, scope: Case) -> Columns:
        return {name: field.fitted(columns[name], scope) for name, field in self._fields.items()}

    def cut(self, columns: Columns, cut: Cut, sides: tuple[Length, ...]) -> tuple[Columns, Array]:
        after, lost = {}, np.zeros(count_of(columns), np.bool_)
        for name, field in self._fields.items():
            after[name], gone = field.cut(columns[name], cut, sides)
            lost |= gone
        return after, lost

    def plainer(self, columns: Columns, scope: Case) -> Iterator[Columns]:
        for name, field, column, known in self._in_scope(columns, scope):
            yield from (columns | {name: other} for other in field.plainer(column, known))

    def smaller(self, columns: Columns, scope: Case) -> Iterator[Columns]:
        for name, field, column, known in self._in_scope(columns, scope):
            yield from (columns | {name: other} for other in field.smaller(column, known))

    def complexity(self, columns: Columns) -> float:
        return sum(field.complexity(columns[name]) for name, field in self._fields.items())

    def characters(self, sizes: Case) -> int:
        return sum(field.characters(sizes) for field in self._fields.values())

    def lengths(self, columns: Columns) -> list[tuple[Length, int]]:
        return [found for name, f in self._fields.items() for found in f.lengths(columns[name])]

    def variety(self, scope: Case, names: Sequence[str]) -> float:
        return prod(self._fields[name].variety(scope) for name in names)

    @cached_property
    def _on_board(self) -> list[str]:
        return [name for name, field in self._fields.items() if field.is_on_board]

    def cells(self, columns: Columns) -> Array:
        return np.concatenate([as_pairs([]), *(as_pairs(columns[n]) for n in self._on_board)])

    def layers(self, columns: Columns, color: Color, symbol: Symbol) -> list[Layer]:
        """Each place in its own symbol, with the record's other values written on the first."""
        symbols: list[Symbol] = [symbol, "star", "diamond", "ring"]
        layers = [
            layer
            for at, name in enumerate(self._on_board)
            for layer in self._fields[name].layers(columns[name], name, color, symbols[at % 4])
        ]
        others = [name for name in self._fields if name not in self._on_board]
        if layers and others:
            texts: dict[Cell, str] = {}
            corners = map(Cell._make, columns[self._on_board[0]][:, :2].tolist())
            for cell, *values in zip(corners, *(columns[name] for name in others), strict=True):
                text = "…" if cell in texts else " ".join(map(str, values))
                texts[cell] = text if len(text) <= _LONGEST_LABEL else f"{text[:4]}…"
            layers.append(Labels(", ".join(others), lambda cell: texts.get(cell, ""), color="ink"))
        return layers


class Bare(Line):
    """A record of one field, which rules see as that field's value and not as a tuple."""

    def columns(self, values: Iterable[Any]) -> Columns:
        return {name: field.column(values) for name, field in self._fields.items()}

    def values(self, columns: Columns) -> list[Any]:
        [(name, field)] = self._fields.items()
        return field.values(columns[name])

    def as_json(self, columns: Columns, scope: Case) -> list[Any]:
        table = self._table(columns, scope)
        return list((table[:, 0] if self.width == 1 else table).tolist())


def as_record(declared: Record | Field, name: str) -> Record:
    """What a list or a grid was declared to hold, as a record."""
    if isinstance(declared, Field):
        return Bare(**{name: declared})
    if not (isinstance(declared, Record) and declared.width):
        raise TypeError(f"expected a field such as Int(1, 9), or a Line, not {declared!r:.40}")
    return declared


def first_of(flaws: Iterable[Flaw]) -> Flaw | None:
    """The flaw to report: the earliest that prevents a picture, or else the earliest."""
    return min(flaws, key=lambda flaw: (flaw.drawable, flaw.path), default=None)
