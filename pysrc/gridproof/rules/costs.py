"""Costs: a number, or a tuple of numbers whose later parts break ties."""

from dataclasses import dataclass
from numbers import Integral, Real
from operator import add
from typing import Any

from gridproof.rules.wording import in_words

_MOST_DIGITS = 24


# It isn't frozen, because a search makes millions, and freezing triples the time to make one.
@dataclass(init=False, slots=True, unsafe_hash=True)
class Step:
    """A step to a state, at a cost of zero or more. A bare state is a step that costs 1."""

    to: Any
    cost: Any

    def __init__(self, to: Any, cost: float | tuple[float, ...]) -> None:
        self.to = to
        self.cost = cost
        try:
            if (type(cost) is not int and isinstance(cost, tuple)) or cost >= 0:
                return
        except TypeError:
            raise TypeError(f"a cost is a number or a tuple of numbers, not {cost!r:.40}") from None
        raise ValueError(f"a step can't cost {cost!r}: costs start at 0")


def added(first: tuple[Any, ...], second: tuple[Any, ...]) -> tuple[Any, ...]:
    """The sum part by part. It keeps the names of the first tuple's parts."""
    return tuple.__new__(type(first), map(add, first, second))


def are_alike(first: object, second: object) -> bool:
    """Whether both are tuples, and of one length."""
    return isinstance(first, tuple) and isinstance(second, tuple) and len(first) == len(second)


def main_part(cost: Any) -> Any:
    """The part that counts first."""
    return cost[0] if isinstance(cost, tuple) and cost else cost


def amount(value: Any) -> str:
    """`1,200`, `0.3`, `4 (tie-break -7)`, `4 steps (loss -7)`. It is never long."""
    if isinstance(value, tuple) and value:
        first, *rest = map(amount, value)
        if names := [name.replace("_", " ") for name in getattr(value, "_fields", ())]:
            first, rest = f"{first} {names[0]}", list(map("{} {}".format, names[1:], rest))
            return f"{first} ({', '.join(rest)})" if rest else first
        return f"{first} (tie-break {', then '.join(rest)})" if rest else first
    if isinstance(value, Integral):
        return _whole(int(value))
    if isinstance(value, Real):
        return f"{float(value):,.12g}"
    return in_words(value)


def _whole(number: int) -> str:
    if abs(number) < 10**_MOST_DIGITS:
        return f"{number:,}"
    # `str` refuses very long numbers. The guess from the bits is right, or one too few.
    digits = int((number.bit_length() - 1) * 0.30102999566398) + 1
    digits += abs(number) >= 10**digits
    return f"a {'negative ' * (number < 0)}number of {digits:,} digits"
