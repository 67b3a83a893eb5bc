"""Choosing which number of a card to move, and how far, without playing any game.

The bots' own measure of a card forecasts what each number does. It also shows which part of a hero
is out of line with the same part of other heroes, and that is the part to change.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from math import fsum, log
from statistics import fmean, median
from typing import Final, NamedTuple

from dotarules_bots._catalogs import Whole, whole_cards
from dotarules_bots._estimates import estimates_for
from dotarules_bots._worth import Worth, worth_of

import dotarules as dr

from .numbers import Bounds, Number, numbers_of, value_at, with_value

#: The win rate that a hero gains by a point a round, times the life of an average hero.
_RATE_OF_A_POINT: Final = 6.0
#: An item is held for only some rounds.
_ITEM_SHARE: Final = 0.33
#: What counts against a change: missing the aim, its size, and touching one more number. Beside
#: these, a part that is one standard deviation out of line counts one half.
_MISSING, _SIZE, _ANOTHER_NUMBER = 4.0, 3.0, 0.7
#: Trying a hero's cards out takes a moment, and so many heroes show what is usual.
_MOST_PEERS: Final = 48


class Proposal(NamedTuple):
    """A changed card, and what that is forecast to add to its win rate."""

    card: Whole
    forecast: float


class Adviser:
    """Proposes changes to the cards of a catalog, always measured from how they began."""

    def __init__(self, catalog: dr.Catalog, house_rules: dr.HouseRules, bounds: Bounds) -> None:
        self._originals, self._bounds = whole_cards(catalog), bounds
        estimates = estimates_for(catalog, house_rules)
        self._worth = cache(lambda card: worth_of(estimates, card))
        self._heroes, self._runes = list(catalog.heroes.values()), list(catalog.runes.values())
        self._point = _RATE_OF_A_POINT / fmean([hero.stats.life for hero in self._heroes])
        self._usual = cache(self._usual_for)

    def within_bounds(self, card: Whole) -> Whole:
        """Give a card with any number that starts outside its bounds moved to the nearer one."""
        for number in numbers_of(card):
            low, high = number.span(self._bounds)
            if not low <= number.value <= high:
                card = with_value(card, number.path, min(max(number.value, low), high))
        return card

    def propose(self, card: Whole, wanted: float, leeway: float) -> Proposal | None:
        """Give the best change of one number that brings a card nearer to gaining ``wanted``."""
        best, least = None, float("inf")
        for number in numbers_of(self._originals[card.id]):
            for value, changed in self._tries(card, number, wanted):
                forecast = self._forecast(card, changed)
                miss = abs(wanted - forecast)
                if miss > 0.85 * abs(wanted):
                    continue
                now = value_at(card, number.path)
                cost = _MISSING * (miss / max(abs(wanted) * 0.6, leeway)) ** 2
                cost += _distance(number, value) - _distance(number, now)
                cost += self._oddness(changed) - self._oddness(card)
                if round(cost, 6) < least:
                    best, least = Proposal(changed, forecast), round(cost, 6)
        return best

    def _tries(self, card: Whole, number: Number, wanted: float) -> Iterator[tuple[int, Whole]]:
        """Try a small step of a number, and then the value that it points to."""
        (low, high), now = number.span(self._bounds), value_at(card, number.path)

        def moved(by: float) -> tuple[int, Whole] | None:
            value = min(max(now + number.step * round(by / number.step), low), high)
            while value != now:
                with suppress(ValueError, dr.DotaRulesError):  # A field has limits of its own.
                    self._worth(changed := with_value(card, number.path, value))
                    return value, changed
                value -= int((value - now) / 2) or value - now
            return None

        # More of a number usually makes a card stronger.
        step = max(number.step, abs(now) / 5) * (1 if (wanted > 0) != (now < 0) else -1)
        step = -step if number.path[-1] == "cost" else step
        if first := moved(step) or moved(-step):
            yield first
            slope = self._forecast(card, first[1]) / (first[0] - now)
            if slope and (second := moved(wanted / slope)):
                yield second

    def _forecast(self, card: Whole, changed: Whole) -> float:
        gain: float = self._point * (self._worth(changed).total - self._worth(card).total)
        if isinstance(card, dr.Rune):
            # About a rune a round is played, from a deck that is dealt half of all the runes.
            return gain * card.copies / max(sum([x.copies for x in self._runes]) / 2, card.copies)
        return gain * _ITEM_SHARE if isinstance(card, dr.Item) else gain

    def _oddness(self, card: Whole) -> float:
        """Give how far a hero's stats and abilities are from those of other heroes."""
        if not isinstance(card, dr.Hero):
            return 0.0
        squares = []
        for part, value in self._worth(card).parts.items():
            sort = _sort_of(card, part)
            middle, spread = self._usual(sort, None if "/" in part else card.attribute)
            squares.append(((value - middle) / spread) ** 2 / 2)
        return fsum(squares)

    def _usual_for(self, sort: str, attribute: dr.Attribute | None) -> tuple[float, float]:
        """Give the median and the spread of a part, which a few odd heroes do not disturb."""
        from scipy.stats import median_abs_deviation

        peers = self._heroes[:: len(self._heroes) // _MOST_PEERS + 1]
        alike = [hero for hero in peers if hero.attribute is attribute]
        worths: Mapping[dr.Hero, Worth] = {
            x: self._worth(x) for x in (alike if alike[2:] else peers)
        }
        values = [
            value
            for hero, worth in worths.items()
            for part, value in worth.parts.items()
            if _sort_of(hero, part) == sort
        ]
        # Where heroes hardly differ, a spread worth six points of win rate stands in.
        spread = float(median_abs_deviation(values, scale="normal"))
        return median(values), max(spread, 0.06 / self._point)


def _sort_of(hero: dr.Hero, part: str) -> str:
    return "ultimate" if part == hero.ultimate.id else "ability" if "/" in part else part


def _distance(number: Number, value: int) -> float:
    ratio = (abs(value) + 1) / (abs(number.value) + 1)
    return _SIZE * abs(log(ratio)) + _ANOTHER_NUMBER * (value != number.value)
