"""From a run that failed to a counterexample: its line, a smaller input, and a second look."""

from gridproof.checking import runs
from gridproof.checking.confirming import confirm, is_from_busy_machine
from gridproof.checking.diagnosing import diagnosed
from gridproof.checking.runs import Asking, Outcome, RunnerTraits
from gridproof.checking.settings import Settings
from gridproof.checking.shrink import Shrinker
from gridproof.checking.trials import Failure, Oracle, Trial

# A small run that takes this long is suspected of hanging. Only the full limit convicts it.
SUSPECT_SECONDS = 2.0
# Some statements give no count of cases, and the catalogue's own choice must not convict a program.
# Those problems allow 3 seconds or more.
_SECONDS_FOR_REPEATS = 2.0
_WORTH_DIAGNOSING = (runs.WRONG_ANSWER, runs.RUNTIME_ERROR)
_GAVE_UP = "Shrinking gave up before it had tried every step, so a smaller input may fail."
_WAS_UNSTEADY = "Shrinking gave up: a smaller input failed once, but that could not be confirmed."
_WAS_BUSY = (
    "Warning: a run went over the time limit while this machine was busy, so it was not counted. "
    "Check again when the machine is idle."
)


class TimeLimits:
    """How long each run of the program may take. A limit that is `firm` is never stretched."""

    def __init__(self, judges: float, runner: RunnerTraits, firm: bool) -> None:
        self.small = runner.small_run_seconds or judges
        self.suspect_after = min(SUSPECT_SECONDS, self.small)
        self.slowest_small_run = 0.0
        # How long a run of repeated boards is planned to take. Where a slow run would prove
        # nothing, it must not come near the limit.
        self.for_repeats = _SECONDS_FOR_REPEATS if firm and runner.is_like_a_judge else judges / 4
        self._judges = judges
        self._firm = firm

    def hear_of(self, trial: Trial, outcome: Outcome) -> None:
        """Learn from a run that passed."""
        if trial.is_small:
            self.slowest_small_run = max(self.slowest_small_run, outcome.seconds)

    def of(self, trial: Trial, quick: bool = False) -> float:
        """With `quick`, a small run that meets the limit is only a suspect."""
        if trial.is_small:
            return self.suspect_after if quick else self.small
        # An accepted solution shows how slow this machine, or this made-up input, may be.
        return self._judges if self._firm else max(self._judges, 2 * trial.trusted_seconds)


class Investigator:
    """`shrinker` is set while it works on a failure, and after it has confirmed one.

    `notes` are for the report: on shrinking that gave up, and on time that could not be judged.
    """

    def __init__(
        self, oracle: Oracle, runner: RunnerTraits, limits: TimeLimits, settings: Settings
    ) -> None:
        self.shrinker: Shrinker | None = None
        self.is_at_work = False  # its runs may decide a verdict, so nothing should run beside them
        self.notes: list[str] = []
        self._oracle = oracle
        self._runner = runner
        self.limits = limits
        self._settings = settings

    def diagnosed(self, failure: Failure) -> Asking[Failure]:
        """With the line that is at fault, if checks have not yet been tried and can name one."""
        is_worth_it = self._runner.has_checks or failure.verdict != runs.TIME_LIMIT
        if failure.checked or not (self._settings.checks and is_worth_it):
            return failure
        return (yield from diagnosed(failure, self.limits.of(failure.trial)))

    def investigate(self, failure: Failure) -> Asking[Failure | None]:
        """The failure shrunk and confirmed, or a platform limit, or None for a false alarm."""
        self.is_at_work = True
        found = yield from self._counterexample(failure)
        self.is_at_work = False
        return found

    def _counterexample(self, failure: Failure) -> Asking[Failure | None]:
        smallest = yield from self._shrunk(failure)
        limited = None
        for candidate in [failure] if smallest is failure else [smallest, failure]:
            found = yield from self._confirmed(candidate)
            if found and found.verdict in _WORTH_DIAGNOSING and self._runner.has_checks:
                found = yield from self.diagnosed(found)
            if found and found.verdict == runs.PLATFORM_LIMIT:
                limited = limited or found
            elif found and (yield from self._oracle.stands_by(found)):
                if self.shrinker and not (self.shrinker.finished and candidate is smallest):
                    self.notes.append(_GAVE_UP if candidate is smallest else _WAS_UNSTEADY)
                return found
        self.shrinker, self.limits.suspect_after = None, self.limits.small
        return limited

    def _confirmed(self, failure: Failure) -> Asking[Failure | None]:
        seconds, clock = self.limits.of(failure.trial), self._oracle.clock
        started = clock.now()
        found = yield from confirm(failure, seconds, self._runner)
        if found and found.verdict == runs.TIME_LIMIT and self._runner.is_like_a_judge:
            waited = clock.now() - started
            if (yield from is_from_busy_machine(found, seconds, waited)):
                self.notes += [_WAS_BUSY] * (_WAS_BUSY not in self.notes)
                return None
        return found

    def _shrunk(self, failure: Failure) -> Asking[Failure]:
        seconds, width = self.limits.of(failure.trial, quick=True), self._settings.width
        if failure.verdict != runs.TIME_LIMIT:
            width = max(width, self._runner.batch)
        elif failure.trial.is_small:
            seconds = min(seconds, 0.3 + 3 * (self.limits.slowest_small_run or 0.15))
        else:
            return failure  # it would only shrink to an input that is sometimes just in time
        self.shrinker = Shrinker(self._oracle, failure, seconds, width, self._settings.sifts)
        return (yield from self.shrinker.shrink(self._settings.rng("shrink")))
