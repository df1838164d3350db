"""Judges give a program far more stack than a shell does."""

import resource
import sys

STACK_BYTES = 512 * 2**20
# Python on macOS can't change its own limit, but a shell can, up to about 64 MB.
THROUGH_A_SHELL = ["/bin/sh", "-c", 'ulimit -s "$(ulimit -H -s)" 2>/dev/null; exec "$@"', "sh"]


def raise_limit() -> bool:
    """Raise the limit that our child processes inherit, and say whether that worked."""
    if sys.platform == "darwin":
        return False
    soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
    wanted = STACK_BYTES if hard == resource.RLIM_INFINITY else min(hard, STACK_BYTES)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        try:
            resource.setrlimit(resource.RLIMIT_STACK, (wanted, hard))
        except (ValueError, OSError):
            return False
    return True


def limited(command: list[str], megabytes: int) -> list[str]:
    """The command with a smaller stack, or with the one it has if that is smaller still."""
    return [
        "/bin/sh",
        "-c",
        f'ulimit -S -s {megabytes * 1024} 2>/dev/null; exec "$@"',
        "sh",
        *command,
    ]


def linker_flags() -> list[str]:
    """On macOS, a program's own file says how large its stack is."""
    return [f"-Wl,-stack_size,{STACK_BYTES:#x}"] if sys.platform == "darwin" else []
