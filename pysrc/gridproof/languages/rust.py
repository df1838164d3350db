"""Rust."""

from gridproof.languages.leetcode.methods import require_main
from gridproof.languages.named_files import with_named_files
from gridproof.languages.protocol import Build, Job, Prepared
from gridproof.languages.source import weight_of, without_comments
from gridproof.languages.tools import find_tool, run_tool
from gridproof.model.problem import Problem

_SIGNS = {
    r"\bfn \w+ ?[(<]": 14,
    r"^ ?use \w+::|^ ?impl\b": 12,
    r"\blet (mut )?\w+ ?[:=]|\b(println|vec)!": 10,
}


class Rust:
    """See `Language`."""

    name = "rust"
    title = "Rust"
    suffixes: tuple[str, ...] = (".rs",)

    def likeness(self, text: str) -> float:
        return weight_of(_SIGNS, text)

    def prepare(self, text: str, problem: Problem) -> Prepared:
        code = without_comments(text)
        require_main(code, problem)
        return with_named_files(text, code, problem)

    def build(self, prepared: Prepared, job: Job) -> Build:
        from gridproof.processes import stack

        path, program = str(job.source.absolute()), str(job.folder / "program")
        options = [] if any("--edition" in flag for flag in job.flags) else ["--edition=2021"]
        options += [f"-Clink-arg={flag}" for flag in stack.linker_flags()]
        options += ["--crate-name=main", path, "-o", program]
        run_tool(find_tool("rustc"), "-O", *options, *job.flags)
        return Build([program])
