"""Writing the game's forecast of an action, as the life that its target stands to lose."""

from __future__ import annotations

from fractions import Fraction

import dotarules as dr

from .._words import Words


def brief(game: dr.Game, action: dr.Action, target: dr.Slot, words: Words) -> str:
    """Give the range and the mean, in the width of a table's cell. An estimate ends in "?"."""
    try:
        odds = game.forecast(action).get(target)
    except dr.PackError:
        return "?"
    if odds is None:
        return "0"
    least, most = max(-odds.most, 0), max(-odds.least, 0)
    mean = sum(max(-change, 0) * chance for change, chance in odds.chances)
    text = str(most) if least == most else f"{least}-{most} ~{float(mean):.1f}"
    if odds.defeat:
        text += " " + words.say("KO {chance}", chance=_percent(odds.defeat))
    return text if odds.exact else f"{text}?"


def full(game: dr.Game, action: dr.Action, target: dr.Slot, words: Words) -> str:
    """Give every amount with its chance, or nothing if the target cannot lose life."""
    try:
        odds = game.forecast(action).get(target)
    except dr.PackError:
        return ""
    if odds is None or odds.least >= 0:
        return ""
    amounts = ", ".join(
        str(-change) if chance == 1 else f"{-change} ({_percent(chance)})"
        for change, chance in reversed(odds.chances)
    )
    text = words.say("Damage: {amounts}.", amounts=amounts)
    if odds.defeat:
        text += " " + words.say("Defeats it: {chance}.", chance=_percent(odds.defeat))
    return text if odds.exact else f"{text} {words.say('These are estimates.')}"


def _percent(chance: Fraction) -> str:
    # Rounding must not promise a certainty, or deny a chance.
    return "100%" if chance == 1 else f"{min(max(round(chance * 100), 1), 99)}%"
