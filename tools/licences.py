"""The licences of everything that the site bundles, gathered from the packages themselves."""

import json
import re
from zipfile import ZipFile

from tools.environment import NODE_MODULES, ROOT, SetupError
from tools.python_parts import downloaded_wheels

_LICENCE_FILE = re.compile(r"licen[sc]e|copying|notice", re.IGNORECASE)
_NOT_SHIPPED = re.compile(r"esbuild|@types/|/ws$")
# These have no licence file, so those of their parts are kept in static/licences.
_WITHOUT_A_FILE = ("", "pyodide", "@yowasp/clang")


def licences_text() -> str:
    """The text of licences.txt."""
    sections = {"Gridproof": (ROOT / "LICENSE").read_text(encoding="utf-8")}
    for file in sorted((ROOT / "static" / "licences").iterdir()):
        sections[file.stem] = file.read_text(encoding="utf-8")
    for _, wheel in sorted(downloaded_wheels().items()):
        with ZipFile(wheel) as zipped:
            # A wheel may hold other projects too, each with its licence in its own folder.
            names = filter(_is_licence, zipped.namelist())
            texts = [f"{name}:\n\n{zipped.read(name).decode()}" for name in names]
        sections[" ".join(wheel.name.split("-")[:2])] = "\n".join(texts)
    locked = json.loads((ROOT / "package-lock.json").read_text())["packages"]
    for path, package in locked.items():
        name = path.removeprefix("node_modules/")
        if name not in _WITHOUT_A_FILE and not package.get("dev") and not _NOT_SHIPPED.search(path):
            files = (
                f for f in sorted((NODE_MODULES / name).iterdir()) if _LICENCE_FILE.match(f.name)
            )
            texts = [file.read_text(encoding="utf-8") for file in files]
            sections[f"{name} {package['version']}"] = "\n".join(texts)
    if missing := [name for name, text in sections.items() if not text.strip()]:
        raise SetupError(f"found no licence for {', '.join(missing)}")
    return "\n".join(f"{'=' * 80}\n{name}\n{'=' * 80}\n\n{text}" for name, text in sections.items())


def _is_licence(path: str) -> bool:
    if path.endswith(("/", ".py")):
        return False
    return ".dist-info/licenses/" in path or bool(_LICENCE_FILE.search(path.rpartition("/")[2]))
