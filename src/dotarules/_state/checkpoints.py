"""Triggers, defeat and the end of the game (rules 8, 9.6 and 9.7)."""

from .._model.errors import blame
from .._model.events import ChainCut, Defeated, GameEnded, Rescued
from .._model.limits import MAX_TRIGGERS
from .._model.values import EndReason, Outcome, Phase
from .context import context_of
from .hits import as_amount
from .masks import IN_ORDER, SIDE
from .stats import EVERYTHING, recount, restat
from .table import NO_ACTIONS, HeroState, State
from .traits import AURA, RESCUE, Granted


def settle(state: State) -> None:
    """Finish an action or an automatic step: checkpoint, triggers, and perhaps the end."""
    if state.dying:
        _checkpoint(state)
    if state.queue:
        run_triggers(state)
    if not state.alive & SIDE[0]:
        _end_by_defeat(state, 1)
    elif not state.alive & SIDE[1]:
        _end_by_defeat(state, 0)


def _end_by_defeat(state: State, other: int) -> None:
    if state.alive & SIDE[other]:
        end_game(state, Outcome(other, EndReason.DEFEAT))
    else:
        end_game(state, Outcome(None, EndReason.MUTUAL_DEFEAT))


def run_triggers(state: State) -> None:
    queue = state.queue
    # The loop also reaches the triggers that these reactions add.
    for count, (bearer, force, event) in enumerate(queue):
        if count == MAX_TRIGGERS:
            recent = queue[MAX_TRIGGERS // 2 :]
            state.events.append(ChainCut(tuple(sorted({each[1].source for each in recent}))))
            break
        holder = force.giver if isinstance(force, Granted) else bearer._index
        if state.alive >> bearer._index & state.alive >> holder & 1:
            state.in_trigger = True
            try:
                force.status.react(context_of(state, bearer, force), event, bearer)  # type: ignore[attr-defined]
            except Exception as error:
                raise blame(force.source, error)  # noqa: B904
            state.in_trigger = False
            if state.dying and not state.in_upkeep:
                _checkpoint(state)
    queue.clear()


def _checkpoint(state: State) -> None:
    order = IN_ORDER[state.starter]
    # A rescue may hurt others. Each hero is offered one, so that this cannot go on for ever.
    offered = 0
    while waiting := _out_of_life(state) & ~offered:
        offered |= waiting
        for index in order[waiting]:
            _rescue(state, state.heroes[index])

    fallen = _out_of_life(state)
    blows, state.dying = state.dying, {}
    if not fallen:
        return
    state.alive &= ~fallen
    for index in order[fallen]:
        hero = state.heroes[index]
        hero.life = 0
        hero.statuses = hero.passives = hero.received = ()
        if hero.hooks & AURA:
            state.stale |= EVERYTHING
        recount(state, hero)
        state.emit(Defeated(hero.slot, blows[index].by, blows[index].source))
    restat(state, None, heals=False)


def _out_of_life(state: State) -> int:
    return sum([1 << index for index in state.dying if state.heroes[index].life <= 0])


def _rescue(state: State, hero: HeroState) -> None:
    for force in hero.passives + hero.statuses + hero.received:
        if not force.status._traits.hooks & RESCUE:
            continue
        try:
            life = as_amount("rescue", force.status.rescue(context_of(state, hero.slot, force)))
        except Exception as error:
            raise blame(force.source, error)  # noqa: B904
        if life:
            hero.life = min(life, hero.max_life)
            state.emit(Rescued(hero.slot, force.source, hero.life))
            return


def end_game(state: State, outcome: Outcome) -> None:
    state.outcome = outcome
    state.phase = Phase.OVER
    state.to_act = state.sealed = state.used = ()
    state.done = state.acted = state.waiting = 0
    state.legal = NO_ACTIONS
    state.events.append(GameEnded(outcome))
