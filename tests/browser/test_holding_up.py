"""Failures, offline use, upgrades and accessibility."""

import pytest
from playwright.sync_api import expect

from gridproof.problems import NAMES
from tests.browser.test_solving import generated
from tests.browser.visitor import link
from tests.support import ROOT
from tools.browser import HEAP_BYTES, WATCH_HEAP
from tools.site import build_site

MINE = "1\n2 2\nPC\nMM\n"


@pytest.mark.parametrize("part", [".wasm", "stdlib", "numpy-", "python.js"])
def test_a_download_that_fails_halfway_can_be_retried(visit, host, part):
    host.cut_off = part
    me = visit()
    expect(me.messages).to_contain_text("Python could not be loaded")
    assert me.type(MINE) == "error"
    host.cut_off = None
    me.press("Retry")
    assert (me.output[:14], me.input) == ("pwned you in 1", MINE)


def test_a_worker_that_dies_during_a_solve_is_replaced(visit):
    me = visit()
    [worker] = me.page.workers
    worker.evaluate("""() => addEventListener("message", ({ data }) => {
      if (data.argumentList?.[0].value === "solve") throw new Error("out of memory");
    })""")
    text = "3\n" + generated("mvp", "open")[2:] * 3
    assert me.open_file(text.encode()) == "ready"
    assert me.output.count("1998") == 3
    assert me.page.workers[-1] is not worker


def test_a_worker_that_dies_without_a_word_is_replaced(visit):
    me = visit()
    me.page.workers[0].evaluate("() => { setTimeout(() => close()); }")
    me.page.wait_for_timeout(200)
    assert me.type(MINE) == "ready"
    assert me.output.startswith("pwned you in 1 ")


def test_a_long_solve_from_a_link_keeps_its_worker(visit):
    me = visit()
    [worker] = me.page.workers
    me.go(link("mvp", i="20\n" + generated("mvp", "corridor")[2:] * 20))
    assert (me.output.count("pwned"), me.page.workers) == (20, [worker])


def test_a_burst_of_edits_ends_on_the_last(visit):
    me = visit(link("castle"))
    burst = """async (box) => {
      const states = new Set();
      for (let side = 1; side <= 200; side++) {
        box.value = `${side} 200 ${side % 7 ? 0 : "x"}`;
        box.dispatchEvent(new Event("input"));
        states.add(document.body.dataset.state);
        if (side % 5 === 1) await new Promise((done) => setTimeout(done, side % 9));
      }
      return [...states];
    }"""
    assert me.page.eval_on_selector("#input", burst) == ["busy"]
    assert (me.output, me.input, me.text("#size")) == ("Bhinneka\n", "200 200 0", "200 × 200")


def test_memory_stays_level_over_thirty_full_size_solves(visit):
    me, sizes = visit(), []
    [worker] = me.page.workers
    worker.evaluate(WATCH_HEAP)
    maps = [generated("mvp", kind).encode() for kind in ("open", "corridor")]
    for solve in range(30):
        assert me.open_file(maps[solve % 2]) == "ready"
        sizes.append(worker.evaluate(HEAP_BYTES))
    assert sizes[-1] == sizes[9] > 0


def wait_until_stored(me):
    me.page.evaluate("navigator.serviceWorker.ready.then(() => {})")


