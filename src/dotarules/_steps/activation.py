"""What abilities and item actives share: the chance and the cooldown (3.3, 3.4 and 4.5)."""

from typing import Final

from .._cards.cards import Ability, Active
from .._model.actions import Action
from .._model.events import Fizzled
from .._model.refusals import Refusal, RefusalCode
from .._model.values import RollPurpose, Slot
from .._state.context import card_context
from .._state.memo import table2
from .._state.table import HeroState, State
from ..rules import is_ready
from .targets import mark, unchosen

_ACTIVATION: Final = RollPurpose.ACTIVATION
_is_ready = table2(is_ready)


def cool_down(hero: HeroState, round: int) -> None:
    """As a round starts, drop the cooldowns that are over."""
    cooling = {}
    for card, used in hero.cooldowns.items():
        if not _is_ready[used][round]:
            cooling[card] = used
    hero.cooldowns = cooling


def explain_cooldown(action: Action, hero: HeroState, card: str) -> Refusal:
    return Refusal(RefusalCode.ON_COOLDOWN, action, card, hero.ready_rounds()[card])


def activate(
    state: State, hero: HeroState, card: str, use: Ability | Active, chosen: Slot | None
) -> None:
    slot, cast = hero.slot, type(use) is not Active
    state.acted |= hero.slot._bit
    if chosen is not None:
        mark(state, slot.player, chosen, cast)
    ctx = card_context(state, card, slot.player, slot, cast)
    works = use.chance == 6 or ctx.chance(use.chance, _ACTIVATION)
    if works or state.setup.house_rules.failed_roll_cools_down:
        hero.cooldowns = cooldowns = hero.cooldowns.copy()
        cooldowns[card] = state.round
    if not works:
        state.emit(Fizzled(slot, card))
        return
    if cast:
        hero.last_cast = card
    if chosen is not None:
        ctx.run(use.effects, chosen)
    else:
        ctx.run(use.effects, *unchosen(state, slot.player, slot, use.target))
