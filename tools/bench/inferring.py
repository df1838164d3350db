"""How often a format that is worked out from samples reads an input that it has not seen."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from gridproof.formats.format import Format
from gridproof.formats.reader import Reader
from gridproof.inference import InferenceError, infer
from gridproof.support.errors import InputError
from tools.bench.common import ms, row, saved, table
from tools.bench.host import hosting
from tools.browser import launch
from tools.environment import CACHE, ROOT

# As in the page, the package is compiled in advance, and all but the inference is imported already.
_UNPACK = """import compileall, shutil, sys
shutil.unpack_archive("/tmp/in", "/tmp/own", "zip")
compileall.compile_dir("/tmp/own/gridproof/inference", quiet=2)
sys.path.append("/tmp/own")
import gridproof.api, gridproof.files.loading"""
_INFER = """import contextlib, sys
from gridproof.inference import InferenceError, infer
with contextlib.suppress(InferenceError):
    infer([(sys.stdin.read(), None)])"""


class Trial(NamedTuple):
    """One hidden input. It is `valid` if it also keeps every guessed limit and promise."""

    passed: bool
    valid: bool


def status_of(format: Format, text: str) -> int:
    """What `gridproof validate` would exit with."""
    reader = Reader(format, [text], patient=True)
    try:
        batches = list(reader.batches(one_by_one=True))
    except InputError:
        return 2
    return int(bool(reader.breaches) or any(batch.flaw for batch in batches))


def trial(samples: list[str], hidden: str, statement: str = "") -> Trial:
    """The format must read the hidden input, and refuse it without its last line."""
    try:
        format = infer([(text, None) for text in samples], statement).problem.format
    except InferenceError:
        return Trial(False, False)
    status = status_of(format, hidden)
    shortened = hidden.rstrip().rpartition("\n")[0] + "\n"
    return Trial(status < 2 and status_of(format, shortened) == 2, status == 0)


def atcoder_trials(folder: Path, with_block: bool) -> list[Trial]:
    """A trial for each choice of the hidden sample."""
    texts = [path.read_text() for path in sorted(folder.glob("ex_*.txt"))]
    block = (folder / "format.txt").read_text() if with_block else ""
    return [trial(texts[:at] + texts[at + 1 :], text, block) for at, text in enumerate(texts)]


def report(site: Path) -> None:
    """Print the tables. Those on the judges' data need GRIDPROOF_JUDGE_DATA."""
    data = Path(os.environ.get("GRIDPROOF_JUDGE_DATA", "no such folder"))
    atcoder = sorted(path.parent for path in data.glob("atcoder/*/format.txt"))
    google = sorted(path.parent for path in data.glob("*/set2.in"))
    if atcoder and google:
        _report_formats(atcoder, google)
    else:
        print("\nSet GRIDPROOF_JUDGE_DATA to measure how often a format is worked out rightly.")
    _report_time(site, google)


def _report_formats(atcoder: list[Path], google: list[Path]) -> None:
    columns = ("Last sample hidden", "Mean over each hidden one", "Hidden one is valid too")
    table(f"Formats of {len(atcoder)} AtCoder problems", "From", *columns)
    for title, with_block in (("The other samples", False), ("With the format block", True)):
        trials = [atcoder_trials(folder, with_block) for folder in atcoder]
        shares = (
            mean(own[-1].passed for own in trials),
            mean(mean(each.passed for each in own) for own in trials),
            mean(mean(each.valid for each in own) for own in trials),
        )
        row(title, *(f"{share:.0%}" for share in shares))
    table("Formats of Google's problems", "From", "Reads set 2, and refuses it without a line")
    passed = sum(google_trial(folder).passed for folder in google)
    row("Set 1", f"{passed} of {len(google)}")


def google_trial(folder: Path) -> Trial:
    """The second test set is hidden."""
    return trial([(folder / "set1.in").read_text()], (folder / "set2.in").read_text())


def _timed_inputs(google: list[Path]) -> Iterator[tuple[str, list[str]]]:
    """Each row's title, and the inputs of which it gives the slowest."""
    rng = Random(1)

    def numbers(count: int, most: int) -> str:
        return " ".join(str(rng.randint(1, most)) for _ in range(count)) + "\n"

    yield "A small sample, with the import", ["3 4\nS..#\n.#..\n...G\n"]
    if google:
        yield "The slowest of Google's first sets", [(f / "set1.in").read_text() for f in google]
    yield (
        "The largest grid that is taken",
        ["315 315\n" + "".join(numbers(315, 9) for _ in range(315))],
    )
    yield (
        "The longest list that is taken",
        ["9 9 24000\n" + "".join(numbers(2, 9) for _ in range(24_000))],
    )
    yield "Numbers that fit no format", ["".join(numbers(rng.randint(1, 4), 4) for _ in range(300))]


def _report_time(site: Path, google: list[Path]) -> None:
    with hosting(site) as (address, _), sync_playwright() as playwright:
        browser = launch(playwright)
        page = browser.new_page()
        page.goto(f"{address}assets/stock/")
        page.evaluate("window.started")

        def seconds(code: str, file: str) -> float:
            return float(page.evaluate("(args) => run(...args)", [code, address + file])[0])

        shutil.make_archive(str(CACHE / "bench" / "gridproof"), "zip", ROOT / "pysrc")
        seconds(_UNPACK, "gridproof.zip")
        table(f"Working out a format, in Pyodide (Chromium {browser.version})", "Input", "Time")
        for title, texts in _timed_inputs(google):
            files = (saved(f"sample-{len(text)}.in", text).name for text in texts)
            row(title, ms(max(seconds(_INFER, file) for file in files)))
