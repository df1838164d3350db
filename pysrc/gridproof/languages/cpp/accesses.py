"""What the source says at the place where a check failed: which array, and is it really read?

For `g[x][y]`, GCC points at a `]` and Clang at the `g`. Inside a macro, both may point at
its use, or at one of its arguments.
"""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from gridproof.languages.cpp.code import Code

_JOINERS = (".", "->", "::")
_NOT_OPERANDS = {"return", "else", "case", "do", "if", "while", "for", "switch", "and", "or", "not"}
_EMPTY_METHODS = ("front", "back", "top", "pop", "pop_back", "pop_front")


class Access(NamedTuple):
    """In `&p.g[x][y]`, the name is `p.g`, and there are two indexes."""

    name: str
    spelling: str
    indexes: int
    # Whether only its address is taken, as for the end of a range.
    is_address: bool


def access_at(code: Code, index: int) -> Access | None:
    """The indexing that this token is part of, outside any of its brackets."""
    if code[index].text == "[":
        index = code.partners.get(index, index)
    first, last = first_of(code, index), last_of(code, index)
    openings = [at for at in _outer(code, first, last) if code[at].text == "["]
    if not openings:
        return None
    is_closing = code[index].text == "]"
    own = code.partners.get(index, index) if is_closing else index
    own = next((at for at in openings if at >= own), openings[0])
    while code[own - 1].text == "]" and own - 1 in code.partners:
        own = code.partners[own - 1]
    return Access(
        code.spelling(first, own - 1),
        code.spelling(first, code.partners[openings[-1]]),
        len(openings),
        _is_address(code, first),
    )


def may_be_an_address(code: Code, index: int) -> bool:
    """Whether nothing need be read here: in `&a[n]` or `a + n`, or a macro that may hide those."""
    access = access_at(code, index)
    if code[index].text in ("+", "-") or (access and access.is_address):
        return True
    macro = _macro_around(code, index)
    if macro is None:
        return False
    bodies = list(_macro_bodies(code, code[macro].text, set()))
    if any(
        code[at].text.isidentifier() and _is_address(code, at) for at in (macro, *chain(*bodies))
    ):
        return True
    arguments = range(macro + 1, code.partners.get(macro + 1, macro))
    return not access and (
        takes_address(code, arguments)
        or any(_adds_to_a_row(code, part) for part in (arguments, *bodies))
    )


def takes_address(code: Code, part: range) -> bool:
    """Whether there is an `&a[i]` among these tokens."""
    found = (access_at(code, at) for at in part if code[at].text == "]")
    return any(access and access.is_address for access in found)


def emptied_call(code: Code, index: int) -> tuple[str, str] | None:
    """The container and the method, in a call such as `q.front()`."""
    for at in (index, index - 1, index - 2):
        if code[at].text in _EMPTY_METHODS and code[at - 1].text in (".", "->"):
            return code.spelling(first_of(code, at), at - 2), code[at].text
    return None


def macro_use(code: Code, index: int) -> str:
    """The macro that is used here, with its arguments, or nothing."""
    macro = _macro_around(code, index)
    if macro is None:
        return ""
    has_arguments = code[macro + 1].text == "("
    return code.spelling(macro, code.partners.get(macro + 1, macro) if has_arguments else macro)


def function_name(code: Code, index: int) -> str:
    """Of the function whose definition has its name here. A lambda or an operator has none."""
    is_named = code[index].text.isidentifier() and code[index + 1].text == "("
    return code[index].text if is_named and code[index].text != "operator" else ""


def first_of(code: Code, index: int) -> int:
    """The start of the chain of members, calls and indexes that goes through this token."""
    while True:
        index = min(index, code.partners.get(index, index))
        before = code[index - 1]
        if before.text in _JOINERS:
            index -= 2
        elif _follows_operand(code, index):
            index -= 1
        else:
            return index


def _follows_operand(code: Code, index: int) -> bool:
    before = code[index - 1]
    if code[index].text == "[" and before.text.endswith((")", "]", '"')):
        return True
    is_name = before.text.isidentifier() and before.text not in _NOT_OPERANDS
    return code[index].text in ("[", "(") and is_name


def last_of(code: Code, index: int) -> int:
    """The end of that chain."""
    while True:
        index = code.closing(index)
        if code[index + 1].text in _JOINERS:
            index += 2
        elif code[index + 1].text in ("[", "(") and index + 1 in code.partners:
            index += 1
        else:
            return index


def _outer(code: Code, first: int, last: int) -> Iterator[int]:
    """The tokens that are not inside brackets, with the opening brackets that have a partner."""
    while first <= last:
        if code[first].text != "[" or first in code.partners:
            yield first
        first = code.closing(first) + 1


def _is_address(code: Code, first: int) -> bool:
    sign = first - 1
    while code[sign].text == "(":
        sign -= 1
    if code[sign].text != "&" or _is_an_operand(code, sign - 1):
        return False
    call = code.enclosing(sign)
    return call is None or "scanf" not in code[call - 1].text


def _is_an_operand(code: Code, last: int) -> bool:
    """If so, an `&` after this token means "and". A cast and a macro's heading are not operands."""
    text = code[last].text
    if text == ")":
        return code[last - 1].text != "*" and code[code.partners.get(last, 0) - 2].text != "define"
    is_value = bool(re.search(r"[\w'\]&]$", text))
    return is_value and text != "return" and code[last - 1].text != "define"


def _adds_to_a_row(code: Code, part: range) -> bool:
    """`a[0] + n` and `*a + n` are how people run through all the rows of an array at once."""
    return any(
        code[at].text == "+"
        and (code.spelling(at - 3, at - 1) == "[0]" or code[at - 2].text == "*")
        for at in part
    )


def _macro_around(code: Code, index: int) -> int | None:
    """This token if it is a macro, or else the macro whose argument it is in."""
    opening = code.enclosing(index)
    for at in (index, opening - 1) if opening and code[opening].text == "(" else (index,):
        if any(_macro_bodies(code, code[at].text, set())):
            return at
    return None


def _macro_bodies(code: Code, name: str, seen: set[str]) -> Iterator[range]:
    """Of this macro, and of those that it uses."""
    seen.add(name)
    for at, token in enumerate(code):
        if token.text == name and token.directive == code[at - 1].text == "define":
            end = next(end for end in range(at, len(code) + 1) if not code[end].text)
            yield range(at + 1, end)
            for inner in range(at + 1, end):
                if code[inner].text.isidentifier() and code[inner].text not in seen:
                    yield from _macro_bodies(code, code[inner].text, seen)
