"""Items, two to a tier."""

from dotarules import Active, Bonus, DamageKind, Item, Target
from dotarules import effects as fx

ITEMS = [
    Item(
        id="orb_of_frost",
        name="Orb of Frost",
        names={"es": "Orbe de Escarcha"},
        tier=1,
        bonus=Bonus(life=2, attack=1),
        passives=[fx.OnHit([fx.Apply(fx.Modify(Bonus(attack=-1)))])],
    ),
    Item(
        id="soul_ring",
        name="Soul Ring",
        names={"es": "Anillo del Alma"},
        tier=1,
        bonus=Bonus(defense=1),
        active=Active(target=Target.SELF, effects=[fx.Damage(1, DamageKind.PURE), fx.GainMana(3)]),
    ),
    Item(
        id="maelstrom",
        name="Maelstrom",
        names={"es": "Vorágine"},
        tier=2,
        bonus=Bonus(attack=2),
        passives=[fx.OnHit([fx.Chance(2, then=[fx.To(fx.Who.ALL_ENEMIES, [fx.Damage(5)])])])],
    ),
    Item(
        id="urn_of_shadows",
        name="Urn of Shadows",
        names={"es": "Urna de las Sombras"},
        tier=2,
        bonus=Bonus(life=4),
        active=Active(
            target=Target.ENEMY,
            effects=[fx.Damage(4, DamageKind.PURE), fx.To(fx.Who.WEAKEST_ALLY, [fx.Heal(4)])],
        ),
    ),
    Item(
        id="eye_of_skadi",
        name="Eye of Skadi",
        names={"es": "Ojo de Skadi"},
        tier=3,
        bonus=Bonus(life=4, attack=2),
        passives=[fx.OnHit([fx.Apply(fx.Modify(Bonus(attack=-2)))])],
    ),
    Item(
        id="shivas_guard",
        name="Shiva's Guard",
        names={"es": "Guardia de Shiva"},
        tier=3,
        bonus=Bonus(defense=1),
        active=Active(
            target=Target.ALL_ENEMIES,
            effects=[fx.Damage(2, DamageKind.PURE), fx.Apply(fx.Modify(Bonus(attack=-1)))],
        ),
    ),
]
