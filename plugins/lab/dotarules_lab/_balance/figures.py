"""What a balance study finds."""

from __future__ import annotations

from typing import Final, Literal

from attrs import frozen

import dotarules as dr

from .._rates import Rate
from .._simulation import Results

Kind = Literal["hero", "ability", "item", "active", "rune"]

#: A card is unwanted if it is chosen in less than one round in this many in which it is on offer.
RARELY: Final = 100


@frozen(kw_only=True)
class CardFigures:
    """How one card fared.

    Attributes:
        kind: ``"hero"``, ``"ability"``, ``"item"`` or ``"rune"``, or ``"active"`` for using an
            item as against equipping it.
        id: The card's full id.
        name: Its name.
        rate: How often the side that was dealt more of it won. ``None`` for an ability or an
            active, which cannot be dealt on its own.
        offered: The rounds in which a player could have cast, equipped, used or played it.
        chosen: The rounds in which they did.
    """

    kind: Kind
    id: str
    name: str
    rate: Rate | None
    offered: int
    chosen: int

    @property
    def never_worth_using(self) -> bool:
        """Whether the bots all but never choose it, and it does not win when dealt either.

        That is under 1% of at least 100 offers, with a win rate, if it has one, of 50% or less.
        """
        unwanted = self.offered >= RARELY and self.chosen * RARELY < self.offered
        return unwanted and (self.rate is None or 2 * self.rate.wins <= self.rate.games)


@frozen(kw_only=True)
class Balance:
    """The findings of :func:`balance`.

    Attributes:
        packs: The packs that were played.
        bot: The name of the bot that played both sides.
        seed: The seed.
        house_rules: The readings of the rules.
        results: The ordinary games. ``wins`` is by seat.
        dealt_games: How many more games were played with items and runes dealt at random.
        cards: Heroes, abilities that are cast, items, actives and runes, each by id.
    """

    packs: tuple[str, ...]
    bot: str
    seed: int
    house_rules: dr.HouseRules
    results: Results
    dealt_games: int
    cards: tuple[CardFigures, ...]

    @property
    def starter(self) -> Rate:
        """How often the starter of round 1 won."""
        return Rate(self.results.starter_wins, self.results.games - self.results.draws)
