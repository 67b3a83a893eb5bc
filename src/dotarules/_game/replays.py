"""Playing a loaded game's past again, and making sure that it is the same game."""

from __future__ import annotations

from functools import cached_property

from .._model.actions import Action
from .._model.errors import CannotReplay, DotaRulesError
from .._model.events import HeroRevealed
from .._state.table import State
from .._steps.round import refusal_of
from . import log as _log
from .interventions import carry_out
from .log import SNAPSHOT_EVERY, Entry, entry_after
from .positions import Position, position_of
from .restoring import reopen
from .setup import new_state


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
                f"this game's first {self.last.moves} entries cannot be replayed: {past}. "
                "Its save was edited, or was begun in mid-game or played under other rules by an "
                "earlier release"
            )
        return _log.link(_log.flatten(latest)[self.last.moves + 1 :], onto=past)

    @cached_property
    def _verdict(self) -> Entry | str:
        assert self.last.snapshot is not None
        set_up, *moves = _log.flatten(self.last)
        try:
            state = self._first_state(self.last.snapshot, set_up)
        except (ValueError, DotaRulesError) as error:
            return f"their start is not a position ({error})"
        if self.start is None and (tuple(state.events), state.drawn) != set_up[1:3]:
            return "the save does not say where they started"
        entry = entry_after(None, None, set_up.events, set_up.drawn, state.copy())
        for number, move in enumerate(moves, 1):
            assert move.action is not None
            state.events, state.drawn = [], ()
            if isinstance(move.action, Action) and refusal_of(state, move.action):
                return f"entry {number} is not legal"
            state.rolls = list(reversed(_log.rolls_in(move.events)))
            try:
                carry_out(state, move.action)
            except DotaRulesError as error:
                return f"entry {number} fails ({error})"
            if (tuple(state.events), state.drawn) != (move.events, move.drawn):
                return f"entry {number} has other events than the log says"
            snapshot = None if number % SNAPSHOT_EVERY else state.copy()
            entry = entry_after(entry, move.action, move.events, move.drawn, snapshot)
        if position_of(state) != position_of(self.last.snapshot):
            return "they do not lead to the saved position"
        return entry

    def _first_state(self, loaded: State, set_up: _log.Record) -> State:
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
