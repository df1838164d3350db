"""The widths of `long` and `size_t`, where they differ between here and the judge.

In the page both have 32 bits. So the source is rewritten, with its lines kept, to use 64-bit
types. It is then built with runtime/library/gridproof_widths.h.
"""

import re
from collections.abc import Iterator

from gridproof.languages.cpp.accesses import first_of
from gridproof.languages.cpp.code import Code
from gridproof.languages.cpp.tokens import Edit, edited

_SIZE_NAMES = {
    **dict.fromkeys(("size_t", "uintptr_t"), "__gridproof_size_t"),
    **dict.fromkeys(("ptrdiff_t", "ssize_t", "intptr_t"), "__gridproof_ptrdiff_t"),
    "SIZE_MAX": "UINT64_MAX",
}
_LONG_NAMES = {
    "LONG_MAX": "LLONG_MAX",
    "LONG_MIN": "LLONG_MIN",
    "ULONG_MAX": "ULLONG_MAX",
    "to_ulong": "to_ullong",
    **{name: f"{name}l" for name in ("stol", "stoul", "atol", "strtol", "strtoul")},
    **{name: f"l{name}" for name in ("labs", "ldiv", "ldiv_t", "lround", "lroundl", "lrint")},
    **{f"{u}int_fast{bits}_t": f"{u}int_fast64_t" for u in ("", "u") for bits in (16, 32)},
}
_SIZE_METHODS = re.compile(r"size|length|count|r?find|find_(first|last)(_not)?_of|order_of_key")
_TYPE_WORDS = {"long", "int", "signed", "unsigned", "double", "const", "volatile"}
_POSTFIXES = (".", "->", "[", "(", "++", "--")
_LONG_NUMBER = re.compile(r"(0[xX][\da-fA-F']+|0[bB][01']+|[\d']+)([uU]?)[lL]([uU]?)")
_CONVERSION = re.compile(r"%(?P<flags>[-+ #\d.*]*)(?P<size>hh?|ll?|[Lqjzt]|I64)?(?P<kind>.)")
_INTEGER_KINDS = "diuoxX"
_FORMAT_ARGUMENT = {"printf": 0, "fprintf": 1, "sprintf": 1, "snprintf": 2}
_PRINTED_TYPES = {None: "signed", "h": "signed", "hh": "signed", "l": "long"}
_STRING_HASH = re.compile(r"\bhash\s*<\s*(std::)?string(_view)?\s*>")
_PRODUCT_OF_A_SIZE = re.compile(r"\b(size|length)\(\)(?= *\*)|\* *\w+\.(size|length)\(\)")

WIDE_ON_THE_JUDGE = "has 32 bits in the browser, but 64 on the judge"


def widened(text: str, long_bits: int, is_cpp: bool) -> str:
    """The source for the page. If it doesn't build, build the original, and see `doubt`."""
    code = Code(text)
    edits = [*_size_edits(code), *_format_edits(code, long_bits)]
    edits += _long_edits(code) if long_bits == 64 else []
    edits += _call_edits(code) if is_cpp else _c_call_edits(code)
    text = edited(text, edits)
    return edited(text, _printf_edits(Code(text)))


def doubt(text: str, long_bits: int, was_widened: bool) -> str:
    """Why any failure of this source may be the browser's fault. Usually there is no reason."""
    code = Code(text)
    suspects = [match.span() for match in _STRING_HASH.finditer(text)]
    if not was_widened:
        edits = [*_size_edits(code), *(_long_edits(code) if long_bits == 64 else ())]
        suspects += [match.span() for match in _PRODUCT_OF_A_SIZE.finditer(text)]
        suspects += [(edit.start, edit.end) for edit in edits]
    if not suspects:
        return ""
    start, end = min(suspects)
    return f"`{text[start:end]}` on line {code.line_of(start)} {WIDE_ON_THE_JUDGE}."


