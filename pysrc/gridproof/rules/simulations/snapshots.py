"""Copying, comparing and weighing a simulation's states, which its steps may change in place."""

from collections.abc import Sized
from copy import deepcopy
from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np

from gridproof.model.board import Board, Cell, altered

_FIXED = frozenset({int, str, float, bool, bytes, type(None), Cell, frozenset})
_MOST_PARTS = 8


def snapshot(state: Any) -> Any:
    """A copy that later steps can't change. It is `deepcopy`, but quick for the usual states."""
    kind = type(state)
    if kind in _FIXED:
        return state
    if kind is set or kind is bytearray:
        return state.copy()
    if kind is Board:
        return altered(state, grid=state.grid.copy(), points=state.points.copy())
    if kind is dict:
        return {key: snapshot(value) for key, value in state.items()}
    if kind is list or isinstance(state, tuple):
        parts = state if _FIXED.issuperset(map(type, state)) else map(snapshot, state)
        return list(parts) if kind is list else tuple.__new__(kind, parts)
    return deepcopy(state)


def are_same(first: Any, second: Any) -> bool:
    """`==`, which also understands arrays, boards, and objects that have no `==` of their own."""
    kind: Any = type(first)
    if kind in _FIXED or kind is set:
        return first is second or (not isinstance(second, np.ndarray) and bool(first == second))
    if isinstance(first, np.ndarray) or isinstance(second, np.ndarray):
        return np.array_equal(first, second)
    if isinstance(first, tuple | list) and isinstance(second, tuple | list):
        if _FIXED.issuperset(map(type, (*first, *second))):
            return tuple(first) == tuple(second)
        return len(first) == len(second) and all(map(are_same, first, second))
    if isinstance(first, dict) and isinstance(second, dict):
        return first.keys() == second.keys() and all(are_same(first[k], second[k]) for k in first)
    if kind is type(second) and (parts := named_parts(first)):
        return are_same(parts, named_parts(second))
    return bool(first == second)


def named_parts(state: Any) -> dict[str, Any]:
    """The parts of a board, a named tuple, a dataclass or a plain object."""
    kind: Any = type(state)
    if kind is Board:
        return {"grid": state.grid, "points": state.points, "extras": dict(state.extras)}
    if is_dataclass(state):
        return {part.name: getattr(state, part.name) for part in fields(state)}
    if hasattr(state, "_fields"):
        return dict(state._asdict())
    is_plain = kind.__eq__ is object.__eq__ and kind.__str__ is object.__str__
    return dict(getattr(state, "__dict__", {})) if is_plain else {}


def item_count(state: Any) -> int:
    """Roughly how many things a state holds. It must be quick, so it doesn't look deep."""
    if isinstance(state, tuple) and len(state) <= _MOST_PARTS:
        return sum(map(item_count, state))
    if isinstance(state, int):
        return 1 + state.bit_length() // 64
    if isinstance(state, np.ndarray):
        return state.size
    if isinstance(state, Sized):
        return len(state)
    return sum(len(part) for part in named_parts(state).values() if isinstance(part, Sized))
