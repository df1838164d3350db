"""The checks and the widths of types, with the page's own compiler."""

from dataclasses import replace

from gridproof.checking.runs import FINISHED, RUNTIME_ERROR, Run
from gridproof.problems import built_in
from tests.support import ROOT
from tests.undefined_programs import EXPECTED, FAULTS, HARMLESS, WIDE_OUTPUT, WIDTHS
from tools.cpp_driver import CppDriver


def run(text, checked=True):
    return Run(text, 30, 10_000, checked=checked)


def test_faults_are_named_and_types_have_the_judges_widths(browser, host):
    with browser.new_context() as context:
        driver = CppDriver(context.new_page(), host.url, ROOT / "dist")
        assert (driver.build(FAULTS).status, driver.tries) == (FINISHED, 1)
        harmless = driver.run(run(HARMLESS))
        assert (harmless.status, harmless.diagnostics, harmless.stdout) == (FINISHED, (), "done\n")
        for given, (line, text) in EXPECTED.items():
            outcome = driver.run(run(given))
            assert [str(found) for found in outcome.diagnostics] == [f"{text}, line {line}"]
            survives = "overflows" in text or "shifted" in text
            assert outcome.status == (FINISHED if survives else RUNTIME_ERROR)
        assert driver.run(run("7 5", checked=False)).diagnostics == ()

        built = driver.build(WIDTHS, problem=replace(built_in("castle"), long_bits=64))
        assert driver.tries == 1
        assert {found.line for found in built.diagnostics} == {20}
        for checked in (True, False):
            outcome = driver.run(run("", checked))
            assert (outcome.stdout, outcome.doubt) == (WIDE_OUTPUT, "")
        assert "line 29" in driver.run(run("x")).doubt