def long_warning(text: str) -> str:
    """For the command, when the judge's `long` has 32 bits. Empty if nothing depends on it."""
    code = Code(text)
    # A number such as `1L` matters only where it is there to widen a product or a shift.
    harmless = re.compile(r"u?int_fast|(?<!\*)(?<!\* )\d[\w']*\b(?!\s*(\*|<<))")
    edits = [edit for edit in _long_edits(code) if not harmless.match(text, edit.start)]
    if not edits:
        return ""
    lines = sorted({code.line_of(edit.start) for edit in edits})
    where = f"line {lines[0]}" if len(lines) == 1 else f"lines {', '.join(map(str, lines[:5]))}"
    return (
        f"The program relies on `long` ({where}{' and more' * (len(lines) > 5)}). It has 64 bits "
        "here, but only 32 on this judge. Use `long long` for values over 2,147,483,647."
    )


def as_written(text: str) -> str:
    """A piece of a widened source, or a message about it, without the names that we put there."""
    return re.sub(r"->\*__gridproof_\w+\(\)|__gridproof_", "", text)


def _size_edits(code: Code) -> Iterator[Edit]:
    for at, token in enumerate(code):
        if token.text in _SIZE_NAMES and not _must_match_the_library(code, at):
            yield Edit(token.start, token.end, _SIZE_NAMES[token.text])


def _must_match_the_library(code: Code, at: int) -> bool:
    """In `template <size_t N>` or `operator new(size_t)`, no other type would do."""
    while code[at].text.isidentifier() or code[at].text in (",", "::", "=", "."):
        at -= 1
    return (code[at - 1].text, code[at].text) in (("template", "<"), ("new", "("), ("]", "<"))


def _long_edits(code: Code) -> Iterator[Edit]:
    if _defines(code, "long"):
        return
    for at, token in enumerate(code):
        if token.text == "long" and _is_lone_long(code, at) and not _is_an_overload(code, at):
            yield Edit(token.start, token.end, "long long")
        elif token.text in _LONG_NAMES:
            yield Edit(token.start, token.end, _LONG_NAMES[token.text])
        elif (number := _LONG_NUMBER.fullmatch(token.text)) and not _ends_a_decimal(code, at):
            yield Edit(token.start, token.end, f"{number[1]}{number[2]}{number[3]}LL")


def _ends_a_decimal(code: Code, at: int) -> bool:
    """As the `5L` does in `.5L` and `1e-5L`."""
    before = code.text[max(0, code[at].start - 3) : code[at].start]
    return bool(re.search(r"(\.|[\d.][eE][-+])$", before))


def _defines(code: Code, name: str) -> bool:
    return any(t.text == name and code[at - 1].text == "define" for at, t in enumerate(code))


def _is_lone_long(code: Code, at: int) -> bool:
    for step in (-1, 1):
        beside = at + step
        while code[beside].text in _TYPE_WORDS and code[beside - 1].text != "define":
            if code[beside].text in ("long", "double"):
                return False
            beside += step
    return True


def _is_an_overload(code: Code, at: int) -> bool:
    """Templates for debugging have a `print(long x)` beside their `print(long long x)`."""
    opening = at
    while code[opening].text in _TYPE_WORDS:
        opening -= 1
    if code[opening].text != "(" or not code[opening - 2].text.isidentifier():
        return False
    name = re.escape(code[opening - 1].text)
    twin = rf"\b{name}\s*\(\s*(const\s+)?(unsigned\s+)?(long\s+long|ll|u?int64_t)\b"
    return code[opening - 1].text.isidentifier() and bool(re.search(twin, code.text))


