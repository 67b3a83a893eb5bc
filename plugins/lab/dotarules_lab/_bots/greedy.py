"""The bot that takes what looks best now."""

from collections.abc import Callable
from typing import Final

import dotarules as dr
from dotarules import effects as fx
from dotarules import rules

from .._draws import Draws
from .appraisal import Source, bonus_value, card_value, harm, status_value
from .asking import options_in
from .board import DIE_BONUSES, Board, Caster
from .casters import casters
from .standing import standing, verdict

_TRIALS: Final = 2


class GreedyBot:
    """Scores each legal action from the cards' effects, and takes the best. Picks at random."""

    def __init__(self, catalog: dr.Catalog, seed: int) -> None:
        self._catalog = catalog
        self._abilities, self._items, self._runes = catalog.abilities, catalog.items, catalog.runes
        self._draws = Draws("greedy", seed)
        self._studied: tuple[dr.HouseRules, Callable[[str], Caster]] | None = None

    def choose(self, view: dr.View) -> dr.Action:
        options = options_in(view)
        if len(options) == 1:
            return options[0]
        if view.phase is dr.Phase.PICK:
            return self._draws.one_of(options)
        scores = self.scores(view)
        best = max(scores)
        if scores.count(best) == 1:
            return options[scores.index(best)]
        tied = [action for action, score in zip(options, scores, strict=True) if score == best]
        return self._draws.one_of(tied)

    def board(self, view: dr.View) -> Board:
        if self._studied is None or self._studied[0] is not view.house_rules:
            self._studied = view.house_rules, casters(self._catalog, view.house_rules)
        return Board(self._catalog, view, self._studied[1])

    def scores(self, view: dr.View) -> list[float]:
        """Score the legal actions, in their order, once the heroes are picked. A pass is 0."""
        board = self.board(view)
        if view.phase is dr.Phase.EQUIP:
            return self._equips(board, view.legal_actions)
        scores = []
        worlds: list[dr.Game] = []
        for action in view.legal_actions:
            board.guessed = False
            score = self._score(board, action)
            if board.guessed and not isinstance(action, dr.Learn):
                score = self._try(board, view, action, worlds)
            scores.append(score)
        return scores

    def _score(self, board: Board, action: dr.Action) -> float:
        if isinstance(action, dr.Attack):
            return _attack(board, board.hero(action.hero), board.hero(action.target))
        if isinstance(action, dr.Learn):
            return _lesson(board, board.hero(action.hero), self._abilities[action.ability])
        if not isinstance(action, dr.Cast | dr.PlayRune | dr.UseItem):
            return 0.0
        chosen = None if action.target is None else board.hero(action.target)
        if isinstance(action, dr.Cast):
            return _cast(board, board.hero(action.hero), self._abilities[action.ability], chosen)
        if isinstance(action, dr.PlayRune):
            source = Source(action.rune, action.player, None)
            # Even a rune that does nothing makes room for a better one.
            return card_value(board, self._runes[action.rune], chosen, source) + 0.01
        active = self._items[action.item].active
        assert active is not None
        source = Source(action.item, action.player, board.hero(action.hero))
        return active.chance / 6 * card_value(board, active, chosen, source) - 0.01

    def _equips(self, board: Board, options: tuple[dr.Action, ...]) -> list[float]:
        """Score the first hero that has something to gain. The others' turns will come."""
        scores: list[float] = []
        slot, hero, found = None, board.heroes[0], False
        values: dict[str, float] = {}
        for action in options:
            if not isinstance(action, dr.Equip):
                scores.append(0.0)
                continue
            if action.hero is not slot and action.hero != slot and not found:
                slot, hero, values = action.hero, board.hero(action.hero), {}
            if action.hero is not slot and action.hero != slot:
                scores.append(-1.0)
                continue
            for item in (action.item, action.replacing):
                if item is not None and item not in values:
                    values[item] = _item(board, hero, self._items[item])
            score = values[action.item] - values.get(action.replacing or "", 0.0)
            found = found or score > 0
            scores.append(score)
        return scores

    def _try(self, board: Board, view: dr.View, action: dr.Action, worlds: list[dr.Game]) -> float:
        """Score an action with an effect of an unknown class by playing it."""
        gains = []
        for trial in range(_TRIALS):
            if trial == len(worlds):
                worlds.append(dr.Game.from_view(self._catalog, view, self._draws.seed()))
            game = worlds[trial].copy()
            events = game.apply(action)
            after = verdict(self.board(game.view(None)), game.outcome, action.player)
            # What a card remembers is there to pay off later.
            stored = any(isinstance(event, dr.ValueChanged) for event in events)
            gains.append(after - standing(board, action.player) + stored * board.nominal())
            if not any(isinstance(event, dr.DieRolled) for event in events):
                break
        return (gains[0] + gains[-1]) / 2


def _attack(board: Board, hero: dr.HeroView, victim: dr.HeroView) -> float:
    lands = 1.0
    for held in victim.statuses + victim.passives:
        if type(held.status) is fx.Evasion:
            lands *= 1 - held.status.chance / 6
    damage = board.blow(hero.attack, victim.defense)
    if damage + DIE_BONUSES[-1] < victim.life:
        return lands * harm(board, victim, damage)
    value = 0.0
    for bonus in DIE_BONUSES:
        damage = rules.after_defense(hero.attack + bonus, victim.defense, house_rules=board.rules)
        value += harm(board, victim, damage) / len(DIE_BONUSES)
    # Of two heroes that would finish the victim, spare the stronger.
    return lands * value - 0.001 * hero.attack


def _cast(
    board: Board, hero: dr.HeroView, ability: dr.Ability, chosen: dr.HeroView | None
) -> float:
    source = Source(ability.id, hero.slot.player, hero, hero.magic_attack)
    value = ability.chance / 6 * card_value(board, ability, chosen, source)
    for held in hero.passives:
        if type(held.status) is fx.OnCast:
            standing_source = Source(held.source, held.player, hero, standing=True)
            a_round = status_value(board, held.status, hero, standing_source, 1)
            value += a_round / max(board.caster(hero.card).casts, 0.5)
    return value + board.mana_change(hero, -ability.cost) - 0.01


def _passives(board: Board, hero: dr.HeroView, card: dr.Ability | dr.Item) -> float:
    """Value one round of a card's passives."""
    value = 0.0
    if card.passives:
        source = Source(card.id, hero.slot.player, hero, standing=True)
        rounds = board.horizon(hero)
        for status in card.passives:
            value += status_value(board, status, hero, source, rounds) / rounds
    return value


def _lesson(board: Board, hero: dr.HeroView, ability: dr.Ability) -> float:
    value = _passives(board, hero, ability)
    if ability.effects and ability.cost <= hero.mana:
        value += max(_cast(board, hero, ability, None), 0)
    return value


def _item(board: Board, hero: dr.HeroView, item: dr.Item) -> float:
    """Value one round with an item."""
    value = bonus_value(board, item.bonus, hero) + _passives(board, hero, item)
    if item.bonus.life:
        # Life outlasts the item (rule 4.6), and below the top tier an item is held two rounds.
        rounds = 2 if item.tier < 3 else board.horizon(hero)
        value += item.bonus.life * board.weight(hero) / rounds
    if item.active is not None:
        source = Source(item.id, hero.slot.player, hero, standing=True)
        use = item.active.chance / 6 * card_value(board, item.active, None, source)
        value += max(use, 0) / rules.COOLDOWN
    # A higher tier opens the next one.
    return value + item.tier * board.nominal()
