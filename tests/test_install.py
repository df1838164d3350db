"""Installing outside the checkout: from a git URL with Node, and from a wheel built without."""

import os
import re
import shutil
import subprocess
import sys
import urllib.request

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.slow
CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, **options):
    options.setdefault("env", CLEAN)
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture
def clone(tmp_path):
    """A repository of the working tree's files."""
    folder = tmp_path / "clone"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    who = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for step in (["init"], ["add", "-A"], ["commit", "-m", "All"]):
        run("git", *who, *step, cwd=folder)
    return folder


@pytest.fixture
def scripts(tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "env")
    return tmp_path / "env" / "bin"


def test_from_a_git_url(clone, scripts):
    run(scripts / "pip", "install", f"git+{clone.as_uri()}")
    assert run(scripts / "gridproof", "solve", "castle", input="2 2 0", cwd=scripts) == "Bhinneka\n"
    command = [scripts / "gridproof", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=CLEAN) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            assets = re.search(r"assets/\w+/", fetch(address).read().decode())[0]
            assert fetch(f"{address}{assets}pyodide.asm.wasm").read(4) == b"\0asm"
            assert "Mozilla Public License" in fetch(f"{address}licences.txt").read().decode()
            worker = fetch(f"{address}{assets}compiler.js").read().decode()
            toolchain = re.findall(r'"(toolchain/[\w.-]+)",bytes:(\d+)', worker)
            assert len(toolchain) == 5
            for file, size in toolchain:
                assert len(fetch(address + file).read()) == int(size)
        finally:
            server.terminate()


def test_from_a_wheel_built_without_node(clone, scripts):
    without_node = CLEAN | {"PATH": str(scripts)}
    run(scripts / "pip", "wheel", "--no-deps", ".", cwd=clone, env=without_node)
    run(scripts / "pip", "install", *clone.glob("*.whl"))
    assert run(scripts / "gridproof", "solve", "mimo", input="1 1 2 1 1 2", cwd=scripts) == "Mimo\n"
    served = subprocess.run(
        [scripts / "gridproof", "serve"], capture_output=True, text=True, env=CLEAN
    )
    assert (served.returncode, "Node.js 20" in served.stderr) == (2, True)
