"""Whom a card may choose, and the mark (rules 6 and 9.4)."""

from collections.abc import Sequence
from typing import Final

from .._engine.table import HeroState, State
from .._model.actions import Action, Refusal, RefusalCode, TargetFault
from .._model.values import CHOOSING_TARGETS, SLOTS, Slot, Target
from .._model.words import Block, Kind

HIDDEN: Final = Block.BEING_CHOSEN
_ENEMY, _ALLY, _ANY, _OTHER_ALLY = Target.ENEMY, Target.ALLY, Target.ANY, Target.OTHER_ALLY
_HIDDEN_TARGET, _ALREADY_TARGETED = RefusalCode.BAD_TARGET, RefusalCode.ALREADY_TARGETED


def targets_in_reach(player: int, target: Target | None) -> Sequence[Slot | None]:
    """List whom a card could choose if nothing stood in its way, or ``None`` for no choice."""
    if target not in CHOOSING_TARGETS:
        return (None,)
    sides = {_ENEMY: (1 - player,), _ALLY: (player,), _OTHER_ALLY: (player,)}.get(target, (0, 1))
    return [slot for slot in SLOTS if slot.player in sides]


def why_hidden(hero: HeroState) -> TargetFault:
    hiding = hero.hooks.get(HIDDEN, ())
    invisible = hiding and all(Kind.INVISIBILITY in held.behaviour.kinds for held in hiding)
    return TargetFault.INVISIBLE if invisible else TargetFault.OUT_OF_REACH


def marks(state: State, hero: HeroState, player: int, ability: bool) -> bool:
    """Tell whether a player's card marks a hero that it chooses, and so needs it unmarked."""
    return hero.player != player or (
        not ability and state.setup.house_rules.target_limit == "literal"
    )


def open_targets(
    state: State,
    player: int,
    target: Target | None,
    ability: bool,
    user: Slot | None = None,
    barred: dict[Slot, RefusalCode] | None = None,
) -> tuple[Slot | None, ...]:
    """List whom a card may choose. ``barred`` gets the other candidates, and what keeps each."""
    if target is _ENEMY:
        candidates = state.teams[1 - player]
    elif target is _ALLY:
        candidates = state.teams[player]
    elif target is _ANY:
        candidates = state.teams[0] + state.teams[1]
    elif target is _OTHER_ALLY:
        candidates = [hero for hero in state.teams[player] if hero.slot is not user]
    else:
        return (None,)
    slots: tuple[Slot, ...] = ()
    for hero in candidates:
        if HIDDEN in hero.hooks and hero.player != player:
            obstacle = _HIDDEN_TARGET
        elif hero.marked and marks(state, hero, player, ability):
            obstacle = _ALREADY_TARGETED
        else:
            slots += (hero.slot,)
            continue
        if barred is not None:
            barred[hero.slot] = obstacle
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
    barred: dict[Slot, RefusalCode] = {}
    user = getattr(action, "hero", None)
    if chosen in open_targets(state, action.player, target, ability, user, barred):
        return None
    if target is _OTHER_ALLY and chosen is user:
        return Refusal(RefusalCode.BAD_TARGET, action, card, fault=TargetFault.ITSELF)
    if chosen not in barred:
        return not_a_candidate(action, card, state.heroes[chosen._index])
    hidden = why_hidden(state.heroes[chosen._index]) if barred[chosen] is _HIDDEN_TARGET else None
    return Refusal(barred[chosen], action, card, fault=hidden)


def not_a_candidate(action: Action, card: str | None, hero: HeroState) -> Refusal:
    fault = TargetFault.WRONG_SIDE if hero.alive else TargetFault.DEFEATED
    return Refusal(RefusalCode.BAD_TARGET, action, card, fault=fault)


def mark(state: State, player: int, chosen: Slot | None, ability: bool) -> None:
    if chosen is not None and marks(state, hero := state.heroes[chosen._index], player, ability):
        hero.marked = True
