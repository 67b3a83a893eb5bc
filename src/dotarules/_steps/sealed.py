"""The steps in which both players choose in secret: the picks, learning and equipping."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Final

from .._engine import report
from .._engine.cards import equip, knows, learn, passives_of
from .._engine.dispatch import emit
from .._engine.in_force import count_all
from .._engine.runes import draw_up
from .._engine.statuses import reread
from .._engine.table import HeroState, State
from .._model import formulas
from .._model.actions import Action, Equip, Learn, Pick, Refusal, RefusalCode
from .._model.cards import Ability, Hero
from .._model.values import ATTRIBUTES, SLOTS, Phase, Slot
from .step import Menus, SealedStep, unknown

#: Heroes have three basic abilities and an ultimate, and learn one a round.
_LESSONS: Final = 4
_id: Final = attrgetter("id")


class Picks(SealedStep[Pick]):
    """Rule 1."""

    phase = Phase.PICK
    action = Pick

    def menus(self, state: State, player: int) -> Menus:
        return _picks(player, *state.setup.catalog._by_attribute.values())

    def slot_of(self, state: State, action: Pick) -> Slot:
        attribute = state.setup.catalog._heroes[action.hero].attribute
        return SLOTS[3 * action.player + ATTRIBUTES.index(attribute)]

    def refusal(self, state: State, action: Pick) -> Refusal | None:
        cards = state.setup.catalog._heroes
        if action.hero not in cards:
            return unknown(action, action.hero, cards)
        if self.slot_of(state, action) not in state.menus[action.player]:
            return Refusal(RefusalCode.ALREADY_ACTED, action, action.hero)
        return None

    def reveal(self, state: State, choices: Mapping[Slot, Pick]) -> None:
        cards = state.setup.catalog._heroes
        seat_heroes(state, [cards[choices[slot].hero] for slot in SLOTS])


@lru_cache(maxsize=64)
def _picks(player: int, *by_attribute: tuple[str, ...]) -> Menus:
    return {
        Slot(player, attribute): tuple([Pick(player, hero) for hero in heroes])
        for attribute, heroes in zip(ATTRIBUTES, by_attribute, strict=True)
    }


def seat_heroes(state: State, cards: Sequence[Hero]) -> None:
    """Put six heroes, given in slot order, on the table, and deal."""
    rules = state.setup.house_rules
    state.heroes = [HeroState(slot, cards[slot._index], rules) for slot in SLOTS]
    state.line_up()
    if rules.passives:
        for hero in state.heroes:
            hero.passives = passives_of(state, hero.slot, None)
        count_all(state)
        for hero in state.heroes:
            hero.life = hero.max_life = max(hero.total_life, 1)
        reread(state)
    for hero in state.living:
        emit(state, report.hero_revealed(hero.slot, hero.card.id, hero.life, hero.mana))
    draw_up(state, state.starter)
    draw_up(state, 1 - state.starter)


def _on_offer(state: State, hero: HeroState) -> tuple[Ability, ...]:
    is_time = state.round == state.setup.house_rules.ultimate_round
    return (hero.card.ultimate,) if is_time else hero.card.abilities


def _is_lesson(state: State) -> bool:
    return state.round <= _LESSONS or state.round == state.setup.house_rules.ultimate_round


def _learnable(state: State, hero: HeroState) -> tuple[str, ...]:
    options: tuple[str, ...] = ()
    for ability in _on_offer(state, hero):
        if not knows(hero, ability.id):
            options += (ability.id,)
    return options


class Learning(SealedStep[Learn]):
    """Step 3 (rule 3.1)."""

    phase = Phase.LEARN
    action = Learn

    def begin(self, state: State) -> None:
        if _is_lesson(state):
            super().begin(state)

    def ask(self, state: State) -> bool:
        return _is_lesson(state) and SealedStep.ask(self, state)

    def menus(self, state: State, player: int) -> Menus:
        menus = {}
        for hero in state.teams[player]:
            options = _learnable(state, hero)
            if len(options) > 1:  # With one option left there is nothing to ask.
                menus[hero.slot] = _learns(hero.slot, options)
        return menus

    def refusal(self, state: State, action: Learn) -> Refusal | None:
        hero = state.heroes[action.hero._index]
        own = {ability.id: ability for ability in (*hero.card.abilities, hero.card.ultimate)}
        if action.ability not in own:
            return unknown(action, action.ability, own)
        if not hero.alive:
            return Refusal(RefusalCode.HERO_DEFEATED, action)
        if hero.slot not in state.menus[hero.player]:
            return Refusal(RefusalCode.ALREADY_ACTED, action)
        if knows(hero, action.ability):
            return Refusal(RefusalCode.ALREADY_LEARNED, action, action.ability)
        if own[action.ability] not in _on_offer(state, hero):
            due = state.setup.house_rules.ultimate_round
            return Refusal(RefusalCode.ULTIMATE_LOCKED, action, action.ability, due)
        return None

    def reveal(self, state: State, choices: Mapping[Slot, Learn]) -> None:
        cards = state.setup.catalog._abilities
        for hero in state.living:
            if hero.slot in choices:
                learn(state, hero, cards[choices[hero.slot].ability], None)
            elif len(options := _learnable(state, hero)) == 1:
                learn(state, hero, cards[options[0]], None)


@lru_cache(maxsize=4096)
def _learns(hero: Slot, abilities: tuple[str, ...]) -> tuple[Action, ...]:
    return tuple([Learn(hero, ability) for ability in abilities])


class _Shop:
    """One catalog's items. Working out a menu is slow, so it keeps those that it has made."""

    def __init__(self, by_tier: Mapping[int, tuple[str, ...]], slots: int) -> None:
        self._by_tier, self._slots = by_tier, slots
        self.tier_of = {item: tier for tier, items in self._by_tier.items() for item in items}
        self.menu = lru_cache(maxsize=8192)(self._menu)
        self._action = lru_cache(maxsize=16384)(Equip)

    def tier_for(self, held: tuple[str, ...]) -> int | None:
        return formulas.next_tier([self.tier_of[item] for item in held], self._slots)

    def replaceable(self, held: tuple[str, ...]) -> list[str | None]:
        if len(held) < self._slots:
            return [None]
        lowest = min(self.tier_of[item] for item in held)
        return [item for item in held if self.tier_of[item] == lowest]

    def obstacle(self, held: tuple[str, ...], item: str) -> RefusalCode | None:
        """Judge an item of the right tier."""
        return RefusalCode.DUPLICATE_ITEM if item in held else None

    def _menu(self, hero: Slot, *held: str) -> tuple[Action, ...]:
        tier, olds = self.tier_for(held), self.replaceable(held)
        items = [x for x in self._by_tier[tier] if not self.obstacle(held, x)] if tier else []
        return tuple([self._action(hero, item, old) for item in items for old in olds])


