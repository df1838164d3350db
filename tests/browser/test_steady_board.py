"""The board under a pointer or a finger, on a laptop and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import link

LAPTOP = {"viewport": {"width": 1000, "height": 640}}
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
ADD_NOTE = """() => document.querySelector("#notes").append(
  Object.assign(document.createElement("p"), { textContent: "A long note. ".repeat(12) }))"""


def on_screen(me, row, column):
    frame, spot = me.board.bounding_box(), me.spot(row, column)
    return {"x": frame["x"] + spot["x"], "y": frame["y"] + spot["y"]}


def assert_stays(me, cell, place):
    """The cell's top left and bottom right are still where they were on the screen."""
    me.settle()
    me.frame()
    for corner in place:
        me.page.mouse.move(**corner)
        expect(me.page.locator("#hover")).to_contain_text("Row {}, column {}".format(*cell))


def corners(me, row, column):
    return [on_screen(me, row + side, column + side) for side in (-0.42, 0.42)]


def choose_case(me, number):
    me.page.fill("#case", str(number))
    me.page.press("#case", "Enter")
    me.settle()


@pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_board_stays_still_while_someone_edits_or_plays(visit, screen):
    me = visit(link("mimo"), **screen)
    choose_case(me, 7)
    sample = me.input
    me.press("Edit")
    me.press("Add token")
    me.board.scroll_into_view_if_needed()
    place, mouse = corners(me, 5, 4), me.page.mouse
    for index, spot in enumerate([on_screen(me, 5, column) for column in (2, 3, 4)]):
        mouse.move(**spot, steps=3)
        if index == 0:
            mouse.down()
            me.page.evaluate(ADD_NOTE)
        me.settle()
        me.frame()
    mouse.up()
    assert_stays(me, (5, 4), place)
    assert me.input == sample.replace("6 4 11", "6 4 14") + "5 2\n5 3\n5 4\n"
    me.page.evaluate('document.querySelector("#notes").lastChild.remove()')
    assert_stays(me, (5, 4), place)

    me.press("Play")
    me.board.scroll_into_view_if_needed()
    place = corners(me, 5, 4)
    for spot in [on_screen(me, *cell) for cell in [(1, 1), (5, 4), (5, 3), (5, 2), (5, 1)]]:
        mouse.click(**spot)
        assert_stays(me, (5, 4), place)
    expect(me.page.locator("#choices")).to_have_text("Play (5, 4) to (5, 1), 4 cells")


def test_a_pinch_zooms_and_only_one_finger_paints(visit):
    before = "1\n3 4\nPEEC\nEEEE\nMEEM\n"
    me = visit(link("mvp", i=before), **PHONE)
    me.press("Edit")
    me.press("W water")
    me.board.scroll_into_view_if_needed()
    screen = me.page.context.new_cdp_session(me.page)

    def touch(kind, *spots):
        fingers = [spot | {"id": at} for at, spot in enumerate(spots)]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
        me.settle()

    def width():
        left, _, right, _ = me.board_box()
        return right - left

    fitted = width()
    first, second, third, last = (on_screen(me, 2, column) for column in (1, 2, 3, 4))
    touch("Start", first)
    touch("Start", first, last)
    touch("Move", first, third)
    touch("End")
    assert (me.input, width()) == (before, pytest.approx(fitted * 2 / 3, abs=4))

    me.press("Fit")
    first, second, last = (on_screen(me, 2, column) for column in (1, 2, 4))
    touch("Start", first)
    touch("Move", second)
    touch("End")
    touch("Start", last)
    touch("End")
    expect(me.page.locator("#input")).to_have_value(before.replace("EEEE", "WWEW"))
    me.page.evaluate("scrollTo(0, 0)")
    me.board.tap(position=me.spot(1, 1))
    expect(me.page.locator("#reason")).to_contain_text("Not valid yet")
    expect(me.messages).not_to_be_in_viewport()  # where it would cover the board


