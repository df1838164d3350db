"""The commands that hunt: check and verify."""

import json
import os
import shlex
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import randrange

from gridproof.answering.samples import require_right_samples
from gridproof.checking.hunt import Hunt, Settings
from gridproof.checking.report import Report
from gridproof.checking.runs import COMPILE_ERROR, PASSED, Outcome, Run
from gridproof.checking.self_check import rules_only, run_function
from gridproof.checking.sources import TEST_FILE, Given
from gridproof.cli.files import Chosen, opened_input, opened_problem
from gridproof.cli.folders import FolderTest, find_tests
from gridproof.cli.report_text import harmless, report_text
from gridproof.cli.verify_tests import verify_folder
from gridproof.files import links
from gridproof.formats.reader import Reader
from gridproof.model.problem import Problem
from gridproof.support.errors import CompileError, GridproofError


def check(arguments: Namespace) -> int:
    """Build the program, and hunt."""
    settings = _settings(arguments)._replace(
        full=arguments.full, width=_cores(), checks=not arguments.no_checks, stderr=arguments.stderr
    )
    # Dying by default would skip the clean-up that ends the program's processes.
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.default_int_handler)
    return _reported(arguments, lambda problem: _hunt_in_program(arguments, problem, settings))


def verify(arguments: Namespace) -> int:
    """Hunt for a board on which `solve` and the rules disagree, or run a folder of tests."""
    if arguments.tests is not None:
        return _verify_tests(arguments)
    settings = _settings(arguments)

    def hunt_in_function(problem: Problem) -> Report:
        hunt = Hunt(rules_only(problem), settings)
        report = drive(hunt, lambda asked: [run_function(problem, run) for run in asked])
        if report.failure:
            report.notes.append("“Expected” is what the rules say, and “Got” is what `solve` says.")
        return report

    return _reported(arguments, hunt_in_function)


def _verify_tests(arguments: Namespace) -> int:
    with _output_kept_clean(), opened_problem(arguments.problem) as (problem, _, _):
        require_right_samples(problem, skip_slow=True)
        report = verify_folder(problem, arguments.problem, arguments.tests, arguments.time_limit)
    unsaved = _save(next((r.input for r in report.failures if r.input), None), arguments.save)
    print(json.dumps(report.as_json()) if arguments.json else harmless(report.as_text()))
    if unsaved:
        raise unsaved
    return 1 if report.failures else 0 if report.verdict == PASSED else 2


def _given_tests(problem: Problem, tests: list[FolderTest], notes: list[str]) -> Iterator[Given]:
    """Each test, read only when its turn comes."""
    for test in tests:
        boards, output = test.read(problem.format)
        if problem.format.is_legal(boards):
            yield Given(TEST_FILE, boards, output, str(test.input))
        else:
            notes.append(f"{test.input} was left out, because it is outside the judge's limits.")


def _hunt_in_program(arguments: Namespace, problem: Problem, settings: Settings) -> Report:
    from gridproof.languages.programs import open_program  # it needs a POSIX system

    tests, notes = ([], []) if arguments.tests is None else find_tests(arguments.tests)
    current = None
    if arguments.input:
        with opened_input(arguments.input) as chunks:
            current = list(Reader(problem.format, chunks).boards())
        if not problem.format.is_legal(current):
            raise GridproofError(f"{arguments.input} is outside the judge's limits")
    program = Path(arguments.source) if arguments.source else arguments.command
    try:
        with open_program(
            program, problem, _flags(arguments), settings.checks, settings.width
        ) as runner:
            hunt = Hunt(
                problem, settings, current, runner.traits, tests=_given_tests(problem, tests, notes)
            )
            report = drive(hunt, runner.run_all)
    except CompileError as error:
        report = Report(settings.seed)
        refusal = Outcome(COMPILE_ERROR, stderr=str(error), diagnostics=tuple(error.diagnostics))
        report.never_started(COMPILE_ERROR, refusal)
        return report
    report.add_build(runner.warnings, runner.notes)
    report.notes += notes
    return report


def drive(hunt: Hunt, run_all: Callable[[list[Run]], list[Outcome]]) -> Report:
    """Take a hunt to its end, with a line of progress on a terminal."""
    steps, on_terminal = hunt.steps(), sys.stderr.isatty()
    try:
        asked = next(steps)
        while True:
            if on_terminal:
                print(f"\r\x1b[K{hunt.progress[0]}", end="", file=sys.stderr, flush=True)
            asked = steps.send(run_all(asked))
    except StopIteration:
        return hunt.report
    finally:
        if on_terminal:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)


def _settings(arguments: Namespace) -> Settings:
    if os.name != "posix":
        raise GridproofError("hunting needs Linux or macOS. On Windows, use WSL or the page")
    seed = randrange(10**6) if arguments.seed is None else arguments.seed
    return Settings(seed, arguments.seconds, arguments.time_limit)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _flags(arguments: Namespace) -> list[str]:
    # Without this, undefined behaviour would be printed to standard error and then pass.
    os.environ.setdefault("UBSAN_OPTIONS", "halt_on_error=1")
    os.environ.setdefault("ASAN_OPTIONS", "detect_leaks=0")
    try:
        return shlex.split(arguments.flags)
    except ValueError as error:
        raise GridproofError(f"--flags: {error}") from None


def _reported(arguments: Namespace, hunt: Callable[[Problem], Report]) -> int:
    """Hunt, save and print. Wording a report runs the problem's code too, so it is kept inside."""
    with _output_kept_clean(), opened_problem(arguments.problem) as chosen:
        require_right_samples(chosen.problem, skip_slow=True)
        report = hunt(chosen.problem)
        unsaved = _save(report.failure.trial.text if report.failure else None, arguments.save)
        text = _worded(arguments, chosen, report)
    print(text, file=sys.stderr if report.false_start and not arguments.json else sys.stdout)
    if unsaved:
        raise unsaved
    return 1 if report.failure else 0 if report.verdict == PASSED else 2


@contextmanager
def _output_kept_clean() -> Iterator[None]:
    """Send to standard error even what a problem file writes without `print`."""
    sys.stdout.flush()
    kept = os.dup(1)
    os.dup2(2, 1)
    try:
        yield
    finally:
        sys.stdout.flush()
        os.dup2(kept, 1)
        os.close(kept)


def _save(text: str | None, file: str | None) -> GridproofError | None:
    """Write the failing input. An error is returned, to be raised once the report is out."""
    try:
        if text and file:
            Path(file).write_text(text, encoding="utf-8")
    except OSError as error:
        return GridproofError(f"can't save {file}: {error.strerror}")
    return None


def _worded(arguments: Namespace, chosen: Chosen, report: Report) -> str:
    link = None
    if report.failure and len(report.failure.trial.text) < 100_000:
        link = links.make_link(
            arguments.site, chosen.name, i=report.failure.trial.text, d=chosen.source
        )
    if arguments.json:
        return json.dumps(report.as_json() | ({"link": link} if link else {}))
    return report_text(chosen.problem, report, arguments.time_limit, link, arguments.problem)
