"""Agility heroes: their attacks decide games."""

from dotarules import Ability, Attribute, Bonus, DamageKind, Hero, Stats, Target
from dotarules import effects as fx

HEROES = [
    Hero(
        id="juggernaut",
        name="Juggernaut",
        names={"es": "Juggernaut"},
        attribute=Attribute.AGILITY,
        stats=Stats(life=61, attack=7, defense=3, magic_attack=1, magic_defense=1, mana=6),
        abilities=[
            Ability(
                id="blade_fury",
                name="Blade Fury",
                names={"es": "Furia de Acero"},
                cost=4,
                target=Target.SELF,
                effects=[fx.Apply(fx.MagicImmunity()), fx.To(fx.Who.ALL_ENEMIES, [fx.Damage(3)])],
            ),
            Ability(
                id="healing_ward",
                name="Healing Ward",
                names={"es": "Tótem Curativo"},
                cost=3,
                target=Target.ALL_ALLIES,
                effects=[fx.Apply(fx.EachRound([fx.Heal(1)]), rounds=3)],
            ),
            Ability(
                id="blade_dance",
                name="Blade Dance",
                names={"es": "Danza de la Espada"},
                passives=[fx.Critical(3, extra=3)],
            ),
        ],
        ultimate=Ability(
            id="omnislash",
            name="Omnislash",
            names={"es": "Mil Tajos"},
            cost=7,
            target=Target.ENEMY,
            effects=[
                fx.Damage(14, DamageKind.PHYSICAL),
                fx.To(
                    fx.Who.OTHER_ENEMIES, [fx.Chance(3, then=[fx.Damage(10, DamageKind.PHYSICAL)])]
                ),
            ],
        ),
    ),
    Hero(
        id="phantom_assassin",
        name="Phantom Assassin",
        names={"es": "Asesina Fantasma"},
        attribute=Attribute.AGILITY,
        stats=Stats(life=61, attack=7, defense=3, magic_attack=0, magic_defense=1, mana=5),
        abilities=[
            Ability(
                id="stifling_dagger",
                name="Stifling Dagger",
                names={"es": "Daga Sofocante"},
                cost=2,
                target=Target.ENEMY,
                effects=[fx.Damage(fx.The(fx.Stat.ATTACK, fx.Who.SELF), DamageKind.PHYSICAL)],
            ),
            Ability(
                id="phantom_strike",
                name="Phantom Strike",
                names={"es": "Golpe Fantasma"},
                cost=2,
                target=Target.SELF,
                effects=[fx.Apply(fx.Modify(Bonus(attack=5)))],
            ),
            Ability(id="blur", name="Blur", names={"es": "Difuminarse"}, passives=[fx.Evasion(2)]),
        ],
        ultimate=Ability(
            id="coup_de_grace",
            name="Coup de Grace",
            names={"es": "Golpe de Gracia"},
            passives=[fx.Critical(1, extra=20)],
        ),
    ),
    Hero(
        id="anti_mage",
        name="Anti-Mage",
        names={"es": "Antimago"},
        attribute=Attribute.AGILITY,
        stats=Stats(life=63, attack=7, defense=3, magic_attack=1, magic_defense=2, mana=7),
        abilities=[
            Ability(
                id="mana_break",
                name="Mana Break",
                names={"es": "Quiebra de Maná"},
                passives=[fx.OnHit([fx.BurnMana(1), fx.Damage(2, DamageKind.PURE)])],
            ),
            Ability(
                id="blink",
                name="Blink",
                names={"es": "Parpadeo"},
                cost=1,
                target=Target.SELF,
                effects=[fx.Apply(fx.Evasion(4))],
            ),
            Ability(
                id="counterspell",
                name="Counterspell",
                names={"es": "Contrahechizo"},
                passives=[fx.Modify(Bonus(magic_defense=3))],
            ),
        ],
        ultimate=Ability(
            id="mana_void",
            name="Mana Void",
            names={"es": "Vacío de Maná"},
            cost=7,
            target=Target.ENEMY,
            effects=[
                fx.Damage(fx.Sum([5, fx.Percent(200, fx.Stat.MISSING_MANA)])),
                fx.To(fx.Who.OTHER_ENEMIES, [fx.Damage(5)]),
            ],
        ),
    ),
    Hero(
        id="viper",
        name="Viper",
        names={"es": "Víbora"},
        attribute=Attribute.AGILITY,
        stats=Stats(life=65, attack=6, defense=3, magic_attack=1, magic_defense=2, mana=6),
        abilities=[
            Ability(
                id="poison_attack",
                name="Poison Attack",
                names={"es": "Ataque Venenoso"},
                passives=[fx.OnHit([fx.Apply(fx.EachRound([fx.Damage(2, DamageKind.PURE)]))])],
            ),
            Ability(
                id="nethertoxin",
                name="Nethertoxin",
                names={"es": "Toxina Abisal"},
                cost=3,
                target=Target.ALL_ENEMIES,
                effects=[
                    fx.Apply(fx.EachRound([fx.Damage(2, DamageKind.PURE)])),
                    fx.Apply(fx.Modify(Bonus(magic_defense=-1)), rounds=2),
                ],
            ),
            Ability(
                id="corrosive_skin",
                name="Corrosive Skin",
                names={"es": "Piel Corrosiva"},
                passives=[fx.OnAttacked([fx.Damage(2, DamageKind.PURE)])],
            ),
        ],
        ultimate=Ability(
            id="viper_strike",
            name="Viper Strike",
            names={"es": "Mordedura de Víbora"},
            cost=6,
            target=Target.ENEMY,
            effects=[
                fx.Apply(fx.EachRound([fx.Damage(6, DamageKind.PURE)]), rounds=2),
                fx.Apply(fx.Modify(Bonus(attack=-2)), rounds=2),
            ],
        ),
    ),
    Hero(
        id="riki",
        name="Riki",
        names={"es": "Riki"},
        attribute=Attribute.AGILITY,
        stats=Stats(life=59, attack=7, defense=3, magic_attack=1, magic_defense=1, mana=6),
        abilities=[
            Ability(
                id="smoke_screen",
                name="Smoke Screen",
                names={"es": "Cortina de Humo"},
                cost=2,
                target=Target.ALL_ENEMIES,
                effects=[
                    fx.Apply(fx.Modify(Bonus(attack=-1))),
                    fx.Chance(3, then=[fx.Apply(fx.Silence())]),
                ],
            ),
            Ability(
                id="blink_strike",
                name="Blink Strike",
                names={"es": "Golpe Fugaz"},
                cost=2,
                target=Target.ENEMY,
                chance=5,
                effects=[fx.Damage(5, DamageKind.PURE)],
            ),
            Ability(
                id="backstab",
                name="Backstab",
                names={"es": "Puñalada Trapera"},
                passives=[fx.OnHit([fx.IfLife(25, then=[fx.Damage(3, DamageKind.PURE)])])],
            ),
        ],
        ultimate=Ability(
            id="cloak_and_dagger",
            name="Cloak and Dagger",
            names={"es": "Capa y Daga"},
            cost=5,
            target=Target.SELF,
            effects=[fx.Apply(fx.Invisible()), fx.Apply(fx.Modify(Bonus(attack=4)))],
        ),
    ),
]
