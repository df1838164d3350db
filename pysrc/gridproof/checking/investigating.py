"""From a run that failed to a counterexample: its line, a smaller input, and a second look."""

from random import Random

from gridproof.checking import runs
from gridproof.checking.confirming import confirm
from gridproof.checking.diagnosing import diagnosed
from gridproof.checking.runs import Asking, RunnerTraits
from gridproof.checking.shrink import Shrinker
from gridproof.checking.trials import Failure, Oracle, Trial

# A small run that takes this long is suspected of hanging. Only the full limit convicts it.
SUSPECT_SECONDS = 2.0
_WORTH_DIAGNOSING = (runs.WRONG_ANSWER, runs.RUNTIME_ERROR)


class TimeLimits:
    """How long each run of the program may take. A limit that is `firm` is never stretched."""

    def __init__(self, judges: float, runner: RunnerTraits, firm: bool) -> None:
        self.small = runner.small_run_seconds or judges
        self.suspect_after = min(SUSPECT_SECONDS, self.small)
        self.slowest_small_run = 0.0
        self._judges = judges
        self._firm = firm

    def of(self, trial: Trial, quick: bool = False) -> float:
        """With `quick`, a small run that meets the limit is only a suspect."""
        if trial.is_small:
            return self.suspect_after if quick else self.small
        # An accepted solution shows how slow this machine, or this made-up input, may be.
        return self._judges if self._firm else max(self._judges, 2 * trial.trusted_seconds)


class Investigator:
    """`shrinker` is set while it works on a failure, and after it has confirmed one."""

    def __init__(
        self, oracle: Oracle, runner: RunnerTraits, limits: TimeLimits, width: int, checks: bool
    ) -> None:
        self.shrinker: Shrinker | None = None
        self._oracle = oracle
        self._runner = runner
        self._limits = limits
        self._width = width
        self._checks = checks

    def diagnosed(self, failure: Failure) -> Asking[Failure]:
        """With the line that is at fault, if checks have not yet been tried and can name one."""
        is_worth_it = self._runner.has_checks or failure.verdict != runs.TIME_LIMIT
        if failure.checked or not (self._checks and is_worth_it):
            return failure
        return (yield from diagnosed(failure, self._limits.of(failure.trial)))

    def investigate(self, failure: Failure, rng: Random) -> Asking[Failure | None]:
        """The failure shrunk and confirmed, or a platform limit, or None for a false alarm."""
        smallest = yield from self._shrunk(failure, rng)
        limited = None
        for candidate in [failure] if smallest is failure else [smallest, failure]:
            found = yield from confirm(candidate, self._limits.of(candidate.trial), self._runner)
            if found and found.verdict in _WORTH_DIAGNOSING and self._runner.has_checks:
                found = yield from self.diagnosed(found)
            if found and found.verdict == runs.PLATFORM_LIMIT:
                limited = limited or found
            elif found and (yield from self._oracle.stands_by(found)):
                return found
        self.shrinker, self._limits.suspect_after = None, self._limits.small
        return limited

    def _shrunk(self, failure: Failure, rng: Random) -> Asking[Failure]:
        seconds, width = self._limits.of(failure.trial, quick=True), self._width
        if failure.verdict != runs.TIME_LIMIT:
            width = max(width, self._runner.batch)
        elif failure.trial.is_small:
            seconds = min(seconds, 0.3 + 3 * (self._limits.slowest_small_run or 0.15))
        else:
            return failure  # it would only shrink to an input that is sometimes just in time
        self.shrinker = Shrinker(self._oracle, failure, seconds, width)
        return (yield from self.shrinker.shrink(rng))
