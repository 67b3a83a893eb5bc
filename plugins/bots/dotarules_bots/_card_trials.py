"""What an ability or an item's active is worth in a typical position, found by using it there."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Final, NamedTuple

import dotarules as dr
from dotarules import effects as fx
from dotarules import rules

from ._board import Board
from ._outcomes import expected_gain
from ._practice import LARGEST, SLOTS, Practice, give, play, play_routine
from ._values import profile_of

_USER: Final = SLOTS[0]
#: Beyond either of these, working out a card's odds at every decision would take too long.
_MOST_BRANCHES, _MOST_DICE = 40, 5


class Use(NamedTuple):
    """What a card did, by the player whose hero it chose, or ``None`` if it chose nobody.

    Attributes:
        gains: Its whole gain, before its cost.
        aftermaths: The part of that which its events do not show.
        intricate: Whether its dice can fall in very many ways.
    """

    gains: Mapping[int | None, float]
    aftermaths: Mapping[int | None, float]
    intricate: bool = False

    @property
    def best(self) -> float:
        return max(self.gains.values(), default=0.0)


class Setting(NamedTuple):
    """How the position differs from the typical one, in which everybody is at half life."""

    unhurt: bool = False
    magic_attack: int | None = None
    enemies_magic_defense: int = 0


def try_out(
    practice: Practice,
    board_of: Callable[[dr.View], Board],
    card: dr.Ability | dr.Item,
    setting: Setting,
) -> Use:
    try:
        game = _prepared(practice, card, setting)
        board = board_of(game.view(0))
        spent = -card.cost if isinstance(card, dr.Ability) else 0
        gains, aftermaths, intricate = {}, {}, False
        for side, action in _choices(game, card.id).items():
            exact = _branches(game, action)
            intricate = intricate or exact is None
            branches = exact or _samples(game, action)
            gain = expected_gain(board, branches, 0, card.id)
            if _applies_only_obscure_statuses(board, branches):
                aftermaths[side] = _aftermath(
                    _prepared(practice, card, Setting(unhurt=True)), action
                )
            gain += aftermaths.get(side, 0.0)
            gains[side] = gain - board.mana_change(board.hero(_USER), spent)
    except dr.DotaRulesError:  # Its code may need the hero that it is printed on.
        return Use({}, {})
    return Use(gains, aftermaths, intricate)


def _applies_only_obscure_statuses(board: Board, branches: Sequence[dr.Branch]) -> bool:
    profiles = [
        profile_of(board, event.status, board.hero(event.hero))
        for branch in branches
        for event in branch.events
        if isinstance(event, dr.StatusApplied)
    ]
    return bool(profiles) and all(profile.obscure for profile in profiles)


def _aftermath(start: dr.Game, action: dr.Action) -> float:
    """Give the life that a card gains later, where its statuses need the rest of it to work."""

    def lead(game: dr.Game) -> int:
        return sum([hero.life * (1 - 2 * hero.slot.player) for hero in game.view(None).heroes])

    def gained(game: dr.Game, face: int) -> int:
        before = lead(game)
        if (game.round, game.phase, game.to_act) == (start.round, start.phase, (0,)):
            game.apply(dr.Pass(0))
        play_routine(game, start.round + 2, dr.Phase.ATTACKS, face)
        return lead(game) - before

    total = 0
    for face in range(1, 7):
        used = start.copy()
        play(used, action, face)
        total += gained(used, face) - gained(start.copy(), face)
    return total / 6


def _prepared(practice: Practice, card: dr.Ability | dr.Item, setting: Setting) -> dr.Game:
    life = practice.stats.life if setting.unhurt else (practice.stats.life + 1) // 2
    if isinstance(card, dr.Item):
        return practice.start([life] * 6, card)
    game = practice.start([life] * 6, card, mana=max(card.cost, 2 * rules.MANA_PER_ROUND))
    bonuses = dict.fromkeys(SLOTS[3:], dr.Bonus(magic_defense=setting.enemies_magic_defense))
    if setting.magic_attack is not None:
        extra = min(setting.magic_attack - practice.stats.magic_attack, LARGEST)
        bonuses[_USER] = dr.Bonus(magic_attack=extra)
    give(game, _USER, [(slot, fx.Apply(fx.Modify(bonus))) for slot, bonus in bonuses.items()])
    while game.phase is dr.Phase.ITEMS:
        game.apply(dr.Pass(game.to_act[0]))
    return game


def _choices(game: dr.Game, card: str) -> dict[int | None, dr.Action]:
    """Give one way to use the card on each side, since a side's heroes are all alike."""
    choices: dict[int | None, dr.Action] = {}
    for action in game.legal_actions(0):
        match action:
            case dr.Cast(ability=used, target=target) | dr.UseItem(item=used, target=target):
                if used == card:
                    choices[None if target is None else target.player] = action
    return choices


def _branches(game: dr.Game, action: dr.Action) -> Sequence[dr.Branch] | None:
    try:
        branches = game.odds(action)
    except dr.TooManyBranches:
        return None
    dice = max([len(branch.rolls) for branch in branches])
    return branches if len(branches) <= _MOST_BRANCHES and dice <= _MOST_DICE else None


def _samples(game: dr.Game, action: dr.Action) -> list[dr.Branch]:
    return [dr.Branch(Fraction(1, 6), (), play(game.copy(), action, face)) for face in range(1, 7)]
