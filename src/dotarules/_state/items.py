"""Items going into a hero's slots, and out of them (rule 4)."""

from .._cards.cards import Item
from .._model.events import ItemLost
from . import cooldowns, in_force, report, statuses
from .table import HeroState, State
from .traits import Force


def equip(state: State, hero: HeroState, item: Item, replacing: str | None) -> None:
    """Fill a slot, or swap an item as one change. Items stay in the order of their ids (9.6)."""
    report.item_equipped(state, hero.slot, item.id, replacing)
    kept, old = hero.items, None
    if replacing is not None:
        old, other = kept if kept[0].id == replacing else kept[::-1]
        kept = (other,)
        if replacing in hero.cooldowns:
            cooldowns.drop(hero, replacing)
    goes_second = bool(kept) and kept[0].id < item.id
    items = kept + (item,) if goes_second else (item,) + kept
    leaving: list[Force] = []
    passives: tuple[Force, ...] = ()
    if item.passives:
        leaving = statuses.giving_way(state, hero, item)
        passives = statuses.passives_of(state, hero, item)
    if old is not None and old.passives:
        leaving += [force for force in hero.passives if force.held.source == replacing]
    in_force.equip(state, hero, items, item, old, leaving, passives)


def lose(state: State, hero: HeroState, item: str, source: str) -> None:
    """Rule 4.7."""
    kept = tuple([other for other in hero.items if other.id != item])
    if len(kept) < len(hero.items):
        report.emit(state, ItemLost(hero.slot, item, source))
        cooldowns.drop(hero, item)
        hero.used = tuple([used for used in hero.used if used != item])
        passives = statuses.passives_but(hero, item)
        in_force.change(state, hero, source, heals=False, items=kept, passives=passives)
