"""What the bots have found out about cards. Each thing is tried when it is first needed.

A trial depends only on the cards that take part in it. So its result is shared by every game, and
by catalogs that differ in other heroes, as those of a tuning do.
"""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Any, Final

import attrs

import dotarules as dr
from dotarules import effects as fx

from ._board import Board, Caster, Setting, Use
from ._card_trials import try_out
from ._catalogs import Named, Whole, needed_by, whole_cards
from ._habits import habits_of
from ._practice import Practice, mean_stats
from ._status_trials import UNKNOWN, Profile, Profiler

#: A card's code can make up statuses without end.
_MOST_KEPT: Final = 16_384
_Cards = tuple[Named, ...]
#: The packs' own classes, and the keywords that those may use without naming them.
_Code = tuple[Named | type[fx.Word], ...]


class _Trials:
    """Tries things in practice games. One holds the ``common`` cards, and each hero has its own."""

    def __init__(
        self, stats: dr.Stats, house_rules: dr.HouseRules, common: _Cards, code: _Code
    ) -> None:
        self.stats, self.rules = stats, house_rules
        self._common = {card.id: card for card in common}
        self._practice = lru_cache(16)(
            lambda cards: Practice(stats, house_rules, dict.fromkeys([*code, *(cards or common)]))
        )
        self._profiler = lru_cache(16)(Profiler)
        self.profile = lru_cache(_MOST_KEPT)(self._profile)
        self.use = lru_cache(_MOST_KEPT)(self._use)

    def practice(self, cards: _Cards) -> Practice:
        return self._practice(() if all(self._common.get(x.id) == x for x in cards) else cards)

    @cached_property
    def typical_view(self) -> dr.View:
        return self.practice(()).start([(2 * self.stats.life + 2) // 3] * 6).view(None)

    def _profile(
        self, status: fx.Status, friendly: bool, until: fx.Condition | None, cards: _Cards
    ) -> Profile:
        try:
            return self._profiler(self.practice(cards)).profile(status, friendly, until)
        except dr.DotaRulesError:  # Its code may need the card that it is printed on.
            return UNKNOWN

    def _use(self, card: str, setting: Setting, cards: _Cards) -> Use:
        known = Estimates(self, {each.id: each for each in cards})
        try:
            return try_out(self.practice(cards), known.board, card, setting)
        except dr.DotaRulesError:  # Its code may need the hero that it is printed on.
            return Use({})


class Estimates:
    """What is known of one set of cards under some house rules.

    Attributes:
        cards: The heroes, items, runes and keywords, by id.
        use: Gives the worth of an ability, an active or a rune, by id, in a setting.
        caster: Gives a hero card's habits, by id.
    """

    def __init__(self, trials: _Trials, cards: Mapping[str, Named], habits: bool = False) -> None:
        self._trials, self.cards, self.rules = trials, cards, trials.rules
        self._has_habits = habits
        self.use = lru_cache(_MOST_KEPT)(self._use)
        self.caster = lru_cache(_MOST_KEPT)(self._caster)
        self._equal_profile = lru_cache(_MOST_KEPT)(self._profile)
        self._profiles: dict[tuple[int, bool, int], tuple[Profile, object]] = {}

    def with_card(self, card: Whole) -> "Estimates":
        """Give the estimates that hold if a card takes the place of the one with its id.

        Raises:
            PackError: No catalog could hold that card.
        """
        changed = Estimates(self._trials, {**self.cards, card.id: card}, habits=True)
        if card != self.cards[card.id]:
            self._trials.practice(changed.trial_cards(card.id))
        return changed

    def board(self, view: dr.View) -> Board:
        return Board(self, view)

    def typical_board(self) -> Board:
        """Give a board of average heroes, a third of the way through a game."""
        return Board(self, self._trials.typical_view)

    def item(self, card: str) -> dr.Item:
        item = self.cards.get(card)
        return item if isinstance(item, dr.Item) else _BLANK

    def ability(self, card: str) -> dr.Ability:
        hero = self.cards[card.partition("/")[0]]
        assert isinstance(hero, dr.Hero)
        return next(ability for ability in hero.all_abilities if ability.id == card)

    def profile(self, status: fx.Status, friendly: bool, until: fx.Condition | None) -> Profile:
        """Give what a status does: see :meth:`Profiler.profile`."""
        # Nearly always it is the very object that was seen before, and hashing it is slow.
        known = self._profiles.get(key := (id(status), friendly, id(until)))
        if known is None:
            if len(self._profiles) > _MOST_KEPT:
                self._profiles.clear()
            profile = self._equal_profile(status, friendly, until)
            known = self._profiles[key] = profile, (status, until)
        return known[0]

    def _profile(self, status: fx.Status, friendly: bool, until: fx.Condition | None) -> Profile:
        return self._trials.profile(status, friendly, until, needed_by((status, until), self.cards))

    def _use(self, card: str, setting: Setting) -> Use:
        return self._trials.use(card, setting, self.trial_cards(card.partition("/")[0]))

    def trial_cards(self, whole_id: str) -> _Cards:
        """Give the cards that take part in the trials of a hero, an item or a rune."""
        whole = self.cards[whole_id]
        others = [other for other in needed_by(whole, self.cards) if other is not whole]
        if isinstance(whole, dr.Hero):  # An average hero casts its abilities.
            whole = attrs.evolve(whole, stats=self._trials.stats)
        return whole, *others

    def _caster(self, hero_id: str) -> Caster:
        hero = self.cards.get(hero_id)
        if self._has_habits and isinstance(hero, dr.Hero):
            return habits_of(hero, self.rules, self.use)
        # Habits come from practice games, so the heroes of those are given ordinary ones.
        return Caster(self._trials.stats.life / 40, 8, 0.6, 0.5, 0.5)


#: Stands for the items of a practice game.
_BLANK: Final = dr.Item(id="blank", name="Blank", tier=3)


def estimates_for(catalog: dr.Catalog, house_rules: dr.HouseRules) -> Estimates:
    return _estimates_for(_Same(catalog), house_rules)


class _Same:
    """A key that keeps a cache from comparing two catalogs card by card, in every game."""

    def __init__(self, catalog: dr.Catalog) -> None:
        self.catalog = catalog

    def __hash__(self) -> int:
        return id(self.catalog)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.catalog is self.catalog


@lru_cache(maxsize=8)
def _estimates_for(key: _Same, house_rules: dr.HouseRules) -> Estimates:
    catalog = key.catalog
    cards: dict[str, Named] = {**whole_cards(catalog), **catalog.keywords}
    common = tuple([card for card in cards.values() if not isinstance(card, dr.Hero)])
    coded = {tag.partition(":")[0] for tag in catalog.effects}
    unnamed = [x for x in catalog.keywords.values() if x.id.partition(":")[0] in coded]
    code: Any = (*unnamed, *needed_by(unnamed, cards), *catalog.effects.values())
    stats = mean_stats([hero.stats for hero in catalog.heroes.values()])
    trials = _trials_for(stats, house_rules, common + needed_by(common, cards), code)
    return Estimates(trials, cards, habits=True)


_trials_for: Final = lru_cache(maxsize=8)(_Trials)
