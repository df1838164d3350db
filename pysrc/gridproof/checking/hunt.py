"""The hunt: small inputs first, then the judge's worst, all within a budget."""

from collections.abc import Iterable, Iterator
from itertools import chain
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from gridproof.answering.comparing import Comparing
from gridproof.answering.differences import Certainty
from gridproof.checking import runs, sources
from gridproof.checking.batching import Batcher
from gridproof.checking.coverage import ENOUGH_CASES, Coverage
from gridproof.checking.diagnosing import checked_again, warning_notes
from gridproof.checking.investigating import Investigator, TimeLimits
from gridproof.checking.recognise import recognise
from gridproof.checking.report import Measure, Report, describe_size, remarks
from gridproof.checking.runs import Asking, Outcome, Run, RunnerTraits
from gridproof.checking.shrink import Shrinker
from gridproof.checking.starting import failure_to_start
from gridproof.checking.trials import Failure, Oracle, Trial
from gridproof.checking.trusted import Distrust, NeverStarted, TrustedOracle
from gridproof.checking.trusted_report import add_comparison, add_distrust, with_statement
from gridproof.model.board import Board
from gridproof.model.problem import Problem
from gridproof.support.deadline import Clock
from gridproof.support.words import counted

if TYPE_CHECKING:
    from gridproof.inference import Guess

# The work that a hunt may do past its budget, to reach enough cases for a verdict.
OVERTIME_SECONDS = 30.0
_MOST_BOARDS_DROPPED = 1000
_MOST_RUNS_UNJUDGED = 12
_MOST_INPUTS_DROPPED = 500  # after which a hunt gets no overtime
_CASES_TRIED_ALONE = 6


class Settings(NamedTuple):
    """How to hunt. `width` is how many small runs may go at once.

    `checks` looks for undefined behaviour, and `stderr` keeps the standard error of a pass.
    """

    seed: int
    seconds: float = 10.0
    time_limit: float | None = None
    full: bool = False
    width: int = 1
    checks: bool = True
    stderr: bool = False
    comparing: Comparing = Comparing()  # used only with a trusted program


class Stage(NamedTuple):
    """Inputs to try until `share` of the budget is spent, and for at least `fewest` cases."""

    inputs: Iterator[sources.Input]
    share: float
    fewest: int = 0
    full_size: bool = False
    is_last: bool = False


