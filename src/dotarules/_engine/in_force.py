"""Which statuses count on a hero, and the stats that follow (rules 4.6, 9.10, 9.13 and 9.16)."""

from collections.abc import Collection, Iterable
from typing import Final

from .._model import formulas
from .._model.errors import blame
from .._model.house_rules import HOUSE_RULES
from .._model.values import Bonus, Event
from .._model.words import Kind, Memory
from . import report
from .behaviour import LIVE, REMEMBERS, Held, Hook, find
from .dispatch import alert, emit
from .table import HeroState, State

_PASSIVES: Final = (Kind.ITEM_PASSIVES, Kind.PASSIVE_ABILITIES)


def recount(
    state: State, hero: HeroState, event: Event | None = None, only: Held | None = None
) -> None:
    """Work a hero out after a change to what it holds, and others too if its auras changed.

    ``event`` tells of that change. What was in force before it hears of it, so a status hears of
    its own end, and not of its own coming. :func:`fit_life` completes the change.

    ``only`` is the status that came or went, if that is all. Most have no say in any other, and
    then just their own part is counted.
    """
    if type(event) in state.awaited:
        alert(state, event)
    if only and only.is_simple and hero.is_simple and only.source not in state.aura_sources:
        sign = -1 if only in hero.in_force else 1
        in_force = hero.in_force = hero.passives + hero.statuses + hero.from_auras
        behaviour, state.seen = only.behaviour, None
        if behaviour.bonus is not None:
            add_bonus(state, hero, behaviour.bonus, sign)
        for hook in behaviour.hooks:
            hooks = hero.hooks = {**hero.hooks}
            if (others := hooks.pop(hook, None)) is None:
                hooks[hook] = (only,)
                state.awaited = state.awaited if hook in state.awaited else state.awaited | {hook}
            elif sign > 0 or others[1:]:
                hooks[hook] = tuple([held for held in in_force if hook in held.behaviour.hooks])
    else:
        auras = hero.auras
        _count(state, hero)
        if hero.auras != auras:
            _spread_auras(state)
    if event is not None:
        state.events.append(event)


def swap(state: State, hero: HeroState, new: Held, event: Event | None) -> None:
    """Count a simple status whose record alone has changed."""
    if event is not None:
        emit(state, event)
    in_force = hero.in_force = hero.passives + hero.statuses + hero.from_auras
    for hook in new.behaviour.hooks:
        hero.hooks = {**hero.hooks, hook: tuple([x for x in in_force if hook in x.behaviour.hooks])}
    state.seen = None


def add_bonus(state: State, hero: HeroState, bonus: Bonus, sign: int) -> None:
    if bonus.life:
        hero.total_life += sign * bonus.life
    if bonus.attack:
        hero.attack += sign * bonus.attack
    if bonus.defense:
        hero.defense += sign * bonus.defense
    if bonus.magic_attack or bonus.magic_defense:
        hero.magic_attack += sign * bonus.magic_attack
        hero.magic_defense += sign * bonus.magic_defense
    if bonus.strength or bonus.agility or bonus.intelligence:
        points = formulas.attribute_attack(hero.slot.attribute, bonus, state.setup.house_rules)
        hero.attack += sign * points


def count_all(state: State) -> None:
    """Work out heroes that have just been put on the table with what they already hold."""
    for hero in state.heroes:
        _count(state, hero)
    _spread_auras(state)


def fit_life(
    state: State, source: str | None, heals: bool, heroes: Iterable[HeroState] | None = None
) -> None:
    """Move each maximum life that a change affected. ``heals`` is whether a gain gives life."""
    for hero in heroes or state.living:
        if hero.total_life != hero.max_life and (rise := max(hero.total_life, 1) - hero.max_life):
            hero.max_life += rise
            if rise > 0 and heals:
                hero.life += rise
            elif hero.life > hero.max_life and not state.in_upkeep:
                hero.life = hero.max_life
            emit(state, report.max_life_changed(hero.slot, source, hero.max_life, hero.life))


