"""In the page a `long double` has 128 bits and is worked out in software, which is very slow."""

import re

_ALIAS = re.compile(
    r"typedef\s+long\s+double\s+(\w+)|using\s+(\w+)\s*=\s*long\s+double"
    r"|define\s+(\w+)\s+long\s+double"
)
_SIGNS = re.compile(
    r"long\s+double|double\s+long|__float(80|128)|\bLDBL_|%[-+ #\d.*]*(L|ll)[aefgAEFG]"
    r"|(\.\d*|\d[eE][-+]?\d+)[lL]\b|\b(strtold|stold|M_\w+l)\b"
    r"|\b(a?(sin|cos|tan)h?|atan2|sqrt|cbrt|hypot|pow|exp2?|log(2|10)?|fabs|floor|ceil|round)l\b"
)
# What the C library prints when it is built without support, and meets one.
UNSUPPORTED = "Support for formatting long double values"


def is_used(text: str) -> bool:
    """A template's unused `typedef long double ld` doesn't count."""
    aliases = [name for match in _ALIAS.findall(text) for name in match if name]
    rest = _ALIAS.sub("", text)
    return bool(_SIGNS.search(rest)) or any(re.search(rf"\b{name}\b", rest) for name in aliases)
