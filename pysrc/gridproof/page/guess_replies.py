"""What passes between the Guess view and Python."""

from typing import Literal, TypedDict

from gridproof.page.replies import Picture

Choices = dict[str, bool | str]


class PastedSample(TypedDict):
    """The two boxes of one sample. Either may be empty."""

    input: str
    output: str | None


class ShownAssumption(TypedDict):
    """A limit or a promise. `value` is the text to edit, and `quote` is the statement's words."""

    id: str
    sentence: str
    origin: Literal["samples", "statement", "you"]
    isOn: bool
    canSwitch: bool
    value: str | None
    quote: str


class Offer(TypedDict):
    """A change to the guess, made by adding its choices to the earlier ones."""

    sentence: str
    choices: Choices


class Question(TypedDict):
    """A doubt. The file follows the `chosen` option, whether or not the doubt is settled."""

    id: str
    question: str
    options: list[Offer]
    chosen: int
    isSettled: bool


class SamplePart(TypedDict):
    """An entry of the legend."""

    name: str
    meaning: str


class SampleLine(TypedDict):
    """Pieces of text, each with its index in the legend or -1, and the parts that start here."""

    pieces: list[tuple[str, int]]
    starts: list[str]


class ColouredSample(TypedDict):
    """The start of a sample, or all of it."""

    lines: list[SampleLine]
    isCut: bool
    hasOutput: bool


class Guessed(TypedDict):
    """A problem file, and how it was arrived at. `stated` is what else the statement told."""

    source: str
    parts: list[SamplePart]
    samples: list[ColouredSample]
    assumptions: list[ShownAssumption]
    questions: list[Question]
    notes: list[str]
    stated: list[str]


class NotGuessed(TypedDict):
    """Why there is no file. `box` is the index of the pasted sample to blame, if there is one."""

    cause: str
    box: int | None
    line: int | None
    isStatement: bool


class Example(TypedDict):
    """A generated input, and its first case."""

    input: str
    picture: Picture
