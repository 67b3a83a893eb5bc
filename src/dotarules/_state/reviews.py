"""Looking again, at a checkpoint, at the statuses that depend on a condition or an amount."""

from collections.abc import Iterable

from . import hooks, in_force
from .table import HeroState, Sight, State
from .traits import Force, LiveKey


def review(state: State) -> None:
    """End the statuses whose time has come (rule 9.14), and bring the others up to date (9.15)."""
    while "until" in state.awaited and (ending := _over(state)):
        for force in ending:
            in_force.end(state, [force], force.held.source)
    state.reviewed = len(state.events)
    if "live" in state.awaited:
        relight(state)
    else:
        state.watching = "until" in state.awaited


def relight(state: State) -> None:
    """Read the statuses that depend on the game again, unless all that they read is as it was."""
    if state.seen is not None:
        for part, hero, value in state.seen:
            if part(hero) != value:
                break
        else:
            return
    seen = state.seen = []
    needed = False
    for hero in state.living:
        if hero.lit or "live" in hero.hooks:
            lit: dict[LiveKey, int] = {}
            _read(state, hero, _outermost(hero), lit, seen)
            if lit != hero.lit:
                in_force.light(state, hero, lit)
            needed = True
    if not needed:
        state.awaited -= {"live"}


def _outermost(hero: HeroState) -> Iterable[Force]:
    """List the statuses in force that depend on the game, less those inside another."""
    live = hero.hooks.get("live", ())
    if hero.shaped is None:
        return live
    return [force for force in hero.passives + hero.statuses + hero.received if force in live]


def _over(state: State) -> list[Force]:
    """List the statuses whose ``until`` holds."""
    ending, needed = [], False
    for hero in state.living:
        for force in hero.statuses:
            if (until := force.held.until) is not None:
                ctx, needed = state.setup.contexts.glance(state, hero, force, None), True
                if hooks.call(force, ctx.holds, until, hero.slot):
                    ending.append(force)
    if not needed:
        state.awaited -= {"until"}
    return ending


def _read(
    state: State,
    hero: HeroState,
    forces: Iterable[Force],
    lit: dict[LiveKey, int],
    seen: list[Sight],
) -> None:
    for force in forces:
        if force.traits.is_live:
            status, ctx = force.traits.hooked, state.setup.contexts.glance(state, hero, force, seen)
            read = status._applies if force.traits.inner else status._change
            if value := hooks.call(force, read, ctx, hero.slot):
                lit[force.key()] = value
                if force.traits.inner:
                    _read(state, hero, force.inner(), lit, seen)
