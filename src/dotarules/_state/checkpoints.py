"""Finishing an action or an automatic step: its checkpoint, its triggers, and perhaps the end."""

from .._model.events import Defeated
from .._model.limits import MAX_TRIGGERS
from .._model.values import Event
from . import hooks, triggers
from .context import Resolution
from .defeat import check_defeat, end_if_decided
from .reviews import review
from .table import HeroState, State
from .traits import Force


def settle(state: State) -> None:
    _checkpoint(state)
    if state.queue:
        run_triggers(state)
    if not (state.teams[0] and state.teams[1]):
        end_if_decided(state)


def run_triggers(state: State) -> None:
    queue = state.queue
    # The loop also reaches the triggers that these reactions add.
    for count, (bearer, force, event, causes) in enumerate(queue):
        if count == MAX_TRIGGERS:
            triggers.cut(state, [force.held.source for _, force, _, _ in queue[count // 2 :]])
        if triggers.is_cut(state):
            break
        if (bearer.alive and state.heroes[force.holder._index].alive) or _is_last_act(
            bearer, force, event
        ):
            state.in_trigger, state.answering = True, causes
            ctx = Resolution.of_status(state, bearer, force)
            hooks.call(force, force.traits.react, ctx, event)
            state.in_trigger, state.answering = False, ()
            if not state.in_upkeep:
                _checkpoint(state)
    queue.clear()


def _checkpoint(state: State) -> None:
    if state.dying:
        check_defeat(state)
    if state.watching:
        review(state)


def _is_last_act(bearer: HeroState, force: Force, event: Event) -> bool:
    return (
        force.traits.outlives_bearer and isinstance(event, Defeated) and event.hero is bearer.slot
    )
