"""The record of a game: a chain of entries, which copies of the game share."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from .._model.events import SECRET_EVENTS, DieRolled
from .._model.values import Event
from .._state.table import State
from .interventions import Deed, carry_out

#: Moves between the snapshots that a replay leaves for the next one. Fewer would cost memory.
SNAPSHOT_EVERY: Final = 64


class Record(NamedTuple):
    """One move or intervention, or the set-up, which comes first and has no action."""

    action: Deed | None
    events: tuple[Event, ...]
    #: Kept apart, so that no event holds a secret until ``events_for`` puts in one player's own.
    drawn: tuple[str, ...] = ()
    #: Now and then, the state after the move.
    snapshot: State | None = None


class Entry:
    """A record in the chain, with the numbers of moves and of events up to it."""

    __slots__ = ("action", "drawn", "events", "moves", "previous", "saved", "snapshot", "total")

    previous: Entry | None
    action: Deed | None
    events: tuple[Event, ...]
    drawn: tuple[str, ...]
    snapshot: State | None
    #: Its text in a save, once one has been written.
    saved: str | None
    moves: int
    total: int


def entry_after(
    previous: Entry | None,
    action: Deed | None,
    events: tuple[Event, ...],
    drawn: tuple[str, ...],
    snapshot: State | None,
) -> Entry:
    entry = Entry()
    entry.previous = previous
    entry.action = action
    entry.events = events
    entry.drawn = drawn
    entry.snapshot = snapshot
    entry.saved = None
    if previous is None:
        entry.moves, entry.total = 0, len(events)
    else:
        entry.moves = previous.moves + 1
        entry.total = previous.total + len(events)
    return entry


def backwards(last: Entry | None) -> Iterator[Entry]:
    while last is not None:
        yield last
        last = last.previous


def flatten(last: Entry) -> list[Record]:
    """Unlink the entries for a pickle or a save: a long chain would overflow the stack."""
    return [Record(x.action, x.events, x.drawn, x.snapshot) for x in backwards(last)][::-1]


def link(records: Iterable[Record], onto: Entry | None = None) -> Entry:
    last = onto
    for record in records:
        last = entry_after(last, *record)
    assert last is not None
    return last


def earlier(last: Entry, moves: int) -> Entry:
    return next(entry for entry in backwards(last) if entry.moves == moves)


def rolls_in(events: tuple[Event, ...]) -> tuple[int, ...]:
    return tuple([event.face for event in events if type(event) is DieRolled])


def replay(last: Entry) -> State:
    """Rebuild the state after an entry, from the nearest snapshot.

    Most games are never undone, so it is here that snapshots are taken, and not in play.
    """
    pending = []
    for entry in backwards(last):
        if entry.snapshot is not None:
            state = entry.snapshot.copy()
            break
        pending.append(entry)
    for entry in reversed(pending):
        assert entry.action is not None
        state.rolls = list(reversed(rolls_in(entry.events)))
        carry_out(state, entry.action)
        if entry.moves % SNAPSHOT_EVERY == 0:
            entry.snapshot = state.copy()
    return state.copy()


def events_for(last: Entry, player: int | None, since: int) -> tuple[Event, ...]:
    recent = []
    for entry in backwards(last):
        if entry.total <= since:
            break
        recent.append(entry)
    seen: list[Event] = []
    for entry in reversed(recent):
        seen += seen_by(entry, player)
    return tuple(seen[since - last.total :]) if seen else ()


def seen_by(entry: Entry, player: int | None) -> tuple[Event, ...]:
    """Give an entry's events, with the runes that this player drew put in."""
    if not entry.drawn:
        return entry.events
    seen: list[Event] = []
    cards = iter(entry.drawn)
    for event in entry.events:
        if isinstance(event, SECRET_EVENTS):
            rune = next(cards)
            seen.append(type(event)(event.player, rune) if event.player == player else event)
        else:
            seen.append(event)
    return tuple(seen)
