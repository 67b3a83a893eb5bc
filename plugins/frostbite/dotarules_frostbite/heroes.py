"""Two heroes of each attribute."""

from dotarules import Ability, Attribute, Bonus, DamageKind, Hero, Stats, Target
from dotarules import effects as fx

from .mechanics import Blizzard, Endure, Execute, Harvest, Pierce, ResetOnKill, Steal, Wounds

_OWN_ATTACK = fx.The(fx.Stat.ATTACK, fx.Who.SELF)

HEROES = [
    Hero(
        id="axe",
        name="Axe",
        names={"es": "Hacha"},
        attribute=Attribute.STRENGTH,
        stats=Stats(life=84, attack=6, defense=3, magic_attack=1, magic_defense=1, mana=8),
        abilities=[
            Ability(
                id="berserkers_call",
                name="Berserker's Call",
                names={"es": "Llamada del Berserker"},
                cost=3,
                target=Target.SELF,
                effects=[
                    fx.Apply(fx.Modify(Bonus(defense=4))),
                    fx.To(fx.Who.ALL_ENEMIES, [fx.Apply(fx.Taunt())]),
                ],
            ),
            Ability(
                id="battle_hunger",
                name="Battle Hunger",
                names={"es": "Hambre de Batalla"},
                cost=2,
                target=Target.ENEMY,
                effects=[fx.Apply(fx.EachRound([fx.Damage(3, DamageKind.PURE)]), rounds=3)],
            ),
            Ability(
                id="counter_helix",
                name="Counter Helix",
                names={"es": "Contragiro"},
                passives=[
                    fx.OnAttacked(
                        [
                            fx.Chance(
                                2, then=[fx.To(fx.Who.ALL_ENEMIES, [fx.Damage(2, DamageKind.PURE)])]
                            )
                        ]
                    )
                ],
            ),
        ],
        ultimate=Ability(
            id="culling_blade",
            name="Culling Blade",
            names={"es": "Hoja del Verdugo"},
            cost=6,
            target=Target.ENEMY,
            effects=[Execute(18, otherwise=[fx.Damage(10)])],
            passives=[ResetOnKill()],
        ),
    ),
    Hero(
        id="pudge",
        name="Pudge",
        names={"es": "Pudge"},
        attribute=Attribute.STRENGTH,
        stats=Stats(life=74, attack=6, defense=3, magic_attack=1, magic_defense=2, mana=6),
        abilities=[
            Ability(
                id="meat_hook",
                name="Meat Hook",
                names={"es": "Gancho de Carne"},
                cost=3,
                target=Target.ENEMY,
                chance=4,
                effects=[fx.Damage(10, DamageKind.PURE)],
            ),
            Ability(
                id="rot",
                name="Rot",
                names={"es": "Podredumbre"},
                target=Target.SELF,
                effects=[fx.Damage(4), fx.To(fx.Who.ALL_ENEMIES, [fx.Damage(3)])],
            ),
            Ability(
                id="flesh_heap",
                name="Flesh Heap",
                names={"es": "Montón de Carne"},
                passives=[Harvest(Bonus(life=4, strength=2))],
            ),
        ],
        ultimate=Ability(
            id="dismember",
            name="Dismember",
            names={"es": "Desmembrar"},
            cost=7,
            target=Target.ENEMY,
            effects=[fx.Damage(4), fx.Apply(fx.Stun()), fx.To(fx.Who.SELF, [fx.Heal(4)])],
        ),
    ),
    Hero(
        id="ursa",
        name="Ursa",
        names={"es": "Ursa"},
        attribute=Attribute.AGILITY,
        stats=Stats(life=66, attack=7, defense=3, magic_attack=1, magic_defense=1, mana=5),
        abilities=[
            Ability(
                id="earthshock",
                name="Earthshock",
                names={"es": "Sacudida"},
                cost=3,
                target=Target.ALL_ENEMIES,
                effects=[fx.Damage(1, DamageKind.PURE)],
            ),
            Ability(
                id="overpower",
                name="Overpower",
                names={"es": "Arrollar"},
                cost=1,
                target=Target.SELF,
                effects=[fx.Apply(fx.OnHit([fx.Damage(_OWN_ATTACK, DamageKind.PHYSICAL)]))],
            ),
            Ability(
                id="fury_swipes",
                name="Fury Swipes",
                names={"es": "Zarpazos Furiosos"},
                passives=[Wounds(extra=3, limit=3)],
            ),
        ],
        ultimate=Ability(
            id="enrage",
            name="Enrage",
            names={"es": "Enfurecer"},
            cost=4,
            target=Target.SELF,
            effects=[fx.Dispel(), fx.Apply(Endure(80))],
        ),
    ),
    Hero(
        id="drow_ranger",
        name="Drow Ranger",
        names={"es": "Exploradora Drow"},
        attribute=Attribute.AGILITY,
        stats=Stats(life=69, attack=6, defense=2, magic_attack=1, magic_defense=1, mana=6),
        abilities=[
            Ability(
                id="frost_arrows",
                name="Frost Arrows",
                names={"es": "Flechas de Escarcha"},
                passives=[fx.OnHit([fx.Apply(fx.Modify(Bonus(attack=-3)))])],
            ),
            Ability(
                id="gust",
                name="Gust",
                names={"es": "Ráfaga"},
                cost=2,
                target=Target.ENEMY,
                effects=[fx.Damage(5), fx.Apply(fx.Silence())],
            ),
            Ability(
                id="multishot",
                name="Multishot",
                names={"es": "Disparo Múltiple"},
                cost=5,
                target=Target.ALL_ENEMIES,
                effects=[fx.Damage(fx.Percent(60, _OWN_ATTACK), DamageKind.PHYSICAL)],
            ),
        ],
        ultimate=Ability(
            id="marksmanship",
            name="Marksmanship",
            names={"es": "Puntería"},
            passives=[Pierce(4), fx.Aura(fx.Modify(Bonus(attack=1)))],
        ),
    ),
    Hero(
        id="rubick",
        name="Rubick",
        names={"es": "Rubick"},
        attribute=Attribute.INTELLIGENCE,
        stats=Stats(life=63, attack=5, defense=2, magic_attack=2, magic_defense=3, mana=9),
        abilities=[
            Ability(
                id="telekinesis",
                name="Telekinesis",
                names={"es": "Telequinesis"},
                cost=5,
                target=Target.ENEMY,
                effects=[fx.Apply(fx.Stun()), fx.To(fx.Who.OTHER_ENEMIES, [fx.Damage(1)])],
            ),
            Ability(
                id="fade_bolt",
                name="Fade Bolt",
                names={"es": "Rayo Debilitador"},
                cost=3,
                target=Target.ENEMY,
                effects=[fx.Damage(5), fx.Apply(fx.Modify(Bonus(attack=-2)))],
            ),
            Ability(
                id="arcane_supremacy",
                name="Arcane Supremacy",
                names={"es": "Supremacía Arcana"},
                passives=[fx.Modify(Bonus(magic_attack=4))],
            ),
        ],
        ultimate=Ability(
            id="spell_steal",
            name="Spell Steal",
            names={"es": "Robar Hechizo"},
            cost=2,
            target=Target.ENEMY,
            effects=[fx.Damage(4), Steal()],
        ),
    ),
    Hero(
        id="crystal_maiden",
        name="Crystal Maiden",
        names={"es": "Doncella de Cristal"},
        attribute=Attribute.INTELLIGENCE,
        stats=Stats(life=63, attack=4, defense=2, magic_attack=2, magic_defense=3, mana=8),
        abilities=[
            Ability(
                id="crystal_nova",
                name="Crystal Nova",
                names={"es": "Nova de Cristal"},
                cost=3,
                target=Target.ALL_ENEMIES,
                effects=[fx.Damage(1), fx.Apply(fx.Modify(Bonus(attack=-1)))],
            ),
            Ability(
                id="frostbite",
                name="Frostbite",
                names={"es": "Congelación"},
                cost=3,
                target=Target.ENEMY,
                effects=[
                    fx.Apply(fx.Disarm()),
                    fx.Apply(fx.EachRound([fx.Damage(3, DamageKind.PURE)]), rounds=2),
                ],
            ),
            Ability(
                id="arcane_aura",
                name="Arcane Aura",
                names={"es": "Aura Arcana"},
                passives=[
                    fx.Aura(fx.EachRound([fx.GainMana(1)])),
                    fx.Aura(fx.Modify(Bonus(magic_attack=1))),
                ],
            ),
        ],
        ultimate=Ability(
            id="freezing_field",
            name="Freezing Field",
            names={"es": "Campo Helado"},
            cost=6,
            target=Target.ENEMY,
            effects=[Blizzard()],
        ),
    ),
]
