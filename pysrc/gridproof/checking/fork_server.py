"""Runs a Python solution many times for the price of one start, by forking for each run.

This file is a script for the user's own Python, which may be old and may lack our package.
Usage: python fork_server.py SOURCE REQUESTS_FD REPLIES_FD. Its three standard streams are files
that the caller refills between runs. For each request it replies the run's pid, then its status.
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
        status = os.waitpid(pid, 0)[1]
        code = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        os.write(replies, b"%d\n" % code)
    os._exit(0)


def main() -> None:
    """Import what the solution will, then become the solution once for each request."""
    path, requests, replies = sys.argv[1:]
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    # Before its folder is on the path, so that none of the user's own modules runs early.
    del sys.path[0]
    for node in tree.body:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            with contextlib.suppress(Exception):
                exec(compile(ast.Module([node], []), path, "exec"), {})
    code = compile(tree, path, "exec")
    sys.path.insert(0, os.path.dirname(path))
    sys.argv[:] = [path]
    getattr(gc, "freeze", bool)()  # makes each child's exit quick
    serve(int(requests), int(replies))
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(module).update(__file__=path, __builtins__=builtins)
    exec(code, vars(module))


if __name__ == "__main__":
    main()
