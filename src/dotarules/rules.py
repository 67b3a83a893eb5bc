"""The game's formulas as pure functions on integers. The engine uses the same arithmetic.

The constants are the rulebook's. A :class:`~dotarules.HouseRules` has a field for each.

A number of the wrong type raises :class:`TypeError`, and one out of range :class:`ValueError`.
"""

from collections.abc import Sequence
from typing import Final

from ._model import formulas
from ._model.checks import require_int, require_type, shown
from ._model.house_rules import STANDARD_RULES, HouseRules
from ._model.limits import MAX_NUMBER
from ._model.values import Attribute, Bonus, DamageKind, Phase

__all__ = [
    "COOLDOWN",
    "HAND_SIZE",
    "MANA_PER_ROUND",
    "ROUND_PHASES",
    "ULTIMATE_ROUND",
    "after_defense",
    "attribute_attack",
    "chance_succeeds",
    "die_bonus",
    "is_ready",
    "magic_damage",
    "next_tier",
    "physical_damage",
    "pure_damage",
]

#: The eight steps of a round, in order.
ROUND_PHASES: Final[tuple[Phase, ...]] = tuple(Phase)[1:-1]
#: The mana that each living hero gains in step 2.
MANA_PER_ROUND: Final = STANDARD_RULES.mana_per_round
#: The round in which heroes learn their ultimates.
ULTIMATE_ROUND: Final = STANDARD_RULES.ultimate_round
#: A card used in round n is ready again in round n + ``COOLDOWN``.
COOLDOWN: Final = STANDARD_RULES.cooldown
#: The runes that a player holds.
HAND_SIZE: Final = STANDARD_RULES.hand_size


def die_bonus(face: int) -> int:
    """Give what the attack die adds.

    >>> [die_bonus(face) for face in (1, 2, 3, 4, 5, 6)]
    [1, 2, 3, 1, 2, 3]
    """
    return formulas.die_bonus(require_int("face", face, 1, 6))


def after_defense(damage: int, defense: int, *, house_rules: HouseRules = STANDARD_RULES) -> int:
    """Give the damage that gets past a defense, never less than ``min_damage``.

    Every formula ends here. It is also the whole formula for physical damage printed on a card.

    >>> after_defense(damage=5, defense=3), after_defense(damage=2, defense=9)
    (2, 0)
    """
    require_type("house_rules", house_rules, HouseRules)
    damage, defense = require_int("damage", damage), require_int("defense", defense)
    return formulas.after_defense(damage, defense, house_rules)


def physical_damage(
    attack: int,
    item_attack: int,
    face: int,
    defense: int,
    *,
    house_rules: HouseRules = STANDARD_RULES,
) -> int:
    """Give an attack's damage: attack + item attack + die bonus - defense.

    ``item_attack`` is everything that adds to the hero's attack, and may be negative. Together
    they count as 0 at least.

    >>> physical_damage(attack=5, item_attack=0, face=3, defense=3)
    5
    """
    total = require_int("attack", attack) + require_int("item_attack", item_attack, -MAX_NUMBER)
    damage = formulas.attack(total, require_int("face", face, 1, 6))
    return after_defense(damage, defense, house_rules=house_rules)


def magic_damage(
    magic_attack: int, damage: int, magic_defense: int, *, house_rules: HouseRules = STANDARD_RULES
) -> int:
    """Give magic damage: magic attack + the card's damage - magic defense.

    Only a cast ability adds magic attack. For an item, a rune, a status or a passive, pass 0.

    >>> magic_damage(magic_attack=4, damage=5, magic_defense=3)
    6
    """
    magic_attack, damage = require_int("magic_attack", magic_attack), require_int("damage", damage)
    total = formulas.cast(DamageKind.MAGIC, damage, magic_attack, house_rules)
    require_int("magic_defense", magic_defense)
    return after_defense(total, magic_defense, house_rules=house_rules)


def pure_damage(magic_attack: int, damage: int, *, house_rules: HouseRules = STANDARD_RULES) -> int:
    """Give pure damage: magic attack + the card's damage, whatever the defenses.

    Only a cast ability adds magic attack. For an item, a rune, a status or a passive, pass 0.

    >>> pure_damage(magic_attack=4, damage=6)
    10
    """
    magic_attack = require_int("magic_attack", magic_attack)
    require_type("house_rules", house_rules, HouseRules)
    total = formulas.cast(DamageKind.PURE, require_int("damage", damage), magic_attack, house_rules)
    return after_defense(total, 0, house_rules=house_rules)


def chance_succeeds(chance: int, face: int) -> bool:
    """Tell whether a die face meets a chance of ``chance`` in 6.

    >>> chance_succeeds(chance=2, face=2), chance_succeeds(chance=2, face=3)
    (True, False)
    """
    face = require_int("face", face, 1, 6)
    return formulas.succeeds(require_int("chance", chance, 1, 6), face)


def attribute_attack(
    attribute: Attribute, bonus: Bonus, *, house_rules: HouseRules = STANDARD_RULES
) -> int:
    """Give the attack that a bonus's attribute points add to a hero of that attribute.

    >>> attribute_attack(Attribute.STRENGTH, Bonus(strength=3, agility=1))
    3
    """
    require_type("attribute", attribute, Attribute)
    require_type("bonus", bonus, Bonus)
    require_type("house_rules", house_rules, HouseRules)
    return formulas.attribute_attack(attribute, bonus, house_rules)


def is_ready(
    last_used: int | None, round: int, *, house_rules: HouseRules = STANDARD_RULES
) -> bool:
    """Tell whether an ability or an item has cooled down. ``last_used`` is ``None`` if never.

    >>> is_ready(last_used=2, round=3), is_ready(last_used=2, round=4)
    (False, True)
    """
    require_int("round", round, 1)
    require_type("house_rules", house_rules, HouseRules)
    if last_used is None:
        return True
    return round >= require_int("last_used", last_used, 1) + house_rules.cooldown


def next_tier(
    held: Sequence[int], *, after_loss: bool = False, house_rules: HouseRules = STANDARD_RULES
) -> int | None:
    """Give the tier that a hero may equip next, from the tiers it holds, in any order.

    >>> next_tier(()), next_tier((2, 1)), next_tier((3, 3))
    (1, 2, None)

    Only a hero that has lost an item can hold a lone one above tier 1. ``after_loss`` allows that.

    >>> next_tier([3], after_loss=True)
    2
    """
    require_type("held", held, Sequence)
    require_type("house_rules", house_rules, HouseRules)
    tiers = tuple(sorted([require_int("tier", tier, 1, 3) for tier in held]))
    slots = house_rules.item_slots
    # With more than two slots, losses can leave a hero with any mix of tiers.
    is_full = len(tiers) == slots and (tiers[-1] - tiers[0] <= 1 or (after_loss and slots > 2))
    if not (is_full or (len(tiers) < slots and (after_loss or set(tiers) <= {1}))):
        raise ValueError(f"no hero can hold the tiers {shown(tiers)}: they are not on the ladder")
    return formulas.next_tier(tiers, slots)
