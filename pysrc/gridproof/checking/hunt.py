"""The hunt: small inputs first, then the judge's worst, all within a budget."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import TYPE_CHECKING

from gridproof.checking import runs, sources
from gridproof.checking.batching import Batcher
from gridproof.checking.budget import OVERTIME_SECONDS, Budget
from gridproof.checking.diagnosing import warning_notes
from gridproof.checking.growth import measure_growth
from gridproof.checking.investigating import Investigator, TimeLimits
from gridproof.checking.judging import Judge
from gridproof.checking.planning import Plan, Stage
from gridproof.checking.recipes import Workshop
from gridproof.checking.recognise import recognise
from gridproof.checking.report import Report, remarks
from gridproof.checking.runs import Asking, RunnerTraits
from gridproof.checking.settings import Settings
from gridproof.checking.shrink import Shrinker
from gridproof.checking.trials import Oracle, Trial, describe_size
from gridproof.checking.trusted import Distrust, NeverStarted, TrustedOracle
from gridproof.checking.trusted_report import add_comparison, add_distrust, with_statement
from gridproof.model.board import Board
from gridproof.model.problem import Problem
from gridproof.support.deadline import Clock
from gridproof.support.words import counted

if TYPE_CHECKING:
    from gridproof.inference import Guess

__all__ = ["Hunt", "Settings"]

_MOST_BOARDS_DROPPED = 1000
_MOST_INPUTS_DROPPED = 500  # after which a hunt gets no overtime
_USUAL_SECONDS = 10
_MOST_RUNS_FOR_ONE = 10  # towards a floor, a run of many cases counts as several
_FIRST_BATCHES = 2  # most faults show in these, and working ahead would delay the news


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
        runner, clock = runner or RunnerTraits(), clock or Clock()
        self._guess = guess
        self._problem = problem
        self._settings = settings
        self._current = current
        self._tests = tests
        self._oracle = self._own_oracle = Oracle(problem, clock)
        self._trusted: TrustedOracle | None = None
        if trusted is not None:
            comparing = with_statement(settings.comparing, guess)
            self._trusted = TrustedOracle(problem, clock, trusted, comparing, settings.checks)
            self._oracle = self._trusted
        oracle, self._workshop = self._oracle, Workshop(problem)
        is_firm = bool(settings.time_limit) or problem.has_solver
        self._limits = TimeLimits(settings.time_limit or problem.time_limit, runner, is_firm)
        self._investigator = Investigator(oracle, runner, self._limits, settings)
        self._plan = Plan(self._workshop, oracle, settings, self._limits.for_repeats)
        self._budget = Budget(settings, oracle)
        self._batcher = Batcher(
            oracle, settings.width, runner.batch, settings.unanswered and is_firm
        )
        self._judge = Judge(
            oracle,
            runner,
            settings,
            self._plan,
            self._budget,
            self._investigator,
            self._batcher.hear_of,
        )
        self.report, self._coverage = self._judge.report, self._judge.coverage
        self._doing = "Starting"
        self._batches = 0
        self._has_time: Callable[[], bool] = bool  # for one more batch of the current stage
        # Where runs are timed by the clock, heavy work beside them would make them seem slow.
        self._may_work_at_full_size = runner.is_like_a_judge
        self._input_notes: list[str] = []

    @property
    def progress(self) -> tuple[str, float]:
        """What is going on, and the share of the budget spent."""
        if shrinker := self._investigator.shrinker:
            return f"Found a failure. Shrinking: {describe_size(shrinker.best.trial)}", 1
        tried = counted(self.report.kinds.total(), "case")
        return f"{self._doing} · {tried} tried", min(1, self._budget.spent)

    def steps(self) -> Asking[Report]:
        """The whole hunt."""
        try:
            yield from self._search()
            yield from self._explain()
            self._conclude()
            if self._trusted:
                add_comparison(self.report, self._trusted, self._guess, self._settings.time_limit)
        except Distrust as distrust:
            if not distrust.name:
                shrinker = Shrinker(
                    self._own_oracle, distrust.failure, self._limits.suspect_after, 1
                )
                shrinking = shrinker.shrink(self._settings.rng("shrink"))
                distrust.failure = yield from runs.of_trusted(shrinking)
            add_distrust(self.report, distrust)
        except NeverStarted as error:
            self.report.never_started(error.verdict, error.outcome, trusted=True)
        return self.report

    def work_ahead(self) -> None:
        """Make the next inputs. A driver may call this while it waits for runs."""
        is_searching = not (self._judge.is_over or self._investigator.is_at_work)
        if is_searching and self._batches > _FIRST_BATCHES and self._has_time():
            self._batcher.work_ahead(self._may_work_at_full_size)

    def _search(self) -> Asking[None]:
        judge = self._judge
        yield from self._try_given()
        self._budget.start()
        for stage in self._plan.stages():
            if not judge.is_over:
                yield from self._try_stage(stage)
        self._has_time = bool
        if judge.doubtful and not judge.is_over:
            yield from judge.investigate(judge.doubtful)
        if not judge.is_over:
            yield from judge.trace_first_trials()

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
            yield from self._judge.try_all([trial])
            if not trial.is_answered:
                self._input_notes.append(_unanswered_note(trial, given.file))
            if given.file and self.report.failure:
                self.report.notes.insert(0, f"The program first failed on {given.file}.")
            if self._judge.is_over:
                return

    def _try_stage(self, stage: Stage) -> Asking[None]:
        """A stage that starts within the budget gets at least one round."""
        budget, settings = self._budget, self._settings
        enough, dropped, share = self._coverage.cases + stage.fewest, 0, 1.0
        owed = round(stage.floor * min(1, settings.seconds / _USUAL_SECONDS))
        most_work = budget.worked(settings.width) + stage.reserve
        self._batcher.start(stage.drafts, stage.full_size)

        def has_time(under_way: int = 1) -> bool:
            is_owed = owed > under_way and budget.worked(settings.width) < most_work
            return budget.spent <= share or is_owed

        self._has_time = has_time
        while has_time(0) or self._batcher.is_ahead or self._needs_more(stage, enough):
            if (kind := self._batcher.next_kind()) is None:
                return
            before, self._doing, share = self._doing, f"Trying {kind}", stage.share
            if self._doing != before:
                yield []  # lets the driver show progress before the solver's own work
            self._batches += 1
            trials, boards = yield from self._batcher.take()
            yield from self._judge.try_all(trials)
            most = 1 if stage.full_size else _MOST_RUNS_FOR_ONE
            owed -= sum(min(most, len(trial.boards)) for trial in trials)
            dropped = 0 if trials else dropped + boards
            if self._judge.is_over or dropped > _MOST_BOARDS_DROPPED:
                return

    def _needs_more(self, stage: Stage, enough: int) -> bool:
        if stage.full_size:
            return not self.report.measures and self._budget.has_overtime
        if stage.is_last and not self._shortfall():
            return False
        # After a platform limit the verdict can't be a pass, so no pass needs more evidence.
        may_go_on = self._budget.has_overtime and not self._coverage.unjudged
        is_hopeless = self._oracle.dropped.total() > _MOST_INPUTS_DROPPED
        return self._coverage.cases < enough and may_go_on and not is_hopeless

    def _shortfall(self) -> str:
        return self._coverage.shortfall(self._budget.program_seconds > OVERTIME_SECONDS / 2)

    def _explain(self) -> Asking[None]:
        """More runs that say what kind of fault the failure is."""
        report, problem = self.report, self._problem
        failure = report.failure or self._coverage.first_unjudged
        report.notes += self._investigator.notes
        self._investigator.shrinker = None
        if not failure:
            return
        if failure.outcome.status == runs.TIME_LIMIT and not failure.trial.is_small:
            self._doing = "Measuring how the time grows"
            limit = self._limits.of(failure.trial)
            report.growth = yield from measure_growth(self._workshop, failure.trial, limit)
        is_wrong = failure.verdict == runs.WRONG_ANSWER and failure.outcome.stdout.strip()
        if is_wrong and problem.wrong_ideas and problem.has_solver:
            self._doing = "Comparing with known wrong ideas"
            rng = self._settings.rng("idea")
            idea = yield from recognise(self._own_oracle, rng, self._limits.small)
            report.notes += [idea] if idea else []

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
            report.notes.insert(0, reason)
        report.notes += [report.growth.note] if report.growth else []
        peak = max((measure.megabytes or 0 for measure in report.measures), default=0)
        if peak > limit:
            report.notes.append(
                f"Warning: peak memory was {peak:.0f} MB, over the judge's limit of {limit} MB."
            )
        if not (report.failure and report.failure.trial.is_answered):
            report.notes += dict.fromkeys(self._input_notes)
        if report.verdict == runs.PASSED:
            report.notes += self._coverage.gaps()
            report.unreached_lines = self._plan.steering.unreached_lines
            report.notes += filter(None, [self._plan.steering.unreached_note()])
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
