"""Steps 1 and 2: each-round effects, then mana."""

from .._actions import Action
from .._events import LifeCapped
from .._state.checkpoints import run_triggers, settle
from .._state.context import call
from .._state.heroes import change_mana
from .._state.masks import IN_ORDER
from .._state.table import State
from .._values import Phase
from ..rules import MANA_PER_ROUND
from .step import Step


class Passives(Step[Action]):
    phase = Phase.PASSIVES

    def begin(self, state: State) -> None:
        bearers = state.having.get("each_round", 0)
        if not bearers and not state.queue:
            return
        order, heroes = IN_ORDER[state.starter], state.heroes
        # Rule 9.6: what was there when the step began.
        due = [(heroes[index], heroes[index].bindings["each_round"]) for index in order[bearers]]
        # Rule 8.1: nobody falls and no life is capped until the step's one checkpoint.
        state.in_upkeep = True
        for hero, bindings in due:
            for binding in bindings:
                call(state, hero, binding, "each_round", hero.slot)
        if state.queue:
            run_triggers(state)
        state.in_upkeep = False
        for index in order[state.alive]:
            hero = heroes[index]
            if hero.life > hero.max_life:
                hero.life = hero.max_life
                state.emit(LifeCapped(hero.slot, hero.life))
        settle(state)


class Mana(Step[Action]):
    phase = Phase.MANA

    def begin(self, state: State) -> None:
        for index in IN_ORDER[state.starter][state.alive]:
            change_mana(state, state.heroes[index], MANA_PER_ROUND, None)
        if state.queue:
            settle(state)
