"""A game being played at one screen: who sits where, and whose secrets are on show."""

from __future__ import annotations

import random
import secrets
from collections.abc import Collection
from functools import cached_property

from dotarules_lab import BOTS, Bot

import dotarules as dr

#: The bot that chooses for a person who asks. It answers at once.
ADVISER = "greedy"


class Match:
    """A game against a bot, which is player 1, or with ``against=None`` between two people."""

    def __init__(self, game: dr.Game, against: str | None) -> None:
        self.game = game
        self.against = against
        self.people = (0, 1) if against is None else (0,)
        self._bot = None if against is None else self._new_bot(against)
        #: Who last said that they have the screen.
        self._holder = None if against is None else 0

    @property
    def chooser(self) -> int | None:
        """The person who must act next. One who has the screen keeps it while they can act."""
        waiting = [player for player in self.game.to_act if player in self.people]
        return self._holder if self._holder in waiting else next(iter(waiting), None)

    @property
    def viewer(self) -> int | None:
        """The person whose secrets may be shown: nobody while the screen changes hands."""
        return self._holder if self.against or self._holder == self.chooser else None

    def take_seat(self) -> None:
        if self.chooser is not None:
            self._holder = self.chooser

    def let_bot_move(self) -> None:
        """Make the bot's moves, up to the first that a person would want to watch."""
        game = self.game
        while self._bot and game.to_act and self.chooser is None:
            events = game.apply(self._bot.choose(game.view(game.to_act[0])))
            if not all(map(dr.is_routine, events)):
                return

    def choose_for_person(self) -> None:
        if self.chooser is not None:
            self.game.apply(self._adviser.choose(self.game.view(self.chooser)))

    def undo(self) -> None:
        """Take back the last move by a person, with the bot's answers to it."""
        if (number := self.last_move_by_person()) is not None:
            self.game = self.game.at(number)

    def last_move_by_person(self) -> int | None:
        """Give its place in the history, if it can be taken back."""
        earlier, history = self.game.copy(), self.game.history
        for number in reversed(range(len(history))):
            if not earlier.can_undo:
                break
            # A save from a table companion may hold the referee's corrections as well.
            entry: object = history[number]
            if not isinstance(entry, dr.Move) or entry.action.player in self.people:
                return number
            earlier.undo()
        return None

    @cached_property
    def _adviser(self) -> Bot:
        return self._new_bot(ADVISER)

    def _new_bot(self, name: str) -> Bot:
        # Not the game's own seed, with which a bot's guesses would be the real dice.
        return BOTS[name](self.game.catalog, secrets.randbits(63))


def ready_teams(catalog: dr.Catalog, favourites: Collection[str] = ()) -> list[list[str]]:
    """Deal two teams by making legal picks at random. Player 0 takes its favourites first."""
    game = dr.Game(catalog)
    teams: list[list[str]] = [[], []]
    while game.teams is None:
        player = game.to_act[0]
        picks = [pick for pick in game.legal_actions(player) if isinstance(pick, dr.Pick)]
        wanted = [pick for pick in picks if player == 0 and pick.hero in favourites]
        fresh = [pick for pick in picks if pick.hero not in teams[0]]
        pick = random.choice(wanted or fresh or picks)
        game.apply(pick)
        teams[player].append(pick.hero)
    return teams
