"""`gridproof check` for a folder of programs."""

import os
import shutil
from argparse import Namespace
from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from gridproof.checking import runs
from gridproof.checking.hunt import Hunt, Settings
from gridproof.checking.sources import Given
from gridproof.classroom import exports
from gridproof.classroom.roster import Roster, roster_of
from gridproof.classroom.table import Row, Table
from gridproof.classroom.turns import Turn, new_table, next_row
from gridproof.cli.folders import files_in
from gridproof.cli.programs import NotBuilt, Programs, answer_all, flags_of, overlapping, refusal_of
from gridproof.cli.terminal import harmless
from gridproof.languages.programs import ProgramRunner, built
from gridproof.languages.protocol import Build, Job, Prepared
from gridproof.model.board import Board
from gridproof.model.problem import Problem
from gridproof.support.errors import CompileError, GridproofError


class FolderCheck:
    """`table` keeps what was found, however `run` ends."""

    def __init__(self, arguments: Namespace, problem: Problem, settings: Settings) -> None:
        _require_free_places(arguments)
        self._arguments, self._problem, self._settings = arguments, problem, settings
        self._paths: dict[str, Path] = {}
        self._builds: dict[Row, tuple[Prepared, Build]] = {}
        self._flags = flags_of(arguments)
        self.table = new_table(self._roster(), settings.seed)
        if self._flags and len({row.submission.language for row in self.table.rows}) > 1:
            raise GridproofError("--flags needs a folder whose programs are all in one language")

    def run(self, current: list[Board] | None, tests: Callable[[], Iterable[Given]]) -> None:
        """Take every turn. Each program is built once, but keeps no process between its turns."""
        programs = Programs(self._arguments, self._problem, self._settings)
        with TemporaryDirectory(prefix="gridproof-") as scratch, programs:
            try:
                programs.build_trusted()
            except NotBuilt as refusal:
                said = refusal.report.false_start.stderr if refusal.report.false_start else ""
                raise GridproofError(harmless(f"{refusal.report.headline}\n{said}")) from None
            while row := next_row(self.table):
                if row in self._builds or self._build(row, Path(scratch).absolute()):
                    width = self._settings.width
                    with ProgramRunner(*self._builds[row], self._problem, width) as programs.own:
                        self._take_turn(row, programs, current, tests)

    def _take_turn(
        self,
        row: Row,
        programs: Programs,
        current: list[Board] | None,
        tests: Callable[[], Iterable[Given]],
    ) -> None:
        own, trusted = programs.own, programs.trusted.traits if programs.trusted else None

        def new_hunt(others: list[Given]) -> Hunt:
            given = chain(others, tests())
            return Hunt(self._problem, self._settings, current, own.traits, None, given, trusted)

        turn, before = Turn(self.table, row, self._settings, own.traits, new_hunt), row.report
        try:
            with overlapping(programs.run_all, turn.work_ahead, self._settings.width) as run_all:
                answer_all(turn.steps(), run_all, lambda: _one_line(turn.progress[0]))
        finally:
            if row.report and row.report is not before:
                row.report.add_build(own.warnings, own.notes)

    def _build(self, row: Row, scratch: Path) -> bool:
        folder = scratch / str(self.table.rows.index(row))
        folder.mkdir()
        try:
            source = self._source_of(row, folder / "apart")
            job = Job(source, folder, self._problem, self._flags, self._settings.checks)
            self._builds[row] = built(job)
        except CompileError as error:
            row.take(refusal_of(error, self._settings.seed))
        except GridproofError as error:
            row.refuse(f"It could not be run: {str(error).rstrip('.')}.")
        return row in self._builds

    def _source_of(self, row: Row, apart: Path) -> Path:
        """One student's `queue.py` must not become the `queue` that another imports."""
        source = self._paths[row.name]
        if source.suffix != ".py" or not any(
            other.submission.hides_a_module and self._paths[other.name].parent == source.parent
            for other in self.table.rows
            if other is not row
        ):
            return source
        apart.mkdir()
        others = {self._paths[other.name] for other in self.table.rows if other is not row}
        for file in set(filter(Path.is_file, source.parent.glob("*.py"))) - others:
            shutil.copy(file, apart)
        return apart / source.name

    def _roster(self) -> Roster:
        arguments, left_out = self._arguments, []
        ours = {
            os.path.realpath(file): title
            for file, title in (
                (arguments.problem, "the problem file"),
                (arguments.against, "the trusted program"),
            )
            if file
        }
        for path in files_in(arguments.source):
            # A name that isn't UTF-8 is spelled with escapes, so that it can be written out.
            name = os.fsencode(path.relative_to(arguments.source)).decode(errors="backslashreplace")
            if title := ours.get(os.path.realpath(path)):
                left_out.append(f"{name} was left out, because it is {title}.")
            elif path.is_file() and os.access(path, os.R_OK):
                self._paths[name] = path
            else:
                left_out.append(f"{name} was left out, because it can't be read.")
        try:
            roster = roster_of(
                self._paths, lambda name: self._paths[name].read_bytes().decode(errors="replace")
            )
        except GridproofError as error:
            raise GridproofError(f"{arguments.source}: {error}") from None
        return roster._replace(notes=roster.notes + left_out)


def status_of(table: Table) -> int:
    """A failure counts for more than a program without a verdict."""
    if any(row.has_failed for row in table.rows) and table.is_complete:
        return 1
    return 0 if all(row.verdict == runs.PASSED for row in table.rows) else 2


def save(table: Table, arguments: Namespace) -> GridproofError | None:
    """Write what was asked for. An error is returned, to be raised after the table is shown."""
    files = {Path(arguments.csv): exports.as_csv(table)} if arguments.csv else {}
    if arguments.save_tests:
        tests = exports.judges_files(table.inputs)
        files |= {Path(arguments.save_tests, name): text for name, text in tests.items()}
        table.notes += exports.notes_on_files(table.inputs)
        table.notes += [] if tests else [f"There were no tests to save in {arguments.save_tests}."]
    unsaved = None
    for path, text in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8", newline="") as file:
                file.write(text)
        except OSError as error:
            unsaved = unsaved or GridproofError(f"can't save {path}: {error.strerror}")
    return unsaved


def _require_free_places(arguments: Namespace) -> None:
    """A class takes minutes, so this is found out first."""
    if arguments.save:
        raise GridproofError("--save is for one program. For a folder, use `--save-tests FOLDER`")
    if arguments.csv and os.path.lexists(arguments.csv):
        raise GridproofError(f"--csv: {arguments.csv} exists. Remove it, or give another name")
    folder = arguments.save_tests
    if folder and os.path.lexists(folder) and (not os.path.isdir(folder) or os.listdir(folder)):
        raise GridproofError(f"--save-tests: {folder} is in use. Give a new or an empty folder")


def _one_line(text: str) -> str:
    return " ".join(harmless(text).split())[: shutil.get_terminal_size().columns - 1]
