"""``--patch`` and ``--rule`` mean the same in every command."""

from pathlib import Path

import pytest
from dotarules_lab._house_rules import changed_rules, read_rules, typed_rules

import dotarules as dr
from dotarules import effects as fx

FARM = ["--packs", "farm.toml"]


@pytest.fixture(autouse=True)
def _patches(_own_folder):
    Path("a.toml").write_text('[patch."farm:ox"]\nstats = { life = 71, attack = 17 }')
    Path("b.toml").write_text('[patch."farm:ox"]\nstats = { life = 72 }')


def test_patches_apply_only_when_asked_and_in_order(run):
    assert "Life 30" in run("cards", *FARM, "--only", "ox").out
    for patches in (["a.toml", "b.toml"], ["a.toml", "--patch", "b.toml"]):
        assert "Life 72, attack 17" in run("cards", *FARM, "--patch", *patches).text
    assert "Life 71" in run("cards", *FARM, "--patch", "b.toml", "a.toml").text


def test_a_game_is_saved_with_its_patches_and_rules(run):
    rules = ["min_damage", "=", "1", "Alternation=Action", "--rule", "pure-adds-magic-attack=false"]
    run("play", *FARM, "--patch", "a.toml", "--rule", *rules, typed=["save game.json"])
    game = dr.loads(Path("game.json").read_bytes(), dr.Game)
    assert game.catalog.heroes["farm:ox"].stats.life == 71
    assert game.house_rules == dr.HouseRules(
        min_damage=1, alternation="action", pure_adds_magic_attack=False
    )


def test_the_books_numbers_and_passives_on_every_hero(run):
    passives = 'passives = [{ lifesteal = 25 }, { each_round = [{ heal = 1 }] }, "magic_immunity"]'
    rules = ["item_slots=3,", passives, "cooldown=1"]
    result = run("play", *FARM, "--rule", *rules, typed=[*"1" * 25, "history", "save game.json"])
    statuses = [fx.Lifesteal(25), fx.EachRound([fx.Heal(1)]), fx.MagicImmunity()]
    expected = dr.HouseRules(item_slots=3, cooldown=1, passives=statuses)
    assert dr.loads(Path("game.json").read_bytes(), dr.Game).house_rules == expected
    assert result.status == 0
    assert read_rules(typed_rules(changed_rules(expected))) == expected


def test_balance_plays_with_them_and_names_them(run):
    options = ["--patch", "a.toml", "--rule", "max_rounds=1", "--games", 2, "--jobs", 1]
    assert "Median rounds 1 " in run("balance", *FARM, *options, "--out", "report").text
    page = Path("report/report.html").read_text(encoding="utf-8")
    assert "max_rounds=1" in page
    assert "a.toml" in page


def test_check_judges_the_patched_cards(run):
    Path("a.toml").write_text('[patch."farm:hat"]\npassives = ["invisible"]')
    assert (
        "farm:hat can keep a hero invisible" in run("check", "--patch", "a.toml", "farm.toml").out
    )


def test_a_patchs_mistake_is_not_blamed_on_the_pack(refused):
    Path("a.toml").write_text('[patch."farm:oxx"]\nname = "Ox"')
    assert refused("cards", *FARM, "--patch", "a.toml", "--lang", "es") == (
        "dotarules: a.toml: no existe la carta 'farm:oxx'; ¿quisiste decir 'farm:ox'?"
    )


def test_house_rules_are_listed_and_printed(run):
    options = ["cards", *FARM, "--rule", "min_damage=2"]
    assert "Least damage: 2." in run(*options).out
    assert ": 3." in run("cards", *FARM, "--rule", "mana_per_round=3").text.partition("House")[2]
    run(*options, "--print", "a.html")
    assert Path("a.html").read_text(encoding="utf-8").count("Least damage: 2.") == 2
    assert "House rules" not in run("cards", *FARM).out


@pytest.mark.parametrize(
    ("rules", "english", "spanish"),
    [
        (["min_damge=1"], "did you mean 'min_damage'?", "¿quisiste decir 'min_damage'?"),
        (["zzz=1"], "the rules are alternation, ", "las reglas son alternation, "),
        (["min_damage"], "--rule min_damage=VALUE", "--rule min_damage=VALOR"),
        (["min_damage=1.5"], "a whole number, not '1.5'", "un número entero, no '1.5'"),
        (["max_rounds=0"], "from 1 to 1,000, not 0", "max_rounds debe estar entre 1 y 1000, no 0"),
        (["alternation=acton"], "one of step, action, not", "¿quisiste decir 'action'?"),
        (["failed_roll_cools_down=1"], "one of true, false", "(true, false)"),
        (["passives=stun"], "a list of statuses, in quotes", "una lista de estados"),
        (['passives=["stnu"]'], ": --rule passives[1]: there is no status", "decir 'stun'?"),
        (["min_damage=1", "min_damage=2"], "two different values", "dos valores distintos"),
    ],
)
def test_a_bad_rule_names_its_cause(refused, rules, english, spanish):
    assert english in refused("play", *FARM, "--rule", *rules)
    assert spanish in refused("cards", *FARM, "--lang", "es", "--rule", *rules)
