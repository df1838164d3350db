"""What is special about Java: which class to run, and how its memory is judged."""

import re
from pathlib import Path
from typing import NamedTuple

from gridproof.languages.protocol import Build, Job, Prepared
from gridproof.languages.tools import find_tool, run_tool
from gridproof.model.problem import Problem
from gridproof.support.errors import CompileError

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


class Java:
    """See `Language`."""

    name = "java"
    title = "Java"
    suffixes: tuple[str, ...] = (".java",)

    def likeness(self, text: str) -> float:
        return len(
            re.findall(r"^\s*import\s+java\.|\bstatic\s+void\s+main\s*\(", text, re.MULTILINE)
        )

    def prepare(self, text: str, problem: Problem) -> Prepared:
        return Prepared(text)

    def build(self, prepared: Prepared, job: Job) -> Build:
        java, *rest = _build_java(job.source, list(job.flags), job.folder)
        return Build(
            [java, *rest], capped_command=[java, f"-Xmx{job.problem.memory_limit}m", *rest]
        )


def _build_java(source: Path, flags: list[str], folder: Path) -> list[str]:
    text = source.read_text(encoding="utf-8-sig", errors="replace")
    names = names_in(text)
    # javac wants a file named after its public class; judges don't.
    copy = folder / f"{names.file or 'Main'}.java"
    copy.write_text(text, encoding="utf-8")
    javac = [find_tool("javac"), "-encoding", "UTF-8", "-d", str(folder), "-cp", str(folder)]
    try:
        # Alone at first: a neighbour named Scanner.java would hide the one in java.util.
        run_tool(*javac, *flags, str(copy))
    except CompileError:
        try:
            run_tool(*javac, "-sourcepath", str(source.parent), *flags, str(copy))
        except CompileError as error:
            raise CompileError(str(error).replace(str(copy), str(source))) from None
    if names.main is None:
        raise CompileError(f"{source}: found no class with a main method")
    return [find_tool("java"), *OPTIONS, "-cp", str(folder), names.main]
