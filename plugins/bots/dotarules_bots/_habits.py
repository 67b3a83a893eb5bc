"""A hero's habits as a caster."""

from collections.abc import Callable
from math import fsum

import dotarules as dr

from ._board import Caster, Setting, Use

#: The starting mana, spread over a game.
_SAVINGS = 0.5


def habits_of(
    card: dr.Hero,
    house_rules: dr.HouseRules,
    use: Callable[[str, Setting], Use],
) -> Caster:
    """Spend a round's mana on the abilities that give most for it, in a typical position."""

    def worth(ability: dr.Ability, magic_attack: int = 0, magic_defense: int = 0) -> float:
        setting = Setting(False, card.stats.magic_attack + magic_attack, magic_defense)
        return use(ability.id, setting).best

    ceiling = card.stats.mana if house_rules.printed_mana == "cap" else None
    spells = [
        (worth(ability), ability)
        for ability in (*card.abilities, card.ultimate)
        if ability.uses and (ceiling is None or ability.cost <= ceiling)
    ]
    spells.sort(key=lambda spell: -spell[0] / (spell[1].cost + 0.01))
    mana, casts, price = house_rules.mana_per_round + _SAVINGS, 0.0, 0.0
    habits: list[tuple[float, dr.Ability]] = []
    for value, ability in spells:
        share = min(1 / house_rules.cooldown, 1 - casts, mana / (ability.cost + 0.01))
        if value > 0 and share > 0.01:
            habits.append((share, ability))
            mana, casts = mana - share * ability.cost, casts + share
            price = value / max(ability.cost, 1)

    output = fsum([share * worth(ability) for share, ability in habits])
    stronger = fsum([share * worth(ability, magic_attack=1) for share, ability in habits])
    resisted = fsum([share * worth(ability, magic_defense=1) for share, ability in habits])
    reserve = 1.5 * max([ability.cost for _, ability in spells], default=0)
    return Caster(
        # Mana is priced below its worst regular use, and lower still if some is always left over.
        mana_price=price * (0.65 if mana < 0.5 else 0.3),
        reserve=reserve if ceiling is None else max(ceiling - house_rules.mana_per_round, 0),
        casts=casts,
        per_magic_attack=stronger - output,
        per_magic_defense=output - resisted,
        output=output,
    )
