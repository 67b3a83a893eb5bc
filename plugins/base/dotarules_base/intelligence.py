"""Intelligence heroes: frail, with the mana and magic attack to cast often."""

from dotarules import Ability, Attribute, Bonus, DamageKind, Hero, Stats, Target
from dotarules import effects as fx

HEROES = [
    Hero(
        id="lina",
        name="Lina",
        names={"es": "Lina"},
        attribute=Attribute.INTELLIGENCE,
        stats=Stats(life=60, attack=5, defense=2, magic_attack=3, magic_defense=3, mana=9),
        abilities=[
            Ability(
                id="dragon_slave",
                name="Dragon Slave",
                names={"es": "Aliento de Dragón"},
                cost=3,
                target=Target.ENEMY,
                effects=[fx.Damage(4), fx.To(fx.Who.OTHER_ENEMIES, [fx.Damage(1)])],
            ),
            Ability(
                id="light_strike_array",
                name="Light Strike Array",
                names={"es": "Columna de Fuego"},
                cost=3,
                target=Target.ENEMY,
                chance=4,
                effects=[fx.Damage(3), fx.Apply(fx.Stun())],
            ),
            Ability(
                id="fiery_soul",
                name="Fiery Soul",
                names={"es": "Alma Ardiente"},
                passives=[fx.OnCast([fx.Apply(fx.Modify(Bonus(attack=3)))])],
            ),
        ],
        ultimate=Ability(
            id="laguna_blade",
            name="Laguna Blade",
            names={"es": "Filo de Laguna"},
            cost=7,
            target=Target.ENEMY,
            effects=[fx.Damage(13, DamageKind.PURE)],
        ),
    ),
    Hero(
        id="lion",
        name="Lion",
        names={"es": "Lion"},
        attribute=Attribute.INTELLIGENCE,
        stats=Stats(life=59, attack=5, defense=2, magic_attack=3, magic_defense=3, mana=9),
        abilities=[
            Ability(
                id="earth_spike",
                name="Earth Spike",
                names={"es": "Púa de Tierra"},
                cost=5,
                target=Target.ENEMY,
                effects=[fx.Damage(2), fx.Apply(fx.Stun())],
            ),
            Ability(
                id="hex",
                name="Hex",
                names={"es": "Maleficio"},
                cost=3,
                target=Target.ENEMY,
                chance=5,
                effects=[
                    fx.Apply(fx.Silence()),
                    fx.Apply(fx.Disarm()),
                    fx.Apply(fx.Modify(Bonus(defense=-3))),
                ],
            ),
            Ability(
                id="mana_drain",
                name="Mana Drain",
                names={"es": "Drenar Maná"},
                target=Target.ENEMY,
                effects=[fx.BurnMana(3), fx.To(fx.Who.SELF, [fx.GainMana(3)])],
            ),
        ],
        ultimate=Ability(
            id="finger_of_death",
            name="Finger of Death",
            names={"es": "Dedo de la Muerte"},
            cost=7,
            target=Target.ENEMY,
            effects=[fx.Damage(16)],
        ),
    ),
    Hero(
        id="zeus",
        name="Zeus",
        names={"es": "Zeus"},
        attribute=Attribute.INTELLIGENCE,
        stats=Stats(life=52, attack=4, defense=2, magic_attack=3, magic_defense=3, mana=8),
        abilities=[
            Ability(
                id="arc_lightning",
                name="Arc Lightning",
                names={"es": "Arco Eléctrico"},
                cost=2,
                target=Target.ENEMY,
                effects=[
                    fx.Damage(3),
                    fx.To(fx.Who.OTHER_ENEMIES, [fx.Chance(4, then=[fx.Damage(1)])]),
                ],
            ),
            Ability(
                id="lightning_bolt",
                name="Lightning Bolt",
                names={"es": "Relámpago"},
                cost=3,
                target=Target.ENEMY,
                effects=[fx.Damage(6), fx.Dispel()],
            ),
            Ability(
                id="static_field",
                name="Static Field",
                names={"es": "Campo Estático"},
                passives=[
                    fx.OnCast(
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
            id="thundergods_wrath",
            name="Thundergod's Wrath",
            names={"es": "Ira del Dios del Trueno"},
            cost=7,
            target=Target.ALL_ENEMIES,
            effects=[fx.Damage(4)],
        ),
    ),
    Hero(
        id="dazzle",
        name="Dazzle",
        names={"es": "Dazzle"},
        attribute=Attribute.INTELLIGENCE,
        stats=Stats(life=60, attack=5, defense=2, magic_attack=2, magic_defense=3, mana=8),
        abilities=[
            Ability(
                id="poison_touch",
                name="Poison Touch",
                names={"es": "Toque Venenoso"},
                cost=2,
                target=Target.ENEMY,
                effects=[fx.Apply(fx.EachRound([fx.Damage(3, DamageKind.PURE)]), rounds=2)],
            ),
            Ability(
                id="shallow_grave",
                name="Shallow Grave",
                names={"es": "Tumba Superficial"},
                cost=2,
                target=Target.ALLY,
                effects=[fx.Heal(4), fx.Apply(fx.CheatDeath(1, once=False))],
            ),
            Ability(
                id="shadow_wave",
                name="Shadow Wave",
                names={"es": "Ola de Sombra"},
                cost=6,
                target=Target.ALL_ALLIES,
                effects=[fx.Heal(2), fx.To(fx.Who.WEAKEST_ENEMY, [fx.Damage(3)])],
            ),
        ],
        ultimate=Ability(
            id="weave",
            name="Weave",
            names={"es": "Urdimbre"},
            cost=5,
            target=Target.SELF,
            effects=[
                fx.To(fx.Who.ALL_ALLIES, [fx.Apply(fx.Modify(Bonus(defense=1)), rounds=3)]),
                fx.To(fx.Who.ALL_ENEMIES, [fx.Apply(fx.Modify(Bonus(defense=-1)), rounds=3)]),
            ],
        ),
    ),
    Hero(
        id="necrophos",
        name="Necrophos",
        names={"es": "Necrophos"},
        attribute=Attribute.INTELLIGENCE,
        stats=Stats(life=62, attack=5, defense=2, magic_attack=2, magic_defense=3, mana=8),
        abilities=[
            Ability(
                id="death_pulse",
                name="Death Pulse",
                names={"es": "Pulso Mortal"},
                cost=4,
                target=Target.SELF,
                effects=[
                    fx.To(fx.Who.ALL_ENEMIES, [fx.Damage(2)]),
                    fx.To(fx.Who.ALL_ALLIES, [fx.Heal(1)]),
                ],
            ),
            Ability(
                id="ghost_shroud",
                name="Ghost Shroud",
                names={"es": "Mortaja Espectral"},
                cost=3,
                target=Target.SELF,
                effects=[fx.Apply(fx.Evasion(6)), fx.Apply(fx.Disarm()), fx.Heal(3)],
            ),
            Ability(
                id="heartstopper_aura",
                name="Heartstopper Aura",
                names={"es": "Aura Paracorazones"},
                passives=[
                    fx.Aura(
                        fx.EachRound([fx.IfLife(25, then=[fx.Damage(2, DamageKind.PURE)])]),
                        Target.ALL_ENEMIES,
                    )
                ],
            ),
        ],
        ultimate=Ability(
            id="reapers_scythe",
            name="Reaper's Scythe",
            names={"es": "Guadaña del Segador"},
            cost=7,
            target=Target.ENEMY,
            effects=[fx.Damage(fx.Percent(50, fx.Stat.MISSING_LIFE))],
        ),
    ),
]
