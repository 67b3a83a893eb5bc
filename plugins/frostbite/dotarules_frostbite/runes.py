"""Runes of winter."""

from dotarules import Bonus, DamageKind, Rune, Target
from dotarules import effects as fx

RUNES = [
    Rune(
        id="cold_snap",
        name="Cold Snap",
        names={"es": "Ola de Frío"},
        target=Target.ENEMY,
        effects=[fx.Apply(fx.OnDamaged([fx.Damage(3, DamageKind.PURE)]), rounds=2)],
    ),
    Rune(
        id="frost_armor",
        name="Frost Armor",
        names={"es": "Armadura de Escarcha"},
        target=Target.ALLY,
        effects=[fx.Apply(fx.Modify(Bonus(defense=3)), rounds=2)],
    ),
    Rune(
        id="hailstorm",
        name="Hailstorm",
        names={"es": "Granizada"},
        target=Target.ALL_ENEMIES,
        effects=[fx.Chance(3, then=[fx.Damage(7)])],
    ),
]
