"""What a running program has used so far, with all its threads and children."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

HAS_PROC = os.path.exists("/proc/self/stat")


class Usage(NamedTuple):
    """`working` is true while some thread runs, or waits for a processor or the disk."""

    seconds: float = 0.0
    resident_bytes: int = 0
    working: bool = False


def usage_of(session: int) -> Usage:
    """The sum over the processes of a session."""
    each = _from_proc(session) if HAS_PROC else _from_ps(session)
    return Usage(
        sum(usage.seconds for usage in each),
        sum(usage.resident_bytes for usage in each),
        any(usage.working for usage in each),
    )


def _is_in(session: int, pid: str) -> bool:
    try:
        return os.getsid(int(pid)) == session
    except OSError:
        return False


def _from_proc(session: int) -> list[Usage]:
    found = []
    for pid in os.listdir("/proc"):
        if pid.isdigit() and _is_in(session, pid):
            with suppress(OSError, IndexError):  # it has just ended
                found.append(_process_usage(Path("/proc", pid)))
    return found


def _process_usage(folder: Path) -> Usage:
    fields, states = _stat_fields(folder), set()
    for thread in (folder / "task").iterdir():
        with suppress(OSError, IndexError):
            states.add(_stat_fields(thread)[0])
    ticks = sum(map(int, fields[11:15]))  # its own, and those of the children that have ended
    return Usage(
        ticks / os.sysconf("SC_CLK_TCK"),
        int(fields[21]) * os.sysconf("SC_PAGE_SIZE"),
        bool(states & {b"R", b"D"}),
    )


def _stat_fields(folder: Path) -> list[bytes]:
    """Those after the program's name, which may hold spaces."""
    return (folder / "stat").read_bytes().rpartition(b")")[2].split()


def _from_ps(session: int) -> list[Usage]:
    """For macOS, which has no /proc."""
    command = ["/bin/ps", "-A", "-o", "pid=", "-o", "time=", "-o", "rss=", "-o", "state="]
    try:
        listing = subprocess.run(command, capture_output=True, text=True).stdout
    except OSError:
        return []
    rows = [row for row in map(str.split, listing.splitlines()) if len(row) == 4]
    return [
        Usage(_seconds(time), int(kilobytes) * 2**10, state[0] in "RUD")
        for pid, time, kilobytes, state in rows
        if _is_in(session, pid)
    ]


def _seconds(time: str) -> float:
    """From `1:02.50` or `00:01:02`."""
    parts = reversed(time.rpartition("-")[2].split(":"))
    return sum(float(part.replace(",", ".")) * 60.0**place for place, part in enumerate(parts))
