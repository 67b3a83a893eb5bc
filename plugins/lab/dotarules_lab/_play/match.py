"""A game being played at one keyboard: who sits where, what they have read, what is saved."""

from __future__ import annotations

import random
from pathlib import Path

import dotarules as dr

from .. import BOTS
from . import saves

HOT_SEAT = "human"


class Match:
    """A game and its players. Against a bot, the person is player 0.

    Attributes:
        file: Where the game was last saved, or loaded from.
        unsaved: Whether leaving now would lose a person's moves.
    """

    def __init__(self, game: dr.Game, against: str, file: Path | None = None) -> None:
        self.game = game
        self.against = against
        self.file = file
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

    def let_bot_play(self) -> None:
        """Run on until a person has to act, or the game ends."""
        while self._bot and self.game.to_act and not self.waiting:
            self.apply(self._bot.choose(self.game.view(self.game.to_act[0])))

    def news(self, *readers: int) -> list[dr.Event]:
        """Give the events that one of these people has not read, and count them as read."""
        events = max((self._unread[seat] for seat in readers), key=len)
        self._unread.update({seat: [] for seat in readers})
        return events

    def undo(self) -> dr.Action | None:
        """Take back the last move by a person, with the bot's answers to it."""
        earlier = self.game.copy()
        while earlier.can_undo:
            action = earlier.undo().action
            if action.player in self.people:
                self.game, self.unsaved = earlier, True
                self.news(*self.people)
                return action
        return None

    def save(self, path: Path | None) -> Path:
        """Save to a file, or with ``None`` to a new one."""
        if path is None:
            path = saves.write_new_game(self.game)
        else:
            saves.write_game(self.game, path)
        self.file, self.unsaved = path, False
        return path