def _shop(state: State) -> _Shop:
    catalog, slots = state.setup.catalog, state.setup.house_rules.item_slots
    return catalog._remembered((_Shop, slots), lambda: _Shop(catalog._by_tier, slots))


class Equipping(SealedStep[Equip]):
    """Step 4 (rules 4.1 and 4.2)."""

    phase = Phase.EQUIP
    action = Equip

    def begin(self, state: State) -> None:
        SealedStep.begin(self, state)
        for player in (state.starter, 1 - state.starter):
            if state.done[player]:
                state.events.append(report.skipped(player, self.phase))

    def menus(self, state: State, player: int) -> Menus:
        shop, menus = _shop(state), {}
        for hero in state.teams[player]:
            if menu := shop.menu(hero.slot, *map(_id, hero.items)):
                menus[hero.slot] = menu
        return menus

    def mandatory(self, state: State) -> frozenset[Slot]:
        slots = state.setup.house_rules.item_slots
        return frozenset([hero.slot for hero in state.living if len(hero.items) < slots])

    def refusal(self, state: State, action: Equip) -> Refusal | None:
        shop, hero = _shop(state), state.heroes[action.hero._index]
        for named in (action.item, action.replacing):
            if named is not None and named not in shop.tier_of:
                return unknown(action, named, shop.tier_of)
        if not hero.alive:
            return Refusal(RefusalCode.HERO_DEFEATED, action)
        if any(isinstance(other, Equip) and other.hero is hero.slot for other in state.sealed):
            return Refusal(RefusalCode.ALREADY_ACTED, action)
        held = tuple(map(_id, hero.items))
        if action.replacing is not None and action.replacing not in held:
            return Refusal(RefusalCode.NOT_EQUIPPED, action, action.replacing)
        needed, actual = shop.tier_for(held), shop.tier_of[action.item]
        if actual != needed:
            return Refusal(RefusalCode.WRONG_TIER, action, action.item, needed, actual)
        if action.replacing not in (replaceable := shop.replaceable(held)):
            return Refusal(RefusalCode.WRONG_TIER, action, replaceable[0], needed, actual)
        code = shop.obstacle(held, action.item)
        return Refusal(code, action, action.item) if code else None

    def reveal(self, state: State, choices: Mapping[Slot, Equip]) -> None:
        for hero in state.living:
            if choice := choices.get(hero.slot):
                equip(state, hero, state.setup.catalog._items[choice.item], choice.replacing)
