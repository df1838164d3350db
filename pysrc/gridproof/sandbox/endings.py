"""From the exception that ended a run to its status: the program's mistake, or the browser's."""

import errno
import re
import sys
import traceback
from collections import deque
from types import TracebackType
from typing import NamedTuple

from .modules import is_real

FILE = "solution.py"
DEEPEST_RECURSION = 2_000_000
_NARROW_INTEGER = re.compile(
    r"index-sized| C (ssize_t|size_t|long|unsigned long)\b|<= sys\.maxsize"
    r"|dtype\('int64'\) to dtype\('int32'\)"
)
_NOT_HERE = re.compile(r"can't start new thread|unknown encoding|[Ee]mscripten|Stack overflow")
_SYSTEM_MODULES = ("os", "posix", "resource", "signal", "time")


class Ending(NamedTuple):
    """A status of `checking.runs`, the text for standard error, and a sentence for the report."""

    status: str = "finished"
    error: str = ""
    note: str = ""


class HardExit(BaseException):
    """`os._exit`, which would otherwise end the interpreter."""


class Unsupported(BaseException):
    """The program used something that a browser lacks. `except Exception` must not hide that."""


def ending_of(error: BaseException) -> Ending:
    """Also frees the error's frames."""
    frames = release_frames(error)
    if isinstance(error, SystemExit | HardExit):
        status = error.args[0] if error.args else None
        failed = status is not None and status != 0
        return Ending("runtime_error", f"[exit status {status}]\n") if failed else Ending()
    heading = ["Traceback (most recent call last):\n"] if frames else []
    cause = traceback.format_exception_only(error)
    text = "".join([*heading, *traceback.format_list(frames), *cause])
    if isinstance(error, KeyboardInterrupt):
        return Ending("time_limit", text.replace("KeyboardInterrupt", "Stopped here."))
    if isinstance(error, MemoryError) or "array is too big" in str(error):
        return Ending("memory_limit", text)
    if note := _browsers_limit(error, cause[-1]):
        return Ending("platform_limit", text, note)
    if isinstance(error, RecursionError) and sys.getrecursionlimit() == DEEPEST_RECURSION:
        note = f"The recursion was stopped at a depth of {DEEPEST_RECURSION:,} calls."
        return Ending("memory_limit", text, note)
    return Ending("runtime_error", text)


def is_mistyped(error: ModuleNotFoundError) -> bool:
    """Whether no judge has this module either."""
    name = error.name or ""
    package = name.partition(".")[0]
    if name != package:
        return package != "numpy"  # only parts of NumPy are left out of the site
    return not is_real(package)


def _browsers_limit(error: BaseException, message: str) -> str:
    if isinstance(error, ModuleNotFoundError):
        return "" if is_mistyped(error) else f"This site doesn't have the module {error.name}."
    if isinstance(error, OverflowError | ValueError | TypeError) and _NARROW_INTEGER.search(
        message
    ):
        return "Sizes and indexes have 32 bits in a browser, and 64 on a judge."
    owner = getattr(getattr(error, "obj", None), "__name__", getattr(error, "name", None))
    lacking = (
        isinstance(error, Unsupported)
        or (isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP))
        or _NOT_HERE.search(message)
        or (
            isinstance(error, AttributeError | ImportError)
            and owner in _SYSTEM_MODULES
            and "Did you mean" not in message
        )
    )
    return "The program needs something that Python in a browser doesn't have." if lacking else ""


def release_frames(error: BaseException) -> list[traceback.FrameSummary]:
    """Take apart its traceback and those of its causes. Returns the program's innermost frames.

    Python frees a traceback by recursion in C, and a long one would overflow the browser's stack.
    """
    own = _take_apart(error)
    waiting, seen = [error], {id(error)}
    while waiting:
        current = waiting.pop()
        for cause in (current.__cause__, current.__context__):
            if cause is not None and id(cause) not in seen:
                seen.add(id(cause))
                waiting.append(cause)
                _take_apart(cause)
    return [traceback.FrameSummary(FILE, line, name, lookup_line=False) for line, name in own]


def _take_apart(error: BaseException) -> deque[tuple[int, str]]:
    links: list[TracebackType] = []
    link, error.__traceback__ = error.__traceback__, None
    while link:
        links.append(link)
        link.tb_next, link = None, link.tb_next
    own: deque[tuple[int, str]] = deque()
    while links:  # the innermost first, since each frame holds its caller's
        link = links.pop()
        if len(own) < 8 and link.tb_frame.f_code.co_filename == FILE:
            own.appendleft((link.tb_lineno, link.tb_frame.f_code.co_name))
    return own
