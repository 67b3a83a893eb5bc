"""What a card did to each hero in a practice game, in a form that is quick to value anywhere."""

from collections.abc import Sequence
from typing import Final

import attrs

import dotarules as dr
from dotarules import effects as fx

from ._board import Board, Impact, Role
from ._outcomes import overlap
from ._values import harm, lasting_value, rounds_left

#: A card with only these words does much the same in every position that has nothing to dispel.
_STEADY_WORDS: Final = (
    *(fx.BurnMana, fx.Chance, fx.Damage, fx.Dispel, fx.GainMana, fx.Heal),
    *(fx.KeywordEffect, fx.To, fx.Who),
)


def is_steady(effects: Sequence[fx.Effect]) -> bool:
    words = list(fx.walk(effects, skip=fx.Apply))
    sent_on = fx.walk([word for word in words if type(word) is fx.To], skip=fx.Apply)
    if fx.Dispel in map(type, sent_on) or any(
        type(x) is fx.Dispel and x != fx.Dispel() for x in words
    ):
        return False
    return all(_is_fixed(x) if type(x) is fx.Apply else type(x) in _STEADY_WORDS for x in words)


def _is_fixed(apply: fx.Apply) -> bool:
    numbers = [getattr(apply.status, name) for name in apply.status.read_when_applied]
    return not any(isinstance(number, fx.Amount) for number in (apply.rounds, *numbers))


def heroes_in(role: Role, board: Board, action: dr.Action) -> Sequence[dr.HeroView]:
    user, chosen = getattr(action, "hero", None), getattr(action, "target", None)
    if role is Role.CHOSEN or role is Role.USER:
        slot = chosen if role is Role.CHOSEN else user
        return [board.hero(slot)] if slot else []
    team = board.team(action.player ^ (role is Role.OTHER_ENEMY))
    return [hero for hero in team.heroes if hero.slot is not user and hero.slot is not chosen]


def summary_of(
    board: Board, action: dr.Action, branches: Sequence[dr.Branch]
) -> tuple[Impact, ...]:
    """Sum up the ways in which an action turned out on a board."""
    impacts = []
    for role in Role:
        for hero in heroes_in(role, board, action)[:1]:
            impact = _impact(board, role, hero, branches)
            impacts += [impact] if impact.chance or impact.mana or impact.statuses else []
    return tuple(impacts)


def _impact(board: Board, role: Role, hero: dr.HeroView, branches: Sequence[dr.Branch]) -> Impact:
    chance = life = mana = 0.0
    hits = dict.fromkeys(dr.DamageKind, 0.0)
    statuses: dict[dr.ActiveStatus, float] = {}
    for branch in branches:
        share, change, applied = float(branch.probability), 0, {}
        for event in branch.events:
            if getattr(event, "hero", None) is not hero.slot:
                continue
            if isinstance(event, dr.Damaged):
                change -= event.amount
                hits[event.kind] += share
            elif isinstance(event, dr.Healed | dr.LifeChanged):
                change += event.amount
            elif isinstance(event, dr.ManaChanged) and not event.spent:
                mana += share * event.amount
            elif isinstance(event, dr.StatusApplied):
                applied[event.status.status] = event.status
        chance, life = chance + share * bool(change), life + share * change
        statuses |= {held: statuses.get(held, 0.0) + share for held in applied.values()}
    scale = 1 / (chance or 1)
    return Impact(
        role,
        chance,
        life * scale,
        hits[dr.DamageKind.MAGIC] * scale,
        hits[dr.DamageKind.PHYSICAL] * scale,
        mana,
        tuple([(share, held, rounds_left(board, held)) for held, share in statuses.items()]),
        attrs.evolve(hero, magic_attack=board.heroes[0].magic_attack),
    )


def summary_gain(
    board: Board, action: dr.Action, summary: Sequence[Impact]
) -> tuple[float, list[dr.Slot]]:
    """Give what an action's player gains if it goes as in practice, and the heroes it reaches."""
    total, reach = 0.0, []
    for role, chance, life, magic, physical, mana, statuses, usual in summary:
        if magic and type(action) is dr.Cast:
            life -= magic * (board.hero(action.hero).magic_attack - usual.magic_attack)
        for hero in heroes_in(role, board, action):
            value = board.mana_change(hero, mana) if mana else 0.0
            if life > 0:
                healed = min(hero.life + life, hero.max_life)
                value += chance * (board.worth(hero, healed) - board.worth(hero, hero.life))
            elif life < 0:
                stopped = magic * (hero.magic_defense - usual.magic_defense)
                stopped += physical * (hero.defense - usual.defense)
                value -= chance * harm(board, hero, max(-life - stopped, 0))
            friendly = hero.slot.player == action.player
            for share, held, rounds in statuses:
                worth = lasting_value(board, held, hero, friendly, rounds)
                value += share * (worth - overlap(board, held, hero, friendly, worth))
            total += value if friendly else -value
            reach.append(hero.slot)
    return total, reach
