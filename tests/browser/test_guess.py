"""The Guess view: from a pasted sample to a problem file."""

from playwright.sync_api import expect

from tests.support import ROOT

SAMPLE = "3 4\nS..#\n.#..\n....\n"
STATEMENT = "Input\nThe first line has n and m (1≤n,m≤103).\nEach cell is '.', '#' or 'S'."


def pasted(visit, sample=SAMPLE, **options):
    me = visit(**options)
    me.press("My problem isn't here")
    expect(me.page.get_by_label("Sample input", exact=True)).to_be_focused()
    me.page.keyboard.insert_text(sample)
    me.settle()
    return me


def problem_file(me):
    me.press("Problem file")
    text = me.downloaded(lambda: me.page.click("#save-problem")).decode()
    me.press("Guess")
    return text


def test_a_guess_is_shown_and_changed_in_one_sandbox(visit):
    me = pasted(visit, "3 4\nS..#\n.é.\n", viewport={"width": 390, "height": 720}, bypass_csp=True)
    page = me.page
    expect(page.locator("#guess-status")).to_contain_text("Sample 1, line 3")
    me.press("Show the line")
    assert page.evaluate("document.activeElement.selectionStart") == len("3 4\nS..#\n")

    page.fill("#sample-input-1", SAMPLE)
    page.fill("#statement", STATEMENT)
    me.settle()
    sandbox = page.query_selector("iframe")
    assert page.locator(".coloured .names").all_text_contents() == ["n m", "grid", "", ""]
    expect(page.locator("#guess-examples canvas")).to_have_count(4)
    rows = page.get_by_role("textbox", name="n is from")
    expect(rows).to_have_value("1 to 1000")
    page.get_by_role("radio", name="103", exact=True).check()
    expect(rows).to_have_value("1 to 103")

    rows.fill("many")
    rows.press("Enter")
    expect(page.locator("#guess-assumptions")).to_contain_text("Not changed.")
    rows.fill("2 to 7")
    rows.press("Enter")
    me.settle()
    expect(rows).to_be_focused()
    assert "Int(2, 7)" in problem_file(me)
    assert sandbox.evaluate("(frame) => frame.isConnected") and page.locator("iframe").count() == 1

    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate("axe.run({ iframes: false })")["violations"] == []


def test_a_guess_survives_a_reload_waits_in_a_link_and_spares_an_edited_file(visit):
    me = pasted(visit, f"{STATEMENT}\nExample\nInput\n{SAMPLE}Output\n9\n")
    page = me.page
    me.press("Use it as the statement")
    expect(page.locator("#guess-samples")).to_contain_text("Sample 1, with its output")
    page.reload()
    me.settle()
    assert page.input_value("#statement").startswith(STATEMENT)
    expect(page.locator("#input")).to_have_value(SAMPLE)

    friend = visit(me.share())
    expect(friend.page.locator("#guess-found")).to_be_visible()
    waiting = friend.page.locator("#notes [data-owner=definition]")
    expect(waiting).to_have_count(1)
    friend.press("Next: paste the two programs")
    expect(waiting).to_have_count(0)
    friend.page.close()

    me.press("Problem file")
    page.click("#definition .cm-content")
    page.keyboard.press("Control+End")
    page.keyboard.insert_text("# mine")
    me.press("Guess")
    page.get_by_role("radio", name="103", exact=True).check()
    me.settle()
    kept = problem_file(me)
    assert kept.endswith("# mine") and "103" not in kept
    me.press("Replace my file with this guess")
    replaced = problem_file(me)
    assert "# mine" not in replaced and "103" in replaced


# Both count the rocks, but the second is wrong when the grid has none.
COUNTS_ROCKS = "import sys\nprint(sys.stdin.read().count('#'))"
NEEDS_A_ROCK = "import sys\nprint(max(1, sys.stdin.read().count('#')))"


def test_from_a_sample_to_a_counterexample_that_is_then_ruled_out(visit):
    me = pasted(visit)
    page = me.page
    me.press("Next: paste the two programs")
    for editor, program in (("#trusted", COUNTS_ROCKS), ("#code", NEEDS_A_ROCK)):
        page.click(f"{editor} .cm-content")
        page.keyboard.insert_text(program)
    assert me.check() == "wrong_answer"
    me.settle()
    assert "S" in me.input and "#" not in me.input
    assert me.text("#size") == " × ".join(me.input.split()[:2])

    me.press("This input isn't allowed")
    page.locator("#not-allowed").get_by_role("button", name="at least one cell").first.click()
    expect(page.locator("#verdict")).not_to_have_attribute("data-verdict", "wrong_answer")
    assert page.wait_for_selector("#verdict").get_attribute("data-verdict") == "passed"
