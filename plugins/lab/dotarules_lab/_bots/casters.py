"""Each hero's habits as a caster, worked out once for a catalog."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from math import fsum

import attrs

import dotarules as dr
from dotarules import rules

from .appraisal import Source, card_value
from .board import Board, Caster

#: Income, and the starting mana spread over a game.
_MANA_A_ROUND = rules.MANA_PER_ROUND + 0.5


def casters(catalog: dr.Catalog, house_rules: dr.HouseRules) -> Callable[[str], Caster]:
    # The id keeps the cache from comparing two catalogs card by card, in every game.
    return _casters(id(catalog), catalog, house_rules)


@lru_cache(maxsize=8)
def _casters(_: int, catalog: dr.Catalog, house_rules: dr.HouseRules) -> Callable[[str], Caster]:
    return cache(partial(_study, catalog, house_rules))


def _study(catalog: dr.Catalog, house_rules: dr.HouseRules, hero_id: str) -> Caster:
    """Spend a round's mana on the abilities that give most for it, in a typical position."""
    card = catalog.heroes[hero_id]
    typical = _Typical(catalog, house_rules, card)
    ceiling = card.stats.mana if house_rules.printed_mana == "cap" else None
    spells = [
        (typical.value(ability), ability)
        for ability in (*card.abilities, card.ultimate)
        if ability.effects and (ceiling is None or ability.cost <= ceiling)
    ]
    spells.sort(key=lambda spell: -spell[0] / (spell[1].cost + 0.01))
    mana, casts, price = _MANA_A_ROUND, 0.0, 0.0
    habits: list[tuple[float, dr.Ability]] = []
    for value, ability in spells:
        share = min(1 / rules.COOLDOWN, 1 - casts, mana / (ability.cost + 0.01))
        if value > 0 and share > 0.01:
            habits.append((share, ability))
            mana, casts = mana - share * ability.cost, casts + share
            price = value / max(ability.cost, 1)

    def output(magic_attack: int = 0, magic_defense: int = 0) -> float:
        return fsum([n * typical.value(it, magic_attack, magic_defense) for n, it in habits])

    reserve = 1.5 * max([ability.cost for _, ability in spells], default=0)
    return Caster(
        # Mana is priced below its worst regular use, and lower still if some is always left over.
        mana_price=price * (0.65 if mana < 0.5 else 0.3),
        reserve=reserve if ceiling is None else max(ceiling - rules.MANA_PER_ROUND, 0),
        casts=casts,
        per_magic_attack=output(magic_attack=1) - output(),
        per_magic_defense=output() - output(magic_defense=1),
        magic_damage=output() - output(magic_defense=10**9),
    )


class _Typical:
    """A hero and five average ones, all half way through a game."""

    def __init__(self, catalog: dr.Catalog, house_rules: dr.HouseRules, card: dr.Hero) -> None:
        self._catalog, self._card = catalog, card
        team = {hero.attribute: hero.id for hero in (*catalog.heroes.values(), card)}
        teams = [list(team.values())] * 2
        self._view = dr.Game(catalog, teams, decks=[[], []], seed=0, house_rules=house_rules).view(
            0
        )
        printed = [hero.stats for hero in catalog.heroes.values()]
        self._mean = {
            name: round(sum([getattr(stats, name) for stats in printed]) / len(printed))
            for name in ("life", "attack", "defense", "magic_defense")
        }

    def value(self, ability: dr.Ability, magic_attack: int = 0, magic_defense: int = 0) -> float:
        """Value a cast, with more magic attack for the hero or magic defense for its enemies."""
        mean = self._mean
        heroes = [
            attrs.evolve(
                hero,
                alive=True,
                life=(mean["life"] + 1) // 2,
                max_life=mean["life"],
                mana=2 * rules.MANA_PER_ROUND,
                # Items add about two fifths to attack by the middle of a game.
                attack=mean["attack"] * 7 // 5,
                defense=mean["defense"],
                magic_defense=mean["magic_defense"] + magic_defense * hero.slot.player,
            )
            for hero in self._view.heroes
        ]
        plain = Caster(mean["life"] / 40, 8, 0.6, 0.5, 0.5, mean["life"] / 25)
        board = Board(
            self._catalog, attrs.evolve(self._view, heroes=tuple(heroes)), lambda _: plain
        )
        owner = board.hero(dr.Slot(0, self._card.attribute))
        source = Source(ability.id, 0, owner, self._card.stats.magic_attack + magic_attack)
        return ability.chance / 6 * card_value(board, ability, None, source)
