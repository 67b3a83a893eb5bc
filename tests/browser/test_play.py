"""The play page. Whatever it shows is compared with the library, run here on the same save."""

import re
import subprocess
import sys

import pytest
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
    open_game,
    play_with_enter,
    press,
    settle,
    tap_on,
    upload,
)
from dotarules_bots import BOTS
from playwright.sync_api import expect

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Scenario

MAGE = dr.Slot(0, dr.Attribute.STRENGTH)
VICTIM = dr.Slot(1, dr.Attribute.AGILITY)


def saved(page, label="Download"):
    return dr.loads(download(page, label), dr.Game, catalog=dr.load_catalog())


def hero(page, slot):
    return page.get_by_role("region", name=f"Player {slot.player + 1}").locator(
        f".hero.{slot.attribute}"
    )


@pytest.fixture
def duel():
    """Player 0 is to cast, with heroes whose numbers no shipped pack decides."""

    def spell(name, cost):
        effects = [fx.Damage(7), fx.Apply(fx.Stun(), rounds=1)]
        return dr.Ability(
            id=name.lower(), name=name, cost=cost, target=dr.Target.ENEMY, effects=effects
        )

    heroes = tuple(
        dr.Hero(
            id=str(attribute),
            name=f"{attribute} {MARKUP}",
            attribute=attribute,
            stats=dr.Stats(life=30, attack=4, defense=1, magic_attack=0, magic_defense=0, mana=3),
            abilities=[spell("Bolt", 2), spell("Storm", 9), spell("Quake", 9)],
            ultimate=spell("Doom", 9),
        )
        for attribute in dr.Attribute
    )
    catalog = dr.load_catalog(["base"], plugins={"duel": dr.PackFile(heroes=heroes)})
    team = [
        dr.HeroPosition(
            card=f"duel:{card.id}",
            life=30,
            mana=3,
            learned=[f"duel:{card.id}/{name}" for name in ("bolt", "storm")],
        )
        for card in heroes
    ]
    return dr.Game.from_position(
        catalog, [team, team], round=2, starter=0, phase=dr.Phase.ABILITIES, seed=1
    )


def skirmish():
    """A game from its first step, between heroes who are nearly spent."""
    team = [
        dr.HeroPosition(card=f"base:{name}", life=9, mana=6) for name in ("sven", "viper", "lina")
    ]
    catalog = dr.load_catalog(["base"])
    return dr.Game.from_position(
        catalog, [team, team], round=1, starter=0, phase=dr.Phase.LEARN, seed=1
    )


def open_for_two(page, game):
    page.goto("play.html")
    open_game(page, dr.dumps(game))
    button(page, "I am Player 1").click()
    settle(page)


def test_a_whole_game_and_its_replay_by_keyboard_alone(visitor):
    page = visitor()
    page.goto("play.html")
    open_game(page, dr.dumps(skirmish()), "Normal bot")
    press(page, page.get_by_label("Play without pauses"), "Space")
    press(page, page.locator(".card").first)
    play_with_enter(page, until=button(page, "Review"))

    game = saved(page)
    expect(page.locator(".ending").get_by_role("status")).to_have_text(game.describe(game.outcome))
    assert_usable(page)

    def lives(moment):
        heroes = sorted(moment.view(None).heroes, key=lambda each: -each.slot.player)
        return [f"{each.life} / {each.max_life}" for each in heroes]

    press(page, button(page, "Replay"))
    press(page, page.get_by_role("slider"), "Home")
    expect(page.locator(".life b")).to_have_text(lives(game.at(0)))
    page.keyboard.press("End")
    expect(page.locator(".life b")).to_have_text(lives(game))
    press(page, button(page, "Close"))
    expect(button(page, "Review")).to_be_focused()


def test_a_forecast_that_is_only_an_estimate_says_so(visitor):
    effects = [fx.Repeat(7, [fx.Damage(fx.Die(), dr.DamageKind.PURE)])]
    hail = dr.Rune(id="hail", name="Hail", target=dr.Target.ALL_ENEMIES, effects=effects)
    catalog = dr.load_catalog(["base"], plugins={"dice": dr.PackFile(runes=(hail,))})
    game = Scenario(catalog, decks=(["dice:hail"], []), phase=dr.Phase.RUNE).game
    page = visitor()
    open_for_two(page, game)
    page.locator(".card", has_text="Hail").click()
    expect(page.locator(".forecast")).to_contain_text(["estimated"] * 3)


