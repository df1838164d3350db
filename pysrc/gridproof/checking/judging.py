"""Running trials, and deciding what each outcome means for the report."""

from collections.abc import Callable

from gridproof.answering.differences import Certainty
from gridproof.checking import runs, sources
from gridproof.checking.budget import Budget
from gridproof.checking.coverage import Coverage
from gridproof.checking.investigating import Investigator
from gridproof.checking.planning import Plan
from gridproof.checking.repeating import REPEATED
from gridproof.checking.report import Measure, Report
from gridproof.checking.runs import Asking, Outcome, Run, RunnerTraits, all_outcomes
from gridproof.checking.settings import Settings
from gridproof.checking.starting import failure_to_start
from gridproof.checking.trials import Failure, Oracle, Trial
from gridproof.checking.worst import LARGE

_MOST_RUNS_UNJUDGED = 12
_CASES_TRIED_ALONE = 6
_UNTRACED_TRIES = 4
_FIRST_RUNS = 10


class Judge:
    """Fills in the report. `doubtful` is the surest difference that may not be a fault."""

    def __init__(
        self,
        oracle: Oracle,
        runner: RunnerTraits,
        settings: Settings,
        plan: Plan,
        budget: Budget,
        investigator: Investigator,
        hear_of: Callable[[list[Outcome]], None],
    ) -> None:
        self.report = Report(settings.seed)
        self.coverage = Coverage(oracle)
        self.doubtful: Failure | None = None
        self._oracle = oracle
        self._runner = runner
        self._settings = settings
        self._plan = plan
        self._budget = budget
        self._investigator = investigator
        self._limits = investigator.limits
        self._hear_of = hear_of
        self._first_trials: list[Trial] = []
        self._started = oracle.clock.now()

    @property
    def is_over(self) -> bool:
        """Whether more trials could not change the verdict."""
        coverage = self.coverage
        hopeless = coverage.unjudged.total() >= _MOST_RUNS_UNJUDGED and not coverage.cases
        return bool(self.report.failure or self.report.false_start or hopeless)

    def try_all(self, trials: list[Trial]) -> Asking[None]:
        """Run them together, and judge them in order."""
        asked = [*map(self._first_run, trials)]
        outcomes = (yield asked) if asked else []
        self._hear_of(outcomes)
        results = [*zip(trials, asked, outcomes, strict=False)]
        # A right output may still come from a bad index, which only a checked run can show.
        again = [
            trial for trial, run, outcome in results if self._needs_checks(trial, run, outcome)
        ]
        checked = yield from all_outcomes([*map(self._checked_run, again)])
        second = dict(zip(again, checked, strict=True))
        for trial, run, outcome in results:
            if not self.is_over:
                yield from self._judge(trial, run, outcome, second.get(trial))

    def trace_first_trials(self) -> Asking[None]:
        """See if the inputs that came first reach a line that no later one did."""
        steering = self._plan.steering
        for trial in self._first_trials:
            if steering.unreached_lines and steering.wants_traced(trial):
                [outcome] = yield [trial.run(self._limits.of(trial))._replace(traced=True)]
                steering.hear(trial, outcome)

    def investigate(self, suspected: Failure) -> Asking[None]:
        """Put the failure into the report, unless it proves to be no fault of the program."""
        found_after = self._oracle.clock.now() - self._started
        failure = yield from self._investigator.investigate(suspected)
        if failure and failure.verdict == runs.PLATFORM_LIMIT:
            self.coverage.leave_unjudged(failure)
        elif failure:
            self.report.failure, self.report.seconds_to_failure = failure, found_after

    def _first_run(self, trial: Trial) -> Run:
        is_quick = not trial.is_full_size
        checked = self._settings.checks and trial.is_small and is_quick
        run = trial.run(
            self._limits.of(trial, is_quick), measured=trial.is_measured, checked=checked
        )
        is_timed = trial.is_full_size or trial.kind == LARGE
        is_only_run = checked or not (self._settings.checks and self._runner.has_checks)
        may_trace = self._runner.has_coverage and is_only_run and not is_timed
        is_early = self._budget.is_untouched or len(self._first_trials) < _FIRST_RUNS
        if may_trace and is_early and not self._runner.has_checks:
            self._first_trials.append(trial)  # most faults show at once, and tracing delays that
            return run
        return run._replace(traced=may_trace and self._plan.steering.wants_traced(trial))

    def _needs_checks(self, trial: Trial, run: Run, outcome: Outcome) -> bool:
        """A probe is left out, as its full-size input shows more. Repeats would take too long."""
        may_check = self._settings.checks and self._runner.has_checks and not run.checked
        return may_check and trial.kind not in (LARGE, REPEATED) and outcome.status == runs.FINISHED

    def _checked_run(self, trial: Trial) -> Run:
        run = trial.run(self._limits.of(trial), checked=True)
        return run._replace(traced=self._runner.has_coverage)

    def _judge(
        self, trial: Trial, run: Run, outcome: Outcome, checked: Outcome | None
    ) -> Asking[None]:
        report = self.report
        if run.traced and trial.verdict(outcome) != runs.PASSED:
            outcome = yield from self._untraced(trial, run)
        if not report.kinds and (ending := failure_to_start(outcome)):
            report.never_started(ending, outcome)
            return
        report.kinds[trial.kind] += len(trial.boards)
        self._budget.program_seconds += outcome.seconds + (checked.seconds if checked else 0)
        if trial.is_full_size:
            measure = Measure(trial.kind, outcome.seconds, outcome.megabytes, trial.is_answered)
            report.measures.append(measure)
        verdict = self._runner.fair_verdict(trial.verdict(outcome), trial.is_small)
        failure = Failure(trial, outcome, verdict, run.checked)
        if verdict == runs.PASSED:
            failure = self._passed(failure, checked)
        elif verdict != runs.PLATFORM_LIMIT:
            failure = yield from self._investigator.diagnosed(failure)
        if failure.verdict == runs.PLATFORM_LIMIT:
            self._plan.hear(trial, outcome)
            self.coverage.leave_unjudged(failure)
            yield from self._try_cases_alone(trial)
            return
        self.coverage.add(trial)
        is_too_large = (outcome.megabytes or 0) > trial.problem.memory_limit
        if failure.verdict != runs.PASSED and failure.certainty < Certainty.SURE:
            self._keep_in_doubt(failure)
        elif failure.verdict != runs.PASSED:
            yield from self.investigate(failure)
        elif self._settings.full and is_too_large:
            report.failure = failure._replace(verdict=runs.MEMORY_LIMIT)
        else:
            self._plan.hear(trial, outcome, checked)
            self._limits.hear_of(trial, outcome)

    def _untraced(self, trial: Trial, run: Run) -> Asking[Outcome]:
        """What a traced run did is never held against the program, which may also be unsteady."""
        for _ in range(_UNTRACED_TRIES if trial.is_small else 1):
            [outcome] = yield [run._replace(traced=False)]
            if trial.verdict(outcome) != runs.PASSED:
                return outcome
        self._plan.steering.blame_tracing(trial)
        return outcome

    def _passed(self, result: Failure, checked: Outcome | None) -> Failure:
        trial, outcome, report = result.trial, result.outcome, self.report
        if self._settings.stderr and (trial.kind == sources.CURRENT or not report.passing_stderr):
            report.passing_stderr = outcome.stderr or report.passing_stderr
        if checked and checked.fault and not checked.doubt:
            return Failure(trial, checked, runs.RUNTIME_ERROR, checked=True)
        report.add_pass(checked or outcome)
        return result

    def _keep_in_doubt(self, failure: Failure) -> None:
        """The hunt goes on, since a sure failure would be worth more."""
        self.doubtful = max(
            self.doubtful or failure, failure, key=lambda one: (one.certainty, one.trial.is_split)
        )
        if not failure.trial.is_split:
            self._oracle.one_case_at_a_time = True  # or such differences would hide all others

    def _try_cases_alone(self, trial: Trial) -> Asking[None]:
        """One case that meets the runner's limits must not hide a failure on its neighbours."""
        if len(trial.boards) == 1 or not trial.is_small:
            return
        stride = 1 + len(trial.boards) // _CASES_TRIED_ALONE
        for board in trial.boards[::stride]:
            if self.is_over or self._budget.spent > 1:
                return
            may_be_alone = trial.problem.format.may_share_input([board])
            if may_be_alone and (alone := self._oracle.trial(trial.kind, [board])):
                alone.kind = trial.kind.removeprefix(sources.FULL_SIZE)
                yield from self.try_all((yield from self._oracle.answered([alone])))
