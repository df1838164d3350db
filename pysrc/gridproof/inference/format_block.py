"""AtCoder's format block, read as hints: how many lines, how wide, and with which names."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from gridproof.inference.limit_text import safe_formula

_DOTS = re.compile(r"\\[a-z]?dots[a-z]?|\.( ?\.)+|[…‥⋯⋮︙・･:\uff1a]+")
_FONT = re.compile(r"\\(?:math|text|operatorname)[a-z]*\s*\{([^{}]*)\}|\{\\(?:rm|it) ([^{}]*)\}")
_MARKUP = re.compile(r"\\hspace\{[^}]*\}|\\(rm|it|q?quad)\b|\\[ ,;!()\\]|[$~]|</?var>")
_ITEM = re.compile(
    r"(?P<name>[A-Za-z]+'?)"
    r"(?:_\{(?P<braced>(?:[^{}]|\{[^{}]*\})*)\}|_\((?P<round>[^()]*)\)"
    r"|_(?P<short>\d+|[A-Za-z](?:[a-z]+\b(?!_))?)|(?P<bare>\d+(?:,\w)?))?"
    r"|(?P<dots>…)"
)
_CASES = ("case", "test", "testcase")
_MOST_LINES = 80


class Hint(NamedTuple):
    """One line, or a run of like lines. A length is None if the block doesn't show it."""

    names: tuple[str, ...]
    is_plain: bool  # one line, with one name for each value
    height: str | None = "1"
    width: str | None = None


class Block(NamedTuple):
    """The hints for one case, and the name of the number of cases if there is one."""

    hints: tuple[Hint, ...] = ()
    case_count: str | None = None


class _Item(NamedTuple):
    name: str
    subscript: str


class _Row(NamedTuple):
    items: list[_Item]
    has_dots: bool

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(item.name for item in self.items))


def read_block(text: str | None, further: Sequence[str] = ()) -> Block:
    """What the block shows. The search treats it as advice, so a misread line does little harm."""
    rows = [_row(line[:400]) for line in (text or "").splitlines()[:_MOST_LINES] if line.strip()]
    hints = [hint for group in _groups(rows) for hint in _hints(group)]
    if len(hints) > 1 and hints[1].names[0].lower() in _CASES:
        own = tuple(hints[2:]) or read_block(next(iter(further), None)).hints
        return Block(own, hints[0].names[0])
    return Block(tuple(hints))


def _row(line: str) -> _Row:
    line = _DOTS.sub("…", _MARKUP.sub(" ", _FONT.sub(lambda found: found[1] or found[2], line)))
    items, has_dots = [], False
    for found in _ITEM.finditer(re.sub(r" ?_ ?", "_", line)):
        if found["dots"]:
            has_dots = True
        else:
            index = found["braced"] or found["round"] or found["short"] or found["bare"] or ""
            items.append(_Item(found["name"].replace("'", "2"), index.replace(" ", "")))
    return _Row(items, has_dots)


def _groups(rows: list[_Row]) -> list[list[_Row]]:
    """Runs of lines with the same indexed names, and the lines of dots among them."""
    groups: list[list[_Row]] = []
    for row in rows:
        is_indexed = all(item.subscript for item in row.items)
        if groups and (not row.items or (is_indexed and row.names == groups[-1][0].names)):
            groups[-1].append(row)
        elif row.items:
            groups.append([row])
    return groups


def _hints(group: list[_Row]) -> list[Hint]:
    rows = [row for row in group if row.items]
    first, has_gap = rows[0], len(rows) < len(group)
    is_table = len(rows) > 2 or (len(rows) == 2 and len(first.names) == 1 < len(first.items))
    if not (has_gap or first.has_dots or is_table):
        return [Hint(_own_names(row.items), True, "1", str(len(row.items))) for row in rows]
    is_joined = first.items[0].subscript in ("11", "00")  # as in a_{HW}
    count = _distance(first.items[0], rows[-1].items[0], is_joined) if has_gap else str(len(rows))
    if not first.has_dots:
        is_grid = len(first.names) == 1 and len(first.items) > 2
        names = first.names if is_grid else _record_names(first.items)
        return [Hint(names, False, count, str(len(first.items)) if len(first.items) > 1 else None)]
    if lead := [*takewhile(lambda item: not item.subscript, first.items)]:
        return [Hint(first.names, False, count if len(lead) < len(first.items) else "1")]
    width = _distance(first.items[0], first.items[-1], is_joined)
    if width and len(first.names) > 1:
        width = f"{len(first.names)}*({width})"
    return [Hint(first.names, False, count, width)]


def _own_names(items: list[_Item]) -> tuple[str, ...]:
    return tuple(item.name + re.sub(r"\W", "", item.subscript) for item in items)


def _record_names(items: list[_Item]) -> tuple[str, ...]:
    """`x_{1,1} y_{1,1} x_{1,2} y_{1,2}` gives x1, y1, x2 and y2."""
    names = [item.name for item in items]
    return tuple(
        f"{name}{names[: at + 1].count(name)}" if names.count(name) > 1 else name
        for at, name in enumerate(names)
    )


def _distance(first: _Item, last: _Item, is_joined: bool) -> str | None:
    """How many items there are from one to the other, by the first index that differs."""
    pairs = zip(_indices(first, is_joined), _indices(last, is_joined), strict=False)
    differing = [(low, high) for low, high in pairs if low != high][:1]  # both do in a triangle
    if not differing or not differing[0][0].isdigit():
        return None
    [(low, high)] = differing
    return safe_formula(high if low == "1" else f"{high} + {1 - int(low[:9])}")


def _indices(item: _Item, is_joined: bool) -> list[str]:
    index = item.subscript.replace("\\times", "*").replace("{", "(").replace("}", ")")
    if re.fullmatch(r"\([^()]*,[^()]*\)", index):
        index = index[1:-1]
    return list(index) if is_joined and len(index) == 2 else re.split("[,.]", index)
