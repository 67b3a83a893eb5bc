"""Statuses coming and going, and being read again (rules 9.1, 9.2, 9.14 and 9.15)."""

from collections.abc import Iterable
from typing import Final

import attrs

from .._model.context import Occasion
from .._model.errors import blame
from .._model.events import Resisted
from .._model.limits import MAX_COUNT
from .._model.values import Event, Phase, Slot
from .._model.words import COMBAT, ActiveStatus, Change, Expiry, Stat
from . import report
from .behaviour import LIVE, NEVER, Behaviour, Held, find
from .dispatch import as_amount, ask, emit
from .in_force import fit_life, recount, swap
from .table import HeroState, State

UNTIL: Final = "until"
_UPKEEP: Final = Phase.PASSIVES
_CHANCES: Final = frozenset({Phase.ITEMS, Phase.ABILITIES, Phase.ATTACKS})
_RAISE: Final = Change.RAISE
_ORDER: Final = list(Change)


def end_after(state: State, hero: HeroState, rounds: int) -> Expiry:
    """Rule 9.1."""
    phase = state.phase
    after = hero.acted or state.done[hero.player] if phase in _CHANCES else phase is _UPKEEP
    return report.expiry(state.round + rounds, phase, after)


def watch(state: State, held: Held) -> None:
    """Note how a status can end."""
    if held.record.until is not None:
        state.watching |= {UNTIL}
    if held.ends_at < state.next_expiry:
        state.next_expiry = held.ends_at


def apply(state: State, hero: HeroState, new: Held, most_stacks: int) -> None:
    record = new.record
    if "kinds_refused" in hero.hooks and record.player != hero.player:
        for guard in hero.hooks["kinds_refused"]:
            if guard.behaviour.refuses & new.behaviour.all_kinds:
                emit(state, Resisted(hero.slot, record, guard.source))
                return
    watch(state, new)
    old = find(hero.passives + hero.statuses, record.status, new.source)
    if old is None:
        hero.statuses += (new,)
        recount(state, hero, report.status_applied(hero.slot, record), new)
        if hero.total_life != hero.max_life or not new.is_simple:
            fit_life(state, new.source, True)
    elif old in hero.statuses:  # A passive has no end, so there is nothing to renew.
        stacks = old.record.stacks + (old.record.stacks < most_stacks)
        if old.ends_at > new.ends_at or stacks > 1:
            later = old.record if old.ends_at > new.ends_at else record
            record = attrs.evolve(later, tally=0, tallies=(), stacks=stacks)
        if old.behaviour.owes:
            record = attrs.evolve(record, tally=old.record.tally, tallies=old.record.tallies)
        replace(state, old, record, report.status_applied(hero.slot, record, True))


def replace(state: State, old: Held, record: ActiveStatus, event: Event | None = None) -> None:
    """Put a new record of a status or a passive in the old one's place."""
    hero, new = state.heroes[old.holder._index], Held(old.behaviour, record, old.holder)
    if old in hero.statuses:
        hero.statuses = tuple([new if held is old else held for held in hero.statuses])
    else:
        hero.passives = tuple([new if held is old else held for held in hero.passives])
    if old.is_simple and new.is_simple and hero.is_simple and old.source not in state.aura_sources:
        swap(state, hero, new, event)
    else:
        recount(state, hero, event)
        fit_life(state, old.source, True)


def remove(state: State, ending: Iterable[Held], source: str | None) -> None:
    for held in ending:
        hero = state.heroes[held.holder._index]
        position = hero.statuses.index(held)
        hero.statuses = hero.statuses[:position] + hero.statuses[position + 1 :]
        recount(state, hero, report.status_ended(hero.slot, held.record, source), held)


def end(state: State, ending: Iterable[Held], source: str | None) -> None:
    """End applied statuses, on any heroes, as one change that never heals."""
    remove(state, ending, source)
    fit_life(state, source, False)


