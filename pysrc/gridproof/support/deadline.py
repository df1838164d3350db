"""A time limit for a problem's own code, which may be as slow as its author likes."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from time import monotonic, process_time

# Code that gets less of the processor than this is asleep, and not waiting for its turn.
_AWAKE_SHARE = 0.01
_MOST_SLOWDOWN = 10
_running = False


class OutOfTime(BaseException):
    """The block met its deadline. Not an `Exception`, so that the block's own code lets it by."""


class Clock:
    """All that a hunt knows of time. Tests replace it with one that never waits."""

    def now(self) -> float:
        """Seconds as a person who waits would count them."""
        return monotonic()

    def worked(self) -> float:
        """Seconds of our own work, which a busy machine does not stretch."""
        return _worked()

    def deadline(self, seconds: float) -> AbstractContextManager[None]:
        """As the function `deadline`."""
        return deadline(seconds)


def _worked() -> float:
    return monotonic() if sys.platform == "emscripten" else process_time()


def _set_alarm(seconds: float) -> None:
    """Raise SIGALRM after this long; 0 cancels."""
    if sys.platform == "emscripten":
        from gridproof_host import set_alarm

        set_alarm(seconds, int(signal.SIGALRM))
    else:
        signal.setitimer(signal.ITIMER_REAL, seconds)


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """Raise `OutOfTime` in the block after it has worked, or slept, for this long.

    It does nothing inside another deadline, off the main thread, or on Windows.
    """
    global _running
    on_main_thread = threading.current_thread() is threading.main_thread()
    if _running or not on_main_thread or not hasattr(signal, "SIGALRM"):
        yield
        return
    started, work_before = monotonic(), _worked()

    def ring(*_: object) -> None:
        waited, worked = monotonic() - started, _worked() - work_before
        if _AWAKE_SHARE * waited < worked < seconds and waited < _MOST_SLOWDOWN * seconds:
            _set_alarm(max(0.02, seconds - worked))
            return
        _set_alarm(1)  # in case a bare `except` swallows this one
        raise OutOfTime

    previous = signal.signal(signal.SIGALRM, ring)
    try:
        _running = True
        _set_alarm(seconds)
        yield
    finally:
        _set_alarm(0)
        _running = False
        signal.signal(signal.SIGALRM, previous)
