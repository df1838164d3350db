"""What GCC and Clang print, as diagnostics at the user's own lines."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gridproof.checking.runs import Diagnostic
from gridproof.languages.cpp.sources import Place, Sources
from gridproof.languages.cpp.widths import as_written

WARNING_FLAGS = ("-Wreturn-type", "-Wuninitialized", "-Wformat", "-Wparentheses")
MOST_DIAGNOSTICS = 20

# Contest templates are full of unused names and mixed signs, so only these warnings are shown.
_TELLING_OPTIONS = re.compile(
    r"return-(type|local-addr|stack-address|mismatch)|(maybe-|sometimes-)?uninitialized"
    r"|format(-insufficient-args|-extra-args)?|(integer-)?overflow|(constant|literal)-conversion"
    r"|shift-count-(overflow|negative)|div(ision)?-by-zero|array-bounds|infinite-recursion"
    r"|aggressive-loop-optimizations|sequence-point|unsequenced|implicit-function-declaration"
)
_TELLING_PARENTHESES = re.compile(r"around comparison in operand|has lower precedence than [=!]=")
# `long` and `long long` print alike on a judge. The number is an `npos` that we have widened.
_ONLY_OF_WIDTH = re.compile(
    r"^format .*type .*\blong\b(?! double).* but .*\blong\b(?! double)"
    r"|from 18446744073709551615 to 4294967295"
)
_MESSAGE = re.compile(
    r"(?P<path>\S.*?):(?P<line>\d+):(?:(?P<column>\d+):)? +"
    r"(?:(?:fatal )?(?P<severity>error|warning|note): )?(?P<text>.*)"
)
_INLINED = re.compile(r" +inlined from .* at (?P<path>.*?):(?P<line>\d+):(?P<column>\d+)[,:]")
_OPTION = re.compile(r" \[(?:-Werror[,=])?(?:-W|-f)?([\w+-]+)=?\d?\]$")
_UNDEFINED = re.compile(
    r"undefined reference to [`'](.*)'|undefined symbol: (.*)|^ +\"_?(.*)\", referenced from",
    re.MULTILINE,
)
_COLOUR = re.compile(r"\x1b\[[\d;]*[mK]")


class _Message(NamedTuple):
    severity: str
    text: str
    # Its own place first. Then those that led to it, such as the uses of a template.
    places: list[Place]


def parsed(output: str, sources: Sources) -> tuple[Diagnostic, ...]:
    """Every error, and then the warnings that can explain a failure."""
    output = _COLOUR.sub("", output)
    found = [_placed(message, sources) for message in _messages(output) if _matters(message)]
    errors = [each for each in found if each.severity == "error"] + list(_link_errors(output))
    warnings = [each for each in found if each.severity == "warning" and each.line]
    return tuple(dict.fromkeys(errors + warnings))[:MOST_DIAGNOSTICS]


def _messages(output: str) -> list[_Message]:
    """GCC says how it got into a template before the error, and Clang says it afterwards."""
    messages: list[_Message] = []
    leading: list[Place] = []
    is_gcc = "  required from " in output
    for line in output.splitlines():
        if inlined := _INLINED.match(line):
            leading.append(_place(inlined))
        elif line.startswith("In file included from") or not (match := _MESSAGE.match(line)):
            continue
        elif not match["severity"]:
            leading.append(_place(match))
        elif match["severity"] != "note":
            if is_gcc and not leading and messages and messages[-1].places[0].path == match["path"]:
                leading = messages[-1].places[1:]  # it doesn't repeat the way into one template
            messages.append(_Message(match["severity"], match["text"], [_place(match), *leading]))
            leading = []
        elif messages:
            messages[-1].places.extend([*leading, _place(match)])
            leading = []
    return messages


def _place(match: re.Match[str]) -> Place:
    return Place(match["path"], int(match["line"]), int(match["column"] or 0))


def _matters(message: _Message) -> bool:
    if message.severity == "error":
        return True
    if _ONLY_OF_WIDTH.search(message.text):
        return False
    option = _OPTION.search(message.text)
    return bool(
        (option and _TELLING_OPTIONS.fullmatch(option[1]))
        or _TELLING_PARENTHESES.search(message.text)
    )


def _placed(message: _Message, sources: Sources) -> Diagnostic:
    text = as_written(_OPTION.sub("", message.text))
    unplaced = Diagnostic("error" if message.severity == "error" else "warning", text)
    for place in message.places:
        if file := sources.file_at(place.path):
            return unplaced._replace(line=place.line, column=place.column, file=file.name)
    return unplaced


def _link_errors(output: str) -> Iterator[Diagnostic]:
    for match in _UNDEFINED.finditer(output):
        name = match[match.lastindex or 0]
        if name in ("main", "__main_argc_argv", "__main_void"):
            yield Diagnostic("error", "the program has no `main` function")
        else:
            yield Diagnostic("error", f"`{name}` is used, but it is never defined")