def try_to_update(me):
    """Returns once the attempt has failed."""
    me.page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && installing.state !== "redundant") {
        await new Promise((done) => setTimeout(done, 50));
      }
    }""")


@pytest.mark.parametrize("http_cache", [False, True])
def test_after_one_visit_everything_works_offline(visit, host, http_cache):
    host.caching = http_cache
    me = visit(service_workers="allow")
    wait_until_stored(me)
    host.down = True
    me.page.goto("about:blank")
    me.page.goto(
        host.url + link("castle", c="import numpy.random, sortedcontainers\nprint('Chaneka')")
    )
    assert me.output == "Chaneka\n"
    assert me.check() == "wrong_answer"
    expect(me.page.locator("#code .cm-content")).to_contain_text("sortedcontainers")
    me.page.goto(f"{host.url}problems/mimo.html")
    expect(me.page.get_by_role("heading", name="Method")).to_be_visible()
    me.page.get_by_role("link", name="All problems").click()
    me.page.get_by_role("link", name="Labyrinth CSES").click()
    me.page.wait_for_function("() => document.querySelector('figure img').naturalWidth > 0")
    me.page.get_by_role("link", name="Check my code").click()
    assert me.output.startswith("YES\n")
    stored = """(paths) => Promise.all(paths.map((path) => fetch(path).then(({ ok }) => ok)))"""
    paths = [f"problems/{name}.{kind}" for name in NAMES for kind in ("html", "svg")]
    assert all(me.page.evaluate(stored, [*paths, "manual/page.html", "licences.txt"]))


def test_a_visit_that_solves_nothing_is_stored_too(visit, host):
    me = visit("#v=1&p=castle&i=cut-short", service_workers="allow")
    assert me.settle() == "error"
    me.page.wait_for_function("() => navigator.serviceWorker.controller !== null")
    host.down = True
    me.page.goto("about:blank")
    me.page.goto(host.url + link("castle", i="7 7 0"))
    assert me.output == "Bhinneka\n"


def test_an_upgrade_arrives_whole_and_keeps_drafts_and_links(visit, host, tmp_path):
    me, options = visit(service_workers="allow"), "#problem option"
    me.type(MINE)
    fragment = me.share()
    me.type(MINE.replace("PC", "CP"))
    wait_until_stored(me)

    build_site(tmp_path / "next", [ROOT / "examples/keys_and_doors.py"])
    host.folder, host.cut_off = tmp_path / "next", "gridproof-"
    try_to_update(me)
    me.page.reload()
    assert (me.settle(), me.page.locator(options).count()) == ("ready", len(NAMES))

    me.page.wait_for_timeout(3000)  # the browser makes its own attempt soon after a visit
    try_to_update(me)
    host.cut_off = None
    me.page.reload()
    expect(me.page.locator("#notes")).to_contain_text("A new version")
    me.press("Check")  # the old page can still load its own editor
    expect(me.page.locator("#code .cm-content")).to_be_visible()
    host.down = True
    with me.page.expect_navigation():
        me.page.get_by_role("button", name="Reload").click()
    assert (me.settle(), me.page.locator(options).count()) == ("ready", len(NAMES) + 1)
    assert me.input == MINE.replace("PC", "CP")
    me.go(fragment)
    assert me.input == MINE


def test_the_stored_site_gives_way_once_its_address_holds_something_else(visit, host, tmp_path):
    me = visit(service_workers="allow")
    wait_until_stored(me)
    (tmp_path / "index.html").write_text("<p id=other>Another project")
    host.folder = tmp_path
    me.page.reload()
    me.page.evaluate("""async () => {
      for (let tries = 0; tries < 600 && await navigator.serviceWorker.getRegistration(); tries++) {
        await new Promise((done) => setTimeout(done, 100));
      }
    }""")
    me.page.goto("about:blank")
    me.page.goto(host.url)
    expect(me.page.locator("#other")).to_be_visible()


def test_it_says_what_to_do_where_it_cannot_run(visit, browser):
    expect(visit(before="delete window.WebAssembly").messages).to_contain_text("needs WebAssembly")
    page = browser.new_page()
    page.goto((ROOT / "dist/index.html").as_uri())
    expect(page.locator("#messages")).to_contain_text("Serve this folder")
    page.close()


def test_the_policy_blocks_inline_scripts(visit):
    inline = """() => {
      const script = document.createElement("script");
      script.text = "window.ran = 1";
      document.body.append(script);
      return window.ran;
    }"""
    assert visit().page.evaluate(inline) is None


@pytest.mark.parametrize(("scheme", "width"), [("light", 1360), ("dark", 375)])
def test_no_view_has_a_serious_accessibility_fault(visit, host, scheme, width):
    me = visit(color_scheme=scheme, viewport={"width": width, "height": 800})
    axe = (ROOT / "node_modules/axe-core/axe.min.js").read_text()

    def audit():
        me.page.evaluate(axe)
        found = me.page.evaluate("axe.run({ iframes: false })")["violations"]
        serious = [v for v in found if v["impact"] in ("serious", "critical")]
        assert [(v["id"], v["nodes"][0]["html"]) for v in serious] == []
        assert me.page.evaluate("document.documentElement.scrollWidth") <= width

    assert "The route takes 8 steps" in me.board.get_attribute("aria-label")
    me.page.fill("#stuck", "grid")
    audit()
    me.page.keyboard.press("Escape")
    me.press("Edit")
    audit()
    me.type("Input\n1\n2 2\nPX\n")
    audit()
    me.go(link("castle", g="[0,[0,2,1]]") + "&w=play")
    audit()
    me.go(link("castle", c="print('Chaneka') # always"))
    me.check()
    me.page.click("#more-checks summary")
    me.settle()
    audit()
    me.press("New problem")
    audit()
    me.go(link("mimo") + "&e=1&h=1")
    audit()
    for page in (
        "problems/mimo.html",
        "problems/labyrinth.html",
        "catalogue.html",
        "manual/api.html",
    ):
        me.page.goto(host.url + page)
        audit()
    name = me.page.locator("td code", has_text="memory_limit").first
    assert name.evaluate("code => code.getClientRects().length") == 1  # not broken in two


def test_reduced_motion_slows_playback_to_a_step_a_second(visit):
    me, pace = visit(before="window.setInterval = (_, ms) => { window.pace = ms; return 1; }"), {}
    for motion in ("no-preference", "reduce"):
        me.page.emulate_media(reduced_motion=motion)
        me.press("Play back")
        pace[motion] = me.page.evaluate("window.pace")
        me.press("Pause")
    assert pace == {"no-preference": 600, "reduce": 1000}
