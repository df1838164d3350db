"""From a source file or a command to a runner of processes. This needs a POSIX system."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from gridproof import languages
from gridproof.checking import runs
from gridproof.checking.runs import Outcome, Run
from gridproof.languages.java import OUT_OF_MEMORY
from gridproof.languages.protocol import Build, Job, Prepared, Runner
from gridproof.model.problem import Problem
from gridproof.processes import stack
from gridproof.processes.launching import Folder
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
        raise GridproofError(
            f"{job.source}: not a {languages.usual_suffixes()} file. "
            "Run anything else with `-- COMMAND`"
        )
    text = job.source.read_text(encoding="utf-8", errors="replace")
    prepared = languages.prepare(text, job.problem, language)
    return prepared, language.build(prepared, job)


class ProgramRunner(ProcessRunner):
    """Picks one of a build's commands for each run. A plain command has no `prepared`."""

    def __init__(
        self, prepared: Prepared | None, build: Build, problem: Problem, width: int
    ) -> None:
        folder = Folder(prepared.input_file, prepared.output_file) if prepared else None
        super().__init__(build.command, width, problem.memory_limit, build.forked, folder)
        self._build, self._problem = build, problem
        self._has_tried_stack = False
        self.traits = runs.RunnerTraits(
            has_checks=bool(build.checked_command), has_coverage=build.has_coverage
        )
        self.warnings = build.warnings
        self.notes = [*(prepared.notes if prepared else ()), *build.notes]

    def run(self, run: Run) -> Outcome:
        build = self._build
        if not (run.checked and build.checked_command):
            return self._run_plain(run)
        checked = build.explained(run, self.run_command(build.checked_command, run))
        if checked.status not in (runs.TIME_LIMIT, runs.MEMORY_LIMIT):
            return checked
        # Checks cost time and memory that the judge's build doesn't. But what they found may
        # explain how that build fails: an overflow, a loop without end, or a full stack.
        plain = self._run_plain(run)
        crashed = plain.status == runs.RUNTIME_ERROR
        found = [each for each in checked.diagnostics if crashed or each.severity == "warning"]
        return plain._replace(diagnostics=(*found, *plain.diagnostics))

    def _run_plain(self, run: Run) -> Outcome:
        outcome = self._run_within_heap(run)
        if run.measured and outcome.status == runs.FINISHED and self._problem.stack_limit:
            self._try_stack(run, outcome, self._problem.stack_limit)
        return self._build.explained(run._replace(checked=False), outcome)

    def _try_stack(self, run: Run, outcome: Outcome, megabytes: int) -> None:
        """Repeat a good run with the judge's stack, and warn if it then crashes."""
        note = (
            f"The program needs more stack than the judge's {megabytes} MB: with that much, it "
            "crashes on a full-size input. Look for deep recursion, or a large local array."
        )
        # The stack is part of the measured memory, but for arrays that are never touched. Those
        # are rarely different from one input to the next, so one try finds them.
        fits = self._has_tried_stack and (outcome.megabytes or megabytes) < 0.9 * megabytes
        if fits or note in self.notes:
            return
        self._has_tried_stack, build = True, self._build
        command = (build.with_stack or partial(stack.limited, build.command))(megabytes)
        again = self.run_command(command, run._replace(measured=False, fresh=True))
        if again.status == runs.RUNTIME_ERROR and note not in self.notes:
            self.notes.append(note)

    def _run_within_heap(self, run: Run) -> Outcome:
        # Java takes memory while there is any. So judges cap its heap, and count only that.
        if run.measured and self._build.capped_command:
            outcome = self.run_command(self._build.capped_command, run)
            if OUT_OF_MEMORY not in outcome.stderr:
                limit, used = self._problem.memory_limit, outcome.megabytes
                return outcome._replace(megabytes=used and min(used, limit))
        return self.run_command(self._build.command, run)
