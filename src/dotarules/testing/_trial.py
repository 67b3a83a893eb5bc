"""One game of a pack's check: every move is verified, and a fault is traced to a card."""

from __future__ import annotations

import random
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import zip_longest
from types import FrameType

from .._cards.catalog import Catalog
from .._game.game import Game
from .._json import dumps, loads
from .._model.actions import Action
from .._model.context import Context
from .._model.errors import PackError, TooManyBranches
from .._model.events import ChainCut
from .._model.message import Message, either, message_of
from .._model.references import cards_named_by
from .._model.roles import Word, parts
from .._model.values import Event
from ._invariants import Invariants
from ._texts import LANGUAGES

#: A save holds the whole catalog, so it costs as much as dozens of moves.
_SAVE_EVERY = 90
_ODDS_EVERY = 5
_KEEP_NO_STATE = Message("keep values with ctx.remember() or ctx.tally, and roll with ctx.roll()")


class CheckFailed(PackError):
    """A pack loads, but :func:`check_pack` found a fault in it.

    Attributes:
        cards: The id of the card at fault, or of each that could be.
        seed: The seed of the game that showed it, or ``None`` if it showed before any game.
        game: That game, just before the move that failed.
        action: That move.
    """

    def __init__(
        self,
        message: str,
        cards: tuple[str, ...],
        seed: int | None = None,
        game: Game | None = None,
        action: Action | None = None,
    ) -> None:
        packs = {card.partition(":")[0] for card in cards}
        super().__init__(
            *(message, cards, seed, game, action),
            card=cards[0] if len(cards) == 1 else None,
            pack=packs.pop() if len(packs) == 1 else None,
        )
        self.cards = cards
        self.seed = seed
        self.game = game
        self.action = action


class _Fault(Exception):
    """A failed check, and the cards that it points to."""

    def __init__(self, reason: str, cards: Iterable[str | None] = ()) -> None:
        super().__init__(reason)
        self.cards = [card for card in cards if card]


