"""Works out a limit's formulas: flattened powers, names run together, and plain numbers."""

import ast
import operator
import re
from collections.abc import Callable, Collection
from typing import Any

from .doubting import Doubts

_FLAT_POWER = re.compile(
    r"(?<![\w.])(?<!\*\*)(?:(10)([2-9]|1[0-8])|(2)(3[012]|6[0234]))(?![\w.]|\*\*)"
)
_NAME = re.compile(r"(?<![\w.])[A-Za-z]\w*(?![\w(])")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Pow: operator.pow,
}
_AREAS = {"nm", "mn", "NM", "MN", "hw", "wh", "HW", "WH", "RC"}
_LARGEST = 10**40
_LARGEST_POWER = 128


def names_in(formula: str) -> list[str]:
    """The names that a formula uses."""
    return _NAME.findall(formula)


def with_powers(formula: str, text: str, doubts: Doubts) -> str:
    """A browser copies 10⁹ as `109`. It is nearly always the power, but the user is asked."""

    def restored(flat: re.Match[str]) -> str:
        base, power = flat[1] or flat[3], flat[2] or flat[4]
        question = f"The statement says “{text}”. What does {flat[0]} stand for?"
        options = [(base + power.translate(_RAISED), "power"), (flat[0], "number")]
        if base == "2" and flat[0] + "-1" not in formula and formula != "-" + flat[0]:
            options.reverse()
        is_power = doubts.ask(f"power:{flat[0]}", question, options) == "power"
        return f"{base}**{power}" if is_power else flat[0]

    return _FLAT_POWER.sub(restored, formula)


def with_products(formula: str, known: Collection[str]) -> str:
    """`nm` is `n*m` and `n2` is `n**2`, if those names are known and the longer ones are not."""

    def split(name: re.Match[str]) -> str:
        letters = name[0]
        if letters in known and letters not in _AREAS:
            return letters
        if letters[1:] == "2" and letters[0] in known:
            return f"{letters[0]}**2"
        is_product = letters in _AREAS or (len(letters) <= 3 and all(c in known for c in letters))
        return "*".join(letters) if is_product else letters

    return _NAME.sub(split, formula)


def moved(formula: str, by: int) -> str | None:
    """The formula plus a number, worked out if it can be. None if it is too large to be a limit."""
    if any(len(power) > 2 or not power.isdigit() for power in re.findall(r"\*\*(\w*)", formula)):
        return None
    if names_in(formula):
        return f"{formula}{by:+}" if by else formula
    value = value_of(formula)
    return None if value is None else str(value + by)


def value_of(formula: str | None) -> float | None:
    """The number that a formula without names stands for."""
    try:
        return _value(ast.parse(formula or "", mode="eval").body)
    except (SyntaxError, ValueError, ArithmeticError):
        return None


def _value(node: ast.expr) -> float:
    if isinstance(node, ast.Constant) and isinstance(node.value, int | float):
        value = node.value
    elif isinstance(node, ast.UnaryOp):
        value = -_value(node.operand)
    elif isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS:
        left, right = _value(node.left), _value(node.right)
        if isinstance(node.op, ast.Pow) and (abs(right) > _LARGEST_POWER or right % 1):
            raise ValueError
        value = _OPERATORS[type(node.op)](left, right)
    else:
        raise ValueError
    if abs(value) > _LARGEST:
        raise ValueError
    return int(value) if value == int(value) else value
