"""Statuses coming and going (rules 9.1 and 9.2)."""

from typing import Final

from .._model.roles import ActiveStatus, Expiry, Status
from .._model.values import Phase, Slot
from . import report
from .masks import IN_ORDER
from .memo import table3
from .quick import maker
from .stats import EVERYTHING, FAR_REACHING, count_in, count_out, restat
from .table import NEVER, HeroState, State

_UPKEEP: Final = Phase.PASSIVES
_CHANCES: Final = frozenset({Phase.ITEMS, Phase.ABILITIES, Phase.ATTACKS})
_expiry: Final = table3(Expiry)
new_record: Final = maker(ActiveStatus)


def ends_at(held: ActiveStatus) -> int:
    return NEVER if held.end is None else held.end._moment


def find_equal(held: tuple[ActiveStatus, ...], status: Status, source: str) -> ActiveStatus | None:
    for other in held:
        if other.source == source and other.status == status:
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
    end = None
    if rounds is not None:
        phase = state.phase
        if phase in _CHANCES:
            after = (state.acted >> hero.index | state.done >> hero.slot.player) & 1 == 1
        else:
            after = phase is _UPKEEP
        end = _expiry[state.round + rounds][phase][after]
        if end._moment < state.next_expiry:
            state.next_expiry = end._moment
    held = new_record(status, source, player, by, end, 0)
    for old in hero.passives + hero.statuses:
        if old.source == source and (old.status is status or old.status == status):
            _renew(state, hero, old, held)
            break
    else:
        hero.statuses += (held,)
        report.status_applied(state, hero.slot, held)
        count_in(state, hero, held)
    if state.stale:
        restat(state, source)


def _renew(state: State, hero: HeroState, old: ActiveStatus, new: ActiveStatus) -> None:
    """Rule 9.2: the later end stands, and a passive has none."""
    if old.end is not None or not any(old is passive for passive in hero.passives):
        later = old if ends_at(old) > ends_at(new) else new
        renewed = new_record(old.status, old.source, later.player, later.by, later.end, 0)
        replace(state, hero, old, renewed)
        report.status_applied(state, hero.slot, renewed)


def replace(state: State, hero: HeroState, old: ActiveStatus, new: ActiveStatus) -> None:
    """Put a new record of the same status in the old one's place."""
    hero.statuses = tuple([new if held is old else held for held in hero.statuses])
    if old.end is None:
        hero.passives = tuple([new if held is old else held for held in hero.passives])
    if new.status._traits.hooks & FAR_REACHING:
        state.stale |= EVERYTHING


def without(held: tuple[ActiveStatus, ...], gone: ActiveStatus) -> tuple[ActiveStatus, ...]:
    kept: tuple[ActiveStatus, ...] = ()
    for record in held:
        if record is not gone:
            kept += (record,)
    return kept


def take_off(state: State, hero: HeroState, held: ActiveStatus, source: str | None) -> None:
    """End a status as part of a change that the caller finishes with ``restat``."""
    report.status_ended(state, hero.slot, held, source)
    hero.statuses = without(hero.statuses, held) if len(hero.statuses) > 1 else ()
    count_out(state, hero, held)


def remove(state: State, ending: list[tuple[HeroState, ActiveStatus]], source: str | None) -> None:
    """End statuses as one change, which never heals (rule 4.6)."""
    for hero, held in ending:
        take_off(state, hero, held, source)
    if state.stale:
        restat(state, source, heals=False)


def expire(state: State, now: int) -> None:
    """End the statuses that are due, as one change that never heals."""
    soonest = NEVER
    for index in IN_ORDER[state.starter][state.alive]:
        hero = state.heroes[index]
        if hero.statuses:
            for held in hero.statuses:
                end = NEVER if held.end is None else held.end._moment
                if end <= now:
                    take_off(state, hero, held, None)
                elif end < soonest:
                    soonest = end
    state.next_expiry = soonest
    if state.stale:
        restat(state, None, heals=False)
