"""Duels in the page: a best game played back, and games against the engine."""

from playwright.sync_api import expect

from tests.browser.visitor import link
from tests.test_docs import blocks


def documented(title):
    return next(code for code in blocks("games.md", "python") if f'title="{title}' in code)


def test_a_game_with_a_score_is_played_back_and_played(visit):
    me = visit(link("custom", d=documented("Two pawns"), i="2 4\n0 3 5 1\n1 0 2 0\n"))
    me.press("Run the problem file")
    assert me.output == "6\n"
    expect(me.page.locator("#reason")).to_contain_text("First wins by 6 points")
    me.page.fill("#step", "1")
    expect(me.page.locator("#caption")).to_contain_text("First plays (1, 2) and gains 3 points")

    me.press("Play")
    me.press("Hint")
    expect(me.page.locator("#game-message")).to_have_text("Hint: (1, 2) wins by 6 points.")
    me.click(1, 2)
    status = me.page.locator("#game-status")
    expect(status).to_have_text("Your move again, as First. Score: First 3, Second 0.")
    me.click(2, 2)
    moves = me.page.locator("#moves li")
    expect(moves.nth(1)).to_have_text("First: (2, 2) ?? threw the win away")
    me.click(2, 1)
    expect(me.page.locator("#game-warning")).to_have_text("You have no move, so you must pass.")
    me.press("Pass")
    expect(status).to_have_text("Game over: Second, the engine, wins. Score: First 4, Second 8.")

    played = moves.all_text_contents()
    me.page.reload()
    me.press("Run the problem file")
    expect(moves).to_have_text(played)
