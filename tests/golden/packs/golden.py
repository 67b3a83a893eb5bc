"""A pack that never changes, and uses every built-in effect and status."""

import dotarules as dr
from dotarules import effects as fx

ENEMY, ALLY, ANY, SELF, ALL_ENEMIES, ALL_ALLIES = dr.Target
PHYSICAL, MAGIC, PURE = dr.DamageKind
STRENGTH, AGILITY, INTELLIGENCE = dr.Attribute


def cast(cost, target, *effects, chance=6):
    return {"cost": cost, "target": target, "effects": effects, "chance": chance}


def passive(*statuses):
    return {"passives": statuses}


def hero(id, attribute, life, *kit):
    *basics, ultimate = (dr.Ability(id=f"a{n}", name=f"A{n}", **a) for n, a in enumerate(kit))
    stats = dr.Stats(life=life, attack=6, defense=2, magic_attack=2, magic_defense=2, mana=5)
    return dr.Hero(
        id=id, name=id, attribute=attribute, stats=stats, abilities=basics, ultimate=ultimate
    )


def item(id, tier, *passives, active=(), chance=6, **bonus):
    use = dr.Active(target=active[0], effects=active[1:], chance=chance) if active else None
    return dr.Item(
        id=id, name=id, tier=tier, bonus=dr.Bonus(**bonus), passives=passives, active=use
    )


def rune(id, target, *effects):
    return dr.Rune(id=id, name=id, target=target, effects=effects)


def modify(**bonus):
    return fx.Modify(dr.Bonus(**bonus))


POISON = fx.EachRound([fx.Damage(2, PURE)])


@dr.hookimpl
def dotarules_heroes():
    return [
        hero(
            "brute",
            STRENGTH,
            60,
            cast(3, ENEMY, fx.Damage(3), fx.Apply(fx.Stun())),
            passive(fx.Cleave(50)),
            cast(2, ALL_ENEMIES, fx.Apply(fx.Taunt()), chance=4),
            passive(fx.CheatDeath(9), fx.OnKill([fx.Refresh(), fx.Heal(5)])),
        ),
        hero(
            "warden",
            STRENGTH,
            55,
            passive(fx.Aura(modify(life=4, defense=1))),
            cast(2, ALLY, fx.Apply(fx.Shield(5), rounds=2), fx.Dispel()),
            passive(fx.OnAttacked([fx.Chance(3, [fx.Damage(4, PHYSICAL)], [fx.BurnMana(1)])])),
            cast(5, ALL_ALLIES, fx.Apply(fx.MagicImmunity()), fx.Apply(modify(life=5))),
        ),
        hero(
            "blade",
            AGILITY,
            45,
            passive(fx.Critical(2, 5), fx.Lifesteal(30)),
            passive(fx.Evasion(2)),
            cast(2, SELF, fx.Apply(fx.Invisible())),
            cast(4, ENEMY, fx.ScaledDamage(150, fx.Measure.OWN_ATTACK, PHYSICAL)),
        ),
        hero(
            "adder",
            AGILITY,
            48,
            passive(fx.OnHit([fx.Apply(POISON, rounds=2)])),
            cast(2, ENEMY, fx.IfStatus(POISON, [fx.Damage(5, PURE)], [fx.Apply(fx.Disarm())])),
            passive(fx.Reflect(30)),
            passive(fx.Aura(POISON, ALL_ENEMIES)),
        ),
        hero(
            "mage",
            INTELLIGENCE,
            42,
            cast(3, ENEMY, fx.Damage(4), fx.To(fx.Who.OTHER_ENEMIES, [fx.Damage(1)])),
            cast(2, ANY, fx.IfAlly([fx.Heal(5)], [fx.Apply(fx.Silence()), fx.Apply(fx.Mute())])),
            passive(fx.OnCast([fx.To(fx.Who.WEAKEST_ENEMY, [fx.Damage(1, PURE)])])),
            cast(5, ENEMY, fx.IfLife(20, [fx.Damage(15, PURE)], [fx.Damage(5)])),
        ),
        hero(
            "sage",
            INTELLIGENCE,
            44,
            cast(1, ALLY, fx.Teach("golden:brute/a0")),
            cast(1, ENEMY, fx.Forget("golden:blade/a1"), fx.ScaledDamage(50, fx.Measure.MANA)),
            passive(fx.OnDamaged([fx.GainMana(1)])),
            cast(4, ALLY, fx.Apply(fx.CheatDeath(once=False)), chance=5),
        ),
    ]


@dr.hookimpl
def dotarules_items():
    return [
        item("belt", 1, life=3, strength=2),
        item("ring", 1, fx.EachRound([fx.Heal(2)]), agility=1),
        item("wand", 1, active=(SELF, fx.GainMana(2))),
        item("rod", 2, active=(ENEMY, fx.Damage(6)), chance=4, intelligence=2),
        item("mail", 2, fx.Shield(4), life=-2, defense=2),
        item("horn", 2, fx.Aura(modify(attack=1)), active=(ALLY, fx.Heal(3))),
        item("heart", 3, life=8, magic_defense=2),
        item("sword", 3, fx.Critical(3, 4), attack=3),
        item("staff", 3, active=(ENEMY, fx.Apply(fx.Stun())), chance=3, magic_attack=3),
    ]


@dr.hookimpl
def dotarules_runes():
    return [
        rune("mend", ALLY, fx.Heal(5)),
        rune("might", ALLY, fx.Apply(modify(attack=2), rounds=None)),
        rune("bolt", ENEMY, fx.Damage(5)),
        rune("purge", ANY, fx.Dispel()),
        rune("rot", ALL_ENEMIES, fx.Apply(POISON)),
    ]
