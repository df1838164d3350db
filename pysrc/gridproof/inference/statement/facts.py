"""What a statement can tell about a problem. Each fact keeps the text that it came from.

Names are spelled as Python names. An index is dropped, so `a_{i,j}` and `grid[i][j]` are `a` and
`grid`. Any other subscript is joined on, so `x_1` and `R_s` are `x1` and `Rs`.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gridproof.inference.findings import Sample

ClaimKind = Literal["distinct", "permutation", "symmetric", "border", "sorted", "even", "odd"]


class Limit(NamedTuple):
    """`low <= subject <= high`. A chain such as `1 ≤ y1 ≤ y2 ≤ n` gives one limit for each name.

    The subject is a name or a formula: `n`, `n*m`, `len(s)`, or `len(grid[0])` for the
    length of each row. A bound is a formula such as `200000` or `n-1`, or None if none is stated.
    Both bounds are allowed values, so a strict one has been moved by 1, as for whole numbers.
    """

    subject: str
    low: str | None
    high: str | None
    text: str
    indexed: bool = False  # it was written with an index, so it holds for each of many values
    over_cases: bool = False  # it limits the subject's sum over all the cases
    strict: tuple[bool, bool] = (False, False)  # which bounds were moved, which decimals must undo


class Order(NamedTuple):
    """One value is at most another, as in `y1 ≤ y2`. Each of them also has a `Limit`."""

    lesser: str
    greater: str
    strict: bool
    text: str


class Alphabet(NamedTuple):
    """The characters that a grid or a string may hold. The name is None if none is given."""

    name: str | None
    characters: str
    text: str


class Count(NamedTuple):
    """How many cells hold a character, or a number, as in "exactly one S"."""

    cell: str
    least: int
    most: int | None
    text: str


class Claim(NamedTuple):
    """A promise in words, and the names that it mentions, which may be none."""

    kind: ClaimKind
    names: tuple[str, ...]
    text: str


class Doubt(NamedTuple):
    """A question about the text. Give `read_statement` the answer as `{id: value}`."""

    id: str
    question: str
    options: tuple[tuple[str, str], ...]  # each is a label and a value
    chosen: str  # the value that this reading used


@dataclass(frozen=True)
class Statement:
    """All that was understood of a statement. Anything may be missing."""

    title: str | None = None
    format_block: str | None = None  # as in `H W`, `A_{1,1} ... A_{1,W}`, `:`, one on each line
    further_blocks: tuple[str, ...] = ()  # those after it, for a case or for each kind of query
    limits: tuple[Limit, ...] = ()  # one for each subject
    orders: tuple[Order, ...] = ()
    alphabets: tuple[Alphabet, ...] = ()
    counts: tuple[Count, ...] = ()
    claims: tuple[Claim, ...] = ()
    names: tuple[str, ...] = ()  # in the order in which the Input section first gives them
    case_count: str | None = None  # the name of the number of cases, such as `t`
    sizes: dict[str, str] = field(default_factory=dict)  # `m == grid.length`: {"m": "len(grid)"}
    records: dict[str, tuple[str, ...]] = field(default_factory=dict)  # `walls[i] = [r, c]`
    samples: tuple[Sample, ...] = ()
    tolerance: float | None = None
    any_letter_case: bool = False
    any_answer: bool = False  # several outputs may be right
    time_limit: float | None = None  # in seconds
    memory_limit: int | None = None  # in MB
    files: tuple[str, str] | None = None  # the judge's named input and output
    doubts: tuple[Doubt, ...] = ()

    def limit_of(self, subject: str) -> Limit | None:
        """The limit of a name or a formula. A name may be spelled with or without `_`."""
        wanted = subject.replace("_", "")
        plain = (limit for limit in self.limits if not limit.over_cases)
        return next((each for each in plain if each.subject.replace("_", "") == wanted), None)
