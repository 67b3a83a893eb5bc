"""The record of a game: an immutable chain that copies of the game share."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final, TypeAlias

from ._actions import Action
from ._events import DieRolled, RuneDrawn
from ._state.table import State
from ._steps.round import proceed, resolve
from ._values import Event

#: Moves between the snapshots that undo replays from. Fewer would cost memory and speed.
SNAPSHOT_EVERY: Final = 64

#: An entry without its link, as pickles and saves hold it: a long chain would overflow the stack.
Flat: TypeAlias = tuple[Action | None, tuple[Event, ...], tuple[str, ...], State | None]


class Entry:
    """One move and its public events. The first entry is the set-up, and has no action.

    The runes that were ``drawn`` are kept apart from the events, so that no event holds a secret
    until :func:`events_for` puts in that one player's own.
    """

    __slots__ = ("action", "drawn", "events", "moves", "previous", "snapshot", "total")

    def __init__(
        self,
        previous: Entry | None,
        action: Action | None,
        events: tuple[Event, ...],
        drawn: tuple[str, ...],
        snapshot: State | None,
    ) -> None:
        self.previous = previous
        self.action = action
        self.events = events
        self.drawn = drawn
        self.snapshot = snapshot
        self.moves: int = 0 if previous is None else previous.moves + 1
        self.total: int = len(events) if previous is None else previous.total + len(events)

    def rolls(self) -> tuple[int, ...]:
        return tuple([event.face for event in self.events if type(event) is DieRolled])


def backwards(last: Entry | None) -> Iterator[Entry]:
    while last is not None:
        yield last
        last = last.previous


def flatten(last: Entry) -> list[Flat]:
    return [(e.action, e.events, e.drawn, e.snapshot) for e in backwards(last)][::-1]


def link(entries: Iterable[Flat]) -> Entry:
    last = None
    for flat in entries:
        last = Entry(last, *flat)
    assert last is not None
    return last


def replay(last: Entry) -> State:
    """Rebuild the state after an entry, from the nearest snapshot."""
    pending = []
    for entry in backwards(last):
        if entry.snapshot is not None:
            state = entry.snapshot.copy()
            break
        pending.append(entry)
    for entry in reversed(pending):
        assert entry.action is not None
        state.rolls = list(reversed(entry.rolls()))
        resolve(state, entry.action)
        proceed(state)
    return state.copy()


def events_for(last: Entry, player: int | None, since: int) -> tuple[Event, ...]:
    entries = []
    for entry in backwards(last):
        if entry.total <= since:
            break
        entries.append(entry)
    seen: list[Event] = []
    for entry in reversed(entries):
        if not entry.drawn:
            seen += entry.events
            continue
        cards = iter(entry.drawn)
        for event in entry.events:
            if type(event) is RuneDrawn:
                rune = next(cards)
                seen.append(RuneDrawn(event.player, rune) if event.player == player else event)
            else:
                seen.append(event)
    return tuple(seen[since - last.total :]) if seen else ()
