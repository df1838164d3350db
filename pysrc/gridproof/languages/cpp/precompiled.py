"""When the precompiled bits/stdc++.h may stand in front of a program.

It makes a build several times quicker, so it is tried even for a program that includes less. A name
that then clashes gives an error, and the recipe tries another way. The danger is a program that
builds, but means something else.
"""

import re
from collections.abc import Mapping

from gridproof.languages.cpp.code import Code
from gridproof.languages.cpp.headers import EVERYTHING, includes_of

# Macros that the standard headers obey, or that change what their text says.
_STEERS_HEADERS = re.compile(
    r"NDEBUG|_LIBCPP\w*|__STDC\w*|_(POSIX|XOPEN)\w*"
    r"|int|long|short|char|bool|float|double|signed|unsigned|const|constexpr|inline"
    r"|private|protected|class|struct|new|delete|true|false"
)
# With `using namespace std`, these would win over a program's own `ll gcd(ll, ll)` for two ints.
_NUMERIC_FUNCTIONS = re.compile(
    r"gcd|lcm|midpoint|lerp|clamp|popcount|rot[lr]|bit_(ceil|floor|width)|count[lr]_(zero|one)"
    r"|f?abs|pow|sqrt|cbrt|hypot|exp2?|log(2|10)?|floor|ceil|round|trunc|div|fmod|remainder|fma"
    r"|norm|arg|real|imag|conj|proj|polar|a?(sin|cos|tan)h?|atan2"
)
_QUICK_HEADER = re.compile(
    r"(c?(assert|ctype|float|stdint|stdio|stdlib|time)(\.h)?)|c(limits|string)|(limits|string)\.h"
)
_NOT_STANDARD = re.compile(r"(ext|atcoder)/.*|.*\.hpp")


def suits(texts: Mapping[str, str]) -> bool:
    """Whether it saves time, and the program means what it says if it builds after the header."""
    if all(name in texts or _QUICK_HEADER.fullmatch(name) for name in _included(texts)):
        return False
    if any(_steers_headers(text, texts) for text in texts.values()):
        return False
    return is_asked_for(texts) or not any(map(_defines_numeric_function, texts.values()))


def is_asked_for(texts: Mapping[str, str]) -> bool:
    """Whether the program includes bits/stdc++.h itself."""
    return not _included(texts).isdisjoint(EVERYTHING)


def _included(texts: Mapping[str, str]) -> set[str]:
    return {each.name for text in texts.values() for each in includes_of(Code(text))}


def _steers_headers(text: str, own: Mapping[str, str]) -> bool:
    """Whether such a macro is defined before a standard header that is still to be read."""
    code, last_header = Code(text), 0
    for include in includes_of(code):
        if include.name not in own and not _NOT_STANDARD.fullmatch(include.name):
            last_header = include.start
        if include.name in EVERYTHING:
            break
    return any(
        token.start < last_header
        and token.directive == "define" == code[index - 1].text
        and _STEERS_HEADERS.fullmatch(token.text)
        for index, token in enumerate(code)
    )


def _defines_numeric_function(text: str) -> bool:
    code = Code(text)
    return any(
        _NUMERIC_FUNCTIONS.fullmatch(token.text)
        and (token.scope, token.directive, code[index + 1].text) == ("global", "", "(")
        and code[index - 1].text.isidentifier()
        for index, token in enumerate(code)
    )
