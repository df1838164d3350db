"""Solving in the page beside plain solutions in the same browser, and the cost of pan and zoom."""

from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from tools.bench.common import MAPS, PROGRAMS, WORST_CASES, input_file, ms, race, row, table
from tools.bench.host import hosting
from tools.bench.native import cpp_solution
from tools.browser import launch

# A tenth of a second is easily disturbed, so such rows get more rounds.
_SHORT_ROUNDS = 15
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
        page = browser.new_page(viewport={"width": 1360, "height": 820}, service_workers="block")
        stock = browser.new_page()
        page.set_default_timeout(120_000)
        stock.goto(f"{address}assets/stock/")
        stock.evaluate("window.started")
        page.goto(f"{address}ours/")

        def plain(name: str, file: Path) -> tuple[float, str]:
            code = (PROGRAMS / f"{name}.py").read_text()
            seconds, output = stock.evaluate("(args) => run(...args)", [code, address + file.name])
            return seconds, output

        title = f"In the page (Chromium {browser.version}), from file to answer"
        table(title, "Input", "Gridproof", "Plain Python", "Speed-up", "With the board drawn")
        for name, kind in WORST_CASES:
            file = input_file(name, kind)
            drawn: list[float] = []
            sides = partial(_solve, page, name, file, drawn), partial(plain, name, file)
            ours, theirs = race(*sides, rounds=5 if name == "mvp" else _SHORT_ROUNDS)
            in_all = f"{ms(median(drawn))}, {theirs / median(drawn):.1f}×"
            row(f"{name} {kind}", ms(ours), ms(theirs), f"{theirs / ours:.1f}×", in_all)

        table("Twenty games in the page (limit: 25 s)", "Maps", "Gridproof", "Native C++", "Ratio")
        for kind in MAPS:
            file = input_file("mvp", kind, 20)
            if cpp_solution(file) is None:
                row(kind, ms(_solve(page, "mvp", file, [])[0]), "no g++", "")
                continue
            native = partial(cpp_solution, file)
            ours, cpp = race(partial(_solve, page, "mvp", file, []), native, 3)  # type: ignore[arg-type]
            row(kind, ms(ours), ms(cpp), f"{ours / cpp:.0f}× its time")

        table("Pan and zoom at full size", "Input", "Layers", "Tasks over 50 ms", "Longest")
        for name, kind in WORST_CASES:
            _solve(page, name, input_file(name, kind), [])
            for layers in ("default", "all"):
                tasks = _pan_and_zoom(page, every_layer=layers == "all")
                row(f"{name} {kind}", layers, len(tasks), f"{max(tasks):.0f} ms" if tasks else "")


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
