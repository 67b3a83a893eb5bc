"""The kit's own cards: dummies for scenarios, and plain ones for a pack to be played with."""

from collections.abc import Sequence

from .. import effects as fx
from .._model.cards import Ability, Active, Hero, Item, Rune
from .._model.catalog import Catalog
from .._model.values import NO_BONUS, Attribute, Bonus, DamageKind, Stats, Target
from .._packs.checking import qualified


def with_cards(catalog: Catalog, pack: str, cards: Sequence[Hero | Item | Rune]) -> Catalog:
    """Give a catalog that also has some cards of another pack, which are given with local ids."""
    packs, old, classes = catalog._contents()
    new = [card for card in qualified(pack, cards) if card.id not in catalog.cards]
    return Catalog({*packs, pack}, [*old, *new], classes) if new else catalog


def hero_of(attribute: Attribute, name: str, stats: Stats, *abilities: Ability) -> Hero:
    """Make a hero whose id is its attribute. The abilities that are not given do nothing."""
    idle = [Ability(id=f"idle_{n}", name="Idle", passives=[fx.Modify(NO_BONUS)]) for n in "1234"]
    *basic, ultimate = [*abilities, *idle][:4]
    return Hero(
        id=attribute.value,
        name=f"{attribute.title()} {name}",
        attribute=attribute,
        stats=stats,
        abilities=basic,
        ultimate=ultimate,
    )


def _spell(name: str, target: Target, *effects: fx.Effect, chance: int = 6) -> Ability:
    return Ability(
        id=name.lower(), name=name, cost=2, target=target, chance=chance, effects=effects
    )


def _partner(attribute: Attribute, kind: DamageKind, guard: fx.Status) -> Hero:
    return hero_of(
        attribute,
        "Partner",
        Stats(life=30, attack=3, defense=1, magic_attack=1, magic_defense=1, mana=4),
        _spell("Strike", Target.ENEMY, fx.Damage(3, kind), chance=5),
        _spell("Mend", Target.ALLY, fx.Heal(3), fx.Dispel()),
        Ability(id="guard", name="Guard", passives=[guard]),
        _spell("Finish", Target.ENEMY, fx.Damage(6, kind), fx.Apply(fx.Stun())),
    )


DUMMIES = [hero_of(attribute, "Dummy", Stats(life=100, attack=5)) for attribute in Attribute]

_BURN = Active(target=Target.ENEMY, effects=[fx.BurnMana(1), fx.Damage(2)])
_POISON = fx.EachRound([fx.Damage(1, DamageKind.PURE)])
SPARRING_PACK = "dotarules-sparring"
#: Between them, these cause each kind of event that a pack's trigger might wait for.
SPARRING: list[Hero | Item | Rune] = [
    _partner(Attribute.STRENGTH, DamageKind.PHYSICAL, fx.CheatDeath()),
    _partner(Attribute.AGILITY, DamageKind.PURE, fx.Evasion(2)),
    _partner(Attribute.INTELLIGENCE, DamageKind.MAGIC, fx.Reflect(25)),
    *[Item(id=f"mail_{n}", name="Mail", tier=n, bonus=Bonus(life=2 * n)) for n in (1, 2, 3)],
    *[
        Item(id=f"wand_{n}", name="Wand", tier=n, bonus=Bonus(attack=n), active=_BURN)
        for n in (1, 2, 3)
    ],
    Rune(id="mana", name="Mana", target=Target.ALL_ALLIES, effects=[fx.GainMana(3)]),
    Rune(id="poison", name="Poison", target=Target.ENEMY, effects=[fx.Apply(_POISON, 2)]),
    Rune(id="ward", name="Ward", target=Target.ALLY, effects=[fx.Apply(fx.Shield(3))]),
    Rune(id="rest", name="Rest", target=Target.ALLY, effects=[fx.Refresh()]),
    Rune(id="veil", name="Veil", target=Target.ANY, effects=[fx.Apply(fx.Invisible())]),
    *[
        Rune(id=status.tag, name="Curse", target=Target.ALL_ENEMIES, effects=[fx.Apply(status)])
        for status in (fx.Silence(), fx.Mute(), fx.Disarm(), fx.Stun())
    ],
]
