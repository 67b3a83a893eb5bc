"""The names that sentences about one game use."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from functools import lru_cache

from .._cards.catalog import Catalog
from .._grammar.clauses import Name
from .._grammar.messages import Messages
from .._grammar.wording import Wording, printable
from .._model.checks import require_type, shown
from .._model.identity import Same
from .._model.roles import ActiveStatus, Status
from .._model.values import SLOTS, Slot


class Narrator(Wording):
    """The wording of one game, about one hero or none. Games with the same names share it."""

    __slots__ = ("_card_names", "_players", "_slots", "about_hero", "told")

    def __init__(
        self,
        messages: Messages,
        catalog: Catalog,
        heroes: Sequence[str],
        players: Sequence[str] | None,
    ) -> None:
        super().__init__(messages, catalog._cards)
        self._card_names = _card_names(messages, Same(catalog))
        self._players = [Name(printable(name)) for name in players or ()] or [
            Name(self.say("Player {number}", number=number)) for number in (1, 2)
        ]
        self._slots = dict(zip(SLOTS, self._names(heroes), strict=True))
        #: Recent sentences, by the ``id`` of what each tells, which is kept alive beside it.
        self.told: dict[int, tuple[object, str]] = {}
        #: The same, with each hero in turn as its subject.
        self.about_hero: dict[object, Narrator] = {}
        for slot, name in self._slots.items():
            self.about_hero[slot] = twin = copy(self)
            twin.hero = name

    def _names(self, heroes: Sequence[str]) -> list[Name]:
        if not heroes:
            return [
                Name(
                    self.say(
                        "{attribute} hero ({player})",
                        attribute=self.term(slot.attribute),
                        player=self.player(slot.player),
                    )
                )
                for slot in SLOTS
            ]
        names = [self._name(hero) for hero in heroes]
        return [
            Name(f"{name} ({self.player(slot.player)})") if names.count(name) > 1 else name
            for slot, name in zip(SLOTS, names, strict=True)
        ]

    def player(self, player: int) -> str:
        if player in (0, 1):
            return self._players[player]
        return self.say("Player {number}", number=player + 1)

    def card(self, card_id: str | None) -> str:
        """Name a card. An id that a client made up is quoted and escaped."""
        return self._card_names.get(card_id) or shown(card_id)

    def slot(self, slot: Slot) -> str:
        return self._slots[slot]

    def on(self, held: ActiveStatus, bearer: Slot | None) -> Wording:
        """Give the wording for the parts of a status."""
        return self._but(owner=self._owner(held), side=_side(held, bearer))

    def _owner(self, held: ActiveStatus) -> str:
        return self.say("the card's hero") if held.by is None else self.slot(held.by)

    def held(self, held: ActiveStatus, bearer: Slot | None, tally: int = 0) -> str:
        """Write the clause of a status on the hero that the sentence is about."""
        return _status_clause(
            self, Same(held.status), self._owner(held), _side(held, bearer), tally
        )


def _side(held: ActiveStatus, bearer: Slot | None) -> str | None:
    return None if bearer is None else "ally" if held.player == bearer.player else "enemy"


@lru_cache(maxsize=4096)
def _status_clause(
    text: Narrator, status: Same[Status], owner: str, side: str | None, tally: int
) -> str:
    clause = text._but(owner=owner, side=side, tally=tally).status(status.value)
    return clause if text.hero in clause else text.say("on {hero}: {status}", status=clause)


@lru_cache(maxsize=32)
def _card_names(messages: Messages, catalog: Same[Catalog]) -> dict[str | None, Name]:
    text = Wording(messages, catalog.value._cards)
    return {None: Name("?"), **{card: text._name(card) for card in catalog.value._cards}}


@lru_cache(maxsize=128)
def narrator(
    messages: Messages,
    catalog: Same[Catalog],
    heroes: tuple[str, ...],
    players: tuple[str, ...] | None,
) -> Narrator:
    return Narrator(messages, catalog.value, heroes, players)


def checked_names(players: Sequence[str]) -> tuple[str, ...]:
    if isinstance(players, str | bytes) or not isinstance(players, Sequence) or len(players) != 2:
        raise TypeError(f"players must be a list of two names, not {shown(players)}")
    for name in players:
        require_type("a player's name", name, str)
    return tuple(players)
