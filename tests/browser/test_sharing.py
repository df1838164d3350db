"""Links, files and old drafts. Those in tests/formats are what users hold, and never change."""

import base64
import json
import zlib
from random import Random
from urllib.parse import parse_qs

from playwright.sync_api import expect

from tests.browser.test_solving import generated
from tests.browser.visitor import link
from tests.support import ROOT, gridproof

FORMATS = ROOT / "tests/formats"


def test_a_link_restores_everything(visit):
    me = visit(link("mimo"))
    me.page.fill("#case", "4")
    me.page.press("#case", "Enter")
    me.switch("Tokens after that move")
    me.press("Play")
    me.click(10, 4)
    me.press("Finish it for me")
    fragment, moves = me.share(), me.text("#moves")
    assert me.page.evaluate("navigator.clipboard.readText()") == me.page.url

    friend = visit(fragment)
    assert (friend.input, friend.text("#moves"), friend.text("#size")) == (
        me.input,
        moves,
        "20 × 4",
    )
    friend.press("Solve")
    expect(friend.page.get_by_label("Tokens after that move")).to_be_checked()


def test_version_1_links_files_and_drafts_open(visit):
    me = visit()
    for sample in json.loads((FORMATS / "links_v1.json").read_text()):
        assert me.go(sample["link"]) == "ready"
        for selector, text in sample["shows"].items():
            expect(me.page.locator(selector)).to_contain_text(text)
    me.open_file((FORMATS / "shared_v1.gridproof").read_bytes())
    assert (me.output, me.input) == ("Chaneka\n", "3 4 0\n")

    draft = json.dumps((FORMATS / "draft_v1.json").read_text())
    me = visit(before=f"localStorage.setItem('gridproof /club/ mimo', {draft})")
    me.choose("mimo")
    me.press("Check")
    assert (me.input, me.text("#size")) == ("2\n1 1 1\n1 1\n2 3 1\n1 3\n", "2 × 3")
    expect(me.page.locator("#code .cm-content")).to_have_text("print('Mimo')")


def test_a_large_draft_of_version_1_opens(visit):
    me = visit()
    store = """([key, draft, text]) => new Promise((done) => {
      localStorage.setItem(key, draft);
      const opening = indexedDB.open("gridproof");
      opening.onupgradeneeded = () => opening.result.createObjectStore("inputs");
      opening.onsuccess = () => {
        const inputs = opening.result.transaction("inputs", "readwrite").objectStore("inputs");
        inputs.put(new TextEncoder().encode(text), key);
        inputs.transaction.oncomplete = () => done();
      };
    })"""
    draft, text = (FORMATS / "large_draft_v1.json").read_text(), "1\n2 2 60001\n" + "1 2\n" * 60_001
    me.page.evaluate(store, ["gridproof /club/ mimo", draft, text])
    me.choose("mimo")
    assert (me.output, me.text("#held-size")) == ("Mimo\n", "0.2 MB")
    assert me.page.evaluate("localStorage.getItem('gridproof /club/ mimo')") is None
    me.page.reload()
    me.settle()
    assert me.downloaded(lambda: me.press("Download it")) == text.encode()


def test_the_commands_link_and_back_and_forward(visit):
    first = "#" + gridproof("link", "castle", stdin="2 2 0\n").stdout.strip().partition("#")[2]
    me = visit(first + "&unknown=key")
    me.go(link("mimo", i="1\n1 2 1\n1 2\n"))
    output = me.page.locator("#output")
    expect(output).to_have_text("Mimo")
    me.page.go_back()
    expect(output).to_have_text("Bhinneka")
    me.page.go_forward()
    expect(output).to_have_text("Mimo")


def test_bad_links_are_named_as_such(visit):
    me, good = visit(), link("castle", i="2 2 1\n2 1\n" + "\n" * 300)
    bomb = base64.urlsafe_b64encode(zlib.compress(bytes(2**27), wbits=-15)).decode().rstrip("=")
    text = me.input
    for fragment, cause in {
        good[:-4]: "cut short",
        "#v=1&p=castle&i=%%%": "damaged",
        "#v=1&p=<b>chess": "“<b>chess”",
        "#v=1&p=constructor": "doesn't have",
        "#v=3&p=castle": "newer version",
        link("castle", x='{"headers":[null]}'): "damaged",
        f"#v=1&p=castle&i={bomb}": "64 MB",
        link("castle", g="[7]"): "damaged",
    }.items():
        assert me.go(fragment) == "error"
        expect(me.messages).to_contain_text("This link can't be opened")
        expect(me.messages).to_contain_text(cause)
        assert (me.input, me.output) == (text, "")
    me.press("Go on without it")
    assert me.output.startswith("pwned")


