"""What each kind of action is worth at first sight, in points."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import dotarules as dr
from dotarules import rules

from ._board import DIE_BONUSES, TYPICAL, Board, Result, Setting
from ._outcomes import card_and_way, expected_gain, heroes_reached
from ._summaries import summary_gain
from ._turn import Turn
from ._values import bonus_value, harm, passive_value, profile_of

#: An active that chooses an enemy uses up a mark that the team's spells need (rule 6.1).
_CHOOSING_AN_ENEMY: Final = 0.5
#: A passive that shows nothing may need some other card, which an item's holder seldom has.
_TRUST_IN_ITEMS: Final = 0.25
#: What it is worth to use up a hero's mark (rule 6.1), in units of :attr:`Board.nominal`: a gain
#: on an ally, which enemy spells then miss, and a loss on an enemy.
_SHIELDING, _WASTING = 0.35, 0.9
#: Attack on an item counts for more than the rest, by games between bots that differed in this.
_ATTACK: Final = 1.25
_UNTRIED: Final = Result()


class Scored(NamedTuple):
    """An action with its score.

    Attributes:
        reach: The heroes on whom the score depends.
        guessed: Whether it comes from practice, and the position may hold something against it.
    """

    score: float
    action: dr.Action
    reach: Sequence[dr.Slot] = ()
    guessed: bool = False


def card_score(
    board: Board, turn: Turn, action: dr.Cast | dr.UseItem | dr.PlayRune, may_guess: bool
) -> Scored:
    """Value the use of a card by its odds, or by what it did in practice if that will do."""
    card, way = card_and_way(action)
    result = board.known.use(card, TYPICAL).results.get(way, _UNTRIED)
    # Even a rune that does nothing makes room for a better one.
    extra = 0.01 if type(action) is dr.PlayRune else -0.01
    if type(action) is not dr.Cast and action.target is not None:
        shielding = _SHIELDING if board.rules.target_limit == "literal" else 0.0
        extra += board.nominal * (-_WASTING if way[1] else shielding)
    if may_guess and result.dispels:
        aim = action.target or getattr(action, "hero", None)
        may_guess = aim is not None and all(
            held.player == action.player for held in board.hero(aim).statuses
        )
    if not result.intricate and not (may_guess and result.steady):
        try:
            branches = turn.odds(action)
        except dr.TooManyBranches:
            pass
        else:
            gain = expected_gain(board, branches, action.player, card) + result.aftermath
            return Scored(gain + extra, action, heroes_reached(branches))
    gain, reach = summary_gain(board, action, result.summary)
    if type(action) is dr.Cast:
        hero = board.hero(action.hero)
        gain += board.mana_change(hero, -hero.costs[card])
    may_be_answered = not result.intricate and any(map(board.answers_cards, reach))
    return Scored(gain + result.rest + extra, action, reach, may_be_answered)


def attack_score(board: Board, hero: dr.HeroView, victim: dr.HeroView) -> float:
    """Value an attack by the formula. There are too many to work out the odds of each."""
    lands = 1.0
    for held in victim.statuses + victim.passives + victim.auras:
        lands *= profile_of(board, held, victim).through
    damage = board.blow(hero.attack, victim.defense)
    if damage + DIE_BONUSES[-1] < victim.life:
        return lands * harm(board, victim, damage)
    value = 0.0
    for bonus in DIE_BONUSES:
        damage = rules.after_defense(hero.attack + bonus, victim.defense, house_rules=board.rules)
        value += harm(board, victim, damage) / len(DIE_BONUSES)
    # Of two heroes that would finish the victim, spare the stronger.
    return lands * value - 0.001 * hero.attack


def item_value(board: Board, hero: dr.HeroView, item_id: str) -> float:
    """Value one round with an item."""
    item = board.known.item(item_id)
    # A higher tier opens the next one.
    value = item.tier * board.nominal
    value += bonus_value(board, item.bonus, hero, _ATTACK)
    if item.bonus.life:
        # Life outlasts the item (rule 4.6), and below the top tier each slot changes in turn.
        rounds = board.rules.item_slots if item.tier < 3 else board.horizon(hero)
        value += item.bonus.life * board.weight(hero) / rounds
    if item.passives:
        value += passives_value(board, hero, item)
    if item.active is not None:
        # An active that does nothing in a typical position will have its moment.
        use = max(board.known.use(item_id, TYPICAL).best or 0.5 * board.nominal, 0)
        is_hostile = all(way.target is dr.Target.ENEMY for way in item.active.uses.values())
        share = _CHOOSING_AN_ENEMY if is_hostile else 1
        value += share * use / board.rules.cooldown
    return value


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


def lesson_value(board: Board, hero: dr.HeroView, ability_id: str) -> float:
    """Value having an ability in this round."""
    ability = board.known.ability(ability_id)
    value = passives_value(board, hero, ability)
    if ability.uses and ability.cost <= hero.mana:
        use = board.known.use(ability_id, Setting(unhurt=True, magic_attack=hero.magic_attack))
        value += max(use.best + board.mana_change(hero, -ability.cost), 0)
    return value
