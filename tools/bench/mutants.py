"""The hunt against the judges' own tests, on mutants that owe nothing to our idea of a fault."""

import os
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from itertools import compress
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from gridproof.checking import runs
from gridproof.files.links import make_link
from gridproof.problems import built_in
from tools.bench import killing
from tools.bench.common import row, saved, table
from tools.bench.host import hosting
from tools.bench.killing import Result
from tools.bench.mutating import Mutant, mutants_of
from tools.bench.stress import CASES
from tools.browser import launch
from tools.environment import ROOT, SetupError

_EVERY_NTH_IN_PAGE = 6
# Google allowed minutes for a whole set. As other judges do, allow a few times a right solution.
_TIMES_THE_ORIGINAL, _LEAST_TIME_LIMIT = 4, 3.0


class Subject(NamedTuple):
    """A mutant of a problem's plain solution, and the time that each run of it may take."""

    name: str
    mutant: Mutant
    time_limit: float


class Fate(NamedTuple):
    """What each of the three made of a mutant."""

    subject: Subject
    official: Result
    hunt: Result
    stress: Result


def report(site: Path) -> None:
    """Print the tables."""
    with ProcessPoolExecutor() as pool:
        limits = dict(zip(CASES, pool.map(time_limit_of, CASES), strict=True))
        originals = pool.map(killing.by_hunt, limits, map(_original, limits), limits.values())
        blamed = [name for name, result in zip(limits, originals, strict=True) if result.is_kill]
        print(f"Right programs blamed, of {len(CASES)}: {', '.join(blamed) or 'none'}.")
        every = subjects(limits)
        subtle = [*compress(every, pool.map(passes_samples, every))]
        print(f"Of {len(every)} mutants, {len(subtle)} pass the samples. Only those are counted.")
        fates = list(pool.map(fate_of, subtle))
    print_fates(fates)
    killed = [fate.subject for fate in fates if fate.official.is_kill]
    in_page(site, killed[::_EVERY_NTH_IN_PAGE])


def subjects(limits: dict[str, float]) -> list[Subject]:
    """Every mutant of every problem."""
    return [
        Subject(name, mutant, limit)
        for name, limit in limits.items()
        for mutant in mutants_of(_original(name).read_text())
    ]


def passes_samples(subject: Subject) -> bool:
    """Any tester kills the others at once, and nobody would submit them."""
    return killing.passes_samples(subject.name, _saved(subject.mutant))


def time_limit_of(name: str) -> float:
    """The one limit that the official tests, the hunt and the stress script all use."""
    judges = built_in(name).time_limit
    result = killing.by_official_tests(name, _original(name), _data(name), judges)
    if result.is_kill:
        raise SetupError(f"the plain solution of {name} fails the official tests")
    return min(judges, max(_LEAST_TIME_LIMIT, _TIMES_THE_ORIGINAL * result.seconds))


def fate_of(subject: Subject) -> Fate:
    """A kill by the hunt alone counts only if the original passes the same input."""
    name, mutant, limit = subject
    program = _saved(mutant)
    official = killing.by_official_tests(name, program, _data(name), limit)
    hunt = killing.by_hunt(name, program, limit)
    if (
        hunt.is_kill
        and not official.is_kill
        and not killing.passes(name, _original(name), hunt.input)
    ):
        raise SetupError(f"the plain solution of {name} fails too, on:\n{hunt.input:.500}")
    results = official, hunt._replace(input=""), killing.by_stress(name, program, limit)
    # The whole benchmark is long, so say how far it is.
    print(f"{name}, {mutant.change}:", *(result.verdict for result in results), file=sys.stderr)
    return Fate(subject, *results)


def print_fates(fates: list[Fate]) -> None:
    """The counts for each problem, and every mutant on which the hunt and the judge differ."""
    columns = ("Official tests kill", "We kill too", "Stress kills too")
    table("Mutants", "Problem", "Mutants", *columns, "We kill others", "Stress kills others")
    for name in dict.fromkeys(fate.subject.name for fate in fates):
        row(name, *_counts([fate for fate in fates if fate.subject.name == name]))
    row("All", *_counts(fates))
    both = [fate for fate in fates if fate.hunt.is_kill and fate.stress.is_kill]
    print()
    for side in ("hunt", "stress"):
        results: list[Result] = [getattr(fate, side) for fate in both]
        seconds, cells = (median(getattr(r, key) for r in results) for key in ("seconds", "cells"))
        print(f"Medians of the {side} where both kill: {seconds:.2f} s, {cells:g} cells.")
    table("Where the hunt and the judge differ", "Problem", "Change", "Official tests", "Hunt")
    for (name, mutant, _), official, hunt, _ in fates:
        if official.is_kill != hunt.is_kill:
            row(name, f"`{mutant.change}`", official.verdict, hunt.verdict)
    print()


def in_page(site: Path, killed: list[Subject]) -> None:
    """Check mutants as a visitor does, with the judge's own time limit."""
    missed = []
    with hosting(site) as (address, _), sync_playwright() as playwright:
        page = launch(playwright).new_page(service_workers="block")
        page.set_default_timeout(600_000)
        for name, mutant, _ in killed:
            page.goto("about:blank")
            page.goto(make_link(f"{address}ours/", name, c=mutant.source))
            page.wait_for_selector("body[data-state=ready]")
            page.click("#check")
            verdict = str(page.get_attribute("#verdict", "data-verdict"))
            if not Result(verdict).is_kill:
                missed.append(f"{name}, {mutant.change}: {verdict}")
    print(f"The page kills {len(killed) - len(missed)} of {len(killed)}.", *missed, sep="\n")


def _counts(fates: list[Fate]) -> Iterable[int]:
    def count(among: list[Fate], result_of: Callable[[Fate], Result]) -> int:
        return sum(result_of(fate).is_kill for fate in among)

    killed = [fate for fate in fates if fate.official.is_kill]
    # To be slow on an input that the judge never gave is not to be wrong.
    passed = [f for f in fates if not f.official.is_kill and f.hunt.verdict != runs.TIME_LIMIT]
    sides = (lambda fate: fate.hunt, lambda fate: fate.stress)
    return len(fates), len(killed), *(count(among, s) for among in (killed, passed) for s in sides)


def _saved(mutant: Mutant) -> Path:
    return saved(f"mutant-{os.getpid()}.py", mutant.source)


def _original(name: str) -> Path:
    return ROOT / "tests" / "solutions" / f"{name}.py"


def _data(name: str) -> Path:
    folder = Path(os.environ.get("GRIDPROOF_JUDGE_DATA", "."), name)
    if not any(folder.glob("*.in")):
        raise SetupError(f"the benchmark of mutants needs {name}'s tests in GRIDPROOF_JUDGE_DATA")
    return folder
