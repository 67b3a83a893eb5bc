"""A newcomer plays in Spanish, on a screen of 360 by 640."""

import dotarules_bots as bots
import pytest
from browser.visiting import (
    PHONE,
    answer,
    assert_fits_phone,
    assert_usable,
    button,
    download,
    settle,
    tap_on,
    upload,
)
from playwright.sync_api import expect

import dotarules as dr

PACK = """
[[keywords]]
id = "mud"
name = "Barro"
harmful = true
statuses = [{ less = "attack", by = "x" }]

[[heroes]]
id = "keeper"
name = "Guardián de la Luz del Norte Lejano"
attribute = "strength"
stats = { life = 60, attack = 5, mana = 20 }
ultimate = { id = "end", name = "Fin", target = "enemy", effects = [{ damage = 1 }] }
spare = [{ id = "kept", name = "Guardada", target = "self", effects = [{ heal = 7 }] }]
[[heroes.abilities]]
id = "two"
name = "Dos Caras"
cost = 1
modes = [
  { id = "a", name = "Charco", target = "enemy", effects = [
    { damage = 5, kind = "pure" }, { apply = { mud = 2 } },
  ] },
  { id = "b", name = "Brisa", target = "self", effects = [{ heal = 3 }] },
]
[[heroes.abilities]]
id = "halt"
name = "Alto"
target = "all_enemies"
effects = [{ apply = "stun" }]
[[heroes.abilities]]
id = "skin"
name = "Piel"
passives = [{ evasion = 1 }]
"""
KEEPER, RIVAL = (dr.Slot(player, dr.Attribute.STRENGTH) for player in (0, 1))
NEXT_EVENT = "document.documentElement.getAnimations().forEach(pause => pause.playbackRate = 1e6)"


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    path = tmp_path_factory.mktemp("pack") / "mine.toml"
    path.write_text(PACK, encoding="utf-8")
    return dr.load_catalog(["base"], plugins={"mine": dr.read_pack(path)})


def position(catalog, phase, *, decks=None, **fields):
    """Round 5, between equal teams that have learned everything."""
    team = []
    for card in map(catalog.heroes.get, ["mine:keeper", "base:phantom_assassin", "base:lina"]):
        learned = [each.id for each in (*card.abilities, card.ultimate)]
        team.append(
            dr.HeroPosition(card=card.id, learned=learned, **{"life": 30, "mana": 20} | fields)
        )
    return dr.Game.from_position(
        catalog, [team, team], round=5, starter=0, phase=phase, seed=1, decks=decks
    )


def sit_down(page, game):
    """Open a game for two people, in the place of any other."""
    page.evaluate("delete localStorage['dotarules.game']")
    has_game = button(page, "Nueva partida").count()
    if has_game:
        button(page, "Nueva partida").first.tap()
    upload(page, "Abrir una partida guardada", "game.json", dr.dumps(game))
    answer(page, "Otra persona")
    page.get_by_role("button", name="Reemplazarla").or_(page.locator(".game")).wait_for()
    if button(page, "Reemplazarla").count():
        answer(page, "Reemplazarla")
    if game.outcome is None:
        button(page, "Soy Jugador 1").tap()
    settle(page)


def lobby(visitor):
    page = visitor(**PHONE)
    page.goto("jugar.html")
    return page


def saved(page):
    return dr.loads(download(page, "Descargar"), dr.Game)


def test_the_guide_teaches_a_round_and_can_be_skipped(visitor):
    page = lobby(visitor)
    button(page, "Aprender a jugar").tap()
    settle(page)
    taught = {}
    while "end" not in taught:
        assert_fits_phone(page)
        lesson = page.locator(".game").get_attribute("data-lesson")
        taught[lesson] = page.locator(".lesson p").text_content()
        tap_on(page)
    assert taught.keys() >= {"attributes", "learn", "mana", "mark", "cooldown", "attacks", "die"}
    assert [text for text in taught.values() if ". " in text] == []
    assert "Fuerza, Agilidad, Inteligencia" in taught["attributes"]
    assert "gana 2 por Ronda" in taught["mana"]
    assert "Ronda 3" in taught["cooldown"]

    game = saved(page)
    page.locator(".news").tap()
    news = [game.describe(event, "es") for event in game.events(None) if not dr.is_routine(event)]
    expect(page.locator("dialog .log p")).to_have_text(news)
    answer(page, "Cerrar")

    button(page, "Nueva partida").tap()
    button(page, "Aprender a jugar").tap()
    answer(page, "Reemplazarla")
    expect(page.locator(".lesson")).to_be_visible()
    assert_usable(page)
    button(page, "Saltar la guía").tap()
    expect(page.locator(".lesson")).to_have_count(0)
    button(page, "Pista").tap()
    hinted = page.locator(".ways button").inner_text()
    assert_fits_phone(page)
    tap_on(page)
    game = saved(page)
    assert [game.describe(move, "es") for move in game.history] == [hinted]


