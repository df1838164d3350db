"""Go."""

from gridproof.languages.protocol import Build, Job, Prepared
from gridproof.languages.source import weight_of
from gridproof.languages.tools import find_tool, run_tool
from gridproof.languages.whole_programs import WholeProgram
from gridproof.support.errors import CompileError

_SIGNS = {
    r"^ ?package main ?$": 14,
    r"^ ?func (\(.*\) ?)?\w+ ?\(.*\{": 14,
    r"^ ?import ?[(\"]|\bfmt\.[A-Z]": 8,
}


class Go(WholeProgram):
    """See `Language`."""

    name = "go"
    title = "Go"
    suffixes: tuple[str, ...] = (".go",)

    def likeness(self, text: str) -> float:
        return weight_of(_SIGNS, text)

    def build(self, prepared: Prepared, job: Job) -> Build:
        # A copy, since `go` gives a meaning to names such as a_test.go.
        (job.folder / "main.go").write_text(prepared.text, encoding="utf-8")
        program = str(job.folder / "program")
        try:
            run_tool(find_tool("go"), "build", "-o", program, *job.flags, "main.go", cwd=job.folder)
        except CompileError as error:
            said = str(error).removeprefix("# command-line-arguments\n")
            raise CompileError(said.replace("./main.go", str(job.source))) from None
        return Build([program])
