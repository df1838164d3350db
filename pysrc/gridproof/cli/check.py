"""The commands that hunt: check, compare and verify."""

import json
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import randrange
from typing import TYPE_CHECKING, NamedTuple

from gridproof.answering.comparing import Comparing
from gridproof.answering.samples import require_right_samples
from gridproof.checking.hunt import Hunt, Settings
from gridproof.checking.report import Report
from gridproof.checking.runs import COMPILE_ERROR, INCONCLUSIVE, PASSED
from gridproof.checking.self_check import rules_only, run_function
from gridproof.checking.settling import settled
from gridproof.checking.sources import TEST_FILE, Given
from gridproof.cli.files import Chosen, keep_copy, opened_input, opened_problem
from gridproof.cli.folders import FolderTest, find_tests
from gridproof.cli.programs import NotBuilt, Programs, RunAll, answer_all, overlapping
from gridproof.cli.report_text import report_text, ruling_out_text
from gridproof.cli.terminal import LONGEST_LINK, harmless
from gridproof.cli.verify_tests import verify_folder
from gridproof.files import links
from gridproof.formats.reader import Reader
from gridproof.model.board import Board
from gridproof.model.problem import Problem
from gridproof.support.errors import GridproofError

if TYPE_CHECKING:
    from gridproof.inference import Guess


def check(arguments: Namespace) -> int:
    """Build the program, and hunt."""
    settings = _program_settings(arguments)
    with _output_kept_clean(), opened_problem(arguments.problem) as chosen:
        if chosen.problem.has_solver:
            require_right_samples(chosen.problem, skip_slow=True)
        elif arguments.against is None:
            raise GridproofError(
                "this problem has no answer, because it has neither `rules` nor a `solve` "
                "function. Add one, or give an accepted solution with `--against TRUSTED`"
            )
        if arguments.source and os.path.isdir(arguments.source):
            ending = _check_folder(arguments, chosen, settings)
        elif arguments.csv or arguments.save_tests:
            raise GridproofError("--csv and --save-tests need a folder of programs")
        else:
            report, _ = _hunt_in_program(arguments, chosen.problem, settings)
            ending = _ending(arguments, chosen, report)
    return ending.show()


def _check_folder(arguments: Namespace, chosen: Chosen, settings: Settings) -> "_Ending":
    """Whatever ends the check, the rows so far are shown and saved."""
    from gridproof.cli import class_text, classroom

    problem, folder = chosen.problem, classroom.FolderCheck(arguments, chosen.problem, settings)
    tests, notes = ([], []) if arguments.tests is None else find_tests(arguments.tests)
    table, current, failed = folder.table, _own_input(arguments.input, problem), None
    try:
        folder.run(current, lambda: _given_tests(problem, tests, notes))
        status = classroom.status_of(table)
    except KeyboardInterrupt:
        status = 130
    except GridproofError as error:
        if not any(row.report for row in table.rows):
            raise
        status, failed = 2, error
    table.notes += dict.fromkeys(notes)
    unsaved, link = classroom.save(table, arguments), partial(_link, arguments, chosen)
    if arguments.json:
        return _Ending(
            json.dumps(class_text.table_json(table, link)), status, False, failed or unsaved
        )
    return _Ending(class_text.table_text(table, link), status, False, failed or unsaved)


def compare(arguments: Namespace) -> int:
    """Work out the problem from its samples, and check the program against the trusted one."""
    from gridproof.cli.infer import guess_from

    settings = _program_settings(arguments)
    guess = guess_from(arguments.samples, arguments.statement)
    with _output_kept_clean():
        report, final = _hunt_in_program(arguments, guess.problem, settings, guess)
        guess = final or guess
        unsaved = _save(guess.source, arguments.save_problem, keep_old=True)
        ending = _ending(arguments, Chosen(guess.problem, "custom", guess.source), report, guess)
    return ending._replace(unsaved=ending.unsaved or unsaved).show()


def verify(arguments: Namespace) -> int:
    """Hunt for a board on which `solve` and the rules disagree, or run a folder of tests."""
    if arguments.tests is not None:
        return _verify_tests(arguments)
    settings = _settings(arguments)
    with _output_kept_clean(), opened_problem(arguments.problem) as chosen:
        problem = chosen.problem
        require_right_samples(problem, skip_slow=True)
        hunt = Hunt(rules_only(problem), settings._replace(unanswered=False))
        report = drive(hunt, lambda asked: [run_function(problem, run) for run in asked])
        if report.failure:
            report.notes.append("“Expected” is what the rules say, and “Got” is what `solve` says.")
        ending = _ending(arguments, chosen, report)
    return ending.show()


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


