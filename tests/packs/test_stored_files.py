"""Pack files and patches as users have stored them. Never edit one: add another."""

from pathlib import Path

import attrs
import pytest
from golden.recording import PACKS, catalog_of

import dotarules as dr
from dotarules import effects as fx

STORED = Path(__file__).with_name("stored")
CUP = dr.Item(
    id="cup",
    name="Cup",
    names={"es": "Cáliz"},
    flavor="It is never quite empty.",
    tier=1,
    bonus=dr.Bonus(magic_attack=1),
    passives=[fx.Lifesteal(25)],
)
FROST = dr.Rune(
    id="frost",
    name="Frost",
    target=dr.Target.ALL_ENEMIES,
    effects=[fx.BurnMana(2), fx.Apply(fx.Stun(), rounds=2)],
)


@pytest.mark.parametrize("path", sorted(STORED.glob("slips/*")), ids=lambda path: path.stem)
def test_a_slip_reads_like_a_clean_file(path):
    assert dr.read_pack(path) == dr.PackFile(items=(CUP,), runes=(FROST,))


def patched(name):
    patch = dr.read_patch(STORED / "patches" / f"{name}.toml")
    cards = dr.read_pack(PACKS / "golden.toml")
    return dr.load_catalog([], plugins={"golden": cards}, patches=[patch]).cards


def test_a_patch_of_numbers_leaves_the_rest():
    cards, before = patched("numbers"), catalog_of("golden").cards
    assert cards["golden:brute"].stats == attrs.evolve(before["golden:brute"].stats, life=70)
    assert cards["golden:brute"].name_in("es") == "Bruto"
    assert cards["golden:brute/a0"] == attrs.evolve(before["golden:brute/a0"], cost=5)
    assert cards["golden:rod"].bonus == dr.Bonus(attack=3, intelligence=2)
    assert cards["golden:rod"].active == attrs.evolve(before["golden:rod"].active, chance=2)


def test_a_patch_removes_and_reorders():
    cards = patched("removals")
    assert cards["golden:wand"] == dr.Item(id="golden:wand", name="wand", tier=1, flavor="Spent.")
    kit = [(x.id[14:], x.cost, x.chance) for x in cards["golden:warden"].all_abilities]
    assert kit == [("a2", 0, 6), ("a1", 0, 6), ("nap", 0, 6), ("a3", 5, 4)]


def test_a_patch_with_slips():
    cards = patched("slips")
    ability, belt = cards["golden:brute/a0"], cards["golden:belt"]
    assert (ability.cost, ability.target) == (5, dr.Target.ALL_ENEMIES)
    assert belt.bonus == dr.Bonus(life=3, strength=2, magic_attack=2)
    assert belt.passives == (fx.Cleave(10),)


def test_a_patch_in_older_words():
    assert patched("words")["golden:mage/a0"].effects == (
        fx.Damage(fx.Stat.MANA, dr.DamageKind.PURE),
        fx.Damage(fx.Sum([0, 0])),  # It was no hit, as a printed 0 would be.
        fx.Damage(fx.Percent(50, fx.The(fx.Stat.ATTACK, fx.Who.SELF))),
        fx.Damage(fx.Percent(25, fx.Stat.MISSING_LIFE), dr.DamageKind.PHYSICAL),
        fx.To(fx.Who.EVERYONE, [fx.Heal(fx.Die())]),
        fx.If(
            fx.Bears(fx.Shield(2)),
            [fx.LoseItem("golden:belt")],
            [fx.Gain(fx.Counters("golden:red_counters"))],
        ),
    )