class Hunt:
    """Drive `steps` to its end; `report` then holds the result.

    With `trusted`, the expected outputs come from runs of a trusted program, whose runner that
    describes. `guess` is where the problem came from, if it was inferred.
    """

    def __init__(
        self,
        problem: Problem,
        settings: Settings,
        current: list[Board] | None = None,
        runner: RunnerTraits | None = None,
        clock: Clock | None = None,
        tests: Iterable[sources.Given] = (),
        trusted: RunnerTraits | None = None,
        guess: "Guess | None" = None,
    ) -> None:
        if trusted is not None:
            problem = settings.comparing.applied_to(problem)
        self.report = Report(settings.seed)
        self._guess = guess
        self._problem = problem
        self._settings = settings
        self._current = current
        self._tests = tests
        self._runner = runner or RunnerTraits()
        self._clock = clock or Clock()
        self._oracle = self._own_oracle = Oracle(problem, self._clock)
        self._trusted: TrustedOracle | None = None
        if trusted is not None:
            comparing = with_statement(settings.comparing, guess)
            self._trusted = TrustedOracle(problem, self._clock, trusted, comparing, settings.checks)
            self._oracle = self._trusted
        self._doubtful: Failure | None = None  # a difference that may not be a fault
        self._coverage = Coverage(self._oracle)
        is_firm = bool(settings.time_limit) or problem.has_solver
        self._limits = TimeLimits(settings.time_limit or problem.time_limit, self._runner, is_firm)
        self._investigator = Investigator(
            self._oracle, self._runner, self._limits, settings.width, settings.checks
        )
        self._program_seconds = 0.0
        self._doing = "Starting"
        self._batcher = Batcher(self._oracle, settings.width, self._runner.batch)
        self._input_notes: list[str] = []
        self._started = self._clock.now()
        self._budget_started: float | None = None
        self._work_before = 0.0

    @property
    def progress(self) -> tuple[str, float]:
        """What is going on, and the share of the budget spent."""
        if shrinker := self._investigator.shrinker:
            return f"Found a failure. Shrinking: {describe_size(shrinker.best.trial)}", 1
        tried = counted(self.report.kinds.total(), "case")
        return f"{self._doing} · {tried} tried", min(1, self._spent())

    def steps(self) -> Asking[Report]:
        """The whole hunt."""
        try:
            yield from self._search()
            self._conclude()
            if self._trusted:
                add_comparison(self.report, self._trusted, self._guess, self._settings.time_limit)
        except Distrust as distrust:
            if not distrust.name:
                shrinker = Shrinker(
                    self._own_oracle, distrust.failure, self._limits.suspect_after, 1
                )
                distrust.failure = yield from runs.of_trusted(shrinker.shrink(self._rng("shrink")))
            add_distrust(self.report, distrust)
        except NeverStarted as error:
            self.report.never_started(error.verdict, error.outcome, trusted=True)
        return self.report

    def work_ahead(self) -> None:
        """Make the next inputs. A driver may call this while it waits for runs."""
        self._batcher.work_ahead()

    def _search(self) -> Asking[None]:
        self._started = self._clock.now()
        yield from self._try_given()
        # However long the user's own input took, the rest of the hunt gets its whole budget.
        self._budget_started, self._program_seconds = self._clock.now(), 0.0
        self._work_before = self._clock.worked() + self._oracle.program_seconds
        for stage in self._stages():
            if not (self._is_over() or (stage.full_size and self._oracle.bounds.limit_size)):
                yield from self._try_stage(stage)
        if self._doubtful and not self._is_over():
            yield from self._investigate(self._doubtful)

    def _stages(self) -> list[Stage]:
        problem, format = self._problem, self._problem.format
        tiny = sources.tiny_boards(
            problem, self._rng("tiny"), 8 + 4 * sources.cases_per_run(format)
        )
        small = sources.random_boards(problem, self._rng("random"))
        full = sources.full_size_inputs(
            problem, self._rng("full"), self._settings.full, self._oracle.allows
        )
        mixed = sources.mixed_inputs(problem, self._rng("mixed"))
        return [
            Stage(sources.batches("tiny", format, tiny), 0.15, fewest=ENOUGH_CASES // 2),
            Stage(sources.batches("random", format, small), 0.35, fewest=ENOUGH_CASES // 2),
            Stage(sources.repeated_cases(problem, self._rng("several")), 0.4),
            Stage(sources.growing_inputs(problem, self._rng("medium")), 0.55),
            Stage(full, 1, full_size=True),
            Stage(mixed, 1, fewest=10 * ENOUGH_CASES, is_last=True),
        ]

    def _rng(self, purpose: str) -> Random:
        return Random(f"{self._settings.seed} {purpose}")

    def _spent(self) -> float:
        if self._budget_started is None:
            return 0
        return (self._clock.now() - self._budget_started) / self._settings.seconds

    def _work(self) -> float:
        """Processor time, so that a busy machine makes a hunt longer and not weaker."""
        in_programs = self._program_seconds + self._oracle.program_seconds
        return self._clock.worked() + in_programs - self._work_before

    def _is_over(self) -> bool:
        hopeless = (
            self._coverage.unjudged.total() >= _MOST_RUNS_UNJUDGED and not self._coverage.cases
        )
        return bool(self.report.failure or self.report.false_start or hopeless)

    def _try_given(self) -> Asking[None]:
        """The samples and the user's input are run even where their answers are not known."""
        if self._current and not self._problem.format.is_legal(self._current):
            self._input_notes.append(
                "The current input is outside the judge's limits, so the check left it out."
            )
        for given in chain(sources.given_inputs(self._problem, self._current), self._tests):
            self._doing = f"Trying {given.file or given.kind}"
            yield []
            if not (trial := (yield from self._oracle.given(given))):
                self._input_notes.append(
                    f"The check left out {given.name}, which it could not judge by the trusted "
                    "program's output."
                )
                continue
            yield from self._try([trial])
            if not trial.is_answered:
                self._input_notes.append(_unanswered_note(trial, given.file))
            if given.file and self.report.failure:
                self.report.notes.insert(0, f"The program first failed on {given.file}.")
            if self._is_over():
                return

    def _try_stage(self, stage: Stage) -> Asking[None]:
        """A stage that starts within the budget gets at least one round."""
        enough, dropped, share = self._coverage.cases + stage.fewest, 0, 1.0
        self._batcher.start(stage.inputs, stage.full_size)
        while self._spent() <= share or self._needs_more(stage, enough):
            if (kind := self._batcher.next_kind()) is None:
                return
            before, self._doing, share = self._doing, f"Trying {kind}", stage.share
            if self._doing != before:
                yield []  # lets the driver show progress before the solver's own work
            trials, boards = self._batcher.take()
            trials = yield from self._oracle.answered(trials, may_split=True)
            yield from self._try(trials, stage.full_size)
            dropped = 0 if trials else dropped + boards
            too_large = stage.full_size and self._oracle.bounds.limit_size
            if self._is_over() or too_large or dropped > _MOST_BOARDS_DROPPED:
                return

    def _needs_more(self, stage: Stage, enough: int) -> bool:
        if stage.full_size:
            return not self.report.measures
        if stage.is_last and not self._shortfall():
            return False
        overtime = self._work() - self._settings.seconds
        # After a platform limit the verdict can't be a pass, so no pass needs more evidence.
        may_go_on = overtime < OVERTIME_SECONDS and not self._coverage.unjudged
        is_hopeless = self._oracle.dropped.total() > _MOST_INPUTS_DROPPED
        return self._coverage.cases < enough and may_go_on and not is_hopeless

    def _shortfall(self) -> str:
        return self._coverage.shortfall(self._program_seconds > OVERTIME_SECONDS / 2)

    def _try(self, trials: list[Trial], full_size: bool = False) -> Asking[None]:
        asked = [
            trial.run(
                self._limits.of(trial, quick=not full_size),
                measured=full_size,
                checked=self._settings.checks and trial.is_small and not full_size,
            )
            for trial in trials
        ]
        outcomes = (yield asked) if asked else []
        self._batcher.hear_of(outcomes)
        for trial, run, outcome in zip(trials, asked, outcomes, strict=False):
            if not self._is_over():
                yield from self._judge(trial, run, outcome)

    def _judge(self, trial: Trial, run: Run, outcome: Outcome) -> Asking[None]:
        report = self.report
        if not report.kinds and (ending := failure_to_start(outcome)):
            report.never_started(ending, outcome)
            return
        report.kinds[trial.kind] += len(trial.boards)
        self._program_seconds += outcome.seconds
        if run.measured:
            report.measures.append(Measure(trial.kind, outcome.seconds, outcome.megabytes))
        verdict = self._runner.fair_verdict(trial.verdict(outcome), trial.is_small)
        failure = Failure(trial, outcome, verdict, run.checked)
        if verdict == runs.PASSED:
            failure = yield from self._passed(failure)
        elif verdict != runs.PLATFORM_LIMIT:
            failure = yield from self._investigator.diagnosed(failure)
        if failure.verdict == runs.PLATFORM_LIMIT:
            self._coverage.leave_unjudged(failure)
            yield from self._try_cases_alone(trial)
            return
        self._coverage.add(trial)
        if failure.verdict != runs.PASSED and failure.certainty < Certainty.SURE:
            self._keep_in_doubt(failure)
        elif failure.verdict != runs.PASSED:
            yield from self._investigate(failure)
        elif self._settings.full and (outcome.megabytes or 0) > self._problem.memory_limit:
            report.failure = failure._replace(verdict=runs.MEMORY_LIMIT)
        elif trial.is_small:
            self._limits.slowest_small_run = max(self._limits.slowest_small_run, outcome.seconds)

    def _keep_in_doubt(self, failure: Failure) -> None:
        """The hunt goes on, since a sure failure would be worth more."""
        self._doubtful = max(
            self._doubtful or failure, failure, key=lambda one: (one.certainty, one.trial.is_split)
        )
        if self._trusted and not failure.trial.is_split:
            self._trusted.one_case_at_a_time = True  # or such differences would hide all others

    def _passed(self, result: Failure) -> Asking[Failure]:
        """A right output may still come from a bad index, which only a checked run can show."""
        trial, outcome = result.trial, result.outcome
        if self._settings.stderr and (
            trial.kind == sources.CURRENT or not self.report.passing_stderr
        ):
            self.report.passing_stderr = outcome.stderr or self.report.passing_stderr
        if self._settings.checks and self._runner.has_checks and not result.checked:
            outcome = yield from checked_again(trial, self._limits.of(trial))
            if outcome.fault and not outcome.doubt:
                return Failure(trial, outcome, runs.RUNTIME_ERROR, checked=True)
        self.report.add_pass(outcome)
        return result

    def _try_cases_alone(self, trial: Trial) -> Asking[None]:
        """One case that meets the runner's limits must not hide a failure on its neighbours."""
        if len(trial.boards) == 1 or not trial.is_small:
            return
        stride = 1 + len(trial.boards) // _CASES_TRIED_ALONE
        for board in trial.boards[::stride]:
            if self._is_over() or self._spent() > 1:
                return
            may_be_alone = self._problem.format.may_share_input([board])
            if may_be_alone and (alone := self._oracle.trial(trial.kind, [board])):
                yield from self._try((yield from self._oracle.answered([alone])))

    def _investigate(self, suspected: Failure) -> Asking[None]:
        """Put the failure into the report, unless it proves to be no fault of the program."""
        report, found_after = self.report, self._clock.now() - self._started
        failure = yield from self._investigator.investigate(suspected, self._rng("shrink"))
        if failure and failure.verdict == runs.PLATFORM_LIMIT:
            self._coverage.leave_unjudged(failure)
        elif failure:
            report.failure, report.seconds_to_failure = failure, found_after
            if (shrinker := self._investigator.shrinker) and not shrinker.finished:
                report.notes.append("Shrinking ran out of time: a smaller input may fail.")
            yield from self._name_wrong_idea(failure)

    def _name_wrong_idea(self, failure: Failure) -> Asking[None]:
        is_wrong = failure.verdict == runs.WRONG_ANSWER and failure.outcome.stdout.strip()
        if is_wrong and self._problem.wrong_ideas and self._problem.has_solver:
            idea = yield from recognise(self._own_oracle, self._rng("idea"), self._limits.small)
            self.report.notes += [idea] if idea else []

    def _conclude(self) -> None:
        report, limit = self.report, self._problem.memory_limit
        if report.false_start:
            return
        report.failure = report.failure or self._coverage.first_unjudged
        if report.failure:
            report.notes[:0] = report.failure.trial.objections(report.failure.outcome)
            report.notes += remarks(report.failure.outcome, report.verdict)
            if report.verdict == runs.PLATFORM_LIMIT and self._coverage.cases:
                report.cases_passed = 0 if self._shortfall() else self._coverage.cases
                report.notes.append(self._coverage.beside_limit(report.failure.trial))
        elif reason := self._shortfall():
            report.ending = runs.INCONCLUSIVE
            report.notes.append(reason)
        peak = max((measure.megabytes or 0 for measure in report.measures), default=0)
        if peak > limit:
            report.notes.append(
                f"Warning: peak memory was {peak:.0f} MB, over the judge's limit of {limit} MB."
            )
        if not (report.failure and report.failure.trial.is_answered):
            report.notes += dict.fromkeys(self._input_notes)
        if report.verdict == runs.PASSED:
            report.notes += self._coverage.gaps()
        if report.verdict in (runs.PASSED, runs.PLATFORM_LIMIT):
            report.notes[:0] = warning_notes(report.survived, runs.PASSED)


def _unanswered_note(trial: Trial, file: str) -> str:
    which = f"the {trial.kind}" if trial.kind == sources.CURRENT else f"a {trial.kind}"
    what = f"case {len(trial.answers) + 1:,} of it" if trial.answers else "it"
    output = "The output from that case on" if trial.answers else "The output"
    return (
        f"The program was run on {file or which}, but the problem's own code could not answer "
        f"{what} in time. {output} was not judged: only a crash or a broken limit could be seen "
        "there."
    )
