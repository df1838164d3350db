"""Kotlin, on Java's virtual machine."""

from gridproof.languages.java import on_the_jvm
from gridproof.languages.protocol import Build, Job, Prepared
from gridproof.languages.source import weight_of
from gridproof.languages.tools import find_tool, run_tool
from gridproof.languages.whole_programs import WholeProgram
from gridproof.support.errors import CompileError

_SIGNS = {
    r"\bfun (<.*> ?)?[\w.]+ ?\(": 14,
    r"^ ?(private )?va[lr] (\w+ ?[:=]|\(\w+,.*\) ?=)": 6,
    r"^ ?import (kotlin|java)\.[\w.*]+ ?$": 6,
    r"\breadln ?\(|\breadLine ?\(\)!!|\bIntArray\b": 6,
}


class Kotlin(WholeProgram):
    """See `Language`."""

    name = "kotlin"
    title = "Kotlin"
    suffixes: tuple[str, ...] = (".kt",)

    def likeness(self, text: str) -> float:
        return weight_of(_SIGNS, text)

    def build(self, prepared: Prepared, job: Job) -> Build:
        jar = str(job.folder / "program.jar")
        options = ["-nowarn", "-include-runtime", "-d", jar, *job.flags]
        # A copy, since the file's name becomes the name of a class.
        copy = job.folder / "Main.kt"
        copy.write_text(prepared.text, encoding="utf-8")
        try:
            run_tool(find_tool("kotlinc"), copy.name, *options, cwd=job.folder)
        except CompileError as error:
            raise CompileError(str(error).replace(copy.name, str(job.source))) from None
        return on_the_jvm(["-jar", jar], job.problem)
