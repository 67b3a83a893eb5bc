"""The kit's own cards: dummies for scenarios, and plain ones for a pack to be played with."""

from collections.abc import Sequence

import dotarules as dr

from .. import effects as fx
from .._model.values import NO_BONUS
from .._packs.checking import qualified


def with_cards(
    catalog: dr.Catalog, pack: str, cards: Sequence[dr.Hero | dr.Item | dr.Rune]
) -> dr.Catalog:
    """Give a catalog that also has some cards of another pack, which are given with local ids."""
    packs, old, classes = catalog._contents()
    new = [card for card in qualified(pack, cards) if card.id not in catalog.cards]
    return dr.Catalog({*packs, pack}, [*old, *new], classes) if new else catalog


def hero_of(attribute: dr.Attribute, name: str, stats: dr.Stats, *abilities: dr.Ability) -> dr.Hero:
    """Make a hero whose id is its attribute. The abilities that are not given do nothing."""
    idle = [dr.Ability(id=f"idle_{n}", name="Idle", passives=[fx.Modify(NO_BONUS)]) for n in "1234"]
    *basic, ultimate = [*abilities, *idle][:4]
    return dr.Hero(
        id=attribute.value,
        name=f"{attribute.title()} {name}",
        attribute=attribute,
        stats=stats,
        abilities=basic,
        ultimate=ultimate,
    )


def _spell(name: str, target: dr.Target, *effects: fx.Effect, chance: int = 6) -> dr.Ability:
    return dr.Ability(
        id=name.lower(), name=name, cost=2, target=target, chance=chance, effects=effects
    )


def _partner(attribute: dr.Attribute, kind: dr.DamageKind, guard: fx.Status) -> dr.Hero:
    return hero_of(
        attribute,
        "Partner",
        dr.Stats(life=30, attack=3, defense=1, magic_attack=1, magic_defense=1, mana=4),
        _spell("Strike", dr.Target.ENEMY, fx.Damage(3, kind), chance=5),
        _spell("Mend", dr.Target.ALLY, fx.Heal(3), fx.Dispel()),
        dr.Ability(id="guard", name="Guard", passives=[guard]),
        _spell("Finish", dr.Target.ENEMY, fx.Damage(6, kind), fx.Apply(fx.Stun())),
    )


DUMMIES = [hero_of(attribute, "Dummy", dr.Stats(life=100, attack=5)) for attribute in dr.Attribute]

_BURN = dr.Active(target=dr.Target.ENEMY, effects=[fx.BurnMana(1), fx.Damage(2)])
_POISON = fx.EachRound([fx.Damage(1, dr.DamageKind.PURE)])
SPARRING_PACK = "dotarules-sparring"
#: Between them, these cause each kind of event that a pack's trigger might wait for.
SPARRING: list[dr.Hero | dr.Item | dr.Rune] = [
    _partner(dr.Attribute.STRENGTH, dr.DamageKind.PHYSICAL, fx.CheatDeath()),
    _partner(dr.Attribute.AGILITY, dr.DamageKind.PURE, fx.Evasion(2)),
    _partner(dr.Attribute.INTELLIGENCE, dr.DamageKind.MAGIC, fx.Reflect(25)),
    *[dr.Item(id=f"mail_{n}", name="Mail", tier=n, bonus=dr.Bonus(life=2 * n)) for n in (1, 2, 3)],
    *[
        dr.Item(id=f"wand_{n}", name="Wand", tier=n, bonus=dr.Bonus(attack=n), active=_BURN)
        for n in (1, 2, 3)
    ],
    dr.Rune(id="mana", name="Mana", target=dr.Target.ALL_ALLIES, effects=[fx.GainMana(3)]),
    dr.Rune(id="poison", name="Poison", target=dr.Target.ENEMY, effects=[fx.Apply(_POISON, 2)]),
    dr.Rune(id="ward", name="Ward", target=dr.Target.ALLY, effects=[fx.Apply(fx.Shield(3))]),
    dr.Rune(id="rest", name="Rest", target=dr.Target.ALLY, effects=[fx.Refresh()]),
    dr.Rune(id="veil", name="Veil", target=dr.Target.ANY, effects=[fx.Apply(fx.Invisible())]),
    *[
        dr.Rune(
            id=status.tag, name="Curse", target=dr.Target.ALL_ENEMIES, effects=[fx.Apply(status)]
        )
        for status in (fx.Silence(), fx.Mute(), fx.Disarm(), fx.Stun())
    ],
]
