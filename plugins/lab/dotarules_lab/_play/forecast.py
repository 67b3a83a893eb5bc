"""The odds of an action, as what it does to the life of its target."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction

from attrs import frozen

import dotarules as dr

from .._words import Words


@frozen
class Forecast:
    """The chance of each amount of damage to one hero, and of its defeat."""

    damage: Mapping[int, Fraction]
    defeat: Fraction

    def brief(self, words: Words) -> str:
        """Give the range and the mean, in the width of a table's cell."""
        least, most = min(self.damage), max(self.damage)
        mean = sum(amount * chance for amount, chance in self.damage.items())
        text = str(most) if least == most else f"{least}-{most} ~{float(mean):.1f}"
        if self.defeat:
            text += " " + words.say("KO {chance}", chance=_percent(self.defeat))
        return text

    def full(self, words: Words) -> str:
        """Give every amount with its chance, or nothing if no damage is possible."""
        if not any(self.damage) and not self.defeat:
            return ""
        amounts = ", ".join(
            str(amount) if chance == 1 else f"{amount} ({_percent(chance)})"
            for amount, chance in sorted(self.damage.items())
        )
        text = words.say("Damage: {amounts}.", amounts=amounts)
        if self.defeat:
            text += " " + words.say("Defeats it: {chance}.", chance=_percent(self.defeat))
        return text


def forecast(game: dr.Game, action: dr.Action, target: dr.Slot) -> Forecast | None:
    """Sum up ``Game.odds``, or give ``None`` if a card is beyond it."""
    try:
        branches = game.odds(action)
    except (dr.TooManyBranches, dr.PackError):
        return None
    damage: dict[int, Fraction] = defaultdict(Fraction)
    defeat = Fraction()
    for branch in branches:
        hits = [e for e in branch.events if isinstance(e, dr.Damaged) and e.hero == target]
        damage[sum(hit.amount for hit in hits)] += branch.probability
        if any(isinstance(e, dr.Defeated) and e.hero == target for e in branch.events):
            defeat += branch.probability
    return Forecast(dict(damage), defeat)


def _percent(chance: Fraction) -> str:
    # Rounding must not promise a certainty, or deny a chance.
    return "100%" if chance == 1 else f"{min(max(round(chance * 100), 1), 99)}%"
