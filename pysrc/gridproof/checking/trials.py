"""Inputs with their right answers, kept to the sizes that the problem can answer in time."""

from collections.abc import Iterable
from functools import cached_property
from time import monotonic

from gridproof.answers import answer_text, output_text
from gridproof.board import Board, forget
from gridproof.checking.compare import first_wrong
from gridproof.checking.runs import FINISHED, PASSED, WRONG_ANSWER, Outcome, Run
from gridproof.deadline import OutOfTime, deadline
from gridproof.errors import TooLargeError
from gridproof.inputs.writer import write_input
from gridproof.problem import Problem

SMALL_BOARD = 900


def cells_in(boards: Iterable[Board]) -> int:
    """How large an input is."""
    return sum(board.rows * board.columns for board in boards)


class Trial:
    """A whole valid input of some kind, and its answers."""

    def __init__(
        self, problem: Problem, kind: str, boards: list[Board], answers: list[str]
    ) -> None:
        self.problem = problem
        self.kind = kind
        self.boards = boards
        self.answers = answers
        self.text = write_input(problem.input, boards)

    @cached_property
    def expected(self) -> str:
        """The judge's output."""
        return output_text(self.problem, self.answers)

    @cached_property
    def is_small(self) -> bool:
        """Whether any sensible program answers it at once."""
        tiny = all(board.rows * board.columns <= SMALL_BOARD for board in self.boards)
        return tiny and len(self.text) <= 20_000

    def run(self, seconds: float, fresh: bool = False, measured: bool = False) -> Run:
        """The request to run a program on it."""
        return Run(self.text, seconds, 2**22 + 10 * len(self.expected), fresh, measured)

    def wrong_case(self, outcome: Outcome) -> int | None:
        """The index of the first case that the output gets wrong or leaves out."""
        if outcome.stdout == self.expected:
            return None
        return first_wrong(self.problem, self.boards, self.answers, outcome.stdout)

    def verdict(self, outcome: Outcome) -> str:
        """What the judge would say of this run."""
        if outcome.status != FINISHED:
            return outcome.status
        return PASSED if self.wrong_case(outcome) is None else WRONG_ANSWER


class Oracle:
    """Makes trials, and learns which boards are too large for the problem's own code."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.most_cells: float = float("inf")

    @property
    def is_capped(self) -> bool:
        """Whether some board has proved too large."""
        return self.most_cells < float("inf")

    def trial(self, kind: str, boards: list[Board], patience: float = 1) -> Trial | None:
        """A trial of the boards that get an answer in time, if there are enough of them."""
        boards = [board for board in boards if cells_in([board]) <= self.most_cells]
        seconds = patience * (2.0 if self.problem.solve else 0.5)
        answers: list[str] = []
        started = monotonic()
        try:
            with deadline(seconds):
                for board in boards:
                    started = monotonic()
                    answers.append(answer_text(self.problem, board))
                    forget(board)
        except (OutOfTime, TooLargeError) as error:
            to_blame = isinstance(error, TooLargeError) or monotonic() - started > seconds / 2
            for board in boards[len(answers) :][:1]:
                forget(board)
                if to_blame:
                    self.most_cells = 0.7 * cells_in([board])
        if len(answers) < (self.problem.input.cases or (1, 1))[0]:
            return None
        return Trial(self.problem, kind, boards[: len(answers)], answers)
