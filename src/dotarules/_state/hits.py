"""Damage on its way to a hero's life, in the order of rule 9.5."""

from collections.abc import Callable
from typing import TypeAlias

from .._events import Damaged, Evaded
from .._extension import Hit
from .._values import DamageKind, Slot
from .table import Binding, HeroState, State

#: Calls one hook of one status and gives its answer: ``context.consult``, which imports us.
Consult: TypeAlias = Callable[[State, HeroState, Binding, str, Hit], int]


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
    slot, own = victim.slot, victim.bindings
    if "evade" in own:
        hit = Hit(slot, by, source, kind, amount)
        for binding in own["evade"]:
            if consult(state, victim, binding, "evade", hit):
                state.emit(Evaded(slot, by, binding[1].source, source))
                return None
    if by is not None:
        dealer = state.heroes[by._index]
        for binding in dealer.bindings.get("deal", ()):
            amount = consult(state, dealer, binding, "deal", Hit(slot, by, source, kind, amount))
    for binding in victim.bindings.get("take", ()):
        amount = consult(state, victim, binding, "take", Hit(slot, by, source, kind, amount))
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
    for binding in victim.bindings.get("absorb", ()):
        if left:
            hit = Hit(victim.slot, by, source, kind, left)
            left -= min(left, consult(state, victim, binding, "absorb", hit))
    victim.life -= left
    event = Damaged(victim.slot, by, source, kind, left, damage - left, victim.life)
    if victim.life <= 0 < victim.life + left:
        state.dying[victim.index] = event
    state.emit(event)
