"""Problem files in the page."""

import pytest
from playwright.sync_api import expect

from gridproof.files.links import pack
from gridproof.problems import NAMES
from tests.browser.visitor import link
from tests.support import EXAMPLES, ROOT, example, solved
from tests.test_docs import blocks
from tools.site import build_site


def test_new_problem_gives_a_board_a_table_an_opponent_and_a_draft(visit):
    me = visit()
    me.press("New problem")
    expect(me.page.locator("#output")).to_have_text("First")
    assert [me.color_at(1, 1), me.color_at(2, 3), me.color_at(2, 2)] == ["red", "red", "white"]
    source = me.downloaded(lambda: me.press("Download"))
    assert source == (ROOT / "examples/corner_the_queen.py").read_bytes()
    me.press("Play")
    me.page.select_option("#side", "1")
    expect(me.page.locator("#moves li")).to_have_count(1)

    me.page.reload()
    assert (me.output, me.page.locator("iframe").count()) == ("", 0)
    me.press("Run the problem file")
    expect(me.page.locator("#moves li")).to_have_count(1)


def test_a_file_that_is_too_long_is_refused_and_replaces_nothing(visit):
    me = visit()
    me.press("New problem")
    file = {"name": "long.py", "mimeType": "text/plain", "buffer": b"#" * (2**20 + 1)}
    me.page.set_input_files("#problem-file", file)
    expect(me.messages).to_contain_text("long.py is over our limit of 1 MB")
    assert me.output == "First\n"
    me.page.set_input_files("#problem-file", ROOT / "examples/keys_and_doors.py")
    assert (me.output.strip().isdigit(), me.text("#messages")) == (True, "")


@pytest.mark.parametrize("is_run", [False, True])
def test_inputs_open_and_are_saved_while_the_problem_file_gives_no_problem(visit, is_run):
    me = visit(link("custom", d="problem = 1 // 0"))
    if is_run:
        me.press("Run the problem file")
        expect(me.messages).to_contain_text("ZeroDivisionError")
    me.open_file("1 2\r\n".encode("utf-16"))
    expect(me.page.locator("#input")).to_have_value("1 2\n")
    large = "3 4\n" * 200_000
    me.open_file(large.encode())
    expect(me.page.locator("#input")).to_have_value("")
    me.press("More ways to send this")
    assert pack(large) in me.downloaded(lambda: me.press("Save as a file")).decode()


def test_every_example_runs(visit):
    me = visit()
    me.press("New problem")
    for path in EXAMPLES:
        problem = example(path.stem)
        me.page.select_option("#examples", label=path.name)
        assert me.output == solved(problem, problem.sample_inputs[0])[0]
        assert me.text("#reason")
        me.press("Random")
        assert me.output == solved(problem, me.input)[0]


def test_the_tutorial_from_a_link(visit):
    attempt, _, problem = blocks("tutorial.md", "python")
    me = visit(link("custom", d=problem, c=attempt))
    assert (me.output, me.page.locator("iframe").count()) == ("", 0)
    assert me.check() == "wrong_answer"
    assert (me.output, me.text("#size")) == ("Case #1: 2\n", "2 × 2")
    me.go(link("custom", d=problem + "# another"))
    assert me.output == ""


HOSTILE = """from gridproof import *
TAG = "<img src=x onerror=alert(1)>"
def moves(board, n):
    return [n - 1] if n else []
problem = Problem(
    title=TAG, summary=TAG, url="javascript:alert(1)", samples=["1 1\\n.\\n"],
    input=CharGrid({".": TAG}, rows=(1, 9), columns=(1, 9)),
    rules=Game(start=lambda board: 30_000 + board.rows, moves=moves),
    solve=lambda board: 1 // (board.columns - 9) * 0 or "First",
    explain=lambda board: Scene(TAG, [Marks(TAG, [(1, 1)])]),
)"""


