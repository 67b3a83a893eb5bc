"""Whom a card may choose, and the mark (rules 6 and 9.4)."""

from collections.abc import Sequence
from typing import Final

from .._model.actions import Action
from .._model.refusals import Refusal, RefusalCode, TargetFault
from .._model.roles import Block
from .._model.values import CHOOSING_TARGETS, SLOTS, Slot, Target
from .._state.table import HeroState, State

_HIDDEN: Final = Block.BEING_CHOSEN
_ENEMY, _ALLY = Target.ENEMY, Target.ALLY


def _candidates(state: State, player: int, target: Target | None) -> Sequence[HeroState]:
    """List the living heroes among which a card chooses."""
    if target is _ENEMY:
        return state.teams[1 - player]
    if target is _ALLY:
        return state.teams[player]
    return state.teams[0] + state.teams[1]


def targets_in_reach(player: int, target: Target | None) -> Sequence[Slot | None]:
    """List whom a card could choose if nothing stood in its way, or ``None`` for no choice."""
    if target not in CHOOSING_TARGETS:
        return (None,)
    sides = {_ENEMY: (1 - player,), _ALLY: (player,)}.get(target, (0, 1))
    return [slot for slot in SLOTS if slot.player in sides]


def is_hidden(hero: HeroState, player: int) -> bool:
    return _HIDDEN in hero.blocks and hero.player != player


def marks(state: State, hero: HeroState, player: int, ability: bool) -> bool:
    """Tell whether a player's card marks a hero that it chooses, and so needs it unmarked."""
    return hero.player != player or (
        not ability and state.setup.house_rules.target_limit == "literal"
    )


def _obstacle(state: State, hero: HeroState, player: int, ability: bool) -> RefusalCode | None:
    if hero.blocks and is_hidden(hero, player):
        return RefusalCode.BAD_TARGET
    if hero.marked and marks(state, hero, player, ability):
        return RefusalCode.ALREADY_TARGETED
    return None


def open_targets(
    state: State, player: int, target: Target | None, ability: bool
) -> tuple[Slot | None, ...]:
    if target not in CHOOSING_TARGETS:
        return (None,)
    slots: tuple[Slot, ...] = ()
    for hero in _candidates(state, player, target):
        if _obstacle(state, hero, player, ability) is None:
            slots += (hero.slot,)
    return slots


def target_refusal(
    state: State,
    action: Action,
    card: str,
    target: Target | None,
    chosen: Slot | None,
    ability: bool,
) -> Refusal | None:
    if (target in CHOOSING_TARGETS) == (chosen is None):
        fault = TargetFault.MISSING if chosen is None else TargetFault.UNWANTED
        return Refusal(RefusalCode.BAD_TARGET, action, card, fault=fault)
    if chosen is None:
        return None
    hero = state.heroes[chosen._index]
    if hero not in _candidates(state, action.player, target):
        return not_a_candidate(action, card, hero)
    code = _obstacle(state, hero, action.player, ability)
    hidden = TargetFault.INVISIBLE if is_hidden(hero, action.player) else None
    return Refusal(code, action, card, fault=hidden) if code else None


def not_a_candidate(action: Action, card: str | None, hero: HeroState) -> Refusal:
    fault = TargetFault.WRONG_SIDE if hero.alive else TargetFault.DEFEATED
    return Refusal(RefusalCode.BAD_TARGET, action, card, fault=fault)


def mark(state: State, player: int, chosen: Slot, ability: bool) -> None:
    hero = state.heroes[chosen._index]
    if marks(state, hero, player, ability):
        hero.marked = True
