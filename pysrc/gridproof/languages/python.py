"""Python."""

import re
import sys
from pathlib import Path

from gridproof.languages.protocol import Build, Job, Prepared
from gridproof.languages.tools import find_tool, run_tool
from gridproof.model.problem import Problem
from gridproof.support.errors import CompileError, GridproofError

# Fails on a syntax error. Prints the interpreter's real path, since a version manager's shim can
# take longer to start than a small run. Then prints the line and name of each missing module.
_PYTHON_PROBE = """
import sys
sys.path[:] = filter(None, sys.path)
import ast, importlib.util, os, traceback
path = sys.argv[1]
try:
    source = open(path, "rb").read()
    compile(source, path, "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
print(sys.executable)
sys.path.insert(0, os.path.dirname(os.path.realpath(path)))
for node in ast.parse(source).body:
    if any(getattr(part, "attr", getattr(part, "id", "")) in ("path", "modules")
           for part in ast.walk(node)):
        break  # it may change where modules are found
    names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
    for name in [node.module] if isinstance(node, ast.ImportFrom) and node.module else names:
        name = name.split(".")[0]
        if name not in sys.modules and not importlib.util.find_spec(name):
            print(node.lineno, name)
"""


class Python:
    """See `Language`."""

    name = "python"
    title = "Python"
    suffixes: tuple[str, ...] = (".py",)

    def likeness(self, text: str) -> float:
        return len(re.findall(r"^\s*(def|for|if|while) .*:$", text, re.MULTILINE))

    def prepare(self, text: str, problem: Problem) -> Prepared:
        return Prepared(text)

    def build(self, prepared: Prepared, job: Job) -> Build:
        return Build([_python_for(job.source), *job.flags, str(job.source.absolute())], forks=True)


def _python_for(source: Path) -> str:
    """The Python on PATH, unless only our own can run this file."""
    try:
        return _probed(find_tool("python3", "python"), source)
    except GridproofError:
        return _probed(sys.executable, source)


def _probed(python: str, source: Path) -> str:
    from gridproof.sandbox.modules import is_real  # the page has it only in its sandbox

    executable, *missing = run_tool(
        python, "-c", _PYTHON_PROBE, str(source.absolute())
    ).splitlines()
    if not missing:
        return executable
    line, name = missing[0].split()
    if is_real(name):
        raise GridproofError(
            f"{source}:{line}: {executable} has no module {name}. Install it, or put a Python "
            "that has it first on PATH"
        )
    raise CompileError(f"{source}:{line}: there is no module {name}. Check its spelling.")