def test_damaged_links_open_or_say_so(visit):
    me, rng = visit(), Random(1)
    good = link("castle", i="3 4 1\n2 2\n", g="[0,[0,1,3]]", l='{"Rook":false}') + "&w=play&n=1"
    outcomes = set()
    for attempt in range(120):
        at = rng.randrange(1, len(good))
        state = me.go(
            f"{good[:at]}{rng.choice('Aa0_-=&%~')}{good[at + rng.randint(0, 3) :]}&z={attempt}"
        )
        assert (state == "error") == ("Error" in me.text("#messages"))
        outcomes.add(state)
    assert outcomes == {"ready", "error"}


def test_drafts_survive_reloads_and_links(visit):
    me, mine = visit(), "1\n2 2\nPC\nMM\n"
    me.type(mine)
    me.choose("castle")
    large = generated("castle", "knife-edge")
    me.open_file(large.encode())
    answer = me.output
    me.page.reload()
    assert (me.output, me.text("#held-size")) == (answer, "2.6 MB")

    me.go(link("mvp", i="1\n2 2\nPM\nMC\n"))
    me.type("1\n2 2\nMM\nPC\n")
    me.page.reload()
    me.settle()
    assert me.input == "1\n2 2\nMM\nPC\n"
    me.press("Back to my draft")
    assert me.input == mine


def test_a_large_draft_survives_a_reload_before_its_answer(visit):
    me = visit(link("castle"))
    me.open_file(generated("castle", "one-column").encode())
    large = generated("castle", "knife-edge").encode()
    reload_at_once = """() => new MutationObserver(() => {
      if (document.querySelector("#held-size").textContent === "2.6 MB") location.reload();
    }).observe(document.querySelector("#held-size"), { childList: true })"""
    me.page.evaluate(reload_at_once)
    me.page.workers[0].evaluate("() => { setTimeout(() => { for (;;); }); }")
    with me.page.expect_navigation():
        me.page.set_input_files(
            "#file", {"name": "a.in", "mimeType": "text/plain", "buffer": large}
        )
    me.settle()
    assert me.downloaded(lambda: me.press("Download it")) == large


def test_long_links_warn_and_huge_inputs_travel_as_files(visit):
    me = visit()
    me.open_file(generated("mvp", "fewest-rows", 10).encode())
    me.share()
    expect(me.messages).to_contain_text("chats may cut one over 2,000")
    me.choose("mimo")
    me.open_file(generated("mimo", "scattered").encode())
    me.page.click("#share")
    expect(me.messages).to_contain_text("too big for a link")
    file = me.downloaded(lambda: me.press("Save it as a file"))
    friend = visit()
    friend.open_file(file, "mimo.gridproof")
    assert (friend.output, friend.text("#reason")) == (me.output, me.text("#reason"))


def copied_from_menu(me, choice):
    me.press("More ways to send this")
    me.press(choice)
    text = me.page.locator("#notes code", has_text="#v=1").text_content()
    expect(me.page.locator("#toast")).to_contain_text("Copied")
    assert me.page.evaluate("navigator.clipboard.readText()") == text
    me.type(me.input + " ")  # which clears the note
    return text


def test_a_hidden_answer_carries_nothing_that_gives_it_away(visit):
    played = {"g": "[0,[0,1,2]]", "l": '{"Rook":false}', "c": "print('Chaneka')"}
    me = visit(link("castle", i="3 4 0", **played))
    fragment = "#" + copied_from_menu(me, "Link that hides the answer").partition("#")[2]
    assert sorted(parse_qs(fragment[1:])) == ["h", "i", "p", "v"]
    pupil = visit(fragment)
    pupil.board.hover(position=pupil.spot(1, 2))
    assert (pupil.output, pupil.text("#reason"), pupil.color_at(2, 3)) == ("", "", "white")
    assert pupil.text("#hover") == "Row 1, column 2"
    pupil.press("Show the answer")
    assert (pupil.output, pupil.color_at(2, 3)) == ("Chaneka\n", "red")


def test_embedded_boards_are_named_and_fit_a_phone(visit, host):
    me = visit(link("castle", i="3 4 0"))
    choices = ("Snippet to embed in a page", "Snippet that hides the answer")
    snippets = "".join(copied_from_menu(me, choice) for choice in choices)
    course = me.page.context.new_page()
    course.set_viewport_size({"width": 390, "height": 1200})
    course.route(
        f"{host.url}course", lambda route: route.fulfill(body=snippets, content_type="text/html")
    )
    course.goto(f"{host.url}course")
    frames = course.get_by_title("Imagination Castle in Gridproof")
    shown, hidden = frames.first.content_frame, frames.last.content_frame
    expect(shown.locator("#output")).to_have_text("Chaneka")
    expect(shown.locator("#board")).to_be_in_viewport()
    expect(shown.locator("#input")).to_be_hidden()
    expect(hidden.locator("#size")).to_have_text("3 × 4")
    expect(hidden.get_by_role("heading", name="Imagination Castle")).to_be_in_viewport()
    assert hidden.locator("#output").text_content() == ""
    hidden.get_by_role("button", name="Show the answer").click()
    expect(hidden.locator("#output")).to_have_text("Chaneka")
    for frame in course.frames:
        assert frame.evaluate("document.documentElement.scrollWidth <= innerWidth")
