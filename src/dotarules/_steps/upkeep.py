"""Steps 1 and 2: each-round effects, then mana."""

from .._model.actions import Action
from .._model.values import Phase
from .._state import hooks
from .._state.checkpoints import run_triggers, settle
from .._state.context import Resolution
from .._state.healing import cap_life
from .._state.mana import change_mana
from .._state.table import State
from ..rules import MANA_PER_ROUND
from .step import Step


class Passives(Step[Action]):
    phase = Phase.PASSIVES

    def begin(self, state: State) -> None:
        # Rule 9.6: what was there when the step began.
        due = []
        for hero in state.living:
            if "each_round" in hero.hooks:
                due.append((hero, hero.hooks["each_round"]))
        if not due and not state.queue:
            return
        # Rule 8.1: nobody falls and no life is capped until the step's one checkpoint.
        state.in_upkeep = True
        for hero, forces in due:
            for force in forces:
                ctx = Resolution.of_status(state, hero, force)
                hooks.call(force, force.traits.status.each_round, ctx, hero.slot)
        if state.queue:
            run_triggers(state)
        state.in_upkeep = False
        cap_life(state)
        settle(state)


class Mana(Step[Action]):
    phase = Phase.MANA

    def begin(self, state: State) -> None:
        for hero in state.living:
            change_mana(state, hero, MANA_PER_ROUND, None)
        if state.queue or state.watching:
            settle(state)
