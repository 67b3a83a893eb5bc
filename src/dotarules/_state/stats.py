"""Keeping heroes' stats in step with their items and statuses.

A bonus or a status is counted in as it comes and out as it goes. What reaches further (an aura, a
bonus that reads memory, a change of maximum life) sets ``State.stale``, and the caller ends the
change with :func:`restat`.
"""

from typing import Final

from .._model.errors import blame
from .._model.roles import ActiveStatus, Memory
from .._model.values import Bonus
from . import report
from .masks import EVERYONE, IN_ORDER
from .table import HeroState, State
from .traits import ALL_BLOCKS, AURA, CHANGING_BONUS, TRIGGER, Force, Granted, bonus_of, traits_of

# The bits of ``State.stale``.
MAX_LIFE: Final = 1
EVERYTHING: Final = 2

FAR_REACHING: Final = AURA | CHANGING_BONUS


def add_bonus(state: State, hero: HeroState, bonus: Bonus, sign: int) -> None:
    if bonus.life:
        hero.total_life += sign * bonus.life
        state.stale |= MAX_LIFE
    if bonus.attack:
        hero.attack += sign * bonus.attack
    if bonus.defense:
        hero.defense += sign * bonus.defense
    if bonus.magic_attack:
        hero.magic_attack += sign * bonus.magic_attack
    if bonus.magic_defense:
        hero.magic_defense += sign * bonus.magic_defense
    if bonus.strength or bonus.agility or bonus.intelligence:
        hero.attack += sign * state.setup.formulas.attribute_attack(
            hero.slot.attribute, bonus.strength, bonus.agility, bonus.intelligence
        )


def count_in(state: State, hero: HeroState, force: Force) -> None:
    try:
        traits = force.status._traits
    except AttributeError:
        traits = traits_of(force.status, force.source)
    if traits.bonus is not None:
        add_bonus(state, hero, traits.bonus, 1)
    if traits.blocks:
        state.blocked |= traits.blocks << hero.index
    if hooks := traits.hooks:
        hero.hooks |= hooks
        if hooks & TRIGGER:
            state.listen(traits, hero.index)
    if hooks & FAR_REACHING or force.source in state.aura_sources:
        state.stale |= EVERYTHING


def count_out(state: State, hero: HeroState, force: ActiveStatus) -> None:
    """Count out a status that the hero no longer holds."""
    traits = force.status._traits
    if traits.bonus is not None:
        add_bonus(state, hero, traits.bonus, -1)
    if traits.blocks:
        state.blocked &= ~(ALL_BLOCKS << hero.index)
        for other in hero.passives + hero.statuses + hero.received:
            state.blocked |= other.status._traits.blocks << hero.index
    if traits.hooks & FAR_REACHING or force.source in state.aura_sources:
        state.stale |= EVERYTHING


def recount(state: State, hero: HeroState) -> None:
    """Count a hero again from its printed stats."""
    hero.reset_stats()
    state.blocked &= ~(ALL_BLOCKS << hero.index)
    for item in hero.items:
        add_bonus(state, hero, item.bonus, 1)
    for force in hero.passives + hero.statuses + hero.received:
        count_in(state, hero, force)
        if force.status._traits.hooks & CHANGING_BONUS:
            try:
                bonus = bonus_of(force.status, Memory(force.tally, hero.values))
            except Exception as error:
                raise blame(force.source, error)  # noqa: B904
            add_bonus(state, hero, bonus, 1)
    state.stale |= MAX_LIFE


def restat(state: State, source: str | None, heals: bool = True) -> None:
    """Finish one change: bring what is stale up to date, and move life by rule 4.6."""
    if state.stale & EVERYTHING:
        _spread_auras(state)
    state.stale = 0
    for index in IN_ORDER[state.starter][EVERYONE]:
        hero = state.heroes[index]
        if hero.total_life != hero.max_life and (rise := max(hero.total_life, 1) - hero.max_life):
            hero.max_life += rise
            if state.alive >> index & 1:
                if rise > 0 and heals:
                    hero.life += rise
                elif hero.life > hero.max_life and not state.in_upkeep:
                    hero.life = hero.max_life
                report.max_life_changed(state, hero.slot, source, hero.max_life, hero.life)


def _spread_auras(state: State) -> None:
    auras = [
        (hero.index, held)
        for hero in state.heroes
        if hero.hooks & AURA
        for held in hero.passives + hero.statuses
        if held.status._traits.hooks & AURA
    ]
    state.aura_sources = sources = frozenset([aura.source for _, aura in auras])
    granted = (_granted(0, auras), _granted(1, auras))
    for hero in state.heroes:
        received = granted[hero.slot.player] if state.alive >> hero.index & 1 else ()
        for held in hero.passives + hero.statuses:
            if held.source in sources and not held.status._traits.hooks & AURA:
                received = tuple([other for other in received if not _same(held, other)])
        old, hero.received = hero.received, received
        only_added = received[: len(old)] == old
        if only_added:
            for force in received[len(old) :]:
                count_in(state, hero, force)
        if not only_added or hero.hooks & CHANGING_BONUS:
            recount(state, hero)


def _granted(player: int, auras: list[tuple[int, ActiveStatus]]) -> tuple[Granted, ...]:
    """List what auras give a player's heroes, their own side's first."""
    granted: list[Granted] = []
    for ally in (True, False):
        for giver, aura in auras:
            traits = aura.status._traits
            status = traits.for_allies if ally else traits.for_enemies
            if status is not None and ally == (giver // 3 == player):
                new = Granted(status, aura.source, aura.player, aura.by, aura.tally, aura, giver)
                if not any(_same(new, other) for other in granted):
                    granted.append(new)
    return tuple(granted)


def _same(one: Force, other: Force) -> bool:
    """Rule 9.2: equal statuses from one card count once."""
    return one.source == other.source and one.status == other.status
