"""C++ in the page: its builds beside g++, its runs beside native ones, and the hunt's pace."""

import shutil
import subprocess
from functools import partial
from itertools import count, pairwise
from pathlib import Path
from statistics import median
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from gridproof.checking.runs import FINISHED, Run
from gridproof.files.links import make_link
from gridproof.formats.reader import read_boards
from gridproof.problems import built_in
from tools.bench.common import MAPS, PROGRAMS, input_file, ms, race, row, saved, table
from tools.bench.host import hosting
from tools.browser import launch
from tools.cpp_driver import CppDriver
from tools.environment import SetupError

_ROUNDS = 3
_PLAIN_INCLUDES = "".join(
    f"#include <{name}>\n" for name in ("algorithm", "iostream", "map", "set", "vector")
)
# When each run goes to the sandbox, and its input if the run is a small one.
_WATCH_RUNS = """
window.runs = [];
const post = MessagePort.prototype.postMessage;
MessagePort.prototype.postMessage = function (message, ...rest) {
  if (message?.path?.[0] === "run") {
    const { input, checked } = message.argumentList[1].value;
    runs.push([performance.now() / 1000, checked && input.length <= 500 ? input : ""]);
  }
  return post.call(this, message, ...rest);
};"""
_edits = count()


def report(site: Path) -> None:
    """Print the tables."""
    if not shutil.which("g++"):
        raise SetupError("the benchmark of C++ needs g++")
    castle, mvp = ((PROGRAMS / f"{name}.cpp").read_text() for name in ("castle", "mvp"))
    sources = {
        "castle, `bits/stdc++.h`": castle,
        "castle, five includes": castle.replace("#include <bits/stdc++.h>\n", _PLAIN_INCLUDES),
        "mvp, three includes": mvp,
    }
    with hosting(site) as (address, _), sync_playwright() as playwright:
        browser = launch(playwright)
        with browser.new_page() as page:
            driver = CppDriver(page, f"{address}ours/", site)
            _builds(driver, sources)
            table("C++ runs in the page", "Input", "Page", "Native", "Ratio", "First run's ratio")
            for kind in MAPS:
                _runs(driver, mvp, f"mvp {kind} ×20", input_file("mvp", kind, 20))
            _runs(driver, castle, "castle inner", input_file("castle", "inner"))
        columns = ("Small runs", "Runs a second", "Cases a second", "Whole check")
        table("The hunt with C++ in the page", "Program", *columns)
        with browser.new_page(service_workers="block") as page:
            page.add_init_script(_WATCH_RUNS)
            for name, source in (("castle", castle), ("mvp", mvp)):
                _hunt(page, make_link(f"{address}ours/", name, c=source), name)


def _builds(driver: CppDriver, sources: dict[str, str]) -> None:
    columns = ("g++ -O2", "Optimised", "Ratio", "With checks", "Ratio")
    table("C++ builds in the page, once the compiler is loaded", "Program", *columns)
    first = _page_build(driver, next(iter(sources.values())), checks=True)
    for name, source in sources.items():
        sides = [partial(_native_build, source)]
        sides += [partial(_page_build, driver, source, checks) for checks in (False, True)]
        rounds = [[side() for side in sides] for _ in range(_ROUNDS)]
        native, *ours = map(median, zip(*rounds, strict=True))
        row(name, ms(native), *(cell for t in ours for cell in (ms(t), f"{t / native:.1f}×")))
    print(f"\nThe first build, with the download and the compiler's start: {ms(first)}")


def _page_build(driver: CppDriver, source: str, checks: bool) -> float:
    started = perf_counter()
    # The page remembers its builds, so each one gets another text.
    built = driver.build(f"{source}// {next(_edits)}\n", checks=checks)
    seconds = perf_counter() - started
    if built.status != FINISHED:
        raise SetupError(f"a program did not build in the page:\n{built.stderr}")
    driver.run(Run("", 1, 1000))  # this waits for the build that follows a checked one
    return seconds


def _native_build(source: str) -> float:
    file, started = saved("native.cpp", source), perf_counter()
    subprocess.run(["g++", "-O2", "-std=gnu++20", file, "-o", file.with_suffix("")], check=True)
    return perf_counter() - started


def _runs(driver: CppDriver, source: str, name: str, file: Path) -> None:
    _native_build(source)
    program = saved("native.cpp", source).with_suffix("")
    driver.build(f"{source}// {next(_edits)}\n", checks=False)
    run = Run(file.read_text(), 120, 2**24)
    times: list[float] = []

    def in_page() -> tuple[float, str]:
        outcome = driver.run(run)
        times.append(outcome.seconds)
        return outcome.seconds, outcome.stdout

    def natively() -> tuple[float, str]:
        with file.open() as stdin:
            started = perf_counter()
            output = subprocess.check_output([program], stdin=stdin, text=True)
        return perf_counter() - started, output

    ours, native = race(in_page, natively, _ROUNDS)
    row(name, ms(ours), ms(native), f"{ours / native:.1f}×", f"{times[0] / native:.1f}×")


def _hunt(page: Page, link: str, name: str) -> None:
    """The pace counts all that happens between two small runs, such as Python's own work."""
    page.set_default_timeout(300_000)
    page.goto("about:blank")
    page.goto(link)
    page.wait_for_selector("body[data-state=ready]")
    page.click("#check")
    verdict = page.get_attribute("#verdict", "data-verdict")
    if verdict not in ("passed", "platform_limit"):
        raise SetupError(f"a right program did not pass: {page.text_content('#verdict')}")
    runs = page.evaluate("window.runs")
    gaps = [(b - a, other) for (a, one), (b, other) in pairwise(runs) if one and other]
    seconds = sum(gap for gap, _ in gaps)
    cases = sum(len(read_boards(built_in(name).format, text)) for _, text in gaps)
    whole = f"{ms(runs[-1][0] - runs[0][0])}, {verdict}"
    row(name, f"{len(gaps):,}", f"{len(gaps) / seconds:,.0f}", f"{cases / seconds:,.0f}", whole)
