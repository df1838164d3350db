"""Finds comparisons such as `1 ≤ y1, y2 < n` in a line, and spells their terms as Python."""

import keyword
import re
from collections.abc import Iterator
from typing import NamedTuple

_SUBSCRIPT = r"_ ?(?:\{[^{}]{1,20}\}|\([^()]{1,12}\)|[A-Za-z0-9]{1,12}(?:,j\b)?)"
NAME = (
    rf"[A-Za-z][A-Za-z0-9]{{0,24}}(?:(?<=i),j\b)?(?:{_SUBSCRIPT}){{0,2}}"
    r"(?:\[[\w+ -]{1,12}\]){0,3}(?:\.(?:length|size)\b(?:\(\))?)?"
)
NUMBER = (
    r"\d{1,3}(?:[, ]0\d\d(?!\d)|,\d{3}(?!\d| ?[≤<])){1,6}|\d{1,20}(?:\.\d{1,12})?(?:e\d{1,2}\b)?"
)
_TOKEN = re.compile(rf"(?P<number>{NUMBER})|(?P<name>{NAME})|\.\.\.?|==|\S")
_RELATIONS = ("≤", "<", "≥", ">", "=", "==")
_CLOSING = {"(": ")", "{": "}", "|": "|"}
_ENGLISH = re.compile(
    "and|or|the|is|are|of|for|where|with|all|each|that|if|then|in|to|so|it|an|be|as|on|not|but|when"
)
_LONGEST_CHAIN = 60  # in tokens
_FARTHEST_RELATION = 24
DOTS = "..."


class Term(NamedTuple):
    """One side of a comparison."""

    formula: str
    indexed: bool = False


class Chain(NamedTuple):
    """Groups of terms, such as `n, m`, with a relation between each group and the next."""

    groups: list[list[Term]]
    relations: list[str]
    start: int
    end: int


class _NoTerm(Exception):
    """The tokens here are no formula."""


def name_of(written: str) -> Term:
    """`a_{i,j}` is `a`, `x_1` is `x1`, and `grid[i].length` is `len(grid[0])`."""
    written, measured = re.subn(r"\.(?:length|size)(?:\(\))?$", "", written)
    written, *indices = written.replace("]", "").split("[")
    stem, *subscripts = re.sub(r"[{}() ]", "", written).split("_")
    parts = [part for subscript in subscripts for part in subscript.split(",")]
    kept = [part for part in parts if not re.fullmatch(r"[ijk]{1,3}(?:[-+]1)?|xy", part)]
    if len(parts) > 1 and len(kept) == len(parts) and "," in written:
        kept = []  # as in `d_{x,y}`
    indexed = len(kept) < len(parts) or bool(indices)
    flattened = re.fullmatch(r"([A-Za-z]\d?)(?:i,?j|j)|(\w+)i", stem)
    if flattened and not subscripts and not indices and not measured:
        stem, indexed = flattened[1] or flattened[2], True
    name = re.sub(r"\W", "", stem + "".join(kept))
    name += "_" * keyword.iskeyword(name)
    if measured:
        return Term(f"len({name}{'[0]' * len(indices)})")
    if indices and indices[-1].isdigit():  # one value, or one column of a list
        return Term(name + "".join(f"[{index}]" for index in indices), indexed)
    return Term(name, indexed)


def chains_in(line: str) -> Iterator[Chain]:
    """Every comparison in the line, from left to right."""
    tokens = list(_TOKEN.finditer(line))
    at = 0
    for relation in [at for at, token in enumerate(tokens) if token[0] in _RELATIONS]:
        for start in range(max(at, relation - _FARTHEST_RELATION), relation):
            parser = _Parser(tokens[start : start + _LONGEST_CHAIN])
            if chain := parser.chain():
                at = start + parser.at
                yield chain
                break
        at = max(at, relation)


def term_at(text: str) -> tuple[Term, int] | None:
    """The formula that the text starts with, and where it ends."""
    parser = _Parser(list(_TOKEN.finditer(text[: 4 * _LONGEST_CHAIN]))[:_LONGEST_CHAIN])
    term = parser.term()
    return (term, parser.tokens[parser.at - 1].end()) if term else None


