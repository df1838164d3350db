"""States and positions in words. A reader sees cells and numbers, and never a raw repr."""

from collections.abc import Collection, Mapping, Sequence, Set
from dataclasses import fields, is_dataclass
from enum import Enum
from itertools import islice
from typing import Any

from gridproof.model.board import Cell
from gridproof.rules.states import is_plain_pair
from gridproof.support.words import joined

_MOST_ITEMS = 6
_LONGEST = 120


def in_words(state: object) -> str:
    """`(1, 2)`, `(1, 2) and (3, 4)`, `cell (1, 2), keys a and b`. It is never long."""
    text = _words(state)
    return text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…"


def in_order(items: Collection[Any]) -> list[Any]:
    """A set's items in an order that is the same in every run."""
    try:
        if not any(isinstance(item, Set) for item in items):  # sets sort by inclusion
            return sorted(items)
    except TypeError:
        pass
    return sorted(items, key=_words)


def _words(state: Any) -> str:
    if isinstance(state, Cell) or is_plain_pair(state):
        return str(Cell(*state))
    if isinstance(state, Enum):
        return str(state.name).lower().replace("_", " ")
    if isinstance(state, bool):
        return "yes" if state else "no"
    if isinstance(state, bytes):
        return _words(tuple(state))
    if isinstance(state, tuple | list | Set | Mapping | str | None) and not state:
        return "nothing"
    if isinstance(state, Set):
        return joined(_first_few(in_order(state)))
    kind: Any = type(state)
    if kind.__str__ is not object.__str__ or isinstance(state, int | float):
        return str(state)
    if named := _named_parts(state):
        return ", ".join(f"{name} {_words(part)}" for name, part in islice(named.items(), 20))
    if isinstance(state, tuple | list):
        has_lists = any(isinstance(part, Set) for part in state)
        return ("; " if has_lists else ", ").join(_first_few(state, 2 * _MOST_ITEMS))
    return kind.__name__ if kind.__repr__ is object.__repr__ else str(state)


def _named_parts(state: Any) -> dict[str, Any]:
    if isinstance(state, Mapping):
        return {f"{_words(key)}:": value for key, value in state.items()}
    names = (
        [f.name for f in fields(state)] if is_dataclass(state) else getattr(state, "_fields", ())
    )
    return {name.replace("_", " "): getattr(state, name) for name in names}


def _first_few(items: Sequence[Any], most: int = _MOST_ITEMS) -> list[str]:
    shown = items if len(items) <= most else items[: most - 1]
    left_out = len(items) - len(shown)
    return [*map(_words, shown), *([f"{left_out:,} more"] if left_out else [])]
