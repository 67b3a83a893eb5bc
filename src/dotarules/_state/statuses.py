"""Statuses and passives coming and going (rules 9.1 and 9.2)."""

from functools import lru_cache
from typing import Final

from .._cards.cards import Ability, Item
from .._model.events import Resisted
from .._model.roles import ActiveStatus, Expiry, Status
from .._model.values import Phase, Slot
from . import in_force, report
from .table import HeroState, State
from .traits import NEVER, Force, traits_of

_UPKEEP: Final = Phase.PASSIVES
_CHANCES: Final = frozenset({Phase.ITEMS, Phase.ABILITIES, Phase.ATTACKS})
_expiry: Final = lru_cache(maxsize=1024)(Expiry)


def force_of(state: State, held: ActiveStatus, holder: Slot) -> Force:
    if held.until is not None:
        _await_until(state)
    return Force(traits_of(state.setup.catalog, held.status, held.source), held, holder)


def _await_until(state: State) -> None:
    state.watching = True
    state.awaited |= {"until"}


def find(forces: tuple[Force, ...], status: Status, source: str) -> Force | None:
    for force in forces:
        if force.held.source == source and force.held.status == status:
            return force
    return None


def end_after(state: State, hero: HeroState, rounds: int) -> Expiry:
    """Rule 9.1."""
    phase = state.phase
    after = hero.acted or state.done[hero.player] if phase in _CHANCES else phase is _UPKEEP
    return _expiry(state.round + rounds, phase, after)


def apply(state: State, hero: HeroState, new: Force, most_stacks: int) -> None:
    held = new.held
    if "refuse" in hero.hooks and held.player != hero.player:
        for guard in hero.hooks["refuse"]:
            if guard.traits.against in new.traits.kinds:
                report.emit(state, Resisted(hero.slot, held, guard.held.source))
                return
    if held.until is not None:
        _await_until(state)
    if new.ends_at < state.next_expiry:
        state.next_expiry = new.ends_at
    old = find(hero.passives + hero.statuses, held.status, held.source)
    if old is None:
        report.status_applied(state, hero.slot, held)
        in_force.add(state, hero, new)
    elif old in hero.statuses:  # A passive has no end, so there is nothing to renew.
        stacks = old.held.stacks + (old.held.stacks < most_stacks)
        later = old.held if old.ends_at > new.ends_at else held
        held = later._with(0, stacks)
        report.status_applied(state, hero.slot, held)
        replace(state, old, held, held.source)


def replace(state: State, old: Force, held: ActiveStatus, source: str) -> None:
    new = Force(old.traits, held, old.holder)
    in_force.replace(state, state.heroes[old.holder._index], old, new, source)


def dispel(state: State, hero: HeroState, player: int, source: str) -> None:
    """End the statuses that the other player's cards put on a hero."""
    ending = [x for x in hero.statuses if x.held.player != player and x.held.dispellable]
    in_force.end(state, ending, source)


def expire(state: State, now: int) -> None:
    due, soonest = [], NEVER
    for hero in state.living:
        for force in hero.statuses:
            if force.ends_at <= now:
                due.append(force)
            elif force.ends_at < soonest:
                soonest = force.ends_at
    state.next_expiry = soonest
    in_force.end(state, due, None)


def passives_of(state: State, hero: HeroState, card: Ability | Item) -> tuple[Force, ...]:
    """Make the passives that a card brings to a hero."""
    made, key = state.setup.catalog._passives, (card.id, hero.slot)
    if key not in made:
        held = [ActiveStatus(status, card.id, hero.player, hero.slot) for status in card.passives]
        made[key] = tuple([force_of(state, record, hero.slot) for record in held])
    passives: tuple[Force, ...] = made[key]
    return passives


def giving_way(state: State, hero: HeroState, card: Ability | Item) -> list[Force]:
    """Report the end of the statuses that a card's passives replace, and list them."""
    leaving: list[Force] = []
    for status in card.passives:
        if (equal := find(hero.statuses, status, card.id)) and equal not in leaving:
            report.status_ended(state, hero.slot, equal.held, card.id)
            leaving.append(equal)
    return leaving


def passives_but(hero: HeroState, card: str | None) -> tuple[Force, ...]:
    return tuple([force for force in hero.passives if force.held.source != card])
