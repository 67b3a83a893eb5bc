"""Statuses coming and going (rules 9.1 and 9.2)."""

from typing import Final

from .._events import StatusApplied, StatusEnded
from .._extension import ActiveStatus, Expiry, Status
from .._values import Phase, Slot
from .masks import IN_ORDER
from .stats import restat
from .table import NEVER, HeroState, State

_TICK: Final = {phase: 2 * position for position, phase in enumerate(Phase)}
_CHANCES: Final = frozenset({Phase.ITEMS, Phase.ABILITIES, Phase.ATTACKS})


def moment(round: int, phase: Phase, after: bool) -> int:
    """Number the start or the end of a step, so that later is greater."""
    return round * 32 + _TICK[phase] + after


def ends_at(held: ActiveStatus) -> int:
    end = held.end
    return NEVER if end is None else moment(end.round, end.phase, end.after)


def position_of(held: tuple[ActiveStatus, ...], status: Status, source: str) -> int | None:
    for position, other in enumerate(held):
        if other.source == source and other.status == status:
            return position
    return None


def replaced(
    held: tuple[ActiveStatus, ...], position: int, record: ActiveStatus
) -> tuple[ActiveStatus, ...]:
    return (*held[:position], record, *held[position + 1 :])


def apply(
    state: State,
    hero: HeroState,
    status: Status,
    rounds: int | None,
    source: str,
    player: int,
    by: Slot | None,
) -> None:
    end = None if rounds is None else _expiry(state, hero, rounds)
    record = ActiveStatus(status, source, player, by, end)
    position = position_of(hero.statuses, status, source)
    if position is None:
        hero.statuses += (record,)
    else:
        old = hero.statuses[position]
        if ends_at(old) > ends_at(record):
            record = ActiveStatus(status, source, old.player, old.by, old.end)
        hero.statuses = replaced(hero.statuses, position, record)
    state.next_expiry = min(state.next_expiry, ends_at(record))
    state.emit(StatusApplied(hero.slot, record))
    restat(state, 1 << hero.index, source)


def _expiry(state: State, hero: HeroState, rounds: int) -> Expiry:
    phase = state.phase
    if phase in _CHANCES:
        after = bool(state.acted >> hero.index & 1 or state.done >> hero.slot.player & 1)
    else:
        after = phase is Phase.PASSIVES
    return Expiry(state.round + rounds, phase, after)


def remove(state: State, ending: list[tuple[HeroState, ActiveStatus]], source: str | None) -> None:
    """End statuses as one change, which never heals (rule 4.6)."""
    if not ending:
        return
    changed = 0
    for hero, record in ending:
        hero.statuses = tuple([held for held in hero.statuses if held is not record])
        state.emit(StatusEnded(hero.slot, record, source))
        changed |= 1 << hero.index
    restat(state, changed, source, heals=False)


def expire(state: State, now: int) -> None:
    ending = []
    state.next_expiry = NEVER
    for index in IN_ORDER[state.starter][state.alive]:
        hero = state.heroes[index]
        for held in hero.statuses:
            end = ends_at(held)
            if end <= now:
                ending.append((hero, held))
            elif end < state.next_expiry:
                state.next_expiry = end
    remove(state, ending, None)
