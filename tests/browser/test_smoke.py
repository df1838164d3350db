"""The page's main jobs, once each. These are the browser tests that `--quick` runs."""

import pytest

from tests.browser.visitor import link

MINE = "1\n2 2\nPC\nMM\n"


def test_a_first_visit_solves_and_draws_the_sample(visit):
    me = visit(cold=True)
    assert len(me.page.workers) == 1
    assert me.output.startswith("pwned you in 8 ")
    assert [me.color_at(3.3, 1.3), me.color_at(1.3, 1.3)] == ["green", "blue"]


@pytest.mark.slow
def test_an_input_is_kept_and_shared_but_a_new_visitor_starts_clean(visit):
    me = visit()
    sample = me.input
    assert me.type("1\n2 2\nPC\nMX\n") == "error"
    assert "unknown cell 'X'" in me.text("#messages")
    me.type(MINE)
    fragment = me.share()

    tab = me.new_tab(link("castle", i="7 7 0"))
    assert tab.output == "Bhinneka\n"
    me.type(MINE.replace("PC\nMM", "PM\nMC"))
    assert "pwned" not in me.output  # the other tab's problem did not reach this one
    me.page.reload()
    assert (me.settle(), me.input) == ("ready", "1\n2 2\nPM\nMC\n")

    other = visit()
    assert other.input == sample
    other.go(fragment)
    assert (other.input, other.output[:15]) == (MINE, "pwned you in 1 ")


def test_a_wrong_solution_is_refuted(visit):
    me = visit(link("castle", c="print('Chaneka')"))
    assert me.check() == "wrong_answer"
    assert me.text("#counterexample") == "1 1 0\n"
