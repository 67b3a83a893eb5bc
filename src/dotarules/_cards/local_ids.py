"""Making a pack's local ids full: those of its cards, and those that its effects name."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice
from typing import Any, Final

import attrs

from .. import effects as fx
from .._model.checks import hint, shown
from .._model.roles import parts
from .cards import Hero, Item, Rune

#: Ids searched for a near spelling. Searching a huge pack for each of its mistakes would be slow.
_MOST_COMPARED: Final = 1_000


def reference(effect: object) -> tuple[str, str] | None:
    """Give the field in which a built-in effect names a card, and the id there."""
    match effect:
        case fx.Teach(ability=named) | fx.Forget(ability=named):
            return "ability", named
        case fx.Refresh(card=str(named)):
            return "card", named
    return None


class LocalIds:
    """The cards of one pack that an effect can name without knowing the pack's name."""

    def __init__(self) -> None:
        #: For each local id, the full ids that end in it, less the pack's name.
        self._paths: dict[str, set[str]] = {}

    def add_ability(self, hero: str, ability: str) -> None:
        self._paths.setdefault(ability, set()).add(f"{hero}/{ability}")

    def add_item(self, item: str) -> None:
        self._paths.setdefault(item, set()).add(item)

    def resolve(self, effect: object, home: str) -> str | None:
        """Find the card that an effect of the hero, item or rune ``home`` names by a local id."""
        field, named = reference(effect) or ("", ":")
        if ":" in named:
            return None
        paths = self._paths.get(named, set())
        if (own := f"{home}/{named}") in paths:
            return own
        if field == "card" and named == home and home in paths:
            return home
        found = sorted(path for path in paths if field == "card" or "/" in path)
        if len(found) > 1:
            both = " or ".join(map(shown, found[:2]))
            raise ValueError(f"{named!r} could be {both}: give them different ids")
        if not found:
            what = "ability or item" if field == "card" else "ability"
            advice = hint(named, islice(filter(named.__ne__, self._paths), _MOST_COMPARED))
            advice = advice or "; a card of another pack needs its full id, like 'base:dagon'"
            raise ValueError(f"this pack has no {what} {named!r}{advice}")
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
            for ability in (*card.abilities, card.ultimate):
                ids.add_ability(card.id, ability.id)
    return [_Qualifier(pack, ids, card.id).card(card, f"{pack}:") for card in cards]


@attrs.frozen
class _Qualifier:
    pack: str
    ids: LocalIds
    home: str

    def card(self, card: Any, prefix: str) -> Any:
        if ":" in card.id:
            local = re.split("[:/]", card.id)[-1]
            raise ValueError(f"card {card.id!r}, id: a pack writes local ids, such as {local!r}")
        full = prefix + card.id
        changes: dict[str, Any] = {"id": full}
        if isinstance(card, Hero):
            changes["abilities"] = [self.card(ability, f"{full}/") for ability in card.abilities]
            changes["ultimate"] = self.card(card.ultimate, f"{full}/")
        for name in ("effects", "passives", "active"):
            value = getattr(card, name, None)
            if any(map(reference, parts(value))):
                try:
                    changes[name] = self._linked(value)
                except ValueError as error:
                    raise ValueError(f"card {full!r}, {name}: {error}") from None
        return attrs.evolve(card, **changes)

    def _linked(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(self._linked, value))
        if named := reference(value):
            path = self.ids.resolve(value, self.home)
            return attrs.evolve(value, **{named[0]: f"{self.pack}:{path}"}) if path else value
        if not any(map(reference, parts(value))):
            return value
        fields = [field for field in attrs.fields(type(value)) if field.init]
        return attrs.evolve(
            value, **{f.alias: self._linked(getattr(value, f.name)) for f in fields}
        )
