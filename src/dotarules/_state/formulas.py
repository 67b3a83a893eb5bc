"""The functions of ``rules`` under one set of house rules, remembering their answers.

Statuses may change a hit before defense, so each formula is taken in two parts: what it gives
against no defense, and then ``after_defense``. A hero's total below 0 counts as 0 (rule 4.6).
"""

from functools import lru_cache

import attrs

from .. import rules
from .._model.values import Attribute, Bonus, DamageKind, HouseRules


class Formulas:
    def __init__(self, house_rules: HouseRules) -> None:
        self._house_rules = house_rules
        self._no_minimum = attrs.evolve(house_rules, min_damage=0)
        self.attack = lru_cache(maxsize=1024)(self._attack)
        self.cast = lru_cache(maxsize=1024)(self._cast)
        self.after_defense = lru_cache(maxsize=1024)(self._after_defense)
        self.attribute_attack = lru_cache(maxsize=1024)(self._attribute_attack)

    def __reduce__(self) -> tuple[object, ...]:
        return formulas_for, (self._house_rules,)

    def _attack(self, attack: int, face: int) -> int:
        return rules.physical_damage(max(attack, 0), 0, face, 0, house_rules=self._no_minimum)

    def _cast(self, kind: DamageKind, printed: int, magic_attack: int) -> int:
        """Rule 7.3. Any other card's damage is just what is printed."""
        if kind is DamageKind.MAGIC:
            return rules.magic_damage(
                max(magic_attack, 0), printed, 0, house_rules=self._no_minimum
            )
        if kind is DamageKind.PURE:
            return rules.pure_damage(max(magic_attack, 0), printed, house_rules=self._no_minimum)
        return printed

    def _after_defense(self, damage: int, defense: int) -> int:
        return rules.after_defense(damage, max(defense, 0), house_rules=self._house_rules)

    def _attribute_attack(
        self, attribute: Attribute, strength: int, agility: int, intelligence: int
    ) -> int:
        points = Bonus(strength=strength, agility=agility, intelligence=intelligence)
        return rules.attribute_attack(attribute, points, house_rules=self._house_rules)


@lru_cache(maxsize=16)
def formulas_for(house_rules: HouseRules) -> Formulas:
    return Formulas(house_rules)
