"""Deriving heroes' stats from their cards and statuses, whenever those change."""

from typing import Final

from .._checks import require_type
from .._errors import blame
from .._events import MaxLifeChanged
from .._extension import ActiveStatus, Block, Memory, Status
from .._values import Bonus
from ..rules import attribute_attack
from .masks import EVERYONE, IN_ORDER
from .table import Binding, HeroState, State

_BLANK: Final = Memory(0, {})


def gather_passives(hero: HeroState) -> None:
    """List the passives of a hero's cards in the order of rule 9.6, keeping their tallies."""
    passives: list[ActiveStatus] = []
    slot = hero.slot
    for card in hero.items + hero.learned:
        if card.passives:
            passives += [held for held in hero.passives if held.source == card.id] or [
                ActiveStatus(status, card.id, slot.player, slot) for status in card.passives
            ]
    hero.passives = tuple(passives)


def restat(state: State, changed: int, source: str | None, *, heals: bool = True) -> None:
    """Bring a set of heroes up to date as one change, and everyone if an aura came or went."""
    heroes = state.heroes
    for index in IN_ORDER[0][changed]:
        hero = heroes[index]
        auras: tuple[ActiveStatus, ...] = ()
        for held in hero.passives + hero.statuses:
            if "aura" in held.status._standing:
                auras += (held,)
        if auras != hero.auras:
            hero.auras = auras
            state.radiant = state.radiant | 1 << index if auras else state.radiant & ~(1 << index)
            changed = EVERYONE

    resized = []
    for index in IN_ORDER[state.starter][changed]:
        hero = heroes[index]
        before = hero.max_life
        _derive(state, hero)
        if hero.max_life != before and state.alive >> index & 1:
            resized.append((hero, hero.max_life - before))
    for hero, rise in resized:  # Rule 4.6.
        if rise > 0 and heals:
            hero.life += rise
        elif hero.life > hero.max_life and not state.in_upkeep:
            hero.life = hero.max_life
        state.emit(MaxLifeChanged(hero.slot, source, hero.max_life, hero.life))


def _derive(state: State, hero: HeroState) -> None:
    index = hero.index
    in_force = [(held.status, held, index) for held in hero.passives + hero.statuses]
    if state.radiant and state.alive >> index & 1:
        _add_auras(state, hero, in_force)

    bonuses = [item.bonus for item in hero.items]
    bindings: dict[object, tuple[Binding, ...]] = {}
    for binding in in_force:
        status, held, _ = binding
        keys = status._hooks
        try:
            if "bonus" in status._standing:
                bonus = status.bonus(
                    Memory(held.tally, hero.values) if held.tally or hero.values else _BLANK
                )
                if type(bonus) is not Bonus:
                    require_type("the result of bonus()", bonus, Bonus)
                bonuses.append(bonus)
            if "blocks" in status._standing:
                for block in status.blocks():
                    if type(block) is not Block:
                        require_type("each result of blocks()", block, Block)
                    keys += (block,)
        except Exception as error:
            raise blame(held.source, error)  # noqa: B904
        for key in keys:
            bindings[key] = (*bindings[key], binding) if key in bindings else (binding,)

    if bindings.keys() != hero.bindings.keys():
        _reindex(state, hero, bindings)
    hero.bindings = bindings
    _sum_bonuses(state, hero, bonuses)


def _add_auras(state: State, hero: HeroState, in_force: list[Binding]) -> None:
    player = hero.slot.player
    for giver in IN_ORDER[player][state.radiant]:
        for held in state.heroes[giver].auras:
            try:
                granted = held.status.aura(giver // 3 == player)
                if granted is None:
                    continue
                require_type("the result of aura()", granted, Status)
            except Exception as error:
                raise blame(held.source, error)  # noqa: B904
            for status, other, _ in in_force:
                if other.source == held.source and status == granted:  # Rule 9.2.
                    break
            else:
                in_force.append((granted, held, giver))


def _reindex(state: State, hero: HeroState, bindings: dict[object, tuple[Binding, ...]]) -> None:
    bit = 1 << hero.index
    having = state.having.copy()
    for key in hero.bindings:
        having[key] &= ~bit
        if not having[key]:
            del having[key]
    for key in bindings:
        having[key] = having.get(key, 0) | bit
    state.having = having


def _sum_bonuses(state: State, hero: HeroState, bonuses: list[Bonus]) -> None:
    stats, attribute, house_rules = hero.card.stats, hero.card.attribute, state.setup.house_rules
    life, attack, defense = stats.life, stats.attack, stats.defense
    magic_attack, magic_defense = stats.magic_attack, stats.magic_defense
    for bonus in bonuses:
        life += bonus.life
        attack += bonus.attack
        defense += bonus.defense
        magic_attack += bonus.magic_attack
        magic_defense += bonus.magic_defense
        if bonus.strength or bonus.agility or bonus.intelligence:
            attack += attribute_attack(attribute, bonus, house_rules=house_rules)
    hero.max_life = life if life > 1 else 1
    hero.attack = attack if attack > 0 else 0
    hero.defense = defense if defense > 0 else 0
    hero.magic_attack = magic_attack if magic_attack > 0 else 0
    hero.magic_defense = magic_defense if magic_defense > 0 else 0
