"""Reading a source without parsing it, so that half-written code can be read too.

Whatever is taken out of a text is replaced by spaces, so positions and line numbers hold.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

STRING = r'"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\''
_LONG_STRING = r'""".*?(?:"""|\Z)|\'\'\'.*?(?:\'\'\'|\Z)|\bR"(?P<mark>\w*)\(.*?\)(?P=mark)"'
_NUMBER = r"\b\d\w*(?:'\w+)+"  # as in 1'000'000, which holds no string
_DIRECTIVE = (
    r"[ \t]*(?:include[ \t]*[<\"]|(?:define|undef|ifn?def|pragma|endif)\b|if\b|else\b|elif\b)"
)
SLASH_COMMENTS = r"//[^\n]*|/\*.*?(?:\*/|\Z)"
HASH_COMMENTS = r"#[^\n]*"
_ANY_COMMENTS = rf"{SLASH_COMMENTS}|#(?!{_DIRECTIVE})[^\n]*"
_LONGEST_LINE = 300
_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}


def blank(text: str) -> str:
    """Spaces in place of everything but line breaks."""
    return re.sub(r"[^\n]", " ", text)


def without_comments(text: str, comments: str = SLASH_COMMENTS) -> str:
    """Strings stay, but for those of several lines, which often serve as comments."""
    pattern = rf"(?P<gone>{_LONG_STRING}|{comments})|{_NUMBER}|{STRING}"
    return re.sub(pattern, lambda m: blank(m[0]) if m["gone"] else m[0], text, flags=re.S)


def without_strings(code: str) -> str:
    """For code that has no comments. The quotes stay."""
    return re.sub(
        rf"{_NUMBER}|({STRING})",
        lambda m: (m[1] and f'"{blank(m[1][2:])}"') or m[0],
        code,
        flags=re.S,
    )


def weight_of(signs: Mapping[str, float], text: str) -> float:
    """The sum of the weights of the patterns that occur outside comments and strings."""
    code = code_in_any_language(text)
    return sum(weight for sign, weight in signs.items() if re.search(sign, code, re.MULTILINE))


@lru_cache(maxsize=1)
def code_in_any_language(text: str) -> str:
    """With the comments of every language taken out, since one may quote another's code."""
    code = without_strings(without_comments(text, _ANY_COMMENTS))
    # A very long line or a long run of spaces would make some patterns slow.
    lines = (re.sub(r"\s+", " ", line)[:_LONGEST_LINE] for line in code.split("\n"))
    return "\n".join(filter(str.strip, lines))


def end_of_bracket(bare: str, start: int) -> int:
    """Where the bracket at `start` is closed, or the length of the text if it never is."""
    opener, depth = bare[start], 0
    for found in re.compile(f"[\\{opener}\\{_CLOSERS[opener]}]").finditer(bare, start):
        depth += 1 if found[0] == opener else -1
        if depth == 0:
            return found.start()
    return len(bare)


def split_at_commas(code: str, openers: str = "([{") -> list[str]:
    """The items of a list of arguments or parameters."""
    closers = [_CLOSERS[opener] for opener in openers]
    items, depth, start = [], 0, 0
    for at, character in enumerate(without_strings(code)):
        depth += (character in openers) - (character in closers)
        if character == "," and depth == 0:
            items.append(code[start:at])
            start = at + 1
    return [item.strip() for item in (*items, code[start:]) if item.strip()]


def line_at(text: str, position: int) -> int:
    """Counted from 1."""
    return text.count("\n", 0, position) + 1
