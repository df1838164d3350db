"""The streams and files that a run starts with."""

import os
import shutil
import sys
from contextlib import suppress
from typing import Any

from .settings import Settings

SOURCE = "/home/solution.py"
_INPUT = "/dev/input.txt"
_PRINTED = "/dev/printed.txt"
_FOLDER = "/home/solution"
_SCRATCH = "/tmp"


class Files:
    """Gives each run its input and an empty folder, whatever the last run did."""

    def __init__(self, source: str, settings: Settings) -> None:
        self._settings = settings
        # Some templates read their own source, to rewrite their recursion.
        with open(SOURCE, "w", encoding="utf-8", errors="replace") as file:
            file.write(source)
        self._outputs = {number: os.dup(number) for number in (1, 2)}
        self._first_free = os.dup(1)
        os.close(self._first_free)
        self._ours = set(os.listdir(_SCRATCH))
        os.remove("/dev/stdin")
        os.symlink(_INPUT, "/dev/stdin")
        os.mkdir("/dev/fd")
        for number, name in enumerate(("stdin", "stdout", "stderr")):
            os.symlink(f"/dev/{name}", f"/dev/fd/{number}")

    def prepare(self, text: str) -> list[Any]:
        """Returns the three standard streams, which are also put in `sys`."""
        self._remove_leftovers()
        for number, copy in self._outputs.items():
            os.dup2(copy, number)
        # A real file, since fast readers size their input with fstat.
        for path in filter(None, (_INPUT, self._settings.input_file)):
            with open(path, "w", encoding="utf-8") as file:
                file.write(text)
        if (opened := os.open(_INPUT, os.O_RDONLY)) != 0:
            os.dup2(opened, 0)
            os.close(opened)
        if self._settings.output_file:  # which of the two is the output is known only at the end
            opened = os.open(_PRINTED, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
            os.dup2(opened, 1)
            os.close(opened)
        streams = []
        for number, name in enumerate(("stdin", "stdout", "stderr")):
            errors = "backslashreplace" if name == "stderr" else "strict"
            stream = open(number, "w" if number else "r", 2**16, "utf-8", errors, closefd=False)  # noqa: SIM115
            vars(sys).update({name: stream, f"__{name}__": stream})
            streams.append(stream)
        return streams

    def deliver(self) -> None:
        """Pass on the named output file, if the run wrote to it, and else what was printed."""
        if not self._settings.output_file:
            return
        named = f"{_FOLDER}/{self._settings.output_file}"
        is_written = os.path.isfile(named) and os.path.getsize(named)
        for number, path in enumerate((named, _PRINTED) if is_written else (_PRINTED,), 1):
            with open(path, "rb") as file, open(self._outputs[number], "wb", closefd=False) as host:
                shutil.copyfileobj(file, host)

    def _remove_leftovers(self) -> None:
        os.closerange(self._first_free, self._first_free + 8)
        os.chdir("/")
        others = [f"{_SCRATCH}/{name}" for name in os.listdir(_SCRATCH) if name not in self._ours]
        for path in (_FOLDER, *others):
            with suppress(OSError):
                shutil.rmtree(path) if os.path.isdir(path) else os.remove(path)
        os.makedirs(_FOLDER, exist_ok=True)
        os.chdir(_FOLDER)
