"""From a source file or a command to a runner of processes. This needs a POSIX system."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from gridproof import languages
from gridproof.checking import runs
from gridproof.checking.runs import Outcome, Run
from gridproof.languages.java import OUT_OF_MEMORY
from gridproof.languages.protocol import Build, Job, Prepared, Runner
from gridproof.model.problem import Problem
from gridproof.processes.runner import ProcessRunner
from gridproof.support.errors import GridproofError


@contextmanager
def open_program(
    program: Path | list[str],
    problem: Problem,
    flags: Sequence[str] = (),
    checks: bool = True,
    width: int = 1,
) -> Iterator[Runner]:
    """Build a source, or take a command as it is. Raises CompileError if it doesn't build."""
    with TemporaryDirectory(prefix="gridproof-") as folder:
        if isinstance(program, Path):
            prepared, build = built(Job(program, Path(folder).absolute(), problem, flags, checks))
        elif shutil.which(program[0]):
            prepared, build = None, Build(program)
        else:
            raise GridproofError(f"command not found, or not executable: {program[0]}")
        with ProgramRunner(prepared, build, problem, width) as runner:
            yield runner


def built(job: Job) -> tuple[Prepared, Build]:
    """Prepare and build a source, in the language that its name says."""
    if not job.source.is_file():
        raise GridproofError(f"{job.source}: no such file")
    language = languages.by_suffix(job.source.suffix)
    if language is None:
        *others, last = (language.suffixes[0] for language in languages.LANGUAGES)
        raise GridproofError(
            f"{job.source}: not a {', '.join(others)} or {last} file. "
            "Run anything else with `-- COMMAND`"
        )
    text = job.source.read_text(encoding="utf-8", errors="replace")
    prepared = languages.prepare(text, job.problem, language)
    return prepared, language.build(prepared, job)


class ProgramRunner(ProcessRunner):
    """Picks one of a build's commands for each run. A plain command has no `prepared`."""

    traits = runs.RunnerTraits()

    def __init__(
        self, prepared: Prepared | None, build: Build, problem: Problem, width: int
    ) -> None:
        super().__init__(
            build.command, width, problem.memory_limit, build.forks, own_folder=bool(prepared)
        )
        self._build, self._problem = build, problem
        self.warnings = build.warnings
        self.notes = [*(prepared.notes if prepared else ()), *build.notes]

    def run(self, run: Run) -> Outcome:
        build = self._build
        if run.checked and build.checked_command:
            outcome = build.explained(run, self.run_command(build.checked_command, run))
            # Checks cost time and memory that the judge's build doesn't.
            if outcome.status not in (runs.TIME_LIMIT, runs.MEMORY_LIMIT):
                return outcome
        run = run._replace(checked=False)
        return build.explained(run, self._run_plain(run))

    def _run_plain(self, run: Run) -> Outcome:
        # Java takes memory while there is any. So judges cap its heap, and count only that.
        if run.measured and self._build.capped_command:
            outcome = self.run_command(self._build.capped_command, run)
            if OUT_OF_MEMORY not in outcome.stderr:
                limit, used = self._problem.memory_limit, outcome.megabytes
                return outcome._replace(megabytes=used and min(used, limit))
        return self.run_command(self._build.command, run)
