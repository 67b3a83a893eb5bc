"""Cards as HTML, for the printable sheets and for the Sphinx directive alike."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

import dotarules as dr

from .._words import Words
from .faces import Face, face_of, reminder
from .fitting import fitted

if TYPE_CHECKING:
    from jinja2 import Environment

_CARDS_ON_A_SHEET = 9
_PLAYERS = 2


def in_reading_order(catalog: dr.Catalog, words: Words) -> list[dr.Hero | dr.Item | dr.Rune]:
    """List heroes by attribute, items by tier, then runes, and each group by name."""
    attributes = list(dr.Attribute)
    return [
        *sorted(
            catalog.heroes.values(), key=lambda c: (attributes.index(c.attribute), words.name(c))
        ),
        *sorted(catalog.items.values(), key=lambda c: (c.tier, words.name(c))),
        *sorted(catalog.runes.values(), key=words.name),
    ]


def gallery(cards: Iterable[dr.Hero | dr.Item | dr.Rune], words: Words) -> str:
    """Draw each card once, for a page that links ``static/dotarules-cards.css``."""
    faces = [face_of(card, words) for card in cards]
    return _templates().get_template("gallery.html").render(faces=faces, lang=words.lang)


def table_set(catalog: dr.Catalog, words: Words, item_copies: int) -> list[Face]:
    """List the printed cards of a game: both players may pick one hero, and each has a deck."""
    faces: list[Face] = []
    for card in in_reading_order(catalog, words):
        match card:
            case dr.Hero():
                copies = _PLAYERS
            case dr.Item():
                copies = item_copies
            case dr.Rune():
                copies = _PLAYERS * card.copies
        faces += fitted(face_of(card, words)) * copies
    return faces + fitted(reminder(words)) * _PLAYERS


def sheets(faces: list[Face], words: Words) -> tuple[str, int]:
    """Give a self-contained page to print, and its number of sheets."""
    starts = range(0, len(faces), _CARDS_ON_A_SHEET)
    pages = [faces[start : start + _CARDS_ON_A_SHEET] for start in starts]
    advice = words.say(
        "Print at 100% scale on A4 or Letter paper, without headers and footers. "
        "Each card is 63 by 88 mm. You also need a die, and coins or paper for life and mana."
    )
    template = _templates().get_template("sheets.html")
    return template.render(pages=pages, lang=words.lang, advice=advice), len(pages)


@cache
def _templates() -> Environment:
    from jinja2 import Environment, PackageLoader, StrictUndefined

    return Environment(
        loader=PackageLoader(__name__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
