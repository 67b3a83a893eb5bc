"""Changes to a hero that both the steps of the round and cards make."""

from .._cards.cards import Ability, Item
from .._model.events import AbilityLearned, AbilityLost
from . import report
from .memo import table3
from .stats import add_bonus, count_in, count_out, restat
from .statuses import find_equal, new_record, take_off, without
from .table import HeroState, State

_ability_learned = table3(AbilityLearned)


def change_mana(state: State, hero: HeroState, amount: int, source: str | None) -> None:
    mana = hero.mana + amount
    if not 0 <= mana <= hero.max_mana:
        mana = 0 if mana < 0 else hero.max_mana
        amount = mana - hero.mana
    if amount:
        hero.mana = mana
        report.mana_changed(state, hero.slot, source, amount, mana)


def learned(hero: HeroState, ability_id: str) -> Ability | None:
    for ability in hero.learned:
        if ability.id == ability_id:
            return ability
    return None


def learn(state: State, hero: HeroState, ability: Ability, source: str | None) -> None:
    hero.learned += (ability,)
    state.emit(_ability_learned[hero.slot][ability.id][source])
    if ability.passives:
        add_passives(state, hero, ability, len(hero.passives))
        if state.stale:
            restat(state, ability.id)


def forget(state: State, hero: HeroState, ability: Ability, source: str) -> None:
    hero.learned = tuple([other for other in hero.learned if other.id != ability.id])
    state.emit(AbilityLost(hero.slot, ability.id, source))
    _drop_passives(state, hero, ability)
    if state.stale:
        restat(state, source, heals=False)


def add_item(state: State, hero: HeroState, item: Item) -> None:
    """Fill an empty slot. Items, and their passives, are kept in the order of their ids (9.6)."""
    if hero.items and hero.items[0].id < item.id:
        position = len(hero.items[0].passives)
        hero.items += (item,)
    else:
        position = 0
        hero.items = (item,) + hero.items
    add_bonus(state, hero, item.bonus, 1)
    if item.passives:
        add_passives(state, hero, item, position)


def drop_item(state: State, hero: HeroState, item_id: str) -> None:
    """Take away one of a hero's two items."""
    item, other = hero.items if hero.items[0].id == item_id else hero.items[::-1]
    hero.items = (other,)
    add_bonus(state, hero, item.bonus, -1)
    if item.passives:
        _drop_passives(state, hero, item)
    if item_id in hero.cooldowns:
        end_cooldown(hero, item_id)


def add_passives(state: State, hero: HeroState, card: Ability | Item, position: int) -> None:
    for status in card.passives:
        if hero.statuses and (equal := find_equal(hero.statuses, status, card.id)):  # Rule 9.2.
            take_off(state, hero, equal, card.id)
        held = new_record(status, card.id, hero.slot.player, hero.slot, None, 0)
        hero.passives = hero.passives[:position] + (held,) + hero.passives[position:]
        position += 1
        count_in(state, hero, held)


def _drop_passives(state: State, hero: HeroState, card: Ability | Item) -> None:
    for held in hero.passives:
        if held.source == card.id:
            hero.passives = without(hero.passives, held)
            count_out(state, hero, held)


def end_cooldown(hero: HeroState, card: str) -> None:
    hero.cooldowns = {other: used for other, used in hero.cooldowns.items() if other != card}
