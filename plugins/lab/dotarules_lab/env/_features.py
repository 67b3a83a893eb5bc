"""A view as a vector of numbers from -1 to 1, with the viewer's own side first."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

import dotarules as dr
from dotarules import effects as fx

from ._actions import team_of

Vector: TypeAlias = NDArray[np.float32]

# What each card or keyword is to each hero.
_HELD, _SEALED, _COOLDOWN, _STACKS, _ROUNDS_LEFT, _TALLY, _COST = _RELATIONS = range(7)
_OF_THE_TABLE: Final = 1 + len(dr.Phase) + 2 * 5
_OF_A_HERO: Final = 11 + len(fx.Block)


class Features:
    """The layout of one catalog's vectors."""

    def __init__(self, catalog: dr.Catalog) -> None:
        self._catalog = catalog
        sources = [*catalog.cards, *catalog.keywords, "house_rules", "referee"]
        self._cards = {card: column for column, card in enumerate(sources)}
        self._runes = {rune: column for column, rune in enumerate(catalog.runes)}
        per_hero = _OF_A_HERO + len(_RELATIONS) * len(self._cards)
        self.size = _OF_THE_TABLE + 3 * len(self._runes) + 6 * per_hero

    def of(self, view: dr.View, player: int) -> Vector:
        sides = player, 1 - player
        slots = team_of(player) + team_of(1 - player)
        numbers = np.zeros((6, _OF_A_HERO), np.float32)
        # Nearly all of the cards' part is 0, so only the rest is worked out.
        cards: dict[tuple[int, int, str], float] = defaultdict(float)
        for hero in view.heroes:
            row = slots.index(hero.slot)
            numbers[row] = _numbers(hero)
            for relation, card, value in _relations(hero, view.round):
                cards[row, relation, card] += value
            for name, count in hero.values.items():
                # A counter's name is its keyword's id, or starts with that of its card.
                if (card := name.partition(" ")[0]) in self._cards and isinstance(count, int):
                    cards[row, _TALLY, card] += count / 5
        for slot, card, value in self._sealed(view.sealed):
            cards[slots.index(slot), _SEALED, card] = value
        runes = np.zeros((3, len(self._runes)), np.float32)
        for row, pile in enumerate([view.hand or (), *(view.discards[side] for side in sides)]):
            for rune in pile:
                runes[row, self._runes[rune]] += 1
        table = np.array(_table(view, sides), np.float32)
        first = np.concatenate([table, runes.ravel(), numbers.ravel()])
        vector = np.zeros(self.size, np.float32)
        vector[: len(first)] = _squeezed(first)
        by_card = vector[len(first) :].reshape(6, len(_RELATIONS), -1)
        for (row, relation, card), value in cards.items():
            by_card[row, relation, self._cards[card]] = _squeezed(value)
        return vector

    def _sealed(self, choices: Iterable[dr.Action]) -> Iterator[tuple[dr.Slot, str, int]]:
        for choice in choices:
            match choice:
                case dr.Pick(player, card):
                    yield dr.Slot(player, self._catalog.heroes[card].attribute), card, 1
                case dr.Learn(hero, card) | dr.Equip(hero, card, None):
                    yield hero, card, 1
                case dr.Equip(hero, card, str(old)):
                    yield hero, card, 1
                    yield hero, old, -1


def _squeezed(raw: Any) -> Any:
    """A pack's numbers have no useful bound, so they are squeezed, and never cut off."""
    return raw / (1 + abs(raw))


def _table(view: dr.View, sides: tuple[int, int]) -> list[float]:
    numbers = [view.round / 10, *(view.phase is phase for phase in dr.Phase)]
    for side in sides:
        numbers += [side == view.starter, side in view.to_act, side in view.finished]
        numbers += [view.hand_sizes[side], view.deck_sizes[side] / 10]
    return numbers


def _numbers(hero: dr.HeroView) -> list[float]:
    stats = hero.mana, hero.attack, hero.defense, hero.magic_attack, hero.magic_defense
    return [
        hero.life / 20,
        hero.max_life / 20,
        *(stat / 5 for stat in stats),
        *(hero.alive, hero.marked, hero.attacked, hero.acted),
        *(block in hero.blocks for block in fx.Block),
    ]


def _relations(hero: dr.HeroView, now: int) -> Iterator[tuple[int, str, float]]:
    for card in (hero.card, *hero.learned, *hero.items):
        yield _HELD, card, 1
    for card, ready in hero.cooldowns.items():
        yield _COOLDOWN, card, ready - now
    for card, cost in hero.costs.items():
        yield _COST, card, cost / 5
    for held in (*hero.statuses, *hero.auras):
        if isinstance(held.status, fx.KeywordStatus):
            number = held.status.x if isinstance(held.status.x, int) else 1
            yield _HELD, held.status.keyword, number * held.stacks
        yield _STACKS, held.source, held.stacks
        if held.end:
            yield _ROUNDS_LEFT, held.source, held.end.round - now + 1
    for held in (*hero.statuses, *hero.passives):
        yield _TALLY, held.source, held.tally / 5
