"""The rule of saving: what a person made is dropped only if they see it and can get it back."""

import json

from playwright.sync_api import expect

from tests.browser.test_sharing import FORMATS
from tests.browser.test_solving import generated
from tests.browser.visitor import link
from tests.support import ROOT

MINE = "1\n2 2\nPC\nMM\n"
OTHER = "1\n3 2\nMM\nCP\nEE\n"
KEPT = "kept under Recent"
PROBLEM_FILE = (ROOT / "examples/corner_the_queen.py").read_text().replace("Corner the", "My")
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, key = 0; size >= 1; size = Math.floor(size / 2)) {
    try { for (;;) localStorage.setItem(`filler ${key++}`, "x".repeat(size)); } catch {}
  }
}"""
LARGE_KEYS = """() => new Promise((done) => {
  const opening = indexedDB.open("gridproof");
  opening.onupgradeneeded = () => opening.result.createObjectStore("inputs");
  opening.onsuccess = () => {
    const keys = opening.result.transaction("inputs").objectStore("inputs").getAllKeys();
    keys.onsuccess = () => done(keys.result);
  };
})"""


def reload(me):
    me.page.reload()
    me.settle()


def editor(me, name):
    return me.page.locator(f"#{name} .cm-content")


def write(me, name, text):
    editor(me, name).click()
    me.page.keyboard.press("Control+a")
    me.page.keyboard.insert_text(text)


def recent(me):
    """The text of each row of the list."""
    me.press("Recent")
    rows = me.page.locator("#recent-list .entry").all_text_contents()
    me.press("Close")
    return rows


def reopen(me, text):
    me.press("Recent")
    me.page.locator("#recent-list .entry", has_text=text).first.click()
    me.settle()


def moves(me):
    me.settle()
    return me.page.locator("#moves li").all_text_contents()


def wait_for_large_inputs(me, count):
    for _ in range(300):
        if len(keys := me.page.evaluate(LARGE_KEYS)) == count:
            break
        me.page.wait_for_timeout(100)
    assert len(keys) == count


def test_two_tabs_never_write_over_each_other(visit):
    first = visit()
    second = first.new_tab()
    first.type(MINE)
    first.press("Check")
    write(first, "code", "print('first')")
    second.press("Play")
    for tab in (first, second):
        reload(tab)
        assert tab.input == MINE
        expect(editor(tab, "code")).to_have_text("print('first')")

    # Each tab now makes a small edit, and each keeps its own.
    first.type(MINE.replace("MM", "ME"))
    second.type(MINE.replace("MM", "EM"))
    for tab, row in ((first, "ME"), (second, "EM")):
        reload(tab)
        assert tab.input == MINE.replace("MM", row)

    # A tab that opens later goes on from the same entry, and the first still keeps what it made.
    first.type(MINE.replace("MM", "MC"))
    entry = first.page.evaluate("history.state.id")
    first.new_tab().type(MINE.replace("MM", "CC"))
    first.page.wait_for_function("(id) => history.state.id !== id", arg=entry)
    reload(first)
    assert first.input == MINE.replace("MM", "MC")
    assert len(recent(first)) == 3


def test_what_is_replaced_stays_in_the_list_and_what_we_made_does_not(visit):
    me = visit()
    for name in ("Random", "Sample", "Random"):
        me.press(name)
    assert recent(me) == []
    me.type(MINE)
    me.press("Random")
    expect(me.page.locator("#toast")).to_contain_text(KEPT)
    me.type(OTHER)
    me.press("Check")
    write(me, "code", "print('my own')")
    me.page.select_option("#ideas", index=1)
    me.choose("castle")
    me.type("40 50 0\n")
    me.choose("mvp")
    me.type("2 2 0\n")
    me.press("Switch to Imagination Castle, which it fits")
    assert (me.output, me.input) == ("Bhinneka\n", "2 2 0\n")

    reload(me)
    reopen(me, "40 50 0")
    assert me.input == "40 50 0\n"
    reopen(me, "PC ↵ MM")
    assert me.input == MINE
    reopen(me, "my own")
    expect(editor(me, "code")).to_have_text("print('my own')")
    assert me.input == OTHER

    # A counterexample takes the input's place.
    assert me.check() == "wrong_answer"
    assert me.input != OTHER
    reload(me)
    reopen(me, "CP ↵ EE")
    assert me.input == OTHER


def test_a_reload_in_the_moment_of_a_keystroke_keeps_it(visit):
    me = visit()
    # Each line of the text is an event, and a second reload would abort the first.
    me.page.evaluate("addEventListener('input', () => location.reload(), { once: true })")
    with me.page.expect_navigation():
        me.page.fill("#input", MINE)
    me.settle()
    assert me.input == MINE


def test_undo_never_reaches_into_other_work(visit):
    me = visit()
    me.press("Check")
    write(me, "code", "print('mvp')")
    me.choose("mimo")
    write(me, "code", "print('mimo')")
    me.choose("mvp")
    editor(me, "code").press("Control+z")
    expect(editor(me, "code")).to_have_text("print('mvp')")
    me.page.select_option("#ideas", index=1)
    editor(me, "code").press("Control+z")
    expect(editor(me, "code")).to_have_text("print('mvp')")

    me.press("New problem")
    write(me, "definition", PROBLEM_FILE)
    me.press("Run")
    me.page.keyboard.press("Control+z")
    me.page.select_option("#examples", label="skate.py")
    expect(me.page.locator("#toast")).to_contain_text(KEPT)
    me.press("Undo")
    assert me.downloaded(lambda: me.press("Download")).decode() == PROBLEM_FILE

    second = PROBLEM_FILE.replace("My", "Second")
    file = {"name": "b.py", "mimeType": "text/plain", "buffer": second.encode()}
    me.page.set_input_files("#problem-file", file)
    me.settle()
    reload(me)
    assert me.downloaded(lambda: me.press("Download")).decode() == second
    reopen(me, "Your file: My")
    assert me.downloaded(lambda: me.press("Download")).decode() == PROBLEM_FILE
    assert me.page.locator("iframe").count() == 0  # saved work runs only after a click


def test_shared_work_is_still_ones_own(visit):
    me = visit()
    me.type(MINE)
    me.press("Check")
    write(me, "code", "print('not in the link')")
    me.press("Solve")
    fragment = me.share()
    reload(me)
    assert (me.text("#notes"), me.page.url.endswith(fragment)) == ("", True)
    me.press("Check")
    expect(editor(me, "code")).to_have_text("print('not in the link')")
    edited = MINE.replace("MM", "ME")
    me.type(edited)
    me.choose("mimo")
    me.choose("mvp")
    assert me.input == edited
    me.page.go_back()
    expect(me.page.locator("#input")).to_have_value(MINE)
    me.page.go_forward()
    expect(me.page.locator("#input")).to_have_value(edited)


def test_links_and_files_are_saved_beside_the_draft(visit):
    me = visit()
    me.type(MINE)
    me.go(link("mvp", i=OTHER))
    assert me.new_tab().input == MINE  # a link that was only looked at is not saved
    me.press("Make this my draft")
    me.page.keyboard.press("Control+z")
    reload(me)
    assert (me.input, me.text("#notes")) == (OTHER, "")
    reopen(me, "PC ↵ MM")

    me.go(link("mvp", i=OTHER))
    me.type(OTHER.replace("EE", "EM"))
    reload(me)
    assert me.input == OTHER.replace("EE", "EM")
    me.press("Back to my draft")
    assert me.input == MINE

    me.open_file((FORMATS / "shared_v1.gridproof").read_bytes())
    reload(me)
    assert me.input == "3 4 0\n"

    me.go(link("mimo", i="1\n2 2 60001\n" + "1 2\n" * 60_001))
    me.press("Edit")
    me.press("Add token")
    me.click(2, 1)
    edited = me.downloaded(lambda: me.press("Download it"))
    assert edited.startswith(b"1\n2 2 60002\n")
    reload(me)
    assert me.downloaded(lambda: me.press("Download it")) == edited


def test_each_case_keeps_its_game(visit):
    me = visit(link("mimo", i="2\n1 4 2\n1 4\n1 3\n2 3 2\n1 3\n2 3\n") + "&w=play")
    me.click(1, 4)
    me.press("Finish it for me")
    first = moves(me)
    me.press("Next case")
    assert (len(first), moves(me)) == (2, [])
    me.share()
    me.click(2, 3)
    me.press("Finish it for me")
    second = moves(me)
    reload(me)
    assert moves(me) == second != []

    # Editing a board ends only its own game.
    me.press("Edit")
    me.press("Add token")
    me.click(1, 2)
    me.press("Play")
    assert moves(me) == []
    me.press("Previous case")
    assert moves(me) == first

    me.press("Start again")
    assert moves(me) == []
    reload(me)
    reopen(me, "2 moves in case 1")
    assert moves(me) == first


def test_an_article_leads_back_to_the_work(visit):
    me = visit()
    for arrive, text in ((me.type, MINE), (lambda text: me.go(link("mvp", i=text)), OTHER)):
        arrive(text)
        for article in ("Method, proof and wrong ideas", "Help"):
            me.page.get_by_role("link", name=article).click()
            me.page.get_by_role("link", name="Open the board").click()
            me.settle()
            assert me.input == text
    assert me.new_tab("#work/mvp").input == MINE
    assert me.new_tab("#work/castle").page.input_value("#problem") == "castle"


def test_text_pasted_before_the_script_loads_is_solved(visit):
    me, held = visit(), []
    me.type(MINE)
    me.page.route("**/main.js", lambda route: held.append(route))
    me.page.reload(wait_until="commit")
    me.page.fill("#input", OTHER)
    assert me.page.get_attribute("body", "data-state") == "loading"
    held[0].continue_()
    assert (me.output.count("\n"), me.input) == (1, OTHER)
    me.press("Undo")
    assert me.input == MINE


def test_edits_of_a_huge_input_are_undone_and_stored_once(visit):
    """Eight copies would pass undo's limit of memory."""
    me, case = visit(cold=True), generated("mvp", "open")[2:]
    text = f"20\n{case * 19}{case[:-2]}?\n"
    assert me.open_file(text.encode()) == "error"
    for edit in range(8):
        me.page.get_by_role("button", name="Go to line").click()
        expect(me.page.locator("#lines")).to_be_focused()
        me.page.keyboard.type(str(edit))
        me.press("Done")
    assert me.downloaded(lambda: me.press("Download it"))[-2:] == b"7\n"
    wait_for_large_inputs(me, 1)
    for _ in range(8):
        me.page.click("#undo")
    assert me.downloaded(lambda: me.page.click("#save-input")) == text.encode()


