"""What is in force on a hero, and the stats that follow from it.

Every change to a hero's items, passives, statuses or values is made here, and is complete when
the call returns: auras have spread, stats are up to date, and life has moved by rule 4.6.
"""

from collections.abc import Iterable, Mapping
from typing import Final

from .._cards.cards import Item
from .._model import formulas
from .._model.events import Defeated
from .._model.roles import Block, Memory
from .._model.values import Bonus
from . import auras, hooks, report, shaping
from .table import Blow, HeroState, State
from .traits import Force, Hook, LiveKey, bonus_of

_NO_BLOCKS: Final[frozenset[Block]] = frozenset()


def add(state: State, hero: HeroState, force: Force) -> None:
    """Give a hero one more status."""
    hero.statuses += (force,)
    if _count(state, hero, force, 1):
        _fit_life(state, force.held.source, heals=True)


def end(state: State, ending: Iterable[Force], source: str | None) -> None:
    """End applied statuses, on any heroes, as one change that never heals."""
    resized = False
    for force in ending:
        hero = state.heroes[force.holder._index]
        report.status_ended(state, hero.slot, force.held, source)
        hero.statuses = without(hero.statuses, force)
        if _count(state, hero, force, -1):
            resized = True
    if resized:
        _fit_life(state, source, heals=False)


def replace(state: State, hero: HeroState, old: Force, new: Force, source: str) -> None:
    """Put a new record of a status or a passive in the old one's place."""
    if old in hero.statuses:
        hero.statuses = _swapped(hero.statuses, old, new)
    else:
        hero.passives = _swapped(hero.passives, old, new)
    if new.traits.stands_alone and new.held.stacks == 1 and hero.shaped is None:
        _index(state, hero, hero.forces())
    else:
        change(state, hero, source, heals=True)


def remember(state: State, hero: HeroState, values: Mapping[str, int | str], source: str) -> None:
    hero.values = values
    if "memory" in hero.hooks:
        change(state, hero, source, heals=True)


def learn(
    state: State, hero: HeroState, leaving: list[Force], passives: tuple[Force, ...], source: str
) -> None:
    """Give a hero an ability's passives, in place of the statuses that are ``leaving``."""
    if _take_away(state, hero, leaving) | _put_in(state, hero, passives, len(hero.passives)):
        _fit_life(state, source, heals=True)


def equip(
    state: State,
    hero: HeroState,
    items: tuple[Item, ...],
    new: Item,
    old: Item | None,
    leaving: list[Force],
    passives: tuple[Force, ...],
) -> None:
    """Give a hero new items, and swap the forces that are ``leaving`` for the new passives."""
    resized = _take_away(state, hero, leaving) if leaving else False
    hero.items = items
    _add_bonus(state, hero, new.bonus, 1)
    if old is not None:
        _add_bonus(state, hero, old.bonus, -1)
    if passives:
        resized |= _put_in(state, hero, passives, 0 if items[0] is new else len(items[0].passives))
    if resized or hero.total_life != hero.max_life:
        _fit_life(state, new.id, heals=True)


def light(state: State, hero: HeroState, lit: Mapping[LiveKey, int]) -> None:
    """Note what a hero's statuses that depend on the game now come to."""
    before, hero.lit = hero.lit, lit
    live = hero.hooks.get("live", ())
    if hero.shaped is not None or any(force.traits.inner for force in live):
        change(state, hero, None, heals=False)
        return
    for force in live:
        _add_live(hero, force, lit.get(force.key(), 0) - before.get(force.key(), 0))


def change(
    state: State,
    hero: HeroState,
    source: str | None,
    *,
    heals: bool,
    items: tuple[Item, ...] | None = None,
    passives: tuple[Force, ...] | None = None,
    statuses: tuple[Force, ...] | None = None,
) -> None:
    """Replace any of what a hero holds. ``heals`` is whether more maximum life gives life."""
    if items is not None:
        hero.items = items
    if passives is not None:
        hero.passives = passives
    if statuses is not None:
        hero.statuses = statuses
    _work_out(state, hero)
    _fit_life(state, source, heals)


