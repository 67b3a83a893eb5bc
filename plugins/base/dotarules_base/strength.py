"""Strength heroes: much life, little magic."""

from dotarules import Ability, Attribute, Bonus, DamageKind, Hero, Stats, Target
from dotarules import effects as fx

_VICTORY = fx.Apply(fx.Modify(Bonus(attack=4)), rounds=None, stacks=2)

HEROES = [
    Hero(
        id="sven",
        name="Sven",
        names={"es": "Sven"},
        attribute=Attribute.STRENGTH,
        stats=Stats(life=74, attack=6, defense=2, magic_attack=1, magic_defense=1, mana=6),
        abilities=[
            Ability(
                id="storm_hammer",
                name="Storm Hammer",
                names={"es": "Martillo de Tormenta"},
                cost=4,
                target=Target.ENEMY,
                effects=[fx.Damage(4), fx.Apply(fx.Stun())],
            ),
            Ability(
                id="great_cleave",
                name="Great Cleave",
                names={"es": "Gran Tajo"},
                passives=[fx.Cleave(35)],
            ),
            Ability(
                id="warcry",
                name="Warcry",
                names={"es": "Grito de Guerra"},
                cost=3,
                target=Target.ALL_ALLIES,
                effects=[fx.Apply(fx.Modify(Bonus(defense=2)))],
            ),
        ],
        ultimate=Ability(
            id="gods_strength",
            name="God's Strength",
            names={"es": "Fuerza Divina"},
            cost=6,
            target=Target.SELF,
            effects=[fx.Apply(fx.Modify(Bonus(attack=4)), rounds=2)],
        ),
    ),
    Hero(
        id="tidehunter",
        name="Tidehunter",
        names={"es": "Cazamareas"},
        attribute=Attribute.STRENGTH,
        stats=Stats(life=77, attack=5, defense=2, magic_attack=1, magic_defense=2, mana=6),
        abilities=[
            Ability(
                id="gush",
                name="Gush",
                names={"es": "Chorro"},
                cost=3,
                target=Target.ENEMY,
                effects=[fx.Damage(5), fx.Apply(fx.Modify(Bonus(defense=-2)), rounds=2)],
            ),
            Ability(
                id="kraken_shell",
                name="Kraken Shell",
                names={"es": "Caparazón de Kraken"},
                passives=[
                    fx.Modify(Bonus(defense=1)),
                    fx.OnAttacked([fx.To(fx.Who.SELF, [fx.Dispel()])]),
                ],
            ),
            Ability(
                id="anchor_smash",
                name="Anchor Smash",
                names={"es": "Golpe de Ancla"},
                cost=3,
                target=Target.ALL_ENEMIES,
                effects=[fx.Damage(5, DamageKind.PHYSICAL), fx.Apply(fx.Modify(Bonus(attack=-1)))],
            ),
        ],
        ultimate=Ability(
            id="ravage",
            name="Ravage",
            names={"es": "Estrago"},
            cost=8,
            target=Target.ALL_ENEMIES,
            effects=[fx.Damage(3), fx.Chance(3, then=[fx.Apply(fx.Stun())])],
        ),
    ),
    Hero(
        id="omniknight",
        name="Omniknight",
        names={"es": "Omnicaballero"},
        attribute=Attribute.STRENGTH,
        stats=Stats(life=81, attack=5, defense=2, magic_attack=1, magic_defense=2, mana=7),
        abilities=[
            Ability(
                id="purification",
                name="Purification",
                names={"es": "Purificación"},
                cost=3,
                target=Target.ALLY,
                effects=[fx.Heal(5), fx.To(fx.Who.WEAKEST_ENEMY, [fx.Damage(2, DamageKind.PURE)])],
            ),
            Ability(
                id="repel",
                name="Repel",
                names={"es": "Repeler"},
                cost=2,
                target=Target.ALLY,
                effects=[fx.Dispel(), fx.Heal(3), fx.Apply(fx.MagicImmunity())],
            ),
            Ability(
                id="degen_aura",
                name="Degen Aura",
                names={"es": "Aura Debilitante"},
                passives=[fx.Aura(fx.Modify(Bonus(attack=-1)), Target.ALL_ENEMIES)],
            ),
        ],
        ultimate=Ability(
            id="guardian_angel",
            name="Guardian Angel",
            names={"es": "Ángel de la Guarda"},
            cost=7,
            target=Target.ALL_ALLIES,
            effects=[fx.Apply(fx.Modify(Bonus(defense=5)))],
        ),
    ),
    Hero(
        id="wraith_king",
        name="Wraith King",
        names={"es": "Rey Espectro"},
        attribute=Attribute.STRENGTH,
        stats=Stats(life=72, attack=6, defense=2, magic_attack=1, magic_defense=1, mana=5),
        abilities=[
            Ability(
                id="wraithfire_blast",
                name="Wraithfire Blast",
                names={"es": "Ráfaga Espectral"},
                cost=4,
                target=Target.ENEMY,
                effects=[
                    fx.Apply(fx.Stun()),
                    fx.Apply(fx.EachRound([fx.Damage(2, DamageKind.PURE)]), rounds=2),
                ],
            ),
            Ability(
                id="vampiric_spirit",
                name="Vampiric Spirit",
                names={"es": "Espíritu Vampírico"},
                passives=[fx.Lifesteal(40)],
            ),
            Ability(
                id="mortal_strike",
                name="Mortal Strike",
                names={"es": "Golpe Mortal"},
                passives=[fx.Critical(2, extra=4)],
            ),
        ],
        ultimate=Ability(
            id="reincarnation",
            name="Reincarnation",
            names={"es": "Reencarnación"},
            passives=[fx.CheatDeath(12)],
        ),
    ),
    Hero(
        id="legion_commander",
        name="Legion Commander",
        names={"es": "Comandante de la Legión"},
        attribute=Attribute.STRENGTH,
        stats=Stats(life=74, attack=6, defense=3, magic_attack=1, magic_defense=1, mana=6),
        abilities=[
            Ability(
                id="overwhelming_odds",
                name="Overwhelming Odds",
                names={"es": "Ventaja Abrumadora"},
                cost=3,
                target=Target.ALL_ENEMIES,
                effects=[fx.Damage(3)],
            ),
            Ability(
                id="press_the_attack",
                name="Press the Attack",
                names={"es": "Redoblar el Ataque"},
                cost=2,
                target=Target.ALLY,
                effects=[fx.Dispel(), fx.Apply(fx.EachRound([fx.Heal(3)]), rounds=2)],
            ),
            Ability(
                id="moment_of_courage",
                name="Moment of Courage",
                names={"es": "Arrojo"},
                passives=[
                    fx.OnAttacked(
                        [
                            fx.Chance(
                                2,
                                then=[
                                    fx.Damage(3, DamageKind.PURE),
                                    fx.To(fx.Who.SELF, [fx.Heal(2)]),
                                ],
                            )
                        ]
                    )
                ],
            ),
        ],
        ultimate=Ability(
            id="duel",
            name="Duel",
            names={"es": "Duelo"},
            cost=4,
            target=Target.ENEMY,
            effects=[
                fx.Apply(
                    fx.When(fx.Moment.IS_DEFEATED, [fx.To(fx.Who.SELF, [_VICTORY])]), rounds=2
                ),
                fx.Apply(fx.Silence()),
                fx.ExtraAttack(),
                fx.Apply(fx.Taunt()),
            ],
        ),
    ),
]
