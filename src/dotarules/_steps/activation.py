"""What casts, item uses and attacks share: who may act, the chance and the cooldown."""

from typing import Final

from .._cards.cards import Ability, Active
from .._model.actions import Action
from .._model.events import Fizzled
from .._model.refusals import Refusal, RefusalCode
from .._model.roles import Block
from .._model.values import RollPurpose, Slot
from .._state import cooldowns, report
from .._state.context import Resolution
from .._state.table import HeroState, State
from .targets import mark

# Looking a member up on its enum is slow, and these are given for most cards at most decisions.
_ALREADY_ACTED: Final = RefusalCode.ALREADY_ACTED
_DISABLED: Final = RefusalCode.DISABLED
NOT_ACTIVATABLE: Final = RefusalCode.NOT_ACTIVATABLE
ON_COOLDOWN: Final = RefusalCode.ON_COOLDOWN


def actor_obstacle(hero: HeroState, acted: bool, block: Block) -> RefusalCode | None:
    """Judge a living hero (rule 9.3)."""
    return _ALREADY_ACTED if acted else _DISABLED if block in hero.blocks else None


def actor_refusal(action: Action, hero: HeroState, acted: bool, block: Block) -> Refusal | None:
    code = actor_obstacle(hero, acted, block) if hero.alive else RefusalCode.HERO_DEFEATED
    if code is RefusalCode.DISABLED:
        cause = next(force for force in hero.forces() if block in force.traits.blocks)
        return Refusal(code, action, cause.held.source)
    return Refusal(code, action) if code else None


def card_refusal(code: RefusalCode, action: Action, hero: HeroState, card: str) -> Refusal:
    ready = cooldowns.ready_rounds(hero)[card] if code is ON_COOLDOWN else None
    return Refusal(code, action, card, ready)


def activate(
    state: State, hero: HeroState, card: str, use: Ability | Active, chosen: Slot | None
) -> None:
    """Rules 3.3, 3.4 and 4.5."""
    cast = type(use) is not Active
    hero.acted = True
    if chosen is not None:
        mark(state, hero.player, chosen, cast)
    ctx = Resolution.of_card(state, card, hero.player, hero.slot, chosen, hero if cast else None)
    works = use.chance == 6 or ctx.chance(use.chance, RollPurpose.ACTIVATION)
    if works or state.setup.house_rules.failed_roll_cools_down:
        cooldowns.start(state, hero, card)
    if not works:
        report.emit(state, Fizzled(hero.slot, card))
        return
    if cast:
        hero.last_cast = card
    if ctx.resolve(use, chosen) and isinstance(use, Ability):
        state.cast = hero, use, chosen
