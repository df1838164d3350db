"""After Clang has refused a program: how to reword what GCC takes, and whom to blame otherwise."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridproof.checking import runs
from gridproof.checking.runs import Diagnostic
from gridproof.languages.cpp.headers import EVERYTHING, includes_of
from gridproof.languages.cpp.renaming import renamed
from gridproof.languages.cpp.tokens import (
    Edit,
    Token,
    closing,
    edited,
    items_inside,
    text_at,
    tokens_of,
)

_CLASH = re.compile(
    r"(?:reference|call) to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind"
)
# Names that a program with `bits/stdc++.h` is free to use in C++11, or on Windows.
_FREE_ON_SOME_JUDGE = re.compile(
    r"any|apply|byte|clamp|data|empty|exchange|gcd|lcm|lerp|midpoint|numbers|optional|popcount"
    r"|print|ranges|reduce|sample|size|span|ssize|variant|views|visit|beta|expected|format"
    r"|index|link|pipe|read|write|random|select|sync|gamma|uint|ulong|ushort"
)
_GCC_ONLY = re.compile(
    r"'(_mm\w+|__m\d+\w*|__builtin_ia32\w+|__gnu_\w+|_M_\w+|_Rb_tree\w*|omp_\w+|(sig)?jmp_buf"
    r"|(set|long)jmp)\b|named '__\w+' in namespace 'std'|\basm\b|WASI|wasm"
)
_ANY_COMPILER_REFUSES = re.compile(
    r"expected |extraneous |missing terminating"
    r"|use of undeclared identifier ('\w\w?'|.*did you mean)"
)
_MAY_BE_CLANG = (
    "This was built with Clang and libc++, and most judges use GCC. If GCC builds your program, "
    "the error is a difference between the two compilers, and not a mistake of yours."
)
_NEEDS_GCC = "The program uses something that only GCC, or a real processor or system, provides."
_CLEAR = "[](auto* _items, auto _count) { while (_count--) _items[_count] = {}; }"


class Mended(NamedTuple):
    """`text` has the same lines as before. `notes` are for the report."""

    text: str
    notes: tuple[str, ...]


class Blame(NamedTuple):
    """The verdict on a failed build, and a note to show with its errors, which may be empty."""

    status: str
    note: str


def mended(text: str, errors: Sequence[Diagnostic]) -> Mended | None:
    """The C++ to build next, or None if none of these errors can be mended."""
    tokens = tokens_of(text)
    edits: list[Edit] = []
    notes = []
    for name in _clashing_names(text, tokens, errors):
        if renaming := list(renamed(tokens, name)):
            edits += renaming
            notes.append(
                f"`{name}` is also a name in the standard library, so yours was built as "
                f"`{name}_`. Some judges will refuse it, so it is safer to rename it."
            )
    for error in errors:
        if "variable-sized object may not be initialized" in error.text:
            edits += _filled_arrays(text, tokens, error.line)
        elif "parameter of 'main'" in error.text:
            edits += _signed_argument_count(tokens)
        elif re.search(r"invalid operands to binary expression \('const ", error.text):
            edits += _const_comparisons(tokens)
    result = edited(text, edits)
    return Mended(result, tuple(notes)) if result != text else None


def blame(text: str, errors: Sequence[Diagnostic]) -> Blame:
    """Only the first error counts, since the others may follow from it."""
    first = next((error.text for error in errors if error.severity == "error"), "")
    if _GCC_ONLY.search(first):
        return Blame(runs.PLATFORM_LIMIT, _NEEDS_GCC)
    if _ANY_COMPILER_REFUSES.match(first):
        return Blame(runs.COMPILE_ERROR, "")
    # With no error in the program's own code, it was the linker that refused.
    return Blame(runs.COMPILE_ERROR if first else runs.PLATFORM_LIMIT, _MAY_BE_CLANG)


def _clashing_names(text: str, tokens: list[Token], errors: Sequence[Diagnostic]) -> list[str]:
    """The program's names that our headers have too, but that its own headers may leave free."""
    included = {include.name for include in includes_of(text, tokens)}
    matches = (_CLASH.search(error.text) for error in errors)
    names = sorted({match[1] or match[2] for match in matches if match})
    if included.isdisjoint(EVERYTHING):
        return [name for name in names if name not in included]
    return [name for name in names if _FREE_ON_SOME_JUDGE.fullmatch(name)]


def _filled_arrays(text: str, tokens: list[Token], line: int) -> Iterator[Edit]:
    """Clang takes no values for an array of variable length, such as `int a[n] = {1}`.

    So it is declared bare, and a second declarator beside it fills it.
    """
    for index, token in enumerate(tokens):
        if token.line != line or not token.text.isidentifier() or token.scope != "block":
            continue
        after, depth = index + 1, 0
        while text_at(tokens, after) == "[" and text_at(tokens, after + 1) != "]":
            after, depth = closing(tokens, after) + 1, depth + 1
        brace = after + (text_at(tokens, after) == "=")
        is_variable = any(inner.text.isidentifier() for inner in tokens[index + 1 : after])
        if not is_variable or text_at(tokens, brace) != "{" or not _is_declared(tokens, index):
            continue
        name, first = token.text, token.text + "[0]" * depth
        steps = [f"{_CLEAR}(&{first}, sizeof {name} / sizeof {first})"]
        steps += [
            f"{place} = {value}" for place, value in _values(text, tokens, brace, name, depth)
        ]
        filler = f", *gridproof_{name} __attribute__((unused)) = ({', '.join(steps)}, nullptr)"
        yield Edit(tokens[after].start, tokens[closing(tokens, brace)].end, filler)


def _is_declared(tokens: list[Token], index: int) -> bool:
    before = text_at(tokens, index - 1)
    return before in (",", ">", "*") or (before.isidentifier() and before not in ("else", "do"))


def _values(
    text: str, tokens: list[Token], brace: int, array: str, depth: int
) -> Iterator[tuple[str, str]]:
    """Each element that the braces give a value, with that value."""
    for position, item in enumerate(filter(None, items_inside(tokens, brace))):
        if depth > 1 and tokens[item[0]].text == "{":
            yield from _values(text, tokens, item[0], f"{array}[{position}]", depth - 1)
        else:
            value = text[tokens[item[0]].start : tokens[item[-1]].end].replace("\n", " ")
            yield f"(&{array}{'[0]' * depth})[{position}]", value


def _signed_argument_count(tokens: list[Token]) -> Iterator[Edit]:
    """For `main(int argc, char** argv)` in a program that has redefined `int`."""
    for index, token in enumerate(tokens):
        if [text_at(tokens, at) for at in range(index - 2, index + 1)] == ["main", "(", "int"]:
            yield Edit(token.start, token.end, "signed")


def _const_comparisons(tokens: list[Token]) -> Iterator[Edit]:
    """GCC's `sort` takes an `operator<` that isn't const, and libc++'s doesn't."""
    for index, token in enumerate(tokens):
        if [text_at(tokens, index + step) for step in range(3)] != ["operator", "<", "("]:
            continue
        parameters = items_inside(tokens, index + 2)
        for parameter in parameters:
            words = [tokens[at].text for at in parameter]
            if "&" in words and "const" not in words:
                yield Edit(tokens[parameter[0]].start, tokens[parameter[0]].start, "const ")
        last = closing(tokens, index + 2)
        if token.scope == "class" and len(parameters) == 1 and text_at(tokens, last + 1) != "const":
            yield Edit(tokens[last].end, tokens[last].end, " const")
