"""Damage on its way to a hero's life, in the order of rule 9.5."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, TypeAlias

from .._model.limits import MAX_HIT_DEPTH, MAX_NUMBER
from .._model.roles import Context, Hit
from .._model.values import DamageKind, RollPurpose, Slot
from . import dice, hooks, report, triggers
from .table import Blow, HeroState, State
from .traits import Force

#: ``Resolution.of_status``. A status's method may deal damage in turn, so it is passed in.
ContextOf: TypeAlias = Callable[[State, HeroState, Force, Slot], Context]

_PHYSICAL: Final = DamageKind.PHYSICAL
_MAGIC: Final = DamageKind.MAGIC
_ATTACK: Final = RollPurpose.ATTACK


def attack(state: State, context_of: ContextOf, hero: HeroState, victim: HeroState) -> None:
    """Rule 7.2."""
    report.attacked(state, victim.slot, hero.slot)
    face = dice.roll(state, hero.player, _ATTACK, hero.slot, None, None, victim.slot)
    amount = state.setup.formulas.attack(hero.attack, face)
    strike(state, context_of, victim, hero, None, _PHYSICAL, amount)


def strike(
    state: State,
    context_of: ContextOf,
    victim: HeroState,
    dealer: HeroState | None,
    source: str | None,
    kind: DamageKind,
    amount: int,
) -> None:
    """Deal an amount, as it is before defense, to a living hero."""
    slot, by = victim.slot, None if dealer is None else dealer.slot
    if "evade" in victim.hooks:
        hit = Hit(slot, by, source, kind, amount)
        for force in victim.hooks["evade"]:
            if _consult(state, context_of, victim, force, "evade", hit):
                report.evaded(state, slot, by, force.held.source, source)
                return
    if dealer is not None and "deal" in dealer.hooks:
        amount = _pass_through(
            state, context_of, dealer, "deal", Hit(slot, by, source, kind, amount)
        )
    if "take" in victim.hooks:
        amount = _pass_through(
            state, context_of, victim, "take", Hit(slot, by, source, kind, amount)
        )

    defense = victim.defense if kind is _PHYSICAL else victim.magic_defense if kind is _MAGIC else 0
    left = damage = state.setup.formulas.after_defense(amount, defense)
    if "absorb" in victim.hooks:
        left = _pass_through(state, context_of, victim, "absorb", Hit(slot, by, source, kind, left))

    victim.life -= left
    if victim.life <= 0:
        _run_out(state, victim, left, Blow(by, source))
    report.damaged(state, slot, by, source, kind, left, damage - left, victim.life)


def _pass_through(
    state: State, context_of: ContextOf, hero: HeroState, method: str, hit: Hit
) -> int:
    """Give a hit's amount after each of a hero's statuses with this method has had its say."""
    amount = hit.amount
    for force in hero.hooks[method]:
        if method == "absorb" and not amount:
            break
        if amount != hit.amount:
            hit = Hit(hit.victim, hit.by, hit.source, hit.kind, amount)
        answer = hooks.as_amount(
            force, method, _consult(state, context_of, hero, force, method, hit)
        )
        amount = max(amount - answer, 0) if method == "absorb" else answer
    return amount


def _consult(
    state: State, context_of: ContextOf, hero: HeroState, force: Force, method: str, hit: Hit
) -> object:
    """Ask a status about a hit. It may deal damage in turn, so the depth is limited (9.7)."""
    state.running.append(force.held.source)
    if len(state.running) > MAX_HIT_DEPTH:
        triggers.cut(state, state.running)
    ctx = context_of(state, hero, force, hit.victim)
    answer = hooks.call(force, getattr(force.traits.status, method), ctx, hit)
    state.running.pop()
    return answer


def _run_out(state: State, hero: HeroState, lost: int, blow: Blow) -> None:
    if hero.life + lost > 0:
        state.dying[hero.slot] = blow
    # However it is beaten before the checkpoint, the log must fit in a save.
    hero.life = max(hero.life, -MAX_NUMBER)
