"""C and C++ in the Check panel, and the lines that a report points at."""

from playwright.sync_api import expect

from tests.browser.test_saving import recent, reload, write
from tests.browser.visitor import link

BOARD = "5 3 0\n"
# On an empty board the first player wins unless it is square.
SOLUTION = """#include <cstdio>
#include "names.h"
int seen[4];
int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    seen[n] = 1;
    fputs("thinking", stderr);
    puts(n == m ? SECOND : FIRST);
}
"""
NAMES = 'const char *FIRST = "Chaneka",\n  *SECOND = "Bhinneka";\n'
AT_CURSOR = "(host) => host.shadowRoot.getSelection().anchorNode.parentElement.closest('.cm-line')"


def line_at_cursor(me, editor):
    return me.page.locator(f"#{editor}").evaluate(f"{AT_CURSOR}?.textContent")


def test_cpp_is_recognised_built_mended_and_shared(visit):
    me = visit(link("castle", i=BOARD, c=SOLUTION))
    page = me.page
    expect(page.locator("#code-language option:checked")).to_have_text("C++ (detected)")
    assert page.locator("iframe").count() == 0

    page.click("#check")
    expect(page.locator("#check-text")).to_contain_text("ompiler")
    page.click("#stop")
    assert (me.text("#check-text"), page.locator("iframe, #verdict").count()) == ("Stopped.", 0)

    page.click("#cpp-options summary")
    broken = NAMES.replace('"Bhinneka"', "Bhinneka").encode()
    page.set_input_files("#header-files", {"name": "names.h", "mimeType": "", "buffer": broken})
    page.click("#cpp-options summary")
    assert me.check("#run") == "compile_error"
    me.press("names.h, line 2")
    expect(page.locator("#header .cm-said")).to_contain_text("undeclared identifier 'Bhinneka'")
    assert line_at_cursor(me, "header") == "  *SECOND = Bhinneka;"
    write(me, "header", NAMES)
    expect(page.locator("#stale")).to_contain_text("the header files changed")
    expect(page.locator("#header .cm-said")).to_have_count(0)

    assert me.check("#run") == "runtime_error"
    assert "index 5 is outside `seen`, line 7" in me.text("#verdict")
    expect(page.locator("#code .cm-faulty")).to_have_text("    seen[n] = 1;")
    assert me.check() == "runtime_error"
    assert me.text("#counterexample") == me.input != BOARD

    me.type("3 2 0\n")
    page.uncheck("#checks")
    fragment = me.share()
    me.choose("mimo")
    me.go(fragment)
    expect(page.locator("#cpp-summary")).to_have_text("(1 added, checks off)")
    assert page.locator("iframe").count() == 0
    assert me.check("#run") == "passed"
    page.get_by_text("Standard error").click()
    expect(page.locator("#stderr")).to_have_text("thinking")

    me.press("Make this my draft")
    me.press("Remove")
    assert any("names.h" in row for row in recent(me))


def test_marks_follow_their_lines_and_the_language_can_be_overruled(visit):
    me = visit(link("castle", i=BOARD, c="def half(n):\n    return n // 0\nhalf(4)\n"))
    page, said = me.page, me.page.locator("#code .cm-said")
    assert me.check("#run") == "runtime_error"
    expect(said).to_contain_text("Error: ZeroDivisionError")
    me.press("Line 2")
    assert line_at_cursor(me, "code") == "    return n // 0"

    page.keyboard.press("Control+Home")
    page.keyboard.insert_text("import os\n")
    expect(page.locator("#code .cm-stale")).to_have_text("    return n // 0")
    me.press("Line 2")
    page.keyboard.insert_text("#")
    expect(said).to_have_count(0)
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+z")
    expect(page.locator("#code .cm-faulty")).to_have_text("    return n // 0")

    write(me, "code", "int main() {\n}\n")
    expect(page.locator("#cpp-options")).to_be_visible()
    page.select_option("#code-language", "python")
    reload(me)
    expect(page.locator("#code-language")).to_have_value("python")
    assert me.check("#run") == "compile_error"
    expect(said).to_contain_text("SyntaxError")
    expect(page.locator("#cpp-options")).to_be_hidden()
