"""How cards look, taken from the lab's drawing of the printed ones."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from dotarules_lab._drawing.faces import Artist, _star
from dotarules_lab._pictures import Pictures
from dotarules_lab._words import Words

import dotarules as dr


class _NoPictures(Pictures):
    """A page has no folder to find pictures in, so each card gets its emblem."""

    def of(self, card: dr.Card) -> None:
        return None


def artist(catalog: dr.Catalog, lang: str) -> Artist:
    return Artist(catalog, Words(lang), _NoPictures({}, ()))


def emblem(card: str) -> str:
    """Give the points of an SVG polygon."""
    return _star(card)


@lru_cache(maxsize=512)
def face(card_id: str, catalog: dr.Catalog, lang: str) -> dict[str, Any]:
    """Describe a card for the hand. An ability has no colour but its hero's."""
    card = catalog.cards[card_id]
    if isinstance(card, dr.Ability):
        rules = [("", dr.describe(card, lang, catalog=catalog))]
        return {"style": None, "emblem": emblem(card_id), "stats": [], "rules": rules}
    drawn = artist(catalog, lang).faces(card)[0]
    return {
        "style": str(drawn.style),
        "emblem": emblem(card_id),
        "stats": drawn.stats,
        "rules": [(each.heading, each.text) for each in drawn.paragraphs if not each.is_flavor],
    }
