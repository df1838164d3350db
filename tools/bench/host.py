"""One server for our site and a stock Pyodide page, with a line of limited speed if asked."""

import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import Any

from gridproof.cli.serve import SiteHandler
from tools.environment import CACHE
from tools.python_parts import PYODIDE, downloaded_wheels

_STOCK_PAGE = """<!doctype html><title>Stock Pyodide</title><script type="module">
const worker = new Worker("worker.js", { type: "module" });
const next = () => new Promise((resolve, reject) => {
  worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data));
});
window.started = next().then(() => performance.now());
window.run = (code, address) => { worker.postMessage({ code, address }); return next(); };
</script>"""

_STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const here = (name) => new URL(name, location.href).href;
const pyodide = await loadPyodide();
await pyodide.loadPackage(here("%(micropip)s"));
await pyodide.pyimport("micropip").install(here("%(numpy)s"));
pyodide.runPython("import numpy");
onunhandledrejection = ({ reason }) => postMessage({ error: String(reason) });
onmessage = async ({ data: { code, address } }) => {
  const bytes = new Uint8Array(await (await fetch(address)).arrayBuffer());
  const started = performance.now();
  pyodide.FS.writeFile("/tmp/in", bytes);
  pyodide.runPython("import io, sys; sys.stdin = open('/tmp/in'); sys.stdout = io.StringIO()");
  pyodide.runPython(code, { globals: pyodide.toPy({}) });
  const output = pyodide.runPython("sys.stdout.getvalue()");
  postMessage([(performance.now() - started) / 1000, output]);
};
postMessage("ready");"""


class Line:
    """What all connections share: a speed in bits a second, and a count of bytes sent."""

    def __init__(self) -> None:
        self.bits_per_second = 0
        self.sent = 0
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, size: int) -> None:
        """Wait for this many bytes' turn."""
        with self._lock:
            self.sent += size
            if not self.bits_per_second:
                return
            self._free_at = max(self._free_at, time.monotonic()) + 8 * size / self.bits_per_second
            wait = self._free_at - time.monotonic()
        time.sleep(max(0, wait - 0.005))


@contextmanager
def hosting(site: Path) -> Iterator[tuple[str, Line]]:
    """Serve ours/ and assets/stock/, both cacheable. Gives the address and the line."""
    root, line = CACHE / "bench", Line()
    stock = root / "assets" / "stock"
    shutil.rmtree(root / "ours", ignore_errors=True)
    shutil.copytree(site, root / "ours")
    shutil.copytree(PYODIDE, stock, dirs_exist_ok=True)
    wheels = downloaded_wheels()
    for name in ("numpy", "micropip"):
        shutil.copy(wheels[name], stock)
    (stock / "index.html").write_text(_STOCK_PAGE)
    (stock / "worker.js").write_text(_STOCK_WORKER % {k: v.name for k, v in wheels.items()})

    class Handler(SiteHandler):
        def copyfile(self, source: Any, outputfile: Any) -> None:
            while chunk := source.read(2**16 if line.bits_per_second else 2**20):
                line.carry(len(chunk))
                outputfile.write(chunk)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=str(root))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/", line
        server.shutdown()
