"""Rust."""

from gridproof.languages.protocol import Build, Job, Prepared
from gridproof.languages.source import weight_of
from gridproof.languages.tools import find_tool, run_tool
from gridproof.languages.whole_programs import WholeProgram

_SIGNS = {
    r"\bfn \w+ ?[(<]": 14,
    r"^ ?use \w+::|^ ?impl\b": 12,
    r"\blet (mut )?\w+ ?[:=]|\b(println|vec)!": 10,
}


class Rust(WholeProgram):
    """See `Language`."""

    name = "rust"
    title = "Rust"
    suffixes: tuple[str, ...] = (".rs",)

    def likeness(self, text: str) -> float:
        return weight_of(_SIGNS, text)

    def build(self, prepared: Prepared, job: Job) -> Build:
        from gridproof.processes import stack

        path, program = str(job.source.absolute()), str(job.folder / "program")
        options = [] if any("--edition" in flag for flag in job.flags) else ["--edition=2021"]
        options += [f"-Clink-arg={flag}" for flag in stack.linker_flags()]
        options += ["--crate-name=main", path, "-o", program]
        run_tool(find_tool("rustc"), "-O", *options, *job.flags)
        return Build([program])
