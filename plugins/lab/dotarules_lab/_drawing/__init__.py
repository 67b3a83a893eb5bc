"""Cards as HTML, for the printable sheets and for the Sphinx directive alike."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable

import dotarules as dr

from .._words import Words
from .faces import Artist, Printable
from .facets import facets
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


def gallery(cards: Iterable[Printable], artist: Artist, anchors: Collection[str] = ()) -> str:
    """Draw each card once, for a page that links ``static/dotarules-cards.css``.

    A card or an ability whose id is among ``anchors`` gets that id in the page.
    """
    entries = [
        (face, json.dumps(list(facets(card, artist.words).items()), ensure_ascii=False))
        for card in cards
        for face in artist.faces(card)
    ]
    faces = [face for face, _ in entries]
    return render("gallery.html", faces, artist.words, entries=entries, anchors=anchors)


def filters(words: Words) -> str:
    """Give the form that ``static/dotarules-filters.js`` fills with menus."""
    return render("filters.html", [], words)
