"""A Chromium for the tests and the benchmark."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright

from tools.environment import CACHE, SetupError, run

# For a Python worker. Its heap is out of a script's reach until the next time that it grows.
WATCH_HEAP = """() => {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    self.heap = this;
    return grow.call(this, pages);
  };
}"""
HEAP_BYTES = "self.heap?.buffer.byteLength"
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
_INSTALLERS = (
    ["apt-get", "install", "-y", "-qq", "chromium"],
    ["dnf", "install", "-y", "chromium"],
    ["pacman", "-S", "--noconfirm", "chromium"],
    ["apk", "add", "chromium"],
)


def find_chromium() -> str | None:
    """The Chromium on PATH, or None for Playwright's own. Installs one if there is neither."""
    if found := _on_path():
        return found
    installed = CACHE / "playwright-chromium-installed"
    command = [sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]
    if installed.exists() or _succeeds(command):
        installed.touch()
        return None
    print("Playwright's Chromium is out of reach; installing the system's package.", flush=True)
    sudo = ["sudo"] if hasattr(os, "geteuid") and os.geteuid() else []
    for installer in _INSTALLERS:
        if shutil.which(installer[0]):
            if installer[0] == "apt-get":
                run(*sudo, "apt-get", "update", "-qq")
            run(*sudo, *installer)
            break
    if found := _on_path():
        return found
    raise SetupError("found no Chromium and could not install one. Put one on PATH")


def launch_options() -> dict[str, object]:
    """How to launch it."""
    path = find_chromium()
    return {"executable_path": path and Path(path), "args": _QUIET}


def launch(playwright: Playwright) -> Browser:
    """A headless browser."""
    return playwright.chromium.launch(**launch_options())  # type: ignore[arg-type]


def _on_path() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def _succeeds(command: list[str]) -> bool:
    try:
        return subprocess.run(command, stdin=subprocess.DEVNULL, timeout=300).returncode == 0
    except subprocess.TimeoutExpired:
        return False
