"""Runes: Dota's own, and its consumables and map powers."""

from dotarules import Bonus, DamageKind, Rune, Target
from dotarules import effects as fx

RUNES = [
    Rune(
        id="regeneration",
        name="Regeneration",
        names={"es": "Regeneración"},
        target=Target.ALLY,
        effects=[fx.Heal(5)],
        copies=2,
    ),
    Rune(
        id="double_damage",
        name="Double Damage",
        names={"es": "Daño Doble"},
        target=Target.ALLY,
        effects=[fx.Apply(fx.More(fx.Stat.DAMAGE_DEALT, only_if=fx.Cause.ATTACK))],
        copies=2,
    ),
    Rune(
        id="haste",
        name="Haste",
        names={"es": "Celeridad"},
        target=Target.ALLY,
        effects=[fx.Dispel(), fx.Apply(fx.Modify(Bonus(attack=2, defense=2)))],
        copies=2,
    ),
    Rune(
        id="invisibility",
        name="Invisibility",
        names={"es": "Invisibilidad"},
        target=Target.ALLY,
        # A deck may hold nothing else, so a sure rune would hide a hero for ever.
        effects=[
            fx.Chance(5, then=[fx.Apply(fx.Invisible())]),
            fx.Apply(fx.Modify(Bonus(attack=2))),
        ],
    ),
    Rune(
        id="illusion",
        name="Illusion",
        names={"es": "Ilusión"},
        target=Target.ALLY,
        effects=[fx.Apply(fx.Evasion(3))],
        copies=2,
    ),
    Rune(
        id="arcane",
        name="Arcane",
        names={"es": "Arcana"},
        target=Target.ALLY,
        effects=[fx.GainMana(4), fx.Apply(fx.Modify(Bonus(magic_attack=3)))],
        copies=2,
    ),
    Rune(
        id="bounty",
        name="Bounty",
        names={"es": "Recompensa"},
        target=Target.ALL_ALLIES,
        effects=[fx.GainMana(2), fx.Heal(1)],
        copies=2,
    ),
    Rune(
        id="shield",
        name="Shield",
        names={"es": "Escudo"},
        target=Target.ALLY,
        effects=[fx.Apply(fx.Shield(5), rounds=2)],
        copies=2,
    ),
    Rune(
        id="water",
        name="Water",
        names={"es": "Agua"},
        target=Target.ALLY,
        effects=[fx.Heal(3), fx.GainMana(2)],
        copies=2,
    ),
    Rune(
        id="wisdom",
        name="Wisdom",
        names={"es": "Sabiduría"},
        target=Target.ALLY,
        effects=[fx.Apply(fx.Modify(Bonus(attack=1, magic_attack=1)), rounds=None)],
    ),
    Rune(
        id="tower_shot",
        name="Tower Shot",
        names={"es": "Disparo de Torre"},
        target=Target.ENEMY,
        effects=[fx.Damage(8, DamageKind.PURE)],
        copies=2,
    ),
    Rune(
        id="creep_wave",
        name="Creep Wave",
        names={"es": "Oleada de Súbditos"},
        target=Target.ALL_ENEMIES,
        effects=[fx.Damage(5, DamageKind.PHYSICAL)],
        copies=2,
    ),
]
