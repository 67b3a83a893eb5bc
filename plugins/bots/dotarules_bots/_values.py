"""What stats, blocks and statuses are worth in a position.

Each value is the gain of the team of the hero that has them.
"""

from math import fsum

import dotarules as dr
from dotarules import effects as fx
from dotarules import rules

from ._board import Board
from ._status_trials import LONG, NO_CHANGE, Change, Profile


def profile_of(board: Board, held: dr.ActiveStatus, hero: dr.HeroView) -> Profile:
    return board.profile(held.status, held.player == hero.slot.player, held.until)


def rounds_left(board: Board, held: dr.ActiveStatus) -> int | None:
    """Count the steps of attacks that a status will still see, unless it never ends."""
    if held.end is None:
        return None
    return held.end.round - board.round + (held.end.after and held.end.phase is dr.Phase.ATTACKS)


def held_value(board: Board, held: dr.ActiveStatus, hero: dr.HeroView) -> float:
    """Value what is left of a status that a hero has."""
    friendly = held.player == hero.slot.player
    return lasting_value(board, held, hero, friendly, rounds_left(board, held))


def lasting_value(
    board: Board, held: dr.ActiveStatus, hero: dr.HeroView, friendly: bool, left: int | None
) -> float:
    """Value a status on a hero for some rounds, or for as long as the hero lives."""
    rounds = board.horizon(hero) if left is None else left
    if left is not None and left > 1:
        rounds = min(left, board.horizon(hero))
    profile = board.profile(held.status, friendly, held.until)
    return held.stacks * _value(board, profile, hero, friendly, rounds, held.tally)


def passive_value(board: Board, status: fx.Status, hero: dr.HeroView) -> float:
    """Value one round of a passive that a hero could have."""
    rounds, profile = board.horizon(hero), board.profile(status, True, None)
    # A tally says that the rescue is spent, so that it is not counted twice.
    value = _value(board, profile, hero, True, rounds, 1 if profile.rescue else 0)
    if profile.rescue:
        # The hero would fall some time, so this is only more life, and the rest of one blow.
        value += (profile.rescue + board.prospects(hero).incoming / 2) * board.weight(hero)
    return value / rounds


def _value(
    board: Board, profile: Profile, hero: dr.HeroView, friendly: bool, rounds: float, tally: int
) -> float:
    """Value a status that lasts for some rounds, from what it did in the practice game."""
    if rounds <= 0:
        return _change_value(board, profile.ending, hero, 0)
    if profile.obscure:
        # Trust that a card is meant to help its player.
        return 0.2 * rounds * board.nominal * (1 if friendly else -1)
    value = rounds * _stats_value(board, profile, hero)
    for block in profile.blocks:
        value += rounds * _block_value(board, block, hero)
    if profile.rescue and not tally:
        doomed = hero.life <= (1.4 * board.prospects(hero).incoming + 1) * rounds
        value += board.worth(hero, profile.rescue) * (0.8 if doomed else 0.3 if rounds > 2 else 0.0)
    short, long = profile.short, profile.long
    if short != NO_CHANGE or long != NO_CHANGE:
        further = (rounds - 1) / (LONG - 1)
        if further:
            short = Change(*[a + further * (b - a) for a, b in zip(short, long, strict=True)])
        if tally and 0 < long.life < (LONG - 0.5) * profile.short.life:
            # It saves only so much life in all, as a shield does, and its tally is what it has.
            short = short._replace(life=min(short.life, max(long.life - tally, 0)))
        value += _change_value(board, short, hero, rounds)
    return value


def harm(board: Board, hero: dr.HeroView, damage: float) -> float:
    """Value the loss of life after defense, as a positive number."""
    left = hero.life - damage
    for held in hero.statuses + hero.passives + hero.auras if left <= 0 else ():
        if not held.tally and profile_of(board, held, hero).rescue:
            left = rescued_life(hero)
    return board.worth(hero, hero.life) - board.worth(hero, left)


