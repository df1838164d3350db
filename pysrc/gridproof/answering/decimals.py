"""Numbers with a fraction part: how they are printed, and when two of them count as equal."""

import re
from decimal import Decimal
from math import ceil, isfinite, log10
from numbers import Integral, Real

import numpy as np

# Python's `float` would also take `nan`, `1_000` and digits of other scripts. No judge does.
_NUMBER = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
_WHOLE = re.compile(r"[-+]?[0-9]+")
_SPARE_PLACES = 3


def is_close(expected: str, got: str, tolerance: float) -> bool:
    """Whether both tokens are numbers, with an absolute or a relative error within the tolerance.

    Two whole numbers are counts or indices, which are never merely close.
    """
    if not (_NUMBER.fullmatch(expected) and _NUMBER.fullmatch(got)):
        return False
    if _WHOLE.fullmatch(expected) and _WHOLE.fullmatch(got):
        return _is_zero(expected) and _is_zero(got)  # a tiny negative number may print as -0
    right, said = float(expected), float(got)
    # The expected answer was itself rounded to be printed, which must not count against a program.
    allowed = tolerance * (1 + 10**-_SPARE_PLACES) * max(1.0, abs(right))
    return isfinite(right) and abs(right - said) <= allowed


def _is_zero(whole: str) -> bool:
    return not whole.strip("+-0")


def with_decimals_rounded(answer: object, tolerance: float, as_text: bool) -> object:
    """The answer with each fraction rounded well within the tolerance, and with no exponent."""
    if isinstance(answer, np.ndarray):
        answer = tuple(answer.tolist()) if answer.ndim == 1 else answer.tolist()
    if isinstance(answer, list | tuple):
        items = [with_decimals_rounded(item, tolerance, as_text) for item in answer]
        return items if isinstance(answer, list) else tuple(items)
    if isinstance(answer, Integral) or not isinstance(answer, Real | Decimal):
        return answer
    if not isfinite(number := float(answer)):
        raise ArithmeticError(f"the answer is {number}, which no program's number can be close to")
    text = f"{number:z.{ceil(-log10(tolerance)) + _SPARE_PLACES}f}"
    return text if as_text else float(text)
