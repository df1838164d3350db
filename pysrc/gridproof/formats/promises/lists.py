"""Promises about the records of a list, or about all the numbers of a grid."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

import numpy as np

from gridproof.formats.case import Case, Columns
from gridproof.formats.records.record import Record, count_of, joined, taken
from gridproof.model.board import Array

# True for the whole record, or the names of some fields with spaces between them.
Which = bool | str
_FEW_RECORDS = 100  # for which a dict is quicker than NumPy
_MIXER = 1_000_003


class ListPromise(ABC):
    """A promise about some fields of every record."""

    cause: str  # about the `{record}` to blame, which is a `{noun}`

    def __init__(self, record: Record, which: Which) -> None:
        self._record = record
        self.names = list(record.fields()) if which is True else str(which).split()
        if record.fixed_kinds is None:
            raise ValueError("a list of several kinds can't be distinct, ordered or a permutation")
        if unknown := [name for name in self.names if name not in record.fields()]:
            raise ValueError(f"{unknown[0]!r} is not a field: {', '.join(record.fields())}")

    def _keys(self, columns: Columns) -> list[Array]:
        """Arrays of int64 that compare as the fields do, the most significant first."""
        flat = [np.atleast_2d(columns[name].T) for name in self.names]
        return [
            np.unique(key, return_inverse=True)[1].astype(np.int64) if key.dtype == object else key
            for keys in flat
            for key in keys
        ]

    @abstractmethod
    def culprit(self, columns: Columns, scope: Case) -> int | None:
        """The first record that breaks it."""

    @abstractmethod
    def kept(self, columns: Columns, scope: Case) -> Columns:
        """The records, changed or thinned out so that they keep it."""

    def refilled(self, columns: Columns, draw: Callable[[], Columns]) -> Columns:
        """The records, with newly drawn ones in place of those that `kept` would drop."""
        return columns


class Distinct(ListPromise):
    """No two records are the same."""

    cause = "{record} is listed twice; each {noun} must differ"

    def _repeats(self, columns: Columns) -> Array:
        """The indices, in order, of the records that equal an earlier one."""
        keys = self._keys(columns)
        if len(keys[0]) <= _FEW_RECORDS:
            firsts: dict[tuple[int, ...], int] = {}
            records = enumerate(zip(*(key.tolist() for key in keys), strict=True))
            return np.array([at for at, one in records if firsts.setdefault(one, at) < at], np.intp)
        mixed = keys[0]
        for key in keys[1:]:
            mixed = mixed * _MIXER + key
        # Sorting is the slow part, so it is kept to the records whose low bits are shared.
        bits = min(len(mixed).bit_length() + 3, 21)
        slots = mixed.astype(np.intp) & (2**bits - 1)
        suspects = np.flatnonzero(np.bincount(slots)[slots] > 1)
        ordered = np.sort(mixed[suspects])
        if not (ordered[1:] == ordered[:-1]).any():
            return suspects[:0]
        suspects = suspects[np.lexsort([key[suspects] for key in keys])]
        same = np.logical_and.reduce([key[suspects[1:]] == key[suspects[:-1]] for key in keys])
        return np.sort(suspects[1:][same])

    def culprit(self, columns: Columns, scope: Case) -> int | None:
        return next(iter(self._repeats(columns)[:1].tolist()), None)

    def kept(self, columns: Columns, scope: Case) -> Columns:
        repeats = self._repeats(columns)
        return taken(columns, np.delete(np.arange(count_of(columns)), repeats))

    def refilled(self, columns: Columns, draw: Callable[[], Columns]) -> Columns:
        count, fruitless = count_of(columns), 0
        while fruitless < 12 and len(repeats := self._repeats(columns)):
            both = joined(columns, draw())
            spare = np.delete(np.arange(2 * count), self._repeats(both))[count - len(repeats) :]
            order = np.arange(count)
            order[repeats[: len(spare)]] = spare[: len(repeats)]
            columns = taken(both, order)
            fruitless = 0 if len(spare) else fruitless + 1
        return columns


class Ordered(ListPromise):
    """No record is less than the one before it."""

    cause = "{record} is out of order: no {noun} may be less than the one before it"

    def culprit(self, columns: Columns, scope: Case) -> int | None:
        falls = np.zeros(max(0, count_of(columns) - 1), np.bool_)
        for key in reversed(self._keys(columns)):
            falls = np.where(key[1:] == key[:-1], falls, key[1:] < key[:-1])
        return int(falls.argmax()) + 1 if falls.any() else None

    def kept(self, columns: Columns, scope: Case) -> Columns:
        return taken(columns, np.lexsort(self._keys(columns)[::-1]))


class Permutation(Distinct):
    """A field takes each number once, from its least upwards."""

    cause = "{record} is repeated or too large: the numbers must be a permutation"

    def __init__(self, record: Record, which: Which) -> None:
        super().__init__(record, which)
        if len(self.names) != 1 or record.fields()[self.names[0]].width != 1:
            raise ValueError("a permutation is of one Int: name it, as in permutation='p'")

    def _first(self, scope: Case) -> int:
        return int(self._record.fields()[self.names[0]].plain(scope, 1)[0])

    def culprit(self, columns: Columns, scope: Case) -> int | None:
        offsets = columns[self.names[0]] - self._first(scope)
        wrong = (offsets < 0) | (offsets >= len(offsets))
        wrong[self._repeats(columns)] = True
        return int(wrong.argmax()) if wrong.any() else None

    def kept(self, columns: Columns, scope: Case) -> Columns:
        ranks = np.argsort(np.argsort(columns[self.names[0]], kind="stable")).astype(np.int64)
        return columns | {self.names[0]: ranks + self._first(scope)}

    def refilled(self, columns: Columns, draw: Callable[[], Columns]) -> Columns:
        return columns


def list_promises(
    record: Record, distinct: Which, permutation: Which, ordered: Which = False
) -> Sequence[ListPromise]:
    """The promises that were asked for, in an order in which mending one keeps those before it."""
    asked = ((Permutation, permutation), (Distinct, distinct), (Ordered, ordered))
    return [promise(record, which) for promise, which in asked if which]
