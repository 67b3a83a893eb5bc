"""Fields that hold the id of a card. Each says so in its metadata."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Final, Literal, NamedTuple, TypeAlias

import attrs

CardKind: TypeAlias = Literal["card", "hero", "ability", "item", "rune"]

_KEY: Final = "names_card"


class Reference(NamedTuple):
    field: str
    card: str
    kind: CardKind
    #: Whether the card is only asked about, so that a catalog can do without it.
    weak: bool


def names(kind: CardKind, *, weak: bool = False) -> dict[str, object]:
    """Give the metadata of a field that holds a card's id, several of them, or ``None``."""
    return {_KEY: (kind, weak)}


def kind_named_by(field: "attrs.Attribute[Any]") -> CardKind | None:
    kind: CardKind | None = field.metadata.get(_KEY, (None,))[0]
    return kind


def references(value: Any) -> Iterator[Reference]:
    """List the cards that a word of a card names."""
    for field, kind, weak in _naming_fields(value.__class__):
        if (card := getattr(value, field)) is not None:
            yield Reference(field, card, kind, weak)


def cards_named_by(value: Any) -> list[str]:
    named: list[str] = []
    for field, _, _ in _naming_fields(value.__class__):
        if (held := getattr(value, field)) is not None:
            named += held if isinstance(held, tuple) else (held,)
    return named


@lru_cache(maxsize=512)
def _naming_fields(kind: type) -> list[tuple[str, CardKind, bool]]:
    fields = attrs.fields(kind) if attrs.has(kind) else ()
    return [(field.name, *field.metadata[_KEY]) for field in fields if _KEY in field.metadata]
