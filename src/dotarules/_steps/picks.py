"""Picking heroes and dealing the first hands (rule 1)."""

from collections.abc import Sequence
from functools import lru_cache

from .._cards.cards import Hero
from .._model.actions import Pick
from .._model.events import HeroRevealed
from .._model.refusals import Refusal, RefusalCode
from .._model.values import ATTRIBUTES, Phase
from .._state.masks import EVERYONE, IN_ORDER
from .._state.table import HeroState, State
from .runes import draw_up
from .step import Menus, SealedStep, unknown

_hero_revealed = lru_cache(maxsize=1024)(HeroRevealed)


class Picks(SealedStep[Pick]):
    phase = Phase.PICK
    action = Pick

    def menus(self, state: State) -> Menus:
        return _picks(*state.setup.catalog._by_attribute.values())

    def slot_of(self, state: State, action: Pick) -> int:
        attribute = state.setup.catalog._heroes[action.hero].attribute
        return 3 * action.player + ATTRIBUTES.index(attribute)

    def reveal(self, state: State, choices: dict[int, Pick]) -> None:
        cards = state.setup.catalog._heroes
        seat_heroes(state, [cards[choices[index].hero] for index in range(6)])

    def explain(self, state: State, action: Pick) -> Refusal:
        cards = state.setup.catalog._heroes
        if action.hero not in cards:
            return unknown(action, action.hero, cards)
        return Refusal(RefusalCode.ALREADY_ACTED, action, action.hero)


@lru_cache(maxsize=64)
def _picks(*by_attribute: tuple[str, ...]) -> Menus:
    return {
        index: tuple([Pick(index // 3, hero) for hero in by_attribute[index % 3]])
        for index in range(6)
    }


def seat_heroes(state: State, cards: Sequence[Hero]) -> None:
    """Put six heroes, given in slot order, on the table, and deal."""
    state.heroes = [
        HeroState(index, card, state.setup.house_rules) for index, card in enumerate(cards)
    ]
    state.alive = EVERYONE
    for index in IN_ORDER[state.starter][EVERYONE]:
        hero = state.heroes[index]
        state.events.append(_hero_revealed(hero.slot, hero.card.id, hero.life, hero.mana))
    draw_up(state, state.starter)
    draw_up(state, 1 - state.starter)
