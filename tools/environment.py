"""Fetching what a task needs into ignored folders. Uses the standard library alone."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / "tools"
CACHE = ROOT / ".cache"
VENV = ROOT / ".venv"
NODE_MODULES = ROOT / "node_modules"
PIP = ("-m", "pip", "--quiet", "--disable-pip-version-check")


class SetupError(Exception):
    """Something is missing or failed. The message says what."""


def run(*command: str | Path) -> None:
    """Run a command in the project's root."""
    words = [str(word) for word in command]
    if subprocess.run(words, cwd=ROOT, stdin=subprocess.DEVNULL).returncode:
        raise SetupError(f"this command failed: {' '.join(words)}")


def digest(files: Iterable[Path]) -> str:
    """A short fingerprint of these files' names and contents."""
    total = hashlib.sha256()
    for file in sorted(files):
        total.update(file.name.encode() + b"\0" + file.read_bytes())
    return total.hexdigest()[:12]


def once(stamp: Path, inputs: Iterable[Path], work: Callable[[], object]) -> None:
    """Do the work, unless it was done for these very inputs."""
    fingerprint = digest(inputs)
    if not stamp.is_file() or stamp.read_text() != fingerprint:
        work()
        stamp.write_text(fingerprint)


def find_node() -> str | None:
    """Node, if version 20 or later and npm are on PATH."""
    node = shutil.which("node")
    if node is None or shutil.which("npm") is None:
        return None
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
    major = version.removeprefix("v").partition(".")[0]
    return node if major.isdigit() and int(major) >= 20 else None


def node_with_packages() -> str:
    """Node, with the pinned packages installed."""
    node = find_node()
    if node is None:
        raise SetupError("building the site needs Node.js 20 or later, with npm, on PATH")
    npm = str(shutil.which("npm"))
    install = (npm, "ci", "--ignore-scripts", "--include=dev", "--loglevel=error")
    once(NODE_MODULES / ".installed", [ROOT / "package-lock.json"], lambda: run(*install))
    return node


def run_task(arguments: list[str]) -> int:
    """Run `python -m tools` in the project's own virtual environment."""
    python = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    group = "dev" if arguments[:1] in (["test"], ["lint"], ["bench"]) else "site"
    install = (python, *PIP, "install", "-r", TOOLS / f"requirements-{group}.txt")
    try:
        # A failed set-up, as without Debian's python3-venv, leaves a Python but no pip.
        if not python.exists() or not any(python.parent.glob("pip*")):
            print("Setting up .venv ...", flush=True)
            run(sys.executable, "-m", "venv", "--clear", VENV)
        once(VENV / f".{group}", TOOLS.glob("requirements-*.txt"), lambda: run(*install))
    except SetupError as error:
        sys.exit(f"build.py: {error}")
    os.environ["PYTHONPATH"] = os.pathsep.join([str(ROOT / "pysrc"), str(ROOT)])
    command = [str(python), "-m", "tools", *arguments]
    if os.name == "nt":
        return subprocess.call(command)
    os.execv(python, command)
