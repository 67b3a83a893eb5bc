"""Steps 1 and 2: each-round effects, then mana."""

from .._model.actions import Action
from .._model.errors import blame
from .._model.events import LifeCapped
from .._model.values import Phase
from .._state.checkpoints import run_triggers, settle
from .._state.context import context_of
from .._state.heroes import change_mana
from .._state.masks import IN_ORDER
from .._state.table import State
from .._state.traits import EACH_ROUND
from ..rules import MANA_PER_ROUND
from .step import Step


class Passives(Step[Action]):
    phase = Phase.PASSIVES

    def begin(self, state: State) -> None:
        heroes, living = state.heroes, IN_ORDER[state.starter][state.alive]
        # Rule 9.6: what was there when the step began.
        due = []
        for index in living:
            hero = heroes[index]
            if hero.hooks & EACH_ROUND:
                for force in hero.passives + hero.statuses + hero.received:
                    if force.status._traits.hooks & EACH_ROUND:
                        due.append((hero.slot, force))
        if not due and not state.queue:
            return
        # Rule 8.1: nobody falls and no life is capped until the step's one checkpoint.
        state.in_upkeep = True
        for bearer, force in due:
            try:
                force.status.each_round(context_of(state, bearer, force), bearer)
            except Exception as error:
                raise blame(force.source, error)  # noqa: B904
        if state.queue:
            run_triggers(state)
        state.in_upkeep = False
        for index in living:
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
