"""One game of a pack's check: every move is verified, and a fault is traced to a card."""

import random
from itertools import product

import dotarules as dr

from .. import effects as fx
from .._game.plausible import reachable
from .._model.errors import Message, either, message_of
from ._invariants import Invariants
from ._locks import card_of, is_erratic
from ._texts import LANGUAGES

#: A save costs as much as dozens of moves.
_SAVE_EVERY = 90
_KEEP_NO_STATE = Message("keep values with ctx.remember() or ctx.tally, and roll with ctx.roll()")


class CheckFailed(dr.PackError):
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
        game: dr.Game | None = None,
        action: dr.Action | None = None,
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
    """A failed check. Its arguments are the reason, and then any cards that are known to be why."""


class CheckedGame:
    """Plays a game beside a twin that is saved and loaded as it goes."""

    def __init__(self, game: dr.Game) -> None:
        self._game, self._twin, self._invariants = game, game.copy(), Invariants(game)
        self._view, self._described = game.view(None), set[dr.Action | dr.Event]()
        # Counting from the seed makes each game save at different moments.
        self._moves = game.seed * 37

    def play(self, action: dr.Action) -> tuple[dr.Event, ...]:
        before = self._game.copy()
        self._moves += 1
        try:
            events = self._apply(before, action)
            self._invariants.check()
            things: list[dr.Action | dr.Event] = [action, *events]
            for thing, lang in product([x for x in things if x not in self._described], LANGUAGES):
                self._game.describe(thing, lang)
            self._described.update(things)
            if self._moves % _SAVE_EVERY == 0 or self._game.outcome is not None:
                self._twin = dr.loads(dr.dumps(game := self._game), dr.Game, catalog=game.catalog)
                if (self._twin.view(0), self._twin.events(0)) != (game.view(0), game.events(0)):
                    raise _Fault(
                        Message("a save loads as another game: {cure}", cure=_KEEP_NO_STATE)
                    )
        except Exception as error:
            raise self._failure(error, before, action) from error
        return events

    def _apply(self, before: dr.Game, action: dr.Action) -> tuple[dr.Event, ...]:
        shared_dice, shown = random.getstate(), self._view
        events = self._game.apply(action)
        if random.getstate() != shared_dice:
            raise _Fault(
                Message(
                    "it uses the random module, so games cannot be replayed: roll with ctx.roll()"
                )
            )
        for cut in (event for event in events if isinstance(event, dr.ChainCut)):
            raise _Fault(Message("triggers set each other off until the chain was cut"), *cut.cards)
        if before.view(None) != shown:
            raise _Fault(Message("a move changed a copy of the game: {cure}", cure=_KEEP_NO_STATE))
        self._view = self._game.view(None)
        if self._twin.apply(action) != events or self._twin.view(None) != self._view:
            raise _Fault(
                Message(
                    "the same move on a copy gave another result, so it has hidden state or "
                    "randomness: {cure}",
                    cure=_KEEP_NO_STATE,
                )
            )
        return events

    def _failure(self, error: Exception, before: dr.Game, action: dr.Action) -> CheckFailed:
        named = error.args[1:] if isinstance(error, _Fault) else [getattr(error, "card", None)]
        culprits = sorted(before.catalog.cards.keys() & named) or self._suspects(before, action)
        is_ours = isinstance(error, _Fault | dr.PackError)
        message = Message(
            "{cards} failed in the game with seed {seed}, round {round}, {phase}: {fault}",
            cards=either(culprits or [Message("a card")]),
            seed=str(before.seed),
            round=before.round,
            phase=str(before.phase),
            fault=message_of(error) if is_ours else f"{type(error).__name__}: {error}",
        )
        return CheckFailed(message, tuple(culprits), before.seed, before, action)

    def _suspects(self, before: dr.Game, action: dr.Action) -> list[str]:
        """List the cards whose own code could have run in a move, or those that fail alone too."""
        catalog, played = before.catalog, [*filter(None, [card_of(action)])]
        # A view would run their code again.
        heroes = before._state.heroes + self._game._state.heroes
        held = [status.source for hero in heroes for status in hero.passives + hero.statuses]
        in_play = sorted(reachable(catalog, played + held).keys() - catalog.heroes.keys())
        coded = [card for card in in_play if own_words(catalog, catalog.cards[card])]
        return [x for x in coded if is_erratic(catalog, catalog.cards[x])] or coded or played


def own_words(catalog: dr.Catalog, holder: object) -> list[fx.Word]:
    """List the words in a card or a word that are of a pack's own classes."""
    return [word for word in fx.walk(holder) if type(word) in catalog.effects.values()]