def test_a_cast_from_forecast_to_undo_reload_and_the_terminal(visitor, duel, tmp_path):
    page = visitor()
    open_for_two(page, duel)
    storm = next(each for each in duel.options(0) if each.card == "duel:strength/storm")
    grey = page.locator(".card", has_text=duel.describe(storm.refusal))
    expect(grey).to_have_attribute("data-grey", "true")

    bolt = page.locator(".card", has_text="Bolt")
    bolt.click()
    expect(page.locator(".target .forecast")).to_have_text(["−7"] * 3)  # noqa: RUF001
    assert_usable(page)
    page.keyboard.press("Escape")
    expect(page.locator(".target")).to_have_count(0)
    bolt.click()
    hero(page, VICTIM).locator(".face").click()
    events = duel.apply(dr.Cast(MAGE, "duel:strength/bolt", VICTIM))
    expect(hero(page, VICTIM).locator(".life b")).to_have_text("23 / 30")
    expect(hero(page, VICTIM).locator(".status")).to_have_text("Bolt")
    expect(hero(page, MAGE).locator(".cooling")).to_contain_text("Bolt")
    expect(hero(page, MAGE).locator(".mana b")).to_have_text("1")
    told = [duel.describe(event) for event in events if not dr.is_routine(event)]
    expect(page.locator("aside .log > div").last.locator("p")).to_have_text(told)
    assert MARKUP in told[0]
    assert page.locator("#live img").count() == 0

    page.reload()
    expect(hero(page, VICTIM).locator(".life b")).to_have_text("23 / 30")
    assert saved(page).view(None) == duel.view(None)
    save = tmp_path / "save.json"
    save.write_text(download(page), encoding="utf-8")
    command = [sys.executable, "-m", "dotarules_lab", "play", "--against", "human", "--load", save]
    terminal = subprocess.run(command, input="\nq\n", capture_output=True, text=True, cwd=tmp_path)
    assert terminal.returncode == 0, terminal.stderr
    assert "23/30" in terminal.stdout

    button(page, "Undo").click()
    button(page, "I am Player 1: take it back").click()
    expect(hero(page, VICTIM).locator(".life b")).to_have_text("30 / 30")
    expect(button(page, "Undo")).to_have_attribute("aria-disabled", "true")


