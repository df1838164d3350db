"""What passes between Python and web/cpp/runner.js, which builds and runs C++ in the page."""

from typing import Literal, NotRequired, TypedDict


class Depth(TypedDict):
    """For repeating a run that has filled the browser's stack, on a chain of `stacks` stacks.

    Once an input of up to `small_input` characters has filled that too, such inputs get only
    `short_stacks`, unless the run is `fresh`. Each repeat gets `deep_seconds` more time.
    """

    small_input: int
    stacks: int
    short_stacks: int
    deep_seconds: float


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
    depth: Depth
    input_file: str
    output_file: str


class RawBuild(TypedDict):
    """How the first build ended. `binary` is a checked program in Base64, for its line table."""

    ending: Literal["built", "failed", "flood", "crashed", "time"]
    log: str
    binary: str


class RawOutcome(TypedDict):
    """How a run ended. It may fill the browser's stack (`calls`), a `chain` of such stacks in a
    `deep` run, or the `stack` in its own memory.

    `number` is the exit status, or the size of a heap that could not grow. `detail` and `trace`
    are the message and the stack of the browser's error. Each report is a text and such a stack.
    `recursion` is the stack of a checked run at the moment when the browser's was full.
    `waited` is how many seconds the run had to wait for its build.
    """

    ending: Literal["exit", "trap", "calls", "chain", "stack", "memory", "flood", "time", "browser"]
    number: int
    detail: str
    trace: str
    reports: list[list[str]]
    stdout: str
    stderr: str
    seconds: float
    checked: bool
    deep: bool
    recursion: str
    input_length: int
    waited: NotRequired[float]
