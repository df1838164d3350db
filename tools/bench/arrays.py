"""The array methods beside plain Python at 1000×1000, natively and in the page's Pyodide."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tools.bench import array_race
from tools.bench.common import ms, row, saved, table
from tools.bench.host import hosting
from tools.bench.maps import MAPS
from tools.browser import launch
from tools.environment import CACHE, ROOT

_ROUNDS = 3
_RACES = (
    *(("distances", kind) for kind in (*MAPS, "open from 1000 cells")),
    *(("label_regions", kind) for kind in MAPS if "wide" not in kind),
    ("RectangleSums", "200,000 rectangles"),
)
_RACE_IN_PAGE = "from array_race import race; print(*race(%r, %r, %d))"


def report(site: Path | None = None) -> None:
    """Print the native table, and the page's too if there is a built site."""
    _print_races("The array methods, natively", array_race.race)
    if site:
        run_in_page(site)


def run_in_page(site: Path) -> None:
    """Print the page's table."""
    with hosting(site) as (address, _), sync_playwright() as playwright:
        browser = launch(playwright)
        page = browser.new_page()
        page.goto(f"{address}assets/stock/")
        page.evaluate("window.started")
        shutil.make_archive(str(CACHE / "bench" / "gridproof"), "zip", ROOT / "pysrc")
        _python(page, _set_up(), f"{address}gridproof.zip")
        nothing = address + saved("nothing.in", "").name
        title = f"The array methods, in Pyodide (Chromium {browser.version})"
        _print_races(title, partial(_race_in_page, page, nothing))


def _set_up() -> str:
    """Code that unpacks the package from standard input, and adds the races to it."""
    folder = Path(__file__).parent
    maps, races = ((folder / name).read_text() for name in ("maps.py", "array_race.py"))
    return f"""import pathlib, shutil, sys
shutil.unpack_archive("/tmp/in", "/tmp/own", "zip")
pathlib.Path("/tmp/own/tools/bench").mkdir(parents=True)
pathlib.Path("/tmp/own/tools/bench/maps.py").write_text({maps!r})
pathlib.Path("/tmp/own/array_race.py").write_text({races!r})
sys.path.append("/tmp/own")"""


def _python(page: Page, code: str, input_address: str) -> str:
    _, output = page.evaluate("(args) => run(...args)", [code, input_address])
    return str(output)


def _race_in_page(page: Page, nothing: str, *race: object) -> tuple[float, float]:
    ours, plain = map(float, _python(page, _RACE_IN_PAGE % race, nothing).split())
    return ours, plain


def _print_races(title: str, race: Callable[[str, str, int], tuple[float, float]]) -> None:
    table(title, "Method", "Input", "Gridproof", "Plain Python", "Speed-up")
    for method, kind in _RACES:
        ours, plain = race(method, kind, _ROUNDS)
        row(f"`{method}`", kind, ms(ours), ms(plain), f"{plain / ours:.1f}×")
