"""Finishing an action or an automatic step: its checkpoint, its triggers, and perhaps the end."""

from .._model.limits import MAX_TRIGGERS
from . import hooks, triggers
from .context import Resolution
from .defeat import check_defeat, end_if_decided
from .table import State


def settle(state: State) -> None:
    if state.dying:
        check_defeat(state)
    if state.queue:
        run_triggers(state)
    if not (state.teams[0] and state.teams[1]):
        end_if_decided(state)


def run_triggers(state: State) -> None:
    queue = state.queue
    # The loop also reaches the triggers that these reactions add.
    for count, (bearer, force, event) in enumerate(queue):
        if count == MAX_TRIGGERS:
            triggers.cut(state, [force.held.source for _, force, _ in queue[count // 2 :]])
        if triggers.is_cut(state):
            break
        if bearer.alive and state.heroes[force.holder._index].alive:
            state.in_trigger = True
            ctx = Resolution.of_status(state, bearer, force)
            hooks.call(force, force.traits.status.react, ctx, event, bearer.slot)  # type: ignore[attr-defined]
            state.in_trigger = False
            if state.dying and not state.in_upkeep:
                check_defeat(state)
    queue.clear()
