"""Rust."""

import re

from gridproof.languages.protocol import Build, Job, Prepared
from gridproof.languages.tools import find_tool, run_tool
from gridproof.model.problem import Problem


class Rust:
    """See `Language`."""

    name = "rust"
    title = "Rust"
    suffixes: tuple[str, ...] = (".rs",)

    def likeness(self, text: str) -> float:
        return len(re.findall(r"\bfn\s+main\s*\(|^\s*use\s+std::", text, re.MULTILINE))

    def prepare(self, text: str, problem: Problem) -> Prepared:
        return Prepared(text)

    def build(self, prepared: Prepared, job: Job) -> Build:
        from gridproof.processes import stack

        path, program = str(job.source.absolute()), str(job.folder / "program")
        options = [] if any("--edition" in flag for flag in job.flags) else ["--edition=2021"]
        options += [f"-Clink-arg={flag}" for flag in stack.linker_flags()]
        options += ["--crate-name=main", path, "-o", program]
        run_tool(find_tool("rustc"), "-O", *options, *job.flags)
        return Build([program])
