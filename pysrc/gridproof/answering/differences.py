"""How an answer differs from a trusted program's, and how sure it is that the judge would mind."""

import json
import re
from enum import IntEnum
from itertools import accumulate
from typing import NamedTuple

from gridproof.answering.compare import tokens
from gridproof.answering.comparing import ANY_ORDER, ROUTE, Comparing, Offer, Options
from gridproof.answering.decimals import is_close
from gridproof.answering.guessed_routes import GuessedRoutes
from gridproof.answering.output_shapes import A_GRID, A_ROUTE, CELLS, OutputShapes, lines_of
from gridproof.model.board import Board
from gridproof.model.problem import Problem

GUESSED_TOLERANCE = 1e-6
# Words that decide an answer, whatever else may vary.
_DECISIONS = {"yes", "no", "possible", "impossible", "true", "false"}
_FIXED_PLACES = re.compile(r"[-+]?[0-9]+\.([0-9]{2,15})")
_TOLERANCES = (1e-6, 1e-5, 1e-4, 1e-3, 1e-2)


class Certainty(IntEnum):
    """That a difference is a fault."""

    SAME = 0
    UNLIKELY = 1  # it is known that several answers are right
    POSSIBLE = 2  # it is an answer of a kind in which several often are
    LIKELY = 3  # it is wrong if the judge asks for the best answer, as most do
    SURE = 4


class Difference(NamedTuple):
    """What to say of a difference, and which other ways of comparing would pass over it."""

    certainty: Certainty
    note: str = ""
    offers: tuple[Offer, ...] = ()


NO_DIFFERENCE = Difference(Certainty.SAME)
SURE_DIFFERENCE = Difference(Certainty.SURE)
_IN_MANY_CASES = Difference(
    Certainty.POSSIBLE,
    "The difference shows only with several cases. Look for what one case leaves behind.",
)
_ANY_ORDER = Offer("Accept the items in any order", {"checker": ANY_ORDER})
_ANY_ROUTE = Offer("Accept any shortest route", {"checker": ROUTE})


