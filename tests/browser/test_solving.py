"""From an input to its answer and its picture."""

from random import Random

import pytest
from playwright.sync_api import expect

from gridproof.checking.generating import generate
from gridproof.problems import built_in
from tests.browser.visitor import link
from tests.support import CASES, FIRST_THREE, solved
from tests.test_reader import SILENT, WARNED


def generated(name, kind, cases=None):
    return built_in(name).format.write(generate(built_in(name), kind, Random(1), cases))


def test_opens_on_a_solved_sample_with_its_route_drawn(visit):
    me = visit(wait=False, device_scale_factor=2)
    expect(me.page.locator("#progress")).to_be_visible()
    assert me.output == solved("mvp", me.input)[0]
    assert me.board.evaluate("(c) => c.width / c.clientWidth") == 2
    corners = [(1.3, 1.3), (2.3, 4.3), (1.3, 4.3), (2.3, 1.3)]
    assert [me.color_at(*cell) for cell in corners] == ["blue", "orange", "purple", "white"]
    assert [me.color_at(4, 3), me.color_at(2, 3)] == ["dark", "white"]
    me.board.hover(position=me.spot(2, 4))
    expect(me.page.locator("#hover")).to_contain_text("Row 2, column 4: unit · 1 from patch A")
    me.press("Copy")
    assert me.page.evaluate("navigator.clipboard.readText()") == me.output


def test_known_cases_and_untidy_files(visit):
    me = visit()
    for case in CASES:
        me.choose(case.parent.name)
        assert me.type(case.read_text()) == "ready"
        assert me.output == case.with_suffix(".ans").read_text()
    sample = built_in("mvp").sample_inputs[0]
    for name, change in (SILENT | WARNED).items():
        data = change(sample)
        me.open_file(data if isinstance(data, bytes) else data.encode())
        assert me.output == solved("mvp", sample)[0], name
        assert ("Warning" in me.text("#messages")) == (name in WARNED), name


@pytest.mark.parametrize("name", FIRST_THREE)
def test_full_size_cases_inside_pyodide(visit, name):
    """Integers are narrower there."""
    me = visit(link(name))
    by_name = {"mvp": "open corridor maze", "mimo": "aliased scattered one-row many-cases"}
    kinds, pictures = by_name.get(name, "inner knife-edge staircase one-column").split(), set()
    for kind in kinds:
        text = generated(name, kind)
        assert me.open_file(text.encode()) == "ready"
        assert me.output == solved(name, text)[0]
        rows, columns = text.splitlines()[name != "castle"].split()[:2]
        assert me.text("#size") == f"{int(rows):,} × {int(columns):,}"
        pictures.add(me.picture())
    assert len(pictures) == len(kinds)
    if name == "castle":
        # These two cells' numbers differ by exactly 2³², so narrow keys would call them equal.
        assert me.type("200000 200000 2\n2 2\n21476 167298\n") == "ready"
        for too_big in (2**31, 2**32 + 1, 2**64 + 1):
            assert me.type(f"2 2 1\n2 {too_big}\n") == "error"


def test_points_too_many_for_shapes_are_drawn_where_they_are(visit):
    me = visit(link("castle"))
    block = [f"{row} {column}" for row in range(401, 501) for column in range(101, 201)]
    me.open_file("\n".join(["600 600 10000", *block]).encode())
    inside, outside = [(404, 104), (497, 197)], [(396, 104), (404, 96), (505, 197), (497, 205)]
    assert {me.color_at(*cell) for cell in inside} == {"blue"}
    assert {me.color_at(*cell) for cell in outside} == {"white"}


def test_a_line_of_output_leads_to_its_case(visit):
    me = visit(link("mimo"))
    me.open_file(("10000\n" + "".join(f"{n} 2 1\n1 2\n" for n in range(1, 10_001))).encode())
    me.page.eval_on_selector("#output-box", "(box) => { box.scrollTop = 20 * 7000; }")
    me.page.click("#output-box", position={"x": 30, "y": 8 + 50})
    expect(me.page.locator("#size")).to_have_text("7,003 × 2")
    me.page.keyboard.press("End")
    expect(me.page.locator("#size")).to_have_text("10,000 × 2")


