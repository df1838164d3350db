"""Several files in the Check panel."""

import csv
import io
import zipfile

from playwright.sync_api import expect

from gridproof.problems import built_in
from tests.browser.test_guess import COUNTS_ROCKS, NEEDS_A_ROCK, pasted
from tests.browser.test_saving import write
from tests.browser.visitor import link
from tests.support import right_program, solved

DRAFT = "print('my own draft')\n"
NAME = "=<b>Zoë, 007.py"
WRONG = built_in("castle").wrong_ideas[0].program
CRASHES = '#include <stdio.h>\n#include "own.h"\nint main() {\n  return CELLS[9];\n}\n'
PATIENT = {"timeout": 240_000}

_DROP = """(target, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
  const { x, y } = target.getBoundingClientRect();
  const where = { clientX: x + 5, clientY: y + 5, bubbles: true, cancelable: true, composed: true };
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, ...where }));
}"""


def table_of(page):
    return page.eval_on_selector_all(
        "#class-table tbody",
        """(groups) => groups.map((group) => [
          group.dataset.verdict,
          ...[...group.querySelectorAll("[scope=row]")].map((name) => name.textContent),
        ])""",
    )


def test_dropped_programs_give_a_table_with_reports_and_exports(visit):
    me = visit(link("castle", c=DRAFT))
    page, editor = me.page, me.page.locator("#code .cm-content")
    files = {NAME: WRONG, "bob.py": WRONG, "cy.c": CRASHES, "own.h": "int CELLS[2];"}
    files |= {"dan.py": "print(", "eve.java": "class Main {}", "task.txt": "Hello"}
    editor.evaluate(_DROP, files)
    expect(page.locator("#class-headline")).to_have_text(
        "5 programs: 3 failed, 1 did not compile, 1 got no verdict.", **PATIENT
    )
    expect(page.locator("#stop")).to_be_disabled(**PATIENT)
    assert table_of(page) == [
        ["wrong_answer", NAME, "bob.py"],
        ["runtime_error", "cy.c"],
        ["compile_error", "dan.py"],
        ["inconclusive", "eve.java"],
    ]
    assert page.locator("#class-table canvas").count() == 2
    assert "task.txt" in me.text("#class-notes")
    assert page.is_hidden("#class-stopped")

    text = me.downloaded(lambda: page.click("#class-csv")).decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [row["program"] for row in rows[:2]] == [f"'{NAME}", "bob.py"]
    tests = zipfile.ZipFile(io.BytesIO(me.downloaded(lambda: page.click("#class-tests"))))
    given, answer = (tests.read(rows[0]["input_name"] + end).decode() for end in (".in", ".ans"))
    assert solved("castle", given) == (answer, [])

    me.press("bob.py")
    assert (me.text("#report-file"), me.input, me.output) == ("bob.py", given, answer)
    assert editor.inner_text().strip() == DRAFT.strip()
    me.press("cy.c")
    assert "index 9 is outside `CELLS`" in me.text("#verdict")
    me.press("Open it in the editor")
    expect(page.locator("#code .cm-faulty")).to_contain_text("return CELLS[9];")
    assert page.is_hidden("#stale")
    assert page.evaluate("Object.values(localStorage).join()").count("my own draft") >= 1


def test_stop_keeps_the_rows_so_far_and_a_source_with_headers_is_no_class(visit):
    me = visit(link("castle", c=DRAFT))
    page, editor = me.page, me.page.locator("#code .cm-content")
    files = {"ann.py": WRONG, "bob.py": right_program("castle"), "cy.py": right_program("castle")}
    chosen = [
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        for name, text in files.items()
    ]
    page.set_input_files("#class-files", chosen)
    page.get_by_role("button", name="ann.py").click(**PATIENT)
    expect(page.locator("#report-file")).to_have_text("ann.py", **PATIENT)
    page.click("#stop")
    expect(page.locator("#class-stopped")).to_be_visible(**PATIENT)
    assert (table_of(page)[0], table_of(page)[-1][0]) == (["wrong_answer", "ann.py"], "not_checked")
    assert b"ann.py" in me.downloaded(lambda: page.click("#class-csv"))

    editor.evaluate(_DROP, {"sol.c": CRASHES, "own.h": "int CELLS[2];"})
    expect(editor).to_contain_text("return CELLS[9];")
    assert page.is_disabled("#stop")


def test_a_folder_of_programs_is_checked_on_a_guessed_problem(visit, tmp_path):
    for name, text in (("ann/sol.py", NEEDS_A_ROCK), ("bob/sol.py", NEEDS_A_ROCK), ("cy.py", "")):
        (file := tmp_path / name).parent.mkdir(exist_ok=True)
        file.write_text(text)
    me = pasted(visit)
    me.press("Next: paste the two programs")
    write(me, "trusted", COUNTS_ROCKS)
    me.page.set_input_files("#class-folder", tmp_path)
    headline = me.page.locator("#class-headline")
    expect(headline).to_have_text("3 programs: 2 failed, 1 got no verdict.", **PATIENT)
    expect(me.page.locator("#stop")).to_be_disabled(**PATIENT)
    assert table_of(me.page)[0] == ["wrong_answer", "ann/sol.py", "bob/sol.py"]
    me.press("bob/sol.py")
    assert "S" in me.input and "#" not in me.input
