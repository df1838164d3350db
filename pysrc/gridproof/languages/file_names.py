"""What an expression such as `name + ".in"` may come to, in any of the languages."""

import re
from itertools import chain, islice, product

from gridproof.languages.source import STRING, end_of_bracket, split_at_commas, without_strings

# These change a name's type, or join its parts, and add nothing to its text.
_WRAPPERS = (
    r"\.\s*(c_str|data|as_str|to_string|to_owned)\b|\bPaths?\s*\.\s*(get|of)\b|\b[fr](?=[\"'])"
    r"|\b(std|new|self|this|const|char)\b|\b(string|String|str|File|Path|format)(?=\s*[(!]|\.format)"
)
_TOKEN = re.compile(rf"{_WRAPPERS}|(?P<part>{STRING}|#?\w+|\[)")
_HOLE = r"(%s|\$?\{\w*\}|\$\w+)"
_BODY = re.compile(r"\)[^;()\n]*\s*[{:]")
_NOT_FUNCTIONS = ("if", "while", "for", "len", "sz", "size")
_MOST_STEPS = 4
_MOST_VALUES = 8


class FileNames:
    """Follows constants, macros and parameters through a source that has no comments."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.bare = without_strings(code)
        self._known: dict[tuple[str, int, int], list[str]] = {}

    def arguments_at(self, bracket: int) -> list[str]:
        """Those of the call whose bracket opens here."""
        return split_at_commas(self.code[bracket + 1 : end_of_bracket(self.bare, bracket)])

    def values(self, expression: str, at: int, steps: int = _MOST_STEPS) -> list[str]:
        """There are none if any part of the expression is unknown."""
        key = (expression, at, steps)
        if key not in self._known:
            parts = [self._part_values(part, at, steps) for part in _parts(expression)]
            joined = map("".join, product(*parts)) if parts else []
            self._known[key] = list(islice(joined, _MOST_VALUES))
        return self._known[key]

    def _part_values(self, part: str, at: int, steps: int) -> list[str]:
        if part[0] in "\"'":
            return [part[1:-1]]
        name = part.lstrip("#")
        if not (steps and name.isidentifier()):
            return []
        given = self._passed_for(name, at)
        if part != name:  # a macro turns its argument into a string
            return [expression for expression, _ in given]
        return self._values_of(given, steps) or self._values_of(self._assigned_to(name), steps)

    def _values_of(self, expressions: list[tuple[str, int]], steps: int) -> list[str]:
        """An empty name, as in `setIO("")`, means that no file is used."""
        found = (self.values(expression, at, steps - 1) for expression, at in expressions)
        return list(filter(None, chain(*found)))

    def _passed_for(self, name: str, at: int) -> list[tuple[str, int]]:
        """What the calls give for this parameter of the last such function before `at`."""
        openings = re.compile(rf"(#\s*define\s+)?\b(\w+)\s*\((?=[^;{{}}]{{0,200}}\b{name}\b)")
        for header in reversed(list(openings.finditer(self.bare, 0, at))):
            is_macro, function, bracket = header[1], header[2], header.end() - 1
            has_body = _BODY.match(self.bare, end_of_bracket(self.bare, bracket))
            if function in _NOT_FUNCTIONS or not (is_macro or has_body):
                continue
            for index, parameter in enumerate(self.arguments_at(bracket)):
                declared, _, default = parameter.partition("=")
                if re.search(rf"\b{name}\b", declared):
                    return self._arguments_of(function, index, default, header.end())
        return []

    def _arguments_of(
        self, function: str, index: int, default: str, header_end: int
    ) -> list[tuple[str, int]]:
        given = []
        for call in re.finditer(rf"\b{function}(?:\s+\w+)?\s*\(", self.bare):
            if call.end() != header_end:
                arguments = self.arguments_at(call.end() - 1)
                argument = arguments[index] if index < len(arguments) else default
                given.append((re.sub(r"^\w+\s*=", "", argument), call.start()))
        return given[:_MOST_VALUES]

    def _assigned_to(self, name: str) -> list[tuple[str, int]]:
        pattern = (
            rf"(?:#\s*define\s+{name}[ \t]|\b{name}\s*(?:\[\w*\]|:[ \w&']+)?\s*:?=(?!=)"
            rf"|\bstring\s+{name}\s*[({{])([^;,\n]*)"
        )
        printed = rf"\bsn?printf\s*\(\s*{name}\s*,[^\";]*([^;\n]*)"
        found = islice(
            chain(*(re.finditer(p, self.bare) for p in (printed, pattern))), _MOST_VALUES
        )
        return [(self.code[match.start(1) : match.end(1)], match.start()) for match in found]


def _parts(expression: str) -> list[str]:
    """The strings and names that it joins, with those of a format put in their places."""
    tokens = [found["part"] for found in _TOKEN.finditer(expression) if found["part"]]
    parts = []
    while tokens:
        token = tokens.pop(0)
        if token[0] not in "\"'":
            parts.append(token)
            continue
        for index, piece in enumerate(re.split(_HOLE, token[1:-1])):
            if index % 2 == 0:
                parts.append(f'"{piece}"')
            else:
                parts.append((piece != "%s" and piece.strip("${}")) or (tokens or ["?"]).pop(0))
    return parts
