"""A hunt driven by the page, which does the running in its sandbox."""

import re

from gridproof.answering.compare import split_output, tokens
from gridproof.answering.samples import require_right_samples
from gridproof.checking import runs
from gridproof.checking.hunt import Hunt, Settings
from gridproof.checking.report import Report, is_silent, remarks
from gridproof.checking.self_check import rules_only, run_function
from gridproof.checking.starting import failure_to_start
from gridproof.checking.trials import Trial
from gridproof.model.board import Board
from gridproof.model.problem import Problem
from gridproof.page import replies
from gridproof.support.errors import GridproofError
from gridproof.support.words import clipped, counted

# Judges run PyPy or C++ in 64 bits, so a large run here says little about one there.
SANDBOX = runs.RunnerTraits(is_like_a_judge=False, small_run_seconds=5.0, shares_interpreter=True)
_OTHER_LANGUAGES = (
    (
        "C++",
        "sol.cpp",
        r"^\s*#\s*include\s*[<\"]|^\s*using\s+namespace\b|^\s*(int|signed)\s+main\s*\(",
    ),
    ("Java", "Main.java", r"^\s*import\s+java\.|\bstatic\s+void\s+main\s*\("),
    ("Rust", "sol.rs", r"^\s*(pub\s+)?fn\s+main\s*\(|^\s*use\s+std::"),
)


def require_python(code: str, name: str) -> None:
    """Point code in another language to the command."""
    if not code.strip():
        raise GridproofError("Paste a Python solution first, or load one of the wrong ideas.")
    for language, file, signs in _OTHER_LANGUAGES:
        if re.search(signs, code, re.MULTILINE) and not _is_python(code):
            raise GridproofError(
                f"This looks like {language}, and the page runs only Python. On your machine, run "
                f"`gridproof check {name} {file}`. Or download an input below, and paste your "
                "program's output back."
            )


def _is_python(code: str) -> bool:
    try:
        compile(code, "solution.py", "exec")
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        return False
    return True


class PageHunt:
    """With `code` of None, the problem's own function is checked against its rules."""

    def __init__(
        self, problem: Problem, name: str, code: str | None, seed: int, current: list[Board]
    ) -> None:
        require_right_samples(problem, skip_slow=True)
        self._problem = problem
        self._name = name
        self._code = code
        judge = rules_only(problem) if code is None else problem
        self._hunt = Hunt(judge, Settings(seed), current, SANDBOX)
        self._has_input = bool(current)
        self._steps = self._hunt.steps()
        self._asked: list[runs.Run] | None = None

    def advance(self, outcomes: list[replies.Outcome]) -> replies.Hunting | replies.Hunted:
        """Take the outcomes of the last runs, and give the next runs or the report."""
        try:
            if self._asked is None:
                self._asked = next(self._steps)
            elif self._code is None:
                self._asked = self._steps.send(
                    [run_function(self._problem, run) for run in self._asked]
                )
            else:
                self._asked = self._steps.send([runs.Outcome(**outcome) for outcome in outcomes])
        except StopIteration:
            return {"report": self._report()}
        text, share = self._hunt.progress
        asked = [] if self._code is None else [run_reply(run) for run in self._asked]
        return {"runs": asked, "progress": text, "share": share}

    def _report(self) -> replies.Report:
        report = self._hunt.report
        reply = _report_reply(report, self._code)
        reply["tried"] = "" if report.false_start else report.tried
        if report.failure and report.verdict in (runs.WRONG_ANSWER, runs.INCONSISTENT):
            _add_claim(reply, report.failure.trial, report.failure.outcome.stdout)
        reply["notes"] += _advice(report.verdict, self._name)
        if report.verdict == runs.PASSED and not self._has_input:
            reply["notes"].append("The current input was left out: it is empty or has an error.")
        return reply


def run_reply(run: runs.Run) -> replies.Run:
    """A request for the page's sandbox."""
    return {
        "input": run.input,
        "seconds": run.seconds,
        "output_bytes": run.output_bytes,
        "fresh": run.fresh,
    }


def _report_reply(report: Report, code: str | None) -> replies.Report:
    facts = report.as_json()
    reply: replies.Report = {
        "verdict": report.verdict,
        "headline": report.headline,
        "notes": list(report.notes),
        "code": code,
    }
    for key in ("input", "expected", "got", "stderr", "case"):
        if key in facts:
            reply[key] = facts[key]
    return reply


def judged_output(trial: Trial, outcome: runs.Outcome, code: str, name: str) -> replies.Report:
    """The report for one output on the current input, from a run or from a paste."""
    require_right_samples(trial.problem, skip_slow=True)
    if ending := failure_to_start(outcome):
        unstarted = Report(seed=0)
        unstarted.never_started(ending, outcome)
        return _report_reply(unstarted, code)
    verdict = SANDBOX.fair_verdict(trial.verdict(outcome), trial.is_small)
    wrong = trial.wrong_case(outcome)
    report: replies.Report = {
        "verdict": verdict,
        "headline": f"{verdict.replace('_', ' ').capitalize()} on the current input.",
        "notes": [*trial.objections(outcome), *remarks(outcome, verdict), *_advice(verdict, name)],
        "code": code or None,
        "got": clipped(outcome.stdout),
        "stderr": clipped(outcome.stderr),
    }
    if verdict == runs.PASSED:
        right = counted(len(trial.boards), "case")
        return report | {"headline": f"Right on the current input, {right}. That is not a proof."}
    if verdict == runs.WRONG_ANSWER and wrong is not None:
        got = split_output(trial.problem, trial.answers, outcome.stdout)[wrong]
        expected = split_output(trial.problem, trial.answers, trial.expected)[wrong]
        headline = f"Wrong answer, first in case {wrong + 1:,}."
        if is_silent(outcome, verdict):
            headline = "Wrong answer: the output is empty."
        report |= {
            "headline": headline,
            "case": wrong + 1,
            "expected": expected,
            "got": clipped(got),
        }
        _add_claim(report, trial, outcome.stdout)
    return report


def _add_claim(report: replies.Report, trial: Trial, output: str) -> None:
    """Add the side that the output wrongly calls the winner, if it names one."""
    problem, case = trial.problem, report["case"] - 1
    if problem.players and trial.is_answered:
        said = tokens(problem, split_output(problem, trial.answers, output)[case])
        for side, player in enumerate(problem.players):
            if said[-1:] == tokens(problem, player) != tokens(problem, trial.answers[case]):
                report["claimedSide"] = side
                return


def _advice(verdict: str, name: str) -> list[str]:
    if verdict != runs.PLATFORM_LIMIT:
        return []
    return [
        "Python in a browser has a small stack and heap, and is much slower than the PyPy or C++ "
        f"that judges run. For a verdict, run `gridproof check {name} sol.py` on your own machine."
    ]
