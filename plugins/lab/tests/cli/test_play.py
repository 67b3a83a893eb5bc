import io
import random
from pathlib import Path

import pytest
from dotarules_lab._play.board import Board
from dotarules_lab._play.menus import Menu
from dotarules_lab._play.questions import menu_for
from dotarules_lab._words import Words

import dotarules as dr
from dotarules.testing import Placed, Scenario

NEW = ["play", "--packs", "farm.toml", "--seed", "1", "--against"]
LOAD = ["play", "--load", "start.json", "--against"]
WIPE = "\x1b[3J"


def start(catalog, allies=("farm:ox",), enemies=("farm:yak",), **options):
    game = Scenario(catalog, allies, enemies, **options).game
    Path("start.json").write_text(dr.dumps(game), encoding="utf-8")


def actions(seat=0):
    game = dr.loads(Path("dotarules-game-1.json").read_bytes(), dr.Game)
    return [move.action for move in game.history if move.action.player == seat]


@pytest.mark.parametrize(
    ("against", "lang", "ending"), [("greedy", "en", " wins: "), ("human", "es", "Gana Jugador")]
)
def test_a_whole_game_in_80_columns(run, against, lang, ending):
    result = run(*NEW, against, "--lang", lang, typed=["1"] * 500)
    assert (result.status, "dotarules review " in result.err) == (0, True)
    assert ending in result.out.splitlines()[-1]
    assert max(map(len, result.out.splitlines())) <= 80


def reachable(step):
    if not isinstance(step, Menu):
        return {step}
    options = [*step.options, *filter(None, [step.skip])]
    return set().union(*(reachable(option.leads_to) for option in options))


def test_menus_offer_only_legal_actions_and_hide_no_choice():
    choose = random.Random(1).choice
    game, seen = dr.Game(dr.load_catalog(["base"]), seed=1), set()
    while game.outcome is None and game.round < 8:
        seat = game.to_act[0]
        legal = set(game.legal_actions(seat))
        offered = reachable(menu_for(Board(game, seat, Words("en"))))
        assert offered <= legal
        # In a sealed step the order means nothing, so heroes are asked one at a time.
        if game.phase in (dr.Phase.LEARN, dr.Phase.EQUIP):
            heroes = {getattr(action, "hero", None) for action in offered}
            legal = {action for action in legal if getattr(action, "hero", None) in heroes}
        elif game.phase is dr.Phase.PICK:
            attribute = game.catalog.heroes[next(iter(offered)).hero].attribute
            legal = {a for a in legal if game.catalog.heroes[a.hero].attribute is attribute}
        assert offered == legal
        seen.add(game.phase)
        game.apply(choose(sorted(offered, key=repr)))
    assert len(seen) == 7


def test_a_hero_who_kept_its_items_can_still_change_them(run, farm):
    team = [Placed(f"farm:{id_}", items=["farm:hat", "farm:stick"]) for id_ in ("ox", "fox", "owl")]
    start(farm, team, phase=dr.Phase.EQUIP)
    run(*LOAD, "human", typed=["", "p", "wand", "hat", "p", "undo"])
    fox = dr.Slot(0, dr.Attribute.AGILITY)
    assert actions() == [dr.Equip(fox, "farm:wand", "farm:hat")]
    result = run(*LOAD, "human", typed=["", "p", "p", "sword", "stick", "1"])
    assert "Does anyone else change an item? p Pass 1 Ox 2 Fox" in result.text
    assert "What does Ox equip?" in result.text.rpartition("anyone else")[2]


ZAPPER = Placed("farm:ox", learned=["farm:ox/zap", "farm:ox/bash"])
OX, YAK = (dr.Slot(seat, dr.Attribute.STRENGTH) for seat in (0, 1))


@pytest.mark.parametrize("typed", ["Ox: Zap > Yak", "buey za yak", "zap on yak"])
def test_a_typed_move(run, farm, typed):
    start(farm, [ZAPPER], phase=dr.Phase.ABILITIES)
    run(*LOAD, "human", typed=[typed])
    assert actions()[0] == dr.Cast(OX, "farm:ox/zap", YAK)


def test_a_typed_move_that_is_unclear_or_illegal_says_so_and_does_nothing(run, farm):
    start(farm, [ZAPPER], phase=dr.Phase.ABILITIES)
    text = run(*LOAD, "human", typed=["zap dumm", "ox storm", "z", "save end.json"]).text
    assert 'That could be "Ox: Zap > enemy Agility Dummy" or ' in text
    assert "has not learned Storm" in text
    assert dr.loads(Path("end.json").read_bytes(), dr.Game).history == ()


