"""After Clang has refused a program: how to reword what GCC takes, and whom to blame otherwise."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridproof.checking import runs
from gridproof.checking.runs import Diagnostic
from gridproof.languages.cpp.code import Code
from gridproof.languages.cpp.headers import EVERYTHING, includes_of
from gridproof.languages.cpp.renaming import renamed
from gridproof.languages.cpp.tokens import Edit, edited

MOST_ROUNDS = 3  # one mending may bring another error to light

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
    code = Code(text)
    edits: list[Edit] = []
    notes = []
    for name in _clashing_names(code, errors):
        if renaming := list(renamed(code, name)):
            edits += renaming
            notes.append(
                f"`{name}` is also a name in the standard library, so yours was built as "
                f"`{name}_`. Some judges will refuse it, so it is safer to rename it."
            )
    for error in errors:
        if "variable-sized object may not be initialized" in error.text:
            edits += _filled_arrays(code, error.line)
        elif "parameter of 'main'" in error.text:
            edits += _signed_argument_count(code)
        elif re.search(r"invalid operands to binary expression \('const ", error.text):
            edits += _const_comparisons(code)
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


def _clashing_names(code: Code, errors: Sequence[Diagnostic]) -> list[str]:
    """The program's names that our headers have too, but that its own headers may leave free."""
    included = {include.name for include in includes_of(code)}
    matches = (_CLASH.search(error.text) for error in errors)
    names = sorted({match[1] or match[2] for match in matches if match})
    if included.isdisjoint(EVERYTHING):
        return [name for name in names if name not in included]
    return [name for name in names if _FREE_ON_SOME_JUDGE.fullmatch(name)]


def _filled_arrays(code: Code, line: int) -> Iterator[Edit]:
    """Clang takes no values for an array of variable length, such as `int a[n] = {1}`.

    So it is declared bare, and a second declarator beside it fills it.
    """
    for index, token in enumerate(code):
        if token.line != line or not token.text.isidentifier() or token.scope != "block":
            continue
        after, depth = index + 1, 0
        while code[after].text == "[" and code[after + 1].text != "]":
            after, depth = code.closing(after) + 1, depth + 1
        brace = after + (code[after].text == "=")
        is_variable = any(code[at].text.isidentifier() for at in range(index + 1, after))
        if not is_variable or code[brace].text != "{" or not _is_declared(code, index):
            continue
        name, first = token.text, token.text + "[0]" * depth
        steps = [f"{_CLEAR}(&{first}, sizeof {name} / sizeof {first})"]
        steps += [f"{place} = {value}" for place, value in _values(code, brace, name, depth)]
        filler = f", *gridproof_{name} __attribute__((unused)) = ({', '.join(steps)}, nullptr)"
        yield Edit(code[after].start, code[code.closing(brace)].end, filler)


def _is_declared(code: Code, index: int) -> bool:
    before = code[index - 1].text
    return before in (",", ">", "*") or (before.isidentifier() and before not in ("else", "do"))


def _values(code: Code, brace: int, array: str, depth: int) -> Iterator[tuple[str, str]]:
    """Each element that the braces give a value, with that value."""
    for position, item in enumerate(filter(None, code.arguments(brace))):
        if depth > 1 and code[item[0]].text == "{":
            yield from _values(code, item[0], f"{array}[{position}]", depth - 1)
        else:
            value = code.text[code[item[0]].start : code[item[-1]].end].replace("\n", " ")
            yield f"(&{array}{'[0]' * depth})[{position}]", value


def _signed_argument_count(code: Code) -> Iterator[Edit]:
    """For `main(int argc, char** argv)` in a program that has redefined `int`."""
    for index, token in enumerate(code):
        if [code[at].text for at in range(index - 2, index + 1)] == ["main", "(", "int"]:
            yield Edit(token.start, token.end, "signed")


def _const_comparisons(code: Code) -> Iterator[Edit]:
    """GCC's `sort` takes an `operator<` that isn't const, and libc++'s doesn't."""
    for index, token in enumerate(code):
        if [code[index + step].text for step in range(3)] != ["operator", "<", "("]:
            continue
        parameters = code.arguments(index + 2)
        for parameter in parameters:
            words = [code[at].text for at in parameter]
            if "&" in words and "const" not in words:
                yield Edit(code[parameter[0]].start, code[parameter[0]].start, "const ")
        last = code.closing(index + 2)
        if token.scope == "class" and len(parameters) == 1 and code[last + 1].text != "const":
            yield Edit(code[last].end, code[last].end, " const")
