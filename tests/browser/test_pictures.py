"""Groups, tables and frames, and the switches between a case's grids and queries."""

import json
from urllib.parse import parse_qs

from playwright.sync_api import expect

from tests.browser.visitor import link
from tests.support import ROOT

LAYERS = """from gridproof import *
def explain(board):
    def frame(step):
        return [Board.from_rows(["#" * step + "." * (12 - step)] * 2), Marks("Tip", [(1, step)])]
    numbers = [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, -1], [10] * 11 + [-1]]
    return Scene(str(1 // (board.rows - 1)), [
        Groups("Parts", numbers, caption=lambda step: f"Part {step}"),
        Heat("Sums", [[-9] + [-5] * 11] * 2, order=numbers, caption=str, shown=False, color="teal"),
        Frames("Days", 9, frame, caption=lambda step: f"Day {step}", shown=False),
    ])
problem = Problem(
    title="t", input=CharGrid(".#", rows=(1, 9), columns=(1, 12)), solve=lambda board: board.rows,
    explain=explain, samples=["2 12\\n" + "............\\n" * 2],
)"""


def run(visit, fragment, **options):
    me = visit(fragment, **options)
    me.press("Run the problem file")
    return me


def test_groups_tables_and_frames_play_back_and_a_faulty_scene_is_located(visit):
    me = run(visit, link("custom", d=LAYERS))

    def colors(*columns):
        return [me.color_at(0.8, column - 0.25) for column in columns]

    assert colors(1, 2, 3, 12) == ["orange", "blue", "green", "white"]
    me.page.fill("#step", "1")
    expect(me.page.locator("#caption")).to_have_text("Part 1")
    assert colors(2, 3) == ["blue", "white"]

    me.switch("Parts", on=False)
    me.switch("Sums")
    me.page.fill("#step", "2")
    assert colors(3, 4) == ["teal", "white"]

    me.switch("Sums", on=False)
    me.switch("Days")
    assert colors(8, 9) == ["grey", "white"]
    me.page.fill("#step", "3")
    expect(me.page.locator("#caption")).to_have_text("Day 3")
    assert [*colors(3, 4), me.color_at(1, 3)] == ["grey", "white", "orange"]
    assert me.downloaded(lambda: me.press("Export")).startswith(b"\x89PNG")
    me.press("Edit")
    assert colors(1) == ["white"]

    assert me.type("1 2\n.#\n") == "error"
    assert (me.output, colors(1, 2)) == ("1\n", ["white", "grey"])
    expect(me.messages).to_contain_text("problem file, line 6: ZeroDivisionError")
    faulty = me.page.locator("#definition .cm-faulty")
    expect(faulty).to_contain_text("return Scene(")
    me.press("Sample")
    expect(faulty).to_have_count(0)


def test_neighbouring_groups_never_share_a_colour_while_there_is_another(visit):
    groups = "Groups('g', [[*range(11), 11], [10, 10, *range(12, 22)]])"
    problem = "title='t', input=CharGrid('.', rows=(1, 9), columns=(1, 12))"
    source = f"from gridproof import *\nproblem = Problem({problem}, explain=lambda b: "
    text = "2 12\n" + "............\n" * 2
    me = run(visit, link("custom", d=f"{source}Scene('', [{groups}]))", i=text))
    top, bottom = ([me.pixel_at(row, column) for column in range(1, 13)] for row in (1, 2))
    assert len(set(top[:10])) == 10
    assert all(above != below for above, below in zip(top, bottom, strict=True))
    assert all(bottom[at] != bottom[at + 1] for at in range(1, 11))


def test_grids_and_queries_are_chosen_edited_shared_and_saved(visit):
    me = run(visit, json.loads((ROOT / "tests/formats/query_link_v1.json").read_text())["link"])
    page = me.page

    def chosen():
        me.settle()
        return [page.input_value(f"#{name}") for name in ("case", "sheet", "query")]

    def marked_line():
        marker, output = (
            page.locator(name).bounding_box() for name in ("#query-marker", "#output")
        )
        return marker and round((marker["y"] - output["y"]) / marker["height"])

    assert (chosen(), marked_line()) == (["2", "cave, layer 2", "2"], 5)
    assert (me.text("#query-answer"), me.color_at(1, 2)) == ("Answer: 12", "purple")
    height = page.locator("#query-marker").bounding_box()["height"]
    page.click("#output", position={"x": 9, "y": 2.5 * height})
    assert (chosen(), marked_line()) == (["1", "cave, layer 2", "3"], 2)
    page.keyboard.press("ArrowUp")
    assert (chosen()[2], marked_line(), me.text("#query-text")) == ("2", None, "SET 2 1")
    for _ in range(2):
        page.keyboard.press("ArrowDown")
        me.settle()
    assert (chosen(), marked_line()) == (["2", "cave, layer 2", "1"], 4)
    page.keyboard.press("ArrowUp")
    assert chosen() == ["1", "cave, layer 2", "3"]

    me.press("Edit")
    me.press("#")
    me.click(1, 2)
    me.press("Next grid")
    expect(page.locator("#tool-list button")).to_have_text(["Drag", "Paint a number"])
    assert (me.text("#size"), page.input_value("#rows")) == ("1 × 2", "2")
    me.press("Paint a number")
    me.click(1, 1)
    assert me.input.startswith("2\n2 2 2\n..\n..\n##\n..\n1 4\n")
    keys = parse_qs(me.share())
    assert (keys["s"], keys["q"]) == (["3"], ["3"])
    me.press("Previous query")
    page.reload()
    me.press("Run the problem file")
    assert chosen() == ["1", "walls", "2"]


PLANE = """from gridproof import *
stars = Lines("stars", "n", Place())
format = Format(Line(n=Int(1, 9)), stars, plane=(-99, 99), column_first=True)
problem = Problem(title="t", input=format, samples=["1\\n-3 2\\n"])"""


def test_a_plane_with_no_solver_is_edited_in_the_inputs_coordinates(visit):
    me = run(visit, link("custom", d=PLANE))
    assert (me.settle(), me.output) == ("ready", "")
    expect(me.page.locator("#no-answer")).to_contain_text("there is no answer")

    def go_to(text):
        me.page.fill("#go-to", text)
        me.page.press("#go-to", "Enter")

    go_to("9 9")
    expect(me.messages).to_contain_text("reaches from (-4, -1) to (1, 3)")
    me.press("Edit")
    me.press("Add star")
    go_to("-3 2")
    expect(me.page.locator("#hover")).to_have_text("Column -3, row 2: 1 star")
    go_to("-2 -1")
    me.page.keyboard.press("Enter")
    expect(me.page.locator("#input")).to_have_value("2\n-3 2\n-2 -1\n")
    expect(me.page.locator("#rows")).to_be_hidden()
