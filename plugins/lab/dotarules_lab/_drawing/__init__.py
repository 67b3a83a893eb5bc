"""Cards as HTML, for the printable sheets and for the Sphinx directive alike."""

from __future__ import annotations

from collections.abc import Iterable

import dotarules as dr

from .._words import Words
from .faces import Artist, Printable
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


def gallery(cards: Iterable[Printable], artist: Artist) -> str:
    """Draw each card once, for a page that links ``static/dotarules-cards.css``."""
    faces = [face for card in cards for face in artist.faces(card)]
    return render("gallery.html", faces, artist.words)