class _Parser:
    """Reads as much as makes sense, because a formula runs straight into its sentence."""

    def __init__(self, tokens: list[re.Match[str]]) -> None:
        self.tokens = tokens
        self.at = 0
        self._indexed = False

    def chain(self) -> Chain | None:
        groups, relations = [self._group(is_first=True)], []
        while groups[0] and (relation := self._next()) in _RELATIONS:
            self.at += 1
            if not (group := self._group(is_first=False)):
                self.at -= 1
                break
            groups.append(group)
            relations.append(relation[0])
        if not relations:
            return None
        return Chain(groups, relations, self.tokens[0].start(), self.tokens[self.at - 1].end())

    def term(self) -> Term | None:
        start, self._indexed = self.at, False
        try:
            return Term(self._sum(), self._indexed)
        except _NoTerm:
            self.at = start
            return None

    def _group(self, is_first: bool) -> list[Term]:
        """A comma joins names only if a relation follows them. Otherwise it ends the chain."""
        first = self._item()
        group, end_of_first = [first] if first else [], self.at
        while group and _is_listed(group[-1]) and self._next() == ",":
            self.at += 1
            item = self._item()
            if not item or not _is_listed(item):
                break
            group.append(item)
            if self._next() in _RELATIONS and (is_first or self._next() in "≤<"):
                return group
        self.at = end_of_first
        return group[:1]

    def _item(self) -> Term | None:
        if self._next().startswith(".."):
            self.at += 1
            return Term(DOTS)
        return self.term()

    def _next(self) -> str:
        return self.tokens[self.at][0] if self.at < len(self.tokens) else "\n"

    def _sum(self) -> str:
        formula = self._power()
        while True:
            start, sign = self.at, self._next()
            if sign in ("+", "-", "*", "/") or (sign == "x" and self._is_times()):
                self.at += 1
            elif self._multiplies():
                sign = "*"
            else:
                return formula
            try:
                formula += {"/": "//", "x": "*"}.get(sign, sign) + self._power(after=sign)
            except _NoTerm:
                self.at = start
                return formula

    def _is_times(self) -> bool:
        after = self.tokens[self.at + 1 : self.at + 2]
        return bool(after) and (after[0].lastgroup == "number" or after[0][0].isalpha())

    def _multiplies(self) -> bool:
        """As in `2n` and `n(n-1)`."""
        if self.at >= len(self.tokens):
            return False
        last, token = self.tokens[self.at - 1], self.tokens[self.at]
        if last.end() != token.start():
            return False
        if token[0] == "(":
            return (last.lastgroup == "name" and len(last[0]) == 1) or last[0] in ("2", ")")
        return token.lastgroup == "name" and len(token[0]) <= 2

    def _power(self, after: str = "") -> str:
        base = self._atom(after)
        if self._next() != "^":
            return base
        self.at += 1
        power = self._atom()
        if self._next() == "^":
            raise _NoTerm
        return f"{base}**{power}"

    def _atom(self, after: str = "") -> str:
        if self.at >= len(self.tokens):
            raise _NoTerm
        token = self.tokens[self.at]
        self.at += 1
        if token.lastgroup == "number":
            return re.sub(r"[, ]|^0+(?=\d)", "", token[0])
        if token[0] == "-":
            return "-" + self._atom()
        if token[0] in ("min", "max") and self._next() in ("(", "{"):
            return f"{token[0]}({self._inside(self._take(), is_list=True)})"
        if token[0] in _CLOSING:
            inside = self._inside(token[0])
            is_simple = inside.isalnum()
            return f"abs({inside})" if token[0] == "|" else inside if is_simple else f"({inside})"
        if token.lastgroup != "name" or _ENGLISH.fullmatch(token[0]):
            raise _NoTerm
        if after == "-" and len(token[0]) > 3 and token[0].isalpha():
            raise _NoTerm  # a dash, and then the sentence goes on
        term = name_of(token[0])
        self._indexed |= term.indexed
        return term.formula

    def _take(self) -> str:
        taken = self._next()
        self.at += 1
        return taken

    def _inside(self, opening: str, is_list: bool = False) -> str:
        formula = self._sum()
        if is_list:  # a problem file's `min` takes two values
            if self._take() != ",":
                raise _NoTerm
            formula += ", " + self._sum()
        if self._take() != _CLOSING[opening]:
            raise _NoTerm
        return formula


def _is_listed(term: Term) -> bool:
    """Whether it can stand in a list such as `n, m` or `|x|, |y|`."""
    return term.formula == DOTS or bool(re.fullmatch(r"[A-Za-z][\w\[\]()]*", term.formula))
