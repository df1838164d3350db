"""Whole numbers in a pattern. Limits are Python's own integers, of any size."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

import numpy as np

from gridproof.formats.chance import coins, random_indices, share, uniform
from gridproof.formats.fields.field import whole_numbers
from gridproof.model.board import Array

# `count` numbers from `low` to `high`.
Manner = Callable[[Random, int, int, int], Array]


@lru_cache(1024)
def notable_numbers(low: int, high: int) -> tuple[int, ...]:
    """The limits, the middle, and what lies round zero and the powers of two and ten."""
    bits = max(-low, high).bit_length() + 1
    powers = [base**exponent for base in (2, 10) for exponent in range(bits)]
    marks = [0, low, high, (low + high) // 2, *powers, *(-power for power in powers)]
    return tuple(
        sorted({n for mark in marks for n in (mark - 1, mark, mark + 1) if low <= n <= high})
    )


def notable(rng: Random, low: int, high: int) -> int:
    """One of those. Half are a limit or beside one."""
    kind, which, numbers = rng.random(), rng.random(), notable_numbers(low, high)
    if kind < 0.5:
        return (low, low, high, high, high, min(low + 1, high), max(low, high - 1))[share(which, 7)]
    return numbers[share(which, len(numbers))]


def repeated(rng: Random, low: int, high: int, count: int) -> Array:
    """One number throughout."""
    return whole_numbers([notable(rng, low, high)]).repeat(count)


def at_limits(rng: Random, low: int, high: int, count: int) -> Array:
    """A few notable numbers, so that there are ties, or all of them."""
    variety = rng.choice((2, 2, 3, 5, 0, 0))
    few = [notable(rng, low, high) for _ in range(variety)]
    numbers = whole_numbers(few or notable_numbers(low, high))
    return numbers[random_indices(rng, len(numbers), count)]


def near_a_limit(rng: Random, low: int, high: int, count: int) -> Array:
    """Numbers that differ little, such as large ones whose sum overflows."""
    span, middle = rng.choice((1, 2, 9, 99)), notable(rng, low, high)
    return uniform(rng, max(low, middle - span), min(high, middle + span), count)


def of_small_primes(rng: Random, low: int, high: int, count: int) -> Array:
    """A few high powers and products of small primes, since few numbers have many factors."""
    primes = rng.choice(((2, 5), (2, 5), (2, 3), (2, 3, 5, 7)))
    few = []
    for _ in range(rng.choice((2, 2, 3, 5, 20))):
        factors = primes if rng.random() < 0.4 else [rng.choice(primes)]
        number, bits = 1, high.bit_length() if rng.random() < 0.6 else rng.randint(1, 30)
        while (larger := number * rng.choice(factors)) <= min(high, 2**bits):
            number = larger
        few.append(max(low, min(high, number)))
    return whole_numbers(few)[random_indices(rng, len(few), count)]


def anywhere(rng: Random, low: int, high: int, count: int) -> Array:
    """Any numbers, so that a cache is of no use."""
    return uniform(rng, low, high, count)


def periodic(rng: Random, low: int, high: int, count: int) -> Array:
    """A short pattern, again and again."""
    period, is_any = rng.choice((2, 2, 3, 4, 7)), rng.random() < 0.5
    pattern = (anywhere if is_any else at_limits)(rng, low, high, period)
    return pattern[np.arange(count) % period]


def runs(rng: Random, low: int, high: int, count: int) -> Array:
    """A few long runs of equal numbers."""
    pieces, is_any = rng.choice((2, 2, 3, 4, 8, 30)), rng.random() < 0.5
    starts = sorted(share(rng.random(), count + 1) for _ in range(pieces - 1))
    values = (anywhere if is_any else at_limits)(rng, low, high, pieces)
    return values[np.searchsorted(starts, np.arange(count), side="right")]


def monotone(rng: Random, low: int, high: int, count: int) -> Array:
    """Numbers that only rise or only fall."""
    return graded(rng, low, high, np.arange(count))


def graded(rng: Random, low: int, high: int, levels: Array) -> Array:
    """Numbers in the order of the levels, or in the opposite order, by small steps or large.

    Where there are more levels than numbers, neighbouring ones are equal or the numbers repeat.
    """
    falls, is_steep, is_high, wraps = (rng.random() < chance for chance in (0.5, 0.5, 0.3, 0.3))
    top, span = int(levels.max(initial=0)), high - low
    levels = levels.astype(np.int64 if -(2**61) < low <= high < 2**61 else object)
    if falls:
        levels = top - levels
    if span < top:
        ranks = levels % (span + 1) if wraps else levels * (span + 1) // (top + 1)
        return whole_numbers(ranks + low)
    step = span // max(1, top) if is_steep else 1
    first = high - step * top if is_high else max(low, min(0, high - step * top))
    return whole_numbers(levels * step + first)


def contrasting(rng: Random, low: int, high: int, walls: Array) -> Array:
    """Low numbers on the floor and high ones on the walls, or the reverse.

    They may vary by one. Or one kind of cell is at a limit, and the other holds anything else.
    """
    if rng.random() < 0.3 and high - low > 2:
        is_top, are_flat = rng.random() < 0.5, walls ^ (rng.random() < 0.4)
        rest = uniform(rng, low + (not is_top), high - is_top, len(walls))
        return np.where(are_flat, whole_numbers([high if is_top else low]), rest)
    are_limits, is_reversed, noise = rng.random() < 0.6, rng.random() < 0.4, rng.choice((0, 0, 0.3))
    pair = [notable(rng, low, high), notable(rng, low, high)]
    lower, upper = (low, high) if are_limits or pair[0] == pair[1] else sorted(pair)
    values = whole_numbers([lower, upper, min(lower + 1, upper), max(lower, upper - 1)])
    is_off = coins(rng, noise * (upper - lower > 2), len(walls))
    numbers: Array = values[(walls ^ is_reversed) + 2 * is_off]
    return numbers


IN_ORDER: tuple[Manner, ...] = (monotone, monotone, repeated, anywhere, anywhere, at_limits, runs)
LIMITS: tuple[Manner, ...] = (at_limits, at_limits, near_a_limit, repeated)
REPEATS: tuple[Manner, ...] = (repeated, runs, runs, periodic)
