"""A game being played at one screen: who sits where, and whose secrets are on show."""

from __future__ import annotations

import random
import secrets
from collections.abc import Collection

import dotarules_bots as bots

import dotarules as dr

#: The opponent of the guided game.
GENTLEST = "random"


class Match:
    """A game against a bot, which is player 1, or with ``against=None`` between two people."""

    def __init__(self, game: dr.Game, against: str | None) -> None:
        self.game = game
        self.against = against
        self.people = (0, 1) if against is None else (0,)
        # Not the game's own seed, with which a bot's guesses would be the real dice.
        seed = secrets.randbits(63)
        self._bot = None if against is None else bots.BOTS[against](game.catalog, seed)
        #: Who has said that they have the screen, since it last changed hands.
        self._holder = None if against is None else 0
        #: The people who have yet to agree to an undo, in the order in which they are asked.
        self.to_agree: list[int] = []

    @property
    def chooser(self) -> int | None:
        """The person who must act next. One who has the screen keeps it while they can act."""
        waiting = self.to_agree or [x for x in self.game.to_act if x in self.people]
        return self._holder if self._holder in waiting else next(iter(waiting), None)

    @property
    def viewer(self) -> int | None:
        """The person whose secrets may be shown: nobody while the screen changes hands."""
        return self._holder if self.against or self._holder == self.chooser else None

    def take_seat(self) -> None:
        """Give the screen to the chooser, who thereby agrees to an undo that waits for them."""
        if (player := self.chooser) is None:
            return
        if self.to_agree == [player]:
            self.game = self._undone() or self.game
        self.to_agree = self.to_agree[1:]
        self._holder = None if self.to_agree else player

    def let_bot_move(self) -> bool:
        """Make the bot's moves, up to the first that is worth watching. Tell whether one was."""
        game = self.game
        while self._bot and game.to_act and self.chooser is None:
            events = game.apply(self._bot.choose(game.view(game.to_act[0])))
            if not all(map(dr.is_routine, events)):
                return True
        return False

    def hint(self) -> dr.Action | None:
        """Suggest a move to the person who has the screen, from what they may see."""
        if self.viewer is None or self.viewer != self.chooser:
            return None
        catalog, view = self.game.catalog, self.game.view(self.viewer)
        if not view.heroes:  # The analysis rates all picks alike.
            return bots.BOTS["greedy"](catalog, secrets.randbits(63)).choose(view)
        return bots.analyse(catalog, view)[0].action

    @property
    def can_undo(self) -> bool:
        return not self.to_agree and self._undone() is not None

    def undo(self) -> None:
        """Take back the last move by a person, with the bot's answers to it.

        Between two people, it waits for all whose choices it touches, unless that is the viewer.
        """
        if self.to_agree or (earlier := self._undone()) is None:
            return
        if self.against or (touched := self._touched(earlier)) == [self.viewer]:
            self.game = earlier
        else:
            self.to_agree, self._holder = touched, None

    def keep_move(self) -> None:
        """Refuse the undo that is waiting."""
        self.to_agree = []

    def _undone(self) -> dr.Game | None:
        """Give the game as it was before the last move by a person, if that can be taken back."""
        earlier = self.game.copy()
        while earlier.can_undo:
            if _maker(earlier.undo()) in (None, *self.people):
                return earlier
        return None

    def _touched(self, earlier: dr.Game) -> list[int]:
        """Give one whose choices the last move revealed, and then its maker, who moves again."""
        if (maker := _maker(self.game.history[-1])) is None:
            return [0, 1]
        other = 1 - maker
        revealed = earlier.view(other).sealed != self.game.view(other).sealed
        return [other, maker] if revealed and other != self.viewer else [maker]


def _maker(entry: object) -> int | None:
    """Tell whose move an entry of the history is. One from a table companion may be nobody's."""
    return entry.action.player if isinstance(entry, dr.Move) else None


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


def guided_game() -> dr.Game:
    """Start a first game, in which player 0 goes first with heroes that can cast at once."""
    catalog = dr.load_catalog(["base"])

    def aimed_casts(hero: dr.Hero) -> int:
        ready = [each for each in hero.abilities if each.effects and each.cost <= hero.stats.mana]
        return len(ready) + sum(each.target is dr.Target.ENEMY for each in ready)

    ranked = sorted(catalog.heroes.values(), key=aimed_casts, reverse=True)
    groups = [[hero.id for hero in ranked if hero.attribute is each] for each in dr.Attribute]
    teams = [group[0] for group in groups], [group[-1] for group in groups]
    return dr.Game(catalog, teams, first_player=0)
