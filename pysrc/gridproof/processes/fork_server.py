"""Runs a Python solution many times for the price of one start, by forking for each run.

This file is a script for the user's own Python, which may be old and may lack our package.
Usage: python fork_server.py SOURCE STACK_BYTES [REQUESTS_FD REPLIES_FD]. Its standard input
and output are files that the caller refills between runs. For each request it replies the
run's pid, then its status and CPU time. Without the descriptors, it runs the solution once.
STACK_BYTES is 0, or the stack of a thread to run the solution in.
"""

import ast
import builtins
import contextlib
import gc
import os
import sys
import types


def serve(requests: int, replies: int) -> None:
    """Returns only in a child."""
    while os.read(requests, 1):
        pid = os.fork()
        if pid == 0:
            os.setsid()
            os.write(replies, b"%d\n" % os.getpid())
            os.close(requests)
            os.close(replies)
            return
        _, status, usage = os.wait4(pid, 0)
        code = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        os.write(replies, b"%d %f\n" % (code, usage.ru_utime + usage.ru_stime))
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


def run_in_thread(code: types.CodeType, module: types.ModuleType, stack_bytes: int) -> None:
    """For macOS, where the main thread's stack was fixed when Python was built."""
    import resource
    import threading

    errors = []
    set_limit = resource.setrlimit

    def run() -> None:
        try:
            exec(code, vars(module))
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
    path, stack_bytes, *descriptors = sys.argv[1:]
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    del sys.path[0]
    import_ahead(tree, path)
    code = compile(tree, path, "exec")
    sys.path.insert(0, os.path.dirname(os.path.realpath(path)))
    sys.argv[:] = [path]
    # Only the main thread may set a signal's handler.
    in_thread = int(stack_bytes) and "signal" not in code.co_names
    getattr(gc, "freeze", bool)()  # makes each child's exit quick
    if descriptors:
        serve(*map(int, descriptors))
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(module).update(__file__=path, __builtins__=builtins)
    if in_thread:
        run_in_thread(code, module, int(stack_bytes))
    else:
        exec(code, vars(module))


if __name__ == "__main__":
    main()
