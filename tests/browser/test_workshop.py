"""The workshop page."""

import base64
import zlib

import live_pages
from browser.visiting import (
    MARKUP,
    PHONE,
    assert_usable,
    button,
    dismiss,
    download,
    play_with_enter,
    press,
    settle,
    upload,
)
from playwright.sync_api import expect

import dotarules as dr

RUNE = f"""[[runes]]
id = "meteor"
name = "Rock / {MARKUP}"
target = "enemy"
effects = [{{ damage = 900 }}]"""
PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""


def checked(page):
    page.wait_for_selector('.workshop[aria-busy="false"]')


def open_workshop(page, address="workshop.html"):
    page.goto(address)
    checked(page)
    return page


def replace_text(page, text):
    page.locator(".cm-content").focus()
    page.keyboard.press("ControlOrMeta+a")
    page.evaluate(PASTE, text)
    checked(page)


def link_to(data):
    return "#draft=" + base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def test_a_card_is_typed_mended_and_played_by_keyboard(visitor, tmp_path):
    page = open_workshop(visitor())
    press(page, page.locator(".cm-content"), "ControlOrMeta+a")
    page.keyboard.type(RUNE.replace("damage", "damge"))
    checked(page)
    expect(page.locator(".wrong")).to_contain_text("damge")
    expect(page.locator(".wrong + .note")).to_contain_text("did you mean 'damage'?")
    expect(button(page, "Play with it")).to_have_attribute("aria-disabled", "true")

    press(page, page.get_by_role("button", name="line 5"))
    page.keyboard.press("Shift+Home")
    page.keyboard.type(RUNE.splitlines()[-1])
    checked(page)
    file = tmp_path / "workshop.toml"
    file.write_text(download(page), encoding="utf-8")
    assert file.read_text(encoding="utf-8") == RUNE
    (rune,) = dr.read_pack(file).runes
    for place, lang in enumerate(["en", "es"]):
        drawn = page.locator(".drawn > div").nth(place)
        expect(drawn).to_contain_text(rune.name)
        expect(drawn).to_contain_text(dr.describe(rune, lang))
    assert page.locator("#live img").count() == 0
    assert_usable(page)

    press(page, button(page, "Play with it"))
    press(page, page.get_by_label("Bot plays without pauses"), "Space")
    press(page, page.locator(".card").first)
    play_with_enter(page)
    game = dr.loads(download(page), dr.Game, catalog=dr.load_catalog(["base"]))
    assert game.outcome is not None
    assert "workshop:meteor" in game.view(0).decks[0]
    assert any(getattr(move.action, "rune", "") == "workshop:meteor" for move in game.history)
    assert page.locator("#live img").count() == 0
    press(page, button(page, "Back to the draft").first)
    expect(page.locator(".cm-content")).to_be_focused()
    assert download(page) == RUNE


def test_a_draft_survives_a_reload_a_link_and_another_tab(visitor):
    page = open_workshop(visitor())
    replace_text(page, RUNE + "\n# ñandú")
    button(page, "Share a link").click()
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    page.keyboard.press("Escape")
    replace_text(page, "half = typed")

    other = open_workshop(page.context.new_page())
    assert download(other) == "half = typed"
    replace_text(other, "# in the second tab")
    replace_text(page, "# in the first tab")
    other.close()

    page.goto("about:blank")
    page.goto(link)
    expect(page.locator(".cm-content")).to_contain_text("ñandú")
    drafts = []
    for place in range(page.get_by_label("My drafts").locator("option").count()):
        page.get_by_label("My drafts").select_option(index=place)
        drafts.append(download(page))
    assert drafts == ["# in the second tab", "# in the first tab", RUNE + "\n# ñandú"]


def test_bad_links_files_and_cards_are_refused_and_the_draft_is_kept(visitor):
    page = open_workshop(visitor())
    deep = "{ repeat = 1, effects = [" * 15 + '"dispel"' + "] }" * 15
    for text, cause in [
        (RUNE.replace("900", "9" * 20), "damage"),
        (RUNE.replace("{ damage = 900 }", deep), "deep"),
        ("a = " + "[" * 5_000, "nested more than"),
    ]:
        replace_text(page, text)
        expect(page.locator(".note").first).to_contain_text(cause)

    replace_text(page, RUNE)
    for link, cause in [
        (link_to(RUNE.encode())[:-9], "damaged"),
        ("#draft=%%%", "damaged"),
        (link_to(b"\xff\xfe\xfd"), "damaged"),
        (link_to(b"#" * 2**21), "more than 1 MiB"),
    ]:
        page.evaluate("link => { location.hash = link }", link)
        dismiss(page, cause)
    for content, cause in [(b"#" * (2**20 + 1), "too large"), ("ñ".encode("cp1252"), "UTF-8")]:
        upload(page, "Open a file", "bad.toml", content)
        dismiss(page, "bad.toml", cause)
    assert download(page) == RUNE
    expect(page.get_by_label("My drafts").locator("option")).to_have_count(1)

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    replace_text(page, RUNE + "\n# unsaved")
    expect(page.get_by_role("alert")).to_contain_text("not keeping your work")
    assert download(page) == RUNE + "\n# unsaved"


def test_starting_from_a_recipe_or_a_shipped_card_in_spanish_on_a_dark_phone(visitor):
    page = open_workshop(visitor(locale="es", **PHONE))
    recipe = live_pages.examples()[-1]
    button(page, "Nuevo borrador…").tap()
    page.get_by_role("button", name=recipe["title"]).tap()
    assert download(page, "Descargar") == recipe["text"]

    card = next(iter(dr.load_catalog(["legends"]).heroes.values()))
    button(page, "Nuevo borrador…").tap()
    page.get_by_label("Buscar").fill(card.name_in("es").upper())
    page.get_by_role("button", name=f"{card.name_in('es')} legends").tap()
    expect(page.locator(".drawn")).to_contain_text(card.ultimate.name_in("es"))
    expect(page.get_by_label("Mis borradores").locator("option")).to_have_count(3)
    assert_usable(page)

    button(page, "Probar en una partida").tap()
    settle(page)
    expect(page.get_by_role("region", name="Jugador 1")).to_contain_text(card.name_in("es"))