def test_an_error_leads_to_its_place_and_keeps_the_text(visit):
    me, text = visit(), "1\n2 3\nPEC\nM<M\n"
    assert me.type(text) == "error"
    assert (me.output, me.input) == ("", text)
    expect(me.messages).to_contain_text("line 4, column 2: unknown cell '<'")
    me.press("Go to line 4")
    assert me.page.eval_on_selector("#input", "(t) => t.value[t.selectionStart]") == "<"

    assert me.type("1\n3 3\nPEC\nMM\nEEE\n") == "error"
    me.press("Go to line 4")
    me.page.keyboard.type("E")
    assert (me.settle(), me.input) == ("ready", "1\n3 3\nPEC\nMME\nEEE\n")


def test_errors_in_an_input_too_large_for_the_box_can_be_mended(visit):
    me, rows = visit(), ["1", "500 500", "PCMM" + "E" * 496] + ["E" * 500] * 499
    right = "\n".join(rows) + "\n"
    rows[252], rows[400] = "E" * 300 + "X" + "E" * 199, "E" * 499
    for encoding, line_end in (("utf-8", "\n"), ("utf-16", "\r\n")):
        me.open_file((line_end.join(rows) + line_end).encode(encoding))
        for line in (253, 401):
            me.press(f"Go to line {line}")
            assert me.text("#lines-range") == f"{line - 5} to {line + 5}"
            me.page.keyboard.type("E")
        assert me.output == solved("mvp", right)[0]
        me.press("Done")
        assert me.downloaded(lambda: me.press("Download it")) == right.encode()


def test_offers_the_problem_that_a_paste_fits(visit):
    me = visit()
    draft = me.input
    me.type("2 2 0\n")
    me.press("Switch to Imagination Castle, which it fits")
    expect(me.page.locator("#output")).to_have_text("Bhinneka")
    me.choose("mvp")
    assert me.input == draft


def test_sample_random_and_drop_can_be_undone(visit):
    me = visit(link("castle"))
    inputs = [me.input]
    for name in ("Random", "Sample"):
        me.press(name)
        inputs.append(me.input)
        assert me.output == solved("castle", me.input)[0]
    me.page.evaluate("""() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["7 7 0\\r\\n"], "a.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }""")
    assert (me.output, me.input) == ("Bhinneka\n", "7 7 0\n")
    assert inputs[0] != inputs[1]
    for earlier in reversed(inputs):
        me.press("Undo")
        assert me.input == earlier
    me.press("Redo")
    assert me.input == inputs[1]


def test_sample_does_not_spell_out_the_bytes_of_a_large_input(visit):
    # For the largest inputs, that text is longer than a string may be.
    me = visit(link("castle"), before="Uint8Array.prototype.toString = () => 'x'.repeat(2 ** 40)")
    sample = me.input
    me.open_file(b"7 7 0" + b"\n" * 500_000)
    assert me.input == ""
    me.press("Sample")
    assert me.input == sample


def test_a_huge_paste_stays_outside_the_box_and_new_input_cancels_it(visit):
    me, game = visit(), generated("mvp", "open")[2:]
    paste = """(box, game) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "20\\n" + game.repeat(20));
      box.select();
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
      return [document.body.dataset.state, box.value];
    }"""
    assert me.page.eval_on_selector("#input", paste, game) == ["busy", ""]
    expect(me.page.locator("#held")).to_contain_text("20.0 MB")
    expect(me.page.locator("#progress")).to_be_visible()
    me.type("1\n2 2\nPC\nMM\n")
    assert me.output.startswith("pwned you in 1 ")
    me.press("Undo")
    assert me.output.count("1998") == 20


def test_pan_zoom_and_fit(visit):
    me = visit(link("castle", i="3 3 0"), has_touch=True)
    fitted = me.board_box()

    def width():
        left, _, right, _ = me.board_box()
        return right - left

    me.drag((2, 2), (2, 2.5))
    assert me.board_box()[0] == pytest.approx(fitted[0] + 48, abs=2)
    me.page.mouse.wheel(0, 200)
    assert width() < 250
    me.press("Fit")
    assert me.board_box() == fitted
    me.page.mouse.move(0, 0)
    me.board.press("-")
    assert width() == pytest.approx(288 / 1.5, abs=2)
    me.board.press("0")
    me.board.press("Shift+ArrowRight")
    assert me.board_box()[0] == pytest.approx(fitted[0] - 80, abs=2)
    me.board.press("0")

    frame, touch = me.board.bounding_box(), me.page.context.new_cdp_session(me.page)
    x, y = frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] / 2
    for kind, gap in (("touchStart", 100), ("touchMove", 80), ("touchMove", 60)):
        points = [{"x": x - gap, "y": y}, {"x": x + gap, "y": y}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert width() == pytest.approx(288 * 0.6, abs=3)
