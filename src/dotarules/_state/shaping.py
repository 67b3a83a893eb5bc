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
    inner = force.inner() if force.key() in lit else []
    return [force, *[each for part in inner for each in _with_inner(part, lit)]]


def _against(hook: str, forces: Iterable[Force]) -> set[Kind | None]:
    return {x.traits.against for x in forces if x.traits.against and hook in x.traits.hooks}


def _is_of(force: Force, kinds: set[Kind | None]) -> bool:
    return not force.traits.inner and not kinds.isdisjoint(force.traits.kinds)


def _is_off(hero: HeroState, force: Force, off: set[Kind | None]) -> bool:
    by_source = not off.isdisjoint(_PASSIVES)
    if by_source and any(force.held is passive.held for passive in hero.passives):
        from_item = any(item.id == force.held.source for item in hero.items)
        if (Kind.ITEM_PASSIVES if from_item else Kind.PASSIVE_ABILITIES) in off:
            return True
    return _is_of(force, off)
