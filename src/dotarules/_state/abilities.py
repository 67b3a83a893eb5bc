"""Learning and forgetting abilities (rules 3.1 and 3.5)."""

from .._cards.cards import Ability
from .._model.events import AbilityLost
from . import in_force, report, statuses
from .table import HeroState, State


def knows(hero: HeroState, ability: str) -> bool:
    for known in hero.learned:  # noqa: SIM110 (a generator takes twice as long)
        if known.id == ability:
            return True
    return False


def learn(state: State, hero: HeroState, ability: Ability, source: str | None) -> None:
    hero.learned += (ability,)
    report.emit(state, report.ability_learned(hero.slot, ability.id, source))
    if ability.passives:
        leaving = statuses.giving_way(state, hero, ability)
        in_force.learn(state, hero, leaving, statuses.passives_of(state, hero, ability), ability.id)


def forget(state: State, hero: HeroState, ability: str, source: str) -> None:
    hero.learned = tuple([other for other in hero.learned if other.id != ability])
    report.emit(state, AbilityLost(hero.slot, ability, source))
    in_force.change(state, hero, source, heals=False, passives=statuses.passives_but(hero, ability))