class Comparer:
    """Compares one case's answers. It learns what the problem's answers look like as it goes."""

    def __init__(self, problem: Problem, comparing: Comparing) -> None:
        self.problem = problem
        self.comparing = comparing
        self.any_answer = bool(comparing.any_answer)
        # A sentence for each guess that let a difference pass, and the way to refuse that guess.
        self.allowances: dict[str, tuple[str, Offer]] = {}
        self._shapes = OutputShapes()
        self._routes = GuessedRoutes(problem)
        # A problem that has its own answers has said how they are judged.
        self._may_guess = not problem.has_solver

    def learn(self, board: Board, answer: str) -> None:
        """Hear of a right answer."""
        may_vary = self._may_guess and self.comparing.any_answer is not False
        if may_vary or self.comparing.checker:
            self._shapes.learn(board, answer)
            self._routes.learn(board, answer)

    def difference(self, board: Board | None, expected: str, got: str) -> Difference:
        """The first difference in the compared part. With no board, it spans several cases."""
        expected, got = self.comparing.part_of(expected), self.comparing.part_of(got)
        if self.comparing.checker == ANY_ORDER and self._is_reordered(expected, got):
            return NO_DIFFERENCE
        ours, theirs = tokens(self.problem, expected), tokens(self.problem, got)
        pairs = enumerate(zip(ours, theirs, strict=False))
        at = next((at for at, (a, b) in pairs if a != b and not self._is_allowed(a, b)), None)
        if at is None and len(ours) == len(theirs):
            return NO_DIFFERENCE
        if at is None:
            may_vary = self.any_answer and bool(ours and theirs)
            return self._elsewhere(expected) if may_vary else SURE_DIFFERENCE
        if found := self._in_spelling(ours[at], theirs[at]):
            return found
        if _DECISIONS & {ours[at].lower(), theirs[at].lower()} or ["-1"] in (ours, theirs):
            return SURE_DIFFERENCE
        if board is None:
            return _IN_MANY_CASES if self.any_answer or self._shapes.seen else SURE_DIFFERENCE
        shape, other = (self._shape_at(board, text, at) for text in (expected, got))
        if shape and shape == other:
            return self._in_shape(shape, board, expected, got)
        return self._elsewhere(expected)

    def _is_allowed(self, right: str, said: str) -> bool:
        if (tolerance := self.problem.tolerance) and _is_near(right, said, tolerance):
            return True
        guesses_decimals = self._may_guess and not tolerance and self.comparing.tolerance is None
        if guesses_decimals and _is_near(right, said, GUESSED_TOLERANCE):
            note = (
                f"Decimals such as {right:.30} and {said:.30} counted as equal. The tolerance of "
                f"{GUESSED_TOLERANCE:g} is a guess."
            )
            offer = Offer("Compare numbers as text", {"tolerance": 0})
            self.allowances.setdefault("decimals", (note, offer))
            return True
        guesses_case = self._may_guess and self.comparing.ignore_case is None
        if guesses_case and right.lower() == said.lower() in _DECISIONS:
            note = (
                f"Warning: “{said}” counted as equal to “{right}”. "
                "Some judges ignore letter case, and others don't."
            )
            offer = Offer("Compare letter case too", {"ignore_case": False})
            self.allowances.setdefault("case", (note, offer))
            return True
        return False

    def _in_spelling(self, right: str, said: str) -> Difference | None:
        if right.lower() == said.lower():
            offer = Offer("Ignore letter case", {"ignore_case": True})
            note = f"“{said:.30}” and “{right:.30}” differ only in letter case."
            return Difference(Certainty.SURE, note, (offer,))
        if enough := next((t for t in _TOLERANCES if is_close(right, said, t)), None):
            note = f"{said:.30} is close to {right:.30}. Make sure that you print enough digits."
            offer = Offer(f"Allow an error of {enough:g}", {"tolerance": enough})
            return Difference(Certainty.SURE, note, (offer,))
        return None

    def _shape_at(self, board: Board, answer: str, at: int) -> str:
        """The shape of the line that holds this token."""
        lines = lines_of(answer)
        ends = accumulate(len(tokens(self.problem, line)) for line in lines)
        line = next((line for line, end in zip(lines, ends, strict=True) if at < end), "")
        return self._shapes.of_line(line, board)

    def _in_shape(self, shape: str, board: Board, expected: str, got: str) -> Difference:
        parts = self._parts_before_shape(board, expected)
        objection = None if shape == A_GRID else self._routes.objection(board, expected, got)
        if objection is not None and self.comparing.checker == ROUTE:
            return Difference(Certainty.SURE, objection) if objection else NO_DIFFERENCE
        if objection:
            note = f"If the judge asks for any shortest route, yours is wrong. {objection}"
            return Difference(Certainty.LIKELY, note, (_ANY_ROUTE, *parts))
        if objection is not None:
            note = "Both outputs are shortest routes, and a judge usually accepts any of those."
            return Difference(Certainty.UNLIKELY, note, (_ANY_ROUTE, *parts))
        note = f"The outputs differ in {shape}."
        if self.comparing.checker == ROUTE:
            note += " The checker for routes does not fit the trusted program's answers."
        offers = (_ANY_ORDER,) * (shape == CELLS and self._is_reordered(expected, got)) + parts
        if self.any_answer:
            return Difference(Certainty.UNLIKELY, f"{note} Several answers are right.", offers)
        note += " If the judge accepts several answers, check yours by hand."
        return Difference(Certainty.POSSIBLE, note, offers)

    def _elsewhere(self, expected: str) -> Difference:
        """Before a route or a list there is usually its length, which is usually the least."""
        seen, offers = self._shapes.seen, _first_line_alone(expected)
        if self.comparing.part or self.comparing.checker:
            return SURE_DIFFERENCE
        if seen & {A_ROUTE, CELLS}:
            note = "The outputs differ in a number. That is a fault if the judge asks for the best."
            may_vary = self.any_answer or CELLS in seen
            return Difference(Certainty.LIKELY if may_vary else Certainty.SURE, note, offers)
        if self.any_answer:
            note = "Several answers are right, and nothing here can tell whether yours is one."
            return Difference(Certainty.LIKELY if seen else Certainty.UNLIKELY, note, offers)
        return SURE_DIFFERENCE

    def _parts_before_shape(self, board: Board, expected: str) -> tuple[Offer, ...]:
        lines = lines_of(expected)
        count = next((at for at, line in enumerate(lines) if self._shapes.of_line(line, board)), 0)
        if count:
            return (_only({"first_lines": count}),)
        words = len(lines[0].split()) - 1
        is_route = self._shapes.of_line(lines[0], board) == A_ROUTE
        return (_only({"first_words": words}),) if is_route and words else ()

    def _is_reordered(self, expected: str, got: str) -> bool:
        ours, theirs = (
            sorted(tokens(self.problem, item) for item in _items(text)) for text in (expected, got)
        )
        return ours == theirs


def _first_line_alone(expected: str) -> tuple[Offer, ...]:
    return (_only({"first_lines": 1}),) if len(lines_of(expected)) > 1 else ()


def _only(options: Options) -> Offer:
    return Offer(f"Compare only {Comparing.from_options(options).part}", options)


def _items(answer: str) -> list[str]:
    """The items of a list in JSON, or else the lines, or else the words of the only line."""
    try:
        if isinstance(listed := json.loads(answer), list):
            return [json.dumps(item) for item in listed]
    except (ValueError, RecursionError):
        pass
    lines = lines_of(answer)
    return lines if len(lines) > 1 else answer.split()


def _is_near(right: str, said: str, tolerance: float) -> bool:
    """A trusted program may print few places, and a more exact number is no worse than that."""
    if is_close(right, said, tolerance):
        return True
    ours, theirs = _FIXED_PLACES.fullmatch(right), _FIXED_PLACES.fullmatch(said)
    if not (ours and theirs and len(theirs[1]) > len(ours[1])):
        return False
    return abs(float(right) - float(said)) <= 0.501 * 10.0 ** -len(ours[1])
