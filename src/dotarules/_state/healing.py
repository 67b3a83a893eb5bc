"""Healing, and the cap on life (rules 7.4 and 8.1)."""

from typing import Final

from .._model.events import LifeCapped
from .._model.occasions import Occasion
from .._model.values import Flow
from . import report
from .answers import altered
from .table import HeroState, State

_HEALING: Final = Flow.HEALING


def heal(state: State, hero: HeroState, amount: int, source: str) -> None:
    if _HEALING in hero.hooks:
        amount = altered(state, hero, _HEALING, Occasion(that_much=amount, source=source))
    # In step 1 the cap waits for the checkpoint.
    if hero.life + amount > hero.max_life and not state.in_upkeep:
        amount = hero.max_life - hero.life
    hero.life += amount
    report.healed(state, hero.slot, source, amount, hero.life)


def cap_life(state: State) -> None:
    for hero in state.living:
        if hero.life > hero.max_life:
            hero.life = hero.max_life
            report.emit(state, LifeCapped(hero.slot, hero.life))
