"""Plain cards for a pack to be played with, whatever it lacks.

Between them they cause each kind of event that a pack's trigger might wait for.
"""

from __future__ import annotations

from collections.abc import Sequence

from .. import effects as fx
from .._cards.cards import Ability, Active, Hero, Item, Rune
from .._cards.catalog import Catalog
from .._model.values import Attribute, Bonus, DamageKind, Stats, Target
from .._packs.hooks import hookimpl
from .._packs.loading import load_catalog

SPARRING_PACK = "dotarules-sparring"


class Cards:
    """A pack made of lists."""

    def __init__(self, heroes: Sequence[Hero], items: Sequence[Item], runes: Sequence[Rune]):
        self._heroes, self._items, self._runes = heroes, items, runes

    @hookimpl
    def dotarules_heroes(self) -> Sequence[Hero]:
        return self._heroes

    @hookimpl
    def dotarules_items(self) -> Sequence[Item]:
        return self._items

    @hookimpl
    def dotarules_runes(self) -> Sequence[Rune]:
        return self._runes


def catalog_of(
    name: str, heroes: Sequence[Hero], items: Sequence[Item], runes: Sequence[Rune]
) -> Catalog:
    return load_catalog([], plugins={name: Cards(heroes, items, runes)})


def _cast(name: str, target: Target, *effects: fx.Effect, chance: int = 6) -> Ability:
    return Ability(
        id=name.lower(), name=name, cost=2, target=target, chance=chance, effects=effects
    )


def _hero(attribute: Attribute, kind: DamageKind, guard: fx.Status) -> Hero:
    return Hero(
        id=attribute.value,
        name=f"{attribute.title()} Partner",
        attribute=attribute,
        stats=Stats(life=30, attack=3, defense=1, magic_attack=1, magic_defense=1, mana=4),
        abilities=[
            _cast("Strike", Target.ENEMY, fx.Damage(3, kind), chance=5),
            _cast("Mend", Target.ALLY, fx.Heal(3), fx.Dispel()),
            Ability(id="guard", name="Guard", passives=[guard]),
        ],
        ultimate=_cast("Finish", Target.ENEMY, fx.Damage(6, kind), fx.Apply(fx.Stun())),
    )


_BURN = Active(target=Target.ENEMY, effects=[fx.BurnMana(1), fx.Damage(2)])
_POISON = fx.EachRound([fx.Damage(1, DamageKind.PURE)])

SPARRING = Cards(
    [
        _hero(Attribute.STRENGTH, DamageKind.PHYSICAL, fx.CheatDeath()),
        _hero(Attribute.AGILITY, DamageKind.PURE, fx.Evasion(2)),
        _hero(Attribute.INTELLIGENCE, DamageKind.MAGIC, fx.Reflect(25)),
    ],
    [
        item
        for tier in (1, 2, 3)
        for item in (
            Item(id=f"mail_{tier}", name="Mail", tier=tier, bonus=Bonus(life=2 * tier)),
            Item(id=f"wand_{tier}", name="Wand", tier=tier, bonus=Bonus(attack=tier), active=_BURN),
        )
    ],
    [
        Rune(id="mana", name="Mana", target=Target.ALL_ALLIES, effects=[fx.GainMana(3)]),
        Rune(id="poison", name="Poison", target=Target.ENEMY, effects=[fx.Apply(_POISON, 2)]),
        Rune(id="ward", name="Ward", target=Target.ALLY, effects=[fx.Apply(fx.Shield(3))]),
        Rune(id="rest", name="Rest", target=Target.ALLY, effects=[fx.Refresh()]),
    ],
)
