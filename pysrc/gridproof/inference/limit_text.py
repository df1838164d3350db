"""Limits as text. A statement or a link may hold anything, so a formula is checked before use."""

import re
from collections.abc import Mapping

from gridproof.formats.formulas import Formula

Bound = int | float | str

_NAME = re.compile(r"(?<![\w.])(\d*)([A-Za-z]\w*)")
_PLAIN = re.compile(r"[A-Za-z0-9_+\-*/(),. ]{1,80}")
# The only powers that are sure to be small. Each is followed by no further power.
_SMALL_POWER = re.compile(r"(?<![\w.)])(\w{1,12} ?\*\* ?\d{1,2}|2 ?\*\* ?\w+)(?![\w.]| ?\*\*)")
_LARGEST = 10**39


def safe_formula(text: str) -> str | None:
    """The text, if it is a formula whose value can't take long to work out."""
    text = text.strip().replace("^", "**").replace("−", "-").replace("×", "*")
    text = re.sub(r"\*\* ?\((\w+)\)", r"**\1", text)
    if not _PLAIN.fullmatch(text) or "**" in _SMALL_POWER.sub("1", text):
        return None
    if re.search(r"\*\* ?\d{3}|\*\* ?\d\w*[A-Za-z]", text):
        return None
    try:
        formula = Formula(text)
        value = formula(dict.fromkeys(formula.names, 3))
    except (ValueError, TypeError, ArithmeticError):
        return None
    return text if isinstance(value, int | float) and abs(value) <= _LARGEST else None


def as_bound(text: str) -> Bound | None:
    """A number if the formula has no names. None if it can't be a limit."""
    source = safe_formula(re.sub(r"(?<=\d),(?=\d{3}\b)", "", text))
    if source is None or re.search(r"\*\* ?[A-Za-z]", source) or "//" in source:
        return source if source and re.fullmatch(r"[^/]*// ?[1-9]\d*\)?", source) else None
    formula = Formula(source)
    bound: Bound = source if formula.names else formula({})
    return bound


def names_in(bound: Bound) -> frozenset[str]:
    """The names that a limit uses."""
    return Formula(bound).names


def renamed(formula: str, names: Mapping[str, str]) -> str:
    """The formula with other names."""

    def other(found: re.Match[str]) -> str:
        factor, name = found.groups()
        return f"{factor}{'*' * bool(factor)}{names[name]}" if name in names else found[0]

    return _NAME.sub(other, formula)


def shown(bound: Bound) -> str:
    """As a person would write it, and `as_bound` reads it."""
    if isinstance(bound, int) and (found := re.fullmatch(r"(-?)([1-9])(0{5,})", str(bound))):
        sign, digit, zeros = found.groups()
        return f"{sign}{f'{digit}*' * (digit != '1')}10^{len(zeros)}"
    return str(bound)
