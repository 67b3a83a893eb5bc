"""The cards that a game is played with."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import islice
from types import MappingProxyType
from typing import Any, Final, TypeVar

from .cards import Ability, Card, Hero, Item, Rune
from .checks import CardId, Names, check_fields, hint, shown
from .errors import Message, either, joined, message_of
from .values import Attribute
from .walking import references, walk
from .words import Word

_Card = TypeVar("_Card", bound=Card)
_T = TypeVar("_T")

_ABSENT: Final[dict[tuple[str, ...], str]] = {
    ("item",): Message("there is no item"),
    ("ability",): Message("there is no ability"),
    ("ability", "item"): Message("there is no ability or item"),
    ("hero",): Message("there is no hero"),
    ("rune",): Message("there is no rune"),
}
_NOT_IN_PACK: Final[dict[tuple[str, ...], str]] = {
    ("ability",): Message("this pack has no ability"),
    ("item",): Message("this pack has no item"),
}


class UnfitCard(ValueError):
    """A card needs a class or another card that its catalog lacks, or could not be saved."""

    def __init__(self, card: str, field: object, fault: str, needs: str | None = None) -> None:
        super().__init__(
            Message("card {id}, {field}: {fault}", id=repr(card), field=field, fault=fault)
        )
        self.card = card
        #: The full id of the card that it names in vain, if that is the fault.
        self.needs = needs


class Catalog:
    """An immutable, picklable set of cards with full ids. Get one from :func:`load_catalog`.

    Every mapping is read-only and sorted by its keys.
    """

    def __init__(
        self,
        _packs: Iterable[str],
        _cards: Iterable[Hero | Item | Rune],
        _classes: Iterable[type[Word]],
    ) -> None:
        self._packs = tuple(sorted(_packs))
        self._effects = {kind.tag: kind for kind in sorted(_classes, key=lambda kind: kind.tag)}
        self._cards: dict[str, Card] = {}
        for card in sorted(with_abilities(_cards), key=lambda card: card.id):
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
        #: The ``id`` of each word on a card, which keeps it alive. All are checked. A game keeps
        #: here what it has worked out about each.
        self._printed: dict[int, Any] = {}
        self._memo: dict[Hashable, Any] = {}
        for card in self._cards.values():
            for name in ("effects", "passives", "active"):
                try:
                    words = self._admit(getattr(card, name, None))
                except (TypeError, ValueError) as error:
                    needs = getattr(error, "card", None)
                    raise UnfitCard(card.id, name, message_of(error), needs) from None
                self._printed.update(dict.fromkeys(map(id, words)))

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
    def effects(self) -> Mapping[str, type[Word]]:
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
    ) -> tuple[tuple[str, ...], tuple[Hero | Item | Rune, ...], tuple[type[Word], ...]]:
        cards = tuple(card for card in self._cards.values() if not isinstance(card, Ability))
        return self._packs, cards, tuple(self._effects.values())

    def _of_kind(self, kind: type[_Card]) -> dict[str, _Card]:
        return {key: card for key, card in self._cards.items() if isinstance(card, kind)}

    def _remembered(self, key: Hashable, make: Callable[[], _T]) -> _T:
        """Work something out once for these cards. It is freed with them."""
        if (value := self._memo.get(key)) is None:
            if len(self._memo) >= 10_000:
                self._memo.clear()
            value = self._memo[key] = make()
        return value

    def _find(self, card_id: object, *kinds: str) -> Any:
        """Look a card up, or raise a ``ValueError`` that offers the nearest real id."""
        if not isinstance(card_id, str):
            raise ValueError(f"expected the id of a card, not {shown(card_id)}")
        card = self._cards.get(card_id)
        if card is None or (kinds and kind_of(card) not in kinds):
            known = [x.id for x in self._cards.values() if not kinds or kind_of(x) in kinds]
            absent = _ABSENT.get(kinds, Message("there is no card"))
            error = ValueError(joined("", [absent, f" {shown(card_id)}", hint(card_id, known)]))
            vars(error)["card"] = card_id
            raise error
        return card

    def _admit(self, value: object) -> list[Word]:
        """List a value's words, if a save could hold them, and link the ids in them to cards."""
        words = list(walk(value))
        for word in words:
            kind = type(word)
            tag = str(getattr(kind, "tag", ""))
            if self._effects.get(tag) is kind:
                check_fields(kind.__name__, word)
            elif not kind.__module__.startswith("dotarules."):
                owner = tag.partition(":")[0]
                elsewhere = ":" in tag and owner not in self._packs
                raise ValueError(
                    f"the class {kind.__name__} is not registered: "
                    + (f"load the pack {shown(owner)} too, or " if elsewhere else "")
                    + "return it from the pack's dotarules_effects hook"
                )
            for _, card, names in references(word):
                if isinstance(card, CardId):
                    card.card, card.hero = (
                        self._cards.get(card),
                        self._cards.get(card.split("/")[0]),
                    )
                if not names.optional:
                    self._find(card, *names.kinds if len(names.kinds) == 1 else ())
        return words


class LocalIds:
    """The cards of one pack, which a word can name without knowing the pack's name."""

    def __init__(self) -> None:
        #: For each id, the cards that it may mean: their ids less the pack's name, and their kinds.
        self._paths: dict[str, dict[str, str]] = {}
        #: Whether every card could be read, so that an id which is not here names none.
        self.is_complete = True

    def add(self, path: str, kind: type) -> None:
        for local in (path, path.rpartition("/")[2]):
            self._paths.setdefault(local, {})[path] = kind.__name__.lower()

    def resolve(self, named: str, names: Names, home: str) -> str | None:
        """Find the card that a word on the hero, item or rune ``home`` names by a local id."""
        if ":" in named or not self.is_complete:
            return None
        paths = self._paths.get(named, {})
        # Every hero may have an ability of this id, so look up the sure answers before searching.
        for sure in (f"{home}/{named}", home):
            if paths.get(sure) in names.kinds:
                return sure
        found = [path for path, kind in sorted(paths.items()) if kind in names.kinds]
        found = [path for path in found if paths[path] != "rune"] or found
        if found[1:]:
            both = either(map(shown, found[:2]))
            raise ValueError(
                Message("{id} could be {both}: give them different ids", id=repr(named), both=both)
            )
        if not found:
            # Searching a huge pack for each of its mistakes would be slow.
            others = islice((x for x in self._paths if x != named and "/" not in x), 1_000)
            advice = hint(named, others) or Message(
                "; a card of another pack needs its full id, like 'base:dagon'"
            )
            absent = _NOT_IN_PACK.get(names.kinds, Message("this pack has no ability or item"))
            raise ValueError(joined("", [absent, f" {named!r}", advice]))
        return found[0]


def kind_of(card: Card) -> str:
    return type(card).__name__.lower()


def with_abilities(cards: Iterable[Hero | Item | Rune]) -> Iterable[Card]:
    for card in cards:
        yield card
        if isinstance(card, Hero):
            yield from card.all_abilities