def test_only_the_user_deletes_work(visit):
    me = visit(link("mimo"))
    me.open_file(("1\n2 2 60001\n" + "1 2\n" * 60_001).encode())
    wait_for_large_inputs(me, 1)
    fill = """(box) => {
      for (let rows = 1; rows <= 60; rows++) {
        box.value = rows % 2 ? `1\\n${rows} 2 1\\n1 2\\n` : ` 1 ${rows} 3 1 1 3`;
        box.dispatchEvent(new Event("input"));
      }
    }"""
    me.page.eval_on_selector("#input", fill)
    me.press("Recent")
    me.press("Show all 61")
    rows = me.page.locator("#recent-list li")
    rows.last.get_by_role("button", name="Delete").dblclick()
    assert (rows.count(), "0.2 MB" in rows.last.text_content()) == (61, True)
    me.press("Delete for good")
    expect(rows).to_have_count(60)
    wait_for_large_inputs(me, 0)
    me.press("Delete all but the open one")
    me.press("Delete for good")
    reload(me)
    assert (len(recent(me)), me.input) == (1, " 1 60 3 1 1 3")


def test_blocked_storage_is_named_and_the_work_lasts_for_the_visit(visit):
    block = "Object.defineProperty(window, 'localStorage', { get() { throw Error('no'); } })"
    me = visit(before=block)
    me.press("Check")
    assert me.text("#messages") == ""
    write(me, "code", "print('rescued')")
    me.press("Solve")
    assert me.type(MINE) == "ready"
    me.choose("mimo")
    me.choose("mvp")
    assert me.input == MINE
    expect(me.messages).to_contain_text("Your latest work is not saved")
    friend = visit()
    friend.open_file(me.downloaded(lambda: me.press("Save it as a file")))
    assert friend.input == MINE
    expect(editor(friend, "code")).to_have_text("print('rescued')")


