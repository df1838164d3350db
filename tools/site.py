"""Assembling the static site."""

import json
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import pages
from tools.cpp_parts import toolchain_parts
from tools.environment import CACHE, ROOT, TOOLS, digest, node_with_packages, run
from tools.licences import licences_text
from tools.python_parts import python_parts

STATIC = ROOT / "static"


def build_site(target: Path, problem_files: Sequence[Path] = (), url: str = "") -> None:
    """Replace `target` with the whole site. A failed build leaves the old one."""
    catalog = pages.catalog(problem_files)
    node_with_packages()
    parts, toolchain = python_parts(), toolchain_parts()
    for_cpp = {"TOOLCHAIN": {name: part.listed() for name, part in toolchain.items()}}
    with TemporaryDirectory(dir=CACHE) as scratch:
        site, staged = Path(scratch, "site"), Path(scratch, "assets")
        listed = {
            key: {"file": file.name, "bytes": file.stat().st_size} for key, file in parts.items()
        }
        constants = {"PARTS": listed, "CATALOG": catalog, "EXAMPLES": pages.examples()}
        _bundle("assets", staged, constants | for_cpp)
        for file in (*parts.values(), STATIC / "sandbox.html"):
            shutil.copy(file, staged)

        # Hosts cache files for a while, so each build's assets get a folder of their own.
        assets = f"assets/{digest(staged.iterdir())}"
        shutil.copytree(staged, site / assets)
        for name in ("icon.svg", "preview.png"):
            shutil.copy(STATIC / name, site)
        for name, text in {**pages.render(assets, url), "licences.txt": licences_text()}.items():
            (site / name).parent.mkdir(exist_ok=True)
            (site / name).write_text(text, encoding="utf-8")

        files = sorted(file for file in site.rglob("*.*") if file.name != "preview.png")
        names = {file: file.relative_to(site).as_posix() for file in files}
        precache = [
            {"url": name, "revision": None if name.startswith(assets) else digest([file])}
            for file, name in names.items()
        ]
        defines = {
            "PRECACHE": precache,
            "BUILD": digest(files),
            "process.env.NODE_ENV": "production",
        }
        _bundle("offline", site, defines | for_cpp)
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(site, target)
    # These come last, because only a visitor who checks C++ is to download them.
    for part in toolchain.values():
        (target / part.address).parent.mkdir(exist_ok=True)
        shutil.copyfile(part.file, target / part.address)


def _bundle(what: str, folder: Path, defines: Mapping[str, object]) -> None:
    defines_file = folder.with_suffix(".json")
    defines_file.write_text(json.dumps(defines))
    run(node_with_packages(), TOOLS / "bundle.mjs", what, folder, defines_file)
