"""The page's own compiler, headers and runtime, beside GCC."""

import random
import subprocess

import pytest

from gridproof.checking import runs
from gridproof.checking.runs import Run
from gridproof.problems import built_in
from tests.test_cpp_headers import PROGRAMS, errors_of_building, has_header
from tools.cpp_driver import CppDriver
from tools.environment import ROOT

THROWER = """#include <bits/stdc++.h>
struct Done {};
int main() {
    int kind;
    std::cin >> kind;
    std::vector<int> none;
    if (kind == 1) return none.at(3);
    if (kind == 2) return std::stoi("x");
    %s
    puts("end");
}"""


@pytest.fixture
def driver(browser, host):
    with browser.new_page() as page:
        yield CppDriver(page, host.url, ROOT / "dist")


def ran(driver, given="", checked=False):
    return driver.run(Run(given, 30, 2**24, checked=checked))


def inputs_for(name):
    if name != "streams":
        return [""]
    numbers = " ".join(map(str, random.Random(1).choices(range(-(10**9), 10**9), k=5000)))
    return [f"{mode} 12#word and more\r\n3 {numbers}" for mode in "su"]


@pytest.mark.parametrize("name", ["habits", "old_names", "streams", "tables_and_heaps"])
def test_a_program_prints_what_it_prints_with_gcc(name, driver, tmp_path):
    if not has_header("g++", "ext/pb_ds/tag_and_trait.hpp"):
        pytest.skip("needs GCC")
    source, program = (PROGRAMS / f"{name}.cpp").read_text(), tmp_path / "program"
    assert not errors_of_building(["g++"], source, program)
    built = driver.build(source, problem=built_in("mvp"))  # its judge has a 64-bit long
    assert built.status == runs.FINISHED, built
    for given in inputs_for(name):
        expected = subprocess.check_output(program, input=given.encode()).decode()
        for checked in (False, True):
            outcome = ran(driver, given, checked)
            assert (outcome.status, outcome.diagnostics) == (runs.FINISHED, ())
            assert outcome.stdout.splitlines() == expected.splitlines()


def test_a_throw_is_blamed_only_where_nothing_could_catch_it(driver):
    driver.build(THROWER % "")
    for given, said in (("1", "`std::out_of_range` (vector)"), ("2", "stoi: no conversion")):
        outcome = ran(driver, given)
        assert outcome.status == runs.RUNTIME_ERROR
        assert said in repr(outcome)

    driver.build(THROWER % "try { if (kind == 3) throw Done(); } catch (Done&) {}")
    assert ran(driver, "0").stdout == "end\n"
    for checked in (False, True):
        outcome = ran(driver, "3", checked)
        assert outcome.status == runs.PLATFORM_LIMIT
        assert "threw `Done`" in outcome.note
