"""The record of a game: an immutable chain that copies of the game share."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final, TypeAlias

from .._model.actions import Action
from .._model.events import DieRolled, RuneDrawn
from .._model.values import Event
from .._state.table import State
from .._steps.round import play

#: Moves between the snapshots that undo replays from. Fewer would cost memory and speed.
SNAPSHOT_EVERY: Final = 64

#: One move: its action (the set-up, which comes first, has none), its public events, the runes
#: drawn, and now and then the state after it. The runes are kept apart so that no event holds a
#: secret until :func:`events_for` puts in one player's own.
Flat: TypeAlias = tuple[Action | None, tuple[Event, ...], tuple[str, ...], State | None]

#: The same, then the entry before it and the number of events so far. One is made for every
#: decision, and a plain tuple is several times cheaper than any class.
Entry: TypeAlias = (
    "tuple[Action | None, tuple[Event, ...], tuple[str, ...], State | None, Entry | None, int]"
)


def backwards(last: Entry | None) -> Iterator[Entry]:
    while last is not None:
        yield last
        last = last[4]


def flatten(last: Entry) -> list[Flat]:
    """Unlink the entries for a pickle or a save: a long chain would overflow the stack."""
    return [entry[:4] for entry in backwards(last)][::-1]


def link(entries: Iterable[Flat]) -> Entry:
    last: Entry | None = None
    total = 0
    for action, events, drawn, snapshot in entries:
        total += len(events)
        last = (action, events, drawn, snapshot, last, total)
    assert last is not None
    return last


def rolls_in(events: tuple[Event, ...]) -> tuple[int, ...]:
    return tuple([event.face for event in events if type(event) is DieRolled])


def replay(last: Entry) -> State:
    """Rebuild the state after an entry, from the nearest snapshot."""
    pending = []
    for action, events, _, snapshot, _, _ in backwards(last):
        if snapshot is not None:
            state = snapshot.copy()
            break
        assert action is not None
        pending.append((action, rolls_in(events)))
    for action, rolls in reversed(pending):
        state.rolls = list(reversed(rolls))
        play(state, action)
    return state.copy()


def events_for(last: Entry, player: int | None, since: int) -> tuple[Event, ...]:
    recent = []
    for _, events, drawn, _, _, total in backwards(last):
        if total <= since:
            break
        recent.append((events, drawn))
    seen: list[Event] = []
    for events, drawn in reversed(recent):
        if not drawn:
            seen += events
            continue
        cards = iter(drawn)
        for event in events:
            if type(event) is RuneDrawn:
                rune = next(cards)
                seen.append(RuneDrawn(event.player, rune) if event.player == player else event)
            else:
                seen.append(event)
    return tuple(seen[since - last[5] :]) if seen else ()
