"""Running a program as a process, with nothing left behind."""

import os
import resource
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import IO

from gridproof.checking import runs
from gridproof.checking.launching import ForkingLauncher, Launcher, MeasuringLauncher
from gridproof.checking.runs import Outcome, Run

_STACK_BYTES = 512 * 2**20  # judges give a program far more stack than a shell does
_STDERR_BYTES = 2**26
_MEASURING_SECONDS = 0.03  # what the measuring process takes to start


class ProcessRunner:
    """Runs a command on inputs. Leaving the `with` block ends every process that it started.

    With `own_folder`, each run starts in an empty folder, and not in the current one.
    """

    def __init__(
        self,
        command: list[str],
        width: int,
        memory_limit: int,
        forks: bool = False,
        own_folder: bool = False,
    ) -> None:
        self._command = command
        self._forks = forks
        self._own_folder = own_folder
        # Only to save the machine from a runaway: the judge's limit is compared afterwards.
        self._runaway_bytes = max(2048, 4 * memory_limit) * 2**20
        self._pool = ThreadPoolExecutor(width)
        self._launchers: dict[tuple[int, type[Launcher]], Launcher] = {}
        self._closing = threading.Event()

    def __enter__(self) -> "ProcessRunner":
        soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
        wanted = _STACK_BYTES if hard == resource.RLIM_INFINITY else min(hard, _STACK_BYTES)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_STACK, (wanted, hard))
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._pool.shutdown(cancel_futures=True)
        for launcher in self._launchers.values():
            launcher.close()

    def run_all(self, requests: list[Run]) -> list[Outcome]:
        """The outcomes, in order."""
        return list(self._pool.map(self._run, requests))

    def _launcher(self, run: Run) -> Launcher:
        quick = ForkingLauncher if self._forks and not run.fresh else Launcher
        key = (threading.get_ident(), MeasuringLauncher if run.measured else quick)
        if key not in self._launchers:
            self._launchers[key] = key[1](self._command, self._own_folder)
        return self._launchers[key]

    def _run(self, run: Run) -> Outcome:
        launcher, codes = self._launcher(run), []
        group = launcher.start(run.input)
        started = monotonic()
        waiter = threading.Thread(target=lambda: codes.append(launcher.wait()))
        try:
            waiter.start()
            status = self._watch(run, launcher, group, waiter)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(group, signal.SIGKILL)
            waiter.join()
        seconds, errors = launcher.seconds or monotonic() - started, _read(launcher.stderr, 2**16)
        if status == runs.FINISHED and _size(launcher.stdout) > run.output_bytes:
            status = runs.OUTPUT_LIMIT
        elif status == runs.FINISHED and codes[0]:
            out_of_memory = any(sign in errors for sign in ("MemoryError", "std::bad_alloc"))
            status = runs.MEMORY_LIMIT if out_of_memory else runs.RUNTIME_ERROR
            errors += _describe_exit(codes[0])
        output = _read(launcher.stdout, run.output_bytes)
        return Outcome(status, output, errors, seconds, launcher.megabytes)

    def _watch(self, run: Run, launcher: Launcher, group: int, waiter: threading.Thread) -> str:
        end = monotonic() + run.seconds + _MEASURING_SECONDS * run.measured
        while True:
            waiter.join(0.02)
            if not waiter.is_alive():
                return runs.FINISHED
            if _size(launcher.stdout) > run.output_bytes or _size(launcher.stderr) > _STDERR_BYTES:
                return runs.OUTPUT_LIMIT
            if _resident_bytes(group) > self._runaway_bytes:
                return runs.MEMORY_LIMIT
            if monotonic() > end or self._closing.is_set():
                return runs.TIME_LIMIT


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _read(file: IO[bytes], most: int) -> str:
    """The file's text; of a longer one, its start and its end."""
    file.seek(0)
    if _size(file) <= most:
        return file.read().decode(errors="replace")
    start = file.read(most // 2)
    file.seek(-(most // 2), os.SEEK_END)
    return (start + b"\n...\n" + file.read()).decode(errors="replace")


def _resident_bytes(pid: int) -> int:
    """The memory of a process and its children, where /proc tells it."""
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        children = Path(f"/proc/{pid}/task/{pid}/children")
        others = children.read_text().split() if children.exists() else []
    except OSError:
        return 0
    return pages * resource.getpagesize() + sum(_resident_bytes(int(child)) for child in others)


def _describe_exit(code: int) -> str:
    if code > 0:
        return f"[exit status {code}]\n"
    return f"[killed by signal {-code}: {signal.strsignal(-code)}]\n"
