"""The referee."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, cast

import attrs

from .._cards.catalog import Catalog
from .._model.actions import Action, Move, Resign
from .._model.checks import require_int, require_type, shown, whole
from .._model.errors import CannotReplay, IllegalAction, NeedsRoll, NothingToUndo
from .._model.interventions import Correction, Retraction
from .._model.refusals import Refusal
from .._model.roles import ActiveStatus
from .._model.values import STANDARD_RULES, Event, HouseRules, Outcome, Phase, Slot
from .._model.views import View
from .._state.table import State
from .._state.viewing import view_of
from .._steps.round import play, refusal_of
from .._text import narration
from . import log as _log
from .from_view import guess_state
from .interventions import Deed, carry_out, last_sealed
from .log import SNAPSHOT_EVERY, Entry, Record
from .positions import HeroPosition, Position
from .replays import Past
from .setup import make_seed, new_state, require_player

if TYPE_CHECKING:
    from .._grammar.messages import Language
    from .forecasts import Forecast
    from .odds import Branch
    from .options import Option

_MOST_ROLLS = 100_000


class Game:
    """One game, from the picks to the winner.

    A game knows both hands and all the dice to come, and so does any copy, history or save of it.
    What is safe for a player is their :meth:`view`, their :meth:`events`, their :meth:`options`,
    and what :meth:`check`, :meth:`odds` and :meth:`forecast` say of an action of theirs. Use one
    game from one thread at a time.

    Args:
        catalog: The cards.
        teams: Each player's three hero ids, in any order. Without them the players pick.
        decks: Each player's rune ids. By default, ``copies`` of every rune in the catalog.
        seed: Decides every die and draw, the same on every Python and platform. By default it
            is taken from :mod:`secrets`. A player who can guess it can foresee the game.
        first_player: The starter of round 1. By default it is drawn from the seed.
        house_rules: Other readings of the rules.
        track_hands: ``False`` if the runes are real cards, which the game cannot see. A player
            may then play any rune of their deck unless all its copies are discarded.

    Raises:
        SetupError: A team or a deck is wrong.
    """

    __slots__ = ("_floor", "_log", "_past", "_state")

    def __init__(
        self,
        catalog: Catalog,
        teams: Sequence[Sequence[str]] | None = None,
        *,
        decks: Sequence[Sequence[str]] | None = None,
        seed: int | None = None,
        first_player: int | None = None,
        house_rules: HouseRules = STANDARD_RULES,
        track_hands: bool = True,
    ) -> None:
        state = new_state(
            catalog, teams, decks, make_seed(seed), first_player, house_rules, track_hands
        )
        self._state = state.copy()
        self._log: Entry = Entry(None, None, tuple(state.events), state.drawn, state)
        #: The number of moves that undo cannot take back.
        self._floor = 0
        self._past: Past | None = None

    @classmethod
    def from_view(cls, catalog: Catalog, view: View, seed: int | None = None) -> Game:
        """Make a full game that agrees with a view, its secrets dealt at random from ``seed``.

        A fair bot searches on this, and not on :meth:`copy`. The new game has no history.

        Raises:
            SetupError: The view is not of a game with this catalog.
        """
        require_type("catalog", catalog, Catalog)
        require_type("view", view, View)
        return cls._resumed(guess_state(catalog, view, make_seed(seed)), [Record(None, ())])

    @classmethod
    def from_position(
        cls,
        catalog: Catalog,
        teams: Sequence[Sequence[HeroPosition]],
        *,
        round: int,
        starter: int,
        phase: Phase = Phase.LEARN,
        turn: int | None = None,
        decks: Sequence[Sequence[str]] | None = None,
        discards: Sequence[Sequence[str]] | None = None,
        hands: Sequence[Sequence[str]] | None = None,
        seed: int | None = None,
        house_rules: HouseRules = STANDARD_RULES,
        track_hands: bool = True,
    ) -> Game:
        """Start in mid-game, from what lies on a table. The arguments not listed are as above.

        If nobody has anything to do at that point, the game runs on to the next decision.

        Args:
            teams: Each player's three heroes, in any order. A defeated one has 0 life.
            round: The number of this round.
            starter: The player who goes first in this round.
            phase: One of steps 3 to 8. By default the first, with this round's mana gained.
            turn: In steps 5 to 8, the player whose go it is. By default the starter.
            discards: The runes that each player has played since their deck was last refilled.
            hands: Each player's runes. By default they are dealt from the seed.

        Raises:
            SetupError: The rules forbid the position. The message names the place and the cause.
        """
        from .from_position import table_state

        state = table_state(
            catalog,
            teams,
            round,
            phase,
            starter,
            turn,
            decks,
            discards,
            hands,
            make_seed(seed),
            house_rules,
            track_hands,
        )
        return cls._resumed(state.copy(), [Record(None, tuple(state.events), state.drawn)])

    @classmethod
    def _resumed(cls, state: State, past: Sequence[Record], start: Position | None = None) -> Game:
        """Make a game that goes on from a state. It cannot undo its past, begun at ``start``."""
        game = object.__new__(cls)
        game._state = state
        game._log = _log.link(past)
        game._log.snapshot = state.copy()
        game._floor = game._log.moves
        game._past = Past(start, game._log) if game._floor else None
        return game

    @property
    def catalog(self) -> Catalog:
        """The cards. A loaded game has those that it was saved with."""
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
        """The readings of the rules in force."""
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
    def history(self) -> tuple[Move, ...]:
        """Every move so far. A new game with the same arguments and these moves repeats it.

        Where :meth:`adjust` or :meth:`retract` was called, the entry is a :class:`Correction` or
        a :class:`Retraction` instead. The annotation leaves those out, so that a program that calls
        neither need not rule them out for its type checker.
        """
        return tuple([_told(x.action, x.events) for x in _log.flatten(self._log) if x.action])

    @property
    def can_undo(self) -> bool:
        """Whether there is a move that :meth:`undo` can take back."""
        return self._log.moves > self._floor

    def legal_actions(self, player: int) -> tuple[Action, ...]:
        """List what a player may do now, in a stable order. Empty if they are not to act."""
        if type(player) is not int or not 0 <= player <= 1:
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

    def apply(self, action: Action, rolls: Iterable[int] | None = None) -> tuple[Event, ...]:
        """Take an action, run on to the next decision, and give the public events.

        It is all or nothing: after any error the game is as it was.

        Args:
            action: One of :meth:`legal_actions`, or :class:`Resign`.
            rolls: The faces of real dice, for all that is rolled before somebody must act again.

        Raises:
            IllegalAction: The rules refuse the action.
            NeedsRoll: ``rolls`` has too few dice.
            ValueError: ``rolls`` has too many, or a face outside 1 to 6.
            PackError: A card's own code failed.
        """
        state, log = self._state, self._log
        # Nearly every action is one of the very objects that were listed.
        for listed in state.legal[0] or state.legal[1]:
            if listed is action:
                break
        else:
            action = self._admit(action)
        # When a failure is to be expected, work on a copy. Otherwise replay if one comes.
        on_a_copy = rolls is not None or state.setup.has_custom_code
        before = state if on_a_copy else None
        try:
            if on_a_copy:
                state = self._state = _tried(state, action, rolls)
            else:
                play(state, action)
            events = tuple(state.events)
            snapshot = None if (log.moves + 1) % SNAPSHOT_EVERY else state.copy()
            self._log = Entry(log, action, events, state.drawn, snapshot)
            state.events, state.drawn = [], ()
        except BaseException:  # Even a KeyboardInterrupt.
            self._state, self._log = before or _log.replay(log), log
            raise
        return events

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
        """Sum up an action's :meth:`odds`, exactly, for each hero whose life it may change.

        Raises:
            IllegalAction: The rules refuse the action.
            TooManyBranches: As for :meth:`odds`.
        """
        from .forecasts import forecast_of

        return forecast_of(self._state, self._admit(action))

    def retract(self, player: int) -> Action:
        """Take back a player's last sealed choice, at any time until the reveal, and give it.

        The only event is :class:`ChoicesReopened`, if that player had finished.

        Raises:
            NothingToUndo: The player has no sealed choice.
        """
        action = last_sealed(self._state, require_player("player", player))
        self._intervene(Retraction(action), None)
        return action

    def adjust(
        self,
        hero: Slot,
        /,
        *,
        life: int | None = None,
        mana: int | None = None,
        cooldowns: Mapping[str, int] | None = None,
        items: Sequence[str] | None = None,
        statuses: Sequence[ActiveStatus] | None = None,
        rolls: Iterable[int] | None = None,
    ) -> tuple[Event, ...]:
        """Correct a living hero, run on to the next decision, and give the public events.

        Each argument given replaces that field of the :class:`HeroView`. This is the referee's
        call: never make it on a client's word. It is all or nothing, and :meth:`undo` takes it
        back.

        A correction sets off no trigger, and new items or statuses never heal. With ``life=0`` the
        hero is defeated, cannot cheat death, and sets off the triggers that wait for a defeat. A
        sealed choice that is no longer legal is taken back. ``rolls`` is as for :meth:`apply`.

        Raises:
            SetupError: The rules forbid the result, or the hero is not in play.
        """
        fix = Correction(hero, life, mana, cooldowns, items, statuses)
        if fix == Correction(hero):
            raise TypeError("adjust needs life, mana, cooldowns, items or statuses")
        return self._intervene(fix, rolls)

    def _intervene(self, deed: Deed, rolls: Iterable[int] | None) -> tuple[Event, ...]:
        before, log = self._state, self._log
        state = _tried(before, deed, rolls)
        events = tuple(state.events)
        entry = Entry(log, deed, events, state.drawn, state)
        try:
            self._state, self._log = state.copy(), entry
        except BaseException:
            self._state, self._log = before, log
            raise
        return events

    def at(self, entries: int) -> Game:
        """Give an independent game as this one was after so many entries of :attr:`history`.

        It can undo back to the start. A loaded game's past is first played through, once, to
        make sure that it leads to the saved position.

        Raises:
            CannotReplay: It does not, and ``entries`` is from before the game was loaded.
        """
        entries = require_int("entries", entries, 0, self._log.moves)
        twin = self.copy()
        if self._past is not None:
            try:
                twin._log, twin._floor, twin._past = self._past.replayed(self._log), 0, None
            except CannotReplay:
                if entries < self._floor:
                    raise
        twin._log = _log.earlier(twin._log, entries)
        twin._state = _log.replay(twin._log)
        return twin

    def undo(self) -> Move:
        """Take back the last entry of the history and give it. Repeating it rolls the same dice.

        Raises:
            NothingToUndo: The game is at its start, or as it was loaded or made from a view.
        """
        state, last = self._state, self._log
        if not self.can_undo:
            raise NothingToUndo("there is no move to take back since the game began or was loaded")
        assert last.previous is not None
        assert last.action is not None
        move = _told(last.action, last.events)
        try:
            self._state, self._log = _log.replay(last.previous), last.previous
        except BaseException:
            self._state, self._log = state, last
            raise
        return move

    def copy(self) -> Game:
        """Give an independent game, secrets and all, as quickly in round 100 as in round 1."""
        twin = object.__new__(type(self))
        twin._state = self._state.copy()
        twin._log = self._log
        twin._floor = self._floor
        twin._past = self._past
        return twin

    def view(self, player: int | None) -> View:
        """Give what a player may know, or with ``None`` what a spectator may."""
        if player is not None:
            player = require_player("player", player)
        return view_of(self._state, player)

    def events(self, player: int | None, since: int = 0) -> tuple[Event, ...]:
        """Give the log as a player or a spectator may see it, from its ``since``-th event on."""
        if player is not None:
            player = require_player("player", player)
        return _log.events_for(self._log, player, require_int("since", since))

    def events_by_move(self, player: int | None) -> tuple[tuple[Event, ...], ...]:
        """Give :meth:`events` in groups: the set-up's, then those of each entry of the history.

        Group ``n`` leads to ``at(n)``. Their number gives away how many sealed choices have been
        made, so this is for replays, and not for a player while the game goes on.
        """
        if player is not None:
            player = require_player("player", player)
        return tuple([_log.seen_by(entry, player) for entry in _log.backwards(self._log)][::-1])

    def describe(
        self,
        thing: Action
        | Event
        | Refusal
        | Outcome
        | NeedsRoll
        | Slot
        | ActiveStatus
        | tuple[str, int | str]
        | Move
        | Correction
        | Retraction,
        /,
        lang: Language = "en",
        *,
        players: Sequence[str] | None = None,
    ) -> str:
        """Put something from this game into a sentence, with the cards' names.

        A :class:`Slot` gives its hero's name. An :class:`ActiveStatus` is told as it now stands,
        and so is a counter: one of the pairs in ``hero.values.items()``.

        Args:
            lang: As for :func:`describe`.
            players: The two players' names. Without them, player 0 is "Player 1".
        """
        heroes = tuple([hero.card.id for hero in self._state.heroes])
        return narration.narrate(thing, lang, self._state.setup.catalog, heroes, players)

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __getstate__(self) -> object:
        return self._state, _log.flatten(self._log), self._floor, self._past and self._past.start

    def __setstate__(self, pickled: tuple[State, list[Record], int, Position | None]) -> None:
        self._state, entries, self._floor, start = pickled
        self._log = _log.link(entries)
        self._past = Past(start, _log.earlier(self._log, self._floor)) if self._floor else None

    def __repr__(self) -> str:
        return f"<Game round={self.round} phase={self.phase} to_act={self.to_act}>"


def _told(deed: Deed, events: tuple[Event, ...]) -> Move:
    """Make an entry of the history."""
    if isinstance(deed, Action):
        return Move(deed, _log.rolls_in(events))
    if isinstance(deed, Correction):
        deed = attrs.evolve(deed, rolls=_log.rolls_in(events))
    return cast(Move, deed)


def _tried(state: State, deed: Deed, rolls: Iterable[int] | None) -> State:
    """Carry out a deed on a copy of the state, and give that if all goes well."""
    trial = state.copy()
    trial.rolls = None if rolls is None else _faces(rolls)
    carry_out(trial, deed)
    if trial.rolls:
        raise ValueError(f"rolls has too many dice: {len(trial.rolls)} would be left over")
    trial.rolls = None
    return trial


def _faces(rolls: Iterable[int]) -> list[int]:
    if not isinstance(rolls, Iterable):
        raise TypeError(f"rolls must be a list of die faces, not {shown(rolls)}")
    faces = []
    for given in islice(rolls, _MOST_ROLLS):
        face = whole(given)
        if face is None or not 1 <= face <= 6:
            raise ValueError(f"rolls must be die faces from 1 to 6, not {shown(given)}")
        faces.append(face)
    return faces[::-1]
