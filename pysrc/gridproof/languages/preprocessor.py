"""Which lines of a C or C++ source a judge compiles."""

import re

from gridproof.languages.source import blank, without_comments

_DIRECTIVE = re.compile(r"\s*#\s*(\w+)\s*(.*)")
_PREDEFINED = ("ONLINE_JUDGE", "__GNUC__", "__cplusplus", "__linux__")


def live_code(text: str) -> str:
    """The source without its comments, and without branches such as `#ifdef LOCAL`."""
    macros = dict.fromkeys(_PREDEFINED, "1")
    # For each open #if: whether this branch is taken, and whether one has been.
    branches: list[tuple[bool, bool]] = []
    lines = []
    for line in without_comments(text).split("\n"):
        found = _DIRECTIVE.match(line)
        word, rest = (found[1], found[2].strip()) if found else ("", "")
        if word in ("if", "ifdef", "ifndef"):
            condition = {"if": rest, "ifdef": f"defined {rest}", "ifndef": f"!defined {rest}"}[word]
            branches.append((_holds(condition, macros),) * 2)
        elif word in ("elif", "else") and branches:
            was_taken = branches[-1][1]
            is_taken = not was_taken and (word == "else" or _holds(rest, macros))
            branches[-1] = (is_taken, was_taken or is_taken)
        elif word == "endif" and branches:
            branches.pop()
        is_live = all(is_taken for is_taken, _ in branches)
        if is_live and (macro := re.match(r"(\w+)\s*(.*)", rest)):
            if word == "define":
                macros[macro[1]] = macro[2]
            elif word == "undef":
                macros.pop(macro[1], None)
        lines.append(line if is_live else blank(line))
    return "\n".join(lines)


def _holds(condition: str, macros: dict[str, str]) -> bool:
    """A comparison, which templates use only for versions, is taken to hold."""

    def digit(holds: bool) -> str:
        return "1" if holds else "0"

    def term(text: str) -> bool:
        name = text.lstrip("!")
        is_true = bool(re.search(r"[<>=]", name)) or (
            macros.get(name, name if name.isdigit() or name == "true" else "0")
            not in ("0", "false")
        )
        return is_true != (len(text) - len(name)) % 2

    def flat(text: str) -> bool:
        return any(all(map(term, choice.split("&&"))) for choice in text.split("||"))

    tested = r"defined\s*(?:\(\s*(\w+)\s*\)|(\w+))"
    condition = re.sub(tested, lambda m: digit((m[1] or m[2]) in macros), condition)
    condition, changes = re.sub(r"\s", "", condition), 1
    while changes:
        condition, changes = re.subn(r"\(([^()]*)\)", lambda m: digit(flat(m[1])), condition)
    return flat(condition)
