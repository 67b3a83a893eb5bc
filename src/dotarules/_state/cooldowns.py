"""Cooldowns (rules 3.3 and 4.5)."""

from collections.abc import Mapping

from .._model.events import CooldownReset, CooldownStarted
from .._model.formulas import COOLDOWN, ready_round
from .._model.frozen_map import FrozenMap
from . import report
from .table import HeroState, State


def start(state: State, hero: HeroState, card: str) -> None:
    hero.cooldowns = {**hero.cooldowns, card: state.round}


def drop(hero: HeroState, card: str) -> None:
    hero.cooldowns = {other: used for other, used in hero.cooldowns.items() if other != card}


def refresh(state: State, hero: HeroState, card: str | None, source: str) -> None:
    """End the cooldown of one card early, or with ``None`` those of all learned abilities."""
    wanted = [ability.id for ability in hero.learned] if card is None else [card]
    for cooling in sorted(hero.cooldowns):
        if cooling in wanted:
            drop(hero, cooling)
            report.emit(state, CooldownReset(hero.slot, cooling, source))


def impose(state: State, hero: HeroState, card: str | None, source: str) -> None:
    """Start the cooldown of a card that a hero has, or with ``None`` of all that it can cast."""
    castable = [ability.id for ability in hero.learned if ability.effects]
    own = [each.id for each in (*hero.items, *hero.learned)]
    for cooling in castable if card is None else [card] * (card in own):
        if hero.cooldowns.get(cooling) != state.round:
            start(state, hero, cooling)
            report.emit(state, CooldownStarted(hero.slot, cooling, source))


def drop_finished(hero: HeroState, round: int) -> None:
    cooling = {}
    for card, used in hero.cooldowns.items():
        if round - used < COOLDOWN:
            cooling[card] = used
    hero.cooldowns = cooling


def ready_rounds(hero: HeroState) -> Mapping[str, int]:
    """Give, for each card that is cooling down, the round in which it will be ready."""
    return FrozenMap({card: ready_round(used) for card, used in hero.cooldowns.items()})
