"""Fields whose values can be numbered in order, and so be drawn and shrunk as whole numbers."""

from abc import abstractmethod
from collections.abc import Iterator
from random import Random
from typing import Any

import numpy as np

from gridproof.formats.case import Case
from gridproof.formats.chance import narrowed, nearly_all, uniform
from gridproof.formats.fields.field import Field, whole_numbers
from gridproof.formats.formulas import greatest, least
from gridproof.formats.steps import plainer_entries, smaller_entries
from gridproof.model.board import Array


class Numbered(Field):
    """The plain value is the one whose number is nearest to zero."""

    @abstractmethod
    def _range(self, scope: Case, count: int) -> tuple[Any, Any]:
        """The first and last numbers: for all entries, or an array with one for each."""

    def _numbers(self, column: Array) -> Array:
        return column

    def _with_numbers(self, numbers: Array) -> Array:
        return whole_numbers(numbers)

    def _plain_number(self, scope: Case, count: int) -> Any:
        low, high = self._range(scope, count)
        return greatest(low, least(0, high))

    def sample(self, rng: Random, scope: Case, count: int, extreme: bool) -> Array:
        limits = self._range(scope, count)
        if not extreme:
            return self._with_numbers(uniform(rng, *narrowed(rng, *limits), count))
        return self._with_numbers(nearly_all(rng, rng.choice(limits), uniform(rng, *limits, count)))

    def plain(self, scope: Case, count: int) -> Array:
        return self._with_numbers(np.broadcast_to(self._plain_number(scope, count), count))

    def mended(self, column: Array, scope: Case) -> Array:
        broken = self.broken(column, scope)
        if not broken.any():
            return column
        low, high = self._range(scope, len(column))
        nearest = self._with_numbers(greatest(low, least(self._numbers(column), high)))
        return np.where(broken, nearest, column)

    def plainer(self, column: Array, scope: Case) -> Iterator[Array]:
        numbers, plain = self._numbers(column), self._plain_number(scope, len(column))
        return map(self._with_numbers, plainer_entries(numbers, plain, numbers != plain))

    def smaller(self, column: Array, scope: Case) -> Iterator[Array]:
        numbers, plain = self._numbers(column), self._plain_number(scope, len(column))
        return map(self._with_numbers, smaller_entries(numbers, plain))

    def complexity(self, column: Array) -> float:
        numbers = self._numbers(column).tolist()
        return int(sum(2 * abs(number) + (number < 0) for number in numbers))
