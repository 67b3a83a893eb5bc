"""The arithmetic of the rules. ``dotarules.rules`` offers it with its arguments checked.

A hero's total for a stat may be below 0, and then counts as 0 (rule 4.6).
"""

from collections.abc import Sequence
from typing import Final

from .house_rules import HouseRules
from .values import Attribute, Bonus, DamageKind

_MAGIC: Final = DamageKind.MAGIC
_PURE: Final = DamageKind.PURE


def die_bonus(face: int) -> int:
    return (face - 1) % 3 + 1


def attack(total: int, face: int) -> int:
    """Rule 7.2, before defense."""
    return (total if total > 0 else 0) + die_bonus(face)


def cast(kind: DamageKind, printed: int, magic_attack: int, house_rules: HouseRules) -> int:
    """Rule 7.3, before defense."""
    adds = kind is _MAGIC or (kind is _PURE and house_rules.pure_adds_magic_attack)
    return printed + magic_attack if adds and magic_attack > 0 else printed


def after_defense(damage: int, defense: int, house_rules: HouseRules) -> int:
    """Rule 7.4."""
    left = damage - defense if defense > 0 else damage
    return left if left > house_rules.min_damage else house_rules.min_damage


def succeeds(chance: int, face: int) -> bool:
    """Rule 3.4."""
    return face <= chance


def attribute_attack(attribute: Attribute, bonus: Bonus, house_rules: HouseRules) -> int:
    if house_rules.attribute_bonus == "any":
        return bonus.strength + bonus.agility + bonus.intelligence
    points: int = getattr(bonus, attribute._value_)
    return points


def next_tier(held: Sequence[int], slots: int) -> int | None:
    """Rules 4.1 and 4.7."""
    if len(held) < slots:
        return max([2, *held]) - 1
    return min(held) + 1 if min(held) < 3 else None
