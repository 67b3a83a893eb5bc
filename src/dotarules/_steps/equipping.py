"""Step 4: equipping items (rules 4.1 and 4.2)."""

from functools import cache, lru_cache
from operator import attrgetter

from .._model.actions import Action, Equip
from .._model.refusals import Refusal, RefusalCode
from .._model.values import SLOTS, Phase
from .._state import report
from .._state.heroes import add_item, drop_item
from .._state.masks import IN_ORDER
from .._state.memo import table3
from .._state.quick import maker
from .._state.stats import restat
from .._state.table import State
from ..rules import next_tier
from .step import Menus, SealedStep, unknown

_SLOTS_FOR_ITEMS = 2
_id = attrgetter("id")
_tier = attrgetter("tier")
_equip = maker(Equip)


class Equipping(SealedStep[Equip]):
    phase = Phase.EQUIP
    action = Equip

    def menus(self, state: State) -> Menus:
        by_items_held = _menu_table(*state.setup.catalog._by_tier.values())
        menus = {}
        for index in IN_ORDER[0][state.alive]:
            items = state.heroes[index].items
            first = items[0].id if items else None
            second = items[1].id if len(items) == _SLOTS_FOR_ITEMS else None
            if menu := by_items_held[index][first][second]:
                menus[index] = menu
        return menus

    def mandatory(self, state: State) -> int:
        empty_slots = 0
        for hero in state.heroes:
            if len(hero.items) < _SLOTS_FOR_ITEMS:
                empty_slots |= hero.slot._bit
        return empty_slots

    def reveal(self, state: State, choices: dict[int, Equip]) -> None:
        for index in IN_ORDER[state.starter][state.alive]:
            if index in choices:
                _put_on(state, choices[index])

    def explain(self, state: State, action: Equip) -> Refusal:
        cards, hero = state.setup.catalog._items, state.heroes[action.hero._index]
        for named in (action.item, action.replacing):
            if named is not None and named not in cards:
                return unknown(action, named, cards)
        if not state.alive >> hero.index & 1:
            return Refusal(RefusalCode.HERO_DEFEATED, action)
        if hero.index in state.menus and not state.waiting >> hero.index & 1:
            return Refusal(RefusalCode.ALREADY_ACTED, action)
        held, tiers = tuple(map(_id, hero.items)), tuple(map(_tier, hero.items))
        if action.replacing is not None and action.replacing not in held:
            return Refusal(RefusalCode.NOT_EQUIPPED, action, action.replacing)
        needed, actual = next_tier(tiers), cards[action.item].tier
        if actual != needed:
            return Refusal(RefusalCode.WRONG_TIER, action, action.item, needed, actual)
        replaceable = _replaceable(held, tiers)
        if action.replacing not in replaceable:
            return Refusal(RefusalCode.WRONG_TIER, action, replaceable[0], needed, actual)
        return Refusal(RefusalCode.DUPLICATE_ITEM, action, action.item)


def _replaceable(held: tuple[str, ...], tiers: tuple[int, ...]) -> list[str | None]:
    if len(held) < _SLOTS_FOR_ITEMS:
        return [None]
    return [item for item, tier in zip(held, tiers, strict=True) if tier == min(tiers)]


@lru_cache(maxsize=16)
def _menu_table(
    *by_tier: tuple[str, ...],
) -> dict[int, dict[str | None, dict[str | None, tuple[Action, ...]]]]:
    """Give a catalog's menus, by the slot and the two items that it holds."""
    tier_of = {item: tier for tier, items in enumerate(by_tier, 1) for item in items}
    may_equip = cache(next_tier)

    @table3
    def every_item(index: int, tier: int, replacing: str | None) -> tuple[Action, ...]:
        return tuple([_equip(SLOTS[index], item, replacing) for item in by_tier[tier - 1]])

    # A large catalog has too many pairs of items to remember, so this too must be quick.
    @table3
    def menu(index: int, first: str | None, second: str | None) -> tuple[Action, ...]:
        held = tuple([item for item in (first, second) if item])
        tiers = tuple([tier_of[item] for item in held])
        tier = may_equip(tiers)
        if tier is None:
            return ()
        rows = [every_item[index][tier][old] for old in _replaceable(held, tiers)]
        actions = list(rows[0]) * len(rows)
        for position, row in enumerate(rows):
            actions[position :: len(rows)] = row
        for item in held:
            if tier_of[item] == tier:  # Then it holds just one of this tier, and has one row.
                del actions[by_tier[tier - 1].index(item)]
        return tuple(actions)

    return menu


def _put_on(state: State, action: Equip) -> None:
    hero = state.heroes[action.hero._index]
    report.item_equipped(state, hero.slot, action.item, action.replacing)
    # Rule 4.6: a replacement is one change.
    if action.replacing is not None:
        drop_item(state, hero, action.replacing)
    add_item(state, hero, state.setup.catalog._items[action.item])
    if state.stale:
        restat(state, action.item)
