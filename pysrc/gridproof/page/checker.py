"""The calls of the Check panel. The page's sandbox makes the runs that they ask for."""

from typing import TYPE_CHECKING

from gridproof.answering.answers import require_solver
from gridproof.page.calls import page_call
from gridproof.page.opened import OpenProblem
from gridproof.page.replies import Hunted, Hunting, Outcome, Report, Run
from gridproof.page.solving import Solver
from gridproof.support.errors import GridproofError

if TYPE_CHECKING:
    from gridproof.checking.trials import Trial
    from gridproof.page.hunting import PageHunt


class Checker:
    """It holds one hunt at a time."""

    _hunt: "PageHunt"

    def __init__(self, opened: OpenProblem, solver: Solver) -> None:
        self._opened = opened
        self._solver = solver

    @page_call
    def require_python(self, code: str) -> None:
        """Refuse code that the page can't run, or that there is no answer to compare with."""
        from gridproof.page.hunting import require_python

        require_solver(self._opened.problem)
        require_python(code, self._opened.name)

    @page_call
    def hunt(self, code: str | None, seed: int) -> None:
        """Start a check. With no code, the problem's function is checked against its rules."""
        from gridproof.page.hunting import PageHunt

        solving = self._solver.current
        current = [] if solving.error else list(solving.boards)
        self._hunt = PageHunt(self._opened.problem, self._opened.name, code, seed, current)

    @page_call
    def hunt_more(self, outcomes: list[Outcome]) -> Hunting | Hunted:
        """Go on with the check, given the outcomes of the runs that it last asked for."""
        return self._hunt.advance(outcomes)

    @page_call
    def tidy_run(self) -> Run:
        """A run on the current input, written as the judge would write it."""
        from gridproof.page.hunting import run_reply

        seconds = max(5.0, self._opened.problem.time_limit)
        return run_reply(self._current_trial().run(seconds))

    @page_call
    def judge(self, outcome: Outcome, code: str) -> Report:
        """The report on an output for the current input."""
        from gridproof.checking import runs
        from gridproof.page.hunting import judged_output

        trial = self._current_trial()
        return judged_output(trial, runs.Outcome(**outcome), code, self._opened.name)

    def _current_trial(self) -> "Trial":
        from gridproof.checking.trials import Trial

        problem, solving = self._opened.problem, self._solver.current
        require_solver(problem)
        if solving.error or not solving.boards:
            raise GridproofError("The current input has an error. Mend that first.")
        return Trial(problem, "current input", list(solving.boards), solving.answers)
