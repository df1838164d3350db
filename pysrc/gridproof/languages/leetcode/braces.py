"""The methods of a `class Solution` in C++ or Java."""

import re

from gridproof.languages.leetcode.methods import Method, Parameter
from gridproof.languages.source import blank, end_of_bracket, line_at, split_at_commas

_CLASS = re.compile(r"\b(class|struct)\s+Solution\b[^;{()]*\{")
_LANDMARK = re.compile(r"\b(?P<access>public|private|protected)\s*:|[;{(=]")
_AFTER_PARAMETERS = re.compile(r"[^;{=()]*([;{])")
_CALLED = re.compile(r"(?:\bthis\s*(?:\.|->|::)\s*|(?<![.\w])(?<!->))(\w+)\s*[(,)]")
_NOT_METHODS = ("Solution", "operator", "__attribute__", "static_assert", "decltype", "alignas")


def methods_in(bare: str, is_java: bool) -> list[Method] | None:
    """From code without comments or strings. It is None if there is no such class."""
    found = _CLASS.search(bare)
    if not found:
        return None
    bare = re.sub(r"(?m)^[ \t]*#.*|@\w+(\([^()]*\))?", lambda match: blank(match[0]), bare)
    end, is_public = end_of_bracket(bare, found.end() - 1), is_java or found[1] == "struct"
    methods, start, at, in_value = [], found.end(), found.end(), False
    while mark := _LANDMARK.search(bare, at, end):
        at = end_of_bracket(bare, mark.start()) + 1 if mark[0] in "({" else mark.end()
        if mark["access"]:
            is_public = mark["access"] == "public"
        elif mark[0] == "=":
            in_value = "operator" not in bare[start:at]
            continue
        elif mark[0] == "(":
            words = re.findall(r"\w+", bare[start : mark.start()])
            rest = _AFTER_PARAMETERS.match(bare, at)
            if in_value or not rest or len(words) < 2 or words[-1] in _NOT_METHODS:
                continue
            parameters = _parameters(bare[mark.end() : at - 1])
            at = end_of_bracket(bare, rest.start(1)) + 1 if rest[1] == "{" else rest.end()
            calls = frozenset(_CALLED.findall(bare[rest.end() : at] or _body_of(words[-1], bare)))
            is_open = is_public and "private" not in words and "operator" not in words
            line = line_at(bare, mark.start())
            methods.append(Method(words[-1], parameters, calls, is_open, line, words[-2]))
        start, in_value = at, in_value and mark[0] == "{"
    return methods


def _body_of(name: str, bare: str) -> str:
    """Of a method that is defined outside its class."""
    header = re.search(rf"\bSolution\s*::\s*{name}\s*\([^;{{]*\{{", bare)
    return bare[header.end() : end_of_bracket(bare, header.end() - 1)] if header else ""


def _parameters(text: str) -> tuple[Parameter, ...]:
    parameters = []
    for item in split_at_commas(text, "([{<"):
        declared, equals, _ = item.partition("=")
        name = re.search(r"(\w*)[\s\[\]]*$", declared)
        parameters.append(Parameter(name[1] if name else "", declared, bool(equals)))
    return tuple(parameters)
