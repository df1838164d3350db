"""Faults that few boards show, and programs that are slow to start."""

import shutil
import sys
from pathlib import Path

from gridproof.checking.report import Report
from gridproof.checking.trials import cells_in
from tools.bench.catching import checked, fewest_cells
from tools.bench.common import PROGRAMS, row, saved, table
from tools.bench.faults import FAULTS

_SEEDS = (1, 2, 3)
_EVERY_NTH_AS_A_COMMAND = 3
# A replacement in mimo.java, and the cells of the smallest board that shows it.
_JAVA_FAULTS = (
    ("y > 1", "y > 0", 2),
    ("odd.remove(y)", "k += 0", 2),
    ("odd.contains(2)", "odd.contains(m)", 3),
    ("n == 1", "n <= 2", 6),
)


def report_rare() -> None:
    """Print each verdict, when the failure was first seen, and its size in the end."""
    table("Faults that few boards show", "Program", *(f"Seed {seed}" for seed in _SEEDS))
    for file in sorted((PROGRAMS / "missed").glob("*-*")):
        reports = (checked(file.name.partition("-")[0], file, seed) for seed in _SEEDS)
        row(file.name, *map(_finding, reports))


def _finding(report: Report) -> str:
    if not report.failure:
        return "MISSED"
    cells = cells_in(report.failure.trial.boards)
    return f"{report.verdict}, {report.seconds_to_failure:.1f} s, {cells:,} cells"


def report_slow_starters() -> None:
    """Print the size of each counterexample, where every run starts a new interpreter."""
    table("Programs that are slow to start", "Fault", "Run as", "Cells", "Fewest possible")
    for fault in FAULTS[::_EVERY_NTH_AS_A_COMMAND]:
        if least := fault.fewest_cells or fewest_cells(fault.problem, fault.program):
            command = [sys.executable, str(saved("command.py", fault.program))]
            _size_row(fault.problem, fault.name, command, least)
    for old, new, least in _JAVA_FAULTS if shutil.which("javac") else ():
        source = (PROGRAMS / "mimo.java").read_text().replace(old, new)
        _size_row("mimo", f"`{new}` for `{old}`", saved("Solution.java", source), least)


def _size_row(name: str, title: str, program: Path | list[str], least: int) -> None:
    if least > 0:  # or else the fault only makes the program slow
        failure = checked(name, program).failure
        cells = f"{cells_in(failure.trial.boards):,}" if failure else "MISSED"
        row(f"{name}: {title}", "Java" if isinstance(program, Path) else "a command", cells, least)
