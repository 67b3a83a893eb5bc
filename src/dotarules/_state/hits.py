"""Damage on its way to a hero's life, in the order of rule 9.5."""

from collections.abc import Callable
from typing import TypeAlias

from .._events import Damaged, Evaded
from .._extension import Hit
from .._values import DamageKind, Slot
from .table import HeroState, State
from .traits import ABSORB, DEAL, EVADE, TAKE, Force

#: Calls one hook of one status and gives its answer: ``context.consult``, which imports us.
Consult: TypeAlias = Callable[[State, HeroState, Force, str, Hit], int]


def before_defense(
    state: State,
    consult: Consult,
    victim: HeroState,
    dealer: HeroState | None,
    source: str | None,
    kind: DamageKind,
    amount: int,
) -> int | None:
    """Let statuses change a hit's amount. Give ``None`` if the victim evades it."""
    deals = dealer is not None and dealer.hooks & DEAL
    if not deals and not victim.hooks & (EVADE | TAKE):
        return amount
    hit = Hit(victim.slot, None if dealer is None else dealer.slot, source, kind, amount)
    if victim.hooks & EVADE:
        for hooks, force in victim.hooked:
            if hooks & EVADE and consult(state, victim, force, "evade", hit):
                state.emit(Evaded(hit.victim, hit.by, force.source, source))
                return None
    for hero, hook, name in ((dealer, DEAL, "deal"), (victim, TAKE, "take")):
        if hero is not None and hero.hooks & hook:
            for hooks, force in hero.hooked:
                if hooks & hook:
                    if amount != hit.amount:
                        hit = Hit(hit.victim, hit.by, source, kind, amount)
                    amount = consult(state, hero, force, name, hit)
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
        for hooks, force in victim.hooked:
            if left and hooks & ABSORB:
                hit = Hit(victim.slot, by, source, kind, left)
                left -= min(left, consult(state, victim, force, "absorb", hit))
    victim.life = life = victim.life - left
    event = Damaged(victim.slot, by, source, kind, left, damage - left, life)
    if life <= 0 < life + left:
        state.dying[victim.index] = event
    state.emit(event)
