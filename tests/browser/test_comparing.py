"""Checking a solution against a trusted program in the page."""

from playwright.sync_api import expect

from tests.browser.test_saving import write
from tests.browser.visitor import link

NO_SOLVER = """from gridproof import CharGrid, Problem
grid = CharGrid(".#", rows=(1, 6), columns=(1, 6))
problem = Problem(title="Walls", input=grid, samples=[("2 3\\n.#.\\n#..\\n", "2\\n0 1\\n")])
"""
READ = "n, m = map(int, input().split())\nrows = [input() for _ in range(n)]\n"
# The number of walls, and then the rows that have one.
TRUSTED = (
    READ
    + 'print("".join(rows).count("#"))\n'
    + 'print(*(at for at, row in enumerate(rows) if "#" in row))\n'
)
ONE_WALL_A_ROW = TRUSTED.replace('"".join(rows).count("#")', 'sum("#" in row for row in rows)')


def test_a_trusted_program_is_tested_compared_with_followed_and_shared(visit):
    me = visit(link("custom", d=NO_SOLVER, c=ONE_WALL_A_ROW))
    page = me.page
    page.click("#check")
    me.settle()
    expect(me.messages).to_contain_text("needs a trusted program")

    write(me, "trusted", TRUSTED + "1 / 0\n")
    assert me.check() == "inconclusive"
    assert "The trusted program crashed on" in me.text("#verdict")
    expect(page.locator("#trusted .cm-faulty")).to_have_text("1 / 0")

    write(me, "trusted", TRUSTED)
    assert me.check() == "wrong_answer"
    assert "differs from the trusted program" in me.text("#verdict")
    assert me.input == "1 2\n##\n"
    assert (me.output, me.text("#your-output")) == ("2\n0\n", "1\n0")
    assert page.locator("iframe").count() == 3  # the problem's and each program's

    me.type("2 1\n#\n#\n")
    assert (me.output, me.text("#both-verdict")) == ("2\n0 1\n", "The outputs agree.")
    me.press("Edit")
    page.locator("#tool-list button", has_text=".").click()
    me.click(1, 1)
    assert (me.input, me.output, me.text("#your-output")) == ("2 1\n.\n#\n", "1\n1\n", "1\n1")
    write(me, "code", "print(0)")
    me.type("1 3\n###\n")
    assert (me.output, page.locator("#your-output").count()) == ("3\n0\n", 0)

    me.press("Solve")
    friend = visit(me.share())
    friend.press("Run the problem file")
    assert (friend.output, friend.page.locator("iframe").count()) == ("", 1)
    friend.press("Run it")
    expect(friend.page.locator("#output")).to_have_text("3\n0")


def test_a_problem_with_rules_takes_a_trusted_program_and_a_way_to_compare(visit):
    trusted = "n, m, k = map(int, input().split())\nprint('Bhinneka' if n == m else 'Chaneka')"
    me = visit(link("castle", i="3 3 0\n", c="print('Bhinneka because')", t=trusted))
    assert me.check("#run") == "wrong_answer"
    me.page.click("#comparing-options summary")
    me.page.locator("#comparing select").first.select_option("its first word")
    expect(me.page.locator("#stale")).to_contain_text("the way of comparing changed")
    expect(me.page.locator("#both-verdict")).to_have_text("The outputs agree.")
    me.type("3 3 1\n1 2\n")
    assert "disagrees with the problem's own answer" in me.text("#both-verdict")
    assert (me.output, me.text("#trusted-output")) == ("Chaneka\n", "Bhinneka")
