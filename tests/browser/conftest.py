"""The real built site, in a real browser. It is served from a sub-path, as hosts often do."""

import threading
from functools import partial
from http.server import ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from gridproof.cli.serve import SiteHandler
from tests.browser.visitor import Visitor
from tests.browser.warm import Lender
from tests.support import ROOT
from tools.browser import launch

expect.set_options(timeout=30_000)


class Host:
    """Serves a folder with caching off. A test can change either, or break downloads."""

    def __init__(self, folder):
        self.folder, self.cut_off, self.down, self.requests = folder, None, False, []
        self.caching = False
        self.encoded = None  # a part of the paths whose gzip it calls its own Content-Encoding
        host = self

        class Handler(SiteHandler):
            def do_GET(self):
                host.requests.append(self.path)
                self.directory = str(host.folder)
                if host.down or not self.path.startswith("/club/"):
                    self.close_connection = True
                    return
                self.path = self.path.removeprefix("/club")
                super().do_GET()

            def send_header(self, name, value):
                uncached = name == "Cache-Control" and not host.caching
                super().send_header(name, "no-store" if uncached else value)

            def end_headers(self):
                if host.encoded and host.encoded in self.path:
                    self.send_header("Content-Encoding", "gzip")
                super().end_headers()

            def copyfile(self, source, target):
                data = source.read()
                self.close_connection = bool(host.cut_off and host.cut_off in self.path)
                target.write(data[: len(data) // 2] if self.close_connection else data)

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler))
        self.url = f"http://127.0.0.1:{self._server.server_port}/club/"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


@pytest.fixture
def host():
    assert (ROOT / "dist/index.html").exists(), "run the tests with `python build.py test`"
    host = Host(ROOT / "dist")
    yield host
    host.close()


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="package")
def lender(browser):
    host = Host(ROOT / "dist")
    yield Lender(browser, host.url)
    host.close()


@pytest.fixture
def visit(browser, host, lender, request):
    """Open the site in a new profile. A script error, or a request elsewhere, fails the test.

    The page borrows a running Python, unless `cold` is true or the test could tell the difference.
    """
    contexts, faults = [], []
    always_cold = request.config.option.cold or "workers" in request.function.__code__.co_names

    def watch(page):
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on(
            "response",
            lambda r: r.url.startswith((host.url, "data:", "blob:")) or faults.append(r.url),
        )

    def visit(fragment="", *, wait=True, before=None, cold=False, **options):
        defaults = {"viewport": {"width": 1360, "height": 900}, "service_workers": "block"}
        context = browser.new_context(**defaults | options)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        context.set_default_timeout(120_000)
        contexts.append(context)
        sees_the_start = not wait or host.cut_off or "service_workers" in options
        if not (cold or always_cold or sees_the_start or host.folder != ROOT / "dist"):
            lender.lend_to(context)
        if before:
            context.add_init_script(before)
        page = context.new_page()
        watch(page)
        page.goto(host.url + fragment)
        visitor = Visitor(page)
        if wait:
            visitor.settle()
        return visitor

    yield visit
    for context in contexts:
        context.close()
    lender.take_all_back()
    assert [fault for fault in faults if "serviceWorker" not in fault] == []