def _hunt_in_program(
    arguments: Namespace, problem: Problem, settings: Settings, guess: "Guess | None" = None
) -> "tuple[Report, Guess | None]":
    """The report, and the guess with the doubts settled that the trusted program can settle."""
    with Programs(arguments, problem, settings) as programs:
        try:
            programs.build()
        except NotBuilt as refusal:
            return refusal.report, guess
        own, trusted = programs.own, programs.trusted.traits if programs.trusted else None
        if guess and trusted:
            settling = settled(guess, trusted, settings.checks)
            guess = answer_all(settling, programs.run_all, lambda: "Trying the trusted program")
            problem = guess.problem
        tests, notes = ([], []) if arguments.tests is None else find_tests(arguments.tests)
        given, current = _given_tests(problem, tests, notes), _own_input(arguments.input, problem)
        hunt = Hunt(problem, settings, current, own.traits, None, given, trusted, guess)
        report = drive(hunt, programs.run_all, settings.width)
    report.add_build(own.warnings, own.notes)
    report.notes += notes
    return report, guess


def _own_input(file: str | None, problem: Problem) -> list[Board] | None:
    if not file:
        return None
    with opened_input(file) as chunks:
        boards = list(Reader(problem.format, chunks).boards())
    if not problem.format.is_legal(boards):
        if problem.format.dimensions.are_guessed:
            raise GridproofError(f"{file} is outside the guessed limits. Give it as a sample")
        raise GridproofError(f"{file} is outside the judge's limits")
    return boards


def drive(hunt: Hunt, run_all: RunAll, cores: int = 1) -> Report:
    """Take a hunt to its end."""
    with overlapping(run_all, hunt.work_ahead, cores) as run_and_work:
        return answer_all(hunt.steps(), run_and_work, lambda: hunt.progress[0])


def _program_settings(arguments: Namespace) -> Settings:
    comparing = Comparing.from_options({key: vars(arguments)[key] for key in Comparing._fields})
    if comparing != Comparing() and arguments.against is None:
        raise GridproofError("the flags for comparing outputs need `--against TRUSTED`")
    settings = _settings(arguments)._replace(
        full=arguments.full,
        width=_cores(),
        checks=not arguments.no_checks,
        stderr=arguments.stderr,
        comparing=comparing,
    )
    # Dying by default would skip the clean-up that ends the program's processes.
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.default_int_handler)
    return settings


def _settings(arguments: Namespace) -> Settings:
    if os.name != "posix":
        raise GridproofError("hunting needs Linux or macOS. On Windows, use WSL or the page")
    seed = randrange(10**6) if arguments.seed is None else arguments.seed
    return Settings(seed, arguments.seconds, arguments.time_limit)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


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


def _save(text: str | None, file: str | None, keep_old: bool = False) -> GridproofError | None:
    """Write the file, if there is one. An error is returned, to be raised after the report."""
    try:
        if text and file:
            if keep_old and (copy := keep_copy(Path(file), text)):
                print(f"note: the earlier {file} is kept as {copy}.", file=sys.stderr)
            Path(file).write_text(text, encoding="utf-8")
    except OSError as error:
        return GridproofError(f"can't save {file}: {error.strerror}")
    return None


class _Ending(NamedTuple):
    """A report's text. Wording it runs the problem's code, so that comes before showing it."""

    text: str
    status: int
    is_error: bool
    unsaved: GridproofError | None

    def show(self) -> int:
        """Print it, and give the exit status."""
        print(self.text, file=sys.stderr if self.is_error else sys.stdout)
        if self.unsaved:
            raise self.unsaved
        return self.status


def _link(arguments: Namespace, chosen: Chosen, text: str | None) -> str | None:
    """To an input in the page, unless it is too long."""
    if not text or len(text) >= 100_000:
        return None
    return links.make_link(arguments.site, chosen.name, i=text, d=chosen.source)


def _ending(
    arguments: Namespace, chosen: Chosen, report: Report, guess: "Guess | None" = None
) -> _Ending:
    """Save the failing input, and word the report."""
    failing = report.failure.trial.text if report.failure else None
    unsaved, link = _save(failing, arguments.save), _link(arguments, chosen, failing)
    status = {PASSED: 0, INCONCLUSIVE: 2, COMPILE_ERROR: 2}.get(report.verdict, 1)
    if arguments.json:
        facts = report.as_json() | ({"link": link} if link else {})
        return _Ending(json.dumps(facts), status, False, unsaved)
    if report.growth and not (link and len(link) <= LONGEST_LINK):
        link = _link(arguments, chosen, report.growth.example)
    advice = ruling_out_text(report, guess, arguments) if guess else ""
    file = "the guessed problem" if guess else arguments.problem
    text = report_text(chosen.problem, report, arguments.time_limit, link, file, advice)
    return _Ending(text, status, bool(report.false_start), unsaved)
