"""Picking heroes and dealing the first hands (rule 1)."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from .._cards.cards import Hero
from .._model.actions import Pick
from .._model.refusals import Refusal, RefusalCode
from .._model.values import ATTRIBUTES, SLOTS, Phase, Slot
from .._state import in_force, report
from .._state.runes import draw_up
from .._state.table import HeroState, State
from .step import Menus, SealedStep, unknown


class Picks(SealedStep[Pick]):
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
    in_force.seat(state, [HeroState(slot, cards[slot._index], rules) for slot in SLOTS])
    for hero in state.living:
        report.emit(state, report.hero_revealed(hero.slot, hero.card.id, hero.life, hero.mana))
    draw_up(state, state.starter)
    draw_up(state, 1 - state.starter)
