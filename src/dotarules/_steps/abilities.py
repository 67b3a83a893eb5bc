"""Step 7: casting abilities (rule 3)."""

from functools import lru_cache
from typing import Final

from .._cards.cards import Ability
from .._model.actions import Action, Cast
from .._model.refusals import Refusal, RefusalCode
from .._model.roles import Block
from .._model.values import Flow, Phase, Slot, Target
from .._state import report
from .._state.abilities import knows
from .._state.answers import cost_of
from .._state.mana import change_mana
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

_BLOCK: Final = Block.CASTS
_COST: Final = Flow.COST
_NOT_ENOUGH_MANA: Final = RefusalCode.NOT_ENOUGH_MANA


def _obstacle(state: State, hero: HeroState, card: Ability) -> RefusalCode | None:
    """Judge an ability that can be cast."""
    if card.id in hero.cooldowns:
        return ON_COOLDOWN
    if (cost_of(state, hero, card) if _COST in hero.hooks else card.cost) > hero.mana:
        return _NOT_ENOUGH_MANA
    return None


class Abilities(TurnStep[Cast]):
    phase = Phase.ABILITIES
    action = Cast

    def options(self, state: State, player: int) -> tuple[Action, ...]:
        options: tuple[Action, ...] = ()
        targets: dict[Target | None, tuple[Slot | None, ...]] = {}
        for hero in state.teams[player]:
            if actor_obstacle(hero, hero.acted, _BLOCK) is None:
                for card in hero.learned:
                    if card.effects and _obstacle(state, hero, card) is None:
                        if card.target not in targets:
                            targets[card.target] = open_targets(state, player, card.target, True)
                        options += _casts(hero.slot, card.id, targets[card.target])
        return options + PASS[player] if options else ()

    def refusal(self, state: State, action: Cast) -> Refusal | None:
        cards, hero = state.setup.catalog._abilities, state.heroes[action.hero._index]
        if action.ability not in cards:
            return unknown(action, action.ability, cards)
        card = cards[action.ability]
        if refusal := actor_refusal(action, hero, hero.acted, _BLOCK):
            return refusal
        if not knows(hero, card.id):
            return Refusal(RefusalCode.NOT_LEARNED, action, card.id)
        code = _obstacle(state, hero, card) if card.effects else NOT_ACTIVATABLE
        if code is _NOT_ENOUGH_MANA:
            return Refusal(code, action, card.id, cost_of(state, hero, card), hero.mana)
        if code is not None:
            return card_refusal(code, action, hero, card.id)
        return target_refusal(state, action, card.id, card.target, action.target, True)

    def perform(self, state: State, action: Cast) -> None:
        hero = state.heroes[action.hero._index]
        card = state.setup.catalog._abilities[action.ability]
        report.emit(state, report.ability_cast(hero.slot, card.id, action.target))
        change_mana(state, hero, -cost_of(state, hero, card), card.id, spent=True)
        activate(state, hero, card.id, card, action.target)


@lru_cache(maxsize=8192)
def _casts(hero: Slot, ability: str, targets: tuple[Slot | None, ...]) -> tuple[Action, ...]:
    return tuple([Cast(hero, ability, target) for target in targets])
