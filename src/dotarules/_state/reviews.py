"""Looking again, at a checkpoint, at the statuses that depend on a condition or an amount."""

from collections.abc import Iterable

from . import hooks, in_force
from .table import HeroState, State
from .traits import Force, LiveKey


def review(state: State) -> None:
    """End the statuses whose time has come (rule 9.14), and bring the others up to date (9.15)."""
    while "until" in state.awaited and (
        ending := [
            force
            for hero in state.living
            for force in hero.statuses
            if force.held.until is not None and _is_over(state, hero, force)
        ]
    ):
        for force in ending:
            in_force.end(state, [force], force.held.source)
    state.reviewed = len(state.events)
    if "live" in state.awaited:
        relight(state)


def relight(state: State) -> None:
    for hero in state.living:
        if hero.lit or "live" in hero.hooks:
            lit: dict[LiveKey, int] = {}
            _read(state, hero, hero.passives + hero.statuses + hero.received, lit)
            if lit != hero.lit:
                in_force.change(state, hero, None, heals=False, lit=lit)


def _is_over(state: State, hero: HeroState, force: Force) -> bool:
    assert force.held.until is not None
    ctx = state.setup.contexts.glance(state, hero, force)
    return hooks.call(force, ctx.holds, force.held.until, hero.slot)


def _read(state: State, hero: HeroState, forces: Iterable[Force], lit: dict[LiveKey, int]) -> None:
    for force in forces:
        if force.traits.is_live:
            status, ctx = force.traits.hooked, state.setup.contexts.glance(state, hero, force)
            read = status._applies if force.traits.inner else status._change
            if value := hooks.call(force, read, ctx, hero.slot):
                lit[force.key()] = value
                if force.traits.inner:
                    _read(state, hero, force.inner(), lit)
