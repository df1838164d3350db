"""Inputs, tables and medians, for every part of the benchmark."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from statistics import median

from gridproof import Size
from gridproof.checking.generating import generate, generators_of
from gridproof.problems import built_in
from tools.environment import CACHE, ROOT, SetupError

PROGRAMS = ROOT / "tests" / "programs"
MAPS = ("open", "corridor", "maze")
WORST_CASES = (
    *(("mvp", kind) for kind in MAPS),
    ("mimo", "scattered"),
    ("mimo", "many-cases"),
    ("castle", "inner"),
    ("castle", "staircase"),
)
# Each input at the judge's size, and with ten times the cells or points.
TENFOLD = (
    *(("mvp", kind, Size(1000, 1000), Size(3163, 3163)) for kind in MAPS),
    ("mimo", "scattered", Size(*[200_000] * 3), Size(*[2_000_000] * 3)),
    ("castle", "inner", Size(*[200_000] * 3), Size(*[2_000_000] * 3)),
)
Timed = Callable[[], tuple[float, str]]  # gives the seconds taken, and the output


@cache
def input_file(name: str, kind: str, cases: int | None = None) -> Path:
    """A generated input at the judge's limits."""
    problem = built_in(name)
    text = problem.format.write(generate(problem, kind, Random(1), cases))
    return saved(f"{name}-{kind}-{cases}.in", text)


@cache
def input_of_size(name: str, kind: str, size: Size) -> Path:
    """One generated case of any size."""
    problem = built_in(name)
    sizes = dict.fromkeys(("rows", "columns", "count"), (1, max(size)))
    wide = {key: to for key, to in {**sizes, "total": None}.items() if key in vars(problem.input)}
    problem = replace(problem, input=replace(problem.input, **wide))  # type: ignore[type-var]
    board = generators_of(problem)[kind](Random(1), size)
    assert board
    assert len(board.points) >= 0.9 * size.points, "a limit of the judge has made the case smaller"
    return saved(f"{name}-{kind}-{size.rows}.in", problem.format.write([board]))


def saved(name: str, text: str) -> Path:
    """The text, in a scratch file."""
    path = CACHE / "bench" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def race(ours: Timed, theirs: Timed, rounds: int = 5) -> tuple[float, float]:
    """The median time of each. They take turns, so that a busy moment slows both alike."""
    results = [(ours(), theirs()) for _ in range(rounds)]
    if len({tuple(output.split()) for pair in results for _, output in pair}) != 1:
        raise SetupError("the two sides of a benchmark gave different answers")
    return median(a for (a, _), _ in results), median(b for _, (b, _) in results)


def table(title: str, *columns: str) -> None:
    """Start a Markdown table."""
    print(f"\n### {title}\n")
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: object) -> None:
    """Add a row."""
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def ms(seconds: float) -> str:
    """A time in milliseconds."""
    return f"{seconds * 1000:,.0f} ms"
