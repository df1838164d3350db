"""Checks driven by the page, which does the running in its sandboxes."""

from collections.abc import Callable
from typing import Any

from gridproof.answering.samples import require_right_samples
from gridproof.checking import runs
from gridproof.checking.hunt import Hunt, Settings
from gridproof.checking.runs import Asking
from gridproof.checking.self_check import rules_only, run_function
from gridproof.checking.trials import Trial
from gridproof.model.board import Board
from gridproof.model.problem import Problem
from gridproof.page import replies
from gridproof.page.programs import Program, PythonProgram
from gridproof.page.reporting import Reporter

_LEAST_RUN_SECONDS = 5.0


class PageCheck:
    """One of the things that the Check panel does, taken a batch of runs at a time."""

    _steps: Asking[replies.Report]

    def __init__(self, problem: Problem, name: str, programs: dict[replies.Role, Program]) -> None:
        require_right_samples(problem, skip_slow=True)
        self._problem = problem
        self._programs = programs
        self._reporter = Reporter(name, programs)
        self._progress: Callable[[], tuple[str, float]] = lambda: ("Running…", 0)
        self._asked: list[runs.Run] | None = None

    def hunt(self, seed: int, current: list[Board]) -> None:
        """Look for an input on which the program fails."""
        program = self._programs["code"]
        settings = Settings(seed, checks=program.checks, stderr=True)
        self._steps = self._hunting(Hunt(self._problem, settings, current, program.traits), current)

    def verify(self, seed: int, current: list[Board]) -> None:
        """Check the problem's own function against its rules. The page has nothing to run."""
        hunt = Hunt(rules_only(self._problem), Settings(seed), current, PythonProgram.traits)
        self._steps = self._running_here(self._hunting(hunt, current))

    def run_once(self, trial: Trial) -> None:
        """Run the program on one input."""
        self._steps = self._running_once(trial)

    def advance(self, outcomes: list[Any]) -> replies.Hunting | replies.Reported:
        """Take the raw outcomes of the last runs, and give the next runs or the report."""
        try:
            if self._asked is None:
                self._asked = next(self._steps)
            else:
                program = self._programs.get("code")
                self._asked = self._steps.send(
                    [program.finished(raw) for raw in outcomes if program]
                )
        except StopIteration as end:
            return {"report": end.value}
        text, share = self._progress()
        return {"runs": [_run_reply(run) for run in self._asked], "progress": text, "share": share}

    def _hunting(self, hunt: Hunt, current: list[Board]) -> Asking[replies.Report]:
        self._progress = lambda: hunt.progress
        report = yield from hunt.steps()
        if report.verdict == runs.PASSED and not current:
            report.notes.append("The current input was left out: it is empty or has an error.")
        return self._reporter.of_hunt(report)

    def _running_here(self, steps: Asking[replies.Report]) -> Asking[replies.Report]:
        try:
            asked = next(steps)
            while True:
                yield []
                asked = steps.send([run_function(self._problem, run) for run in asked])
        except StopIteration as end:
            report: replies.Report = end.value
            return report

    def _running_once(self, trial: Trial) -> Asking[replies.Report]:
        seconds = max(_LEAST_RUN_SECONDS, self._problem.time_limit)
        [outcome] = yield [trial.run(seconds, checked=self._programs["code"].checks)]
        return self._reporter.of_output(trial, outcome)


def _run_reply(run: runs.Run) -> replies.Run:
    return {
        "input": run.input,
        "seconds": run.seconds,
        "output_bytes": run.output_bytes,
        "fresh": run.fresh,
        "checked": run.checked,
        "trusted": False,
    }
