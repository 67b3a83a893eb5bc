"""The functions of ``rules`` under one set of house rules, remembering their answers.

A hero's totals may be negative, and count as 0 here (rule 4.6).
"""

from functools import lru_cache, partial

from .. import rules
from .._values import DamageKind, HouseRules


class Formulas:
    def __init__(self, house_rules: HouseRules) -> None:
        self._house_rules = house_rules
        self.attack_damage = lru_cache(maxsize=8192)(self._attack_damage)
        self.card_damage = lru_cache(maxsize=8192)(self._card_damage)
        self.attribute_attack = partial(rules.attribute_attack, house_rules=house_rules)

    def __reduce__(self) -> tuple[object, ...]:
        return formulas_for, (self._house_rules,)

    def _attack_damage(self, attack: int, added: int, face: int, defense: int) -> int:
        return rules.physical_damage(
            max(attack, 0), added, face, max(defense, 0), house_rules=self._house_rules
        )

    def _card_damage(
        self, kind: DamageKind, printed: int, magic_attack: int, defense: int, magic_defense: int
    ) -> int:
        """Rule 7.3."""
        magic_attack, house_rules = max(magic_attack, 0), self._house_rules
        if kind is DamageKind.PHYSICAL:
            return rules.after_defense(printed, max(defense, 0), house_rules=house_rules)
        if kind is DamageKind.PURE:
            return rules.pure_damage(magic_attack, printed, house_rules=house_rules)
        return rules.magic_damage(
            magic_attack, printed, max(magic_defense, 0), house_rules=house_rules
        )


@lru_cache(maxsize=16)
def formulas_for(house_rules: HouseRules) -> Formulas:
    return Formulas(house_rules)