def test_a_files_text_stays_text_and_its_mistakes_are_located(visit):
    me = visit(link("custom", d=HOSTILE))
    me.press("Run")
    assert me.text("#reason") == me.text("#title") == "<img src=x onerror=alert(1)>"
    assert me.page.locator("main img, a[href^=javascript]").count() == 0
    assert me.type("1 9\n.........") == "error"
    expect(me.messages).to_contain_text("problem file, line 9: ZeroDivisionError")
    me.type("1 1\n.")
    assert me.check("#verify-file") == "wrong_answer"
    assert me.text("#counterexample") == "2 1\n.\n.\n"


CHATTY = """from gridproof import *
print("<b>loaded</b>")
def start(board):
    print("rows:", board.rows)
    if board.rows < 3:
        return Cell(1, 1)
def goal(board, cell):
    return board[cell] == "#"
def valid(board):
    while board.rows == 4: pass
    return True
problem = Problem(
    title="t", samples=["1 2\\n.#\\n"],
    input=CharGrid(".#", rows=(1, 9), columns=(1, 9), valid=valid),
    rules=Search(start=start, steps=lambda board, cell: board.neighbours(cell), goal=goal),
)
import gridproof.files.guarding; gridproof.files.guarding.SECONDS = 1"""


def test_a_files_prints_are_shown_and_its_mistakes_and_hangs_are_located(visit):
    me = visit(link("custom", d=CHATTY))
    me.press("Run")
    expect(me.page.locator("#printed")).to_be_visible()
    assert (me.output, me.text("#printed")) == ("1\n", "<b>loaded</b>\nrows: 1\n")
    me.type("3 1\n.\n.\n#")
    expect(me.messages).to_contain_text("line 3: TypeError: `start` gave None")
    assert me.text("#printed") == "<b>loaded</b>\nrows: 3\n"
    me.type("4 1\n.\n.\n.\n#")
    expect(me.messages).to_contain_text("line 10: on a board of 4×1, `valid` did not finish")


def test_a_report_goes_stale_and_plays_only_its_own_board(visit):
    source = (ROOT / "examples/corner_the_queen.py").read_text()
    me = visit(link("custom", d=source, c="print('First')"), viewport={"width": 390, "height": 720})
    report, play = me.page.locator("#report"), me.page.locator("#play-claim")
    assert me.check() == "wrong_answer"
    assert (me.input, report.get_attribute("data-stale")) == ("1 1\nQ\n", None)

    me.page.locator("#verdict").evaluate("(verdict) => verdict.scrollIntoView({block: 'center'})")
    place = me.board.bounding_box()["y"]
    me.page.locator("#input").evaluate(
        "(box, text) => { box.value = text; box.dispatchEvent(new InputEvent('input')) }",
        "1 2\n.Q\n",
    )
    me.settle()
    assert me.board.bounding_box()["y"] == pytest.approx(place, abs=1)
    expect(me.page.locator("#report[data-stale]")).to_contain_text("the input changed")
    play.click()
    me.settle()
    assert (me.input, me.text("#size")) == ("1 1\nQ\n", "1 × 1")
    assert report.get_attribute("data-stale") is None

    me.press("Check")
    me.page.locator("#code .cm-content").press_sequentially("#")
    expect(me.page.locator("#report[data-stale]")).to_contain_text("the code changed")
    me.press("Problem file")
    me.page.locator("#definition .cm-content").press_sequentially("#")
    expect(report).to_contain_text("the code and the problem file changed")
    expect(play).to_be_disabled()


def test_a_file_that_never_ends_gives_way_to_the_next(visit):
    me = visit(link("custom", d="while True: pass"))
    me.page.click("#run-problem")
    me.page.wait_for_selector("body[data-state=busy]")
    me.page.select_option("#examples", label="keys_and_doors.py")
    assert me.output.strip().isdigit()


def test_a_coachs_site_has_their_problem_in_the_menu(visit, host, tmp_path):
    host.folder = tmp_path / "site"
    build_site(host.folder, [ROOT / "examples/keys_and_doors.py"])
    me = visit(link("keys_and_doors", i="1 5\naS.AT\n"))
    assert me.output == "5\n"
    expect(me.page.locator("#problem option")).to_have_count(len(NAMES) + 1)