def test_a_bad_file_is_refused_and_the_game_is_kept(visitor, duel, tmp_path):
    page = visitor()
    open_for_two(page, duel)
    save = dr.dumps(duel)
    button(page, "New game").click()
    for content, cause in [
        (save[: len(save) // 2], "line 1"),
        (save.replace('"round":2', '"round":"2"'), "expected a whole number"),
        ("[" * 100_000, "nested"),
        (b"\x89PNG\r\n\x1a\n", "not a text file"),
    ]:
        upload(page, "Open a saved game", "<i>bad.json", content)
        dismiss(page, "<i>bad.json", cause)
    huge = tmp_path / "huge.json"
    huge.write_bytes(b" " * (2**25 + 1))
    upload(page, "Open a saved game", huge.name, huge)
    dismiss(page, "huge.json is too large")
    upload(page, "Open a saved game", "good.json", save)
    expect(page.get_by_role("dialog")).to_contain_text("Who plays Player 2 in good.json?")
    answer(page, "Close")
    button(page, "Back to the game").click()
    expect(page.locator(".hand")).to_contain_text("Pass the screen to Player 1.")
    assert saved(page).view(0) == duel.view(0)

    page.evaluate("localStorage['dotarules.game'] = '\\n{\"cut short'")
    page.reload()
    dismiss(page, "could not be opened")
    assert download(page, "Download the game that would not open") == '{"cut short'
    button(page, "Play now").click()
    expect(page.get_by_role("dialog")).to_contain_text("Replace it for good?")


def test_two_people_pick_and_play_in_spanish_on_a_dark_phone(visitor):
    page = visitor(**PHONE)
    page.goto("play.html?lang=es")
    page.get_by_label("Rival").select_option("")
    for pack in page.get_by_role("checkbox").all():
        pack.check()
    expect(page).to_have_title(re.compile("^Jugar"))
    assert not re.search("(?i)legends|frostbite|greedy|random", page.inner_text("#live"))
    assert_usable(page)
    assert_fits_phone(page)
    upload(page, "Abrir una partida guardada", "rota.json", '{"type": "ga')
    dismiss(page, "No se pudo abrir rota.json", "línea 1, columna 10: no es JSON válido")
    button(page, "Elegir mis Héroes").tap()

    heroes = dr.load_catalog().heroes.values()
    button(page, "Soy Jugador 1").tap()
    search = page.get_by_role("searchbox")
    search.fill("VIBORA")
    expect(page.locator(".card .name").first).to_have_text("Víbora")
    assert_fits_phone(page)
    search.fill("wraith king")
    expect(page.locator(".card .name").first).to_have_text("Rey Espectro")
    search.fill("martillo tormenta")
    expect(page.locator(".card .name")).to_contain_text(["Sven"])
    with_spare = next(each for each in heroes if each.spare)
    search.fill(with_spare.name_in("es"))
    expect(page.locator(".card").first).to_contain_text(with_spare.spare[0].name_in("es"))
    search.fill("zzz")
    expect(page.locator(".cards")).to_have_text("No hay nada con ese nombre.")
    search.fill("")

    teams = []
    for seat, card in [(None, "last"), ("Soy Jugador 2", "first")]:
        if seat:
            button(page, seat).wait_for()
            assert not any(name in page.inner_text("#live") for name in teams[0])
            button(page, seat).tap()
        teams.append([])
        for _ in dr.Attribute:
            settle(page)
            pick = getattr(page.locator(".card"), card)
            teams[-1].append(pick.locator(".name").inner_text())
            pick.tap()
    settle(page)
    game = saved(page, "Descargar")
    assert [[game.catalog.heroes[id].name_in("es") for id in team] for team in game.teams] == teams

    while not page.locator(".die").count():
        tap_on(page)
    assert_fits_phone(page)
    game = saved(page, "Descargar")
    rolls = [each for each in game.events(None) if isinstance(each, dr.DieRolled)]
    faces = {game.describe(each, "es"): each.face for each in rolls}
    assert page.locator(".die circle").count() == faces[page.locator(".die title").text_content()]
    assert_usable(page)

    page.get_by_role("link", name="English").tap()
    expect(page.locator(".log")).to_contain_text(game.describe(rolls[0]))
    page.get_by_role("button", name="I am Player").tap()
    button(page, "Resign").tap()
    answer(page, "Resign")
    expect(page.locator(".ending")).to_contain_text("resign")


def test_each_bot_answers_a_move_and_undo_takes_back_both(visitor, duel):
    page = visitor()
    page.goto("play.html")
    for bot in BOTS:
        open_game(page, dr.dumps(duel), f"({bot})")
        expect(page.get_by_role("region", name="Player 2")).to_contain_text(f"({bot})")
        button(page, "Pass").click()
        settle(page)
        assert [move.action.player for move in saved(page).history][:2] == [0, 1]
        button(page, "Undo").click()
        settle(page)
        assert saved(page).view(0) == duel.view(0)
        button(page, "New game").click()


def test_a_tab_that_another_has_overtaken_loses_nothing(visitor, duel):
    first = visitor(**PHONE)
    open_for_two(first, duel)
    second = first.context.new_page()
    second.add_init_script(DEAF)
    second.goto("play.html")
    button(second, "I am Player 1").click()
    button(first, "Pass").click()
    button(first, "I am Player 2").click()
    further = download(first)

    second.wait_for_function("save => localStorage['dotarules.game'].endsWith(save)", arg=further)
    button(second, "Pass").click()
    dismiss(second, "The move could not be made", "Another tab has played on")
    assert saved(second, "Download this tab’s game").history == ()  # noqa: RUF001
    button(second, "Go on with it here").click()
    button(second, "I am Player 2").click()
    assert download(second) == further

    button(second, "Pass").click()
    expect(first.get_by_role("status")).to_contain_text("Another tab has played on")
    expect(first.locator(".hand")).to_have_count(0)
    first.bring_to_front()
    expect(first.get_by_role("status")).to_be_in_viewport(ratio=0.9)
    assert_usable(first)
    button(first, "New game").click()
    button(first, "Play now").click()
    expect(first.get_by_role("dialog")).to_contain_text("keeps a game that is not over")
    answer(first, "Close")
    button(first, "Back to the game").click()
    assert saved(first).history == saved(second).history
    assert len(saved(first).history) == 2

    button(first, "New game").click()
    button(first, "Play now").click()
    answer(first, "Replace it")
    expect(first.get_by_role("region", name="Player 2")).to_contain_text("Normal bot")
