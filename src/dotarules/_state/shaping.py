"""Statuses that decide which others count: stacks, conditions, immunity and switching off."""

from collections.abc import Iterable, Mapping
from typing import Final

from .._model.occasions import Kind
from .table import HeroState
from .traits import Force, LiveKey

_PASSIVES: Final = (Kind.ITEM_PASSIVES, Kind.PASSIVE_ABILITIES)


def shaped(hero: HeroState, lit: Mapping[LiveKey, int]) -> tuple[Force, ...]:
    """List what counts on a hero, given which of its conditions hold (rules 9.13 to 9.16)."""
    own = _unfolded(hero.passives + hero.statuses, lit)
    given = _unfolded(hero.received, lit) if hero.received else ()
    if off := _against("switch_off", own + given):
        own = tuple([force for force in own if not _is_off(hero, force, off)])
        given = tuple([force for force in given if not _is_of(force, off)])
    if given and (refused := _against("refuse", own + given)):
        given = tuple([x for x in given if x.held.player == hero.player or not _is_of(x, refused)])
    return own + given


def is_switched_off(hero: HeroState, force: Force) -> bool:
    """Judge a new force on a hero that has a status which switches others off."""
    return _is_off(hero, force, _against("switch_off", hero.hooks["switch_off"]))


def auras_of(hero: HeroState) -> tuple[Force, ...]:
    """List the auras that a hero gives. What other auras switch off cannot count, or they loop."""
    own = hero.passives + hero.statuses
    auras = [force for force in own if force.traits.gifts]
    if auras and (off := _against("switch_off", own)):
        return tuple([force for force in auras if not _is_off(hero, force, off)])
    return tuple(auras)


def _unfolded(forces: Iterable[Force], lit: Mapping[LiveKey, int]) -> tuple[Force, ...]:
    unfolded: list[Force] = []
    for force in forces:
        if force.traits.inner or force.held.stacks > 1:
            unfolded += _with_inner(force, lit) * force.held.stacks
        else:
            unfolded.append(force)
    return tuple(unfolded)


def _with_inner(force: Force, lit: Mapping[LiveKey, int]) -> list[Force]:
    forces = [force]
    if force.traits.inner and force.key() in lit:
        for part in force.inner():
            forces += _with_inner(part, lit)
    return forces


def _against(hook: str, forces: Iterable[Force]) -> set[Kind]:
    kinds: set[Kind] = set()
    for force in forces:
        if force.traits.against is not None and hook in force.traits.hooks:
            kinds.add(force.traits.against)
    return kinds


def _is_of(force: Force, kinds: set[Kind]) -> bool:
    return not force.traits.inner and not kinds.isdisjoint(force.traits.kinds)


def _is_off(hero: HeroState, force: Force, off: set[Kind]) -> bool:
    if not off.isdisjoint(_PASSIVES) and _kind_of_passive(hero, force) in off:
        return True
    return bool(force.traits.kinds) and _is_of(force, off)


def _kind_of_passive(hero: HeroState, force: Force) -> Kind | None:
    for passive in hero.passives:
        if passive.held is force.held:
            from_item = force.held.source in [item.id for item in hero.items]
            return Kind.ITEM_PASSIVES if from_item else Kind.PASSIVE_ABILITIES
    return None
