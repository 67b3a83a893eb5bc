"""Defeat, cheating it, and the end of the game (rule 8)."""

from .._model.events import GameEnded, Rescued
from .._model.values import EndReason, Outcome, Phase
from . import hooks, in_force, report
from .context import Resolution
from .table import NO_ACTIONS, HeroState, State


def check_defeat(state: State) -> None:
    """Hold a checkpoint."""
    # A rescue may hurt others. Each hero is offered one, so that this cannot go on for ever.
    offered: list[HeroState] = []
    while waiting := [hero for hero in _out_of_life(state) if hero not in offered]:
        offered += waiting
        for hero in waiting:
            _rescue(state, hero)
    fallen = {hero: state.dying[hero.slot] for hero in _out_of_life(state)}
    state.dying = {}
    if fallen:
        in_force.fall(state, fallen)


def _out_of_life(state: State) -> list[HeroState]:
    return [hero for hero in state.living if hero.life <= 0]


def _rescue(state: State, hero: HeroState) -> None:
    for force in hero.hooks.get("rescue", ()):
        ctx = Resolution.of_status(state, hero, force)
        answer = hooks.call(force, lambda status, ctx: status.rescue(ctx), force.traits.status, ctx)
        if life := hooks.as_amount(force, "rescue", answer):
            hero.life = min(life, hero.max_life)
            report.emit(state, Rescued(hero.slot, force.held.source, hero.life))
            return


def end_if_decided(state: State) -> None:
    standing = [player for player in (0, 1) if state.teams[player]]
    if len(standing) == 1:
        end_game(state, Outcome(standing[0], EndReason.DEFEAT))
    elif not standing:
        end_game(state, Outcome(None, EndReason.MUTUAL_DEFEAT))


def end_game(state: State, outcome: Outcome) -> None:
    state.outcome = outcome
    state.phase = Phase.OVER
    state.to_act = state.sealed = ()
    state.done = [False, False]
    state.legal = NO_ACTIONS
    for hero in state.heroes:
        hero.acted, hero.used = False, ()
    state.events.append(GameEnded(outcome))
