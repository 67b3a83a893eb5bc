"""What abilities and item actives share: the chance and the cooldown (3.3, 3.4 and 4.5)."""

from .._actions import Action
from .._cards import Ability, Active
from .._events import Fizzled
from .._refusals import Refusal, RefusalCode
from .._state.context import Resolution
from .._state.dice import roll_chance
from .._state.table import HeroState, State
from .._values import RollPurpose, Slot
from ..rules import is_ready
from .targets import aim


def is_cooling(state: State, hero: HeroState, card: str) -> bool:
    return card in hero.cooldowns and not is_ready(hero.cooldowns[card], state.round)


def explain_cooldown(state: State, action: Action, hero: HeroState, card: str) -> Refusal:
    return Refusal(RefusalCode.ON_COOLDOWN, action, card, hero.cooling(state.round)[card])


def activate(
    state: State, hero: HeroState, card: str, use: Ability | Active, chosen: Slot | None
) -> None:
    slot, cast = hero.slot, isinstance(use, Ability)
    state.acted |= 1 << hero.index
    reached = aim(state, slot.player, slot, use.target, chosen, cast)
    works = roll_chance(state, slot.player, RollPurpose.ACTIVATION, slot, card, use.chance)
    if works or state.setup.house_rules.failed_roll_cools_down:
        hero.cooldowns = {**hero.cooldowns, card: state.round}
    if not works:
        state.emit(Fizzled(slot, card))
        return
    if cast:
        hero.last_cast = card
    Resolution(state, card, slot.player, slot, cast).run(use.effects, *reached)
