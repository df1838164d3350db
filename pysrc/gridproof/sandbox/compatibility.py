"""What contest programs expect of Python, and Pyodide lacks."""

import functools
import importlib
import os
import signal
import sys
import threading
import time
from collections import namedtuple
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn

from . import stand_ins
from .endings import DEEPEST_RECURSION, HardExit, Unsupported, release_frames

_USAGE_FIELDS = (
    "utime stime maxrss ixrss idrss isrss minflt majflt nswap inblock oublock msgsnd msgrcv "
    "nsignals nvcsw nivcsw"
)
_get_recursion_limit, _set_recursion_limit = sys.getrecursionlimit, sys.setrecursionlimit
_SPARE_CALLS = 20  # more than the sandbox has on the stack below the program


class Clock:
    """The CPU time of a run. A browser tells only the time that has passed."""

    started = 0.0

    def restart(self) -> None:
        self.started = time.perf_counter()

    def seconds(self) -> float:
        return time.perf_counter() - self.started


def install(clock: Clock, set_timer: Callable[[float], float]) -> None:
    """Patch this interpreter, once. `set_timer` asks for SIGALRM, and gives what was left."""
    os._exit = _hard_exit
    _limit_recursion(_get_recursion_limit())
    vars(sys).update(
        setrecursionlimit=_limit_recursion,
        getrecursionlimit=lambda: _get_recursion_limit() - _SPARE_CALLS,
    )
    vars(time).update(process_time=clock.seconds, thread_time=clock.seconds)
    vars(signal).update(
        alarm=lambda seconds: round(set_timer(seconds)),
        setitimer=lambda _, seconds, interval=0.0: (set_timer(seconds), interval),
    )
    sys.modules["resource"] = _resource_module(clock)
    sys.meta_path.append(stand_ins.Finder())
    _run_threads_inline()
    _cache_in_python()


def _hard_exit(status: int) -> NoReturn:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # what was not flushed is lost, as on a judge
    raise HardExit(status)


def _limit_recursion(limit: int) -> None:
    """A recursion without end should stop while there is memory left to report it."""
    if not (isinstance(limit, int) and 0 < limit < 2**31):
        _set_recursion_limit(limit)  # for Python's own error
    _set_recursion_limit(min(limit, DEEPEST_RECURSION) + _SPARE_CALLS)


def _resource_module(clock: Clock) -> ModuleType:
    """Programs use it to deepen their stack, which is not theirs to set here, and for timing."""
    module = ModuleType("resource")
    limits = ("CPU", "FSIZE", "DATA", "STACK", "CORE", "RSS", "NPROC", "NOFILE", "MEMLOCK", "AS")
    usage = namedtuple("usage", [f"ru_{name}" for name in _USAGE_FIELDS.split()])  # type: ignore[misc]
    vars(module).update(
        {f"RLIMIT_{name}": number for number, name in enumerate(limits)},
        RLIM_INFINITY=-1,
        RUSAGE_SELF=0,
        RUSAGE_CHILDREN=-1,
        RUSAGE_THREAD=1,
        error=OSError,
        getpagesize=lambda: 4096,
        getrlimit=lambda _: (-1, -1),
        setrlimit=lambda *_: None,
        getrusage=lambda _: usage._make([clock.seconds(), 0.0, *[0] * 14]),
    )
    return module


def _run_threads_inline() -> None:
    """There are no threads. One that only holds `main` may as well run when it is started."""

    def refuse(*_: object, **__: object) -> NoReturn:
        raise Unsupported("threads that wait for each other can't run in a browser")

    def start(thread: threading.Thread) -> None:
        if str(getattr(vars(thread).get("_target"), "__module__", "")).startswith("concurrent."):
            refuse()
        sleep, time.sleep = time.sleep, refuse  # the main thread should run in the meantime
        try:
            thread.run()
        except SystemExit as ending:  # ends only its thread
            release_frames(ending)
        finally:
            time.sleep = sleep

    thread: Any = threading.Thread
    thread.start = start
    thread.join = lambda *_, **__: None
    condition: Any = threading.Condition
    condition.wait = refuse
    timer: Any = threading.Timer
    timer.start = lambda _: None  # a watchdog, which would stop the program before it began
    threading.stack_size = lambda size=0: 0


def _cache_in_python() -> None:
    """Recursion through the C `lru_cache` kills the interpreter. There is a plain one too."""
    accelerator = sys.modules["_functools"]
    del sys.modules["functools"]
    sys.modules["_functools"] = None  # type: ignore[assignment]
    try:
        plain = importlib.import_module("functools")
    finally:
        sys.modules.update(functools=functools, _functools=accelerator)
    functools._lru_cache_wrapper = plain._lru_cache_wrapper  # type: ignore[misc]
