"""The main jobs in Firefox and in WebKit. Each test is skipped without its browser."""

import shutil

import pytest

from tests.browser.visitor import link
from tests.browser.webkit import CONTROL, webkit_session

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
needs_firefox = pytest.mark.skipif(not FIREFOX, reason="no Firefox")
needs_webkit = pytest.mark.skipif(
    not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")),
    reason="no WebKitWebDriver and xvfb-run",
)
BAD_INDEX = """#include <bits/stdc++.h>
int seen[2];
int main() {
    int n, m;
    std::cin >> n >> m;
    seen[n] = 1;
    std::cout << (n == m ? "Bhinneka" : "Chaneka");
}
"""


@pytest.fixture
def fox(tmp_path):
    from marionette_driver.marionette import Marionette

    fox = Marionette(bin=FIREFOX, headless=True, port=0, gecko_log=str(tmp_path / "log"))
    try:
        fox.start_session()
        yield fox
    finally:
        fox.cleanup()


def wait_until(fox, holds):
    from marionette_driver import Wait

    return Wait(fox, timeout=600).until(lambda _: holds())


def wait_for(fox, selector):
    return wait_until(fox, lambda: fox.find_elements("css selector", selector))[0]


@needs_firefox
def test_solve_share_and_check_offline_in_firefox(host, fox):
    fox.navigate(host.url + link("castle", i="", c="print('Chaneka')"))
    wait_for(fox, "body[data-state=error]")
    wait_for(fox, "#input").send_keys("7 7 0")
    assert wait_for(fox, "body[data-state=ready] #output").text == "Bhinneka"
    wait_for(fox, "#share").click()
    wait_for(fox, "#toast:not(:empty)")
    shared = fox.get_url()
    fox.execute_script("localStorage.clear()")
    stored = "return navigator.serviceWorker.controller !== null"
    wait_until(fox, lambda: fox.execute_script(stored))
    host.down = True
    fox.navigate("about:blank")
    fox.navigate(shared)
    assert wait_for(fox, "body[data-state=ready] #input").get_property("value") == "7 7 0"
    wait_for(fox, "#check").click()
    assert wait_for(fox, "#verdict").get_attribute("data-verdict") == "wrong_answer"
    assert wait_for(fox, "#counterexample").text == "1 1 0"


@needs_firefox
def test_cpp_in_firefox(host, fox):
    fox.navigate(host.url + link("castle", i="3 3 0", c=BAD_INDEX))
    wait_for(fox, "body[data-state=ready]")
    wait_for(fox, "#run").click()
    assert "index 3 is outside `seen`, line 6" in wait_for(fox, "#verdict").text


@needs_webkit
def test_cpp_in_webkit(host, tmp_path):
    with webkit_session(tmp_path / "profile") as webkit:
        webkit.open(host.url + link("castle", i="3 3 0", c=BAD_INDEX))
        webkit.wait_for("body[data-state=ready]")
        webkit.click("#run")
        assert "index 3 is outside `seen`, line 6" in webkit.read("#verdict")


@needs_webkit
def test_solve_share_and_check_in_webkit(host, tmp_path):
    with webkit_session(tmp_path / "first") as webkit:
        webkit.open(host.url + link("castle", i="", c="print('Chaneka')"))
        webkit.wait_for("body[data-state=error]")
        webkit.type("#input", "7 7 0")
        assert webkit.read("body[data-state=ready] #output") == "Bhinneka\n"

        webkit.click("#share")
        webkit.wait_for("#toast:not(:empty)")
        # The page's own word is not proof, so paste what the clipboard holds.
        webkit.run(
            "document.body.prepend(Object.assign(document.createElement('input'), {id: 'paste'}))"
        )
        webkit.click("#paste")
        webkit.type("#paste", f"{CONTROL}v")
        pasted = webkit.read("#paste", "value")
        assert pasted.startswith(f"{host.url}#v=1&p=castle&i=")

    with webkit_session(tmp_path / "second") as webkit:
        webkit.open(pasted)
        assert webkit.read("body[data-state=ready] #input", "value") == "7 7 0"
        webkit.click("#check")
        webkit.wait_for("#verdict[data-verdict=wrong_answer]")
        assert webkit.read("#counterexample") == "1 1 0\n"
