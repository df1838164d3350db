"""Solving in the page: beside plain solutions, at ten times the size, and while it is panned."""

from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from tools.bench.common import (
    MAPS,
    PROGRAMS,
    TENFOLD,
    WORST_CASES,
    input_file,
    input_of_size,
    ms,
    race,
    row,
    table,
)
from tools.bench.host import hosting
from tools.bench.native import cpp_solution
from tools.browser import HEAP_BYTES, WATCH_HEAP, launch

# These runs are short, and so easily disturbed.
_ROUNDS = 15
_READY = "body[data-state=ready]"
# From the file input's change until the answer is in #output, and until the board is drawn too.
_TIME_NEXT_FILE = """() => addEventListener("change", () => {
  const started = performance.now();
  const when = (target, options, holds) => new Promise((resolve) =>
    new MutationObserver(() => holds() && resolve((performance.now() - started) / 1000))
      .observe(target, options));
  const output = document.querySelector("#output");
  window.answered = when(output, { childList: true }, () => output.firstChild);
  window.drawn = when(document.body, { attributes: true }, () =>
    document.body.dataset.state === "ready");
}, { capture: true, once: true })"""
_WATCH_TASKS = """() => {
  window.longTasks = [];
  window.observer ??= new PerformanceObserver((list) =>
    window.longTasks.push(...list.getEntries().map((entry) => entry.duration)));
  window.observer.observe({ type: "longtask" });
}"""


def report(site: Path) -> None:
    """Print the tables."""
    with hosting(site) as (address, _), sync_playwright() as playwright:
        browser = launch(playwright)
        with _our_page(browser, address) as page, browser.new_page() as stock:
            stock.goto(f"{address}assets/stock/")
            stock.evaluate("window.started")
            _beside_plain_python(page, stock, address, browser.version)
            _twenty_games(page)
        for density in (1, 2):
            _long_tasks(browser, address, density)
        _growth(browser, address)


def _our_page(browser: Browser, address: str, density: int = 1) -> Page:
    page = browser.new_page(
        viewport={"width": 1360, "height": 820},
        device_scale_factor=density,
        service_workers="block",
    )
    page.set_default_timeout(120_000)
    page.goto(f"{address}ours/")
    page.wait_for_selector(_READY)
    return page


def _beside_plain_python(page: Page, stock: Page, address: str, version: str) -> None:
    def plain(name: str, file: Path) -> tuple[float, str]:
        code = (PROGRAMS / f"{name}.py").read_text()
        seconds, output = stock.evaluate("(args) => run(...args)", [code, address + file.name])
        return seconds, output

    title = f"In the page (Chromium {version}), from file to answer"
    table(title, "Input", "Gridproof", "Plain Python", "Speed-up", "With the board drawn")
    for name, kind in WORST_CASES:
        file = input_file(name, kind)
        drawn: list[float] = []
        sides = partial(_solve, page, name, file, drawn), partial(plain, name, file)
        ours, theirs = race(*sides, rounds=_ROUNDS)
        in_all = f"{ms(median(drawn))}, {theirs / median(drawn):.1f}×"
        row(f"{name} {kind}", ms(ours), ms(theirs), f"{theirs / ours:.1f}×", in_all)


def _twenty_games(page: Page) -> None:
    table("Twenty games in the page (limit: 25 s)", "Maps", "Gridproof", "Native C++", "Ratio")
    for kind in MAPS:
        file = input_file("mvp", kind, 20)
        if cpp_solution(file) is None:
            row(kind, ms(_solve(page, "mvp", file, [])[0]), "no g++", "")
            continue
        native = partial(cpp_solution, file)
        ours, cpp = race(partial(_solve, page, "mvp", file, []), native, 3)  # type: ignore[arg-type]
        row(kind, ms(ours), ms(cpp), f"{ours / cpp:.0f}× its time")


def _long_tasks(browser: Browser, address: str, density: int) -> None:
    title = f"Pan and zoom at full size, on a {density}× screen"
    table(title, "Input", "Layers", "Tasks over 50 ms", "Longest")
    with _our_page(browser, address, density) as page:
        for name, kind in WORST_CASES:
            _solve(page, name, input_file(name, kind), [])
            for layers in ("default", "all"):
                tasks = _pan_and_zoom(page, every_layer=layers == "all")
                row(f"{name} {kind}", layers, len(tasks), f"{max(tasks):.0f} ms" if tasks else "")


def _growth(browser: Browser, address: str) -> None:
    table("Ten times the judge's size, in the page", "Input", "Time", "Growth", "Heap", "Growth")
    for name, kind, *sizes in TENFOLD:
        files = (input_of_size(name, kind, size) for size in sizes)
        (time, heap), (more_time, more_heap) = (_cost(browser, address, name, f) for f in files)
        slower, larger = f"{more_time / time:.1f}×", f"{more_heap / heap:.1f}×"
        row(f"{name} {kind}", ms(more_time), slower, f"{more_heap / 2**20:.0f} MB", larger)


def _cost(browser: Browser, address: str, name: str, file: Path) -> tuple[float, int]:
    """The time until it is drawn, and Python's heap, in a new page since a heap never shrinks."""
    with _our_page(browser, address) as page:
        page.workers[0].evaluate(WATCH_HEAP)
        drawn: list[float] = []
        for _ in range(3):
            _solve(page, name, file, drawn)
        return median(drawn), page.workers[0].evaluate(HEAP_BYTES)


def _solve(page: Page, name: str, file: Path, drawn: list[float]) -> tuple[float, str]:
    page.select_option("#problem", name)
    page.click("#sample")
    page.wait_for_selector(_READY)
    page.wait_for_timeout(300)
    page.evaluate(_TIME_NEXT_FILE)
    page.set_input_files("#file", file)
    drawn.append(page.evaluate("window.drawn"))
    return page.evaluate("window.answered"), page.text_content("#output") or ""


def _pan_and_zoom(page: Page, every_layer: bool) -> list[float]:
    """Zoom from the whole board to single cells, dragging at each step."""
    boxes = page.locator("#legend input")
    switched = [box for box in boxes.all() if every_layer and not box.is_checked()]
    for box in switched:
        box.check()
        page.wait_for_selector(_READY)
    page.click("#fit")
    frame = page.locator("#board").bounding_box()
    assert frame
    x, y = frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] / 2
    page.evaluate(_WATCH_TASKS)
    for _ in range(20):
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + 40, y + 30, steps=3)
        page.mouse.move(x, y, steps=3)
        page.mouse.up()
        page.mouse.wheel(0, -400)
        page.wait_for_timeout(30)
    tasks: list[float] = page.evaluate("window.longTasks")
    for box in switched:
        box.uncheck()
        page.wait_for_selector(_READY)
    return tasks
