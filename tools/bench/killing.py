"""Three ways to kill a mutant: the judge's own tests, our hunt, and the usual stress script."""

from itertools import cycle
from pathlib import Path
from random import Random
from time import monotonic
from typing import NamedTuple

from gridproof.answering.answers import answer_text
from gridproof.answering.compare import answers_in
from gridproof.checking import runs
from gridproof.checking.hunt import Hunt, Settings
from gridproof.checking.trials import Trial, cells_in
from gridproof.cli.check import drive
from gridproof.formats.reader import read_boards
from gridproof.languages.programs import open_program
from gridproof.model.problem import Problem
from gridproof.problems import built_in
from gridproof.support.errors import InputError
from tools.bench.stress import CASES

_DEFAULTS = Settings(seed=1)
# A stress script keeps its inputs small, so that they can be read. It gets large ones too.
_STRESS_SIDES = (8, 8, 8, 8, 8, 8, 8, 10**9)
_STRESS_CASES = 10
_SECONDS_FOR_A_SAMPLE = 1.0


class Result(NamedTuple):
    """A verdict. For a failure, when it was first seen and on what."""

    verdict: str
    seconds: float = 0
    cells: int = 0
    input: str = ""

    @property
    def is_kill(self) -> bool:
        """Whether the program was shown to fail."""
        return self.verdict not in (runs.PASSED, runs.INCONCLUSIVE, runs.PLATFORM_LIMIT)


def by_official_tests(name: str, program: Path, folder: Path, time_limit: float) -> Result:
    """A pass has the time of the slowest test."""
    problem, slowest = built_in(name), 0.0
    with open_program(program, problem) as runner:
        for file in sorted(folder.glob("*.in")):
            text = file.read_text()
            boards = read_boards(problem.format, text)
            answers = answers_in(problem, len(boards), file.with_suffix(".ans").read_text())
            assert answers, file
            trial = Trial(problem, file.name, boards, answers, text)
            [outcome] = runner.run_all([trial.run(time_limit)])
            if (verdict := trial.verdict(outcome)) != runs.PASSED:
                return Result(verdict)
            slowest = max(slowest, outcome.seconds)
    return Result(runs.PASSED, slowest)


def by_hunt(name: str, program: Path, time_limit: float) -> Result:
    """With the default budget, on one core."""
    problem = built_in(name)
    with open_program(program, problem) as runner:
        hunt = Hunt(problem, _DEFAULTS._replace(time_limit=time_limit), runner=runner.traits)
        report = drive(hunt, runner.run_all)
    if not report.failure:
        return Result(report.verdict)
    trial = report.failure.trial
    return Result(
        report.verdict, report.seconds_to_failure or 0, cells_in(trial.boards), trial.text
    )


def by_stress(name: str, program: Path, time_limit: float) -> Result:
    """With the hunt's budget, runner and answers. Its size is that of the wrong case alone."""
    problem, rng, started = built_in(name), Random(_DEFAULTS.seed), monotonic()
    with open_program(program, problem) as runner:
        for most in cycle(_STRESS_SIDES):
            if monotonic() - started > _DEFAULTS.seconds:
                break
            if not (trial := _uniform_trial(problem, name, rng, most)):
                continue
            [outcome] = runner.run_all([trial.run(time_limit)])
            if (verdict := trial.verdict(outcome)) != runs.PASSED:
                wrong = trial.boards[trial.wrong_case(outcome) or 0]
                return Result(verdict, monotonic() - started, cells_in([wrong]))
    return Result(runs.PASSED)


def passes_samples(name: str, program: Path) -> bool:
    """Whether a program is right on every sample, and does not hang on one."""
    samples = (one if isinstance(one, str) else one[0] for one in built_in(name).samples)
    return all(passes(name, program, sample, _SECONDS_FOR_A_SAMPLE) for sample in samples)


def passes(name: str, program: Path, input: str, seconds: float | None = None) -> bool:
    """Whether a program answers this input as the problem does, by default in the judge's time."""
    problem = built_in(name)
    trial = _trial(problem, [input])
    assert trial, "the input is not one that the judge could give"
    with open_program(program, problem) as runner:
        [outcome] = runner.run_all([trial.run(seconds or problem.time_limit)])
    return trial.verdict(outcome) == runs.PASSED


def _uniform_trial(problem: Problem, name: str, rng: Random, most: int) -> Trial | None:
    count = _STRESS_CASES if most == _STRESS_SIDES[0] else 1
    return _trial(problem, [f"1\n{CASES[name](rng, most)}" for _ in range(count)])


def _trial(problem: Problem, inputs: list[str]) -> Trial | None:
    """One run with the cases of all those inputs that are valid."""
    boards = []
    for text in inputs:
        try:
            read = read_boards(problem.format, text)
        except InputError:
            continue
        boards += read if problem.format.is_legal(read) else []
    answers = [answer_text(problem, board) for board in boards]
    return Trial(problem, "uniform", boards, answers) if boards else None