MOODS = """
[[keywords]]
id = "weak"
name = "Weak"
harmful = true
statuses = [{ less = "attack", by = "x" }]
[[keywords]]
id = "sparks"
name = "Sparks"
[[items]]
id = "horn"
name = "Horn"
tier = 1
active.modes = [
  { id = "low", name = "Low", target = "enemy", effects = [{ apply = { weak = 2 } }] },
  { id = "high", name = "High", target = "self", effects = [{ gain = "sparks", amount = 3 }] },
]
"""


@pytest.mark.parametrize(
    ("typed", "mode", "shown"),
    [("1", "low", "· Weak 2 (to r5)"), ("4", "high", "· 3 Sparks"), ("ox high", "high", "Sparks")],
)
def test_each_mode_is_an_option_and_the_board_names_keywords(run, typed, mode, shown):
    Path("moods.toml").write_text(MOODS, encoding="utf-8")
    files = {name: dr.read_pack(f"{name}.toml") for name in ("farm", "moods")}
    ox = Placed("farm:ox", items=["moods:horn"])
    start(dr.load_catalog([], plugins=files), [ox], phase=dr.Phase.ITEMS)
    text = run(*LOAD, "human", typed=[typed]).text
    assert actions() == [dr.UseItem(OX, "moods:horn", YAK if mode == "low" else None, mode)]
    assert "Ox: Horn (Low) [1] Yak" in text
    assert "4 Ox: Horn (High)" in text
    assert shown in text


@pytest.mark.parametrize(
    ("typed", "hero"), [(["buh", "1"], "farm:owl"), (["xyzzy", "YAK"], "farm:yak")]
)
def test_typing_searches_the_heroes_of_any_attribute(run, typed, hero):
    run(*NEW, "random", typed=typed)
    assert actions() == [dr.Pick(0, hero)]


def test_attack_odds(run, farm):
    start(farm, enemies=[Placed("farm:yak", life=5)], phase=dr.Phase.ATTACKS)
    text = run(*LOAD, "human", typed=["info 1"]).text
    # Attack 5 against defense 3 deals 3, 4 or 5, and only a 5 defeats a hero with 5 life.
    assert "Ox [1] 3-5 ~4.0 KO 33% [2] 6-8 ~7.0" in text
    assert "Ox attacks Yak. Damage: 3 (33%), 4 (33%), 5 (33%). Defeats it: 33%." in text


def test_a_cast_shows_its_text_and_odds(run, farm):
    start(farm, [Placed("farm:ox", learned=["farm:ox/zap"])], phase=dr.Phase.ABILITIES)
    text = run(*LOAD, "human", typed=["zap"]).text
    assert dr.describe(farm.abilities["farm:ox/zap"]) in text
    assert "1 Yak Damage: 0 (67%), 5 (33%)." in text


def test_odds_that_are_only_estimated_say_so(run):
    dice = '[{ repeat = 7, effects = [{ damage = "die", kind = "pure" }] }]'
    Path("a.toml").write_text(f'[patch."farm:ox/zap"]\nchance = 6\neffects = {dice}')
    farm = {"farm": dr.read_pack("farm.toml")}
    catalog = dr.load_catalog([], plugins=farm, patches=[dr.read_patch("a.toml")])
    start(catalog, [Placed("farm:ox", learned=["farm:ox/zap"])], phase=dr.Phase.ABILITIES)
    text = run(*LOAD, "human", typed=["zap"]).text
    assert "?) [2]" in text
    assert "These are estimates." in text


def test_a_cast_says_why_a_hero_cannot_be_chosen(run, farm):
    start(farm, [Placed("farm:ox", learned=["farm:ox/zap"])], phase=dr.Phase.ABILITIES)
    game = dr.loads(Path("start.json").read_bytes(), dr.Game)
    yak = dr.Slot(1, dr.Attribute.STRENGTH)
    game.adjust(yak, statuses=[dr.ActiveStatus(dr.effects.Invisible(), "farm:hat", 1, yak)])
    Path("start.json").write_text(dr.dumps(game), encoding="utf-8")
    text = run(*LOAD, "human", typed=["zap", "history", "info yak"]).text
    assert "Yak is invisible and cannot be chosen. On whom?" in text
    assert "The referee corrects Yak" in text
    assert "Hat: this hero is invisible." in text


def test_the_board_shows_statuses_cooldowns_and_marks(run, farm):
    ox = Placed("farm:ox", life=12, mana=7, learned=["farm:ox/bash"], items=["farm:stick"])
    start(farm, [ox], phase=dr.Phase.ABILITIES, round=4)
    text = run(*LOAD, "human", typed=["bash", "yak", "YAK"]).text
    assert "Ox casts Bash on Yak: stunned." in text
    assert "Yak ■■■■■■ 30/30 20 5/3 1/0 · marked · stunned (to r5)" in text
    assert "Ox ■■···· 12/30 5 6/3 1/0 · Stick · ready in r6: Bash" in text
    assert "Storm (ultimate), not learned: " in text


