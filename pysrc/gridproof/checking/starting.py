"""Telling a program that never got going from one that fails on a board."""

import re

from gridproof.checking import runs
from gridproof.checking.runs import Outcome

# What interpreters print, since a command after `--` has no build step that could object.
_DOES_NOT_COMPILE = re.compile(
    r"""\A\s*File\ "[^\n]*",\ line\ \d+\n(\s.*\n)*(Syntax|Indentation|Tab)Error:  # Python
    | ^ModuleNotFoundError:\ No\ module\ named
    | ^SyntaxError:.*\n\s+at\ (wrapSafe|compileSourceTextModule|internalCompileFunction)  # Node
    | ^error:\ compilation\ failed  # java Main.java
    | \A\S+:\ (line\ )?\d+:\ [Ss]yntax\ error  # a shell
    """,
    re.MULTILINE | re.VERBOSE,
)
_LACKS_A_FILE = re.compile(
    r"can't open file|Could not find or load main class|Unable to access jarfile"
    r"|Cannot find module|error while loading shared libraries|No such file"
    r"|not found\n\[exit status 127\]"
)


def failure_to_start(outcome: Outcome) -> str | None:
    """The verdict on a first run that says nothing about any board, or None for any other."""
    if outcome.status == runs.COMPILE_ERROR:
        return runs.COMPILE_ERROR
    if outcome.status != runs.RUNTIME_ERROR or outcome.stdout:
        return None
    # A program may look for a file, do without it, and then crash for another reason.
    last_error = outcome.stderr.rpartition("Traceback (most recent call last)")[2]
    if _DOES_NOT_COMPILE.search(last_error):
        return runs.COMPILE_ERROR
    lacks_a_file = _LACKS_A_FILE.search(last_error) and "[killed by signal" not in last_error
    return runs.INCONCLUSIVE if lacks_a_file else None
