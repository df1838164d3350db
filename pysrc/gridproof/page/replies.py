"""What passes between the page and Python. web/bridge.d.ts is generated from these types.

Those of a game, a guess and a class are in match.py, opponent.py, guess_replies.py and
classroom.py.
"""

from typing import Literal, NotRequired, TypedDict

from gridproof.scene.drawn import Drawn

# A problem.


class Tool(TypedDict):
    """A button of the editor. One with a `part` is offered only while that grid is shown."""

    action: str
    value: str
    label: str
    part: str | None


class WrongIdea(TypedDict):
    """A plausible program that fails."""

    title: str
    program: str


class Facts(TypedDict):
    """What the page shows of a problem before it has solved anything."""

    title: str
    summary: str
    url: str
    samples: list[str]
    kinds: list[str]
    tools: list[Tool]
    players: list[str]
    wrongIdeas: list[WrongIdea]
    canVerify: bool
    hasSolver: bool


class Mistake(TypedDict):
    """Something that the user can mend. `line` is in the problem file."""

    message: str
    line: int | None


# An input.


class Remark(TypedDict):
    """A warning or an error about a place in the input."""

    line: int
    column: int
    text: str
    excerpt: str


class StillSolving(TypedDict):
    """`progress` goes from 0 to 1."""

    done: Literal[False]
    progress: float


class Solved(TypedDict):
    """`fits` names other problems that read the input. `linesPerCase` is absent if each has one."""

    done: Literal[True]
    output: str
    count: int
    warnings: list[Remark]
    error: Remark | None
    fits: list[str]
    linesPerCase: NotRequired[list[int]]


# A picture.


class Viewing(TypedDict):
    """What to draw. `shown` overrides which layers are on, and `bare` gives no answer away.

    `trusted` says that a trusted program is to answer where the problem can't.
    """

    case: int
    sheet: int
    query: int
    shown: dict[str, bool]
    bare: bool
    editing: bool
    trusted: NotRequired[bool]


class ShownSheet(TypedDict):
    """The grid on show, which is at `index` among the case's `labels`, and `number` in its part."""

    labels: list[str]
    index: int
    part: str
    number: int
    fitsBoard: bool


class ShownQuery(TypedDict):
    """The chosen query. `line` counts from 0 in the case's output, if the query has one there."""

    noun: str
    count: int
    index: int
    text: str
    answer: str
    line: int | None
    cell: tuple[int, int] | None


class Axes(TypedDict):
    """How cells are named to people: from the cell `zero`, and with the row or the column first."""

    zero: tuple[int, int]
    columnFirst: bool


class Picture(TypedDict):
    """One case, drawn. Later questions name it by its `id`.

    `rows` and `columns` are those on show. `sides` are the board's, if they can be changed.
    With a `mistake`, the scene could not be made, and the board is bare.
    """

    id: int
    rows: int
    columns: int
    sides: tuple[int, int] | None
    axes: Axes
    reason: str
    layers: list[Drawn]
    sheet: ShownSheet | None
    query: ShownQuery | None
    mistake: Mistake | None


# A check. "code" is the user's solution.

Role = Literal["code", "trusted"]


class Likeness(TypedDict):
    """A language. `name` is as in links, and `title` is for people."""

    name: str
    title: str


class HeaderFile(TypedDict):
    """One of the user's own."""

    name: str
    text: str


class Source(TypedDict):
    """A program as the user gave it. An empty `language` is told from the text."""

    text: str
    language: str
    headers: list[HeaderFile]
    checks: bool


class PythonLaunch(TypedDict):
    """The text to give a Python sandbox."""

    python: str


class CompiledLaunch(TypedDict):
    """What to give the compiler. languages/cpp/messages.py describes it, and its raw results."""

    recipe: object


Launch = PythonLaunch | CompiledLaunch


class Launching(TypedDict):
    """The page is to start this, and say how that ended."""

    launch: Launch


class Run(TypedDict):
    """A run for a sandbox to make, as `checking.runs.Run` describes it."""

    input: str
    seconds: float
    output_bytes: int
    fresh: bool
    checked: bool
    trusted: bool
    traced: bool


class Outcome(TypedDict):
    """How a run of a Python program ended. `reached` has the parts of `checking.runs.Reached`."""

    status: str
    stdout: str
    stderr: NotRequired[str]
    seconds: NotRequired[float]
    note: NotRequired[str]
    reached: NotRequired[list[list[int]]]


class Mark(TypedDict):
    """An error or a warning about a program, or about the header `file`. Line 0 is not known."""

    role: Role
    severity: Literal["error", "warning"]
    text: str
    line: int
    column: int
    file: str


class WayToCompare(TypedDict):
    """Another way to compare. Its `options` are added to the earlier ones."""

    sentence: str
    options: dict[str, bool | float | str]


class BothOutputs(TypedDict):
    """`output` is the trusted program's whole output, and `sentence` says how the two compare.

    `trusted` and `yours` have an item for each case, or one for the whole input. `yours` is empty
    if only the trusted program ran, and `linesPerCase` is empty if it is not known.
    """

    output: str
    linesPerCase: list[int]
    trusted: list[str]
    yours: list[str]
    sentence: str


class Comparison(TypedDict):
    """What a report adds when there is a trusted program.

    If that `isAtFault`, the report's run is its own. An input that `isMadeUp` is not a sample, so
    the judge may not allow it, and it relies on the `guesses`.
    """

    isAtFault: bool
    isMadeUp: bool
    guesses: list[str]
    offers: list[WayToCompare]


class ShownContrast(TypedDict):
    """The right route or grid, and the program's own. `focus` is the cell to keep in view."""

    right: Picture
    rightCaption: str
    own: Picture
    ownCaption: str
    focus: tuple[int, int]


class Report(TypedDict):
    """A check's result. `case` counts from 1.

    `marks` are the lines that the verdict points at, and `warnings` are the compiler's.
    `unreached` are the lines that never ran. `example` is a small input like one that is too slow.
    """

    verdict: str
    headline: str
    notes: list[str]
    marks: list[Mark]
    warnings: list[Mark]
    comparison: NotRequired[Comparison]
    both: NotRequired[BothOutputs]
    isNearlyPassed: NotRequired[bool]
    tried: NotRequired[str]
    unreached: NotRequired[list[int]]
    example: NotRequired[str]
    input: NotRequired[str]
    expected: NotRequired[str]
    got: NotRequired[str]
    stderr: NotRequired[str]
    case: NotRequired[int]
    claimedSide: NotRequired[int]
    contrast: NotRequired[ShownContrast]


class Hunting(TypedDict):
    """The runs that a check wants next, and how far it has come."""

    runs: list[Run]
    progress: str
    share: float


class Reported(TypedDict):
    """The end of a check."""

    report: Report


class Settled(TypedDict):
    """The choices that answer those of a guess's doubts that the trusted program could settle."""

    choices: dict[str, bool | str]
    notes: list[str]