def test_a_mode_is_cast_and_shown_event_by_event(visitor, catalog):
    page, game = lobby(visitor), position(catalog, dr.Phase.ABILITIES)
    sit_down(page, game)
    expect(page.locator(".card .name")).to_contain_text(["Dos Caras: Charco", "Dos Caras: Brisa"])
    page.locator(".card", has_text="Charco").tap()
    expect(page.locator('.card[aria-pressed="true"]')).not_to_contain_text("recupera")
    rival = page.get_by_role("region", name="Jugador 2").locator(".hero.strength")
    page.evaluate("window.pauseRate = 0")
    rival.tap()
    cast = dr.Cast(KEEPER, "mine:keeper/two", RIVAL, "a")
    news = [event for event in game.apply(cast) if not dr.is_routine(event)]
    for event, life, statuses in zip(news, [30, 25, 25], [[], [], ["Barro 2"]], strict=True):
        expect(page.locator(".news > span")).to_have_text(game.describe(event, "es"))
        expect(page.locator(".log p").last).to_have_text(game.describe(event, "es"))
        expect(rival.locator(".life b")).to_have_text(f"{life} / 60")
        expect(rival.locator(".status.bad")).to_have_text(statuses)
        assert_fits_phone(page)
        page.evaluate(NEXT_EVENT)
    settle(page)
    page.evaluate("delete window.pauseRate")
    expect(page.locator(".news")).to_contain_text("queda con 25 de Vida")

    rival.tap()
    about = page.locator("details[open]")
    expect(about).to_contain_text(dr.describe(catalog.keywords["mine:mud"], "es"))
    expect(about).to_contain_text(dr.describe(catalog.cards["mine:keeper/kept"], "es"))
    assert_fits_phone(page)
    assert_usable(page)
    answer(page, "Cerrar")

    # Three stunned heroes have no go, and the page says so.
    game = position(catalog, dr.Phase.ABILITIES)
    game.apply(dr.Cast(KEEPER, "mine:keeper/halt"))
    sit_down(page, game)
    button(page, "Pasar").tap()
    skipped = [event for event in game.apply(dr.Pass(0)) if isinstance(event, dr.Skipped)]
    expect(page.locator(".news > span")).to_have_text(game.describe(skipped[-1], "es"))


def test_a_crowded_round_fits_the_screen(visitor, catalog):
    items = ["base:ring_of_regen", "base:ring_of_protection"]
    sources = [
        "base:sven/storm_hammer",
        "base:necrophos/heartstopper_aura",
        "base:haste",
        "base:shield",
    ]
    statuses = [
        dr.ActiveStatus(dr.effects.Shield(number + 1), source, number % 2, None, None)
        for number, source in enumerate(sources)
    ]
    crowd = {
        "items": items,
        "statuses": statuses,
        "decks": [["base:haste"] * 2 + ["base:shield"]] * 2,
    }
    page = lobby(visitor)
    sit_down(page, position(catalog, dr.Phase.EQUIP, **crowd))
    offered = [item for item in catalog.items.values() if item.tier == 2]
    expect(page.locator(".card:visible")).to_have_count(len(offered))
    assert_fits_phone(page)
    own = page.get_by_role("region", name="Jugador 1").locator(".hero.agility")
    for word in ("Asesina Fantasma", "Agilidad", "Anillo de Regeneración", "Anillo de Protección"):
        expect(own.get_by_text(word)).to_be_in_viewport(ratio=1)
    tap_on(page)
    for card in (offered[0], *map(catalog.items.get, items)):
        shown = page.locator(".hand button:visible", has_text=card.name_in("es"))
        expect(shown).to_contain_text(dr.describe(card, "es").removeprefix("Nivel 2. "))
    assert_fits_phone(page)

    sit_down(page, position(catalog, dr.Phase.RUNE, **crowd))
    expect(page.locator(".card .name")).to_have_text(["Celeridad", "Celeridad", "Escudo"])
    looks = [
        own.locator(f".chip.{kind}:visible").evaluate_all(
            "all => getComputedStyle(all[0], '::before').content"
        )
        for kind in ("good", "bad")
    ]
    assert ["▲" in looks[0], "▼" in looks[1]] == [True, True]
    for _ in range(12):
        assert_fits_phone(page)
        tap_on(page)


def test_the_review_leads_from_the_worst_move_to_the_replay(visitor, catalog):
    """Player 1 passes up the casts that would have won, and Player 2 does not."""
    game = position(catalog, dr.Phase.ABILITIES, life=6)
    game.apply(dr.Pass(0))
    bot = bots.BOTS["greedy"](catalog, 1)
    while game.outcome is None:
        game.apply(bot.choose(game.view(game.to_act[0])))
    review = bots.review(dr.loads(dr.dumps(game), dr.Game))
    page = lobby(visitor)
    sit_down(page, game)
    *_, blow = (event for event in game.events(None) if isinstance(event, dr.Damaged))
    expect(page.locator(".account")).to_contain_text(game.describe(blow, "es"))
    assert_fits_phone(page)

    button(page, "Análisis").tap()
    worst = page.locator('.review[aria-busy="false"] button').first
    expect(worst).to_contain_text(f"Se jugó: {game.describe(dr.Pass(0), 'es')}")
    points = page.locator(".graph polyline").get_attribute("points").split()
    heights = [float(point.split(",")[1]) for point in points]
    assert [(130 - height) / 120 for height in heights] == pytest.approx(review.chances)
    assert_fits_phone(page)
    assert_usable(page)
    worst.tap()
    expect(page.locator(".remark")).to_contain_text(game.describe(review.mistakes[0].better, "es"))
    expect(page.locator(".life b").first).to_have_text("6 / 60")
    assert_fits_phone(page)
    button(page, "Cerrar").tap()
    expect(worst).to_be_visible()