def fall(state: State, fallen: Mapping[HeroState, Blow]) -> None:
    """Take heroes out of play together. Their auras pass on before any defeat is told (9.10)."""
    last = {hero: hero.hooks.get(Defeated, ()) for hero in fallen}
    for hero in fallen:
        hero.alive, hero.life, hero.lit = False, 0, {}
        hero.passives = hero.statuses = ()
    state.line_up()
    for hero in fallen:
        _work_out(state, hero)
        hero.max_life = max(hero.total_life, 1)
    for hero, blow in fallen.items():
        event = Defeated(hero.slot, blow.by, blow.source)
        report.emit(state, event)
        state.queue += [
            (hero, x, event, state.answering) for x in last[hero] if x.traits.outlives_bearer
        ]
    _fit_life(state, None, heals=False)


def seat(state: State, heroes: list[HeroState]) -> None:
    """Put heroes on the table with what they already hold. Their life is left as it is."""
    state.heroes = heroes
    state.line_up()
    holders = [hero for hero in heroes if hero.items or hero.passives or hero.statuses]
    for hero in holders:
        _recount(state, hero)
    if any(hero.auras for hero in holders):
        _spread_auras(state)
    for hero in heroes if holders else ():
        hero.max_life = max(hero.total_life, 1)


def without(forces: tuple[Force, ...], gone: Force) -> tuple[Force, ...]:
    if len(forces) == 1:
        return ()
    position = forces.index(gone)
    return forces[:position] + forces[position + 1 :]


def _swapped(forces: tuple[Force, ...], old: Force, new: Force) -> tuple[Force, ...]:
    position = forces.index(old)
    return (*forces[:position], new, *forces[position + 1 :])


def _take_away(state: State, hero: HeroState, leaving: list[Force]) -> bool:
    resized = False
    for force in leaving:
        if force in hero.statuses:
            hero.statuses = without(hero.statuses, force)
        else:
            hero.passives = without(hero.passives, force)
        resized |= _count(state, hero, force, -1)
    return resized


def _put_in(state: State, hero: HeroState, passives: tuple[Force, ...], position: int) -> bool:
    resized = False
    for force in passives:
        hero.passives = hero.passives[:position] + (force,) + hero.passives[position:]
        resized |= _count(state, hero, force, 1)
        position += 1
    return resized


def _count(state: State, hero: HeroState, force: Force, sign: int) -> bool:
    """Count a status in or out, and tell whether some maximum life may have changed.

    Most statuses affect nothing but their own bearer, and then only their own part is counted.
    """
    traits = force.traits
    alone = traits.stands_alone and force.held.source not in state.aura_sources
    if alone and hero.shaped is not None:
        before, hero.shaped = hero.shaped, shaping.shaped(hero, hero.lit)
        alone = len(hero.shaped) == len(before) + sign
    elif alone and "switch_off" in hero.hooks:
        alone = not shaping.is_switched_off(hero, force)
    if not alone:
        _work_out(state, hero)
        return True
    if traits.blocks:
        hero.blocks = hero.blocks | traits.blocks if sign > 0 else _blocks_of(hero.forces())
    for hook in traits.hooks:
        _index_one(state, hero, force, hook)
    if traits.bonus is not None:
        _add_bonus(state, hero, traits.bonus, sign)
    return hero.total_life != hero.max_life


def _work_out(state: State, hero: HeroState) -> None:
    """Count a hero afresh, and everybody else too if the auras that it gives have changed."""
    given = hero.auras
    _recount(state, hero)
    if hero.auras != given:
        _spread_auras(state)


def _spread_auras(state: State) -> None:
    before, state.gifts = state.gifts, (auras.gifts(state, 0), auras.gifts(state, 1))
    state.aura_sources = frozenset([gift.held.source for gift in state.gifts[0] + state.gifts[1]])
    for hero in state.living:
        if before[hero.player] is not state.gifts[hero.player]:
            _recount(state, hero)


