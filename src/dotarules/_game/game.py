"""The referee: beginning a game, and all that changes it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, MutableMapping, Sequence
from itertools import islice
from typing import Any

from .._engine.table import State
from .._model.actions import Action, Correction, Ending, Input, Move, Retraction
from .._model.catalog import Catalog
from .._model.checks import checker, require_int, require_type, shown, whole
from .._model.errors import CannotReplay, NeedsRoll, NothingToUndo, SetupError
from .._model.house_rules import STANDARD_RULES, HouseRules
from .._model.values import Event, Phase, Slot
from .._model.views import View
from .._model.words import ActiveStatus, Status
from .._steps.round import STEPS, play, proceed, starter_of
from .._steps.step import TurnStep
from ..rules import ROUND_PHASES
from . import log as _log
from . import starts
from .corrections import carry_out, last_sealed
from .log import Entry, Past
from .plausible import Plausibility
from .positions import HeroPosition, Position, position_of, reopen, restore, resume
from .questions import _Questions, told
from .setup import Tags, check_arguments, make_seed, new_state, player_or_none, require_player

_MOST_ROLLS = 100_000


class Game(_Questions):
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
        house_rules: Other readings of the rules, or a variant.
        track_hands: ``False`` if the runes are real cards, which the game cannot see. A player
            may then play any rune of their deck unless all its copies are discarded.
        tags: Your own strings, such as the players' names. See :attr:`tags`.

    Raises:
        SetupError: A team or a deck is wrong.
    """

    __slots__ = ("_floor", "_past", "_tags")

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
        tags: Mapping[str, str] | None = None,
    ) -> None:
        state = new_state(
            catalog, teams, decks, make_seed(seed), first_player, house_rules, track_hands
        )
        self._state = state.copy()
        self._log = Entry(None, None, tuple(state.events), state.drawn, state)
        #: The number of moves that undo cannot take back.
        self._floor = 0
        self._past: Past | None = None
        self._tags = None if tags is None else Tags(tags)

    @classmethod
    def from_view(cls, catalog: Catalog, view: View, seed: int | None = None) -> Game:
        """Make a full game that agrees with a view, its secrets dealt at random from ``seed``.

        A fair bot searches on this, and not on :meth:`copy`. The new game has no history.

        Raises:
            SetupError: The view is not of a game with this catalog.
        """
        require_type("catalog", catalog, Catalog)
        require_type("view", view, View)
        return cls._resumed(starts.guess_state(catalog, view, make_seed(seed)))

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
        finished: Sequence[int] | None = None,
        decks: Sequence[Sequence[str]] | None = None,
        discards: Sequence[Sequence[str]] | None = None,
        hands: Sequence[Sequence[str]] | None = None,
        hand_sizes: Sequence[int] | None = None,
        seed: int | None = None,
        house_rules: HouseRules = STANDARD_RULES,
        track_hands: bool = True,
        tags: Mapping[str, str] | None = None,
        strict: bool = True,
    ) -> Game:
        """Start in mid-game, from what lies on a table. The arguments not listed are as above.

        If nobody has anything to do at that point, the game runs on to the next decision.

        Args:
            teams: Each player's three heroes, in any order. A defeated one has 0 life.
            round: The number of this round.
            starter: The player who goes first in this round.
            phase: One of steps 3 to 8. By default the first, with this round's mana gained.
            turn: In steps 5 to 8, the player whose go it is. By default the starter.
            finished: In steps 5 to 8, the players whose go is over. By default the starter, if it
                is the other's go and the rules let no further turn come to the starter.
            discards: The runes that each player has played since their deck was last refilled.
            hands: Each player's runes. By default they are dealt from the seed.
            hand_sizes: How many runes each player holds, if the hands are not given and not full.
            strict: ``False`` accepts a puzzle or a boss that no real game could reach: any
                abilities, items, cooldowns and hands in any round, and life above a hero's
                maximum, which is raised to match.

        Raises:
            SetupError: The rules forbid the position. The message names the place and the cause.
        """
        check_arguments(catalog, house_rules, track_hands)
        require_type("phase", phase, Phase)
        starter, key, places = require_player("starter", starter), make_seed(seed), list[str]()
        turn = starter if turn is None else require_player("turn", turn)
        if phase not in ROUND_PHASES[2:]:
            raise SetupError(
                f"phase must be one of steps 3 to 8, in which players choose, not {phase}"
            )
        if (turn != starter or finished) and not isinstance(STEPS[phase], TurnStep):
            raise SetupError(
                f"turn is only for steps 5 to 8: in {phase} both players choose at once"
            )
        if hands is not None and not track_hands:
            raise SetupError("hands cannot be given with track_hands=False")
        try:
            finished = starts.finished_players(finished, turn, starter, phase, house_rules)
            round = require_int("round", round, 1, house_rules.max_rounds)
            sizes = checker(tuple[int, int] | None)("hand_sizes", hand_sizes)
            heroes, places = starts.in_slot_order(catalog, teams)
            dealer = starts.Dealer(key) if track_hands else None
            position = Position(
                house_rules=house_rules,
                first_player=starter_of(round, starter),
                track_hands=track_hands,
                round=round,
                phase=phase,
                turn=turn,
                outcome=None,
                rolled=0,
                heroes=heroes,
                sides=starts.table_sides(
                    catalog, decks, discards, hands, sizes, finished, dealer, house_rules.hand_size
                ),
            )
            position = position if strict else starts.as_bosses(catalog, position, key)
            state = restore(catalog, position, key)
            Plausibility(state).check(strict)
        except ValueError as error:
            raise starts.in_callers_terms(error, places) from None
        resume(state, position)
        proceed(state)
        game = cls._resumed(state.copy(), Entry(None, None, tuple(state.events), state.drawn))
        game.tags = tags or {}
        return game

    @classmethod
    def _resumed(
        cls, state: State, log: Entry | None = None, start: Position | None = None
    ) -> Game:
        """Make a game that goes on from a state. It cannot undo its past, begun at ``start``."""
        game = object.__new__(cls)
        game._state, game._tags = state, None
        game._log = log or Entry(None, None, ())
        game._log.snapshot = state.copy()
        game._floor = game._log.moves
        game._past = Past(start, game._log) if game._floor else None
        return game

    @property
    def tags(self) -> MutableMapping[str, str]:
        """Your own strings, which saves and copies keep and no view shows. Change them freely.

        There may be 100, each with a name of up to 200 characters and a value of up to 2,000.
        """
        if self._tags is None:
            self._tags = Tags()
        return self._tags

    @tags.setter
    def tags(self, tags: Mapping[str, str]) -> None:
        self._tags = Tags(tags)

    @property
    def can_undo(self) -> bool:
        """Whether there is a move that :meth:`undo` can take back."""
        return self._log.moves > self._floor

    def apply(
        self, action: Action, rolls: Iterable[int] | None = None, *, roll_rest: bool = False
    ) -> tuple[Event, ...]:
        """Take an action, run on to the next decision, and give the public events.

        It is all or nothing: after any error the game is as it was.

        Args:
            action: One of :meth:`legal_actions`, or :class:`Resign`.
            rolls: The faces of real dice, for all that is rolled before somebody must act again.
            roll_rest: Whether the game rolls any further dice itself. With a :class:`Branch`'s
                ``rolls`` this steps into that branch, even if the next round begins with dice.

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
        before = None
        try:
            # Real dice often run out, so work on a copy. After any rarer failure, replay.
            if rolls is None:
                play(state, action)
            else:
                before = state
                state = self._state = _tried(state, action, rolls, roll_rest)
            events = tuple(state.events)
            self._log = Entry(log, action, events, state.drawn, None)
            state.events, state.drawn = [], ()
        except BaseException:  # Even a KeyboardInterrupt.
            self._state, self._log = before or _log.replay(log), log
            raise
        return events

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
        learned: Sequence[str] | None = None,
        values: Mapping[str, int | str] | None = None,
        marked: bool | None = None,
        attacked: bool | None = None,
        apply: Status | None = None,
        rounds: int | None = 1,
        by: Slot | None = None,
        rolls: Iterable[int] | None = None,
    ) -> tuple[Event, ...]:
        """Correct a living hero, run on to the next decision, and give the public events.

        Each argument up to ``attacked`` replaces that field of the :class:`HeroView`. This is the
        referee's call: never make it on a client's word. It is all or nothing, and :meth:`undo`
        takes it back.

        A correction sets off no trigger, and new ``items`` or ``statuses`` never heal. With
        ``life=0`` the hero is defeated, cannot cheat death, and sets off the triggers that wait for
        a defeat. If a hero's options in a sealed step change, it chooses again. ``rolls`` is as for
        :meth:`apply`.

        Args:
            apply: A status to put on the hero, as a card would. Its ``source`` is ``"referee"``.
            rounds: How long that lasts by rule 9.1, or ``None`` for the rest of the game.
            by: The hero that it comes from. By default it counts as from the bearer's own side.

        Raises:
            SetupError: The rules forbid the result, or the hero is not in play.
        """
        numbers = (life, mana, cooldowns, items, statuses)
        fix = Correction(hero, *numbers, (), learned, values, marked, attacked, apply, rounds, by)
        if apply is None and (rounds, by) != (1, None):
            raise TypeError("rounds and by are only for the status given as apply")
        if fix == Correction(hero):
            raise TypeError("adjust needs something to change, such as life, mana or items")
        return self._intervene(fix, rolls)

    def end(self, winner: int | None, reason: str | None = None) -> tuple[Event, ...]:
        """End the game by the referee's decision, and give the public events.

        This is for a time-out, an agreed draw or a variant's own victory. Like :meth:`adjust`, it
        is logged and can be undone, and no client can send it.

        Args:
            winner: 0, 1, or ``None`` for a draw.
            reason: Up to 200 characters of your own, which become the outcome's ``note``.

        Raises:
            SetupError: The game is over.
        """
        return self._intervene(Ending(player_or_none("winner", winner), reason), None)

    def _intervene(self, given: Input, rolls: Iterable[int] | None) -> tuple[Event, ...]:
        before, log = self._state, self._log
        state = _tried(before, given, rolls)
        events = tuple(state.events)
        entry = Entry(log, given, events, state.drawn, state)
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

    def frames(self, player: int | None) -> tuple[tuple[Event, View], ...]:
        """Give each event of the last entry of :attr:`history`, with the view just after it.

        The last view is that of :meth:`view`. In the others nobody is to act, and a hero's life
        may be below 0 until its defeat is told. They are made only when you ask.

        Raises:
            CannotReplay: That entry is from before the game was loaded: see :meth:`at`.
        """
        player, log = player_or_none("player", player), self._log
        if self._past is not None and not self.can_undo:
            log = self._past.replayed(log)
        return _log.frames(log, player) if log.moves else ()

    def undo(self) -> Move | Correction | Retraction | Ending:
        """Take back the last entry of the history and give it. Repeating it rolls the same dice.

        Raises:
            NothingToUndo: The game is at its start, or as it was loaded or made from a view.
        """
        state, last = self._state, self._log
        if not self.can_undo:
            raise NothingToUndo("there is no move to take back since the game began or was loaded")
        assert last.previous is not None
        assert last.action is not None
        move = told(last.action, last.events)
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
        twin._tags = self._tags.copy() if self._tags else None
        return twin

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __getstate__(self) -> object:
        # A state holds much that is worked out, so it travels as its position. The log travels as
        # a list, since a long chain would overflow the stack.
        log = [
            (x.action, x.events, x.drawn, x.snapshot and position_of(x.snapshot))
            for x in _log.forwards(self._log)
        ]
        start = self._past and self._past.start
        now = position_of(self._state)
        return self.catalog, self.seed, now, log, self._floor, start, self._tags

    def __setstate__(self, pickled: tuple[Any, ...]) -> None:
        catalog, seed, now, log, self._floor, start, self._tags = pickled
        self._state = reopen(catalog, now, key := make_seed(seed))
        last = None
        for action, events, drawn, position in log:
            snapshot = position and reopen(catalog, position, key)
            last = self._log = Entry(last, action, events, drawn, snapshot)
        self._past = Past(start, _log.earlier(self._log, self._floor)) if self._floor else None

    def __repr__(self) -> str:
        return f"<Game round={self.round} phase={self.phase} to_act={self.to_act}>"


def _tried(
    state: State, given: Input, rolls: Iterable[int] | None, roll_rest: bool = False
) -> State:
    """Carry out an input on a copy of the state, and give that if all goes well."""
    faces = None if rolls is None else _faces(rolls)
    while True:
        trial = state.copy()
        trial.rolls = faces and faces.copy()
        try:
            carry_out(trial, given)
            break
        except NeedsRoll:
            if faces is None or not roll_rest:
                raise
            faces = [trial.setup.seed.die(trial.rolled), *faces]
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
