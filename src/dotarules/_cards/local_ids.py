"""Making a pack's local ids full: those of its cards, and those that its effects name."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice
from typing import Any, Final

import attrs

from .._model.checks import hint, shown
from .._model.message import Message, either, joined, message_of
from .._model.references import Reference, references
from .._model.roles import parts
from .cards import Hero, Item, Rune
from .unfit import UnfitCard
from .work import check_work

#: Ids searched for a near spelling. Searching a huge pack for each of its mistakes would be slow.
_MOST_COMPARED: Final = 1_000
_ABSENT: Final = {
    "ability": Message("this pack has no ability"),
    "item": Message("this pack has no item"),
    "card": Message("this pack has no ability or item"),
}


class LocalIds:
    """The cards of one pack that an effect can name without knowing the pack's name."""

    def __init__(self) -> None:
        #: For each local id, the full ids that end in it, less the pack's name.
        self._paths: dict[str, set[str]] = {}

    def add_ability(self, hero: str, ability: str) -> None:
        self._paths.setdefault(ability, set()).add(f"{hero}/{ability}")

    def add_item(self, item: str) -> None:
        self._paths.setdefault(item, set()).add(item)

    def resolve(self, reference: Reference, home: str) -> str | None:
        """Find the card that a word on the hero, item or rune ``home`` names by a local id."""
        named, kind = reference.card, reference.kind
        if ":" in named:
            return None
        paths = self._paths.get(named, set())

        def fits(path: str) -> bool:
            return kind == "card" or ("/" in path) == (kind == "ability")

        # Every hero may have an ability of this id, so look up the sure answers before searching.
        for sure in (f"{home}/{named}", named if kind == "item" else home):
            if sure in paths and fits(sure):
                return sure
        found = sorted(filter(fits, paths))
        if len(found) > 1:
            both = either(map(shown, found[:2]))
            raise ValueError(
                Message("{id} could be {both}: give them different ids", id=repr(named), both=both)
            )
        if not found:
            advice = hint(named, islice(filter(named.__ne__, self._paths), _MOST_COMPARED))
            advice = advice or Message(
                "; a card of another pack needs its full id, like 'base:dagon'"
            )
            raise ValueError(joined("", [_ABSENT[kind], f" {named!r}", advice]))
        return found[0]


def qualified(pack: str, cards: Sequence[Hero | Item | Rune]) -> list[Hero | Item | Rune]:
    """Give a pack's cards with full ids, or raise a ``ValueError`` that names card and field."""
    ids, seen = LocalIds(), set()
    for card in cards:
        if card.id in seen:
            raise ValueError(f"duplicate id {card.id!r}: no two heroes, items or runes share an id")
        seen.add(card.id)
        if isinstance(card, Item):
            ids.add_item(card.id)
        elif isinstance(card, Hero):
            for ability in card.all_abilities:
                ids.add_ability(card.id, ability.id)
    return [_Qualifier(pack, ids, card.id).card(card, f"{pack}:") for card in cards]


@attrs.frozen
class _Qualifier:
    pack: str
    ids: LocalIds
    home: str

    def card(self, card: Any, prefix: str) -> Any:
        if ":" in card.id:
            local = repr(re.split("[:/]", card.id)[-1])
            raise UnfitCard(
                card.id, "id", Message("a pack writes local ids, such as {id}", id=local)
            )
        full = prefix + card.id
        changes: dict[str, Any] = {"id": full}
        if isinstance(card, Hero):
            changes["abilities"] = [self.card(ability, f"{full}/") for ability in card.abilities]
            changes["ultimate"] = self.card(card.ultimate, f"{full}/")
            changes["spare"] = [self.card(ability, f"{full}/") for ability in card.spare]
        for name in ("effects", "passives", "active"):
            value = getattr(card, name, None)
            try:
                check_work(value, getattr(card, "target", None))
                if _names_cards(value):
                    changes[name] = self._linked(value)
            except ValueError as error:
                raise UnfitCard(full, name, message_of(error)) from None
        return attrs.evolve(card, **changes)

    def _linked(self, value: Any) -> Any:
        if not _names_cards(value):
            return value
        if isinstance(value, tuple):
            return tuple(map(self._linked, value))
        fields = [field for field in attrs.fields(type(value)) if field.init]
        changes = {field.alias: self._linked(getattr(value, field.name)) for field in fields}
        for reference in references(value):
            if path := self.ids.resolve(reference, self.home):
                changes[reference.field] = f"{self.pack}:{path}"
        return attrs.evolve(value, **changes)


def _names_cards(value: object) -> bool:
    return any(any(references(part)) for part in parts(value))
