"""Step 4: equipping items (rules 4.1 and 4.2)."""

from functools import cache, lru_cache
from itertools import chain
from operator import attrgetter

from .._actions import Action, Equip
from .._events import ItemEquipped
from .._refusals import Refusal, RefusalCode
from .._state.heroes import add_item, drop_item
from .._state.masks import IN_ORDER
from .._state.memo import table3
from .._state.quick import maker
from .._state.stats import restat
from .._state.table import State
from .._values import SLOTS, Phase
from ..rules import next_tier
from .step import SealedStep, unknown

_SLOTS_FOR_ITEMS = 2
_id = attrgetter("id")
_tier = attrgetter("tier")
_next_tier = cache(next_tier)
_equip = maker(Equip)
_item_equipped = table3(ItemEquipped)


class Equipping(SealedStep[Equip]):
    phase = Phase.EQUIP
    action = Equip

    def menu(self, state: State, index: int) -> tuple[Action, ...]:
        items = state.heroes[index].items
        ids: tuple[str, ...] = ()
        tiers: tuple[int, ...] = ()
        for item in items:
            ids += (item.id,)
            tiers += (item.tier,)
        tier = _next_tier(tiers)
        return _equips(index, ids, tiers, state.setup.catalog._by_tier[tier]) if tier else ()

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
        if state.menus[hero.index] and not state.waiting >> hero.index & 1:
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


@lru_cache(maxsize=4096)
def _equips(
    index: int, held: tuple[str, ...], tiers: tuple[int, ...], offered: tuple[str, ...]
) -> tuple[Action, ...]:
    # A large catalog has too many pairs of items to remember, so this too must be quick.
    rows = [_each_item(index, offered, old) for old in _replaceable(held, tiers)]
    by_item = list(zip(*rows, strict=True))
    for position in sorted([offered.index(x) for x in held if x in offered], reverse=True):
        del by_item[position]
    return tuple(chain.from_iterable(by_item))


@lru_cache(maxsize=4096)
def _each_item(index: int, offered: tuple[str, ...], replacing: str | None) -> tuple[Action, ...]:
    return tuple([_equip(SLOTS[index], item, replacing) for item in offered])


def _put_on(state: State, action: Equip) -> None:
    hero = state.heroes[action.hero._index]
    state.emit(_item_equipped[hero.slot][action.item][action.replacing])
    # Rule 4.6: a replacement is one change.
    if action.replacing is not None:
        drop_item(state, hero, action.replacing)
    add_item(state, hero, state.setup.catalog._items[action.item])
    if state.stale:
        restat(state, action.item)