def _call_edits(code: Code) -> Iterator[Edit]:
    """The library's own `size_t` stays narrow, so we widen what its functions return."""
    void = {code[at + 1].text for at, token in enumerate(code) if token.text == "void"}
    for at, token in enumerate(code):
        before = code[at - 1].text
        is_member = before in (".", "->") or code[at - 2].text == "define"
        if token.text == "npos" and before in ("::", ".", "->"):
            yield Edit(token.start, token.end, "npos->*__gridproof_npos()")
        elif token.text == "strlen" or (is_member and _SIZE_METHODS.fullmatch(token.text)):
            closing = code.partners.get(at + 1) if code[at + 1].text == "(" else None
            if not closing or token.text in void or code[closing + 1].text in _POSTFIXES:
                continue
            suffix, first = "->*__gridproof_wide()", first_of(code, at)
            if "find" in token.text and _ends_a_cast(code, first - 1):
                # The cast would come before the suffix, and turn `npos` into an ordinary number.
                suffix += ")"
                yield Edit(code[first].start, code[first].start, "(")
            yield Edit(code[closing].start, code[closing].end, f"){suffix}")


def _ends_a_cast(code: Code, at: int) -> bool:
    if code[at].text != ")" or at not in code.partners:
        return False
    before = code[code.partners[at] - 1].text
    return code[at - 1].text.isidentifier() and (before == "return" or not before.isidentifier())


def _c_call_edits(code: Code) -> Iterator[Edit]:
    for at, token in enumerate(code):
        is_declared = code[at - 1].text.isidentifier() and code[at - 1].text != "return"
        if token.text == "strlen" and code[at + 1].text == "(" and not is_declared:
            yield Edit(token.start, token.start, "(__gridproof_size_t)")


def _format_edits(code: Code, long_bits: int) -> Iterator[Edit]:
    sizes = ("z", "t", "l") if long_bits == 64 else ("z", "t")
    for token in code:
        if token.text.startswith('"') and token.directive != "include":
            for match in _CONVERSION.finditer(token.text):
                if match["size"] in sizes and match["kind"] in _INTEGER_KINDS:
                    start, end = match.span("size")
                    yield Edit(token.start + start, token.start + end, "ll")


def _printf_edits(code: Code) -> Iterator[Edit]:
    """On a judge each argument takes 64 bits, so `printf("%d %d", v.size(), n)` works there.

    Here it needs casts. A copy of the call, which never runs, keeps the compiler's warnings.
    """
    for at, token in enumerate(code):
        if token.text not in _FORMAT_ARGUMENT or code[at + 1].text != "(":
            continue
        arguments = code.arguments(at + 1)[_FORMAT_ARGUMENT[token.text] :]
        literal = arguments[0] if arguments else range(0)
        if not literal or any(not code[part].text.startswith('"') for part in literal):
            continue
        casts = list(_casts("".join(code[part].text for part in literal)))
        inside = range(at, code.partners[at + 1] + 1)
        is_plain = all(code[i].directive == token.directive for i in inside)
        if len(casts) != len(arguments) - 1 or not (any(casts) and all(arguments) and is_plain):
            continue
        copy = code.spelling(inside[0], inside[-1])
        if "__VA_ARGS__" in copy or "\n" in copy:
            continue
        yield from _around(code, arguments[0], f"((void)(0&&{copy}),", ")")
        for cast, argument in zip(casts, arguments[1:], strict=True):
            # `|0` refuses a `double`, for which a cast would hide a real mistake.
            yield from _around(code, argument, f"({cast})((", ")|0)") if cast else ()


def _casts(format_: str) -> Iterator[str]:
    """For each argument, the type that the format expects if it is an integer."""
    for match in _CONVERSION.finditer(format_):
        yield from ["signed"] * match["flags"].count("*")  # `int` may be a macro
        if match["kind"] in f"{_INTEGER_KINDS}c":
            yield _PRINTED_TYPES.get(match["size"], "__gridproof_ptrdiff_t")
        elif match["kind"] != "%":
            yield ""


def _around(code: Code, argument: range, opening: str, closing: str) -> Iterator[Edit]:
    start, end = code[argument[0]].start, code[argument[-1]].end
    yield Edit(start, start, opening)
    yield Edit(end, end, closing)
