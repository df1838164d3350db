"""The C++ toolchain that the site ships, in five gzip files.

One is the compiler. The others are archives: a line of JSON that gives each file's path and size,
and then the files' bytes. Each slow step is kept in .cache/cpp under a hash of its inputs, so
several checkouts can share that folder through a link.
"""

import gzip
import hashlib
import json
import os
import re
import subprocess
import tarfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from gridproof.languages.cpp import wasm
from tools.environment import CACHE, NODE_MODULES, ROOT, TOOLS, SetupError, node_with_packages

CLANG = NODE_MODULES / "@yowasp/clang"
OURS = ROOT / "pysrc/gridproof/languages/cpp"
FOLDER = CACHE / "cpp"
MOST_FILE_BYTES = 25 * 2**20  # Cloudflare Pages takes no more
MOST_BYTES = 45_000_000
_UNUSED_SECONDS = 14 * 24 * 3600

# Clang's other headers are for other processors.
_NEEDED = re.compile(
    r"include/(c\+\+/v1/(?!__cxx03/)|wasm32-wasip1/)"
    r"|include/(__(float|std)\w+|float|inttypes|iso646|limits|std\w+|tgmath|unwind)\.h$"
    r"|lib/.*/(crt1-command\.o|lib(c|c\+\+|c\+\+abi|c-printscan-long-double|wasi-.*)\.a)$"
    r"|lib/.*/libclang_rt\.builtins\.a$"
)
# The compiler's memory section, with a maximum of 4 GB, and then with 1 GB.
_MEMORY = bytes.fromhex("050701019602808004")
_CAPPED_MEMORY = bytes.fromhex("050701019602808001")


class Part(NamedTuple):
    """A packed file. Its name changes whenever its contents do."""

    file: Path

    @property
    def address(self) -> str:
        """From the site's root. A name that ends in .gz would make some hosts rewrite it."""
        return f"toolchain/{self.file.name}"

    def listed(self) -> dict[str, object]:
        """What the page knows of it."""
        with self.file.open("rb") as packed:
            packed.seek(-4, os.SEEK_END)
            unpacked = int.from_bytes(packed.read(), "little")
            return {"file": self.address, "bytes": packed.tell(), "unpacked": unpacked}


def toolchain_parts() -> dict[str, Part]:
    """Each part, by name."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    version = json.loads((CLANG / "package.json").read_text())["version"]
    compiler = _cached("compiler", [version, _CAPPED_MEMORY], _capped_compiler)
    system = _cached("system", [version, _NEEDED.pattern], _system)
    own = _own_headers()
    headers = _cached("headers", own, lambda: _archive(own))
    base = [compiler, system, headers]
    names = [part.file.name for part in base]

    sources = {
        file.name: file.read_text(encoding="utf-8")
        for file in sorted((OURS / "runtime").glob("*.c*"))
    }
    libraries = wasm.library_commands(sources)
    precompile = wasm.precompile_command()

    def runtime() -> bytes:
        made = {
            wasm.library_path(name): _made(base, sources, commands)
            for name, commands in libraries.items()
        }
        return _archive(made)

    def precompiled() -> bytes:
        return _archive({wasm.PRECOMPILED: _made(base, {}, [precompile])})

    parts = [
        *base,
        _cached("runtime", [names, sources, libraries], runtime),
        _cached("precompiled", [names, precompile], precompiled),
    ]
    sizes = [part.file.stat().st_size for part in parts]
    if max(sizes) > MOST_FILE_BYTES or sum(sizes) > MOST_BYTES:
        raise SetupError(f"the C++ toolchain is too large. Its files have these sizes: {sizes}")
    return {part.file.name.partition("-")[0]: part for part in parts}


def make(
    parts: Sequence[Part], files: Mapping[str, str], commands: Sequence[Sequence[str]]
) -> tuple[dict[str, str], bytes]:
    """Run the page's compiler in Node. Gives how that ended, and the file that it made."""
    compiler, *archives = (str(part.file) for part in parts)
    with TemporaryDirectory() as scratch:
        made = Path(scratch, "made")
        job = {"compiler": compiler, "archives": archives, "files": files, "commands": commands}
        process = subprocess.run(
            [node_with_packages(), TOOLS / "llvm.mjs"],
            input=json.dumps(job | {"output": wasm.OUTPUT, "saveAs": str(made)}).encode(),
            stdout=subprocess.PIPE,
        )
        if process.returncode:
            raise SetupError("Node could not run the C++ compiler")
        return json.loads(process.stdout), made.read_bytes() if made.exists() else b""


def _made(
    parts: Sequence[Part], files: Mapping[str, str], commands: Sequence[Sequence[str]]
) -> bytes:
    build, made = make(parts, files, commands)
    if not made:
        raise SetupError(f"a part of the C++ toolchain did not build:\n{build['log']}")
    return made


def _cached(name: str, inputs: object, contents: Callable[[], bytes]) -> Part:
    fingerprint = hashlib.sha256(repr(inputs).encode()).hexdigest()[:12]
    file = FOLDER / f"{name}-{fingerprint}.bin"
    if not file.exists():
        print(f"Packing the C++ toolchain: {name} ...", flush=True)
        for old in FOLDER.glob(f"{name}-*"):
            if old.stat().st_mtime < time.time() - _UNUSED_SECONDS:
                old.unlink()
        unfinished = file.with_suffix(f".{os.getpid()}")
        unfinished.write_bytes(gzip.compress(contents(), compresslevel=6, mtime=0))
        unfinished.replace(file)
    file.touch()
    return Part(file)


def _capped_compiler() -> bytes:
    """A source that exhausts the compiler's memory must not take the visitor's tab down."""
    module = (CLANG / "gen/llvm.core.wasm").read_bytes()
    if module.count(_MEMORY) != 1:
        raise SetupError("the compiler's memory section has changed. Update _MEMORY")
    return module.replace(_MEMORY, _CAPPED_MEMORY)


def _system() -> bytes:
    files = {}
    with tarfile.open(CLANG / "gen/llvm-resources.tar") as resources:
        for member in resources:
            name = member.name.removeprefix("./")
            if _NEEDED.match(name) and (file := resources.extractfile(member)):
                files[f"/usr/{name}"] = file.read()
    return _archive(files)


def _own_headers() -> dict[str, bytes]:
    files = {wasm.TO_PRECOMPILE: b"#include <bits/stdc++.h>\n"}
    for place, folder in wasm.HEADER_FOLDERS.items():
        for file in sorted(filter(Path.is_file, (OURS / folder).rglob("*"))):
            files[f"{place}/{file.relative_to(OURS / folder).as_posix()}"] = file.read_bytes()
    return files


def _archive(files: Mapping[str, bytes]) -> bytes:
    sizes = {path.removeprefix("/"): len(data) for path, data in files.items()}
    return b"".join([json.dumps(sizes).encode(), b"\n", *files.values()])
