"""The cards that a game is played with."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import islice
from types import MappingProxyType, SimpleNamespace
from typing import Any, Final, TypeVar

import attrs

from .cards import WORDS, Ability, Card, Hero, Item, Keyword, Mention, Offer, Rune, parts_of
from .checks import CardId, Names, check_fields, hint, shown
from .errors import Message, Mistake, at, either, joined, message_of
from .values import Attribute
from .walking import check_size, references, rewritten, typed_words, walk
from .words import Word

_Card = TypeVar("_Card", bound=Card | Keyword)
_T = TypeVar("_T")

_ABSENT: Final[dict[tuple[str, ...], str]] = {
    ("item",): Message("there is no item"),
    ("ability",): Message("there is no ability"),
    ("ability", "item"): Message("there is no ability or item"),
    ("hero",): Message("there is no hero"),
    ("rune",): Message("there is no rune"),
    ("keyword",): Message("there is no keyword"),
}
_NOT_IN_PACK: Final[dict[tuple[str, ...], str]] = {
    ("ability",): Message("this pack has no ability"),
    ("item",): Message("this pack has no item"),
    ("keyword",): Message("this pack has no keyword"),
    ("ability", "item"): Message("this pack has no ability or item"),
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
        _cards: Iterable[Offer],
        _classes: Iterable[type[Word]],
        _mentions: Iterable[Mention] = (),
    ) -> None:
        self._mentions = {card.id: card for card in _mentions}
        self._packs = tuple(sorted(_packs))
        self._effects = {kind.tag: kind for kind in sorted(_classes, key=lambda kind: kind.tag)}
        #: All that an id can name.
        self._named: dict[str, Any] = {}
        for card in sorted(with_abilities(_cards), key=lambda card: card.id):
            if card.id in self._named:
                raise ValueError(f"two cards have the id {card.id!r}")
            self._named[card.id] = card
        self._keywords = self._of_kind(Keyword)
        self._cards = {key: x for key, x in self._named.items() if key not in self._keywords}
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
        worded = [card for card in self._named.values() if not isinstance(card, Hero)]
        typed = {card.id: self._tied(card) for card in worded}
        for card in sorted(worded, key=lambda card: type(card) is not Keyword):
            try:
                check_keywords(card, typed[card.id])
            except Mistake as error:
                raise UnfitCard(card.id, error.path[0], error.reason) from None
            self._printed.update(dict.fromkeys(map(id, walk(card))))

    def _tied(self, card: Card | Keyword) -> list[Word]:
        words = []
        for name in [x for x in (*WORDS, "active", "modes") if getattr(card, x, ())]:
            try:
                for word in typed_words(getattr(card, name)):
                    words.append(link_ids(self._admit(word), self._known))
            except (TypeError, ValueError) as error:
                needs = getattr(error, "card", None)
                raise UnfitCard(card.id, name, message_of(error), needs) from None
        return words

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
    def keywords(self) -> Mapping[str, Keyword]:
        """The keywords and the named counters, by id."""
        return MappingProxyType(self._keywords)

    @property
    def effects(self) -> Mapping[str, type[Word]]:
        """The classes of word that the packs register, by tag."""
        return MappingProxyType(self._effects)

    def link(self, value: _T) -> _T:
        """Give a word that was made outside any card, with its full ids tied to these cards.

        Only then does a keyword in it have its meaning.

        Raises:
            ValueError: It names a card in vain, or its class is not registered.
        """

        def tied(word: Any) -> Word:
            ids = references(self._admit(word))
            new = {name: str(x) for name, x, _ in ids if vars(x).get("card") is not self._known(x)}
            return link_ids(attrs.evolve(word, **new), self._known) if new else word

        value = rewritten(value, tied)
        check_keywords(SimpleNamespace(statuses=(value,)), typed_words(value))
        return value

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Catalog):
            return NotImplemented
        return self._contents() == other._contents()

    def __hash__(self) -> int:
        return hash(tuple(self._named))

    def __reduce__(self) -> tuple[object, ...]:
        return Catalog, (*self._contents(), tuple(self._mentions.values()))

    def __repr__(self) -> str:
        counts = f"{len(self._heroes)} heroes, {len(self._items)} items, {len(self._runes)} runes"
        return f"<Catalog of {', '.join(self._packs) or 'no pack'}: {counts}>"

    def _contents(self) -> tuple[tuple[str, ...], tuple[Offer, ...], tuple[type[Word], ...]]:
        cards = tuple(card for card in self._named.values() if not isinstance(card, Ability))
        return self._packs, cards, tuple(self._effects.values())

    def _known(self, card_id: str) -> Any:
        return self._named.get(card_id) or self._mentions.get(card_id)

    def _of_kind(self, kind: type[_Card]) -> dict[str, _Card]:
        return {key: card for key, card in self._named.items() if isinstance(card, kind)}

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
        card = self._named.get(card_id)
        if card is None or (kinds and kind_of(card) not in kinds):
            known = [x.id for x in self._named.values() if not kinds or kind_of(x) in kinds]
            absent = _ABSENT.get(kinds, Message("there is no card"))
            pack, colon, _ = card_id.partition(":")
            advice = hint(card_id, known)
            if colon and pack not in self._packs and card_id.partition(":")[2] not in advice:
                advice = Message("; the pack {name} is not loaded", name=shown(pack))
            error = ValueError(joined("", [absent, f" {shown(card_id)}", advice]))
            vars(error)["card"] = card_id
            raise error
        return card

    def _admit(self, word: Word) -> Word:
        """Refuse a word that a save could not hold, or that names a card in vain."""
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
            if not names.optional:
                self._find(card, *names.kinds if len(names.kinds) == 1 else ())
        return word


def link_ids(word: Word, named: Callable[[str], Any]) -> Word:
    """Tie the ids in a word to the cards that they name."""
    for _, card, _ in references(word):
        if isinstance(card, CardId):
            card.card, card.hero = named(card), named(card.partition("/")[0])
    return word


def check_keywords(card: object, typed: Iterable[Word]) -> None:
    """Check a card or some words again, now that the keywords ``typed`` there have a meaning."""
    if not any("keyword" in names.kinds for word in typed for _, _, names in references(word)):
        return
    for path, part in parts_of(card):
        for name in WORDS:
            if words := getattr(part, name, ()):
                with at(*path, name):
                    check_size("", words)
                    for word in [x for x in walk(words) if not isinstance(x, str)]:
                        word.__attrs_post_init__()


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
        found = [path for path in found if paths[path] == "keyword"] or found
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
            if "keyword" in paths.values() and "item" in names.kinds:
                advice = Message('; for a keyword, write {{ under = "{id}" }}', id=named)
            absent = _NOT_IN_PACK.get(names.kinds, Message("this pack has no card or keyword"))
            raise ValueError(joined("", [absent, f" {named!r}", advice]))
        return found[0]


def kind_of(card: Card | Keyword) -> str:
    return type(card).__name__.lower()


def with_abilities(cards: Iterable[Offer]) -> Iterable[Card | Keyword]:
    for card in cards:
        yield card
        if isinstance(card, Hero):
            yield from card.all_abilities
