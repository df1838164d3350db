"""The main jobs in Firefox and in WebKit. Each test is skipped without its browser."""

import shutil

import pytest

from tests.browser.visitor import link
from tests.browser.webkit import CONTROL, webkit_session


@pytest.mark.skipif(
    not shutil.which("firefox-esr") and not shutil.which("firefox"), reason="no Firefox"
)
def test_solve_share_and_check_offline_in_firefox(host, tmp_path):
    from marionette_driver import Wait
    from marionette_driver.marionette import Marionette

    binary = shutil.which("firefox-esr") or shutil.which("firefox")
    fox = Marionette(bin=binary, headless=True, port=0, gecko_log=str(tmp_path / "log"))
    try:
        fox.start_session()

        def wait_for(selector):
            return Wait(fox, timeout=180).until(
                lambda _: fox.find_elements("css selector", selector)
            )[0]

        fox.navigate(host.url + link("castle", i="", c="print('Chaneka')"))
        wait_for("body[data-state=error]")
        wait_for("#input").send_keys("7 7 0")
        assert wait_for("body[data-state=ready] #output").text == "Bhinneka"
        wait_for("#share").click()
        wait_for("#toast:not(:empty)")
        shared = fox.get_url()
        fox.execute_script("localStorage.clear()")
        stored = "return navigator.serviceWorker.controller !== null"
        Wait(fox, timeout=180).until(lambda _: fox.execute_script(stored))
        host.down = True
        fox.navigate("about:blank")
        fox.navigate(shared)
        assert wait_for("body[data-state=ready] #input").get_property("value") == "7 7 0"
        wait_for("#check").click()
        assert wait_for("#verdict").get_attribute("data-verdict") == "wrong_answer"
        assert wait_for("#counterexample").text == "1 1 0"
    finally:
        fox.cleanup()


@pytest.mark.skipif(
    not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")),
    reason="no WebKitWebDriver and xvfb-run",
)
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
