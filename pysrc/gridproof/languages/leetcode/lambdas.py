"""LeetCode's compiler takes C++23's `[&](this auto&& dfs, int r) { dfs(r + 1); }`.

Many compilers don't yet. So such a lambda is passed to itself instead, with no line moved.
"""

import re

from gridproof.languages.source import end_of_bracket

_START = re.compile(r"\[[^\[\]]*\]\s*\(\s*(this)\s+(?:const\s+)?auto[\s&]+(?:const[\s&]+)?(\w+)")
_OPEN = "[gridproof_self = "
_CLOSE = (
    "](auto&&... given) {}-> decltype(auto) "
    "{{ return gridproof_self(gridproof_self, static_cast<decltype(given)>(given)...); }}"
)


def without_this_parameters(text: str, bare: str) -> str:
    """`bare` is the text with spaces in place of its comments and strings."""
    edits: list[tuple[int, int, str]] = []
    for found in _START.finditer(bare):
        name, start = found[2], bare.find("{", found.end())
        if start < 0:
            continue
        end = end_of_bracket(bare, start) + 1
        uses = list(re.compile(rf"(?<![.\w]){name}\b(\s*\((\s*\))?)?").finditer(bare, start, end))
        if not all(use[1] for use in uses):
            continue  # it is handed on to other code, which would call it in the usual way
        edits += [(found.start(), found.start(), _OPEN), (*found.span(1), "")]
        for use in uses:
            at = bare.index("(", use.start()) + 1
            edits.append((at, at, name if use[2] else f"{name}, "))
        edits.append(
            (end, end, _CLOSE.format("mutable " * ("mutable" in bare[found.end() : start])))
        )
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text
