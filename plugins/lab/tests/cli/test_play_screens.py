"""How often the terminal game asks, and what is on the screen when it does."""

import io
import random
import re
from pathlib import Path

import attrs
import pytest
from dotarules_lab._play.board import Board
from dotarules_lab._play.questions import menu_for
from dotarules_lab._words import Words

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Placed, Scenario

OX, FOX, OWL = (dr.Slot(0, attribute) for attribute in dr.Attribute)
YAK = dr.Slot(1, dr.Attribute.STRENGTH)


@pytest.fixture
def screens(run, capsys, monkeypatch):
    """Play on a terminal, and give what was written before each prompt was answered."""
    monkeypatch.setenv("FORCE_COLOR", "1")

    def screens(*arguments, answer):
        shown = []

        class Person(io.StringIO):
            def isatty(self):
                return True

            def readline(self, size):
                # What the spinner writes, it also wipes.
                written = capsys.readouterr().out.rpartition("\x1b[2K")[2]
                shown.append(re.sub(r"\x1b\[[\d;?]*\w", "", written))
                line = answer(shown[-1])
                return "" if line is None else f"{line}\n"

        assert run("play", *arguments, typed=Person()).status == 0
        return shown

    return screens


@pytest.fixture
def table(screens):
    """Go on with a game against the random bot, and give each screen with its lines joined."""

    def table(game, *typed):
        Path("start.json").write_text(dr.dumps(game), encoding="utf-8")
        lines = iter(typed)
        arguments = ["--load", "start.json", "--against", "random"]
        shown = screens(*arguments, answer=lambda _: next(lines, None))
        return [" ".join(screen.split()) for screen in shown]

    return table


def own_actions():
    game = dr.loads(Path("dotarules-game-1.json").read_bytes(), dr.Game)
    return [move.action for move in game.history if move.action.player == 0]


def test_nothing_scrolls_off_or_is_cut_short(screens):
    choose = random.Random(1).choice
    options = ["--against", "random", "--lang", "es", "--seed", 1, "--rule", "max_rounds=4"]

    def answer(screen):
        return choose(re.findall(r"\[(\d+)\]", screen) or ["1"])

    shown = screens("--packs", "base", "legends", *options, answer=answer)
    assert len(shown) > 20
    for screen in shown:
        lines = screen.splitlines()
        assert (len(lines) <= 24, max(map(len, lines)) <= 80) == (True, True), screen
        assert "…" not in screen


def test_a_long_list_of_heroes_is_searched_and_enter_shows_the_texts_that_had_no_room(screens):
    catalog, lines = dr.load_catalog(["base", "legends"]), iter(["spirit", *[""] * 4])
    options = ["--packs", "base", "legends", "--lang", "es"]
    first, *found = screens(*options, answer=lambda screen: next(lines, None))
    for hero in catalog.heroes.values():
        assert (f" {hero.name_in('es')}" in first) >= (hero.attribute is dr.Attribute.STRENGTH)
        if "spirit" in hero.id:
            assert hero.ultimate.name_in("es") in found[0]
            rules = dr.describe(hero.ultimate, "es", catalog=catalog)
            assert rules in " ".join(" ".join(found).split())
    assert len(first.splitlines()) <= 24
    assert "Intro muestra más textos" in found[0]


def test_one_answer_orders_three_attacks_and_each_is_told_in_a_line(table, farm):
    game = Scenario(farm, ["farm:ox", "farm:fox", "farm:owl"], ["farm:yak"], phase=dr.Phase.ATTACKS)
    _, after = table(game.game, "9, 1")[:2]
    attacks = own_actions()[:3]
    # The last attack is forced: only the fox is left, and only one victim.
    assert [attack.hero for attack in attacks] == [OWL, OX, FOX]
    assert re.search(r"• Ox attacks Yak: -[345] life\. •", after)


def test_an_answer_stops_at_a_number_that_is_no_longer_legal(table, farm):
    game = Scenario(farm, ["farm:ox", "farm:fox"], ["farm:yak"], phase=dr.Phase.ATTACKS).game
    _, after = table(game, "1 2 6")
    assert own_actions() == [dr.Attack(OX, YAK)]
    assert after.startswith("Ox has already")


def test_a_line_with_a_mistake_does_nothing(table, farm):
    game = Scenario(farm, ["farm:ox", "farm:fox"], ["farm:yak"], phase=dr.Phase.ATTACKS).game
    shown = table(game, "1 99", "1 p")
    assert ["That is not an option." in screen for screen in shown] == [False, True, True]
    assert not Path("dotarules-game-1.json").exists()


def test_a_forced_move_is_taken_unasked_and_undone_with_the_choice_before_it(table, farm):
    game = Scenario(farm, ["farm:ox", "farm:fox"], ["farm:yak"], phase=dr.Phase.ATTACKS).game
    _, forced, undone = table(game, "9 1", "undo")
    assert ("Fox attacks" in forced, "Fox attacks" in undone) == (True, False)
    assert [attack.hero for attack in own_actions()] == [OWL]


def test_the_enemy_is_on_the_screen_while_shopping(table, farm):
    yak = Placed("farm:yak", life=17, items=["farm:hat"])
    (screen,) = table(Scenario(farm, ["farm:ox"], [yak], phase=dr.Phase.EQUIP).game)
    assert re.search(r"Yak \S+ 17/\d+ .* Hat .*What does Ox equip\?", screen)


def test_a_status_goes_by_what_it_does(table, farm):
    game = Scenario(farm, ["farm:ox"], ["farm:yak"], phase=dr.Phase.ATTACKS).game
    bonus = dr.ActiveStatus(fx.Modify(dr.Bonus(attack=2)), "farm:balm", 0, None)
    game.adjust(OX, statuses=[attrs.evolve(bonus, end=dr.Expiry(9, dr.Phase.ATTACKS, True))])
    board = table(game)[0].partition("Player 1 (you)")[2].partition("Your runes")[0]
    assert ("+2 attack (to r9)" in board, "Balm" in board) == (True, False)


def test_each_card_and_target_has_a_number_of_its_own(farm):
    team = [Placed("farm:ox", learned=["farm:ox/bash", "farm:ox/zap"])]
    game = Scenario(farm, team, ["farm:yak"], phase=dr.Phase.ABILITIES).game
    menu = menu_for(Board(game, 0, Words("en")))
    offered = [option.leads_to for option in menu.numbered]
    assert [*offered, menu.skip.leads_to] == list(game.legal_actions(0))
