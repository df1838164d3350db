"""The tutorial's first steps, as it words them."""

from playwright.sync_api import expect

from tests.browser.test_guess import pasted
from tests.browser.test_saving import write
from tests.test_docs import blocks


def test_from_two_pasted_programs_to_a_drawn_counterexample(visit):
    attempt, accepted, _ = blocks("tutorial.md", "python")
    me = pasted(visit, blocks("tutorial.md", "text")[0])
    me.press("Next: paste the two programs")
    expect(me.page.locator("#trusted-box summary")).to_contain_text("Trusted program")
    write(me, "code", attempt)
    write(me, "trusted", accepted)
    assert me.check() == "wrong_answer"
    assert "differs from the trusted program on a board of 2×2" in me.text("#verdict")
    me.settle()
    assert (me.output, me.text("#your-output")) == ("Case #1: 2\n", "Case #1: 4")
