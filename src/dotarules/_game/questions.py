"""All that can be asked of a game without changing it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, TypeAlias

import attrs

from .._engine.table import State
from .._engine.viewing import view_of
from .._model.actions import Action, Correction, Ending, Input, Move, Refusal, Resign, Retraction
from .._model.catalog import Catalog
from .._model.checks import require_int, require_type
from .._model.errors import IllegalAction, NeedsRoll, UnclearMove
from .._model.house_rules import HouseRules
from .._model.values import Event, Outcome, Phase, Slot
from .._model.views import View
from .._model.words import ActiveStatus
from .._steps.round import refusal_of
from . import log as _log
from .log import Entry
from .setup import player_or_none, require_player

if TYPE_CHECKING:
    from .._text.languages import Language
    from .._text.narrator import Narrator
    from .odds import Branch, Forecast
    from .options import Option

#: An entry of a game's history.
Told: TypeAlias = Move | Correction | Retraction | Ending


class _Questions:
    """The half of :class:`Game` that only reads."""

    __slots__ = ("_log", "_state")

    _log: Entry
    _state: State

    @property
    def catalog(self) -> Catalog:
        """The cards. A loaded game has those in its save: after the picks, all it can reach."""
        return self._state.setup.catalog

    @property
    def teams(self) -> tuple[tuple[str, ...], tuple[str, ...]] | None:
        """Each player's hero ids in the order of :class:`Attribute`, once they are revealed."""
        ids = tuple([hero.card.id for hero in self._state.heroes])
        return (ids[:3], ids[3:]) if ids else None

    @property
    def decks(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Each player's deck list."""
        return self._state.setup.decks

    @property
    def seed(self) -> int:
        """The seed. Keep it from the players."""
        return self._state.setup.seed.number

    @property
    def first_player(self) -> int:
        """The starter of round 1."""
        return self._state.setup.first_player

    @property
    def house_rules(self) -> HouseRules:
        """The variant of the rules in force."""
        return self._state.setup.house_rules

    @property
    def track_hands(self) -> bool:
        """Whether the game deals the runes itself."""
        return self._state.setup.track_hands

    @property
    def round(self) -> int:
        """The number of this round, or 0 while heroes are picked."""
        return self._state.round

    @property
    def phase(self) -> Phase:
        """A phase in which somebody must act, or ``Phase.OVER``."""
        return self._state.phase

    @property
    def starter(self) -> int:
        """The player who goes first in this round."""
        return self._state.starter

    @property
    def to_act(self) -> tuple[int, ...]:
        """Whom the game is waiting for, lowest first. A sealed step may wait for both."""
        return self._state.to_act

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or ``None`` while it goes on."""
        return self._state.outcome

    @property
    def history(self) -> tuple[Move | Correction | Retraction | Ending, ...]:
        """Every move so far. A new game with the same arguments and these moves repeats it.

        Where :meth:`adjust`, :meth:`retract` or :meth:`end` was called, the entry is a
        :class:`Correction`, a :class:`Retraction` or an :class:`Ending` instead.
        """
        return tuple([told(x.action, x.events) for x in _log.forwards(self._log) if x.action])

    def legal_actions(self, player: int) -> tuple[Action, ...]:
        """List what a player may do now, in a stable order. Empty if they are not to act."""
        if type(player) is not int or player not in (0, 1):
            player = require_player("player", player)
        return self._state.legal[player]

    def options(self, player: int) -> tuple[Option, ...]:
        """List every button of this step, lit or grey. Empty if the player is not to act.

        The actions of all of them together are just :meth:`legal_actions`.
        """
        from .options import options_of

        return options_of(self._state, require_player("player", player))

    def check(self, action: Action) -> Refusal | None:
        """Give the reason why an action is not legal now, or ``None`` if it is."""
        require_type("action", action, Action)
        return refusal_of(self._state, action)

    def _admit(self, action: Action) -> Action:
        """Give the listed action that equals this one, or raise the reason why there is none."""
        require_type("action", action, Action)
        listed = self._state.legal[action.player]
        if id(action) in map(id, listed):
            return action
        if (refusal := refusal_of(self._state, action)) is not None:
            raise IllegalAction(self.describe(refusal), refusal)
        return action if type(action) is Resign else listed[listed.index(action)]

    def odds(self, action: Action) -> tuple[Branch, ...]:
        """List the ways in which an action and its triggers can turn out, with exact chances.

        It stops before any reveal, draw or automatic step, so it depends only on the view of the
        player who acts. Dice that lead to one result are merged into one branch.

        Raises:
            IllegalAction: The rules refuse the action.
            TooManyBranches: More than 2,048 sequences of dice would have to be followed.
        """
        from .odds import odds_of

        return odds_of(self._state, self._admit(action))

    def forecast(self, action: Action) -> Mapping[Slot, Forecast]:
        """Sum up an action's :meth:`odds` for each hero whose life it may change.

        Raises:
            IllegalAction: The rules refuse the action.
        """
        from .odds import forecast_of

        return forecast_of(self._state, self._admit(action))

    def view(self, player: int | None) -> View:
        """Give what a player may know, or with ``None`` what a spectator may."""
        return view_of(self._state, player_or_none("player", player))

    def events(self, player: int | None, since: int = 0) -> tuple[Event, ...]:
        """Give the log as a player or a spectator may see it, from its ``since``-th event on."""
        player = player_or_none("player", player)
        return _log.events_for(self._log, player, require_int("since", since))

    def events_by_move(self, player: int | None) -> tuple[tuple[Event, ...], ...]:
        """Give :meth:`events` in groups: the set-up's, then those of each entry of the history.

        Group ``n`` leads to ``at(n)``. Their number gives away how many sealed choices have been
        made, so this is for replays, and not for a player while the game goes on.
        """
        player = player_or_none("player", player)
        return tuple([_log.seen_by(entry, player) for entry in _log.forwards(self._log)])

    def describe(
        self,
        thing: Action
        | Event
        | Refusal
        | Outcome
        | NeedsRoll
        | UnclearMove
        | View
        | Slot
        | ActiveStatus
        | tuple[str, int | str]
        | Told,
        /,
        lang: Language = "en",
        *,
        players: Sequence[str] | None = None,
    ) -> str:
        """Put something from this game into a sentence, with the cards' names.

        A :class:`Slot` gives its hero's name. An :class:`ActiveStatus` is told as it now stands,
        and so is a counter: one of the pairs in ``hero.values.items()``. A :class:`View` gives the
        board, in lines of at most 80 characters.

        Args:
            lang: As for :func:`describe`.
            players: The two players' names. Without them, player 0 is "Player 1".
        """
        from .._text.narration import narrate

        if type(thing) is View:
            from .._text.board import board

            return board(self._narrator(lang, players, [x.card for x in thing.heroes]), thing)
        if type(thing) is UnclearMove:
            from .notation import question

            return question(self._state, self._narrator(lang), thing.candidates)
        return narrate(self._narrator(lang, players), thing)

    def notation(self, action: Action, /, lang: Language = "en") -> str:
        """Write an action as a line that :meth:`parse` reads back: "Lina: Laguna Blade > Zeus"."""
        from .notation import notation

        require_type("action", action, Action)
        return notation(self._state, self._narrator(lang), action)

    def parse(self, text: str, player: int, lang: Language = "en") -> Action:
        """Give the legal action that a player means by a typed line, such as "lina laguna zeus".

        The line names the hero, the card and the target, in that order, by names in English or
        Spanish or by ids. Case, accents and punctuation do not matter. A word may be cut short or
        left out, as long as only one legal action fits. Resigning must be spelt out.

        Args:
            lang: The language of the errors' messages. Its words are understood too.

        Raises:
            IllegalAction: It means an action that the rules refuse.
            UnclearMove: It fits several legal actions, or no action at all.
        """
        from .notation import parse

        require_type("text", text, str)
        texts = [self._narrator(each) for each in dict.fromkeys([lang, "en", "es"])]
        return parse(self._state, texts, text, require_player("player", player))

    def label(self, status: ActiveStatus, /, lang: Language = "en") -> str:
        """Name a status for a board: by its keyword, as "Slow 2", or else by its card."""
        require_type("status", status, ActiveStatus)
        return self._narrator(lang).label(status)

    def _narrator(
        self, lang: Language, players: Sequence[str] | None = None, heroes: list[str] | None = None
    ) -> Narrator:
        from .._text.narrator import narrator_for

        heroes = [hero.card.id for hero in self._state.heroes] if heroes is None else heroes
        return narrator_for(lang, self.catalog, self.house_rules, tuple(heroes), players)

    def __str__(self) -> str:
        return self.describe(self.view(None))


def told(given: Input, events: tuple[Event, ...]) -> Told:
    """Make an entry of the history."""
    if isinstance(given, Action):
        return Move(given, _log.rolls_in(events))
    return attrs.evolve(given, rolls=_log.rolls_in(events)) if type(given) is Correction else given
