"""The `gridproof` command. This module imports little, so that it is soon ready for a Ctrl-C."""

import os
import sys


def main() -> int:
    """Run the command, and return its exit status."""
    try:
        import signal

        # NumPy would turn a KeyboardInterrupt during its import into an ImportError.
        if (usual := signal.getsignal(signal.SIGINT)) is signal.default_int_handler:
            signal.signal(signal.SIGINT, lambda *_: os._exit(130))
        from gridproof.cli.running import run

        signal.signal(signal.SIGINT, usual)
        return run(sys.argv[1:])
    except KeyboardInterrupt:
        return 130
