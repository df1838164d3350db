"""Calls whose meaning depends on the order of their arguments, such as `add(read(), read())`.

C++ leaves that order open. GCC on x86 goes from right to left, and Clang from left to right.
"""

import re
from collections.abc import Iterator

from gridproof.checking.runs import Diagnostic
from gridproof.languages.cpp.code import Code

_INPUT = re.compile(r"cin|f?scanf|f?getc(har)?(_unlocked)?|fread|stdin")
_NOT_CALLS = ("if", "while", "for", "switch", "return", "sizeof", "else", "do")
_WARNING = (
    "two arguments of `{name}` read input. GCC usually works out the last argument first, and "
    "this compiler the first, so the program may do something else on its judge. Read the values "
    "into variables before the call."
)


def order_warnings(code: Code) -> Iterator[Diagnostic]:
    """One for each call in which more than one argument reads input."""
    readers = _readers(code)
    for index, token in enumerate(code):
        if _is_call(code, index) and token.scope != "global" and not token.directive:
            reading = [
                item
                for item in code.arguments(index + 1)
                if any(code[at].text in readers and _is_call(code, at) for at in item)
            ]
            if len(reading) > 1:
                yield Diagnostic("warning", _WARNING.format(name=token.text), token.line)


def _is_call(code: Code, index: int) -> bool:
    name = code[index].text
    return name.isidentifier() and name not in _NOT_CALLS and code[index + 1].text == "("


def _readers(code: Code) -> set[str]:
    """The functions and macros that read input, by themselves or through an earlier one."""
    readers = {token.text for token in code if _INPUT.fullmatch(token.text)}
    for index, token in enumerate(code):
        if token.directive == "define" and code[index - 1].text == "define":
            last = index
            while last + 1 < len(code) and code[last + 1].line == token.line:
                last += 1
        elif _is_call(code, index) and code[code.closing(index + 1) + 1].text == "{":
            last = code.closing(code.closing(index + 1) + 1)
        else:
            continue
        if any(code[at].text in readers for at in range(index, last)):
            readers.add(token.text)
    return readers
