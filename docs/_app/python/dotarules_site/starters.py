"""The shipped cards, as texts to start a draft from."""

from __future__ import annotations

import json

from dotarules_lab import _drawing, _export
from dotarules_lab._bad_input import BadInput
from dotarules_lab._drawing.faces import kind_of
from dotarules_lab._words import Words

import dotarules as dr

from .drafts import PACK


def listed(catalog: dr.Catalog, lang: str) -> list[dict[str, str]]:
    words = Words(lang)
    return [
        {"id": card.id, "name": words.name(card), "kind": kind_of(card, words)}
        for card in _drawing.in_reading_order(catalog, words)
    ]


def text_of(card: dr.Card, catalog: dr.Catalog) -> str:
    """Write a card as a pack file. One that needs Python gets a patch, which keeps its code."""
    assert not isinstance(card, dr.Ability)
    try:
        return _export.pack_file([card], catalog, PACK)
    except BadInput:
        abilities = (*card.abilities, card.ultimate) if isinstance(card, dr.Hero) else ()
        return "\n".join(map(_patch, (card, *abilities)))


def _patch(card: dr.Card) -> str:
    """Restate a card's name and numbers, which are what a designer is likely to change."""
    data = dr.to_data(card)
    numbers = {key: value for key, value in data.items() if type(value) is int}
    for key in ("stats", "bonus"):
        numbers |= {f"{key}.{name}": value for name, value in data.get(key, {}).items()}
    lines = [f'[patch."{card.id}"]', f"name = {json.dumps(card.name, ensure_ascii=False)}"]
    return "\n".join([*lines, *(f"{key} = {n}" for key, n in numbers.items() if n), ""])
