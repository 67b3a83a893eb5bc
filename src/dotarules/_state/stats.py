"""Deriving what is in force on heroes from their cards and statuses, whenever those change."""

from .._errors import blame
from .._events import MaxLifeChanged
from .._extension import ActiveStatus, Memory
from .._values import Bonus
from ..rules import attribute_attack
from .masks import EVERYONE, IN_ORDER
from .table import HeroState, Listener, State
from .traits import ALL_BLOCKS, AURA, CHANGING_BONUS, TRIGGER, Force, Granted, bonus_of, traits_of


def gather_passives(hero: HeroState) -> None:
    """List the passives of a hero's cards in the order of rule 9.6, keeping their tallies."""
    passives: tuple[ActiveStatus, ...] = ()
    for card in hero.items + hero.learned:
        if card.passives:
            count = len(passives)
            for held in hero.passives:
                if held.source == card.id:
                    passives += (held,)
            if len(passives) == count:
                for status in card.passives:
                    passives += (ActiveStatus(status, card.id, hero.slot.player, hero.slot),)
    hero.passives = passives


def restat(state: State, changed: int, source: str | None, heals: bool = True) -> None:
    """Bring a set of heroes up to date as one change, and others if an aura came or went."""
    heroes = state.heroes
    old_max_life: dict[int, int] = {}
    auras_moved = False
    for index in IN_ORDER[0][changed]:
        auras_moved |= _derive(state, heroes[index], old_max_life)
    if auras_moved:
        for hero in heroes:
            received = _auras_on(state, hero)
            if received != hero.received:
                hero.received = received
                _derive(state, hero, old_max_life)
    if old_max_life:
        for index in IN_ORDER[state.starter][state.alive]:
            hero = heroes[index]
            if rise := hero.max_life - old_max_life.get(index, hero.max_life):  # Rule 4.6.
                if rise > 0 and heals:
                    hero.life += rise
                elif hero.life > hero.max_life and not state.in_upkeep:
                    hero.life = hero.max_life
                state.emit(MaxLifeChanged(hero.slot, source, hero.max_life, hero.life))


def in_force(hero: HeroState) -> tuple[Force, ...]:
    """List a hero's passives, its statuses, and the auras that reach it, in that order."""
    own = hero.passives + hero.statuses
    forces: tuple[Force, ...] = own
    for granted in hero.received:
        for held in own:
            if held.source == granted.source and held.status == granted.status:  # Rule 9.2.
                break
        else:
            forces += (granted,)
    return forces


def _derive(state: State, hero: HeroState, old_max_life: dict[int, int]) -> bool:
    """Derive one hero, noting its old maximum life if that changes. Tell if its auras did."""
    hooks = blocks = 0
    bonuses = hero.item_bonuses
    hooked: tuple[tuple[int, Force], ...] = ()
    triggers: tuple[Force, ...] = ()
    auras: tuple[ActiveStatus, ...] = ()
    for force in in_force(hero) if hero.received else hero.passives + hero.statuses:
        try:
            traits = force.status._traits
        except AttributeError:
            traits = traits_of(force)
        blocks |= traits.blocks
        if traits.bonus is not None:
            bonuses += (traits.bonus,)
        if bits := traits.hooks:
            hooks |= bits
            hooked += ((bits, force),)
            if bits & TRIGGER:
                triggers += (force,)
            if bits & AURA and isinstance(force, ActiveStatus):
                auras += (force,)
            if bits & CHANGING_BONUS:
                bonuses += (_changing_bonus(hero, force),)

    hero.hooks, hero.hooked = hooks, hooked
    if blocks or state.blocked:
        state.blocked = state.blocked & ~(ALL_BLOCKS << hero.index) | blocks << hero.index
    if triggers != hero.triggers:
        hero.triggers = triggers
        _index_triggers(state)
    if bonuses != hero.bonuses:
        before = hero.max_life
        _add_up(state, hero, bonuses)
        if hero.max_life != before:
            old_max_life.setdefault(hero.index, before)
    if auras != hero.auras:
        hero.auras = auras
        return True
    return False


def _changing_bonus(hero: HeroState, force: Force) -> Bonus:
    try:
        return bonus_of(force.status, Memory(force.tally, hero.values))
    except Exception as error:
        raise blame(force.source, error)  # noqa: B904


def _add_up(state: State, hero: HeroState, bonuses: tuple[Bonus, ...]) -> None:
    card = hero.card
    stats = card.stats
    life, attack, defense = stats.life, stats.attack, stats.defense
    magic_attack, magic_defense = stats.magic_attack, stats.magic_defense
    for bonus in bonuses:
        life += bonus.life
        attack += bonus.attack
        defense += bonus.defense
        magic_attack += bonus.magic_attack
        magic_defense += bonus.magic_defense
        if bonus.strength or bonus.agility or bonus.intelligence:
            attack += attribute_attack(card.attribute, bonus, house_rules=state.setup.house_rules)
    hero.bonuses = bonuses
    hero.max_life = life if life > 1 else 1
    hero.attack = attack if attack > 0 else 0
    hero.defense = defense if defense > 0 else 0
    hero.magic_attack = magic_attack if magic_attack > 0 else 0
    hero.magic_defense = magic_defense if magic_defense > 0 else 0


def _auras_on(state: State, hero: HeroState) -> tuple[Granted, ...]:
    """List the auras that reach a hero, its own side's first. Equal ones count once (9.2)."""
    if not state.alive >> hero.index & 1:
        return ()
    player = hero.slot.player
    received: tuple[Granted, ...] = ()
    for giver in IN_ORDER[player][EVERYONE]:
        for aura in state.heroes[giver].auras:
            traits = traits_of(aura)
            status = traits.for_allies if giver // 3 == player else traits.for_enemies
            if status is None:
                continue
            for other in received:
                if other.source == aura.source and other.status == status:
                    break
            else:
                received += (
                    Granted(status, aura.source, aura.player, aura.by, aura.tally, aura, giver),
                )
    return received


def _index_triggers(state: State) -> None:
    listeners: dict[type, tuple[list[Listener], list[Listener]]] = {}
    for hero in state.heroes:
        for force in hero.triggers:
            trigger = force.status
            kind = trigger.event  # type: ignore[attr-defined]
            if kind not in listeners:
                listeners[kind] = ([], [])
            listeners[kind][hero.slot.player].append((trigger.matches, hero.slot, force))  # type: ignore[attr-defined]
    state.listeners = listeners
