"""The hunt: small inputs first, then the judge's worst, all within a budget."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from time import monotonic
from typing import NamedTuple

from gridproof.board import Board
from gridproof.checking import runs, sources
from gridproof.checking.compare import tokens
from gridproof.checking.recognise import recognise
from gridproof.checking.report import Measure, Report, describe_size
from gridproof.checking.runs import Asking, Outcome
from gridproof.checking.shrink import Failure, Shrinker
from gridproof.checking.trials import Oracle, Trial, cells_in
from gridproof.errors import GridproofError
from gridproof.generating import MANY_CASES, kinds_of
from gridproof.problem import Problem
from gridproof.words import clipped, counted

# A small run that takes this long is suspected of hanging. Only the full limit convicts it.
SUSPECT_SECONDS = 2.0
BROWSER_HANG_SECONDS = 5.0
_ENDED_BY_ITSELF = (runs.FINISHED, runs.RUNTIME_ERROR)


class Settings(NamedTuple):
    """How to hunt. `width` is how many small runs may go at once."""

    seed: int
    seconds: float = 10.0
    time_limit: float | None = None
    full: bool = False
    width: int = 1
    in_browser: bool = False


class Hunt:
    """Drive `steps` to its end; `report` then holds the result."""

    def __init__(
        self, problem: Problem, settings: Settings, current: list[Board] | None = None
    ) -> None:
        self.report = Report(settings.seed)
        self._problem = problem
        self._settings = settings
        self._current = current
        self._oracle = Oracle(problem)
        self._time_limit = settings.time_limit or problem.time_limit
        self._small_limit = BROWSER_HANG_SECONDS if settings.in_browser else self._time_limit
        self._suspect_after = min(SUSPECT_SECONDS, self._small_limit)
        self._slowest_small_run = 0.0
        self._largest = Board(0, 0)
        self._doing = "Starting"
        self._shrinker: Shrinker | None = None
        self._platform_failure: Failure | None = None
        self._started = monotonic()

    @property
    def progress(self) -> tuple[str, float]:
        """What is going on, and the share of the budget spent."""
        if self._shrinker:
            return f"Found a failure. Shrinking: {describe_size(self._shrinker.best.trial)}", 1
        tried = counted(self.report.kinds.total(), "case")
        return f"{self._doing} · {tried} tried", min(1, self._spent())

    def steps(self) -> Asking[Report]:
        """The whole hunt."""
        problem, shape = self._problem, self._problem.input
        self._started = monotonic()
        tiny = sources.tiny_boards(problem, self._rng("tiny"), 8 + 4 * sources.cases_per_run(shape))
        small = sources.batches(
            "random", shape, sources.random_boards(problem, self._rng("random"))
        )
        full = sources.full_size_inputs(problem, self._rng("full"), self._settings.full)
        # Each stage gets one round whatever the time, then goes on until its share is spent.
        stages = (
            (sources.given_inputs(problem, self._current), float("inf")),
            (sources.batches("tiny", shape, tiny), 0.15),
            (small, 0.35),
            (sources.repeated_cases(problem, self._rng("several")), 0.4),
            (sources.growing_inputs(problem, self._rng("medium")), 0.55),
            (full, 1),
            (sources.mixed_inputs(problem, self._rng("mixed")), 1),
        )
        for inputs, share in stages:
            if inputs is full and self._oracle.is_capped:
                continue
            yield from self._stage(inputs, share, full_size=inputs is full)
            if self.report.failure:
                break
        return self._concluded()

    def _rng(self, purpose: str) -> Random:
        return Random(f"{self._settings.seed} {purpose}")

    def _spent(self) -> float:
        return (monotonic() - self._started) / self._settings.seconds

    def _stage(
        self, inputs: Iterator[sources.Input], share: float, full_size: bool
    ) -> Asking[None]:
        if self._spent() > 1 and share <= 1 and not full_size:
            return
        while batch := list(islice(inputs, 1 if full_size else self._settings.width)):
            self._doing = f"Trying {batch[0][0]}"
            yield []  # lets the driver show progress before the solver's own work
            made = [
                self._oracle.trial(kind, boards, 4 + min(len(boards), 20) if full_size else 1)
                for kind, boards in batch
            ]
            trials = [trial for trial in made if trial]
            outcomes = yield [
                trial.run(self._limit(trial, quick=not full_size), measured=full_size)
                for trial in trials
            ]
            for trial, outcome in zip(trials, outcomes, strict=True):
                yield from self._judge(trial, outcome, full_size)
                if self.report.failure:
                    return
            if self._spent() > share or (full_size and not trials):
                return

    def _limit(self, trial: Trial, quick: bool = False) -> float:
        if trial.is_small:
            return self._suspect_after if quick else self._small_limit
        return self._time_limit

    def _verdict(self, trial: Trial, outcome: Outcome) -> str:
        verdict = trial.verdict(outcome)
        # Judges run PyPy or C++ in 64 bits, so a large run here says little about one there.
        too_much = verdict in (runs.TIME_LIMIT, runs.MEMORY_LIMIT)
        if self._settings.in_browser and too_much and not trial.is_small:
            return runs.PLATFORM_LIMIT
        return verdict

    def _judge(self, trial: Trial, outcome: Outcome, full_size: bool) -> Asking[None]:
        report, verdict = self.report, self._verdict(trial, outcome)
        report.kinds[trial.kind] += len(trial.boards)
        self._largest = max(self._largest, *trial.boards, key=lambda board: cells_in([board]))
        if full_size:
            report.measures.append(Measure(trial.kind, outcome.seconds, outcome.megabytes))
        failure = Failure(trial, outcome, verdict)
        if verdict == runs.PLATFORM_LIMIT:
            self._platform_failure = self._platform_failure or failure
            if trial.kind == "sample":
                report.failure = failure  # it would stop every other run too
        elif verdict != runs.PASSED:
            found_after = monotonic() - self._started
            report.failure = yield from self._investigate(failure)
            report.seconds_to_failure = found_after if report.failure else None
        elif self._settings.full and (outcome.megabytes or 0) > self._problem.memory_limit:
            report.failure = failure._replace(verdict=runs.MEMORY_LIMIT)
        elif trial.is_small:
            self._slowest_small_run = max(self._slowest_small_run, outcome.seconds)

    def _investigate(self, failure: Failure) -> Asking[Failure | None]:
        """The failure shrunk and confirmed, or None if it was a false alarm."""
        slow = failure.verdict == runs.TIME_LIMIT
        candidates = [failure]
        # A large slow input would only shrink to one that is sometimes just in time.
        if failure.trial.is_small or not slow:
            seconds = self._limit(failure.trial, quick=True)
            if slow:
                seconds = min(seconds, 0.3 + 3 * (self._slowest_small_run or 0.15))
            self._shrinker = Shrinker(self._oracle, failure, seconds, self._settings.width)
            smallest = yield from self._shrinker.shrink(self._rng("shrink"))
            candidates = [failure] if smallest is failure else [smallest, failure]
        for candidate in candidates:
            if confirmed := (yield from self._confirm(candidate)):
                if self._shrinker and not self._shrinker.finished:
                    self.report.notes.append("Shrinking ran out of time: a smaller input may fail.")
                if confirmed.verdict == runs.WRONG_ANSWER and self._problem.wrong_ideas:
                    idea = yield from recognise(self._oracle, self._rng("idea"), self._small_limit)
                    self.report.notes += [idea] if idea else []
                return confirmed
        self._shrinker, self._suspect_after = None, self._small_limit
        return None

    def _confirm(self, failure: Failure) -> Asking[Failure | None]:
        """Run it again, alone and in a fresh interpreter, to see if it always does the same."""
        trial, limit = failure.trial, self._limit(failure.trial)
        [first] = yield [trial.run(limit, fresh=True)]
        verdict = self._verdict(trial, first)
        if verdict == runs.PLATFORM_LIMIT:
            self._platform_failure = self._platform_failure or Failure(trial, first, verdict)
            return None
        confirmed = None if verdict == runs.PASSED else Failure(trial, first, verdict)
        if first.status not in _ENDED_BY_ITSELF or failure.verdict == runs.TIME_LIMIT:
            return confirmed
        # In the page, only fresh interpreters count as evidence, and they are slow to start.
        doubtful = self._differ(first, failure.outcome)
        if doubtful and not self._settings.in_browser:
            return self._inconsistent(trial, failure.outcome, first)
        fresh = doubtful or not self._settings.in_browser
        for _ in range(12 if trial.is_small else 1):
            [again] = yield [trial.run(limit, fresh=fresh)]
            if self._differ(first, again) and again.status in _ENDED_BY_ITSELF:
                if fresh:
                    return self._inconsistent(trial, first, again)
                fresh = True
        return confirmed

    def _differ(self, one: Outcome, other: Outcome) -> bool:
        if runs.FINISHED not in (one.status, other.status):
            return False  # how much a failed run had printed is a matter of buffering
        same = tokens(self._problem, one.stdout) == tokens(self._problem, other.stdout)
        return not same or one.status != other.status

    def _inconsistent(self, trial: Trial, *pair: Outcome) -> Failure | None:
        wrong, other = sorted(pair, key=lambda outcome: trial.verdict(outcome) == runs.PASSED)
        if trial.verdict(wrong) == runs.PASSED:
            return None  # two of several right answers
        printed = f"printed {clipped(other.stdout.strip(), 200)!r}"
        did = printed if other.status == runs.FINISHED else "did not finish"
        self.report.notes.append(
            f"Another run on the same input {did}. "
            "Look for randomness, the clock, the order of a set, or memory that was never set."
        )
        return Failure(trial, wrong, runs.INCONSISTENT)

    def _concluded(self) -> Report:
        report, limit = self.report, self._problem.memory_limit
        report.failure = report.failure or self._platform_failure
        if not report.kinds:
            raise GridproofError("no case could be tried: none was valid and answered in time")
        peak = max((measure.megabytes or 0 for measure in report.measures), default=0)
        if peak > limit:
            report.notes.append(
                f"Warning: peak memory was {peak:.0f} MB, over the judge's limit of {limit} MB."
            )
        if not report.failure:
            report.notes += self._gaps()
        return report

    def _gaps(self) -> list[str]:
        """What a pass did not cover."""
        kept = f"Checking kept to boards of up to {self._largest.rows:,}×{self._largest.columns:,}"
        if self._oracle.is_capped:
            return [f"{kept}, since the problem's own code can't answer larger ones in time."]
        if not self.report.measures:
            return [
                f"{kept}: no larger one passed the validity test. Give the problem a generator."
            ]
        tried = {measure.kind.removeprefix(sources.FULL_SIZE) for measure in self.report.measures}
        left = [kind for kind in kinds_of(self._problem)[1:] if kind not in {*tried, MANY_CASES}]
        return [f"Full-size kinds not tried: {', '.join(left)}."] if left else []
