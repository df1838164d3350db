"""Small helpers for the sentences shown to people."""

import re
from collections.abc import Iterable


def counted(count: int, noun: str) -> str:
    """`1 row`, `2,000 rows`."""
    return f"{count:,} {noun if count == 1 else plural(noun)}"


def quoted(text: str, longest: int = 24) -> str:
    """A user's text, short and with control characters made visible."""
    return repr(text if len(text) <= longest else text[:longest] + "…")


def clipped(text: str, longest: int = 4000) -> str:
    """The start and the end of a long text."""
    if len(text) <= longest:
        return text
    left_out = counted(len(text) - longest, "character")
    return f"{text[: longest // 2]}\n[… {left_out} left out …]\n{text[-longest // 2 :]}"


def plural(noun: str) -> str:
    """`rocks`, `queries`, `boxes`."""
    if re.search("[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("s", "x", "ch", "sh")) else f"{noun}s"


def singular(name: str) -> str:
    """What one entry of a list is called: `query` for `queries`, and `depth entry` for `depth`."""
    if re.search("..[^s]s$", name):
        return re.sub("(?<=x|h)es$|(?<=ss)es$|s$", "", re.sub("ies$", "y", name))
    return f"{name} entry"


def joined(texts: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    *others, final = [*texts] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def listed(things: Iterable[object], last: str = "and") -> str:
    """`'a', 'b' and 3`."""
    return joined(map(repr, things), last)


def natural_order(path: str) -> list[list[str | int]]:
    """A key that sorts the numbers in a path's names by their value."""
    pieces = (re.split("([0-9]+)", part) for part in path.lower().split("/"))
    return [[int(text) if at % 2 else text for at, text in enumerate(part)] for part in pieces]
