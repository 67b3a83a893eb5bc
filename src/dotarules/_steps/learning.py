"""Step 3: learning abilities (rule 3.1)."""

from collections.abc import Mapping
from functools import lru_cache

from .._cards.cards import Ability
from .._model.actions import Action, Learn
from .._model.refusals import Refusal, RefusalCode
from .._model.values import Phase, Slot
from .._state.abilities import knows, learn
from .._state.table import HeroState, State
from ..rules import ULTIMATE_ROUND
from .step import Menus, SealedStep, unknown


def _on_offer(state: State, hero: HeroState) -> tuple[Ability, ...]:
    return hero.card.abilities if state.round < ULTIMATE_ROUND else (hero.card.ultimate,)


def _learnable(state: State, hero: HeroState) -> tuple[str, ...]:
    options: tuple[str, ...] = ()
    for ability in _on_offer(state, hero):
        if not knows(hero, ability.id):
            options += (ability.id,)
    return options


class Learning(SealedStep[Learn]):
    phase = Phase.LEARN
    action = Learn

    def begin(self, state: State) -> None:
        if state.round <= ULTIMATE_ROUND:
            super().begin(state)

    def ask(self, state: State) -> bool:
        return state.round <= ULTIMATE_ROUND and SealedStep.ask(self, state)

    def menus(self, state: State, player: int) -> Menus:
        menus = {}
        for hero in state.teams[player]:
            options = _learnable(state, hero)
            if len(options) > 1:  # With one option left there is nothing to ask.
                menus[hero.slot] = _learns(hero.slot, options)
        return menus

    def refusal(self, state: State, action: Learn) -> Refusal | None:
        hero = state.heroes[action.hero._index]
        own = {ability.id: ability for ability in (*hero.card.abilities, hero.card.ultimate)}
        if action.ability not in own:
            return unknown(action, action.ability, own)
        if not hero.alive:
            return Refusal(RefusalCode.HERO_DEFEATED, action)
        if hero.slot not in state.menus[hero.player]:
            return Refusal(RefusalCode.ALREADY_ACTED, action)
        if knows(hero, action.ability):
            return Refusal(RefusalCode.ALREADY_LEARNED, action, action.ability)
        if own[action.ability] not in _on_offer(state, hero):
            return Refusal(RefusalCode.ULTIMATE_LOCKED, action, action.ability, ULTIMATE_ROUND)
        return None

    def reveal(self, state: State, choices: Mapping[Slot, Learn]) -> None:
        cards = state.setup.catalog._abilities
        for hero in state.living:
            if hero.slot in choices:
                learn(state, hero, cards[choices[hero.slot].ability], None)
            elif len(options := _learnable(state, hero)) == 1:
                learn(state, hero, cards[options[0]], None)


@lru_cache(maxsize=4096)
def _learns(hero: Slot, abilities: tuple[str, ...]) -> tuple[Action, ...]:
    return tuple([Learn(hero, ability) for ability in abilities])
