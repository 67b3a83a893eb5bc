"""Making a catalog out of some of another's cards."""

import re
from collections.abc import Iterable, Mapping
from types import SimpleNamespace
from typing import Any, TypeAlias

import attrs

import dotarules as dr
from dotarules import effects as fx

#: A card that a pack offers. An ability comes with its hero.
Whole: TypeAlias = dr.Hero | dr.Item | dr.Rune
Named: TypeAlias = Whole | dr.Keyword


def whole_cards(catalog: dr.Catalog) -> dict[str, Whole]:
    return {**catalog.heroes, **catalog.items, **catalog.runes}


def needed_by(value: object, cards: Mapping[str, Named]) -> tuple[Named, ...]:
    """Give the cards and keywords that some words name, and those that these name in turn."""
    found: dict[str, Named] = {}
    pending = [value]
    while pending:
        words: list[Any] = fx.typed_words(pending.pop())
        for word in words:
            for held in attrs.astuple(word, recurse=False) if attrs.has(type(word)) else ():
                for text in held if isinstance(held, tuple) else [held]:
                    name = text.partition("/")[0] if isinstance(text, str) else ""
                    if name in cards and name not in found:
                        pending.append(found.setdefault(name, cards[name]))
    return tuple([found[name] for name in sorted(found)])


def catalog_of(offers: Iterable[Named | type[fx.Word]]) -> dr.Catalog:
    """Make a catalog of cards, keywords and classes that have full ids and tags."""
    packs: dict[str, list[object]] = {}
    for offer in offers:
        name = offer.tag if isinstance(offer, type) else offer.id
        packs.setdefault(name.partition(":")[0], []).append(_with_local_ids(offer))
    return dr.load_catalog([], plugins={name: _plugin(each) for name, each in packs.items()})


def _with_local_ids(value: Any) -> Any:
    """Give a card as its pack offered it."""
    if isinstance(value, tuple):
        return tuple(map(_with_local_ids, value))
    if isinstance(value, dr.Hero):
        fields = attrs.asdict(value, recurse=False).items()
        value = attrs.evolve(value, **{name: _with_local_ids(field) for name, field in fields})
    if isinstance(value, dr.Card | dr.Keyword):
        return attrs.evolve(value, id=re.split("[:/]", value.id)[-1])
    return value


def _plugin(offers: Iterable[object]) -> object:
    def hook(kind: type) -> object:
        return dr.hookimpl(lambda: [offer for offer in offers if isinstance(offer, kind)])

    return SimpleNamespace(
        dotarules_heroes=hook(dr.Hero),
        dotarules_items=hook(dr.Item),
        dotarules_runes=hook(dr.Rune),
        dotarules_keywords=hook(dr.Keyword),
        dotarules_effects=hook(type),
    )
