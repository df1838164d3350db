"""Serving the built site on loopback."""

from argparse import Namespace
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from gridproof.support.errors import GridproofError

BUNDLED_SITE = Path(__file__).parent.parent / "site"


class SiteHandler(SimpleHTTPRequestHandler):
    """A quiet static host, with types that don't depend on the system's own table."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".css": "text/css",
        ".wasm": "application/wasm",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # the visitor left in the middle of a download
            super().handle()

    def end_headers(self) -> None:
        versioned = "/assets/" in getattr(self, "path", "")
        self.send_header("Cache-Control", "max-age=600" if versioned else "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def serve(arguments: Namespace) -> int:
    """Serve the site that came with the package."""
    if not (BUNDLED_SITE / "index.html").is_file():
        raise GridproofError(
            "this installation has no site, since building it needs Node.js 20 or later and npm. "
            "Install Node, then install gridproof again with `--force-reinstall --no-cache-dir`. "
            "In a checkout, run `python build.py serve`"
        )
    serve_folder(BUNDLED_SITE, arguments.port)
    return 0


def serve_folder(folder: Path, port: int) -> None:
    """Serve until Ctrl-C."""
    try:
        handler = partial(SiteHandler, directory=str(folder))
        server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except (OSError, OverflowError) as error:
        raise GridproofError(f"can't serve on port {port}: {error}. Try another --port") from None
    print(f"Gridproof is at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops it)", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()
