"""Finding the cards that can lock a game, by trying each one out."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from typing import Final

from .._cards.cards import Ability, Card, Hero, Item, Rune
from .._cards.catalog import Catalog
from .._model.errors import PackError
from .._model.values import NO_BONUS, Slot, Target
from ..effects import Modify
from ._siege import HOLDER, VICTIM, Denial, Denied, Plan, Siege


class Hazard(StrEnum):
    """What is suspect about a card."""

    # It can keep a hero in one of these three states for ever.
    DISABLED = auto()
    INVISIBLE = auto()
    IMMUNE = auto()
    #: Its active can choose an ally, and so mark it.
    MARKS_ALLIES = auto()
    #: It is an item that does nothing.
    BLANK = auto()


_LOCKS: Final = {
    Hazard.DISABLED: {Denial.ITEMS, Denial.CASTS, Denial.ATTACKS},
    Hazard.INVISIBLE: {Denial.BEING_CHOSEN},
    Hazard.IMMUNE: {Denial.HURT_BY_MAGIC, Denial.HURT_BY_ATTACKS, Denial.DEFEAT},
}
_CHOICES: Final[Mapping[Target | None, tuple[Slot, ...]]] = {
    Target.ENEMY: (VICTIM,),
    Target.ALLY: (HOLDER,),
    Target.ANY: (VICTIM, HOLDER),
}
_EXTREME_FACES: Final = (1, 6)


def hazards(card: Card, catalog: Catalog) -> Iterator[Hazard]:
    """Give what is suspect about a card of a catalog. A hero's abilities are judged apart."""
    if isinstance(card, Hero):
        return
    use = card.active if isinstance(card, Item) else card
    target = None if use is None else use.target
    denied = {
        kind
        for chosen in _CHOICES.get(target, (None,))
        for dying in (False, True)
        for kind, _ in _whatever_the_dice(catalog, card, chosen, dying)
    }
    yield from (hazard for hazard, kinds in _LOCKS.items() if kinds & denied)
    if isinstance(card, Item):
        if target in (Target.ALLY, Target.ANY):
            yield Hazard.MARKS_ALLIES
        if use is None and card.bonus == NO_BONUS and set(card.passives) <= {Modify(NO_BONUS)}:
            yield Hazard.BLANK


def _whatever_the_dice(
    catalog: Catalog, card: Ability | Item | Rune, target: Slot | None, dying: bool
) -> Denied:
    """Give the locks that luck may have to set up, but that then hold with high dice and low."""
    found: Denied = set()
    try:
        for opening in _EXTREME_FACES:
            siege = Siege(catalog, card, Plan(target, dying, opening, later_face=6))
            denied = siege.lasting_denials()
            if not siege.rolled:
                return found | denied
            if denied:
                other = Siege(catalog, card, Plan(target, dying, opening, later_face=1))
                found |= denied & other.lasting_denials()
    except PackError:
        pass  # The card's own code failed. Whole games report that, with a seed that repeats it.
    return found
