"""The shipped cards, as texts to start a draft from."""

from __future__ import annotations

import json
from typing import Any, TypeVar

import attrs
from dotarules_lab import _drawing, _export
from dotarules_lab._bad_input import BadInput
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
    """Write a card as a pack file. One that needs Python gets a patch, which keeps its code."""
    assert not isinstance(card, dr.Ability)
    try:
        return _export.pack_file([_written_in(card, lang)], catalog, PACK)
    except BadInput:
        abilities = (*card.abilities, card.ultimate) if isinstance(card, dr.Hero) else ()
        return "\n".join(_patch(each, lang) for each in (card, *abilities))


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


def _patch(card: dr.Card, lang: str) -> str:
    """Restate a card's name and numbers, which are what a designer is likely to change."""
    data = dr.to_data(card)
    numbers = {key: value for key, value in data.items() if type(value) is int}
    for key in ("stats", "bonus"):
        numbers |= {f"{key}.{name}": value for name, value in data.get(key, {}).items()}
    named = f"names.{lang}" if lang in card.names else "name"
    name = json.dumps(card.name_in(lang), ensure_ascii=False)
    lines = [f'[patch."{card.id}"]', f"{named} = {name}"]
    return "\n".join([*lines, *(f"{key} = {n}" for key, n in numbers.items() if n), ""])
