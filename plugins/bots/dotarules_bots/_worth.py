"""What a whole card is worth in a typical game, by the bots' own measure."""

from collections.abc import Mapping
from math import fsum
from statistics import fmean
from typing import Final, NamedTuple

import dotarules as dr

from ._board import TYPICAL, Board, Setting
from ._catalogs import Whole
from ._estimates import Estimates
from ._scores import item_value, passives_value
from ._values import bonus_value

#: The rounds of a typical game, over which life and starting mana are spread.
_ROUNDS: Final = 7


class Worth(NamedTuple):
    """Points a round, of which only differences between cards of a kind mean anything.

    Attributes:
        total: For the whole card.
        parts: For each of a hero's stats by name, and for each of its abilities by id.
    """

    total: float
    parts: Mapping[str, float]


def worth_of(estimates: Estimates, card: Whole) -> Worth:
    """Value a card, which may be a changed one, among average heroes."""
    known = estimates.with_card(card)
    board = known.typical_board()
    if isinstance(card, dr.Hero):
        return _hero_worth(board, card)
    if isinstance(card, dr.Item):
        holders = board.team(0).heroes
        total = fmean([item_value(board, x, card.id) for x in holders])
    else:
        total = known.use(card.id, TYPICAL).best
    return Worth(total, {card.id: total})


def _hero_worth(board: Board, card: dr.Hero) -> Worth:
    hero, stats = board.heroes[0], card.stats
    caster, price = board.caster(card.id), board.caster(hero.card).mana_price
    parts = {
        name: bonus_value(board, dr.Bonus(**{name: getattr(stats, name)}), hero)
        for name in ("attack", "magic_defense")
    }
    parts["defense"] = stats.defense * board.weight(hero)
    parts["life"] = stats.life * board.weight(hero) / _ROUNDS
    parts["mana"] = stats.mana * min(caster.mana_price, price) / _ROUNDS
    total = fsum(parts.values()) + caster.output
    parts["magic_attack"] = stats.magic_attack * 0.5 * board.weight(hero)
    for ability in card.all_abilities:
        late = 0 if ability in card.abilities else board.rules.ultimate_round - 1
        parts[ability.id] = passives_value(board, hero, ability)
        total += max(1 - late / _ROUNDS, 0) * parts[ability.id]
        if ability.uses:
            gain = board.known.use(ability.id, Setting(magic_attack=stats.magic_attack)).best
            parts[ability.id] += (gain - price * ability.cost) / board.rules.cooldown
    return Worth(total, parts)
