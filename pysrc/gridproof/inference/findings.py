"""What a guess tells its user: assumptions, doubts, and the parts of each sample."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from gridproof.support.errors import GridproofError

# By an assumption's or a doubt's id: True or False switches it, and a text is its new value.
Choices = Mapping[str, bool | str]
Origin = Literal["samples", "statement", "you"]


class InferenceError(GridproofError):
    """No problem file can be made. `sample` and `line` count from 1, if a place is to blame."""

    def __init__(self, cause: str, sample: int | None = None, line: int | None = None) -> None:
        super().__init__(cause if sample is None else f"sample {sample}, line {line}: {cause}")
        self.cause = cause
        self.sample = sample
        self.line = line
        self.given: int | None = None  # the sample's index as it was given, with any repeats


class Sample(NamedTuple):
    """An input, and its right output if that is known."""

    input: str
    output: str | None = None


class Assumption(NamedTuple):
    """A limit or a promise. One that is off is kept by every sample, but is not in the file."""

    id: str
    sentence: str
    origin: Origin
    is_on: bool = True
    can_switch: bool = True  # a limit can only be changed
    value: str | None = None  # what can be edited, such as "1 to 10" or ".#"
    quote: str = ""  # the statement's words


class Option(NamedTuple):
    """A change that can be offered. Add its `choices` to the earlier ones, and infer again."""

    sentence: str
    choices: dict[str, bool | str]


class Doubt(NamedTuple):
    """A question that the samples leave open. The likeliest option is first."""

    id: str
    question: str
    options: list[Option]
    chosen: int  # the option that the file follows, which is the safest until it is settled
    is_settled: bool


class Span(NamedTuple):
    """Where a named part is, as offsets in a sample's input."""

    name: str
    kind: Literal["count", "size", "value", "place", "grid", "list", "end"]
    start: int
    end: int