def _recount(state: State, hero: HeroState) -> None:
    hero.received = auras.received(state, hero) if state.gifts[hero.player] else ()
    hero.shaped, hero.auras = None, ()
    forces = hero.forces()
    for force in forces:
        if force.traits.shapes or force.held.stacks > 1:
            if (shaped := shaping.shaped(hero, hero.lit)) != forces:
                forces = hero.shaped = shaped
            hero.auras = shaping.auras_of(hero)
            break
        if force.traits.gifts:
            hero.auras += (force,)
    hero.reset_stats()
    for item in hero.items:
        _add_bonus(state, hero, item.bonus, 1)
    for force in forces:
        traits = force.traits
        if traits.bonus is not None:
            _add_bonus(state, hero, traits.bonus, 1)
        elif traits.reads_memory:
            memory = Memory(force.held.tally, hero.values)
            _add_bonus(state, hero, hooks.call(force, bonus_of, traits.status, memory), 1)
        elif traits.is_live:
            state.watching = True
            if not traits.inner:
                _add_live(hero, force, hero.lit.get(force.key(), 0))
    hero.blocks = _blocks_of(forces)
    _index(state, hero, forces)


def _index(state: State, hero: HeroState, forces: tuple[Force, ...]) -> None:
    """Sort what is in force on a hero by hook."""
    by_hook: dict[Hook, tuple[Force, ...]] = {}
    for force in forces:
        for hook in force.traits.hooks:
            by_hook[hook] = by_hook[hook] + (force,) if hook in by_hook else (force,)
    if by_hook != hero.hooks:
        hero.hooks, state.seen = by_hook, None
        state.awaited = state.awaited.union(by_hook)


def _index_one(state: State, hero: HeroState, force: Force, hook: Hook) -> None:
    """Bring one hook up to date, for a force that has just come or gone."""
    by_hook = {**hero.hooks}
    if hook not in by_hook:
        by_hook[hook] = (force,)
        if hook not in state.awaited:
            state.awaited |= {hook}
    elif by_hook[hook] == (force,):
        del by_hook[hook]
    else:
        by_hook[hook] = tuple([other for other in hero.forces() if hook in other.traits.hooks])
    hero.hooks = by_hook


def _blocks_of(forces: tuple[Force, ...]) -> frozenset[Block]:
    blocks = _NO_BLOCKS
    for force in forces:
        if force.traits.blocks:
            blocks |= force.traits.blocks
    return blocks


def _add_bonus(state: State, hero: HeroState, bonus: Bonus, sign: int) -> None:
    if bonus.life:
        hero.total_life += sign * bonus.life
    if bonus.attack:
        hero.attack += sign * bonus.attack
    if bonus.defense:
        hero.defense += sign * bonus.defense
    if bonus.magic_attack:
        hero.magic_attack += sign * bonus.magic_attack
    if bonus.magic_defense:
        hero.magic_defense += sign * bonus.magic_defense
    if bonus.strength or bonus.agility or bonus.intelligence:
        points = formulas.attribute_attack(hero.slot.attribute, bonus, state.setup.house_rules)
        hero.attack += sign * points


def _add_live(hero: HeroState, force: Force, change: int) -> None:
    stat = force.traits.hooked._stat()
    setattr(hero, stat, getattr(hero, stat) + change)


def _fit_life(state: State, source: str | None, heals: bool) -> None:
    """Complete a change: move each maximum life that it affected, and life with it (rule 4.6)."""
    for hero in state.living:
        if hero.total_life != hero.max_life and (rise := max(hero.total_life, 1) - hero.max_life):
            hero.max_life += rise
            if rise > 0 and heals:
                hero.life += rise
            elif hero.life > hero.max_life and not state.in_upkeep:
                hero.life = hero.max_life
            report.max_life_changed(state, hero.slot, source, hero.max_life, hero.life)
