"""Queueing triggers, and cutting a chain that goes on too long (rules 9.6 and 9.7)."""

from collections.abc import Iterable
from typing import Any

from .._model.events import ChainCut, Damaged
from .._model.limits import MAX_EFFECTS
from . import hooks
from .table import State


def alert(state: State, event: Any) -> None:
    """Queue the triggers that wait for an event."""
    kind = type(event)
    # A trigger's damage sets off no damage triggers.
    if state.in_trigger and kind is Damaged:
        return
    heard = False
    for hero in state.living:
        if kind in hero.hooks:
            heard = True
            for force in hero.hooks[kind]:
                role = force.traits.bearer_is.get(kind)
                if role is not None and getattr(event, role) is not hero.slot:
                    continue
                if state.answering and (hero.slot, force.key()) in state.answering:
                    continue
                if hooks.call(force, force.traits.matches, event, hero.slot):
                    state.queue.append((hero, force, event, state.answering))
    if not heard:
        state.awaited -= {kind}


def is_cut(state: State) -> bool:
    return state.work > MAX_EFFECTS


def cut(state: State, cards: Iterable[str]) -> None:
    """Let nothing more resolve in this action or automatic step, and name the cards at fault."""
    if not is_cut(state):
        state.work = MAX_EFFECTS + 1
        state.events.append(ChainCut(tuple(sorted(set(cards)))))
