"""The steps that shrinking takes through indices and numbers, boldest first."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from gridproof.model.board import Array

Span = tuple[int, int]  # the indices from the first, counted from 0, up to but not the second
MOST_NUMBERS_ONE_BY_ONE = 60


def spans(length: int) -> Iterator[Span]:
    """Halves, quarters and so on, last first. Of many small pieces, only some from each end."""
    size = (length + 1) // 2
    while size:
        ends = range(length, 0, -size)
        for end in ends if len(ends) <= 40 else (*ends[:2], ends[len(ends) // 2], *ends[-2:]):
            yield max(0, end - size), end
        size = (size + 1) // 2 if size > 1 else 0


def towards(least: int, value: int) -> Iterator[int]:
    """Numbers from `least` up to the one beside `value`: the first few, then halving the gap."""
    gap, sign = abs(value - least), 1 if value > least else -1
    # Halving alone misses a fault that needs an odd number: from 15 it tries 0, 8, 12 and 14.
    halved = (gap - (gap >> shift) for shift in range(gap.bit_length()))
    return (least + sign * step for step in sorted({*range(min(gap, 4)), *halved}))


def plainer_entries(entries: Array, plain: Any, busy: Array) -> Iterator[Array]:
    """The entries with all the busy ones made plain, then with half of them, and so on."""
    places, plains = np.flatnonzero(busy), np.broadcast_to(plain, len(entries))
    for start, end in dict.fromkeys([(0, len(places)), *spans(len(places))]):
        if start < end:
            plainer = entries.copy()
            plainer[places[start:end]] = plains[places[start:end]]
            yield plainer


def smaller_entries(numbers: Array, plain: Any) -> Iterator[Array]:
    """A few numbers as their ranks, which keeps their order, then each alone nearer to plain."""
    if numbers.size > MOST_NUMBERS_ONE_BY_ONE:
        return
    plains = np.broadcast_to(plain, numbers.shape)
    ranks = np.unique(numbers, return_inverse=True)[1].reshape(numbers.shape)
    ranked = ranks.astype(numbers.dtype) + plains
    if numbers.size > 1 and (ranked < numbers).any() and (plains <= numbers).all():
        yield ranked
    for at in np.ndindex(numbers.shape):
        for value in towards(int(plains[at]), int(numbers[at])):
            smaller = numbers.copy()
            smaller[at] = value
            yield smaller
