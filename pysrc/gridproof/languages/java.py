"""Java: which class to run, and how its memory is judged."""

import re
from pathlib import Path
from typing import NamedTuple

from gridproof.languages.leetcode.braces import methods_in
from gridproof.languages.leetcode.methods import OWN_MAIN, chosen_call, takes_arguments
from gridproof.languages.named_files import with_named_files
from gridproof.languages.protocol import Build, Job, Prepared
from gridproof.languages.source import weight_of, without_comments, without_strings
from gridproof.languages.tools import find_tool, run_tool
from gridproof.model.problem import Problem
from gridproof.support.errors import CompileError

_STACK_MEGABYTES = 256
_OPTIONS = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true"]
OUT_OF_MEMORY = "java.lang.OutOfMemoryError"
_SIGNS = {
    r"^ ?import (static )?javax?\.[\w.*]+ ?;": 12,
    r"\b(public|private|protected) (static |final )*[\w<>\[\], .]+ \w+ ?[(=;]|\bpublic class\b": 10,
    r"\bSystem\.(out|in)\b.*;|\bstatic void main ?\( ?String": 8,
    r"\b(int|char|long|boolean|String) ?(\[ ?\])+ ?\w|\bnew \w+<[\w, ]*> ?\(": 8,
}
# They go on the source's first line, so that its line numbers hold.
_PACKAGES = """
    java.io java.math java.util java.util.concurrent java.util.concurrent.atomic java.util.function
    java.util.regex java.util.stream javafx.util
"""
_LEETCODE_IMPORTS = "".join(f"import {package}.*; " for package in _PACKAGES.split())
_LEETCODE_MAIN = """
class GridproofMain {{ public static void main(java.lang.String[] words) throws Exception {{
    gridproof.Driver.serve(Solution.class, "{}", {});
}} }}
"""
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
    code = without_strings(without_comments(source))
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
        return weight_of(_SIGNS, text)

    def prepare(self, text: str, problem: Problem) -> Prepared:
        code = without_comments(text)
        methods = methods_in(without_strings(code), is_java=True)
        if methods is None or names_in(text).main:
            prepared = with_named_files(text, code, problem)
            return prepared.noting(OWN_MAIN) if methods and takes_arguments(problem) else prepared
        method, count, notes = chosen_call(methods, problem)
        package = re.match(r"\s*package\s[^;]*;", code)
        start = package.end() if package else 0
        main = _LEETCODE_MAIN.format(method.name, count)
        whole = text[:start] + _LEETCODE_IMPORTS + text[start:] + main
        return Prepared(whole, notes=notes, has_driver=True)

    def build(self, prepared: Prepared, job: Job) -> Build:
        names, folder = names_in(prepared.text), str(job.folder)
        # javac wants a file named after its public class; judges don't.
        name = "Solution" if prepared.has_driver and names.file == "GridproofMain" else names.file
        copy = job.folder / f"{name or 'Main'}.java"
        copy.write_text(prepared.text, encoding="utf-8")
        ours = Path(__file__).with_name("leetcode").glob("*.java") if prepared.has_driver else []
        javac = [find_tool("javac"), "-encoding", "UTF-8", "-d", folder, "-cp", folder]
        javac += [*job.flags, str(copy), *map(str, ours)]
        try:
            # Alone at first: a neighbour named Scanner.java would hide the one in java.util.
            run_tool(*javac)
        except CompileError:
            try:
                run_tool(*javac, "-sourcepath", str(job.source.parent))
            except CompileError as error:
                said = str(error).replace(str(copy), str(job.source))
                raise CompileError(_without_our_imports(said)) from None
        if names.main is None:
            raise CompileError(f"{job.source}: found no class with a main method")
        return on_the_jvm(["-cp", folder, names.main], job.problem)


def on_the_jvm(program: list[str], problem: Problem) -> Build:
    """`program` holds the arguments that tell `java` what to run."""
    java = [find_tool("java"), *_OPTIONS]
    stack = f"-Xss{_STACK_MEGABYTES}m"
    return Build(
        [*java, stack, *program],
        capped_command=[*java, stack, f"-Xmx{problem.memory_limit}m", *program],
        with_stack=lambda megabytes: [*java, f"-Xss{megabytes}m", *program],
    )


def _without_our_imports(message: str) -> str:
    """javac quotes a line, and points into it from the next."""
    quoted = rf"{re.escape(_LEETCODE_IMPORTS)}(.*\n) {{{len(_LEETCODE_IMPORTS)}}}"
    return re.sub(quoted, r"\1", message)
