"""Two people share a phone. ``tests/properties/test_hand_overs.py`` tries many more taps."""

from browser.visiting import PHONE, assert_usable, button, download, open_game, settle
from playwright.sync_api import expect

import dotarules as dr

CATALOG = dr.load_catalog(["base"])
TEAMS = [["base:sven", "base:viper", "base:lina"]] * 2
#: There is room for the rules of every card, so one tap learns it.
TALL = {"viewport": {"width": 375, "height": 900}}
HOLDS = "document.body.getAnimations()"


def about_to_confirm():
    """Player 0's first card has a forecast to read and no hero to choose."""
    learned = ["base:tidehunter/anchor_smash", "base:viper/nethertoxin", "base:lina/dragon_slave"]
    team = [dr.HeroPosition(card=x.split("/")[0], life=30, mana=9, learned=[x]) for x in learned]
    return dr.Game.from_position(
        CATALOG, [team, team], round=1, starter=0, phase=dr.Phase.ABILITIES, seed=1
    )


def moves(page):
    settle(page)
    return len(dr.loads(download(page), dr.Game, catalog=CATALOG).history)


def assert_hand_over(page, player):
    expect(page.locator(".hand")).to_contain_text(f"Pass the screen to {player}.")
    expect(page.locator(".card, .hand .hint")).to_have_count(0)
    button(page, "Cards").tap()
    expect(page.locator("summary")).to_have_count(6)  # The heroes, and nobody's runes.
    button(page, "Close").tap()


def tap_again_and_again(page, control):
    """Tap a control, and then every button on the screen, during the hold that follows."""
    control.tap(trial=True)
    page.evaluate("window.holdRate = 0")
    control.tap()
    page.wait_for_function(f"{HOLDS}.length")
    shown = page.inner_text("#live")
    buttons = page.locator("#live button:visible")
    for box in buttons.evaluate_all(
        "all => all.map(each => each.getBoundingClientRect().toJSON())"
    ):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.keyboard.press("Enter")
    expect(page.locator('[aria-busy="true"]')).to_have_count(0)
    assert page.inner_text("#live") == shown
    page.evaluate(f"delete window.holdRate; {HOLDS}.forEach(hold => hold.cancel())")


def test_a_second_tap_does_nothing_and_an_undo_waits_for_those_it_touches(visitor):
    page = visitor(**PHONE | TALL)
    page.goto("play.html")
    open_game(page, dr.dumps(dr.Game(CATALOG, TEAMS, seed=1)))
    card = page.locator(".card").first
    tap_again_and_again(page, button(page, "I am Player 1"))
    for made in range(3):
        assert moves(page) == made
        tap_again_and_again(page, card)
    assert_hand_over(page, "Player 2")

    button(page, "Undo").tap()
    assert_hand_over(page, "Player 1")
    assert_usable(page)
    button(page, "Keep the move").tap()
    button(page, "I am Player 2").tap()
    button(page, "Undo").tap()
    assert_hand_over(page, "Player 1")
    expect(page.locator(".hand")).to_contain_text("a choice of Player 1, who must agree")
    assert moves(page) == 3
    button(page, "I am Player 1: take it back").tap()
    expect(page.locator(".prompt")).to_contain_text("Player 1")
    button(page, "Undo").tap()
    assert moves(page) == 1

    # An Enter that stays down makes one move, even after the hold.
    card.focus()
    for _ in range(3):
        page.keyboard.down("Enter")
        settle(page)
    page.keyboard.up("Enter")
    assert moves(page) == 2

    # A hold ends by itself.
    page.evaluate("window.holdRate = 1")
    card.tap()
    button(page, "I am Player 2").tap()
    page.evaluate("delete window.holdRate")
    for _ in range(3):
        settle(page)
        card.tap()
    settle(page)
    button(page, "Undo").tap()
    for player in ("Player 1", "Player 2"):
        assert_hand_over(page, player)
        assert moves(page) == 6
        button(page, f"I am {player}: take it back").tap()
    assert moves(page) == 5

    confirm = page.locator(".ways .primary")
    tap_again_and_again(page, button(page, "Cards"))
    tap_again_and_again(page, button(page, "Close"))
    tap_again_and_again(page, button(page, "New game"))
    open_game(page, dr.dumps(about_to_confirm()))
    button(page, "Replace it").tap()
    button(page, "I am Player 1").tap()
    tap_again_and_again(page, card)
    tap_again_and_again(page, confirm)
    assert moves(page) == 1
