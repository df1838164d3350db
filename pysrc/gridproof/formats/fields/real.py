"""A number with a decimal point."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from gridproof.formats.case import Case
from gridproof.formats.fields.field import Fault, objects
from gridproof.formats.fields.integer import Bounded
from gridproof.inputs.tokens import TokenKind
from gridproof.model.board import Array

_DECIMAL = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
# A formula such as `p - 0.0001` is off by a rounding error, which must not cost a last digit.
_SLACK = 1e-4


class Written(float):
    """A number that prints as the input spelled it, with its zeros."""

    __slots__ = ("_text",)

    def __init__(self, text: str) -> None:
        self._text = text

    def __str__(self) -> str:
        return self._text

    def __reduce__(self) -> tuple[Any, ...]:
        return Written, (self._text,)


def _parse(text: str) -> Written:
    if not _DECIMAL.fullmatch(text):
        raise ValueError(text)
    return Written(text)


class Real(Bounded):
    """A decimal from `low` to `high`. Generated ones have `places` digits after the point."""

    token = TokenKind("a number such as 0.25", _parse)

    def __init__(self, low: float | str, high: float | str, *, places: int = 6) -> None:
        super().__init__(low, high)
        if not 1 <= places <= 15:
            raise ValueError(f"a Real has from 1 to 15 places, not {places!r}")
        self._places = places
        self._scale = 10**places

    def column(self, values: Iterable[Any]) -> Array:
        return objects(
            value if isinstance(value, Written) else Written(f"{value:.{self._places}f}")
            for value in values
        )

    def from_tokens(self, tokens: Array, scope: Case) -> Array:
        return tokens[:, 0]

    def _range(self, scope: Case, count: int) -> tuple[Any, Any]:
        low, high = (np.asarray(end, float) * self._scale for end in self._limits(scope, count))
        ends = (np.ceil(low - _SLACK), np.floor(high + _SLACK))
        first, last = (end.astype(np.int64) if end.ndim else int(end) for end in ends)
        return first, last

    def _numbers(self, column: Array) -> Array:
        return objects(round(value * self._scale) for value in column)

    def _with_numbers(self, numbers: Array) -> Array:
        return objects(map(self._written, numbers.tolist()))

    def _written(self, number: int) -> Written:
        whole, fraction = divmod(abs(number), self._scale)
        return Written(f"{'-' * (number < 0)}{whole}.{fraction:0{self._places}}")

    def faults(self, column: Array, scope: Case, name: str) -> Iterator[Fault]:
        (low, high), slack = self._limits(scope, len(column)), _SLACK / self._scale
        outside = (column < low - slack) | (column > high + slack)
        yield Fault(outside, lambda at: (self._out_of_range(column, scope, name, at, ""), 0))

    def characters(self, sizes: Case) -> int:
        return 7 + self._places
