"""A hero's abilities and items coming and going, and their cooldowns (rules 3 and 4)."""

from .._model.cards import Ability, Item
from .._model.events import AbilityLost, CooldownReset, CooldownStarted, ItemLost
from .._model.house_rules import HOUSE_RULES
from .._model.values import Event, Slot
from .._model.words import ActiveStatus
from . import report, statuses
from .behaviour import Held, behaviour_of, find
from .dispatch import emit
from .in_force import add_bonus, fit_life, recount
from .table import HeroState, State


def knows(hero: HeroState, ability: str) -> bool:
    for known in hero.learned:  # noqa: SIM110 (a generator takes twice as long)
        if known.id == ability:
            return True
    return False


def passives_of(state: State, slot: Slot, card: Ability | Item | None) -> tuple[Held, ...]:
    """Make the passives that a card brings to a hero, or with ``None`` that the house rules do."""
    catalog, rules = state.setup.catalog, state.setup.house_rules

    def made() -> tuple[Held, ...]:
        source = HOUSE_RULES if card is None else card.id
        passives = catalog.link(rules.passives) if card is None else card.passives
        records = [ActiveStatus(status, source, slot.player, slot) for status in passives]
        return tuple([Held(behaviour_of(catalog, x.status, source), x, slot) for x in records])

    return catalog._remembered((rules if card is None else card.id, slot), made)


def learn(state: State, hero: HeroState, ability: Ability, source: str | None) -> None:
    hero.learned += (ability,)
    event = report.ability_learned(hero.slot, ability.id, source)
    if ability.passives:
        hero.passives += (new := passives_of(state, hero.slot, ability))
        _gain(state, hero, ability, event, None if new[1:] else new[0])
    else:
        emit(state, event)


def forget(state: State, hero: HeroState, ability: str, source: str) -> None:
    hero.learned = tuple([other for other in hero.learned if other.id != ability])
    hero.passives = tuple([held for held in hero.passives if held.source != ability])
    recount(state, hero, AbilityLost(hero.slot, ability, source))
    fit_life(state, source, False)


def equip(state: State, hero: HeroState, item: Item, replacing: str | None) -> None:
    """Fill a slot, or swap an item as one change. Items stay in the order of their ids (9.6)."""
    old = None if replacing is None else _drop(hero, replacing)
    earlier, passives = 0, len(state.setup.house_rules.passives)
    for other in hero.items:
        if other.id < item.id:
            earlier, passives = earlier + 1, passives + len(other.passives)
    hero.items = hero.items[:earlier] + (item,) + hero.items[earlier:]
    event = report.item_equipped(hero.slot, item.id, replacing)
    if item.passives or (old and old.passives):
        new = passives_of(state, hero.slot, item)
        hero.passives = hero.passives[:passives] + new + hero.passives[passives:]
        _gain(state, hero, item, event)
        return
    add_bonus(state, hero, item.bonus, 1)
    if old is not None:
        add_bonus(state, hero, old.bonus, -1)
    state.seen = None
    emit(state, event)
    if hero.total_life != hero.max_life:
        fit_life(state, item.id, True)


def lose_item(state: State, hero: HeroState, item: str, source: str) -> None:
    """Rule 4.7."""
    if any(other.id == item for other in hero.items):
        _drop(hero, item)
        hero.used = tuple([used for used in hero.used if used != item])
        recount(state, hero, ItemLost(hero.slot, item, source))
        fit_life(state, source, True)


def _gain(
    state: State, hero: HeroState, card: Ability | Item, event: Event, only: Held | None = None
) -> None:
    """Count a new card. Its passives take the place of equal statuses that it has applied."""
    recount(state, hero, event, only)
    for status in card.passives:
        if equal := find(hero.statuses, status, card.id):
            statuses.remove(state, [equal], card.id)
    fit_life(state, card.id, True)


def _drop(hero: HeroState, item: str) -> Item:
    position = [other.id for other in hero.items].index(item)
    old, hero.items = hero.items[position], hero.items[:position] + hero.items[position + 1 :]
    if old.passives:
        hero.passives = tuple([held for held in hero.passives if held.source != item])
    if item in hero.cooldowns:
        _make_ready(hero, item)
    return old


def _make_ready(hero: HeroState, card: str) -> None:
    hero.cooldowns = {other: ready for other, ready in hero.cooldowns.items() if other != card}


def start_cooldown(state: State, hero: HeroState, card: str) -> None:
    hero.cooldowns = {**hero.cooldowns, card: state.round + state.setup.house_rules.cooldown}


def refresh(state: State, hero: HeroState, card: str | None, source: str) -> None:
    """End the cooldown of one card early, or with ``None`` those of all learned abilities."""
    wanted = [ability.id for ability in hero.learned] if card is None else [card]
    for cooling in sorted(hero.cooldowns):
        if cooling in wanted:
            _make_ready(hero, cooling)
            emit(state, CooldownReset(hero.slot, cooling, source))


def cool_down(state: State, hero: HeroState, card: str | None, source: str) -> None:
    """Start the cooldown of a card that a hero has, or with ``None`` of all that it can cast."""
    castable = [ability.id for ability in hero.learned if ability.uses]
    named = [each.id for each in (*hero.items, *hero.learned) if each.id == card]
    for cooling in castable if card is None else named:
        if hero.cooldowns.get(cooling) != state.round + state.setup.house_rules.cooldown:
            start_cooldown(state, hero, cooling)
            emit(state, CooldownStarted(hero.slot, cooling, source))
