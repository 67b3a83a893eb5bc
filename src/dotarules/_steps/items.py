"""Step 6: using items' actives (rule 4.5)."""

from functools import lru_cache
from typing import Final

from .._cards.cards import Item
from .._model.actions import Action, UseItem
from .._model.refusals import Refusal, RefusalCode
from .._model.roles import Block
from .._model.values import Phase, Slot
from .._state import report
from .._state.table import HeroState, State
from .activation import (
    NOT_ACTIVATABLE,
    ON_COOLDOWN,
    activate,
    actor_obstacle,
    actor_refusal,
    card_refusal,
)
from .step import PASS, TurnStep, unknown
from .targets import open_targets, target_refusal

_BLOCK: Final = Block.ITEMS


def _obstacle(hero: HeroState, item: Item) -> RefusalCode | None:
    if item.active is None:
        return NOT_ACTIVATABLE
    if item.id in hero.cooldowns:
        return ON_COOLDOWN
    return None


class Items(TurnStep[UseItem]):
    phase = Phase.ITEMS
    action = UseItem

    def options(self, state: State, player: int) -> tuple[Action, ...]:
        options: tuple[Action, ...] = ()
        for hero in state.teams[player]:
            for item in hero.items:
                if item.active is not None and not (
                    _obstacle(hero, item) or actor_obstacle(hero, item.id in hero.used, _BLOCK)
                ):
                    targets = open_targets(state, player, item.active.target, False)
                    options += _uses(hero.slot, item.id, targets)
        return options + PASS[player] if options else ()

    def refusal(self, state: State, action: UseItem) -> Refusal | None:
        cards, hero = state.setup.catalog._items, state.heroes[action.hero._index]
        if action.item not in cards:
            return unknown(action, action.item, cards)
        item = cards[action.item]
        if refusal := actor_refusal(action, hero, item.id in hero.used, _BLOCK):
            return refusal
        if item not in hero.items:
            return Refusal(RefusalCode.NOT_EQUIPPED, action, item.id)
        if code := _obstacle(hero, item):
            return card_refusal(code, action, hero, item.id)
        assert item.active is not None
        return target_refusal(state, action, item.id, item.active.target, action.target, False)

    def perform(self, state: State, action: UseItem) -> None:
        hero, item = state.heroes[action.hero._index], state.setup.catalog._items[action.item]
        assert item.active is not None
        hero.used += (item.id,)
        report.emit(state, report.item_used(hero.slot, item.id, action.target))
        activate(state, hero, item.id, item.active, action.target)


@lru_cache(maxsize=8192)
def _uses(hero: Slot, item: str, targets: tuple[Slot | None, ...]) -> tuple[Action, ...]:
    return tuple([UseItem(hero, item, target) for target in targets])
