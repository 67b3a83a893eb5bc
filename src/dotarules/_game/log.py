"""The record of a game, which its copies share, and playing it again."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile
from typing import Any, Final

import attrs

from .._engine.table import State
from .._engine.viewing import view_of
from .._model.actions import Action, Input
from .._model.errors import CannotReplay, DotaRulesError, Message
from .._model.events import SECRET_EVENTS, DieRolled, HeroRevealed
from .._model.values import Event
from .._model.views import View
from .._steps.round import refusal_of
from .corrections import carry_out
from .positions import Position, position_of, reopen
from .setup import new_state

#: Moves between the snapshots that a replay leaves for the next one. Fewer would cost memory.
SNAPSHOT_EVERY: Final = 64


class Entry:
    """One move or intervention, or the set-up, which comes first and has no action.

    Attributes:
        drawn: Kept apart, so that no event holds a secret until ``seen_by`` puts in a player's own.
        snapshot: Now and then, the state after the move.
        moves: The number of moves up to it, and ``total`` that of events.
        saved: Its text in a save, once one has been written or read.
        start: Only the first has this: the text of the position after it, likewise.
    """

    __slots__ = (  # noqa: RUF023
        "previous", "action", "events", "drawn", "snapshot", "moves", "total", "saved", "start",
    )  # fmt: skip

    start: Any

    def __init__(
        self,
        previous: Entry | None,
        action: Input | None,
        events: tuple[Event, ...],
        drawn: tuple[str, ...] = (),
        snapshot: State | None = None,
    ) -> None:
        self.previous, self.action, self.events = previous, action, events
        self.drawn, self.snapshot = drawn, snapshot
        self.saved: Any = None
        self.moves: int = 0 if previous is None else previous.moves + 1
        self.total: int = len(events) + (0 if previous is None else previous.total)


def backwards(last: Entry | None) -> Iterator[Entry]:
    while last is not None:
        yield last
        last = last.previous


def forwards(last: Entry) -> list[Entry]:
    return list(backwards(last))[::-1]


def earlier(last: Entry, moves: int) -> Entry:
    return next(entry for entry in backwards(last) if entry.moves == moves)


def rolls_in(events: tuple[Event, ...]) -> tuple[int, ...]:
    return tuple([event.face for event in events if type(event) is DieRolled])


def _play_again(state: State, entry: Entry) -> None:
    assert entry.action is not None
    state.rolls = list(reversed(rolls_in(entry.events)))
    carry_out(state, entry.action)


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
        _play_again(state, entry)
        if entry.moves % SNAPSHOT_EVERY == 0:
            entry.snapshot = state.copy()
    return state.copy()


def frames(last: Entry, player: int | None) -> tuple[tuple[Event, View], ...]:
    """Play an entry again, and look at the table as each of its events is logged."""
    assert last.previous is not None
    state, seen = replay(last.previous), list[tuple[Event, View]]()

    class Watched(list[Event]):
        def append(self, event: Event) -> None:
            super().append(event)
            seen.append((event, attrs.evolve(view_of(state, player), to_act=(), legal_actions=())))

    state.events = Watched()
    _play_again(state, last)
    happened = iter(seen)
    views = [next(view for x, view in happened if _is_told_by(x, told)) for told in last.events]
    return tuple(zip(seen_by(last, player), [*views[:-1], view_of(state, player)], strict=False))


def events_for(last: Entry, player: int | None, since: int) -> tuple[Event, ...]:
    recent = list(takewhile(lambda entry: entry.total > since, backwards(last)))
    seen = [event for entry in reversed(recent) for event in seen_by(entry, player)]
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


class Past:
    """What a game was loaded with. Nothing vouches for it until it has been played through.

    Attributes:
        start: The position after the set-up, or ``None`` if the save does not hold it.
        last: The entry at which the game was loaded.
    """

    def __init__(self, start: Position | None, last: Entry) -> None:
        self.start = start
        self.last = last

    def replayed(self, latest: Entry) -> Entry:
        """Give a log like ``latest``, but from which any earlier state can be rebuilt."""
        if isinstance(past := self._verdict, str):
            raise CannotReplay(
                Message(
                    "this game's first {n} entries cannot be replayed: {cause}. Its save was "
                    "edited, or was begun in mid-game or played under other rules by an earlier "
                    "release",
                    n=self.last.moves,
                    cause=past,
                )
            )
        for entry in forwards(latest)[self.last.moves + 1 :]:
            past = Entry(past, entry.action, entry.events, entry.drawn, entry.snapshot)
        return past

    @cached_property
    def _verdict(self) -> Entry | str:
        assert self.last.snapshot is not None
        set_up, *moves = forwards(self.last)
        try:
            state = self._first_state(self.last.snapshot, set_up)
        except (ValueError, DotaRulesError) as error:
            return Message("their start is not a position ({error})", error=str(error))
        if self.start is None and not _tells(set_up, state):
            return Message("the save does not say where they started")
        entry = Entry(None, None, set_up.events, set_up.drawn, state.copy())
        for number, move in enumerate(moves, 1):
            state.events, state.drawn = [], ()
            if isinstance(move.action, Action) and refusal_of(state, move.action):
                return Message("entry {n} is not legal", n=number)
            try:
                _play_again(state, move)
            except DotaRulesError as error:
                return Message("entry {n} fails ({error})", n=number, error=str(error))
            if not _tells(move, state):
                return Message("entry {n} has other events than the log says", n=number)
            snapshot = None if number % SNAPSHOT_EVERY else state.copy()
            entry = Entry(entry, move.action, move.events, move.drawn, snapshot)
        for hero, saved in zip(state.heroes, self.last.snapshot.heroes, strict=False):
            hero.past_life = hero.past_life[: len(saved.past_life)]  # A save may hold less of it.
        if position_of(state) != position_of(self.last.snapshot):
            return Message("they do not lead to the saved position")
        return entry

    def _first_state(self, loaded: State, set_up: Entry) -> State:
        setup = loaded.setup
        if self.start is not None:
            return reopen(setup.catalog, self.start, setup.seed)
        # Most such games began as new ones, with their teams given or still to pick.
        given = any(isinstance(event, HeroRevealed) for event in set_up.events)
        ids = [hero.card.id for hero in loaded.heroes]
        return new_state(
            setup.catalog,
            (ids[:3], ids[3:]) if given else None,
            setup.decks,
            setup.seed,
            setup.first_player,
            setup.house_rules,
            setup.track_hands,
        )


def _tells(entry: Entry, state: State) -> bool:
    """Tell whether an entry says what has just happened. An earlier release logged fewer events."""
    happened = iter(state.events)
    return entry.drawn == state.drawn and all(
        any(_is_told_by(event, logged) for event in happened) for logged in entry.events
    )


def _is_told_by(event: Any, logged: Any) -> bool:
    """An earlier release left later fields at their defaults."""
    return type(logged) is type(event) and all(
        getattr(logged, field.name) in (getattr(event, field.name), field.default)
        for field in attrs.fields(type(logged))
    )
