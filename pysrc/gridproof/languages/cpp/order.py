"""Calls whose meaning depends on the order of their arguments, such as `add(read(), read())`.

C++ leaves that order open. GCC on x86 goes from right to left, and Clang from left to right.
"""

import re
from collections.abc import Iterator

from gridproof.checking.runs import Diagnostic
from gridproof.languages.cpp.tokens import Token, closing, items_inside, text_at

_INPUT = re.compile(r"cin|f?scanf|f?getc(har)?(_unlocked)?|fread|stdin")
_NOT_CALLS = ("if", "while", "for", "switch", "return", "sizeof", "else", "do")
_WARNING = (
    "two arguments of `{name}` read input. GCC usually works out the last argument first, and "
    "this compiler the first, so the program may do something else on its judge. Read the values "
    "into variables before the call."
)


def order_warnings(tokens: list[Token]) -> Iterator[Diagnostic]:
    """One for each call in which more than one argument reads input."""
    readers = _readers(tokens)
    for index, token in enumerate(tokens):
        if _is_call(tokens, index) and token.scope != "global" and not token.directive:
            reading = [
                item
                for item in items_inside(tokens, index + 1)
                if any(tokens[at].text in readers and _is_call(tokens, at) for at in item)
            ]
            if len(reading) > 1:
                yield Diagnostic("warning", _WARNING.format(name=token.text), token.line)


def _is_call(tokens: list[Token], index: int) -> bool:
    name = tokens[index].text
    return name.isidentifier() and name not in _NOT_CALLS and text_at(tokens, index + 1) == "("


def _readers(tokens: list[Token]) -> set[str]:
    """The functions and macros that read input, by themselves or through an earlier one."""
    readers = {token.text for token in tokens if _INPUT.fullmatch(token.text)}
    for index, token in enumerate(tokens):
        if token.directive == "define" and text_at(tokens, index - 1) == "define":
            last = index
            while last + 1 < len(tokens) and tokens[last + 1].line == token.line:
                last += 1
        elif _is_call(tokens, index) and text_at(tokens, closing(tokens, index + 1) + 1) == "{":
            last = closing(tokens, closing(tokens, index + 1) + 1)
        else:
            continue
        if any(inner.text in readers for inner in tokens[index:last]):
            readers.add(token.text)
    return readers