@pytest.mark.parametrize(
    "typed", ["2", " 2 ", "2.", "2)", "02", "\uff12", "\ufeff2\r", "YAK", "farm:yak"]
)
def test_ways_to_type_a_choice(run, typed):
    run(*NEW, "random", typed=[typed])
    assert actions() == [dr.Pick(0, "farm:yak")]


def test_typing_mistakes_change_nothing(run):
    mistakes = ["0", "3", "-1", "1 2", "1.5", "²", "9" * 9_000, "\x1b[A", "[/x]", "quit it", "\0"]
    others = ["pass", "load", "load lost.json", "save lost/x", "info 9", "", "resign", "no"]
    result = run(*NEW, "random", typed=["ox", *mistakes, *others])
    assert result.out.count("That is not an option.") == len(mistakes)
    assert actions() == [dr.Pick(0, "farm:ox")]


def test_commands_in_spanish(run):
    typed = [
        "buey",
        "zorro",
        "desh",
        "ayuda",
        "tablero",
        "i buho",
        "guardar mía.json",
        "salir",
        "1",
    ]
    result = run(*NEW, "random", "--lang", "ES", typed=typed)
    assert "deshacer Anula la última elección" in result.text
    assert "Búho: Inteligencia." in result.text
    assert len(dr.loads(Path("mía.json").read_bytes(), dr.Game).history) == 1
    assert result.err.endswith("--against random --lang es\n")


def test_undo_takes_back_the_bots_answer_too(run):
    result = run(*NEW, "random", typed=["undo", "1", "1", "undo"])
    assert "There is nothing to take back." in result.out
    assert actions(0) == [dr.Pick(0, "farm:ox")]
    assert actions(1) == []


def test_resigning_asks_first(run):
    result = run(*NEW, "random", typed=["resign", "", "1", "resign", "y"])
    assert result.out.endswith("Player 2 wins: Player 1 has resigned.\n")
    assert result.out.count("Give up this game?") == 2


def test_the_bots_hand_is_never_shown(run, farm):
    start(farm, decks=(["farm:balm"] * 4, ["farm:spark"] * 4))
    result = run(*LOAD, "random", typed=["history", "board", "info 1"])
    assert "Balm" in result.out
    assert "Spark" not in result.out


class Keyboard(io.StringIO):
    def isatty(self):
        return True


def test_hot_seat_wipes_a_hand_before_the_other_seat_looks(run, farm, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    start(farm, decks=(["farm:balm"] * 4, ["farm:spark"] * 4))
    typed = Keyboard("\npass\nhistory\nboard\n\npass\n")
    first, second, shared = run(*LOAD, "human", typed=typed).out.split(WIPE)
    assert ("Balm" in first, "Spark" in first) == (True, False)
    curtain, _, own = second.rpartition("Player 2, press Enter.")
    assert ("Balm" in second, "Spark" in curtain, "Spark" in own) == (False, False, True)
    assert ("attacks whom" in shared, "Balm" in shared, "Spark" in shared) == (True, False, False)


def test_hot_seat_keeps_a_sealed_choice_even_when_it_is_undone(run, farm, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    start(farm, phase=dr.Phase.LEARN, round=1)
    typed = Keyboard("\nzap\n1\n1\n\nhistory\nundo\n")
    _, *later = run(*LOAD, "human", typed=typed).out.split(WIPE)
    assert len(later) == 2
    assert "taken back" in later[1]
    assert not any("learns" in screen for screen in later)


def test_a_small_terminal_waits_before_the_news_scrolls_away(run, farm, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    start(farm, phase=dr.Phase.ATTACKS, starter=1)
    assert "Press Enter." not in run(*NEW, "random", typed=Keyboard("")).out
    monkeypatch.setenv("LINES", "16")
    out = run(*LOAD, "random", typed=Keyboard("")).out
    assert ("attacks" in out, "Press Enter." in out, "attacks whom" in out) == (True, True, False)


def test_names_are_not_markup(run, marked_up, monkeypatch):
    monkeypatch.setenv("COLUMNS", "300")
    result = run(
        "play", "--packs", "odd.toml", "--against", "random", "--seed", 1, typed=["i 1", *"1" * 20]
    )
    assert f"{marked_up}Ox" in result.out
    assert f"{marked_up}Bash ({marked_up}" in result.out
