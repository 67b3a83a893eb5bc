"""Step 6: using items' actives (rule 4.5)."""

from typing import Final

from .._model.actions import Action, UseItem
from .._model.events import ItemUsed
from .._model.refusals import Refusal, RefusalCode
from .._model.roles import Block
from .._model.values import SLOTS, Phase
from .._state.masks import IN_ORDER, SIDE, targets_in
from .._state.memo import table3
from .._state.quick import maker
from .._state.table import State
from .._state.traits import SHIFT
from .activation import activate, explain_cooldown
from .step import PASS, TurnStep, unknown
from .targets import explain_actor, explain_target, open_targets

_BLOCK: Final = SHIFT[Block.ITEMS]
_use_item = maker(UseItem)
_item_used = table3(ItemUsed)


class Items(TurnStep[UseItem]):
    phase = Phase.ITEMS
    action = UseItem

    def options(self, state: State, player: int) -> tuple[Action, ...]:
        options: tuple[Action, ...] = ()
        targets = None
        for index in IN_ORDER[0][state.alive & SIDE[player]]:
            hero = state.heroes[index]
            for item in hero.items:
                if (
                    item.active is not None
                    and item.id not in hero.cooldowns
                    and not state.blocked >> _BLOCK >> index & 1
                    and (index, item.id) not in state.used
                ):
                    targets = targets or open_targets(state, player, False)
                    options += _uses[index][item.id][targets[item.active.target]]
        return options + PASS[player] if options else ()

    def perform(self, state: State, action: UseItem) -> None:
        hero, item = state.heroes[action.hero._index], state.setup.catalog._items[action.item]
        assert item.active is not None
        state.used += ((hero.index, item.id),)
        state.emit(_item_used[hero.slot][item.id][action.target])
        activate(state, hero, item.id, item.active, action.target)

    def explain(self, state: State, action: UseItem) -> Refusal:
        cards, hero = state.setup.catalog._items, state.heroes[action.hero._index]
        if action.item not in cards:
            return unknown(action, action.item, cards)
        item = cards[action.item]
        if refusal := explain_actor(
            state, action, hero, _BLOCK, (hero.index, item.id) in state.used
        ):
            return refusal
        if item not in hero.items:
            return Refusal(RefusalCode.NOT_EQUIPPED, action, item.id)
        if item.active is None:
            return Refusal(RefusalCode.NOT_ACTIVATABLE, action, item.id)
        if item.id in hero.cooldowns:
            return explain_cooldown(action, hero, item.id)
        return explain_target(state, action, item.id, item.active.target, action.target)


@table3
def _uses(index: int, item: str, targets: int) -> tuple[Action, ...]:
    return tuple([_use_item(SLOTS[index], item, target) for target in targets_in(targets)])
