"""The tests' own warm pages save the starts that they are meant to save."""

import pytest


def test_reloads_start_no_python(visit, host, lender, pytestconfig):
    if pytestconfig.option.cold or not lender.able:
        pytest.skip("the pages are cold")
    me = visit()
    me.type("1\n2 2\nPC\nMM\n")
    running = lender.pythons()
    for _ in range(3):
        me.page.reload()
        assert me.output.startswith("pwned you in 1 ")
    assert len(lender.pythons()) == len(running) > 0
    assert not any(path.endswith(".wasm") for path in host.requests)