def test_nothing_of_an_edit_lingers_into_another_case_or_a_game(visit):
    before = "2\n2 3 1\n1 3\n2 3 2\n1 3\n2 2\n"
    me = visit(link("mimo", i=before))
    me.press("Edit")
    me.click(1, 3)
    assert me.text("#tool-hint") == "Now pick where (1, 3) goes."
    me.press("Next case")
    me.click(2, 1)
    assert (me.input, me.text("#tool-hint")) == (before, "Now pick where (2, 1) goes.")
    me.board.press("Escape")
    assert me.text("#tool-hint") == ""

    me.page.fill("#rows", "0")
    me.page.press("#rows", "Enter")
    expect(me.messages).to_contain_text("The number of rows must be from 1 to")
    assert me.page.input_value("#rows") == "2"
    me.press("Previous case")
    assert me.text("#messages") == ""

    me.press("Add token")
    me.press("Play")
    expect(me.page.locator("#tools")).to_be_hidden()
    me.press("Hint")
    me.click(1, 3)
    me.click(1, 2)
    assert [me.color_at(1, 2.5), me.color_at(2, 1.5)] == ["orange", "purple"]
    me.press("Edit")
    me.click(2, 3)
    assert me.input == before.replace("2 3 1\n1 3\n", "2 3 2\n1 3\n2 3\n")

    me.go(link("mimo", i="1\n2 13 1\n1 13\n") + "&w=play")
    for place in ("#reason", "#game-warning"):
        expect(me.page.locator(place)).to_contain_text("at least 2,048 more moves")


def test_a_phone_shows_playback_with_the_board_and_errors_anywhere(visit):
    me = visit(**PHONE)
    me.page.fill("#step", "1")
    expect(me.page.locator("#caption")).to_contain_text("Step 1")
    me.page.eval_on_selector("#board-panel", "(panel) => panel.scrollIntoView()")
    for part in ("#case", "#board", "#play-pause", "#step", "#caption"):
        expect(me.page.locator(part)).to_be_in_viewport(ratio=0.99)
    lines = """(button) => {
      const range = document.createRange();
      range.selectNodeContents(button);
      return range.getClientRects().length;
    }"""
    assert me.page.eval_on_selector("#play-pause", lines) == 1

    me.type("1\n2 2\nPX\nMM\n")
    for view in ("Check", "Solve"):
        me.press(view)
        for top in (10_000, 0):
            me.page.evaluate("(top) => scrollTo(0, top)", top)
            expect(me.messages).to_be_in_viewport(ratio=0.99)
    me.press("Put the messages away")
    expect(me.messages).not_to_be_in_viewport()
    me.type("1\n2 2\nPY\nMM\n")
    me.page.evaluate("scrollTo(0, 0)")
    expect(me.messages).to_be_in_viewport(ratio=0.99)


def test_going_to_a_cell_that_is_typed_or_named(visit):
    me = visit(link("castle", i="5000 9000 1\n1 7000\n"))
    hover = me.page.locator("#hover")

    def go_to(text):
        me.page.fill("#go-to", text)
        me.page.press("#go-to", "Enter")

    me.page.locator("#reason").get_by_role("button", name="(1, 7000)").click()
    expect(hover).to_contain_text("Row 1, column 7,000: special cell")
    for text, row, column in [("(12,345)", 12, 345), ("Row 4,000, column 2", 4000, 2)]:
        go_to(text)
        expect(hover).to_contain_text(f"Row {row:,}, column {column}:")
        me.board.press("ArrowRight")
        expect(hover).to_contain_text(f"Row {row:,}, column {column + 1}:")
    me.board.hover()
    expect(hover).to_contain_text("Row 4,000, column 2:")  # in the middle, and large enough to hit
    go_to("5001 1")
    expect(me.messages).to_contain_text("(5001, 1) is not on this board of 5,000 × 9,000")
    go_to("7")
    expect(me.messages).to_contain_text("type its row and then its column")
    go_to("7 7")
    assert me.text("#messages") == ""
