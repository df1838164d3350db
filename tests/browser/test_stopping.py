"""A problem file that never ends can be stopped, wherever its loop is."""

from playwright.sync_api import expect

from tests.browser.visitor import link

# The number of columns chooses which part loops.
LOOPING = """from gridproof import *
def loop_if(condition):
    while condition:
        pass
def explain(board):
    loop_if(board.columns == 3)
    return Scene("Drawn.", describe=lambda cell: loop_if(board.columns == 4))
problem = Problem(
    title="Loops", samples=["1 1\\n.\\n"], input=CharGrid(".", rows=(1, 9), columns=(1, 9)),
    rules=Game(start=lambda board: loop_if(board.columns == 5), moves=lambda board, at: []),
    solve=lambda board: loop_if(board.columns == 2) or "Second",
    explain=explain,
    generators={"tall": lambda rng, size: Board.from_rows(["."] * 9)},
)"""


def row_of(columns):
    return f"1 {columns}\n{'.' * columns}\n"


def stop(me):
    me.page.click("#stop-problem")
    expect(me.messages).to_contain_text("was stopped before it finished")
    assert (me.settle(), me.output, me.page.locator("iframe").count()) == ("error", "", 0)
    expect(me.page.locator("#busy")).to_be_hidden()


def test_a_file_that_loops_as_it_loads_stays_stopped_until_run(visit):
    me = visit(link("custom", d="while True: pass"))
    for _ in range(2):
        me.page.click("#run-problem")
        stop(me)


def test_solving_drawing_pointing_and_playing_can_be_stopped(visit):
    me = visit(link("custom", d=LOOPING, i=row_of(2)))
    me.page.click("#run-problem")
    stop(me)
    me.page.select_option("#kinds", "tall")  # which must not solve the stopped input first
    assert (me.output, me.text("#size"), me.text("#messages")) == ("Second\n", "9 × 1", "")
    me.page.fill("#input", row_of(3))
    stop(me)
    assert me.type(row_of(4)) == "ready"
    me.board.hover(position=me.spot(1, 1))
    stop(me)
    me.page.mouse.move(0, 0)
    assert me.type(row_of(5)) == "ready"
    me.page.click("[data-view=play]")
    stop(me)
    assert me.input == row_of(5)


def test_the_checks_own_stop_ends_a_file_that_is_stuck_inside_it(visit):
    stuck = LOOPING.replace("board.columns == 2", "board.rows > 1")
    me = visit(link("custom", d=stuck))
    me.press("Run")
    me.page.click("#verify-file")
    me.page.wait_for_timeout(1000)  # for the hunt to reach a board of two rows
    me.page.click("#stop")
    assert (me.output, me.text("#check-text"), me.text("#messages")) == ("Second\n", "Stopped.", "")
    me.board.hover(position=me.spot(1, 1))
    expect(me.page.locator("#hover")).to_contain_text("“.”")
