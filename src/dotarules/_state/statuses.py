"""Statuses coming and going (rules 9.1 and 9.2)."""

from functools import lru_cache
from typing import Final

from .._events import StatusApplied, StatusEnded
from .._extension import ActiveStatus, Expiry, Status
from .._values import Phase, Slot
from .heroes import without
from .masks import IN_ORDER
from .stats import EVERYTHING, FAR_REACHING, count_in, count_out, restat
from .table import NEVER, HeroState, State
from .traits import Traits, traits_of

_UPKEEP: Final = Phase.PASSIVES
_CHANCES: Final = frozenset({Phase.ITEMS, Phase.ABILITIES, Phase.ATTACKS})


def ends_at(held: ActiveStatus) -> int:
    return NEVER if held.end is None else held.end._moment


def find_equal(held: tuple[ActiveStatus, ...], status: Status, source: str) -> ActiveStatus | None:
    for other in held:
        if other.source == source and (other.status is status or other.status == status):
            return other
    return None


def apply(
    state: State,
    hero: HeroState,
    status: Status,
    rounds: int | None,
    source: str,
    player: int,
    by: Slot | None,
) -> None:
    phase, slot = state.phase, hero.slot
    if phase in _CHANCES:
        after = (state.acted >> hero.index | state.done >> slot.player) & 1 == 1
    else:
        after = phase is _UPKEEP
    last_round = rounds and state.round + rounds
    event, end = _applied(
        traits_of(status, source), slot, source, player, by, last_round, phase, after
    )
    if end < state.next_expiry:
        state.next_expiry = end
    old = find_equal(hero.statuses, status, source) if hero.statuses else None
    if old is None:
        hero.statuses += (event.status,)
        state.emit(event)
        count_in(state, hero, event.status)
    else:
        if ends_at(old) > end:
            event = StatusApplied(slot, ActiveStatus(status, source, old.player, old.by, old.end))
        replace(state, hero, old, event.status)
        state.emit(event)
    if state.stale:
        restat(state, source)


@lru_cache(maxsize=16384)
def _applied(
    traits: Traits,
    hero: Slot,
    source: str,
    player: int,
    by: Slot | None,
    round: int | None,
    phase: Phase,
    after: bool,
) -> tuple[StatusApplied, int]:
    """Make the event and its record. The traits stand for their status, which is slow to hash."""
    end = None if round is None else Expiry(round, phase, after)
    held = ActiveStatus(traits.status, source, player, by, end)
    return StatusApplied(hero, held), ends_at(held)


def replace(state: State, hero: HeroState, old: ActiveStatus, new: ActiveStatus) -> None:
    """Put a new record of the same status in the old one's place."""
    hero.statuses = tuple([new if held is old else held for held in hero.statuses])
    if old.end is None:
        hero.passives = tuple([new if held is old else held for held in hero.passives])
    if new.status._traits.hooks & FAR_REACHING:
        state.stale |= EVERYTHING


def remove(state: State, ending: list[tuple[HeroState, ActiveStatus]], source: str | None) -> None:
    """End statuses as one change, which never heals (rule 4.6)."""
    for hero, held in ending:
        state.emit(StatusEnded(hero.slot, held, source))
    for hero, held in ending:
        hero.statuses = without(hero.statuses, held) if len(hero.statuses) > 1 else ()
        count_out(state, hero, held)
    if state.stale:
        restat(state, source, heals=False)


def expire(state: State, now: int) -> None:
    ending = []
    soonest = NEVER
    for index in IN_ORDER[state.starter][state.alive]:
        for held in state.heroes[index].statuses:
            if held.end is not None:
                if held.end._moment <= now:
                    ending.append((state.heroes[index], held))
                elif held.end._moment < soonest:
                    soonest = held.end._moment
    state.next_expiry = soonest
    remove(state, ending, None)
