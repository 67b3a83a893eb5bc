"""Statuses that decide which others count: stacks, conditions, immunity and switching off."""

from collections.abc import Iterable, Iterator, Mapping

from .._model.occasions import Kind
from .table import HeroState
from .traits import Force, LiveKey


def shaped(hero: HeroState, lit: Mapping[LiveKey, int]) -> tuple[Force, ...]:
    """List what counts on a hero, given which of its conditions hold (rules 9.13 to 9.16)."""
    own = list(_unfolded(hero.passives + hero.statuses, lit))
    given = list(_unfolded(hero.received, lit))
    off = _against("switch_off", own + given)
    own = [force for force in own if not _is_off(hero, force, off)]
    given = [force for force in given if not _is_of(force, off)]
    refused = _against("refuse", own + given)
    return (*own, *[x for x in given if x.held.player == hero.player or not _is_of(x, refused)])


def auras_of(hero: HeroState) -> tuple[Force, ...]:
    """List the auras that a hero gives. What other auras switch off cannot count, or they loop."""
    own = hero.passives + hero.statuses
    off = _against("switch_off", own)
    return tuple([force for force in own if force.traits.gifts and not _is_off(hero, force, off)])


def _unfolded(forces: Iterable[Force], lit: Mapping[LiveKey, int]) -> Iterator[Force]:
    for force in forces:
        inner = force.inner() if lit.get(force.key()) else ()
        yield from [force, *_unfolded_once(inner, lit)] * force.held.stacks


def _unfolded_once(forces: Iterable[Force], lit: Mapping[LiveKey, int]) -> Iterator[Force]:
    for force in forces:
        yield force
        if lit.get(force.key()):
            yield from _unfolded_once(force.inner(), lit)


def _against(hook: str, forces: Iterable[Force]) -> set[Kind | None]:
    return {force.traits.against for force in forces if hook in force.traits.hooks}


def _is_of(force: Force, kinds: set[Kind | None]) -> bool:
    return not force.traits.inner and not kinds.isdisjoint(force.traits.kinds)


def _is_off(hero: HeroState, force: Force, off: set[Kind | None]) -> bool:
    if off and any(force.held is passive.held for passive in hero.passives):
        from_item = any(item.id == force.held.source for item in hero.items)
        if (Kind.ITEM_PASSIVES if from_item else Kind.PASSIVE_ABILITIES) in off:
            return True
    return _is_of(force, off)