def test_full_storage_makes_room_and_drops_nothing(visit):
    me, long = visit(), "1\n100 100\nPC" + "M" * 98 + "\n" + ("M" * 100 + "\n") * 99
    me.page.on("dialog", lambda dialog: dialog.accept())
    me.type(long)
    me.choose("castle")
    me.page.evaluate(FILL_STORAGE)
    me.type("40 50 0\n" + " " * 100)
    wait_for_large_inputs(me, 1)
    expect(me.messages).to_have_text("")

    # With no long input left to move, the user is told, and the last stored version stays.
    me.page.evaluate(FILL_STORAGE)
    me.type("7 7 0\n")
    expect(me.messages).to_contain_text("storage is full or blocked")
    reload(me)
    assert me.input.startswith("40 50 0")
    me.choose("mvp")
    assert me.input == long


def test_a_large_input_that_the_browser_refuses_is_named(visit):
    refuse = (
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    me = visit(link("mimo"), before=refuse)
    me.page.on("dialog", lambda dialog: dialog.accept())
    me.open_file(("1\n2 2 60001\n" + "1 2\n" * 60_001).encode())
    expect(me.messages).to_contain_text("Your latest work is not saved")
    reload(me)
    expect(me.messages).to_contain_text("has not kept its latest version")


def test_stored_work_of_version_2_opens_and_unknown_entries_stay(visit):
    me, entry = visit(), json.loads((FORMATS / "work_v2.json").read_text())
    stored = {
        "gridproof /club/ work " + entry["id"]: json.dumps(entry),
        "gridproof /club/ work castle": json.dumps(entry | {"version": 4, "id": "castle"}),
        "gridproof /club/ work damaged": '{"version": 2, "prob',
    }
    me.page.evaluate("(stored) => { Object.assign(localStorage, stored); }", stored)
    reopen(me, "print('Mimo')")
    assert (me.text("#size"), moves(me)) == ("2 × 3", [])
    me.press("Previous case")
    assert len(moves(me)) == 2
    me.choose("castle")
    me.type("7 7 0\n")
    reload(me)
    assert me.input == "7 7 0\n"
    for key in list(stored)[1:]:
        assert me.page.evaluate("(key) => localStorage.getItem(key)", key) == stored[key]


def test_a_whole_set_up_survives_storage_links_and_files(visit):
    me, entry = visit(), json.loads((FORMATS / "work_v3.json").read_text())
    # Nobody has edited the problem file, so the guess writes it anew from the samples.
    content = {key: entry[key] for key in entry.keys() - {"id", "revision", "time", "definition"}}

    def saved(visitor):
        key = "`gridproof /club/ work ${history.state.id}`"
        stored = visitor.page.evaluate(f"JSON.parse(localStorage[{key}])")
        return {key: stored[key] for key in content}

    store = (
        "(entry) => { localStorage['gridproof /club/ work ' + entry.id] = JSON.stringify(entry) }"
    )
    me.page.evaluate(store, entry)
    reopen(me, "walls.h")
    assert saved(me) == content
    for file in (
        f"gridproof-link\n{me.share()}\n".encode(),
        (FORMATS / "shared_v2.gridproof").read_bytes(),
    ):
        me.choose("castle")
        me.open_file(file, "walls.gridproof")
        assert saved(me) == content


def test_old_entries_are_forgotten_only_if_the_user_made_nothing_in_them(visit):
    me, entry = visit(), json.loads((FORMATS / "work_v2.json").read_text())
    random_input = entry | {"code": "", "otherGames": {}, "ownInput": False}
    oldest_first = {"own": entry, "leftover": random_input, "latest": random_input}
    stored = {
        f"gridproof /club/ work {name}": json.dumps(work | {"id": name, "time": time})
        for time, (name, work) in enumerate(oldest_first.items())
    }
    me.page.evaluate("(stored) => { Object.assign(localStorage, stored); }", stored)
    reload(me)
    names = {key.split()[-1] for key in me.page.evaluate("Object.keys(localStorage)")}
    assert names == {"mvp", "own", "latest"}


def test_an_edited_link_of_version_1_opens_from_its_history_entry(visit):
    me, edited = visit(), json.loads((FORMATS / "edited_link_v1.json").read_text())
    me.type(MINE)
    me.page.evaluate("(state) => history.pushState(state, '', '#edited')", edited)
    for _ in range(2):
        reload(me)
        assert me.input == edited["input"]
    me.page.go_back()
    expect(me.page.locator("#input")).to_have_value(MINE)
