"""C and C++: how to know them and prepare them. The folder `cpp` builds them."""

import re

from gridproof.languages.protocol import Build, Job, Prepared
from gridproof.model.problem import Problem


class Cpp:
    """See `Language`."""

    name = "cpp"
    title = "C++"
    suffixes: tuple[str, ...] = (".cpp", ".cc", ".cxx")

    def likeness(self, text: str) -> float:
        return len(
            re.findall(
                r"^\s*#\s*include\b|\bint\s+main\b|\bpublic:",
                text,
                re.MULTILINE,
            )
        )

    def prepare(self, text: str, problem: Problem) -> Prepared:
        return Prepared(text)

    def build(self, prepared: Prepared, job: Job) -> Build:
        from gridproof.languages.cpp import native

        return native.build(prepared, job, self.name)


class C:
    """See `Language`."""

    name = "c"
    title = "C"
    suffixes: tuple[str, ...] = (".c",)

    def likeness(self, text: str) -> float:
        return len(re.findall(r"^\s*#\s*include\s*<std\w+\.h>", text, re.MULTILINE))

    def prepare(self, text: str, problem: Problem) -> Prepared:
        return Prepared(text)

    def build(self, prepared: Prepared, job: Job) -> Build:
        from gridproof.languages.cpp import native

        return native.build(prepared, job, self.name)
