"""Turning a stream of drafts into batches of trials, each as large as its runner likes."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from gridproof.checking.drafts import Draft
from gridproof.checking.runs import Asking, Outcome
from gridproof.checking.trials import Oracle, Trial

# A batch takes no longer than this to make, and no more large inputs than there are cores.
_BATCH_SECONDS = 0.1


class Batch(NamedTuple):
    """`boards` counts those that were made, of which the trials may have kept fewer.

    The oracle has no more to do for the trials that are `unanswered`.
    """

    trials: list[Trial]
    unanswered: list[Trial]
    boards: int


class Batcher:
    """A batch has from `cores` to `widest` trials. `unanswered` is as in the settings."""

    def __init__(self, oracle: Oracle, cores: int, widest: int, unanswered: bool) -> None:
        self._oracle = oracle
        self._cores = self._width = cores
        self._widest = widest
        self._unanswered = unanswered
        self.start(iter(()), full_size=False)

    def start(self, drafts: Iterator[Draft], full_size: bool) -> None:
        """Take from this stream from now on."""
        self._drafts, self._full_size = drafts, full_size
        self._first: Draft | None = None
        self._ready: Batch | None = None
        self._kind = ""

    def next_kind(self) -> str | None:
        """The kind with which the next batch begins, or None at the end of the stream."""
        if self._ready:
            return self._kind
        self._first = self._first or next(self._drafts, None)
        return self._first.kind if self._first else None

    @property
    def is_ahead(self) -> bool:
        """Whether the next batch is already made."""
        return self._ready is not None

    def work_ahead(self, at_full_size: bool) -> None:
        """Make the next batch now. A full-size one takes long, so it must be asked for."""
        if self._ready or (self._full_size and not at_full_size) or self.next_kind() is None:
            return
        if self._first and (at_full_size or not self._first.is_full_size):
            self._kind, self._ready = self._first.kind, self._made()

    def take(self) -> Asking[tuple[list[Trial], int]]:
        """The next batch's trials, and how many boards were made. Ask for its kind first."""
        batch, self._ready = self._ready or self._made(), None
        oracle = self._oracle
        trials = yield from oracle.answered(batch.trials, may_split=True)
        if len(batch.trials) == 1 and not trials and batch.trials[0].is_full_size:
            trials = batch.trials * self._may_go_unanswered()
        return trials + batch.unanswered, batch.boards

    def hear_of(self, outcomes: list[Outcome]) -> None:
        """Batches grow while they are quick, so a slow program can't overrun the budget by much."""
        is_quick = sum(outcome.seconds for outcome in outcomes) < 2 * _BATCH_SECONDS
        wanted = min(self._widest, 2 * self._width) if is_quick else self._width // 2
        self._width = max(self._cores, wanted)

    def _may_go_unanswered(self) -> bool:
        return self._unanswered and self._oracle.vouches_for_inputs

    def _made(self) -> Batch:
        first, self._first = self._first, None
        assert first
        batch, clock = Batch([], [], 0), self._oracle.clock
        made, end = 0, clock.now() + _BATCH_SECONDS
        for count, draft in enumerate(chain([first], self._drafts), 1):
            if draft.is_full_size and count > 1:
                self._first = draft  # it is timed with no other run beside it
                break
            trial = self._add(draft, batch)
            made += max(1, len(draft.cases))
            is_slow = clock.now() > end or (trial and not trial.is_small)
            if draft.is_full_size or count >= (self._cores if is_slow else self._width):
                break
        return batch._replace(boards=made)

    def _add(self, draft: Draft, batch: Batch) -> Trial | None:
        oracle, boards = self._oracle, [case.board for case in draft.cases]
        if len(boards) < oracle.problem.format.cases[0]:
            return None
        may_go_unanswered = draft.timed and self._may_go_unanswered()
        known = {case.board: case.answer for case in draft.cases if case.answer is not None}
        before, trial = oracle.seconds_spent, None
        if draft.patience or not (may_go_unanswered or oracle.foresees):
            trial = oracle.trial(draft.kind, boards, draft.patience or 1, known)
        if may_go_unanswered and not (trial and len(trial.boards) == len(boards)):
            kept, answers = (trial.boards, trial.answers) if trial else ([], [])
            answered = set(kept)
            boards = kept + [board for board in boards if board not in answered]
            trial = Trial(oracle.problem, draft.kind, boards, answers)
            batch.unanswered.append(trial)
        elif trial:
            batch.trials.append(trial)
        if trial:
            trial.recipes = {case.board: case.recipe for case in draft.cases if case.recipe}
            trial.is_measured = draft.measured
            trial.seconds_answering = oracle.seconds_spent - before
        return trial
