"""Statuses coming and going (rules 9.1 and 9.2)."""

from typing import Final

from .._events import StatusApplied, StatusEnded
from .._extension import ActiveStatus, Status
from .._values import Phase, Slot
from .masks import IN_ORDER
from .reuse import Expiry
from .stats import restat
from .table import NEVER, HeroState, State

TICKS_A_ROUND: Final = 32
TICK: Final = {phase: 2 * position for position, phase in enumerate(Phase)}
_UPKEEP: Final = Phase.PASSIVES
_CHANCES: Final = frozenset({Phase.ITEMS, Phase.ABILITIES, Phase.ATTACKS})


def moment(round: int, phase: Phase, after: bool) -> int:
    """Number the start or the end of a step, so that later is greater."""
    return round * TICKS_A_ROUND + TICK[phase] + after


def ends_at(held: ActiveStatus) -> int:
    end = held.end
    return NEVER if end is None else moment(end.round, end.phase, end.after)


def position_of(held: tuple[ActiveStatus, ...], status: Status, source: str) -> int | None:
    for position, other in enumerate(held):
        if other.source == source and other.status == status:
            return position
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
        phase, round = state.phase, state.round + rounds
        if phase in _CHANCES:
            after = (state.acted >> hero.index | state.done >> hero.slot.player) & 1 == 1
        else:
            after = phase is _UPKEEP
        end, last = Expiry(round, phase, after), moment(round, phase, after)
        if last < state.next_expiry:
            state.next_expiry = last
    record = ActiveStatus(status, source, player, by, end)
    position = position_of(hero.statuses, status, source) if hero.statuses else None
    if position is None:
        hero.statuses += (record,)
    else:
        old = hero.statuses[position]
        if ends_at(old) > ends_at(record):
            record = ActiveStatus(status, source, old.player, old.by, old.end)
        hero.statuses = (*hero.statuses[:position], record, *hero.statuses[position + 1 :])
    state.emit(StatusApplied(hero.slot, record))
    restat(state, 1 << hero.index, source)


def remove(state: State, ending: list[tuple[HeroState, ActiveStatus]], source: str | None) -> None:
    """End statuses as one change, which never heals (rule 4.6)."""
    if not ending:
        return
    changed = 0
    for hero, record in ending:
        kept: tuple[ActiveStatus, ...] = ()
        for held in hero.statuses:
            if held is not record:
                kept += (held,)
        hero.statuses = kept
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