class Trial:
    """Plays a game beside a twin that is saved and loaded as it goes."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._twin = game.copy()
        self._invariants = Invariants(game)
        # Counting from the seed makes each game save at different moments.
        self._moves = game.seed * 37

    def play(self, action: Action) -> tuple[Event, ...]:
        before = self.game.copy()
        self._moves += 1
        try:
            events = self._apply(before, action)
            self._invariants.check()
            self._check_texts(action, events)
            if self._moves % _ODDS_EVERY == 0:
                _check_odds(before, action)
            if self._moves % _SAVE_EVERY == 0 or self.game.outcome is not None:
                self._reload()
        except Exception as error:
            raise _failure(error, before, action) from error
        return events

    def _apply(self, before: Game, action: Action) -> tuple[Event, ...]:
        shared_dice, shown = random.getstate(), before.view(None)
        events = self.game.apply(action)
        if random.getstate() != shared_dice:
            raise _Fault(
                Message(
                    "it uses the random module, so games cannot be replayed: roll with ctx.roll()"
                ),
                _Trace(before, action).random_users,
            )
        for event in events:
            if isinstance(event, ChainCut):
                raise _Fault(
                    Message("triggers set each other off until the chain was cut"), event.cards
                )
        if before.view(None) != shown:
            raise _Fault(Message("a move changed a copy of the game: {cure}", cure=_KEEP_NO_STATE))
        again = self._twin.apply(action)
        if again != events or self._twin.view(None) != self.game.view(None):
            ran = _Trace(before, action).cards
            differing = next((x for x in zip_longest(events, again) if x[0] != x[1]), ())
            sources = {getattr(getattr(x, "status", x), "source", None) for x in differing}
            raise _Fault(
                Message(
                    "the same move on a copy gave another result, so it has hidden state or "
                    "randomness: {cure}",
                    cure=_KEEP_NO_STATE,
                ),
                sources & ran or ran,
            )
        return events

    def _check_texts(self, action: Action, events: tuple[Event, ...]) -> None:
        things: tuple[Action | Event, ...] = (action, *events)
        for thing in things:
            for lang in LANGUAGES:
                self.game.describe(thing, lang)

    def _reload(self) -> None:
        game = self.game
        self._twin = loads(dumps(game), Game, catalog=game.catalog)
        view = game.view(0)
        if self._twin.view(0) != view or self._twin.events(0) != game.events(0):
            raise _Fault(
                Message("a save loads as another game: {cure}", cure=_KEEP_NO_STATE),
                _custom_in_force(game),
            )
        if Game.from_view(game.catalog, view, seed=game.seed).view(0) != view:
            raise _Fault(
                Message("a game made from a view shows another view"), _custom_in_force(game)
            )


def _check_odds(game: Game, action: Action) -> None:
    with suppress(TooManyBranches):
        if sum(branch.probability for branch in game.odds(action)) != 1:
            raise _Fault(Message("the odds of a move do not sum to 1"))


class _Trace:
    """Repeats a move that failed, to see which cards' own code runs in it."""

    def __init__(self, game: Game, action: Action) -> None:
        self.cards: set[str] = set()
        self.random_users: set[str] = set()
        self._catalog = game.catalog
        self._classes = tuple(game.catalog.effects.values())
        self._dice = random.getstate()
        self._running: list[tuple[FrameType, set[str]]] = []
        profiler = sys.getprofile()
        if profiler is not None and not callable(profiler):  # cProfile's could not be put back.
            return
        sys.setprofile(self._note)
        try:
            with suppress(Exception):
                game.copy().apply(action)
        finally:
            sys.setprofile(profiler)

    def _note(self, frame: FrameType, moment: str, _: object) -> None:
        code = frame.f_code
        if moment not in ("call", "return") or not code.co_argcount or code.co_name[:2] == "__":
            return
        arguments = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
        if moment == "call" and isinstance(arguments[0], self._classes):
            self._note_dice()
            # A method with no context does not know its card, so it may be any that holds it.
            cards = {x.card for x in arguments if isinstance(x, Context)} or _holders(
                self._catalog, lambda part: part is arguments[0]
            )
            self._running.append((frame, cards))
            self.cards |= cards
        elif moment == "return" and self._running and self._running[-1][0] is frame:
            self._note_dice()
            self._running.pop()

    def _note_dice(self) -> None:
        before, self._dice = self._dice, random.getstate()
        if before != self._dice and self._running:
            self.random_users |= self._running[-1][1]


def _holders(catalog: Catalog, wanted: Callable[[Word], bool]) -> set[str]:
    cards = (*catalog.abilities.values(), *catalog.items.values(), *catalog.runes.values())
    return {card.id for card in cards if any(map(wanted, parts(card)))}


def _custom_in_force(game: Game) -> set[str]:
    """Give the cards whose own code has a status on some hero."""
    held = {x.source for hero in game.view(None).heroes for x in hero.passives + hero.statuses}
    return held & _holders(game.catalog, lambda part: part.tag in game.catalog.effects)


def _failure(error: Exception, before: Game, action: Action) -> CheckFailed:
    known = before.catalog.cards
    reason: str = message_of(error)
    if isinstance(error, _Fault):
        cards = set(error.cards)
    elif isinstance(error, PackError):
        cards = known.keys() & [error.card]
    else:
        reason, cards = f"{type(error).__name__}: {error}", set()
    played = set(cards_named_by(action)[:1]) & known.keys()
    culprits = tuple(
        sorted(cards or _Trace(before, action).cards or _custom_in_force(before) or played)
    )
    message = Message(
        "{cards} failed in the game with seed {seed}, round {round}, {phase}: {fault}",
        cards=either(culprits or [Message("a card")]),
        seed=str(before.seed),
        round=before.round,
        phase=str(before.phase),
        fault=reason,
    )
    return CheckFailed(message, culprits, before.seed, before, action)
