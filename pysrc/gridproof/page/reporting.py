"""Reports as the Check panel shows them."""

from collections.abc import Iterable

from gridproof.answering.compare import split_output, tokens
from gridproof.checking import runs
from gridproof.checking.report import Report, is_silent, remarks
from gridproof.checking.runs import Diagnostic, Outcome
from gridproof.checking.starting import failure_to_start
from gridproof.checking.trials import Trial
from gridproof.page import replies
from gridproof.page.programs import Program, PythonProgram, traceback_line
from gridproof.support.words import clipped, counted

_MOST_MARKS = 30


class Reporter:
    """`name` is what the command calls the problem. A pasted output has no `programs`."""

    def __init__(self, name: str, programs: dict[replies.Role, Program]) -> None:
        self._name = name
        self._programs = programs

    def of_hunt(self, report: Report) -> replies.Report:
        """The report of a whole hunt."""
        failure, facts = report.failure, report.as_json()
        outcome = failure.outcome if failure else report.false_start
        reply = self._reply(report.verdict, report.headline, report.notes)
        reply["marks"] = _marks("code", report.diagnostics or _lines_in(outcome))
        reply["tried"] = "" if report.false_start else report.tried
        reply["isNearlyPassed"] = bool(report.cases_passed)
        for key in ("input", "expected", "got", "stderr", "case"):
            if key in facts:
                reply[key] = facts[key]
        if failure and report.verdict in (runs.WRONG_ANSWER, runs.INCONSISTENT):
            _add_claim(reply, failure.trial, failure.outcome.stdout)
        return reply

    def of_false_start(self, role: replies.Role, verdict: str, outcome: Outcome) -> replies.Report:
        """The report on a program that did not get as far as any input."""
        if verdict == runs.PLATFORM_LIMIT:
            headline = "The program can't be built in a browser. That is no verdict on your code."
            reply = self._reply(verdict, headline, remarks(outcome, verdict))
        else:
            report = Report(seed=0)
            report.never_started(verdict, outcome)
            reply = self._reply(verdict, report.headline, report.notes)
        return reply | {
            "marks": _marks(role, _lines_in(outcome)),
            "stderr": clipped(outcome.stderr),
        }

    def of_output(self, trial: Trial, outcome: Outcome) -> replies.Report:
        """The report for one output on the current input, from a run or from a paste."""
        if ending := failure_to_start(outcome):
            return self.of_false_start("code", ending, outcome)
        traits = self._programs.get("code", PythonProgram).traits
        verdict = traits.fair_verdict(trial.verdict(outcome), trial.is_small)
        cause = f": {outcome.fault}" if outcome.fault else ""
        headline = f"{verdict.replace('_', ' ').capitalize()} on the current input{cause}."
        notes = [*trial.objections(outcome), *remarks(outcome, verdict)]
        reply = self._reply(verdict, headline, notes) | {
            "marks": _marks("code", _lines_in(outcome)),
            "got": clipped(outcome.stdout),
            "stderr": clipped(outcome.stderr),
        }
        if verdict == runs.PASSED:
            right = counted(len(trial.boards), "case")
            reply["headline"] = f"Right on the current input, {right}. That is not a proof."
        elif verdict == runs.WRONG_ANSWER:
            _add_wrong_case(reply, trial, outcome)
        return reply

    def _reply(self, verdict: str, headline: str, notes: list[str]) -> replies.Report:
        reply: replies.Report = {
            "verdict": verdict,
            "headline": headline,
            "notes": list(notes),
            "marks": [],
            "warnings": [],
        }
        if program := self._programs.get("code"):
            reply["warnings"] = _marks("code", program.warnings)
            reply["notes"] += program.notes
            if verdict == runs.PLATFORM_LIMIT:
                command = f"gridproof check {self._name} sol{program.suffix}"
                reply["notes"].append(
                    f"{program.limits} For a verdict, run `{command}` on your own machine."
                )
        return reply


def _lines_in(outcome: Outcome | None) -> list[Diagnostic]:
    return [] if outcome is None else list(outcome.diagnostics) or traceback_line(outcome)


def _marks(role: replies.Role, diagnostics: Iterable[Diagnostic]) -> list[replies.Mark]:
    """Errors come first, so that no number of warnings can push one out."""
    ordered = sorted(dict.fromkeys(diagnostics), key=lambda found: found.severity != "error")
    return [
        replies.Mark(role=role, severity=severity, text=text, line=line, column=column, file=file)
        for severity, text, line, column, file in ordered[:_MOST_MARKS]
    ]


def _add_wrong_case(reply: replies.Report, trial: Trial, outcome: Outcome) -> None:
    """Show only the first case that the output gets wrong."""
    wrong = trial.wrong_case(outcome) or 0
    reply["headline"] = f"Wrong answer, first in case {wrong + 1:,}."
    if is_silent(outcome, runs.WRONG_ANSWER):
        reply["headline"] = "Wrong answer: the output is empty."
    reply["case"] = wrong + 1
    reply["expected"] = split_output(trial.problem, trial.answers, trial.expected)[wrong]
    reply["got"] = clipped(split_output(trial.problem, trial.answers, outcome.stdout)[wrong])
    _add_claim(reply, trial, outcome.stdout)


def _add_claim(reply: replies.Report, trial: Trial, output: str) -> None:
    """Add the side that the output wrongly calls the winner, if it names one."""
    problem, case = trial.problem, reply["case"] - 1
    if problem.players and trial.is_answered:
        said = tokens(problem, split_output(problem, trial.answers, output)[case])
        for side, player in enumerate(problem.players):
            if said[-1:] == tokens(problem, player) != tokens(problem, trial.answers[case]):
                reply["claimedSide"] = side
                return
