"""The workshop page."""

import base64
import subprocess
import sys
import zlib

import live_pages
from browser.visiting import (
    DEAF,
    MARKUP,
    PHONE,
    answer,
    assert_fits_phone,
    assert_usable,
    button,
    dismiss,
    download,
    play_with_enter,
    press,
    settle,
    tap_on,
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
    page.bring_to_front()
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
    press(page, page.get_by_label("Play without pauses"), "Space")
    press(page, page.locator(".card").first)
    play_with_enter(page, until=page.locator(".log p", has_text="Player 1 plays the rune"))
    game = dr.loads(download(page), dr.Game, catalog=dr.load_catalog(["base"]))
    assert "workshop:meteor" in game.view(0).decks[0]
    assert any(getattr(move.action, "rune", "") == "workshop:meteor" for move in game.history)
    assert page.locator("#live img").count() == 0
    press(page, button(page, "Back to the draft").first)
    expect(page.locator(".cm-content")).to_be_focused()
    assert download(page) == RUNE


def listed(page):
    return page.get_by_label("My drafts").locator("option")


def test_tabs_share_their_drafts_and_say_what_the_other_did(visitor):
    page = open_workshop(visitor())
    other = page.context.new_page()
    other.add_init_script(f"window.hears = true; {DEAF}")
    open_workshop(other)
    told = other.locator(".told")
    replace_text(page, RUNE + "\n# ñandú")
    expect(told).to_contain_text("Another tab has changed this draft")
    assert_usable(other)
    button(other, "Share a link").click()
    link = other.get_by_role("dialog").get_by_role("textbox").input_value()
    answer(other, "Close")
    replace_text(other, "half = typed")
    expect(page.locator(".cm-line")).to_have_text("half = typed")
    expect(listed(page)).to_have_count(1)

    button(other, "Delete").click()
    replace_text(page, "# changed meanwhile")
    expect(other.locator(".cm-line")).to_have_text("# changed meanwhile")
    answer(other, "Delete")
    expect(told).to_contain_text("was not deleted")

    button(page, "Delete").click()
    answer(page, "Delete")
    expect(page.locator(".cm-line")).to_have_text("")
    expect(told).to_contain_text("Another tab has deleted this draft")
    replace_text(other, "# kept after all")
    expect(page.locator(".cm-line")).to_have_text("# kept after all")

    other.evaluate("window.hears = false")
    replace_text(page, "# in the first tab")
    replace_text(other, "# in the second tab")
    expect(told).to_contain_text("at the same time")
    expect(listed(page)).to_have_count(2)
    other.close()

    page.goto("about:blank")
    page.goto(link)
    expect(page.locator(".cm-content")).to_contain_text("ñandú")
    drafts = []
    for place in range(listed(page).count()):
        page.get_by_label("My drafts").select_option(index=place)
        drafts.append(download(page))
    assert drafts == ["# in the first tab", "# in the second tab", RUNE + "\n# ñandú"]


def test_the_designer_chooses_among_heroes_and_is_told_of_old_cards(visitor):
    page = open_workshop(visitor(**PHONE))
    heroes = ["base:sven", "base:omniknight", "base:lina", "base:lion"]
    text = "".join(f'[patch."{id}"]\nname = "My {id[5:]}"\nstats.life = 41\n' for id in heroes)
    team = page.get_by_role("region", name="Player 1")
    replace_text(page, text)
    button(page, "Play with it").click()
    expect(page.locator(".answers button")).to_have_text(["My sven", "My omniknight"])
    assert_usable(page)
    answer(page, "My sven")
    answer(page, "My lion")
    expect(team.locator(".hero", has_text="41 / 41").locator(".name")).to_have_text(
        ["My sven", "My lion"]
    )
    tap_on(page)
    tap_on(page)
    expect(page.locator(".told")).to_have_count(0)

    button(page, "Back to the draft").click()
    replace_text(page, text.replace("41", "42"))
    button(page, "Back to the game").click()
    expect(page.locator(".told")).to_contain_text("the cards that it began with")
    expect(page.locator(".told")).to_be_in_viewport(ratio=0.9)
    expect(team).to_contain_text("41 / 41")
    button(page, "Start again with the draft").click()
    for label in ("Replace it", "My omniknight", "My lina"):
        answer(page, label)
    expect(team.locator(".hero", has_text="42 / 42").locator(".name")).to_have_text(
        ["My omniknight", "My lina"]
    )
    expect(page.locator(".told")).to_have_count(0)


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


def assert_printed(page, folder):
    """The starter prints as the command prints it: 2 of the hero, 6 of the item, 4 of the rune."""
    pack, sheets = folder / "workshop.toml", folder / "sheets.html"
    pack.write_text(download(page, "Descargar"), encoding="utf-8")
    options = ["--kind", "heroes", "items", "runes", "--paper", "a4", "--lang", "es"]
    command = [sys.executable, "-m", "dotarules_lab", "cards", "--packs", pack, "--print", sheets]
    subprocess.run([*command, *options], check=True, capture_output=True)

    button(page, "Imprimir…").tap()
    page.get_by_label("Papel").select_option("a4")
    expect(page.get_by_role("dialog")).to_contain_text("12 cartas en 2 hojas")
    assert_fits_phone(page)
    saved = download(page, "Guardar un archivo para imprimir")
    assert sheets.read_text(encoding="utf-8").startswith(saved.replace(">taller<", ">workshop<"))
    assert saved.endswith("</html>")

    page.context.add_init_script("window.print = () => { window.isPrinted = true }")
    with page.expect_popup() as opened:
        button(page, "Imprimir").tap()
    tab = opened.value
    tab.wait_for_function("() => window.isPrinted")
    tab.emulate_media(media="print")
    boxes = [card.bounding_box() for card in tab.locator(".dotarules-card").all()]
    sizes = [[round(box[side] * 25.4 / 96, 1) for side in ("width", "height")] for box in boxes]
    assert sizes == [[63, 88]] * 12
    tab.close()
    answer(page, "Cerrar")


def test_designing_and_printing_in_spanish_on_a_dark_phone(visitor, tmp_path):
    page = open_workshop(visitor(locale="es", **PHONE))
    starter = download(page, "Descargar")
    assert starter.startswith("# Un paquete de cartas.")
    first = page.locator(".drawn > div").first
    replace_text(page, starter.replace('name = "Guardián"', 'name = "Centinela"'))
    expect(first).to_contain_text("Centinela")
    expect(first).to_contain_text("Héroe de Fuerza")
    assert_fits_phone(page)
    assert_printed(page, tmp_path)
    replace_text(page, '[patch."base:viper"]\nname = "Culebra"')
    expect(page.locator(".advice")).to_contain_text("dice «Víbora», porque names.es")

    recipe = live_pages.examples("es")[-1]
    button(page, "Nuevo borrador…").tap()
    page.get_by_role("button", name=recipe["title"]).tap()
    assert download(page, "Descargar") == recipe["text"]

    card = next(iter(dr.load_catalog(["legends"]).heroes.values()))
    button(page, "Nuevo borrador…").tap()
    page.get_by_role("dialog").get_by_label("Buscar").fill(card.name_in("es").upper())
    page.get_by_role("button", name=f"{card.name_in('es')} Leyendas").tap()
    expect(page.locator(".drawn")).to_contain_text(card.ultimate.name_in("es"))
    expect(page.get_by_label("Mis borradores").locator("option")).to_have_count(3)
    assert_usable(page)

    button(page, "Probar en una partida").tap()
    settle(page)
    expect(page.get_by_role("region", name="Jugador 1")).to_contain_text(card.name_in("es"))
    page.go_back()
    expect(page.locator(".cm-content")).to_be_visible()
    expect(page.locator(".game")).to_have_count(0)
    page.go_forward()
    settle(page)


def test_drafts_are_read_and_downloaded_without_python(visitor):
    page = visitor(**PHONE)
    page.context.route("**/pyodide.mjs", lambda route: route.fulfill(status=404))
    page.add_init_script(
        "Object.assign(localStorage, {'dotarules.draft.1': '# uno', 'dotarules.draft.2': '# dos'})"
    )
    page.goto("workshop.html?lang=es" + link_to(b"# tres"))
    expect(page.get_by_role("alert")).to_contain_text("No se pudo cargar Python")
    expect(page.locator(".cm-content")).to_have_text("# tres")
    page.get_by_label("Mis borradores").select_option(index=0)
    expect(page.locator(".cm-content")).to_have_text("# uno")
    assert download(page, "Descargar") == "# uno"
    assert_usable(page)
