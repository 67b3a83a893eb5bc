"""Damage on its way to a hero's life, in the order of rule 9.5."""

from collections.abc import Callable
from typing import Final, TypeAlias

from .._events import Evaded
from .._extension import Hit
from .._values import DamageKind, Slot
from . import make
from .table import HeroState, State
from .traits import ABSORB, DEAL, EVADE, TAKE, Force

#: Calls one hook of one status and gives its answer: ``context.consult``, which imports us.
Consult: TypeAlias = Callable[[State, HeroState, Force, str, Hit], int]

#: With none of these on the victim, and no ``DEAL`` on the dealer, skip ``before_defense``.
DEFENSIVE: Final = EVADE | TAKE


def before_defense(
    state: State,
    consult: Consult,
    victim: HeroState,
    by: Slot | None,
    source: str | None,
    kind: DamageKind,
    amount: int,
) -> int | None:
    """Let statuses change a hit's amount. Give ``None`` if the victim evades it."""
    slot = victim.slot
    if victim.hooks & EVADE:
        hit = make.Hit(slot, by, source, kind, amount)
        for force in victim.passives + victim.statuses + victim.received:
            if force.status._traits.hooks & EVADE and consult(state, victim, force, "evade", hit):
                state.emit(Evaded(slot, by, force.source, source))
                return None
    if by is not None and (dealer := state.heroes[by._index]).hooks & DEAL:
        for force in dealer.passives + dealer.statuses + dealer.received:
            if force.status._traits.hooks & DEAL:
                hit = make.Hit(slot, by, source, kind, amount)
                amount = consult(state, dealer, force, "deal", hit)
    if victim.hooks & TAKE:
        for force in victim.passives + victim.statuses + victim.received:
            if force.status._traits.hooks & TAKE:
                hit = make.Hit(slot, by, source, kind, amount)
                amount = consult(state, victim, force, "take", hit)
    return amount


def land(
    state: State,
    consult: Consult,
    victim: HeroState,
    by: Slot | None,
    source: str | None,
    kind: DamageKind,
    damage: int,
) -> None:
    """Take what a formula gave through the shields and off the victim's life."""
    left = damage
    if victim.hooks & ABSORB:
        for force in victim.passives + victim.statuses + victim.received:
            if left and force.status._traits.hooks & ABSORB:
                hit = make.Hit(victim.slot, by, source, kind, left)
                left -= min(left, consult(state, victim, force, "absorb", hit))
    victim.life = life = victim.life - left
    event = make.Damaged(victim.slot, by, source, kind, left, damage - left, life)
    if life <= 0 < life + left:
        state.dying[victim.index] = event
    if state.in_trigger:  # Rule 9.7: this sets off no damage triggers.
        state.events.append(event)
    else:
        state.emit(event)