def rescued_life(hero: dr.HeroView) -> float:
    """Give the life to count a rescued hero at. What it is given, it had to come anyway."""
    return min(1, hero.life / 2)


def bonus_value(board: Board, bonus: dr.Bonus, hero: dr.HeroView, for_attack: float = 1) -> float:
    """Value one round of a bonus, less the life that it gives, with a weight for its attack."""
    own, foes, strike, exposure, incoming = board.prospects(hero)
    attack, others = bonus.attack, 0.0
    if bonus.strength or bonus.agility or bonus.intelligence:
        attack += rules.attribute_attack(hero.slot.attribute, bonus, house_rules=board.rules)
    if bonus.defense:
        blow = board.blow(foes.attack, max(hero.defense + bonus.defense, 0))
        others += (incoming - exposure * blow) * board.weight(hero)
    if bonus.magic_attack:
        others += bonus.magic_attack * board.caster(hero.card).per_magic_attack
    if bonus.magic_defense:
        team = fsum([board.caster(foe.card).per_magic_defense for foe in foes.heroes])
        others += bonus.magic_defense * team / own.size
    gain = board.blow(hero.attack + attack, foes.defense) * foes.weight - strike if attack else 0.0
    return for_attack * gain + others


def _stats_value(board: Board, profile: Profile, hero: dr.HeroView) -> float:
    own, allies, foes = profile.bonuses[hero.slot.attribute]
    value = 0.0 if own is None else _passing_bonus_value(board, own, hero)
    if allies is not None:
        others = [ally for ally in board.team(hero.slot.player).heroes if ally is not hero]
        value += fsum([_passing_bonus_value(board, allies, ally) for ally in others])
    if foes is not None:
        value -= fsum(
            [_passing_bonus_value(board, foes, foe) for foe in board.prospects(hero).foes.heroes]
        )
    return value


def _passing_bonus_value(board: Board, bonus: dr.Bonus, hero: dr.HeroView) -> float:
    value = bonus_value(board, bonus, hero)
    if bonus.life:
        value += bonus.life * board.weight(hero) / board.horizon(hero)
    if value > 0 and bonus.attack > 0 and fx.Block.ATTACKS in hero.blocks:
        return 0.2 * value
    return value


def _change_value(board: Board, change: Change, hero: dr.HeroView, rounds: float) -> float:
    """Value a change that was seen between two teams of three, for the heroes who are left."""
    if change == NO_CHANGE:
        return 0.0
    team, foes, _, _, incoming = board.prospects(hero)
    allies, other_foes = (team.size - 1) / 2, (foes.size - 1) / 2
    room = hero.max_life - hero.life + max(LONG, 1.4 * rounds) * incoming
    value = min(max(change.life, -hero.life), room) * board.weight(hero)
    value += change.allies_life * allies * team.weight
    value -= (change.rivals_life + change.others_life * other_foes) * foes.weight
    if change.mana:
        value += board.mana_change(hero, change.mana)
    return value + (change.allies_mana * allies - change.foes_mana) * 0.25 * board.nominal


def _block_value(board: Board, block: fx.Block, hero: dr.HeroView) -> float:
    if block is fx.Block.ATTACKS:
        return -board.prospects(hero).strike
    if block is fx.Block.CASTS:
        # The mana is kept, so a cast is more often put off than lost.
        caster = board.caster(hero.card)
        return -0.4 * caster.mana_price * min(hero.mana, caster.reserve) * caster.casts
    if block is fx.Block.ITEMS:
        actives = [item for item in hero.items if board.known.item(item).active]
        return -0.3 * board.nominal * len(actives)
    if block is fx.Block.BEING_CHOSEN:
        # What would have hit the hero hits its allies, if it has any.
        team = board.team(hero.slot.player)
        spared = board.weight(hero) - (0.85 * team.weight if team.size > 1 else 0)
        return 1.5 * board.prospects(hero).incoming * spared
    return -0.1 * board.prospects(hero).strike
