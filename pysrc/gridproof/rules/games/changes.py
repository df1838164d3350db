"""What a move changed, worked out from the positions before and after it."""

from collections.abc import Set
from typing import Any

from gridproof.model.board import Cell
from gridproof.rules.games.moves import parts_of
from gridproof.rules.states import is_plain_pair
from gridproof.rules.wording import in_words
from gridproof.support.words import joined


def change_in_words(before: Any, after: Any) -> str:
    """A name for a move that has none: `5 → 3`, or `remove (1, 2) and (1, 3)`."""
    parts = parts_of(after)
    if len(parts) != 1:
        return f"{in_words(before)} → {joined([in_words(part) for part in parts]) or 'nothing'}"
    [after] = parts
    if isinstance(before, Set) and isinstance(after, Set) and before != after:
        changes = (("remove", before - after), ("add", after - before))
        return ", then ".join(f"{verb} {in_words(items)}" for verb, items in changes if items)
    changed = _changed_parts(before, after)
    if any(isinstance(part, Set | tuple) for part, _ in changed):
        return "; ".join(change_in_words(*pair) for pair in changed)
    return f"{in_words(before)} → {in_words(after)}"


def changed_cells(before: Any, after: Any) -> list[Cell]:
    """The cells to pick for a move that lists none: where a piece lands, or what a set changes."""
    if isinstance(after, Cell):
        return [after]
    if isinstance(before, Set) and isinstance(after, Set):
        return [*cells_of_set(before - after), *cells_of_set(after - before)]
    changed = _changed_parts(before, after)
    landings = [new for _, new in changed if isinstance(new, Cell)]
    return landings or list(dict.fromkeys(c for pair in changed for c in changed_cells(*pair)))


def cells_of_set(items: object) -> list[Cell]:
    """The cells in a set, in reading order. Anything else has none."""
    return sorted(at for at in items if isinstance(at, Cell)) if isinstance(items, Set) else []


def pieces_in(position: object) -> list[Cell]:
    """The position itself if it is a cell, or else those of its parts that are."""
    if isinstance(position, Cell):
        return [position]
    return [at for at in position if isinstance(at, Cell)] if isinstance(position, tuple) else []


def _changed_parts(before: Any, after: Any) -> list[tuple[Any, Any]]:
    are_tuples = isinstance(before, tuple) and isinstance(after, tuple)
    if not are_tuples or len(before) != len(after) or is_plain_pair(after):
        return []
    return [(old, new) for old, new in zip(before, after, strict=True) if old != new]
