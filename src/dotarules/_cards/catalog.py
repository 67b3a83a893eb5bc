"""The cards that a game is played with."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, Final, TypeAlias, TypeVar, cast

from .. import effects as fx
from .._model.checks import hint, shown
from .._model.message import Message, joined, message_of
from .._model.queries import Amount, Condition, Selector
from .._model.references import references
from .._model.roles import WORDS, Effect, Status, Word, parts
from .._model.values import Attribute
from .cards import Ability, Card, Hero, Item, Rune
from .custom_classes import check_instance
from .unfit import UnfitCard, UnknownCard

Mechanic: TypeAlias = type[Effect] | type[Status] | type[Amount] | type[Condition] | type[Selector]
_Card = TypeVar("_Card", bound=Card)

BUILT_IN: Final[Mapping[str, Mechanic]] = {
    kind.tag: kind
    for kind in vars(fx).values()
    if isinstance(kind, type) and issubclass(kind, WORDS) and hasattr(kind, "tag")
}
_ABSENT: Final = {
    "item": Message("there is no item"),
    "card": Message("there is no card"),
    "ability": Message("there is no ability"),
}


class Catalog:
    """An immutable, picklable set of cards with full ids. Get one from :func:`load_catalog`.

    Every mapping is read-only and sorted by its keys.
    """

    def __init__(
        self,
        _packs: Iterable[str],
        _cards: Iterable[Hero | Item | Rune],
        _classes: Iterable[Mechanic],
    ) -> None:
        self._packs = tuple(sorted(_packs))
        self._effects = {kind.tag: kind for kind in sorted(_classes, key=lambda kind: kind.tag)}
        self._cards: dict[str, Card] = {}
        for card in sorted(_with_abilities(_cards), key=lambda card: card.id):
            if card.id in self._cards:
                raise ValueError(f"two cards have the id {card.id!r}")
            self._cards[card.id] = card
        self._heroes = self._of_kind(Hero)
        self._abilities = self._of_kind(Ability)
        self._items = self._of_kind(Item)
        self._runes = self._of_kind(Rune)
        self._by_attribute = {
            attribute: tuple(h.id for h in self._heroes.values() if h.attribute is attribute)
            for attribute in Attribute
        }
        self._by_tier = {
            tier: tuple(item.id for item in self._items.values() if item.tier == tier)
            for tier in (1, 2, 3)
        }
        self._deck = tuple(rune.id for rune in self._runes.values() for _ in range(rune.copies))
        #: The ``id`` of each effect and status on a card, which keeps it alive. All are checked.
        #: A game keeps here what it has worked out about each.
        self._printed: dict[int, Any] = {}
        #: And here, the passives that a card brings to each slot.
        self._passives: dict[object, Any] = {}
        #: And here, what each hero may equip next.
        self._shop: Any = None
        self._in_use: set[type] = set()
        for card in self._cards.values():
            self._check_card(card)

    @property
    def packs(self) -> tuple[str, ...]:
        """The names of the packs."""
        return self._packs

    @property
    def heroes(self) -> Mapping[str, Hero]:
        """The heroes, by id: ``"base:sven"``."""
        return MappingProxyType(self._heroes)

    @property
    def abilities(self) -> Mapping[str, Ability]:
        """The heroes' abilities and ultimates, by id: ``"base:sven/storm_hammer"``."""
        return MappingProxyType(self._abilities)

    @property
    def items(self) -> Mapping[str, Item]:
        """The items, by id."""
        return MappingProxyType(self._items)

    @property
    def runes(self) -> Mapping[str, Rune]:
        """The runes, by id."""
        return MappingProxyType(self._runes)

    @property
    def cards(self) -> Mapping[str, Card]:
        """All four kinds together, for looking up an event's ``source``."""
        return MappingProxyType(self._cards)

    @property
    def effects(self) -> Mapping[str, Mechanic]:
        """The classes of word that the packs register, by tag."""
        return MappingProxyType(self._effects)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Catalog):
            return NotImplemented
        return self._contents() == other._contents()

    def __hash__(self) -> int:
        return hash(tuple(self._cards))

    def __reduce__(self) -> tuple[object, ...]:
        return Catalog, self._contents()

    def __repr__(self) -> str:
        counts = f"{len(self._heroes)} heroes, {len(self._items)} items, {len(self._runes)} runes"
        return f"<Catalog of {', '.join(self._packs) or 'no pack'}: {counts}>"

    def _contents(
        self,
    ) -> tuple[tuple[str, ...], tuple[Hero | Item | Rune, ...], tuple[Mechanic, ...]]:
        cards = tuple(card for card in self._cards.values() if not isinstance(card, Ability))
        return self._packs, cards, tuple(self._effects.values())

    def _of_kind(self, kind: type[_Card]) -> dict[str, _Card]:
        return {key: card for key, card in self._cards.items() if isinstance(card, kind)}

    def _may_use(self, word: type) -> bool:
        """Tell whether a game could come to a built-in word. A pack's own code may run any."""
        return word in self._in_use or bool(self._effects)

    def _check_card(self, card: Card) -> None:
        for name in ("effects", "passives", "active"):
            try:
                found = self._check_parts(getattr(card, name, None))
                self._printed.update(dict.fromkeys(map(id, found)))
                self._in_use.update(map(type, found))
            except ValueError as error:
                needs = error.card if isinstance(error, UnknownCard) else None
                raise UnfitCard(card.id, name, message_of(error), needs) from None

    def _check_parts(self, value: object) -> list[Word]:
        """List a value's effects, if a save could hold them and the ids that they name exist."""
        found = list(parts(value))
        for part in found:
            kind = type(part)
            tag = str(getattr(kind, "tag", ""))
            if self._effects.get(tag) is kind:
                check_instance(kind.__name__, part)
            elif BUILT_IN.get(tag) is not kind:
                owner = tag.partition(":")[0]
                elsewhere = ":" in tag and owner not in self._packs
                raise ValueError(
                    f"the class {kind.__name__} is not registered: "
                    + (f"load the pack {shown(owner)} too, or " if elsewhere else "")
                    + "return it from the pack's dotarules_effects hook"
                )
            for named in references(part):
                if not named.weak:
                    cards = {"ability": self._abilities, "item": self._items}.get(
                        named.kind, self._cards
                    )
                    find(cast("dict[str, Card]", cards), named.card, named.kind)
        return found


def find(cards: Mapping[str, _Card], card_id: object, what: str) -> _Card:
    """Look a card up, or raise a ``ValueError`` that offers the nearest real id."""
    if not isinstance(card_id, str):
        raise ValueError(f"expected the id of a card, not {shown(card_id)}")
    if card_id not in cards:
        absent = [_ABSENT.get(what, f"there is no {what}"), f" {shown(card_id)}"]
        raise UnknownCard(joined("", [*absent, hint(card_id, cards)]), card_id)
    return cards[card_id]


def _with_abilities(cards: Iterable[Hero | Item | Rune]) -> Iterable[Card]:
    for card in cards:
        yield card
        if isinstance(card, Hero):
            yield from card.all_abilities
