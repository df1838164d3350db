"""Clang misses the index just past an array's end in `a[n]++`, but not in `a[n] += 1`.

So we write the second for the first, wherever the two mean the same. The result is built with
runtime/library/gridproof_increments.h.
"""

from collections.abc import Iterator

from gridproof.languages.cpp.accesses import first_of, last_of
from gridproof.languages.cpp.code import Code
from gridproof.languages.cpp.tokens import Edit, edited

FLAGS = ("-include", "gridproof_increments.h")
_STEPS = {"++": "+=__GRIDPROOF_UP", "--": "+=__GRIDPROOF_DOWN"}


def with_checked_increments(text: str) -> str:
    """The lines stay as they are."""
    return edited(text, _edits(Code(text)))


def _edits(code: Code) -> Iterator[Edit]:
    # The commas after a statement such as `a[i]++,`, which another such statement may follow.
    commas: set[int] = set()
    for at, token in enumerate(code):
        if token.text not in _STEPS or token.directive:
            continue
        if code[at - 1].text == "]":
            before, after = first_of(code, at - 1) - 1, code[at + 1].text
            is_statement = before in commas or _ends_a_statement(code, before, after)
            # The last statement in GCC's `({ ... })` gives its value.
            if is_statement and after in (";", ",") and code.spelling(at + 2, at + 3) != "})":
                commas.add(at + 1)
                yield Edit(token.start, token.end, _STEPS[token.text])
        elif code[at + 1].text.isidentifier():
            last = code[last_of(code, at + 1)]
            if last.text == "]":
                yield Edit(token.start, token.end, "(")
                yield Edit(last.start, last.end, f"]{_STEPS[token.text]})")


def _ends_a_statement(code: Code, at: int, after: str) -> bool:
    """Or the heading of one. `after` tells a block's brace from that of a list of values."""
    if code[at + 1].scope != "block":
        return False
    if code[at].text == ")":
        heading = code[code.partners.get(at, 0) - 1].text
        return heading.isidentifier() and heading != "return"
    return code[at].text in (";", "}", "else") or (code[at].text, after) == ("{", ";")
