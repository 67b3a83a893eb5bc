"""The shipped cards, as texts to start a draft from."""

from __future__ import annotations

from typing import Any, TypeVar

import attrs
from dotarules_lab import _drawing, _export
from dotarules_lab._drawing.faces import kind_of
from dotarules_lab._words import Words

import dotarules as dr

from .artwork import PACK

_Card = TypeVar("_Card", bound=dr.Card)


def listed(catalog: dr.Catalog, lang: str) -> list[dict[str, str]]:
    words = Words(lang)
    return [
        {
            "id": card.id,
            "name": words.name(card),
            "kind": kind_of(card, words),
            "pack": card.id.partition(":")[0],
        }
        for card in _drawing.in_reading_order(catalog, words)
    ]


def text_of(card: dr.Card, catalog: dr.Catalog, lang: str) -> str:
    """Write a card as a pack file."""
    assert not isinstance(card, dr.Ability)
    return _export.pack_file([_written_in(card, lang)], catalog, PACK)


def _written_in(card: _Card, lang: str) -> _Card:
    """Make ``name`` the name that the author reads, and move the English one to ``names``."""
    changes: dict[str, Any] = {}
    if lang in card.names:
        others = {each: name for each, name in card.names.items() if each != lang}
        changes |= {"name": card.names[lang], "names": {"en": card.name} | others}
    if isinstance(card, dr.Hero):
        changes["abilities"] = [_written_in(each, lang) for each in card.abilities]
        changes["ultimate"] = _written_in(card.ultimate, lang)
        changes["spare"] = [_written_in(each, lang) for each in card.spare]
    return attrs.evolve(card, **changes)
