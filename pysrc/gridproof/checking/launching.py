"""Three ways to start a program on three files. Each run gets a process group of its own."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

from gridproof.errors import GridproofError

# A child's peak memory starts at its parent's, so a bare interpreter stands in between.
_MEASURE = """
import os, sys, time
start = time.monotonic()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ), 0)
facts = os.waitstatus_to_exitcode(status), usage.ru_maxrss, time.monotonic() - start
os.write(int(sys.argv[1]), " ".join(map(str, facts)).encode())
"""


class Launcher:
    """Starts a new process for each run. After `wait`, a subclass may know what the run cost."""

    seconds: float | None = None
    megabytes: float | None = None

    def __init__(self, command: list[str], own_folder: bool) -> None:
        self._command = command
        self._folder = TemporaryDirectory(prefix="gridproof-") if own_folder else None
        # Files, not pipes: fast readers size their input with fstat, and nothing can block.
        self.stdin, self.stdout, self.stderr = _scratch(), _scratch(), _scratch()

    def start(self, text: str) -> int:
        """Begin a run, and return the id of its process group."""
        for file in (self.stdin, self.stdout, self.stderr):
            _refill(file, text.encode() if file is self.stdin else b"")
        if self._folder:
            _empty(Path(self._folder.name))
        return self._start()

    def wait(self) -> int:
        """The run's exit status, or minus the signal that ended it."""
        return self._process.wait()

    def close(self) -> None:
        """Free the files."""
        for file in (self.stdin, self.stdout, self.stderr):
            file.close()
        if self._folder:
            self._folder.cleanup()

    def _start(self) -> int:
        return self._spawn(self._command)

    def _spawn(self, command: list[str], *passed: int) -> int:
        try:
            self._process = subprocess.Popen(
                command,
                stdin=self.stdin,
                stdout=self.stdout,
                stderr=self.stderr,
                cwd=self._folder.name if self._folder else None,
                pass_fds=passed,
                start_new_session=True,
            )
        except OSError as error:
            raise GridproofError(f"can't run {command[0]!r}: {error.strerror}") from None
        return self._process.pid


class MeasuringLauncher(Launcher):
    """Also learns the run's time and peak memory."""

    def _start(self) -> int:
        self._facts = _scratch()
        measure = [sys.executable, "-I", "-S", "-c", _MEASURE, str(self._facts.fileno())]
        return self._spawn([*measure, *self._command], self._facts.fileno())

    def wait(self) -> int:
        code, self.seconds, self.megabytes = super().wait(), None, None
        with self._facts:
            if facts := os.pread(self._facts.fileno(), 100, 0).split():
                code, self.seconds = int(facts[0]), float(facts[2])
                self.megabytes = int(facts[1]) / (2**20 if sys.platform == "darwin" else 2**10)
        return code


class ForkingLauncher(Launcher):
    """For a command that ends in a Python file, whose start would cost more than a small run."""

    def __init__(self, command: list[str], own_folder: bool) -> None:
        super().__init__(command, own_folder)
        (requests, self._requests), (replies, reply_end) = os.pipe(), os.pipe()
        server = [*command[:-1], str(Path(__file__).with_name("fork_server.py")), command[-1]]
        self._spawn([*server, str(requests), str(reply_end)], requests, reply_end)
        os.close(requests)
        os.close(reply_end)
        self._replies = os.fdopen(replies)

    def _start(self) -> int:
        with suppress(BrokenPipeError):
            os.write(self._requests, b"!")
        if reply := self._replies.readline():
            return int(reply)
        raise GridproofError(f"can't keep {self._command[0]} running; try `-- python SOURCE`")

    def wait(self) -> int:
        return int(self._replies.readline() or -signal.SIGKILL)

    def close(self) -> None:
        os.close(self._requests)
        self._replies.close()
        self._process.kill()
        self._process.wait()
        super().close()


def _scratch() -> IO[bytes]:
    return TemporaryFile(buffering=0)


def _empty(folder: Path) -> None:
    """The folder itself stays, since a fork server is standing in it."""
    if os.listdir(folder):
        with TemporaryDirectory(dir=folder.parent) as bin_:  # which removes read-only files too
            for entry in folder.iterdir():
                entry.rename(Path(bin_, entry.name))


def _refill(file: IO[bytes], data: bytes) -> None:
    file.seek(0)
    file.truncate()
    file.write(data)
    file.seek(0)
