"""The bot that takes what looks best now."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Final, TypeAlias

import dotarules as dr
from dotarules import rules

from ._board import DIE_BONUSES, Board
from ._bot import options_in
from ._card_trials import Setting
from ._draws import Draws
from ._estimates import Estimates, estimates_for
from ._outcomes import expected_gain
from ._values import bonus_value, harm, passive_value, profile_of

Odds: TypeAlias = Callable[[dr.Action], Sequence[dr.Branch]]

_TYPICAL: Final = Setting()
#: An active that chooses an enemy uses up a mark that the team's spells need (rule 6.1).
_CHOOSING_AN_ENEMY: Final = 0.5
#: A passive that shows nothing may need some other card, which an item's holder seldom has.
_TRUST_IN_ITEMS: Final = 0.25
_CARD_STEPS: Final = (dr.Phase.RUNE, dr.Phase.ITEMS, dr.Phase.ABILITIES)


class GreedyBot:
    """Scores each legal action by what it would do, and takes the best. Picks at random."""

    def __init__(self, catalog: dr.Catalog, seed: int) -> None:
        self._catalog = catalog
        self._abilities, self._items = catalog.abilities, catalog.items
        self._draws = Draws("greedy", seed)
        self._known: tuple[dr.HouseRules, Estimates] | None = None

    def copy(self) -> "GreedyBot":
        """Give a bot that goes on from what this one has seen, in a line of play of its own."""
        return copy(self)

    def choose(self, view: dr.View) -> dr.Action:
        return self.choose_by(view, None)

    def choose_by(self, view: dr.View, odds: Odds | None) -> dr.Action:
        """Choose, with the game's own ``odds`` if they are at hand.

        Odds depend only on the view, so the choice is the same. It saves making a game from it.
        """
        options = options_in(view)
        if len(options) == 1:
            return options[0]
        if view.phase is dr.Phase.PICK:
            return self._draws.one_of(options)
        scores = self.scores(view, odds)
        best = max(scores)
        if scores.count(best) == 1:
            return options[scores.index(best)]
        tied = [action for action, score in zip(options, scores, strict=True) if score == best]
        return self._draws.one_of(tied)

    def board(self, view: dr.View) -> Board:
        return self._estimates(view).board(view)

    def scores(self, view: dr.View, odds: Odds | None = None) -> list[float]:
        """Score the legal actions, in their order, once the heroes are picked. A pass is 0."""
        estimates, board, options = self._estimates(view), self.board(view), view.legal_actions
        if view.phase is dr.Phase.EQUIP:
            return self._equips(board, estimates, options)
        if view.phase in _CARD_STEPS:
            odds = odds or dr.Game.from_view(self._catalog, view, seed=0).odds
            return [self._card(board, estimates, action, odds) for action in options]
        scores = []
        for action in options:
            if isinstance(action, dr.Attack):
                scores.append(_attack(board, board.hero(action.hero), board.hero(action.target)))
            else:
                assert isinstance(action, dr.Learn)
                ability = self._abilities[action.ability]
                scores.append(_lesson(board, estimates, board.hero(action.hero), ability))
        return scores

    def _estimates(self, view: dr.View) -> Estimates:
        if self._known is None or self._known[0] is not view.house_rules:
            self._known = view.house_rules, estimates_for(self._catalog, view.house_rules)
        return self._known[1]

    def _card(self, board: Board, estimates: Estimates, action: dr.Action, odds: Odds) -> float:
        if isinstance(action, dr.PlayRune):
            # Even a rune that does nothing makes room for a better one.
            try:
                return expected_gain(board, odds(action), action.player, action.rune) + 0.01
            except dr.TooManyBranches:
                return board.nominal()
        if not isinstance(action, dr.Cast | dr.UseItem):
            return 0.0
        card = action.ability if isinstance(action, dr.Cast) else action.item
        use = estimates.use(card, _TYPICAL)
        # In the practice game, the card's player is player 0.
        side = None if action.target is None else action.target.player ^ action.player
        if not use.intricate:
            try:
                gain = expected_gain(board, odds(action), action.player, card)
                return gain + use.aftermaths.get(side, 0.0) - 0.01
            except dr.TooManyBranches:
                pass
        cost = self._abilities[card].cost if isinstance(action, dr.Cast) else 0
        return use.gains.get(side, 0.0) + board.mana_change(board.hero(action.hero), -cost) - 0.01

    def _equips(
        self, board: Board, estimates: Estimates, options: tuple[dr.Action, ...]
    ) -> list[float]:
        scores: list[float] = []
        values: dict[tuple[dr.Slot, str | None], float] = {}
        for action in options:
            if not isinstance(action, dr.Equip):
                scores.append(0.0)
                continue
            slot = action.hero
            for item in (action.item, action.replacing):
                if item is not None and (slot, item) not in values:
                    card = self._items[item]
                    values[slot, item] = self._item(board, estimates, board.hero(slot), card)
            scores.append(values[slot, action.item] - values.get((slot, action.replacing), 0.0))
        return scores

    def _item(self, board: Board, estimates: Estimates, hero: dr.HeroView, item: dr.Item) -> float:
        """Value one round with an item."""
        value = bonus_value(board, item.bonus, hero) + passives_value(board, hero, item)
        if item.bonus.life:
            # Life outlasts the item (rule 4.6), and below the top tier an item is held two rounds.
            rounds = 2 if item.tier < 3 else board.horizon(hero)
            value += item.bonus.life * board.weight(hero) / rounds
        value += active_value(board, estimates, item)
        # A higher tier opens the next one.
        return value + item.tier * board.nominal()


def _attack(board: Board, hero: dr.HeroView, victim: dr.HeroView) -> float:
    """Value an attack by the formula. There are too many to work out the odds of each."""
    lands = 1.0
    for held in victim.statuses + victim.passives + victim.auras:
        lands *= max(profile_of(board, held, victim).through, 0)
    damage = board.blow(hero.attack, victim.defense)
    if damage + DIE_BONUSES[-1] < victim.life:
        return lands * harm(board, victim, damage)
    value = 0.0
    for bonus in DIE_BONUSES:
        damage = rules.after_defense(hero.attack + bonus, victim.defense, house_rules=board.rules)
        value += harm(board, victim, damage) / len(DIE_BONUSES)
    # Of two heroes that would finish the victim, spare the stronger.
    return lands * value - 0.001 * hero.attack


def passives_value(board: Board, hero: dr.HeroView, card: dr.Ability | dr.Item) -> float:
    """Value one round of a card's passives."""
    value, trust = 0.0, _TRUST_IN_ITEMS if isinstance(card, dr.Item) else 1.0
    for status in card.passives:
        if not board.profile(status, True, None).obscure:
            value += passive_value(board, status, hero)
        elif trust:
            # A card gets the benefit of the doubt once, however many of its passives show nothing.
            value += trust * passive_value(board, status, hero)
            trust = 0.0
    return value


def active_value(board: Board, estimates: Estimates, item: dr.Item) -> float:
    """Value one round of an item's active."""
    if item.active is None:
        return 0.0
    # An active that does nothing in a typical position will have its moment.
    use = max(estimates.use(item.id, _TYPICAL).best or 0.5 * board.nominal(), 0)
    share = _CHOOSING_AN_ENEMY if item.active.target is dr.Target.ENEMY else 1
    return share * use / rules.COOLDOWN


def _lesson(board: Board, estimates: Estimates, hero: dr.HeroView, ability: dr.Ability) -> float:
    value = passives_value(board, hero, ability)
    if ability.effects and ability.cost <= hero.mana:
        use = estimates.use(ability.id, Setting(unhurt=True, magic_attack=hero.magic_attack))
        value += max(use.best + board.mana_change(hero, -ability.cost), 0)
    return value
