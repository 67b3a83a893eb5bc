"""The keywords and named counters that cards use."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

import dotarules as dr
from dotarules import effects as fx

from .._words import Words


def keywords_of(card: dr.Card, catalog: dr.Catalog, words: Words) -> list[dr.Keyword]:
    """List the keywords on a card's face, and those that their reminders mention in turn."""
    on_face = (*card.abilities, card.ultimate) if isinstance(card, dr.Hero) else card
    found = list({each.id: each for each in _named_in(on_face, catalog)}.values())
    for keyword in found:
        for inner in _named_in(keyword, catalog):
            if inner not in found and words.name(inner) in words.rules(keyword, catalog):
                found.append(inner)
    return found


def _named_in(value: object, catalog: dr.Catalog) -> Iterator[dr.Keyword]:
    """Go by ids and not by classes, since a condition or a pack's own word may name one too."""
    keywords = catalog.keywords
    for word in fx.typed_words(value) if keywords else ():
        kind: type = type(word)
        for field in attrs.fields(kind) if attrs.has(kind) else ():
            held = getattr(word, field.name)
            for each in held if isinstance(held, tuple) else [held]:
                if isinstance(each, str) and each in keywords:
                    yield keywords[each]


def is_counter(keyword: dr.Keyword) -> bool:
    return not (keyword.statuses or keyword.effects)


def has_reminder(keyword: dr.Keyword, words: Words) -> bool:
    """A counter needs no explaining, unless its author typed something."""
    return not is_counter(keyword) or bool(keyword.text_in(words.lang))


def title_of(keyword: dr.Keyword, words: Words, blank: str = "X") -> str:
    """Give a keyword's name, with a blank if cards give it a number."""
    name = words.name(keyword)
    name = name[0].upper() + name[1:]
    return f"{name} {blank}" if fx.X() in fx.typed_words(keyword) else name
