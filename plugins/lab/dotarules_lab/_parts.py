"""Looking inside cards, whatever words they are made of."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

import dotarules as dr
from dotarules import effects as fx


def parts(value: object) -> Iterator[object]:
    """Give a card, and every ability, word and table inside it, outermost first."""
    if isinstance(value, tuple):
        for member in value:
            yield from parts(member)
    elif attrs.has(kind := type(value)):
        yield value
        for field in attrs.fields(kind):
            yield from parts(getattr(value, field.name))


def is_resolved_by_hand(card: dr.Card) -> bool:
    """Tell whether the players must resolve some of a card, or of a hero's abilities."""
    return any(isinstance(part, fx.ByHand) for part in parts(card))
