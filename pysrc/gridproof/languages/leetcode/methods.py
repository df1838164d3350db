"""Which method of a `class Solution` the judge calls, among its helpers."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from gridproof.checking.runs import Diagnostic
from gridproof.formats.arguments import Arguments
from gridproof.formats.reader import Reader
from gridproof.model.problem import Problem
from gridproof.support.errors import CompileError, GridproofError
from gridproof.support.words import counted

OWN_MAIN = (
    "The program has its own `main`, so Gridproof did not call `Solution` for it. It must read "
    "one JSON value from each line, and print JSON."
)
_HELPER = re.compile(r"(?i)[bd]fs|help|util|brute|naive|check|debug|print|test|old|\d$")


class Parameter(NamedTuple):
    """`type` is as it is written, and may be empty."""

    name: str
    type: str
    has_default: bool = False


class Method(NamedTuple):
    """`calls` holds the names that it may call on its own class."""

    name: str
    parameters: tuple[Parameter, ...]
    calls: frozenset[str]
    is_public: bool
    line: int
    returns: str = ""

    def takes(self, count: int) -> bool:
        """Whether it can be called with so many arguments."""
        needed = sum(not parameter.has_default for parameter in self.parameters)
        return needed <= count <= len(self.parameters)


class Call(NamedTuple):
    """The method, how many arguments it gets, and what the report should say of the choice."""

    method: Method
    arguments: int
    notes: tuple[str, ...]


def takes_arguments(problem: Problem) -> bool:
    """Whether the problem is in LeetCode's style."""
    return isinstance(problem.format, Arguments)


def require_main(code: str, problem: Problem) -> None:
    """For a source that gets no driver, but may have been written for LeetCode."""
    if takes_arguments(problem) and not re.search(r"\bmain\s*\(", code):
        raise CompileError(
            "The source has no `main`. Gridproof can call a `class Solution` in Python, C++ or "
            "Java. Other code needs a `main` that reads a JSON value from each line, "
            "and prints JSON."
        )


def chosen_call(methods: Sequence[Method], problem: Problem) -> Call:
    """Raises CompileError if no method fits the problem."""
    if not takes_arguments(problem):
        raise CompileError(
            "This is a `class Solution`, as LeetCode takes, but the problem's input is lines of "
            "text. Choose a problem that declares its input with `Arguments`, or add code that "
            "reads the input and prints the answer."
        )
    names = [part.name for part in problem.format.named]
    gives = f"the problem gives {counted(len(names), 'argument')}: {', '.join(names)}"
    public = [method for method in methods if method.is_public and method.parameters]
    if not public:
        raise CompileError(f"`Solution` has no public method with parameters, and {gives}.")
    called = {name for method in public for name in method.calls - {method.name}}
    called |= {name for method in methods if not method.is_public for name in method.calls}
    entries = [method for method in public if method.name not in called] or public
    examples = example_arguments(problem)
    entries.sort(key=lambda method: _unlikeliness(method, names, examples))
    fitting = [method for method in entries if method.takes(len(names))]
    if not fitting:
        first = entries[0]
        text = f"`{first.name}` has {counted(len(first.parameters), 'parameter')}, but {gives}"
        raise CompileError(f"Line {first.line}: {text}.", (Diagnostic("error", text, first.line),))
    note = f"Several methods of `Solution` could be the answer. `{fitting[0].name}` was checked."
    return Call(fitting[0], len(names), (note,) * (len(fitting) > 1))


def example_arguments(problem: Problem) -> list[object]:
    """Those of the first sample, if there is one."""
    for text in problem.sample_inputs:
        with suppress(GridproofError):
            for board in Reader(problem.format, [text]).boards():
                return [json.loads(line) for line in problem.format.write([board]).splitlines()]
    return []


def depth_and_item(value: object) -> tuple[int, object]:
    """How many lists are inside each other, and the first thing in the innermost one."""
    depth = 0
    while isinstance(value, list):
        depth, value = depth + 1, value[0] if value else 0
    return depth, value


def _unlikeliness(method: Method, names: list[str], examples: list[object]) -> tuple[int, ...]:
    """Second tries tend to have longer names than the method that LeetCode gave."""
    depths = [len(re.findall(r"vector\s*<|List<|\[", p.type)) for p in method.parameters]
    wanted = [depth_and_item(example)[0] for example in examples]
    return (
        sum(
            bool(parameter.type) and has != needs
            for parameter, has, needs in zip(method.parameters, depths, wanted, strict=False)
        ),
        bool(_HELPER.search(method.name)),
        [parameter.name for parameter in method.parameters] != names,
        method.returns in ("void", "None"),
        len(method.name),
    )
