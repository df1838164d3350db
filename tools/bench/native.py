"""The command beside plain solutions, its memory, and how both grow with the input."""

import io
import shutil
import sys
from contextlib import redirect_stdout
from functools import cache, partial
from pathlib import Path
from statistics import median
from time import perf_counter

from gridproof.answering.answers import answer_texts, output_text
from gridproof.checking.runs import FINISHED, Outcome, Run
from gridproof.formats.reader import Reader
from gridproof.inputs.decoding import read_chunks
from gridproof.languages.programs import built
from gridproof.languages.protocol import Job
from gridproof.problems import built_in
from gridproof.processes.runner import ProcessRunner
from tools.bench.common import (
    PROGRAMS,
    TENFOLD,
    WORST_CASES,
    input_file,
    input_of_size,
    ms,
    race,
    row,
    saved,
    table,
)
from tools.environment import CACHE, SetupError


def report() -> None:
    """Print the tables."""
    table("Natively, reading included", "Input", "Gridproof", "Plain Python", "Speed-up")
    for name, kind in WORST_CASES:
        file = input_file(name, kind)
        ours, plain = race(partial(_in_process, name, file), partial(_plain, name, file))
        row(f"{name} {kind}", ms(ours), ms(plain), f"{plain / ours:.1f}×")

    table("The whole command", "Input", "Time", "Peak memory", "Judge's limits")
    for name, kind in WORST_CASES:
        problem, cases = built_in(name), 20 if name == "mvp" else None
        run = _command(name, input_file(name, kind, cases))
        limits = f"{problem.time_limit} s, {problem.memory_limit} MB"
        row(f"{name} {kind}{' ×20' if cases else ''}", ms(run.seconds), _memory(run), limits)

    table("Ten times the judge's size", "Input", "Time", "Growth", "Memory", "Growth")
    idle = _command("castle", saved("tiny.in", "1 1 0\n"))
    for name, kind, *pair in TENFOLD:
        files = [input_of_size(name, kind, size) for size in pair]
        small, large = (_command(name, file) for file in files)
        seconds = [median(_in_process(name, file)[0] for _ in range(3)) for file in files]
        extra = [(run.megabytes or 0) - (idle.megabytes or 0) for run in (small, large)]
        growth = (f"{seconds[1] / seconds[0]:.1f}×", f"{extra[1] / extra[0]:.1f}×")
        row(f"{name} {kind}", ms(seconds[1]), growth[0], _memory(large), growth[1])


def cpp_solution(file: Path) -> tuple[float, str] | None:
    """The time and output of our C++ solution to mvp, if there is a compiler."""
    if not shutil.which("g++"):
        return None
    outcome = _measured(_cpp_command(), file)
    return outcome.seconds, outcome.stdout


@cache
def _cpp_command() -> list[str]:
    _, build = built(Job(PROGRAMS / "mvp.cpp", CACHE / "bench", built_in("mvp"), checks=False))
    return build.command


def _in_process(name: str, file: Path) -> tuple[float, str]:
    problem, started = built_in(name), perf_counter()
    with file.open("rb") as stream:
        boards = Reader(problem.format, read_chunks(stream)).boards()
        output = output_text(problem, answer_texts(problem, boards))
    return perf_counter() - started, output


def _plain(name: str, file: Path) -> tuple[float, str]:
    code, output = (PROGRAMS / f"{name}.py").read_text(), io.StringIO()
    with file.open() as sys.stdin, redirect_stdout(output):
        started = perf_counter()
        exec(code, {})
        seconds = perf_counter() - started
    sys.stdin = sys.__stdin__
    return seconds, output.getvalue()


def _command(name: str, file: Path) -> Outcome:
    return _measured([sys.executable, "-m", "gridproof", "solve", name], file)


def _measured(command: list[str], file: Path) -> Outcome:
    with ProcessRunner(command, width=1, memory_limit=1024) as runner:
        [outcome] = runner.run_all([Run(file.read_text(), 120, 2**24, measured=True)])
    if outcome.status != FINISHED:
        raise SetupError(f"{' '.join(command)}: {outcome.status}\n{outcome.stderr}")
    return outcome


def _memory(outcome: Outcome) -> str:
    return f"{outcome.megabytes:.0f} MB"
