"""What release 1.3 stored opens whole. It wrote the files in ``stored``, so never rewrite them."""

import json
from pathlib import Path

from browser.visiting import button, download, settle
from playwright.sync_api import expect

import dotarules as dr

STORED = Path(__file__).with_name("stored")
LINKED = """[[runes]]
id = "meteor"
name = "Meteor"
target = "enemy"
effects = [{ damage = 9 }]
# ñandú
"""


def return_with(page, name, address):
    """Visit a page with a browser that holds a file's entries, and give them."""
    entries = json.loads((STORED / name).read_text(encoding="utf-8"))
    page.goto("_static/live/licences.txt")
    page.evaluate("entries => { Object.assign(localStorage, entries) }", entries)
    page.goto(address)
    return entries


def assert_same_game(page, entry):
    settle(page)
    saves = entry.partition("\n")[2], download(page)
    kept, shown = (dr.loads(save, dr.Game, catalog=dr.load_catalog(["base"])) for save in saves)
    assert shown.history == kept.history != ()
    assert [shown.view(0), shown.view(1)] == [kept.view(0), kept.view(1)]
    assert shown.seed == kept.seed
    assert shown.catalog.cards.items() <= kept.catalog.cards.items()
    assert (shown.catalog.items, shown.catalog.runes) == (kept.catalog.items, kept.catalog.runes)
    expect(button(page, "Undo")).to_be_enabled()


def test_a_game_against_a_bot(visitor):
    page = visitor()
    entries = return_with(page, "against_a_bot.json", "play.html")
    assert_same_game(page, entries["dotarules.game"])
    expect(page.get_by_role("region", name="Player 2")).to_contain_text("Hard bot")


def test_a_game_between_two_people(visitor):
    page = visitor()
    entries = return_with(page, "two_people.json", "play.html")
    assert_same_game(page, entries["dotarules.game"])
    expect(page.locator(".hand")).to_contain_text("Pass the screen to Player 2.")


def test_a_link_a_draft_and_its_game(visitor):
    page = visitor()
    link = (STORED / "link.txt").read_text(encoding="utf-8").strip()
    entries = return_with(page, "workshop.json", link)
    expect(page.locator(".cm-content")).to_contain_text("Meteor")
    assert download(page) == LINKED
    page.get_by_label("My drafts").select_option(label="1. Comet")
    assert download(page) == entries["dotarules." + entries["dotarules.last-draft"]]
    button(page, "Back to the game").click()
    assert_same_game(page, entries["dotarules.trial"])
