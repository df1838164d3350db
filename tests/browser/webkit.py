"""Driving the system's WebKit, which Playwright can't, with a few WebDriver commands."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

CONTROL = "\ue009"
_PATIENCE_SECONDS = 600


@contextmanager
def webkit_session(home):
    """A browser with a new profile, on a screen of its own."""
    home.mkdir()
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24"]
    with subprocess.Popen(
        [*screen, "WebKitWebDriver", f"--port={port}"],
        env=os.environ | {"HOME": str(home), "TMPDIR": str(home), "GDK_BACKEND": "x11"},
        start_new_session=True,
    ) as driver:
        try:
            yield WebKit(port)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


class WebKit:
    """Clicks and keys are real ones, since the clipboard is only open to those."""

    def __init__(self, port):
        self._port, self._prefix = port, ""
        _wait(self._is_listening, "the driver")
        self._prefix = f"/session/{self._post('/session', capabilities={})['sessionId']}"
        self._post("/window/rect", width=1360, height=900)

    def open(self, url):
        self._post("/url", url=url)

    def run(self, script, *arguments):
        return self._post("/execute/sync", script=script, args=arguments)

    def wait_for(self, selector):
        """The id of the first such element, once there is one."""
        found = _wait(
            lambda: self._post("/elements", using="css selector", value=selector), selector
        )
        return next(iter(found[0].values()))

    def read(self, selector, name="textContent"):
        self.wait_for(selector)
        return self.run("return document.querySelector(arguments[0])[arguments[1]]", selector, name)

    def click(self, selector):
        self._post(f"/element/{self.wait_for(selector)}/click")

    def type(self, selector, keys):
        self._post(f"/element/{self.wait_for(selector)}/value", text=keys)

    def _is_listening(self):
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", self._port)):
            return True
        return False

    def _post(self, path, **body):
        with closing(HTTPConnection("127.0.0.1", self._port, _PATIENCE_SECONDS)) as connection:
            connection.request("POST", self._prefix + path, json.dumps(body).encode())
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value


def _wait(attempt, what):
    end = time.monotonic() + _PATIENCE_SECONDS
    while not (result := attempt()):
        assert time.monotonic() < end, f"gave up waiting for {what}"
        time.sleep(0.2)
    return result
