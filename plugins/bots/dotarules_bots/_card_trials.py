"""What an ability, an active or a rune is worth in a typical position, found by using it there."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import prod
from typing import Final

import dotarules as dr
from dotarules import effects as fx

from ._board import Board, Result, Setting, Use, Way
from ._outcomes import card_and_way, expected_gain
from ._practice import LARGEST, SLOTS, SPELL_COST, Practice, faces_like, give, play, play_routine
from ._summaries import is_steady, summary_gain, summary_of
from ._values import profile_of

_USER: Final = SLOTS[0]
#: Beyond so many ways for its dice to fall, a card's odds take too long for every decision.
_MOST_WAYS: Final = 16
#: Counters that wait for another cast are taken to repay their mana so many times.
_TRUST_IN_STORES: Final = 1.3


def try_out(
    practice: Practice, board_of: Callable[[dr.View], Board], card_id: str, setting: Setting
) -> Use:
    card = practice.catalog.cards[card_id]
    assert not isinstance(card, dr.Hero)
    game = _prepared(practice, card, setting)
    board = board_of(game.view(0))
    cost = board.mana_change(board.hero(_USER), -card.cost if isinstance(card, dr.Ability) else 0)
    usable = card.active if isinstance(card, dr.Item) else card
    results, gains = {}, []
    for way, action in _choices(game, card_id).items():
        exact = _odds(game, action)
        branches = exact or _samples(game, action)
        aftermath = 0.0
        if _acts_later(board, branches, card_id):
            aftermath = _aftermath(_prepared(practice, card, Setting(unhurt=True)), action)
            if not aftermath and _only_stores(branches):
                aftermath = -_TRUST_IN_STORES * cost
        gains.append(expected_gain(board, branches, 0, card_id) + aftermath - cost)
        summary = summary_of(board, action, branches)
        rest = gains[-1] - summary_gain(board, action, summary)[0]
        assert usable is not None
        effects = (usable if isinstance(usable, dr.Rune) else usable.uses[way[0]]).effects
        dispels = fx.Dispel in map(type, fx.walk(effects, skip=fx.Apply))
        results[way] = Result(summary, rest, aftermath, is_steady(effects), dispels, not exact)
    return Use(results, max(gains, default=0.0))


def _acts_later(board: Board, branches: Sequence[dr.Branch], card: str) -> bool:
    """Tell whether a card leaves counters or statuses behind, none of which does anything alone."""
    events = [event for branch in branches for event in branch.events]
    profiles = [
        profile_of(board, event.status, board.hero(event.hero))
        for event in events
        if isinstance(event, dr.StatusApplied)
    ]
    stores = any(isinstance(event, dr.ValueChanged) and event.source == card for event in events)
    return bool(profiles or stores) and all(profile.obscure for profile in profiles)


def _only_stores(branches: Sequence[dr.Branch]) -> bool:
    shown = (dr.StatusApplied, dr.Damaged, dr.Healed, dr.LifeChanged)
    return not any(isinstance(event, shown) for branch in branches for event in branch.events)


def _aftermath(start: dr.Game, action: dr.Action) -> float:
    """Give the life that a card gains later, where what it leaves needs the rest of it."""

    def lead(game: dr.Game) -> int:
        return sum([hero.life * (1 - 2 * hero.slot.player) for hero in game.view(None).heroes])

    def gained(game: dr.Game, face: int) -> int:
        before = lead(game)
        if (game.round, game.phase, game.to_act) == (start.round, start.phase, (0,)):
            play(game, dr.Pass(0), face)
        play_routine(game, start.round + 2, dr.Phase.ATTACKS, face)
        return lead(game) - before

    total, face = 0, 1
    while face <= 6:
        used = start.copy()
        play(used, action, face)
        gain, faces = gained(used, face) - gained(start.copy(), face), faces_like(face, used)
        total, face = total + faces * gain, face + faces
    return total / 6


def _prepared(
    practice: Practice, card: dr.Ability | dr.Item | dr.Rune, setting: Setting
) -> dr.Game:
    life = practice.stats.life if setting.unhurt else (practice.stats.life + 1) // 2
    if not isinstance(card, dr.Ability):
        return practice.start([life] * 6, card)
    game = practice.start([life] * 6, card, mana=max(card.cost, 2 * SPELL_COST))
    bonuses = {}
    if setting.enemies_magic_defense:
        bonuses = dict.fromkeys(SLOTS[3:], dr.Bonus(magic_defense=setting.enemies_magic_defense))
    if setting.magic_attack is not None:
        extra = min(setting.magic_attack - practice.stats.magic_attack, LARGEST)
        bonuses[_USER] = dr.Bonus(magic_attack=extra)
    give(game, _USER, [(slot, fx.Apply(fx.Modify(bonus))) for slot, bonus in bonuses.items()])
    while game.phase is dr.Phase.ITEMS:
        game.apply(dr.Pass(game.to_act[0]))
    return game


def _choices(game: dr.Game, card: str) -> dict[Way, dr.Action]:
    """Give one action for each way to use the card, since a side's heroes are all alike."""
    choices: dict[Way, dr.Action] = {}
    for action in game.legal_actions(0):
        if isinstance(action, dr.Cast | dr.UseItem | dr.PlayRune):
            used, way = card_and_way(action)
            choices |= {way: action} if used == card else {}
    return choices


def _odds(game: dr.Game, action: dr.Action) -> Sequence[dr.Branch] | None:
    """Give an action's odds, unless one try shows that they would take long."""
    dice = [event for event in play(game.copy(), action, 1) if isinstance(event, dr.DieRolled)]
    # An attack has three outcomes, and in a real game passives add more.
    ways = [5 if x.purpose is dr.RollPurpose.ATTACK else 2 if x.chance else 6 for x in dice]
    if prod(ways) > _MOST_WAYS:
        return None
    try:
        branches = game.odds(action)
    except dr.TooManyBranches:
        return None
    return branches if len(branches) <= _MOST_WAYS else None


def _samples(game: dr.Game, action: dr.Action) -> list[dr.Branch]:
    return [dr.Branch(Fraction(1, 6), (), play(game.copy(), action, face)) for face in range(1, 7)]