def expire(state: State, now: int) -> None:
    due, soonest = [], NEVER
    for hero in state.living:
        for held in hero.statuses:
            if held.ends_at <= now:
                due.append(held)
            elif held.ends_at < soonest:
                soonest = held.ends_at
    state.next_expiry = soonest
    end(state, due, None)


def in_turn(hero: HeroState, stat: Stat) -> tuple[Held, ...] | list[Held]:
    """List the statuses that change one of a hero's numbers, raises first (rule 9.17)."""
    changing = hero.hooks[stat]
    if len(changing) == 1:
        return changing
    return sorted(changing, key=lambda held: _ORDER.index(held.behaviour.changes[stat]))


def change_by(
    state: State,
    hero: HeroState,
    held: Held,
    stat: Stat,
    occasion: Occasion,
    access: str,
    at_stake: Slot | None = None,
) -> int:
    """Give what a status adds to the amount at hand. It is negative for a reduction."""
    arguments = (stat, occasion.that_much)
    answer = ask(state, hero, held, "change_by", arguments, occasion, access, at_stake)
    change = min(as_amount(held, "change_by", answer), MAX_COUNT)
    return change if held.behaviour.changes[stat] is _RAISE else -change


def review(state: State) -> None:
    """End the statuses whose ``until`` holds, and bring up to date those that read the game."""
    while UNTIL in state.watching and (ending := _over(state)):
        for held in ending:
            end(state, [held], held.source)
    state.reviewed = len(state.events)
    if LIVE in state.watching:
        reread(state)


def _over(state: State) -> list[Held]:
    ending, needed = [], False
    for hero in state.living:
        for held in hero.statuses:
            if (until := held.record.until) is not None:
                ctx, needed = state.setup.context(state, hero, held, "read", None), True
                try:
                    ending += [held] * ctx.holds(until, hero.slot)
                except Exception as error:
                    raise blame(held.source, error)  # noqa: B904
    if not needed:
        state.watching -= {UNTIL}
    return ending


def reread(state: State) -> None:
    """Ask each ``while`` and each change to a stat again, unless all that they read is the same."""
    if state.seen is not None:
        for hero, name, value in state.seen:
            if getattr(hero, name) != value:
                break
        else:
            return
    seen: list[tuple[HeroState, str, object]] = []
    heroes = [hero for hero in state.living if LIVE in hero.hooks or hero.met]
    for hero in heroes:
        state.seen = seen
        outermost = hero.passives + hero.statuses + hero.from_auras
        live = hero.hooks.get(LIVE, ())
        met = frozenset(_met(state, hero, [held for held in outermost if held in live]))
        if met != hero.met:
            hero.met = met
            recount(state, hero)
            fit_life(state, None, False)
            state.seen = seen
        if (shifts := _shifts(state, hero)) != hero.shifts:
            hero.shifts = shifts
            recount(state, hero)
    state.seen = seen
    if not heroes:
        state.watching -= {LIVE}


def _met(state: State, hero: HeroState, statuses: list[Held]) -> list[tuple[Behaviour, str]]:
    met = []
    for held in statuses:
        if held.behaviour.asks and ask(state, hero, held, "inner_in_force", (), None, "blind"):
            met += [(held.behaviour, held.source)]
            met += _met(state, hero, [held.giving(x) for x in held.behaviour.inner if x.asks])
    return met


def _shifts(state: State, hero: HeroState) -> dict[tuple[Behaviour, str, Stat], int]:
    shifts: dict[tuple[Behaviour, str, Stat], int] = {}
    for stat in COMBAT:
        if stat in hero.hooks:
            total = getattr(hero, stat) - sum(
                [n for key, n in hero.shifts.items() if key[2] is stat]
            )
            for held in in_turn(hero, stat):
                occasion = Occasion(that_much=max(total, 0))
                if change := change_by(state, hero, held, stat, occasion, "blind"):
                    key, total = (held.behaviour, held.source, stat), total + change
                    shifts[key] = shifts.get(key, 0) + change
    return shifts
