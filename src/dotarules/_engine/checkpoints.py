"""Finishing an action or an automatic step: defeats, triggers, and perhaps the end (rule 8)."""

from collections.abc import Mapping

from .._model.context import Occasion
from .._model.events import Defeated, GameEnded, Rescued
from .._model.limits import MAX_EFFECTS, MAX_TRIGGERS
from .._model.values import EndReason, Outcome, Phase
from .dispatch import as_amount, ask, attack_from, cut, emit
from .in_force import fit_life, recount
from .statuses import review
from .table import NO_ACTIONS, HeroState, Killer, State


def settle(state: State) -> None:
    _checkpoint(state)
    if state.queue:
        run_triggers(state)
    first, second = state.teams
    if not (first or second):
        end_game(state, Outcome(None, EndReason.MUTUAL_DEFEAT))
    elif not (first and second):
        end_game(state, Outcome(int(not first), EndReason.DEFEAT))


def run_triggers(state: State) -> None:
    queue = state.queue
    # The loop also reaches the triggers that these reactions add.
    for count, (bearer, held, event, causes) in enumerate(queue):
        if count == MAX_TRIGGERS:
            cut(state, [held.source for _, held, _, _ in queue[count // 2 :]])
        if state.work > MAX_EFFECTS:
            break
        if (bearer.alive and state.heroes[held.holder._index].alive) or (
            held.behaviour.outlives_bearer and type(event) is Defeated and event.hero is bearer.slot
        ):
            state.causes = causes + ((None, None, "trigger"),)
            occasion = Occasion(attack_from=attack_from(causes)) if causes else None
            ask(state, bearer, held, "react", (event, bearer.slot), occasion)
            state.causes = ()
            if not state.in_upkeep:
                _checkpoint(state)
    queue.clear()


def _checkpoint(state: State) -> None:
    if state.dying:
        # A rescue may hurt others. Each hero is offered one, so that this cannot go on for ever.
        offered: list[HeroState] = []
        while waiting := [x for x in state.living if x.life <= 0 and x not in offered]:
            offered += waiting
            for hero in waiting:
                _rescue(state, hero)
        fallen = {hero: state.dying[hero.slot] for hero in state.living if hero.life <= 0}
        state.dying = {}
        if fallen:
            fall(state, fallen)
    if state.watching:
        review(state)


def _rescue(state: State, hero: HeroState) -> None:
    for held in hero.hooks.get("rescue", ()):
        if life := as_amount(held, "rescue", ask(state, hero, held, "rescue", ())):
            hero.life = min(life, hero.max_life)
            emit(state, Rescued(hero.slot, held.source, hero.life))
            return


def fall(state: State, fallen: Mapping[HeroState, Killer]) -> None:
    """Take heroes out of play together. Their auras pass on before any defeat is told (9.10)."""
    last = {hero: hero.hooks.get(Defeated, ()) for hero in fallen}
    for hero in fallen:
        hero.alive, hero.life, hero.passives, hero.statuses = False, 0, (), ()
    state.line_up()
    for hero in fallen:
        recount(state, hero)
    for hero, (by, source, extra_attack) in fallen.items():
        event = Defeated(hero.slot, by, source)
        state.causes = ((extra_attack, None, "attack"),) if extra_attack else ()
        emit(state, event)
        state.queue += [
            (hero, x, event, state.causes) for x in last[hero] if x.behaviour.outlives_bearer
        ]
    state.causes = ()
    fit_life(state, None, False, [*fallen, *state.living])


def end_game(state: State, outcome: Outcome) -> None:
    state.outcome, state.phase, state.legal = outcome, Phase.OVER, NO_ACTIONS
    state.to_act, state.sealed, state.done = (), (), [False, False]
    for hero in state.heroes:
        hero.acted, hero.used = False, ()
    state.events.append(GameEnded(outcome))
