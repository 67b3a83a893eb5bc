"""What all the games so far say of each card's strength, as the cards now stand.

It is one Bayesian linear regression. Who won a game is explained by the cards that each side had,
and by each change that had been made to them. So games from before a change still tell of the card
that was changed.

The final lead in life would need fewer games, but it misjudges some cards by several points: one
that wears down healthy enemies loses narrowly, and one that spends its own life wins narrowly.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple

import numpy as np
from scipy import linalg, sparse

#: A win counts 1 and a loss -1, so a mean result of 1 is worth this much of the win rate.
_SLOPE: Final = 0.5
#: How far cards are first taken to be from even, as a win rate. The games then correct it.
_FIRST_SPREAD, _LEAST_SPREAD = 0.08, 0.02
#: How wrong the forecast of a change may be: for all cards of a kind, and for the one change.
_COMMON_ERROR, _OWN_ERROR = 0.4, 0.5
#: Changes to other cards shift a card a little, so each batch of games fades as another comes.
_FADING: Final = 0.93


class Played(NamedTuple):
    """A game's result for player 0 (1, 0 or -1), its first starter, and each side's cards."""

    result: int
    starter: int
    sides: tuple[Sequence[str], Sequence[str]]


class Strength(NamedTuple):
    """A card's win rate, less that of an average card of its kind, and the standard error."""

    mean: float
    error: float


class _Change(NamedTuple):
    card: str
    forecast: float
    first_batch: int


class Evidence:
    """The games and changes of one tuning. ``kinds`` names the kind of each card, by id."""

    def __init__(self, kinds: Mapping[str, str]) -> None:
        self._places = {card: place for place, card in enumerate(kinds)}
        self._kinds = kinds
        self._kind_places = {kind: n for n, kind in enumerate(dict.fromkeys(kinds.values()))}
        self._batches: list[tuple[Any, Sequence[Played]]] = []
        self._changes: list[_Change] = []
        #: For each kind, what changes have done for each unit that was forecast.
        self.yields = dict.fromkeys(self._kind_places, 1.0)

    def add_games(self, games: Sequence[Played]) -> None:
        cells = [(row, len(self._places), 1 - 2 * game.starter) for row, game in enumerate(games)]
        for row, game in enumerate(games):
            for sign, cards in zip((1, -1), game.sides, strict=True):
                cells += [(row, self._places[card], sign) for card in cards]
        rows, columns, signs = np.array(cells).T
        shape = len(games), len(self._places) + 1
        self._batches.append((sparse.csr_array((1.0 * signs, (rows, columns)), shape=shape), games))

    def add_change(self, card: str, forecast: float) -> None:
        """Note a change that is expected to add so much to a card's win rate from now on."""
        self._changes.append(_Change(card, forecast / _SLOPE, len(self._batches)))

    def strengths(self) -> dict[str, Strength]:
        cards, kinds = len(self._places), len(self._kind_places)
        # The unknowns: each card as it began, the starter, each kind's yield, each change's error.
        own_errors = [_OWN_ERROR * abs(change.forecast) + 0.01 for change in self._changes]
        spread = np.array(
            [*[_FIRST_SPREAD / _SLOPE] * (cards + 1), *[_COMMON_ERROR] * kinds, *own_errors]
        )
        expected = np.zeros(len(spread))
        expected[cards + 1 : cards + 1 + kinds] = 1
        gram, moments = self._normal_equations()
        for _ in range(4):
            covariance = linalg.inv(gram + np.diag(spread**-2.0))
            fitted = covariance @ (moments + expected * spread**-2.0)
            squares = fitted**2 + covariance.diagonal()
            for kind in self._kind_places:
                members = [self._places[card] for card, its in self._kinds.items() if its == kind]
                spread[members] = max(np.sqrt(squares[members].mean()), _LEAST_SPREAD / _SLOPE)
        for kind, place in self._kind_places.items():
            self.yields[kind] = round(float(np.clip(fitted[cards + 1 + place], 0.4, 2.5)), 3)
        now = self._as_of(len(self._batches))[:cards]
        for kind in self._kind_places:
            members = [self._places[card] for card, its in self._kinds.items() if its == kind]
            now[members] -= now[members].mean(axis=0)
        means, errors = now @ fitted, np.sqrt(np.abs(((now @ covariance) * now).sum(axis=1)))
        # Rounded, so that another machine's arithmetic makes the same choices.
        return {
            card: Strength(round(float(_SLOPE * means[n]), 4), round(float(_SLOPE * errors[n]), 4))
            for card, n in self._places.items()
        }

    def noise(self, cards: Sequence[str]) -> float:
        """Give the standard error of a typical one of some cards, from the games alone.

        A strength's own error is smaller, since it assumes that cards are nearly even.
        """
        weights = self._normal_equations()[0].diagonal()[[self._places[card] for card in cards]]
        return round(_SLOPE / float(np.sqrt(max(weights.mean(), 0.1))), 4)

    def _normal_equations(self) -> tuple[Any, Any]:
        gram = moments = 0
        for number, (dealt, games) in enumerate(self._batches):
            results = np.array([game.result for game in games])
            weight, then = _FADING ** (len(self._batches) - 1 - number), self._as_of(number)
            gram += weight * then.T @ (dealt.T @ dealt @ then)
            moments += weight * then.T @ (dealt.T @ results)
        return gram, moments

    def _as_of(self, batch: int) -> Any:
        """Give each card's strength in a batch, and the starter's, as sums of the unknowns."""
        known, kinds = len(self._places) + 1, len(self._kind_places)
        sums = np.eye(known, known + kinds + len(self._changes))
        for number, (card, forecast, first_batch) in enumerate(self._changes):
            if first_batch <= batch:
                sums[self._places[card], known + self._kind_places[self._kinds[card]]] += forecast
                sums[self._places[card], known + kinds + number] = 1
        return sums
