"""How often the checker catches a fault, how soon, and how small its counterexample is."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations, product
from pathlib import Path
from statistics import median
from time import monotonic

from gridproof.checking.hunt import Hunt, Settings
from gridproof.checking.report import Report
from gridproof.checking.trials import cells_in
from gridproof.cli.check import drive
from gridproof.files.loading import load_problem
from gridproof.languages.programs import open_program
from gridproof.problems import NAMES, built_in
from gridproof.support.deadline import OutOfTime, deadline
from tools.bench.common import PROGRAMS, row, saved, table
from tools.bench.faults import FAULTS
from tools.environment import ROOT

# Every board of up to this many cells is tried, with up to four points on it.
_SEARCHED_CELLS = {"mvp": 6, "mimo": 8, "castle": 9}


def report() -> None:
    """Print the tables."""
    names = dict.fromkeys(fault.problem for fault in FAULTS)
    wrong = [
        (name, idea.title, idea.program, 0) for name in names for idea in built_in(name).wrong_ideas
    ]
    wrong += [(fault.problem, fault.name, fault.program, fault.fewest_cells) for fault in FAULTS]
    table(
        "Catching faults", "Fault", "Verdict", "Found after", "In all", "Cells", "Fewest possible"
    )
    times, small_enough, sized = [], 0, 0
    for name, title, program, bound in wrong:
        started = monotonic()
        result = checked(name, saved("program.py", program))
        if not result.failure or result.seconds_to_failure is None:
            row(f"{name}: {title}", "MISSED", "", "", "", "")
            continue
        whole, cells = monotonic() - started, cells_in(result.failure.trial.boards)
        times.append(result.seconds_to_failure)
        fewest = "too slow: not shrunk"
        if bound >= 0:
            exact = None if bound else fewest_cells(name, program)
            least = exact or bound or _SEARCHED_CELLS[name] + 1
            fewest = f"{'' if exact else '≥ '}{least:,}"
            sized, small_enough = sized + 1, small_enough + (cells <= 2 * least)
        found = (f"{times[-1]:.2f} s", f"{whole:.1f} s", f"{cells:,}")
        row(f"{name}: {title}", result.verdict, *found, fewest)
    print(
        f"\nCaught {len(times)} of {len(wrong)}. First counterexample after {median(times):.2f} s "
        f"(median), {max(times):.1f} s at most. Within twice the fewest cells: "
        f"{small_enough} of {sized}."
    )

    table("Right solutions", "Program", "Verdict", "Cases")
    for file in sorted(PROGRAMS.glob("*.*")):
        result = checked(file.stem.partition("_")[0], file)
        row(file.name, result.verdict, f"{result.kinds.total():,}")


def checked(name: str, source: Path | list[str], seed: int = 1) -> Report:
    """The report on a source or a command. The problem may also be one of the examples."""
    example = ROOT / "examples" / f"{name}.py"
    problem = built_in(name) if name in NAMES else load_problem(example.read_text(), str(example))
    width = os.cpu_count() or 1
    with open_program(source, problem, width=width) as runner:
        hunt = Hunt(problem, Settings(seed, width=width), runner=runner.traits)
        return drive(hunt, runner.run_all, width)


def fewest_cells(name: str, program: str) -> int | None:
    """By trying every small input on both programs, with none of the checker's own code."""
    code = compile(program, "program", "exec")
    return next(
        (cells for cells, text, right in _all_small(name) if _run(code, text) != right), None
    )


@cache
def _all_small(name: str) -> list[tuple[int, str, str]]:
    right = compile((PROGRAMS / f"{name}.py").read_text(), name, "exec")
    most = _SEARCHED_CELLS[name]
    sizes = sorted((r * c, r, c) for r in range(1, most + 1) for c in range(1, most // r + 1))
    return [
        (cells, text, _run(right, text)) for cells, r, c in sizes for text in _inputs(name, r, c)
    ]


def _inputs(name: str, rows: int, columns: int) -> Iterator[str]:
    cells = [f"{r} {c}\n" for r in range(1, rows + 1) for c in range(1, columns + 1)]
    for count in range(5):
        header = f"{rows} {columns} {count}\n"
        if name == "mimo" and count:
            yield from (
                f"1\n{header}{''.join(p)}" for p in combinations_with_replacement(cells, count)
            )
        elif name == "castle":
            for points in combinations(cells[1:], count):
                yield from (header + "".join(order) for order in (points, points[::-1]))
    if name == "mvp" and min(rows, columns) > 1:
        fillings = product("EWU", repeat=len(cells) - 4)
        for flat in {
            "".join(p) for rest in fillings for p in permutations(["M", "M", "P", "C", *rest])
        }:
            lines = (flat[at : at + columns] + "\n" for at in range(0, len(flat), columns))
            yield f"1\n{rows} {columns}\n{''.join(lines)}"


def _run(code: object, text: str) -> str:
    output, sys.stdin = io.StringIO(), io.StringIO(text)
    with suppress(Exception, OutOfTime), deadline(1), redirect_stdout(output):
        exec(code, {})  # type: ignore[arg-type]
    sys.stdin = sys.__stdin__
    return output.getvalue()
