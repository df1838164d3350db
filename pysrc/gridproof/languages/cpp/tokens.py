"""The words and signs of a C or C++ source, for edits that leave every line where it is."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

# "parentheses" also stands for square brackets, and "block" for any braces but a class's.
Scope = Literal["global", "class", "block", "parentheses"]

_TOKEN = re.compile(
    r"""(?P<skipped>//(?:\\\r?\n|[^\n])*|/\*.*?(?:\*/|\Z)|\\\r?\n)
    |(?P<newline>\n)
    |(?:u8|[uUL])?R"(?P<fence>[^\s()\\]{0,16})\(.*?(?:\)(?P=fence)"|\Z)
    |"(?:\\.|[^"\\\n])*"?
    |'(?:\\.|[^'\\\n])*'?
    |\d(?:'?[\w.])*
    |[\w$]+
    |::|->|\+\+|--|==|\S""",
    re.DOTALL | re.VERBOSE,
)
OPENING, CLOSING = ("(", "[", "{"), (")", "]", "}")


class Token(NamedTuple):
    """`directive` is "include", "define" and so on inside a line that starts with `#`."""

    text: str
    start: int
    line: int
    scope: Scope
    directive: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Edit(NamedTuple):
    """Puts `text` in the place of what is from `start` up to `end`."""

    start: int
    end: int
    text: str


def tokens_of(source: str) -> list[Token]:
    """Without comments. Lines follow `#line`, and a bracket is in the scope that is around it."""
    tokens: list[Token] = []
    scopes: list[Scope] = ["global"]
    line, directive, next_brace = 1, "", "block"
    for match in _TOKEN.finditer(source):
        text = match[0]
        if match["newline"]:
            if directive == "line" and (number := _line_number(tokens)):
                line = number - 1
            directive = ""
        elif not match["skipped"]:
            if directive == "#" or (text == "#" and not directive):
                directive = text
            if not directive and text in CLOSING and len(scopes) > 1:
                scopes.pop()
            tokens.append(Token(text, match.start(), line, scopes[-1], directive))
            if not directive:
                if text in OPENING:
                    is_class = text == "{" and next_brace == "class"
                    scopes.append(
                        "class" if is_class else "block" if text == "{" else "parentheses"
                    )
                if text in ("struct", "class", "union"):
                    next_brace = "class"
                elif text in (";", "{", "(", ")", "="):
                    next_brace = "block"
        line += text.count("\n")
    return tokens


def _line_number(tokens: list[Token]) -> int | None:
    """Of a `#line` that has just ended."""
    digits = [token.text for token in tokens[-2:] if re.fullmatch(r"[0-9]{1,9}", token.text)]
    return int(digits[0]) if digits else None


def edited(source: str, edits: Iterable[Edit]) -> str:
    """The line ends of what is replaced are kept. Of two edits that overlap, the first is made."""
    parts, done = [], 0
    for start, end, text in sorted(set(edits)):
        if start >= done:
            parts += [source[done:start], text, "\n" * source.count("\n", start, end)]
            done = end
    return "".join([*parts, source[done:]])
