"""What passes between Python and web/cpp/runner.js, which builds and runs C++ in the page."""

from typing import Literal, TypedDict


class Recipe(TypedDict):
    """One try at a build. `plain` and `checked` are commands that make `program` from `files`.

    `checked` is empty when there are no checks. `title` is shown while the first build is made.
    """

    title: str
    files: dict[str, str]
    plain: list[list[str]]
    checked: list[list[str]]
    program: str
    build_seconds: float
    stack_bytes: int
    input_file: str
    output_file: str


class RawBuild(TypedDict):
    """How the first build ended. `binary` is a checked program in Base64, for its line table."""

    ending: Literal["built", "failed", "flood", "crashed", "time"]
    log: str
    binary: str


class RawOutcome(TypedDict):
    """How a run ended. `calls` is the browser's stack, and `stack` the one in the program's memory.

    `number` is the exit status, or the size of a heap that could not grow. `detail` and `trace`
    are the message and the stack of the browser's error. Each report is a text and such a stack.
    """

    ending: Literal["exit", "trap", "calls", "stack", "memory", "flood", "time", "browser"]
    number: int
    detail: str
    trace: str
    reports: list[list[str]]
    stdout: str
    stderr: str
    seconds: float
    checked: bool
