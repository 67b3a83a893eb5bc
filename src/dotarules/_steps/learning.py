"""Step 3: learning abilities (rule 3.1)."""

from .._model.actions import Action, Learn
from .._model.refusals import Refusal, RefusalCode
from .._model.values import SLOTS, Phase
from .._state.heroes import learn, learned
from .._state.masks import IN_ORDER
from .._state.memo import table2
from .._state.table import HeroState, State
from ..rules import ULTIMATE_ROUND
from .step import Menus, SealedStep, unknown


class Learning(SealedStep[Learn]):
    phase = Phase.LEARN
    action = Learn

    def begin(self, state: State) -> None:
        if state.round <= ULTIMATE_ROUND:
            super().begin(state)

    def ask(self, state: State) -> bool:
        return state.round <= ULTIMATE_ROUND and super().ask(state)

    def menus(self, state: State) -> Menus:
        menus = {}
        for index in IN_ORDER[0][state.alive]:
            options = _learnable(state, state.heroes[index])
            if len(options) > 1:  # With one option left there is nothing to ask.
                menus[index] = _learns[index][options]
        return menus

    def reveal(self, state: State, choices: dict[int, Learn]) -> None:
        for index in IN_ORDER[state.starter][state.alive]:
            hero = state.heroes[index]
            if index in choices:
                learn(state, hero, state.setup.catalog._abilities[choices[index].ability], None)
            elif len(options := _learnable(state, hero)) == 1:
                learn(state, hero, state.setup.catalog._abilities[options[0]], None)

    def explain(self, state: State, action: Learn) -> Refusal:
        hero = state.heroes[action.hero._index]
        own = [ability.id for ability in (*hero.card.abilities, hero.card.ultimate)]
        if action.ability not in own:
            return unknown(action, action.ability, own)
        if not state.alive >> hero.index & 1:
            return Refusal(RefusalCode.HERO_DEFEATED, action)
        if not state.waiting >> hero.index & 1:
            return Refusal(RefusalCode.ALREADY_ACTED, action)
        if learned(hero, action.ability):
            return Refusal(RefusalCode.ALREADY_LEARNED, action, action.ability)
        return Refusal(RefusalCode.ULTIMATE_LOCKED, action, action.ability, needed=ULTIMATE_ROUND)


def _learnable(state: State, hero: HeroState) -> tuple[str, ...]:
    card = hero.card
    options: tuple[str, ...] = ()
    for ability in card.abilities if state.round < ULTIMATE_ROUND else (card.ultimate,):
        for known in hero.learned:
            if known.id == ability.id:
                break
        else:
            options += (ability.id,)
    return options


@table2
def _learns(index: int, abilities: tuple[str, ...]) -> tuple[Action, ...]:
    return tuple([Learn(SLOTS[index], ability) for ability in abilities])
