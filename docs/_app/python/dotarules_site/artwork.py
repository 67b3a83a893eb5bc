"""How cards look, taken from the lab's drawing of the printed ones."""

from __future__ import annotations

from functools import cache, partial
from typing import Any

import attrs
from dotarules_lab._drawing.faces import Artist, _star
from dotarules_lab._pictures import Pictures
from dotarules_lab._words import Words

import dotarules as dr

#: The pack of the cards that are typed in the workshop.
PACK = "workshop"


class _NoPictures(Pictures):
    """A page has no folder to find pictures in, so each card gets its emblem."""

    def of(self, card: dr.Card) -> None:
        return None


class _Words(Words):
    def pack(self, name: str) -> str:
        return "taller" if (name, self.lang) == (PACK, "es") else super().pack(name)


def artist(catalog: dr.Catalog, lang: str) -> Artist:
    return Artist(catalog, _Words(lang), _NoPictures({}, ()))


def emblem(card: str) -> str:
    """Give the points of an SVG polygon."""
    return _star(card)


class Cards:
    """The cards of one game in one language. Each is written once."""

    def __init__(self, game: dr.Game, lang: str) -> None:
        self.lang = lang
        self._catalog = game.catalog
        house_rules = game.view(None).house_rules
        self._rules = partial(dr.describe, lang=lang, catalog=game.catalog, house_rules=house_rules)
        self.text, self.face = cache(self._text), cache(self._face)

    def _text(self, card_id: str) -> dict[str, str]:
        """Give the name and rules of a card or a keyword, for a list."""
        card = self._catalog.keywords.get(card_id) or self._catalog.cards[card_id]
        rules = self._rules(card)
        return {"id": card_id, "name": card.name_in(self.lang), "rules": rules}

    def _face(self, card_id: str, mode: str | None) -> dict[str, Any]:
        """Describe a card for the hand. An ability has no colour but its hero's."""
        card = self._catalog.cards[card_id]
        name = card.name_in(self.lang)
        if mode is not None:
            card, chosen = _in_mode(card, mode)
            name = f"{name}: {chosen.name_in(self.lang)}"
        named = {"id": card_id, "name": name, "emblem": emblem(card_id)}
        if isinstance(card, dr.Ability):
            text = self._rules(card)
            return named | {"style": None, "cost": card.cost, "stats": [], "rules": [("", text)]}
        drawn, *spare = artist(self._catalog, self.lang).faces(card)
        rules = [(each.heading, each.text) for each in drawn.paragraphs if not each.is_flavor]
        for each in spare:
            rules += [(f"{each.name} ({each.kind})", self.text(each.id)["rules"])]
        rules += [(each.heading, each.text) for each in drawn.reminders]
        return named | {"style": str(drawn.style), "cost": 0, "stats": drawn.stats, "rules": rules}


def _in_mode(card: Any, mode: str) -> tuple[dr.Card, dr.Mode]:
    """Give an ability or an item as it would be if it had only one of its modes, and that mode."""
    usable = getattr(card, "active", card)
    chosen = usable.uses[mode]
    alone = attrs.evolve(usable, modes=(), target=chosen.target, effects=chosen.effects)
    return (alone if usable is card else attrs.evolve(card, active=alone)), chosen
