"""The user's options for comparing a program's output with a trusted program's."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, Self

from gridproof.model.problem import Problem
from gridproof.support.errors import GridproofError
from gridproof.support.words import counted, quoted

ROUTE, ANY_ORDER = "route", "any-order"
CHECKERS = (ROUTE, ANY_ORDER)
Options = dict[str, bool | int | float | str]


class Offer(NamedTuple):
    """Another way to compare. Add its `options` to the earlier ones, and hunt again."""

    sentence: str
    options: Options


class Comparing(NamedTuple):
    """None leaves a choice to the problem, or else to a guess. A tolerance of 0 is exact."""

    tolerance: float | None = None
    ignore_case: bool | None = None
    first_lines: int | None = None
    first_words: int | None = None
    checker: str | None = None
    any_answer: bool | None = None  # several outputs may be right

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> Self:
        """From flags or from a link, so any value may be wrong."""
        given = {name: value for name, value in options.items() if value is not None}
        for name, value in given.items():
            if name not in _ALLOWED:
                raise GridproofError(f"{quoted(name)} is not an option for comparing outputs")
            what, is_allowed = _ALLOWED[name]
            if not is_allowed(value):
                raise GridproofError(f"{what}, not {quoted(str(value))}")
        return cls(**given)

    def applied_to(self, problem: Problem) -> Problem:
        """The problem with the tolerance and the letter case that were chosen."""
        if self.tolerance is not None:
            problem = replace(problem, tolerance=self.tolerance or None)
        if self.ignore_case is not None:
            problem = replace(problem, ignore_case=self.ignore_case)
        return problem

    @property
    def part(self) -> str:
        """Such as "the first 2 lines", or "" if the whole answer is compared."""
        for count, noun in ((self.first_words, "word"), (self.first_lines, "line")):
            if count:
                return f"the first {noun if count == 1 else counted(count, noun)}"
        return ""

    def part_of(self, answer: str) -> str:
        """What is compared of one case's answer."""
        if self.first_lines:
            answer = "\n".join([*filter(str.strip, answer.splitlines())][: self.first_lines])
        return " ".join(answer.split()[: self.first_words]) if self.first_words else answer


def _is_count(value: Any) -> bool:
    return type(value) is int and value > 0


def _is_switch(value: Any) -> bool:
    return isinstance(value, bool)


_ALLOWED: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "tolerance": (
        "the tolerance is 0, or a number below 1 such as 1e-6",
        lambda value: type(value) in (int, float) and 0 <= value < 1,
    ),
    "ignore_case": ("ignoring letter case is true or false", _is_switch),
    "first_lines": ("the number of lines to compare is 1 or more", _is_count),
    "first_words": ("the number of words to compare is 1 or more", _is_count),
    "checker": (f"the checker is {' or '.join(CHECKERS)}", lambda value: value in CHECKERS),
    "any_answer": ("allowing several right answers is true or false", _is_switch),
}
