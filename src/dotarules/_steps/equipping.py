"""Step 4: equipping items (rules 4.1 and 4.2)."""

from collections.abc import Mapping
from functools import cache, lru_cache
from operator import attrgetter
from typing import Final

from .._cards.catalog import Catalog
from .._model.actions import Action, Equip
from .._model.refusals import Refusal, RefusalCode
from .._model.values import Phase, Slot
from .._state.items import equip
from .._state.table import State
from ..rules import next_tier
from .step import Menus, SealedStep, unknown

_SLOTS_FOR_ITEMS: Final = 2
_id: Final = attrgetter("id")
_next_tier: Final = cache(next_tier)


class _Shop:
    """One catalog's items. Working out a menu is slow, so it keeps those that it has made."""

    def __init__(self, by_tier: Mapping[int, tuple[str, ...]]) -> None:
        self._by_tier = by_tier
        self.tier_of = {item: tier for tier, items in self._by_tier.items() for item in items}
        self.menu = lru_cache(maxsize=8192)(self._menu)
        self._action = lru_cache(maxsize=16384)(Equip)

    def tier_for(self, held: tuple[str, ...]) -> int | None:
        return _next_tier(tuple([self.tier_of[item] for item in held]), after_loss=True)

    def replaceable(self, held: tuple[str, ...]) -> list[str | None]:
        if len(held) < _SLOTS_FOR_ITEMS:
            return [None]
        lowest = min(self.tier_of[item] for item in held)
        return [item for item in held if self.tier_of[item] == lowest]

    def obstacle(self, held: tuple[str, ...], item: str) -> RefusalCode | None:
        """Judge an item of the right tier."""
        return RefusalCode.DUPLICATE_ITEM if item in held else None

    def _menu(self, hero: Slot, *held: str) -> tuple[Action, ...]:
        tier, olds = self.tier_for(held), self.replaceable(held)
        items = [x for x in self._by_tier[tier] if not self.obstacle(held, x)] if tier else []
        return tuple([self._action(hero, item, old) for item in items for old in olds])


def _shop(catalog: Catalog) -> _Shop:
    if catalog._shop is None:
        catalog._shop = _Shop(catalog._by_tier)
    shop: _Shop = catalog._shop
    return shop


class Equipping(SealedStep[Equip]):
    phase = Phase.EQUIP
    action = Equip

    def menus(self, state: State, player: int) -> Menus:
        shop, menus = _shop(state.setup.catalog), {}
        for hero in state.teams[player]:
            if menu := shop.menu(hero.slot, *map(_id, hero.items)):
                menus[hero.slot] = menu
        return menus

    def mandatory(self, state: State) -> frozenset[Slot]:
        return frozenset([hero.slot for hero in state.living if len(hero.items) < _SLOTS_FOR_ITEMS])

    def refusal(self, state: State, action: Equip) -> Refusal | None:
        shop, hero = _shop(state.setup.catalog), state.heroes[action.hero._index]
        for named in (action.item, action.replacing):
            if named is not None and named not in shop.tier_of:
                return unknown(action, named, shop.tier_of)
        if not hero.alive:
            return Refusal(RefusalCode.HERO_DEFEATED, action)
        if any(isinstance(other, Equip) and other.hero is hero.slot for other in state.sealed):
            return Refusal(RefusalCode.ALREADY_ACTED, action)
        held = tuple(map(_id, hero.items))
        if action.replacing is not None and action.replacing not in held:
            return Refusal(RefusalCode.NOT_EQUIPPED, action, action.replacing)
        needed, actual = shop.tier_for(held), shop.tier_of[action.item]
        if actual != needed:
            return Refusal(RefusalCode.WRONG_TIER, action, action.item, needed, actual)
        if action.replacing not in (replaceable := shop.replaceable(held)):
            return Refusal(RefusalCode.WRONG_TIER, action, replaceable[0], needed, actual)
        code = shop.obstacle(held, action.item)
        return Refusal(code, action, action.item) if code else None

    def reveal(self, state: State, choices: Mapping[Slot, Equip]) -> None:
        for hero in state.living:
            if choice := choices.get(hero.slot):
                equip(state, hero, state.setup.catalog._items[choice.item], choice.replacing)
