"""Changes to a hero that both the steps of the round and cards make."""

from .._cards import Ability, Item
from .._events import AbilityLost, Healed
from .reuse import AbilityLearned, ManaChanged
from .stats import gather_passives, restat
from .table import HeroState, State


def heal(state: State, hero: HeroState, amount: int, source: str) -> None:
    # Rule 8.1: in step 1 the cap waits for the checkpoint.
    if hero.life + amount > hero.max_life and not state.in_upkeep:
        amount = hero.max_life - hero.life
    hero.life += amount
    state.emit(Healed(hero.slot, source, amount, hero.life))


def change_mana(state: State, hero: HeroState, amount: int, source: str | None) -> None:
    mana = hero.mana + amount
    if mana < 0:
        mana = 0
    elif state.setup.house_rules.printed_mana == "cap":
        mana = min(mana, hero.card.stats.mana)
    if mana != hero.mana:
        amount, hero.mana = mana - hero.mana, mana
        state.emit(ManaChanged(hero.slot, source, amount, mana))


def learned(hero: HeroState, ability_id: str) -> Ability | None:
    for ability in hero.learned:
        if ability.id == ability_id:
            return ability
    return None


def learn(state: State, hero: HeroState, ability: Ability, source: str | None) -> None:
    hero.learned += (ability,)
    state.emit(AbilityLearned(hero.slot, ability.id, source))
    if ability.passives:
        gather_passives(hero)
        restat(state, 1 << hero.index, ability.id)


def forget(state: State, hero: HeroState, ability: Ability, source: str) -> None:
    hero.learned = tuple([other for other in hero.learned if other.id != ability.id])
    state.emit(AbilityLost(hero.slot, ability.id, source))
    if ability.passives:
        gather_passives(hero)
        restat(state, 1 << hero.index, source, heals=False)


def hold(hero: HeroState, items: tuple[Item, ...]) -> None:
    """Set a hero's items, of which there are at most two."""
    if len(items) == 2:
        first, second = items = items if items[0].id < items[1].id else items[::-1]
        hero.item_bonuses = (first.bonus, second.bonus)
    elif items:
        hero.item_bonuses = (items[0].bonus,)
    hero.items = items


def end_cooldown(hero: HeroState, card: str) -> None:
    if card in hero.cooldowns:
        hero.cooldowns = {other: used for other, used in hero.cooldowns.items() if other != card}
