"""The few plans that are worth trying out, each with its score at first sight."""

from collections.abc import Iterable, Mapping
from math import fsum
from typing import Final, TypeAlias

import dotarules as dr

from ._greedy import GreedyBot

#: Actions to take one after another. In a sealed step it is the player's whole go.
Plan: TypeAlias = tuple[dr.Action, ...]
_ByHero: TypeAlias = dr.UseItem | dr.Cast | dr.Attack

#: How many plans of each sort are tried.
_RIVALS, _SWAPS, _STACKS = 4, 2, 3
#: A move is hopeless this far behind the best, in units of :attr:`Board.nominal`.
_HOPELESS: Final = 3


def moves(bot: GreedyBot, view: dr.View) -> dict[Plan, float]:
    """Give the best single actions of a step in which the players take turns.

    Most of the next best only take the same actions in another order, so one of those will do.
    """
    scores = dict(zip(view.legal_actions, bot.scores(view), strict=True))
    best, *others = sorted(scores, key=lambda action: -scores[action])
    floor = scores[best] - _HOPELESS * bot.board(view).nominal
    others = [action for action in others if scores[action] >= floor]
    rivals = [action for action in others if _rules_out(best, action)]
    later = [action for action in others if action not in rivals]
    return {(action,): scores[action] for action in (best, *rivals[:_RIVALS], *later[:1])}


def _rules_out(one: dr.Action, other: dr.Action) -> bool:
    """Tell whether a player is unlikely to take both actions in one go."""
    if not isinstance(one, _ByHero) or not isinstance(other, _ByHero):
        return True
    return one.hero == other.hero or (one.target is not None and one.target == other.target)


def sealed_choices(bot: GreedyBot, view: dr.View) -> dict[Plan, float]:
    """Give ways for the whole team to learn or to shop, since its cards work together."""
    menus: dict[dr.Slot, list[dr.Action]] = {}
    for action in view.legal_actions:
        if isinstance(action, dr.Learn | dr.Equip):
            menus.setdefault(action.hero, []).append(action)
    scores = dict(zip(view.legal_actions, bot.scores(view), strict=True))
    for menu in menus.values():
        menu.sort(key=lambda action: -scores[action])

    def plan(changes: Mapping[dr.Slot, dr.Action]) -> Plan:
        chosen = [changes.get(hero, menu[0]) for hero, menu in menus.items()]
        taken = [x for x in chosen if x in changes.values() or _is_due(x) or scores[x] > 0]
        return (*taken, dr.Pass(chosen[0].player)) if len(taken) < len(chosen) else tuple(taken)

    def best(plans: Iterable[Plan], count: int) -> dict[Plan, float]:
        priors = {each: fsum([scores.get(x, 0.0) for x in each]) for each in plans}
        return dict(sorted(priors.items(), key=lambda pair: -pair[1])[:count])

    swaps = [plan({hero: second}) for hero, menu in menus.items() for second in menu[1:2]]
    # Copies of one item may add up to more than their scores.
    stacks: dict[str, dict[dr.Slot, dr.Action]] = {}
    for hero, menu in menus.items():
        for action in menu:
            if isinstance(action, dr.Equip):
                stacks.setdefault(action.item, {}).setdefault(hero, action)
    others = best(swaps, 1 if stacks else _SWAPS) | best(map(plan, stacks.values()), _STACKS)
    return best([plan({})], 1) | others


def _is_due(action: dr.Action) -> bool:
    """Tell whether a hero must learn or equip something (rules 3.1 and 4.2)."""
    return not isinstance(action, dr.Equip) or action.replacing is None
