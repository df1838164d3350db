"""Warm pages: each test has a new browser profile, but borrows a Python that is already running.

Starting Pyodide takes seconds. So one page that outlives the tests keeps the site's real workers,
and each test's pages talk to one of those. Sandboxes are never lent.
"""

from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserContext, WebSocketRoute, Worker


def _script(name: str) -> str:
    parts = (Path(__file__).with_name(file).read_text() for file in ("packing.js", name))
    return "(() => {" + "".join(parts) + "})()"


class Lender:
    """Carries messages between borrow.js in a test's pages and lend.js in a page of its own."""

    def __init__(self, browser: Browser, site: str) -> None:
        self._borrowers: dict[str, WebSocketRoute] = {}
        self._numbers = map(str, count())
        self._socket: WebSocketRoute | None = None
        page = self._page = browser.new_page()
        page.route_web_socket("ws://lend.invalid/", self._connect)
        page.goto(f"{site}licences.txt")
        # A browser too old to pack messages still runs the tests, with cold pages.
        self.able = page.evaluate("'fromBase64' in Uint8Array")
        page.evaluate(_script("lend.js"))
        while self._socket is None:
            page.wait_for_timeout(10)

    def lend_to(self, context: BrowserContext) -> None:
        """Warm every page of this profile, after a reload too."""
        if self.able:
            context.route_web_socket("ws://borrow.invalid/**", self._lend)
            context.add_init_script(_script("borrow.js"))

    def pythons(self) -> list[Worker]:
        """The workers that are running, lent or idle."""
        return self._page.workers

    def take_all_back(self) -> None:
        """Call this once the profiles are closed, since their sockets do not say so."""
        for number in list(self._borrowers):
            self._take_back(number)

    def _connect(self, socket: WebSocketRoute) -> None:
        self._socket = socket
        socket.on_message(self._deliver)

    def _lend(self, borrower: WebSocketRoute) -> None:
        number = next(self._numbers)
        self._borrowers[number] = borrower
        self._socket.send(f"open {number} {urlsplit(borrower.url).path}")
        borrower.on_message(lambda text: self._socket.send(f"message {number} {text}"))
        borrower.on_close(lambda *_: self._take_back(number))

    def _deliver(self, message: str) -> None:
        number, _, text = message.partition(" ")
        if number in self._borrowers:
            self._borrowers[number].send(text)

    def _take_back(self, number: str) -> None:
        if self._borrowers.pop(number, None):
            self._socket.send(f"close {number} ")
