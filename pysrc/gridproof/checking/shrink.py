"""From a failing input to a small one that fails the same way."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from gridproof.checking.runs import TIME_LIMIT, Asking, all_outcomes
from gridproof.checking.sources import batches, cases_per_run, tiny_boards
from gridproof.checking.trials import Failure, Oracle, Trial, cells_in
from gridproof.formats.shrinking import REDUCTIONS, Reduction, fewer_cases
from gridproof.model.board import Board

SHRINK_SECONDS = 20.0
SEARCH_SECONDS = 4.0
_FIRST_TRIES = 20


class Shrinker:
    """Holds the smallest failure so far. Every one is a valid input that fails the same way."""

    def __init__(self, oracle: Oracle, failure: Failure, seconds: float, width: int) -> None:
        self.best = failure
        self.finished = False
        self._oracle = oracle
        self._now = oracle.clock.now
        self._format = oracle.problem.format
        self._seconds = seconds
        self._width = width
        self._tried = {hash(failure.trial.text)}
        self._end = 0.0

    def shrink(self, rng: Random) -> Asking[Failure]:
        """Reduce step by step, and look among smaller boards for one that no step leads to."""
        end = self._now() + SHRINK_SECONDS
        self._end = self._now() + SHRINK_SECONDS / 4
        yield from self._reduce()
        while self.best.verdict != TIME_LIMIT and self._now() < end - SHRINK_SECONDS / 4:
            self._end, before = self._now() + SEARCH_SECONDS, self.best
            if not (yield from self._adopt(self._smaller_boards(rng))):
                break
            self._end = end
            yield from self._reduce()
            if cells_in(self.best.trial.boards) >= cells_in(before.trial.boards):
                self.best = before
                break
        self._end = end
        yield from self._reduce()
        self.finished = self._now() < end
        return self.best

    def _smaller_boards(self, rng: Random) -> Iterator[list[Board]]:
        """A few boards of each smaller size, then more of each."""
        below = min(65, cells_in(self.best.trial.boards))
        for runs_each in (1, 4, 16) if cases_per_run(self._format) > 1 else (6, 25, 100, 400):
            each = runs_each * cases_per_run(self._format)
            boards = tiny_boards(self._oracle.problem, rng, each, below)
            yield from (found for _, found in batches("", self._format, boards))

    def _reduce(self) -> Asking[None]:
        """Each kind of step gets a few tries in turn, and more only when none gets anywhere."""
        tries = _FIRST_TRIES
        while tries < 10_000 and self._now() < self._end:
            before = self.best
            while (yield from self._adopt(self._fewer_cases(), tries)):
                pass
            for reduction in REDUCTIONS:
                for index in range(len(self.best.trial.boards)):
                    while (yield from self._adopt(self._reduced(reduction, index), tries)):
                        pass
            tries = tries * 8 if before is self.best else _FIRST_TRIES

    def _fewer_cases(self) -> Iterator[list[Board]]:
        trial = self.best.trial
        wrong = trial.wrong_case(self.best.outcome)
        if wrong is not None:
            for start in (wrong, wrong - 1, 0):
                yield trial.boards[max(0, start) : wrong + 1]
        yield from fewer_cases(trial.boards)

    def _reduced(self, reduction: Reduction, index: int) -> Iterator[list[Board]]:
        boards = self.best.trial.boards
        for smaller in reduction(self._format, boards[index]):
            yield [*boards[:index], smaller, *boards[index + 1 :]]

    def _adopt(self, candidates: Iterable[list[Board]], tries: int | None = None) -> Asking[bool]:
        """Take the first candidate that still fails, if one does in time."""
        trials = islice(self._new_trials(candidates), tries)
        # An early candidate often fails, and then the rest of a wide batch is wasted.
        width = 2
        while batch := list(islice(trials, self._most_at_once(width))):
            batch = yield from self._oracle.answered(batch)
            asked = [trial.run(self._seconds, checked=self.best.checked) for trial in batch]
            for trial, outcome in zip(batch, (yield from all_outcomes(asked)), strict=True):
                if self.best.is_repeated_by(trial, outcome):
                    self.best = self.best._replace(trial=trial, outcome=outcome)
                    return True
            width *= 2
        return False

    def _most_at_once(self, width: int) -> int:
        return min(width, self._width) if self.best.trial.is_small else 1

    def _new_trials(self, candidates: Iterable[list[Board]]) -> Iterator[Trial]:
        for boards in candidates if self._now() < self._end else ():
            if self._now() > self._end:
                return
            if not self._format.is_legal(boards):
                continue
            if (key := hash(self._format.write(boards))) not in self._tried:
                self._tried.add(key)
                if trial := self._oracle.trial(self.best.trial.kind, boards, patience=3):
                    yield trial
