"""Runs a Python solution many times for the price of one start, by forking for each run.

This file is a script for the user's own Python, which may be old and may lack our package.
Usage: python fork_server.py SCRIPT STACK_BYTES SOURCE [REQUESTS_FD REPLIES_FD]. Its standard
input and output are files that the caller refills between runs. For each request it replies the
run's pid, then its status and CPU time. The request `t` also asks which lines of SOURCE ran.
SCRIPT is that file, or a driver for it. Without the descriptors, it runs the solution once.
STACK_BYTES is 0, or the stack of a thread to run the solution in.
"""

import ast
import atexit
import builtins
import contextlib
import gc
import os
import sys
import types

TYPE_CHECKING = False  # importing `typing` would slow the start
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gridproof.sandbox.counting import Counted

COUNTING = os.path.join(os.path.dirname(os.path.dirname(__file__)), "sandbox", "counting.py")
SPARE_CALLS = 10  # more than this script and a driver have on the stack below the solution
# A new interpreter allows a script one call fewer than its limit, and so `missing` is 0 there.
MISSING_CALLS = compile(
    """
def deepest(depth):
    try:
        return deepest(depth + 1)
    except RecursionError:
        return depth
usual = get_limit()
set_limit(50)
missing = 49 - deepest(1)
set_limit(usual)
""",
    "<probe>",
    "exec",
)


def with_counters(source: str) -> "Counted | None":
    """What this imports is forgotten, since the user may have modules of the same names."""
    known = set(sys.modules)
    try:
        import mmap

        counting = types.ModuleType("counting")
        with open(COUNTING, "rb") as ours, open(source, "rb") as theirs:
            exec(compile(ours.read(), COUNTING, "exec"), vars(counting))
            with counting.warnings.catch_warnings(record=True):
                tree = ast.parse(theirs.read(), source)
        counted: Counted | None = counting.counted(tree, source, lambda size: mmap.mmap(-1, size))
        return counted
    except Exception:
        return None
    finally:
        for name in set(sys.modules) - known:
            del sys.modules[name]


def serve(requests: int, replies: int, counted: "Counted | None") -> "types.CodeType | None":
    """Returns only in a child, with the source's counted code if that is to be run."""
    for request in iter(lambda: os.read(requests, 1), b""):
        traced = counted if request == b"t" else None
        pid = os.fork()
        if pid == 0:
            os.setsid()
            os.write(replies, b"%d\n" % os.getpid())
            os.close(requests)
            os.close(replies)
            return traced.code if traced else None
        _, status, usage = os.wait4(pid, 0)
        code = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        lists = [" ".join(map(str, numbers)) for numbers in traced.take()] if traced else []
        with open(replies, "w", closefd=False) as reply:
            print(code, usage.ru_utime + usage.ru_stime, *lists, sep=";", file=reply)
    os._exit(0)


def import_ahead(tree: ast.Module, path: str) -> None:
    """Before its folder is on the path, so that none of the user's own modules runs early."""
    for node in tree.body:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            names = [getattr(node, "module", None) or alias.name for alias in node.names]
            beside = [os.path.join(os.path.dirname(path), name.split(".")[0]) for name in names]
            if not any(os.path.exists(own + end) for own in beside for end in ("", ".py")):
                with contextlib.suppress(Exception):
                    exec(compile(ast.Module([node], []), path, "exec"), {})


def execute(code: types.CodeType, module: types.ModuleType, is_driver: bool) -> None:
    """A recursion gets as deep as in a new interpreter. Depth 10**6 is a common edge."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    probe: dict[str, Any] = {"get_limit": get_limit, "set_limit": set_limit}
    # PyPy's limit is only rough, and a driver's own calls are not known.
    if sys.implementation.name == "cpython" and not is_driver:
        exec(MISSING_CALLS, probe)
    spare = probe.get("missing", SPARE_CALLS)

    def set_with_room(limit: int) -> None:
        set_limit(limit + spare if 0 < limit < 2**31 - spare else limit)

    set_with_room(get_limit())
    vars(sys).update(setrecursionlimit=set_with_room, getrecursionlimit=lambda: get_limit() - spare)
    exec(code, vars(module))


class QuickExit:
    """Freeing the whole interpreter takes five times as long as a small run, so leave it out.

    Made before any other exit function is registered, it acts after them and after all threads.
    """

    def __init__(self) -> None:
        self.has_ended_well = False
        atexit.register(self._exit)

    def _exit(self) -> None:
        with contextlib.suppress(Exception):
            # Only the objects that the run made are listed, since all others are frozen.
            kinds = set(map(type, gc.get_objects())) if self.has_ended_well else None
            # A finalizer, such as an open file's, may still have something to print.
            if kinds is not None and not any(hasattr(kind, "__del__") for kind in kinds):
                for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
                    stream.flush()  # type: ignore[union-attr]
                os._exit(0)


def run_in_thread(solution: "Callable[[], None]", stack_bytes: int) -> None:
    """For macOS, where the main thread's stack was fixed when Python was built."""
    import resource
    import threading

    errors = []
    set_limit = resource.setrlimit

    def run() -> None:
        try:
            solution()
        except BaseException as error:
            errors.append(error)

    # A solution's own attempt to raise its stack would fail there, and is no longer needed.
    vars(resource)["setrlimit"] = lambda what, limits: (
        None if what == resource.RLIMIT_STACK else set_limit(what, limits)
    )
    threading.stack_size(stack_bytes)
    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
    if errors:
        raise errors.pop()


def main() -> None:
    """Import what the solution will, then become the solution once for each request."""
    path, stack_bytes, source, *descriptors = sys.argv[1:]
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    with open(source, "rb") as file:
        # Only an ordinary exit flushes what C code has printed.
        may_print_in_c = any(map(file.read().__contains__, (b"ctypes", b"cffi")))
    quick_exit = QuickExit()
    del sys.path[0]
    counted = with_counters(source) if descriptors else None
    import_ahead(tree, path)
    code = compile(tree, path, "exec")
    sys.path.insert(0, os.path.dirname(os.path.realpath(path)))
    sys.argv[:] = [path]
    # Only the main thread may set a signal's handler.
    in_thread = int(stack_bytes) and "signal" not in code.co_names
    getattr(gc, "freeze", bool)()  # makes each child's exit quick
    traced = serve(int(descriptors[0]), int(descriptors[1]), counted) if descriptors else None
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(module).update(__file__=path, __builtins__=builtins)
    if path == source:
        code = traced or code
    else:
        vars(module).update(counted_code=traced)
    try:
        if in_thread:
            run_in_thread(lambda: execute(code, module, path != source), int(stack_bytes))
        else:
            execute(code, module, path != source)
    except SystemExit as ending:
        if ending.code not in (None, 0):
            raise
    quick_exit.has_ended_well = bool(descriptors) and hasattr(gc, "freeze") and not may_print_in_c


if __name__ == "__main__":
    main()
