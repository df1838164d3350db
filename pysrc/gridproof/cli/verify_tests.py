"""`verify --tests`: a problem's own answers against a folder of right outputs."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from gridproof.answering.samples import SECONDS_FOR_SECOND_OPINION, answers_in_time, disagreement
from gridproof.checking import runs
from gridproof.cli.folders import FolderTest, find_tests
from gridproof.files.loading import blaming
from gridproof.model.board import Board
from gridproof.model.problem import Problem
from gridproof.support.errors import GridproofError, ProblemFileError
from gridproof.support.words import counted

_SECONDS = 60.0
UNREADABLE, TOO_SLOW = "unreadable", "too_slow"
_FAILURES = (runs.WRONG_ANSWER, runs.RUNTIME_ERROR)


class FileResult(NamedTuple):
    """How one test went. `cases` counts those that were compared, and `input` is a wrong one."""

    file: str
    verdict: str
    cases: int = 0
    detail: str = ""
    input: str | None = None


@dataclass
class FolderReport:
    """How all the tests went."""

    results: list[FileResult] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def failures(self) -> list[FileResult]:
        """The tests that show the problem to be wrong."""
        return [result for result in self.results if result.verdict in _FAILURES]

    @property
    def verdict(self) -> str:
        """A pass needs every test to be judged in full."""
        if self.failures:
            return self.failures[0].verdict
        verdicts = {result.verdict for result in self.results}
        return runs.PASSED if verdicts == {runs.PASSED} else runs.INCONCLUSIVE

    @property
    def headline(self) -> str:
        """The result in a line."""
        tests = counted(len(self.results), "test")
        if self.failures:
            return f"The problem fails {len(self.failures):,} of {tests}."
        if self.verdict == runs.PASSED:
            cases = counted(sum(result.cases for result in self.results), "case")
            return f"The problem passes {tests}, with {cases} in all."
        if not self.results:
            return "Inconclusive: no .in file has an .ans or .out file beside it."
        unjudged = sum(result.verdict != runs.PASSED for result in self.results)
        return f"Inconclusive: {unjudged:,} of {tests} could not be judged."

    def as_json(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        tests = [result._asdict() for result in self.results]
        cases = sum(result.cases for result in self.results)
        summary = {"verdict": self.verdict, "headline": self.headline, "cases": cases}
        return summary | {"tests": tests, "notes": self.notes}

    def as_text(self) -> str:
        """A line for each test, then the notes and the result."""
        lines = [
            f"{verdict.replace('_', ' '):<15}{file}: {detail or counted(cases, 'case')}"
            for file, verdict, cases, detail, _ in self.results
        ]
        return "\n\n".join(filter(None, ["\n".join(lines), "\n".join(self.notes), self.headline]))


def verify_folder(problem: Problem, file: str, folder: str, seconds: float | None) -> FolderReport:
    """Answer every test. `file` is where the problem comes from, and `seconds` is for each test."""
    tests, notes = find_tests(folder)
    report = FolderReport(notes=notes)
    for test in tests:
        if test.output is None:
            notes.append(f"{test.input} was left out, because it has no .ans or .out file.")
            continue
        try:
            with blaming(file, 1):
                result = _result(problem, test, seconds or _SECONDS, notes)
        except ProblemFileError as error:
            result = FileResult(str(test.input), runs.RUNTIME_ERROR, detail=str(error))
        except GridproofError as error:
            result = FileResult(str(test.input), UNREADABLE, detail=str(error))
        report.results.append(result)
    return report


def _result(problem: Problem, test: FolderTest, seconds: float, notes: list[str]) -> FileResult:
    name, (boards, output) = str(test.input), test.read(problem.format)
    assert output is not None
    if not problem.format.is_legal(boards):
        notes.append(f"{name} is outside the problem's limits. `gridproof validate` says where.")
    result = _compared(problem, name, boards, output, seconds)
    if result.verdict == runs.PASSED and problem.solve and problem.rules:
        rules = replace(problem, solve=None)
        second = _compared(rules, name, boards, output, SECONDS_FOR_SECOND_OPINION)
        if second.verdict == TOO_SLOW:
            reached = f"the slower rules had time for {second.cases:,}"
            return result._replace(detail=f"{counted(result.cases, 'case')}, of which {reached}")
        return second
    return result


def _compared(
    problem: Problem, name: str, boards: list[Board], output: str, seconds: float
) -> FileResult:
    answers = answers_in_time(problem, boards, seconds)
    if found := disagreement(problem, boards, answers, output):
        text = problem.format.write([boards[found.case]])
        return FileResult(name, runs.WRONG_ANSWER, len(answers), found.cause, text)
    if len(answers) < len(boards):
        detail = (
            f"case {len(answers) + 1:,} of {len(boards):,} was not answered within "
            f"{seconds:g} seconds, or it is too large for the rules"
        )
        return FileResult(name, TOO_SLOW, len(answers), detail)
    return FileResult(name, runs.PASSED, len(answers))
