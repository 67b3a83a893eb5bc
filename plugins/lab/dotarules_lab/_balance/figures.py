"""What a balance study finds."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, Literal

from attrs import field, frozen

import dotarules as dr

from .._exploit.findings import Finding
from .._rates import Rate
from .._setup import Setup
from .._simulation import Results

Kind = Literal["hero", "ability", "item", "active", "rune"]

#: A card is unwanted if it is chosen in less than one round in this many in which it is on offer.
RARELY: Final = 100
#: A win rate from fewer games than this is shown, but supports no verdict.
ENOUGH_GAMES: Final = 50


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
        names: Its name in other languages.
        by_hand: Whether some of it is resolved by hand. Bots skip that part, so its figures say
            nothing about the real card.
    """

    kind: Kind
    id: str
    name: str
    rate: Rate | None
    offered: int
    chosen: int
    names: Mapping[str, str] = field(factory=dict, hash=False)
    by_hand: bool = False

    @property
    def never_worth_using(self) -> bool:
        """Whether the bots all but never choose it, and it loses when it is dealt.

        That is under 1% of at least 100 offers. A card that can be dealt also needs at least 50
        games, and a win rate whose whole interval is below 50%.
        """
        unwanted = self.offered >= RARELY and self.chosen * RARELY < self.offered
        return unwanted and not self.by_hand and (self.rate is None or verdict(self) < 0)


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
        patches: The patch files that the command was given, for the report to name.
        exploits: What a short run of :func:`exploit` found, if there was one.
        excluded: The packs and cards that the command left out, for the report to name.
        exploit_games: How many games that run searched with.
        cards_checksum: It differs between two studies if any of their cards does.
    """

    packs: tuple[str, ...]
    bot: str
    seed: int
    house_rules: dr.HouseRules
    results: Results
    dealt_games: int
    cards: tuple[CardFigures, ...]
    patches: tuple[str, ...] = ()
    exploits: tuple[Finding, ...] = ()
    excluded: tuple[str, ...] = ()
    exploit_games: int = 0
    cards_checksum: str = ""

    @property
    def starter(self) -> Rate:
        """How often the starter of round 1 won."""
        return Rate(self.results.starter_wins, self.results.games - self.results.draws)


def setup_of(study: Balance) -> Setup:
    return Setup(
        study.packs, study.excluded, study.patches, study.cards_checksum, study.house_rules
    )


def verdict(card: CardFigures) -> int:
    """Give 1 or -1 if the games show a win rate above or below one half, and otherwise 0."""
    if card.rate is None or card.rate.games < ENOUGH_GAMES or card.by_hand:
        return 0
    return card.rate.lean


def thinly_measured(study: Balance) -> int:
    """Count the cards that have no verdict, if more games would give them one."""
    games = [
        card.rate.games
        for card in study.cards
        if card.rate is not None and (card.kind == "hero" or study.dealt_games)
    ]
    few = [count for count in games if count < ENOUGH_GAMES]
    # A card that both sides always have is never measured, however many games are played.
    return len(few) if any(few) or study.results.games < ENOUGH_GAMES else 0
