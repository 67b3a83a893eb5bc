"""A file of the first format opens, and means the same, in every release."""

from pathlib import Path

import attrs
from packs.small_cards import catalog_of

import dotarules as dr
from dotarules import effects as fx

PURE, PHYSICAL = dr.DamageKind.PURE, dr.DamageKind.PHYSICAL
DISPEL, REFRESH = [fx.Dispel()], [fx.Refresh(None)]

GORE = dr.Ability(
    id="gore",
    name="Gore",
    names={"es": "Cornada"},
    cost=2,
    target=dr.Target.ENEMY,
    chance=4,
    effects=[
        fx.Damage(1, dr.DamageKind.MAGIC),
        fx.Damage(2, dr.DamageKind.MAGIC),
        fx.Damage(3, PHYSICAL),
        fx.Damage(4, PURE),
        fx.Damage(fx.Percent(10, fx.Stat.LIFE), dr.DamageKind.MAGIC),
        fx.Damage(fx.Percent(20, fx.Stat.MISSING_LIFE), PURE),
        fx.Damage(fx.Percent(30, fx.Stat.MANA)),
        fx.Damage(fx.Percent(40, fx.The(fx.Stat.ATTACK, fx.Who.SELF))),
        fx.Damage(fx.Percent(50, fx.The(fx.Stat.MANA, fx.Who.SELF))),
    ],
)
GRAZE = dr.Ability(
    id="graze",
    name="Graze",
    cost=0,
    target=dr.Target.SELF,
    chance=6,
    effects=[
        fx.Heal(5),
        fx.GainMana(6),
        fx.BurnMana(7),
        *DISPEL,
        *REFRESH,
        fx.Refresh("mine:yoke"),
        fx.Teach("mine:ox/gore"),
        fx.Forget("mine:ox/gore"),
    ],
)
HIDE = dr.Ability(
    id="hide",
    name="Hide",
    passives=[
        fx.Stun(),
        fx.Silence(),
        fx.Mute(),
        fx.Disarm(),
        fx.Invisible(),
        fx.Taunt(),
        fx.MagicImmunity(),
        fx.CheatDeath(life=1, once=True),
        fx.CheatDeath(life=3, once=False),
        fx.Modify(dr.Bonus(attack=-1)),
        fx.Shield(4),
        fx.Evasion(2),
        fx.Critical(chance=1, extra=5),
        fx.Aura(fx.Mute(), dr.Target.ALL_ALLIES),
        fx.Aura(fx.Shield(1), dr.Target.ALL_ENEMIES),
        fx.Lifesteal(10),
        fx.Cleave(20),
        fx.Reflect(30),
        fx.EachRound([fx.Heal(1)]),
        fx.OnHit([fx.Heal(2)]),
        fx.OnAttacked([fx.Heal(3)]),
        fx.OnDamaged([fx.Heal(4)]),
        fx.OnCast([fx.Heal(5)]),
        fx.OnKill([fx.Heal(6)]),
    ],
)
STAMPEDE = dr.Ability(
    id="stampede",
    name="Stampede",
    target=dr.Target.ALL_ENEMIES,
    effects=[
        fx.Apply(fx.Stun(), rounds=1),
        fx.Apply(fx.Mute(), rounds=2),
        fx.Apply(fx.Shield(3), rounds=None),
        fx.Chance(3, then=DISPEL, otherwise=REFRESH),
        fx.IfLife(9, then=DISPEL, otherwise=REFRESH),
        fx.IfAlly(then=DISPEL, otherwise=REFRESH),
        fx.If(fx.Bears(fx.Stun()), then=DISPEL, otherwise=REFRESH),
        fx.To(fx.Who.SELF, DISPEL),
        fx.To(fx.Who.ALL_ALLIES, DISPEL),
        fx.To(fx.Who.ALL_ENEMIES, DISPEL),
        fx.To(fx.Who.OTHER_ALLIES, DISPEL),
        fx.To(fx.Who.OTHER_ENEMIES, DISPEL),
        fx.To(fx.Who.WEAKEST_ALLY, DISPEL),
        fx.To(fx.Who.WEAKEST_ENEMY, DISPEL),
    ],
)
OX = dr.Hero(
    id="ox",
    name="Ox",
    names={"es": "Buey", "pt_BR": "Boi"},
    attribute=dr.Attribute.STRENGTH,
    stats=dr.Stats(life=30, attack=5, defense=4, magic_attack=3, magic_defense=2, mana=1),
    abilities=[GORE, GRAZE, HIDE],
    ultimate=STAMPEDE,
)
*BASICS, LAST = (dr.Ability(id=x, name=x.upper(), passives=[fx.Mute()]) for x in "abcd")
CAT = dr.Hero(
    id="cat",
    name="Cat",
    attribute=dr.Attribute.AGILITY,
    stats=dr.Stats(life=9, attack=0, defense=0, magic_attack=0, magic_defense=0, mana=0),
    abilities=BASICS,
    ultimate=LAST,
)
OWL = attrs.evolve(CAT, id="owl", name="Owl", attribute=dr.Attribute.INTELLIGENCE)
YOKE = dr.Item(
    id="yoke",
    name="Yoke",
    names={"es": "Yugo"},
    tier=3,
    passives=[fx.Taunt()],
    active=dr.Active(target=dr.Target.ALL_ALLIES, chance=5, effects=[fx.Heal(1)]),
    bonus=dr.Bonus(
        life=1,
        attack=2,
        defense=3,
        magic_attack=4,
        magic_defense=5,
        strength=6,
        agility=7,
        intelligence=8,
    ),
)
HAY = dr.Rune(
    id="hay",
    name="Hay",
    names={"es": "Heno"},
    target=dr.Target.ALLY,
    copies=3,
    effects=[fx.Heal(2)],
)
SALT = dr.Rune(
    id="salt",
    name="Salt",
    target=dr.Target.ANY,
    copies=1,
    effects=[fx.GainMana(1), fx.BurnMana(2), fx.Apply(fx.MagicImmunity(), rounds=None)],
)


def test_the_frozen_file_gives_the_cards_that_it_always_gave():
    cards = dr.read_pack(Path(__file__).with_name("format_1.toml"))
    expected = catalog_of(heroes=[OX, CAT, OWL], items=[YOKE], runes=[HAY, SALT])
    assert dict(dr.load_catalog([], plugins={"mine": cards}).cards) == dict(expected.cards)
