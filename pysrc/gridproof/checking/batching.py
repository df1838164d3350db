"""Turning a stream of inputs into batches of trials, each as large as its runner likes."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from gridproof.checking.runs import Outcome
from gridproof.checking.sources import Input
from gridproof.checking.trials import Oracle, Trial

# A batch takes no longer than this to make, and no more large inputs than there are cores.
_BATCH_SECONDS = 0.1


class Batch(NamedTuple):
    """`boards` counts those that were made, of which the trials may have kept fewer."""

    trials: list[Trial]
    boards: int


class Batcher:
    """A batch has from `cores` to `widest` trials."""

    def __init__(self, oracle: Oracle, cores: int, widest: int) -> None:
        self._oracle = oracle
        self._cores = self._width = cores
        self._widest = widest
        self.start(iter(()), full_size=False)

    def start(self, inputs: Iterator[Input], full_size: bool) -> None:
        """Take from this stream from now on."""
        self._inputs, self._full_size = inputs, full_size
        self._first: Input | None = None
        self._ready: Batch | None = None

    def next_kind(self) -> str | None:
        """The kind with which the next batch begins, or None at the end of the stream."""
        self._first = self._first or next(self._inputs, None)
        return self._first[0] if self._first else None

    def work_ahead(self) -> None:
        """Make the next batch now, unless it would take long."""
        if not (self._ready or self._full_size) and self.next_kind() is not None:
            self._ready = self._made()

    def take(self) -> Batch:
        """The next batch. Ask for its kind first."""
        batch = self._ready or self._made()
        self._first = self._ready = None
        return batch

    def hear_of(self, outcomes: list[Outcome]) -> None:
        """Batches grow while they are quick, so a slow program can't overrun the budget by much."""
        is_quick = sum(outcome.seconds for outcome in outcomes) < 2 * _BATCH_SECONDS
        wanted = min(self._widest, 2 * self._width) if is_quick else self._width // 2
        self._width = max(self._cores, wanted)

    def _made(self) -> Batch:
        assert self._first
        trials: list[Trial] = []
        clock = self._oracle.clock
        made, end = 0, clock.now() + _BATCH_SECONDS
        for count, (kind, boards) in enumerate(chain([self._first], self._inputs), 1):
            patience = 4 + min(len(boards), 20) if self._full_size else 1
            trials += filter(None, [self._oracle.trial(kind, boards, patience)])
            made += len(boards)
            is_slow = clock.now() > end or not all(trial.is_small for trial in trials[-1:])
            if self._full_size or count >= (self._cores if is_slow else self._width):
                break
        return Batch(trials, made)
