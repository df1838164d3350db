"""What is special about Java: which class to run, and how its memory is judged."""

import re
from typing import NamedTuple

OPTIONS = ["-Xss256m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"]
OUT_OF_MEMORY = "java.lang.OutOfMemoryError"
_NOT_CODE = re.compile(
    r'//[^\n]*|/\*.*?\*/|"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])\'', re.S
)
_LANDMARKS = re.compile(
    r"[{}]|\bpublic\b|\bextends\b|(?P<main>\bvoid\s+main\s*\()"
    r"|\b(?:class|interface|enum|record)\s+(?P<name>[\w$]+)"
)


class Names(NamedTuple):
    """The name that javac wants the file to have, and the class to run. Either may be unknown."""

    file: str | None
    main: str | None


def names_in(source: str) -> Names:
    """The public class is run if it can be, then `Main`, then the first class with a `main`."""
    code = _NOT_CODE.sub(" ", source)
    depth, current, public, after_public = 0, "", None, False
    with_main: list[str] = []
    heirs: list[str] = []
    for match in _LANDMARKS.finditer(code):
        depth += {"{": 1, "}": -1}.get(match[0], 0)
        if depth == 0 and match["name"]:
            current = match["name"]
            public = current if after_public else public
        elif depth == 0 and match[0] == "extends":
            heirs.append(current)
        elif depth == 1 and match["main"]:
            with_main.append(current)
        after_public = match[0] == "public"
    runnable = [*with_main, *heirs] if with_main else []
    main = next((name for name in (public, "Main", *with_main) if name in runnable), None)
    package = re.search(r"^\s*package\s+([\w.]+)", code, re.M)
    return Names(public or main, f"{package[1]}.{main}" if package and main else main)


def with_heap_limit(command: list[str], megabytes: int) -> list[str] | None:
    """The command with a judge's cap on the heap, if it runs a Java source that we built."""
    if command[1 : 1 + len(OPTIONS)] != OPTIONS:
        return None
    return [command[0], f"-Xmx{megabytes}m", *command[1:]]
