"""Cards as HTML, for the printable sheets and for the Sphinx directive alike."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable

import dotarules as dr

from .._words import Words
from .faces import Artist, Printable
from .facets import facets, menus
from .keywords import has_reminder
from .templates import render


def in_reading_order(catalog: dr.Catalog, words: Words) -> list[Printable]:
    """List heroes by attribute, items by tier, then runes, and each group by name."""
    attributes = list(dr.Attribute)
    return [
        *sorted(
            catalog.heroes.values(), key=lambda c: (attributes.index(c.attribute), words.name(c))
        ),
        *sorted(catalog.items.values(), key=lambda c: (c.tier, words.name(c))),
        *sorted(catalog.runes.values(), key=words.name),
    ]


def explained_keywords(catalog: dr.Catalog, words: Words) -> list[dr.Keyword]:
    """List by name the keywords that have a reminder."""
    return sorted((x for x in catalog.keywords.values() if has_reminder(x, words)), key=words.name)


def gallery(
    cards: Iterable[Printable | dr.Keyword], artist: Artist, anchors: Collection[str] = ()
) -> str:
    """Draw each card once, for a page that links ``static/dotarules-cards.css``.

    A card or an ability whose id is among ``anchors`` gets that id in the page.
    """
    entries = [
        (face, json.dumps(facets(drawn, artist), ensure_ascii=False, separators=(",", ":")))
        for card in cards
        for drawn, face in zip(
            (card, *getattr(card, "spare", ())),
            [artist.keyword(card)] if isinstance(card, dr.Keyword) else artist.faces(card),
            strict=True,
        )
    ]
    faces = [face for face, _ in entries]
    return render("gallery.html", faces, artist.words, entries=entries, anchors=anchors)


def filters(words: Words) -> str:
    """Give the form that ``static/dotarules-filters.js`` fills with choices."""
    return render("filters.html", [], words, menus=menus(words))
