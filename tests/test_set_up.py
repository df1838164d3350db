"""The pinned versions, and the licences of what the site ships."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.support import ROOT, example
from tools.licences import licences_text


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.15"])
def test_the_build_and_the_tools_pin_the_same_numpy(python):
    def numpy_pins(lines):
        pins = (Requirement(line) for line in lines if line.startswith("numpy"))
        return [pin.specifier for pin in pins if pin.marker.evaluate({"python_version": python})]

    build = tomllib.loads((ROOT / "pyproject.toml").read_text())["build-system"]["requires"]
    [pin] = numpy_pins((ROOT / "tools/requirements-site.txt").read_text().splitlines())
    assert numpy_pins(build) == [pin]
    assert ("2.4.6" in pin) == (python == "3.11")  # that release has no wheel for Python 3.15


def test_what_is_inside_other_packages_has_its_licence():
    _, *parts = re.split(r"={80}\n(.*)\n={80}\n", licences_text())
    sections = {name.split()[0]: text for name, text in zip(parts[::2], parts[1::2], strict=True)}
    for name, words in [
        ("hiwire", "Mozilla Public License"),
        ("Pyodide", "Mozilla Public License Version 2.0"),
        ("error-stack-parser", "Eric Wendelin"),
        ("stackframe", "Eric Wendelin"),
        ("libc++", "LLVM Exceptions to the Apache 2.0 License"),
        ("LLVM-and-YoWASP", "Clang and LLD"),
        ("wasi-libc", "Nuxi"),
        ("@bjorn3/browser_wasi_shim", "Apache License"),
        ("mousebender", "Brett Cannon"),
        ("micropip", "Copyright (c) Donald Stufft"),  # for its copy of `packaging`
        ("numpy", "NumPy Developers"),
    ]:
        assert words in sections[name], name


def test_round_way_has_its_judges_limits():
    problem = example("round_way")
    assert (problem.time_limit, problem.memory_limit) == (2, 64)
