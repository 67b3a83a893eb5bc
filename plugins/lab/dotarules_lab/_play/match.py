"""A game being played at one keyboard: who sits where, what they have read, what is saved."""

from __future__ import annotations

import contextlib
import random
from pathlib import Path

import dotarules as dr

from .. import BOTS
from . import saves

HOT_SEAT = "human"


class Match:
    """A game and its players. Against a bot, the person is player 0.

    Attributes:
        file: What the players last saved, or loaded. It changes only when they ask.
        autosave: A file of the game's own, which follows every move since then.
        unsaved: Whether a person has moved since then.
    """

    def __init__(self, game: dr.Game, against: str, file: saves.Save | None = None) -> None:
        self.game = game
        self.against = against
        self.file = file
        self.autosave: saves.Save | None = None
        self.unsaved = False
        self.people = (0, 1) if against == HOT_SEAT else (0,)
        # Not the game's own seed, with which a bot's guesses would be the real dice.
        seed = random.Random(f"bot {game.seed}").getrandbits(63)
        self._bot = None if against == HOT_SEAT else BOTS[against](game.catalog, seed)
        self._unread: dict[int, list[dr.Event]] = {seat: [] for seat in self.people}

    @property
    def waiting(self) -> list[int]:
        """The people who have to act."""
        return [seat for seat in self.game.to_act if seat in self.people]

    def apply(self, action: dr.Action) -> None:
        """Take an action, and keep its public events for everyone to read."""
        self.unsaved = self.unsaved or action.player in self.people
        events = self.game.apply(action)
        for unread in self._unread.values():
            unread += events

    def run_on(self) -> bool:
        """Take the bot's moves and any forced ones, and tell whether there were any."""
        moved = False
        while self.game.to_act:
            if forced := [x for seat in self.waiting if (x := self._forced(self.game, seat))]:
                unsaved = self.unsaved
                self.apply(forced[0])
                self.unsaved = unsaved
            elif self._bot and not self.waiting:
                self.apply(self._bot.choose(self.game.view(self.game.to_act[0])))
            else:
                break
            moved = True
        return moved

    def _forced(self, game: dr.Game, seat: int) -> dr.Action | None:
        """Give a person's only move, unless taking it unasked would show their hand to another."""
        legal = game.legal_actions(seat)
        telling = self.against == HOT_SEAT and game.phase is dr.Phase.RUNE
        return legal[0] if len(legal) == 1 and not telling else None

    def news(self, *readers: int) -> list[dr.Event]:
        """Give the events that one of these people has not read, and count them as read."""
        events = max((self._unread[seat] for seat in readers), key=len)
        self._unread.update({seat: [] for seat in readers})
        return events

    def undo(self) -> dr.Action | None:
        """Take back the last choice by a person, with the moves that followed from it."""
        earlier = self.game.copy()
        while earlier.can_undo:
            move = earlier.undo()
            assert isinstance(move, dr.Move)  # Undoing stops where a game was loaded.
            action = move.action
            if action.player in self.people and not self._forced(earlier, action.player):
                self.game, self.unsaved = earlier, True
                self.news(*self.people)
                return action
        return None

    def save(self, path: Path | None) -> Path:
        """Save to a file, or with ``None`` to one of the game's own."""
        self.file = self.keep() if path is None else saves.write_game(self.game, path)
        with contextlib.suppress(OSError):
            if self.autosave and not self.autosave.path.samefile(self.file.path):
                self.drop_autosave()
        self.autosave, self.unsaved = None, False
        return self.file.path

    def keep(self) -> saves.Save:
        """Bring the autosave up to date, or start another if it is no longer ours to write."""
        with contextlib.suppress(OSError):
            if self.autosave and self.autosave.is_untouched:
                self.autosave = saves.write_game(self.game, self.autosave.path)
                return self.autosave
        self.autosave = saves.write_new_game(self.game)
        return self.autosave

    def drop_autosave(self) -> None:
        with contextlib.suppress(OSError):
            if self.autosave and self.autosave.is_untouched:
                self.autosave.path.unlink()
