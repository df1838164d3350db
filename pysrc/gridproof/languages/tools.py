"""From a source file to a command that runs it, built as judges build it."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from gridproof.checking import java, stack
from gridproof.checking.gcc_header import write_header
from gridproof.sandbox.modules import is_real
from gridproof.support.errors import CompileError, GridproofError
from gridproof.support.words import clipped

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


def build(source: Path, flags: list[str], folder: Path) -> list[str]:
    """Compile into `folder` if the language needs it, and return the command."""
    if not source.is_file():
        raise GridproofError(f"{source}: no such file")
    folder = folder.absolute()
    path, program = str(source.absolute()), str(folder / "program")
    match source.suffix.lower():
        case ".py":
            return [_python_for(source), *flags, path]
        case ".cpp" | ".cc" | ".cxx":
            write_header(folder / "include")
            options = ["-O2", "-std=gnu++20", "-DONLINE_JUDGE", *stack.linker_flags()]
            options += ["-idirafter", str(folder / "include"), "-x", "c++"]
            _compile(*_cpp_compiler(), *options, path, "-o", program, *flags)
            return [program]
        case ".rs":
            options = [] if any("--edition" in flag for flag in flags) else ["--edition=2021"]
            options += [f"-Clink-arg={flag}" for flag in stack.linker_flags()]
            _compile(
                _tool("rustc"), "-O", *options, "--crate-name=main", path, "-o", program, *flags
            )
            return [program]
        case ".java":
            return _build_java(source, flags, folder)
    raise GridproofError(
        f"{source}: not a .py, .cpp, .java or .rs file. Run anything else with `-- COMMAND`"
    )


def require_command(command: list[str]) -> list[str]:
    """The command, if its program can be run."""
    if shutil.which(command[0]) is None:
        raise GridproofError(f"command not found, or not executable: {command[0]}")
    return command


def _tool(*names: str) -> str:
    if found := next(filter(None, map(shutil.which, names)), None):
        return os.path.abspath(found)
    raise GridproofError(f"{names[0]} is not on PATH; it is needed to run this file")


def _compile(*command: str) -> str:
    try:
        result = subprocess.run(
            command, capture_output=True, text=True, errors="replace", stdin=subprocess.DEVNULL
        )
    except OSError as error:
        raise GridproofError(f"can't run {command[0]!r}: {error.strerror}") from None
    if result.returncode:
        raise CompileError(clipped(result.stderr or result.stdout).rstrip())
    return result.stdout


def _cpp_compiler() -> list[str]:
    """`CXX` may hold flags too, as it may for make."""
    chosen = os.environ.get("CXX", "").strip()
    if not chosen:
        return [_tool("g++", "clang++", "c++")]
    try:
        words = [chosen] if shutil.which(chosen) else shlex.split(chosen)
    except ValueError as error:
        raise GridproofError(f"CXX can't be read: {error}") from None
    if shutil.which(words[0]) is None:
        raise GridproofError(f"CXX names {words[0]!r}, which is not a program on PATH")
    return words


def _python_for(source: Path) -> str:
    """The Python on PATH, unless only our own can run this file."""
    try:
        return _probed(_tool("python3", "python"), source)
    except GridproofError:
        return _probed(sys.executable, source)


def _probed(python: str, source: Path) -> str:
    executable, *missing = _compile(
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


def _build_java(source: Path, flags: list[str], folder: Path) -> list[str]:
    text = source.read_text(encoding="utf-8-sig", errors="replace")
    names = java.names_in(text)
    # javac wants a file named after its public class; judges don't.
    copy = folder / f"{names.file or 'Main'}.java"
    copy.write_text(text, encoding="utf-8")
    javac = [_tool("javac"), "-encoding", "UTF-8", "-d", str(folder), "-cp", str(folder)]
    try:
        # Alone at first: a neighbour named Scanner.java would hide the one in java.util.
        _compile(*javac, *flags, str(copy))
    except CompileError:
        try:
            _compile(*javac, "-sourcepath", str(source.parent), *flags, str(copy))
        except CompileError as error:
            raise CompileError(str(error).replace(str(copy), str(source))) from None
    if names.main is None:
        raise CompileError(f"{source}: found no class with a main method")
    return [_tool("java"), *java.OPTIONS, "-cp", str(folder), names.main]
