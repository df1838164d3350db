"""Running a simulation, noticing that it repeats, and going back to any step of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from gridproof.model.board import Board
from gridproof.rules import states
from gridproof.rules.simulations.snapshots import are_same, item_count, snapshot
from gridproof.support.deadline import Clock
from gridproof.support.errors import TooLargeError
from gridproof.support.mistakes import made_by

MAX_STEPS = 2_000_000
MAX_SECONDS = 60  # only for a run of no stated length, whose state may grow slowly for ever
_BOOKMARKS = 8
_STEPS_PER_CHECK = 8

Ending = Literal["until", "length", "still", "endless"]


class Loop(NamedTuple):
    """The state after step `first` is the first that comes back, and does so every `period`."""

    first: int
    period: int


@dataclass(frozen=True, eq=False)
class SimulationResult:
    """The last `state`, and the number of `steps` taken, which is None if it never ends."""

    state: Any
    steps: int | None
    board: Board
    _ending: Ending = field(repr=False)
    _played: int = field(repr=False)  # the steps to show, which leave out whole turns of a loop
    _loop: Loop | None = field(repr=False)
    _timeline: "Timeline" = field(repr=False)


class Timeline:
    """A simulation on one board. It keeps a few states, and works out the others again."""

    def __init__(
        self, board: Board, first: Any, step: Callable[..., Any], moves: Sequence[Any] | None
    ) -> None:
        self.moves = moves
        self._board = board
        self._step = step
        self._kept = {0: first}
        self._recent: dict[int, Any] = {}
        self._spacing = 1

    def run(
        self, until: Callable[[Board, Any], bool] | None, length: int | None
    ) -> SimulationResult:
        """Step to the end.

        Without moves, a state that comes back means a loop. Brent's method finds one by comparing
        each state with that of the last step whose number was a power of two.
        """
        waits_for_rest = until is None and length is None
        state, time, guard = snapshot(self._kept[0]), 0, _Guard(self._kept[0], length is None)
        marked, marked_at = self._kept[0], 0
        while True:
            if until and until(self._board, state):
                return self._result(state, time, "until", time)
            if time == length:
                return self._result(state, time, "length", time)
            before = snapshot(state) if waits_for_rest else None
            state, time = self._after(state, time), time + 1
            if waits_for_rest and are_same(before, state):
                return self._result(state, time - 1, "still", time - 1)
            if self.moves is None:
                if are_same(marked, state):
                    return self._in_loop(time - marked_at, length)
                if time >= 2 * marked_at:
                    marked, marked_at = snapshot(state), time
            guard.check(state, time)

    def state_at(self, time: int) -> Any:
        """The state after so many steps. Don't change it."""
        known = self._kept | self._recent
        since = max(at for at in known if at <= time)
        if since == time:
            return known[time]
        state = snapshot(known[since])
        for at in range(since, time):
            state = self._after(state, at)
            if (at + 1) % self._spacing == 0:
                self._kept[at + 1] = snapshot(state)
        self._recent = dict([*self._recent.items(), (time, state)][-2:])
        return state

    def _after(self, state: Any, time: int) -> Any:
        if self.moves is None:
            after = self._step(self._board, state)
        else:
            after = self._step(self._board, state, self.moves[time])
        if after is None or hasattr(after, "__next__"):
            gave = "None" if after is None else "an iterator"
            cause = f"`step` gave {gave}: it must `return` the next state, even if it is the same"
            raise made_by(self._step, TypeError(cause))
        return after

    def _in_loop(self, period: int, length: int | None) -> SimulationResult:
        """Two runs that are one period apart first agree where the loop begins."""
        behind, ahead, first = snapshot(self._kept[0]), snapshot(self._kept[0]), 0
        for time in range(period):
            ahead = self._after(ahead, time)
        while not are_same(behind, ahead):
            if first > MAX_STEPS:
                cause = "`step` must give the same next state whenever it gets the same state"
                raise made_by(self._step, ValueError(cause))
            behind, ahead, first = self._after(behind, 0), self._after(ahead, 0), first + 1
        loop = Loop(first, period)
        if length is None:
            return self._result(ahead, None, "endless", first + period, loop)
        rest = (length - first) % period
        for time in range(rest):
            behind = self._after(behind, time)
        return self._result(behind, length, "length", first + period + rest, loop)

    def _result(
        self, state: Any, steps: int | None, ending: Ending, played: int, loop: Loop | None = None
    ) -> SimulationResult:
        self._spacing = played // _BOOKMARKS + 1
        self._kept[played] = snapshot(state)
        return SimulationResult(state, steps, self._board, ending, played, loop, self)


class _Guard:
    """Stops a run that neither ends nor repeats, before it takes all the time or memory."""

    def __init__(self, first: Any, is_open_ended: bool) -> None:
        self._most_items = states.MAX_STATES + item_count(first)
        self._clock = Clock()
        self._latest = self._clock.worked() + MAX_SECONDS if is_open_ended else None

    def check(self, state: Any, time: int) -> None:
        if time > MAX_STEPS:
            fault = f"has not ended after {MAX_STEPS:,} steps"
        elif item_count(state) > self._most_items:
            fault = f"has a state that grew by more than {states.MAX_STATES:,} items"
        elif self._latest and time % _STEPS_PER_CHECK == 0 and self._clock.worked() > self._latest:
            fault = f"has not ended after {time:,} steps and {MAX_SECONDS} seconds"
        else:
            return
        raise TooLargeError(
            f"the simulation {fault} on this board. If it should end sooner, look at `step` and "
            "`until`. Otherwise try a smaller board, or add a `solve` function"
        )