def _count(state: State, hero: HeroState) -> None:
    in_force = own = hero.passives + hero.statuses
    hero.from_auras = hero.auras = ()
    if state.from_auras[hero.player] and hero.alive:
        hero.from_auras = _not_held(state.from_auras[hero.player], own)
        in_force += hero.from_auras
    hero.is_simple = True
    for held in in_force:
        if held.behaviour.has_a_say or held.record.stacks > 1:
            hero.is_simple = False
        if held.behaviour.auras:
            hero.auras += (held,)
    if not hero.is_simple:
        in_force = counting(hero, hero.met)
        # Only its own statuses switch a hero's auras off, or auras could loop.
        hero.auras = hero.auras and _switched_on(hero.auras, own, hero)

    stats = hero.card.stats
    hero.total_life, hero.attack, hero.defense = stats.life, stats.attack, stats.defense
    hero.magic_attack, hero.magic_defense = stats.magic_attack, stats.magic_defense
    for item in hero.items:
        add_bonus(state, hero, item.bonus, 1)
    hooks: dict[Hook, tuple[Held, ...]] = {}
    for held in in_force:
        behaviour = held.behaviour
        if behaviour.bonus is not None:
            add_bonus(state, hero, behaviour.bonus, 1)
        for hook in behaviour.hooks:
            hooks[hook] = hooks[hook] + (held,) if hook in hooks else (held,)
    hero.in_force, hero.hooks, state.seen = in_force, hooks, None
    if not state.awaited.issuperset(hooks):
        state.awaited = state.awaited.union(hooks)
    for held in hooks.get(REMEMBERS, ()):
        add_bonus(state, hero, _remembered(hero, held), 1)
    if LIVE in hooks:
        state.watching |= {LIVE}
    if hero.shifts:  # One that has ended or is switched off counts no more.
        keys = {(held.behaviour, held.source) for held in hooks.get(LIVE, ())}
        hero.shifts = {key: change for key, change in hero.shifts.items() if key[:2] in keys}
        for (_, _, stat), change in hero.shifts.items():
            setattr(hero, stat, getattr(hero, stat) + change)


def _remembered(hero: HeroState, held: Held) -> Bonus:
    try:
        return held.behaviour.adds(Memory(held.tally_in(held.record) or 0, hero.values))
    except Exception as error:
        raise blame(held.source, error)  # noqa: B904


def counting(hero: HeroState, met: Collection[object]) -> tuple[Held, ...]:
    """List what counts on a hero, given which of its conditions hold."""
    own = _unfolded(hero.passives + hero.statuses, met)
    given = _unfolded(hero.from_auras, met)
    own, given = _switched_on(own, own + given, hero), _switched_on(given, own + given)
    if given and (refused := {kind for x in own + given for kind in x.behaviour.refuses}):
        hostile = [x for x in given if x.record.player != hero.player]
        given = tuple([x for x in given if not (x in hostile and refused & x.behaviour.kinds)])
    return own + given


def _unfolded(statuses: tuple[Held, ...], met: Collection[object]) -> tuple[Held, ...]:
    unfolded: tuple[Held, ...] = ()
    for held in statuses:
        unfolded += (held,) if held.is_simple else _with_inner(held, met) * held.record.stacks
    return unfolded


def _with_inner(held: Held, met: Collection[object]) -> tuple[Held, ...]:
    statuses: tuple[Held, ...] = () if held.tally_in(held.record) is None else (held,)
    is_on = not held.behaviour.is_conditional or (held.behaviour, held.source) in met
    for inner in held.behaviour.inner if is_on else ():
        statuses += _with_inner(held.giving(inner), met)
    return statuses


def _switched_on(
    statuses: tuple[Held, ...], by: tuple[Held, ...], hero: HeroState | None = None
) -> tuple[Held, ...]:
    """Leave out the statuses that others switch off. ``hero`` is given if they are its own."""
    if not (off := {kind for held in by for kind in held.behaviour.switches_off}):
        return statuses
    passives = []
    if hero is not None:
        items = [item.id for item in hero.items]
        printed = [held for held in hero.passives if held.source != HOUSE_RULES]
        passives = [id(x.record) for x in printed if _PASSIVES[x.source not in items] in off]
    return tuple(
        [x for x in statuses if off.isdisjoint(x.behaviour.kinds) and id(x.record) not in passives]
    )


def _not_held(given: tuple[Held, ...], own: tuple[Held, ...]) -> tuple[Held, ...]:
    """Leave out of what auras give whatever a hero holds itself (rule 9.2)."""
    for held in given:
        if (same := find(own, held.behaviour.status, held.source)) and not same.behaviour.auras:
            given = tuple([other for other in given if other is not held])
    return given


def _spread_auras(state: State) -> None:
    """List what auras give each player's heroes, their own side's first, and count it."""
    from_auras: list[tuple[Held, ...]] = [(), ()]
    for player in (0, 1):
        for giver in state.teams[player] + state.teams[1 - player]:
            for aura in giver.auras:
                gives = aura.behaviour.auras.get(giver.player == player)
                if gives and not find(from_auras[player], gives.status, aura.source):
                    from_auras[player] += (aura.giving(gives),)
    before, state.from_auras = state.from_auras, tuple(from_auras)
    state.aura_sources = frozenset([held.source for held in from_auras[0] + from_auras[1]])
    for player, given in enumerate(from_auras):
        if [(x.behaviour, id(x.record)) for x in given] != [
            (x.behaviour, id(x.record)) for x in before[player]
        ]:
            for hero in state.teams[player]:
                _count(state, hero)
