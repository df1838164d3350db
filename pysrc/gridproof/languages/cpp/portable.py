"""What a program that was written for GCC needs in order to build with Clang and libc++."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gridproof.checking.runs import Diagnostic
from gridproof.languages.cpp.code import Code
from gridproof.languages.cpp.headers import moved_includes
from gridproof.languages.cpp.order import order_warnings
from gridproof.languages.cpp.renaming import renamed_system_calls
from gridproof.languages.cpp.tokens import Edit, edited

# GCC on x86-64 doesn't fuse a product with a sum, and its `char` is signed.
_COMMON_FLAGS = (
    "-Wno-unknown-warning-option",
    "-Wno-unknown-pragmas",
    "-Wno-error=parentheses",
    "-ffp-contract=off",
    "-fsigned-char",
)
C_FLAGS = (
    *_COMMON_FLAGS,
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=incompatible-function-pointer-types",
    "-Wno-error=return-mismatch",
)
CPP_FLAGS = (
    *_COMMON_FLAGS,
    "-Wno-register",
    "-Wno-c++11-narrowing",
    "-Wno-vla-cxx-extension",
    "-Wno-reserved-user-defined-literal",
    "-Wno-invalid-constexpr",
    "-Wno-invalid-specialization",
    "-Wno-missing-template-arg-list-after-template-kw",
    "-Wno-error=non-pod-varargs",
    "-fconstexpr-steps=33554432",
    # GCC keeps these parts of older standards.
    "-D_LIBCPP_DISABLE_DEPRECATION_WARNINGS",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
    "-D_LIBCPP_ENABLE_CXX20_REMOVED_BINDER_TYPEDEFS",
    "-D_LIBCPP_ENABLE_CXX20_REMOVED_NEGATORS",
    "-D_LIBCPP_ENABLE_CXX20_REMOVED_TYPE_TRAITS",
)
# `try` and `throw` build, but nothing is ever caught: a throw ends in runtime/wasi_exceptions.cpp.
WASM_CPP_FLAGS = ("-fexceptions", "-fignore-exceptions")

_LONG_BUILTIN = re.compile(
    r"__builtin_(popcount|parity|clz|ctz|ffs|clrsb|[su](add|sub|mul))l(?=_|$)"
)
_FORMAT = re.compile(r"%%|(%[-+ #0-9.*]*)(?:(?:I64|L|q)(?=[diouxX])|(ll)(?=[fFeEgG]))")


class Portable(NamedTuple):
    """`text` has the source's own lines. `flags` include headers, after any precompiled one."""

    text: str
    flags: tuple[str, ...]
    warnings: tuple[Diagnostic, ...]


def portable(text: str, c: bool = False, long_bits: int = 64, in_page: bool = True) -> Portable:
    """`long_bits` is the judge's. `in_page` is false for a Clang on the user's own machine."""
    code = Code(text)
    first, edits = moved_includes(code, in_page)
    edits += _windows_spellings(code)
    if long_bits == 64:
        edits += _long_builtins(code)
    if in_page:
        edits += renamed_system_calls(code)
    if not c:
        edits += _typed_main(code)
    flags = () if c else tuple(flag for header in first for flag in ("-include", header))
    return Portable(edited(text, edits), flags, tuple(order_warnings(code)))


def without_windows_spellings(text: str) -> str:
    """For any compiler. `%I64d` is right on Codeforces, and reads half a number on Linux."""
    return edited(text, _windows_spellings(Code(text)))


def _windows_spellings(code: Code) -> Iterator[Edit]:
    def standard(match: re.Match[str]) -> str:
        return match[1] + ("L" if match[2] else "ll") if match[1] else match[0]

    defines_int64 = any(
        token.text == "__int64"
        and (code[index - 1].text == "define" or code[index + 1].text == ";")
        for index, token in enumerate(code)
    )
    for token in code:
        if token.text.startswith('"') and "\n" not in token.text:
            if (text := _FORMAT.sub(standard, token.text)) != token.text:
                yield Edit(token.start, token.end, text)
        elif token.text == "__int64" and not defines_int64 and token.directive in ("", "define"):
            yield Edit(token.start, token.end, "long long")


def _long_builtins(code: Code) -> Iterator[Edit]:
    """`__builtin_popcountl` would see only the low half of what the judge calls a `long`."""
    for token in code:
        if match := _LONG_BUILTIN.match(token.text):
            yield Edit(token.start, token.start + match.end(), match[0] + "l")


def _typed_main(code: Code) -> Iterator[Edit]:
    """GCC lets `main` go without a type, which suits a program that has redefined `int`."""
    tokens = [token for token in code if token.text and not token.directive]
    before = ["", *(token.text for token in tokens)]
    for last, (token, following) in zip(before, pairwise(tokens), strict=False):
        is_main = token.text == "main" and following.text == "("
        if is_main and token.scope == "global" and last in ("", ";", "}"):
            yield Edit(token.start, token.start, "signed ")
