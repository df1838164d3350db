"""Limits and lengths that depend on other numbers of the case, such as `n*m` or `2n - 1`."""

import ast
import re
from collections.abc import Mapping
from itertools import product
from typing import Any, NamedTuple

import numpy as np

_ALLOWED = (
    *(ast.Expression, ast.BinOp, ast.UnaryOp, ast.Call, ast.Name, ast.Load, ast.Constant),
    *(ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod, ast.Pow, ast.USub),
)
_NUMBER_BEFORE_NAME = re.compile(r"(?<![\w.])(\d+)\s*(?![eE][+-]?\d|_\d)(?=[^\W\d]|\()")


def least(one: Any, other: Any) -> Any:
    """The smaller, of numbers of any size or entry by entry."""
    if isinstance(one, np.ndarray) or isinstance(other, np.ndarray):
        return np.minimum(*_comparable(one, other))
    return min(one, other)


def greatest(one: Any, other: Any) -> Any:
    """The larger, likewise."""
    if isinstance(one, np.ndarray) or isinstance(other, np.ndarray):
        return np.maximum(*_comparable(one, other))
    return max(one, other)


def _comparable(*operands: Any) -> list[Any]:
    return [np.array(x, object) if isinstance(x, int) and abs(x) >= 2**63 else x for x in operands]


_FUNCTIONS = {"min": least, "max": greatest, "abs": abs}


class Formula:
    """A number, or arithmetic on named numbers. A name of many numbers gives many results."""

    def __init__(self, source: float | str) -> None:
        self.source = source
        self.names: frozenset[str] = frozenset()
        self._constant: Any = source
        if isinstance(source, str):
            self._compile(source)
        elif not isinstance(source, int | float):
            raise TypeError(f"a limit is a number or a formula such as 'n*m', not {source!r:.40}")
        if not self.names and isinstance(self._constant, float) and self._constant.is_integer():
            self._constant = int(self._constant)  # 1e9

    def _compile(self, source: str) -> None:
        text = source.strip().replace("^", "**").replace("−", "-").replace("×", "*")
        try:
            tree = ast.parse(_NUMBER_BEFORE_NAME.sub(r"\1*", text), mode="eval")
        except SyntaxError:
            raise ValueError(f"{source!r} is not a formula such as '2*n - 1'") from None
        if not all(map(_is_arithmetic, ast.walk(tree))):
            raise ValueError(f"{source!r}: a formula may use + - * // % ** min max and abs")
        named = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        self.names = frozenset(named - _FUNCTIONS.keys())
        self._code = compile(tree, "<formula>", "eval")
        if not self.names:
            self._constant = eval(self._code, dict(_FUNCTIONS))

    def __call__(self, scope: Mapping[str, Any]) -> Any:
        """Its value."""
        if not self.names:
            return self._constant
        operands = {name: _operand(scope[name]) for name in self.names}
        return eval(self._code, dict(_FUNCTIONS), operands)

    def extremes(self, limits: Mapping[str, tuple[int, int]]) -> tuple[int, int]:
        """Its least and greatest values while each name is at one of its limits."""
        corners = product(*(limits[name] for name in self.names))
        values = [int(self(dict(zip(self.names, corner, strict=True)))) for corner in corners]
        return min(values), max(values)

    def __str__(self) -> str:
        return str(self.source)


def _is_arithmetic(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Name) and node.func.id in _FUNCTIONS
    if isinstance(node, ast.Constant):
        return isinstance(node.value, int | float)
    return isinstance(node, _ALLOWED)


def _operand(value: Any) -> Any:
    return value if isinstance(value, int | float) else np.asarray(value).ravel()


class Length(NamedTuple):
    """How long something is: `factor * size + offset`. It can be worked backwards."""

    size: str
    factor: int = 1
    offset: int = 0

    @classmethod
    def of_formula(cls, formula: Formula) -> "Length | None":
        """From a formula such as `n`, `2n` or `n - 1`. None if it is no straight line."""
        if len(formula.names) != 1:
            return None
        [size] = formula.names
        try:
            offset, *further = (formula({size: value}) for value in (0, 1, 2, 3, 101))
        except ZeroDivisionError:
            return None
        factor = further[0] - offset
        is_straight = further == [offset + steps * factor for steps in (1, 2, 3, 101)]
        is_whole = isinstance(factor + offset, int) and factor > 0
        return cls(size, factor, offset) if is_straight and is_whole else None

    def of(self, case: Mapping[str, Any]) -> int:
        """The length in this case."""
        return int(self.factor * case[self.size] + self.offset)

    def size_within(self, length: int) -> int:
        """The largest size that makes it no longer than this."""
        return (length - self.offset) // self.factor

    def size_reaching(self, length: int) -> int:
        """The smallest size that makes it at least this long."""
        return -((self.offset - length) // self.factor)

    def span(self, start: int, end: int) -> slice:
        """The indices that go when the size loses those from `start` up to `end`."""
        return slice(start * self.factor, end * self.factor)
