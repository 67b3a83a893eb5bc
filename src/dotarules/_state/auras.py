"""Auras: what each side's heroes are given, and by whom (rules 9.2, 9.6 and 9.10)."""

from .table import HeroState, State
from .traits import Force


def gifts(state: State, player: int) -> tuple[Force, ...]:
    """List what auras give a player's heroes, their own side's first.

    If that has not changed, it is the very tuple that the state holds.
    """
    given: list[Force] = []
    for side in (player, 1 - player):
        for giver in state.teams[side]:
            for aura in giver.auras:
                gift = aura.traits.gifts.get(side == player)
                if gift and not any(x.is_like(gift.status, aura.held.source) for x in given):
                    given.append(Force(gift, aura.held, giver.slot))
    before = state.gifts[player]
    same = len(given) == len(before) and all(map(_is_same, given, before))
    return before if same else tuple(given)


def _is_same(one: Force, other: Force) -> bool:
    return one.traits is other.traits and one.held is other.held and one.holder is other.holder


def received(state: State, hero: HeroState) -> tuple[Force, ...]:
    """List the gifts that reach a hero: those that it does not hold itself."""
    given = state.gifts[hero.player] if hero.alive else ()
    for gift in given:
        for force in hero.passives + hero.statuses:
            if force.is_like(gift.traits.status, gift.held.source) and not force.traits.gifts:
                given = tuple([other for other in given if other is not gift])
    return given
