"""What the bots have found out about a catalog's cards. Each thing is tried when first needed."""

from functools import lru_cache
from typing import Final

import dotarules as dr

from ._board import Board, Caster
from ._card_trials import Setting, Use, try_out
from ._habits import habits_of
from ._practice import Practice
from ._status_trials import Profiler

#: A card's code can make up statuses without end.
_MOST_KEPT: Final = 4_096


class Estimates:
    """Answers that depend only on the catalog and the rules, so that every game can share them.

    Attributes:
        profile: Gives what a status does: see :meth:`Profiler.profile`.
        use: Gives the worth of an ability or an active, by id, in a setting.
        caster: Gives a hero card's habits, by id.
    """

    def __init__(self, catalog: dr.Catalog, house_rules: dr.HouseRules) -> None:
        self.catalog, self._rules = catalog, house_rules
        self._practice = Practice(catalog, house_rules)
        self.profile = lru_cache(_MOST_KEPT)(Profiler(self._practice).profile)
        self.use = lru_cache(_MOST_KEPT)(self._use)
        self.caster = lru_cache(_MOST_KEPT)(self._caster)

    def board(self, view: dr.View) -> Board:
        return Board(self.catalog, view, self.caster, self.profile)

    def _use(self, card_id: str, setting: Setting) -> Use:
        card = self.catalog.cards[card_id]
        assert isinstance(card, dr.Ability | dr.Item)
        return try_out(self._practice, self._practice_board, card, setting)

    def _caster(self, hero_id: str) -> Caster:
        return habits_of(self.catalog.heroes[hero_id], self._rules, self.use)

    def _practice_board(self, view: dr.View) -> Board:
        # Habits come from the practice game, so its own heroes are given ordinary ones.
        ordinary = Caster(self._practice.stats.life / 40, 8, 0.6, 0.5, 0.5)
        return Board(self.catalog, view, lambda _: ordinary, self.profile)


def estimates_for(catalog: dr.Catalog, house_rules: dr.HouseRules) -> Estimates:
    # The id keeps the cache from comparing two catalogs card by card, in every game.
    return _estimates_for(id(catalog), catalog, house_rules)


@lru_cache(maxsize=8)
def _estimates_for(_: int, catalog: dr.Catalog, house_rules: dr.HouseRules) -> Estimates:
    return _estimates_for_equals(catalog, house_rules)


#: A worker gets a new copy of the catalog with each stage of a search.
_estimates_for_equals: Final = lru_cache(maxsize=8)(Estimates)
