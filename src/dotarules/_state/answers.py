"""Statuses that step in at once: to change an amount, or to cancel a card (rules 9.17 and 9.18)."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from .._cards.cards import Ability
from .._model.context import Context
from .._model.events import Cancelled
from .._model.limits import MAX_COUNT, MAX_HIT_DEPTH
from .._model.occasions import Occasion
from .._model.values import Flow, Slot
from . import hooks, report, triggers
from .table import HeroState, State
from .traits import Force

_COST: Final = Flow.COST
_DEALT: Final = Flow.DAMAGE_DEALT


def altered(state: State, hero: HeroState, what: Flow, occasion: Occasion) -> int:
    """Give an amount of damage or healing after each of a hero's statuses has changed it."""
    amount = occasion.that_much
    at_stake = occasion.other if what is _DEALT else hero.slot
    for force in hero.hooks[what]:
        if state.answering and (hero.slot, force.key()) in state.answering:
            continue
        ctx = state.setup.contexts.of_status(state, hero, force, at_stake)
        ctx._occasion = occasion
        before, amount = amount, _changed(ctx, hero, force, amount)
        if amount != before:
            report.altered(state, hero.slot, force.held.source, what, before, amount)
            if force.traits.hooked._follows_up():
                ctx._occasion = occasion.of(abs(amount - before))
                _follow_up(state, ctx, hero, force)
            occasion = occasion.of(amount)
    return amount


def cost_of(state: State, hero: HeroState, ability: Ability) -> int:
    """Give what a cast costs a hero now."""
    cost = ability.cost
    for force in hero.hooks.get(_COST, ()) if ability.effects else ():
        ctx = state.setup.contexts.glance(state, hero, force, None)
        ctx._occasion = Occasion(that_much=cost)
        cost = _changed(ctx, hero, force, cost)
    return cost


def cancels(state: State, hero: HeroState, card: str, by: Slot | None) -> bool:
    """Let a hero's statuses answer an enemy's card that chose it, until one cancels it."""
    for force in hero.hooks["cancel"]:
        if (hero.slot, force.key()) in state.answering:
            continue
        ctx = state.setup.contexts.of_status(state, hero, force, hero.slot)
        ctx._occasion = Occasion(other=by, source=card)
        if hooks.call(force, force.traits.hooked._applies, ctx, hero.slot):
            report.emit(state, Cancelled(hero.slot, card, force.held.source))
            if force.traits.hooked._follows_up():
                _follow_up(state, ctx, hero, force)
            return True
    return False


@contextmanager
def answering(
    state: State, who: tuple[Slot, object], card: str, in_trigger: bool
) -> Iterator[None]:
    """Run something of which a status or a cast is the cause, and which it cannot answer again."""
    outer = state.answering, state.in_trigger
    state.answering, state.in_trigger = (*state.answering, who), in_trigger
    state.running.append(card)
    if len(state.running) > MAX_HIT_DEPTH:
        triggers.cut(state, state.running)
    yield
    state.running.pop()
    state.answering, state.in_trigger = outer


def _changed(ctx: Context, hero: HeroState, force: Force, amount: int) -> int:
    change = hooks.call(force, force.traits.hooked._change, ctx, hero.slot)
    return max(min(amount + change, MAX_COUNT), 0) if change else amount


def _follow_up(state: State, ctx: Context, hero: HeroState, force: Force) -> None:
    with answering(state, (hero.slot, force.key()), force.held.source, in_trigger=True):
        hooks.call(force, force.traits.hooked._follow_up, ctx, hero.slot)
