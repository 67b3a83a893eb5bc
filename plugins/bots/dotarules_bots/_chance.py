"""A player's chance to win, from a view alone."""

from math import exp, fsum, sqrt
from typing import Final

import dotarules as dr

from ._estimates import estimates_for
from ._outlook import Outlook, outputs_of

#: One for each of :func:`features`. ``tests/benchmarks/chances.py`` fits them.
WEIGHTS: Final = (0.68, 3.81, 1.53, 2.67, 0.48, -2.37)
#: The dice can always turn a game that is not over.
_LONGEST_ODDS: Final = 6.0


def win_chance(catalog: dr.Catalog, view: dr.View) -> float:
    """Estimate the chance that the view's player wins, from 0 to 1. A draw counts as half a win.

    A spectator's view gives player 0's chance. It is one half until the heroes are revealed.
    """
    require_view(catalog, view)
    player = view.player or 0
    if view.outcome is not None:
        return 0.5 if view.outcome.winner is None else float(view.outcome.winner == player)
    if not view.heroes:
        return 0.5
    values = features(outlook_of(catalog, view), view, player)
    return chance_of(fsum([a * b for a, b in zip(WEIGHTS, values, strict=True)]))


def require_view(catalog: dr.Catalog, view: dr.View) -> None:
    for name, value, kind in (("catalog", catalog, dr.Catalog), ("view", view, dr.View)):
        if not isinstance(value, kind):
            raise TypeError(f"{name} must be a {kind.__name__}, not {type(value).__name__}")
    cards = catalog.cards
    for hero in view.heroes:
        for card in (hero.card, *hero.items, *hero.learned):
            if card not in cards:
                raise dr.SetupError(f"the view does not fit this catalog, which has no {card!r}")


def outlook_of(catalog: dr.Catalog, view: dr.View) -> Outlook:
    estimates = estimates_for(catalog, view.house_rules)
    return Outlook(estimates, view, outputs_of(estimates, view))


def features(outlook: Outlook, view: dr.View, player: int) -> list[float]:
    """Give what tells who will win, free of the size of a pack's numbers."""
    life, attacks, casts = [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]
    for hero in view.heroes:
        if hero.alive:
            side = hero.slot.player ^ player
            life[side] += outlook.worth(hero, hero.life)
            has_acted = hero.acted or hero.slot.player in view.finished
            if view.phase is not dr.Phase.ATTACKS or not has_acted:
                attacks[side] += outlook.prospects(hero).strike
            if view.phase is not dr.Phase.ATTACKS and not (
                view.phase is dr.Phase.ABILITIES and has_acted
            ):
                casts[side] += outlook.caster(hero.card).output
    luck, lead = _luck(outlook), outlook.lead(player)
    most_life = sum([x.max_life * (1 if x.slot.player == player else -1) for x in view.heroes])
    return [
        *_life_features(outlook, life[0] - life[1]),
        (lead - life[0] + life[1]) / luck,  # Mana and statuses.
        (attacks[0] - attacks[1]) / luck,  # What is still to come in this round.
        (casts[0] - casts[1]) / luck,
        most_life / luck,  # A hero with more life is usually weaker in other ways.
    ]


def _life_features(outlook: Outlook, lead: float) -> tuple[float, float]:
    return lead / _luck(outlook), lead / _life_in_play(outlook)


def _life_in_play(outlook: Outlook) -> float:
    return fsum([outlook.worth(hero, hero.life) for hero in outlook.heroes]) or 1.0


def _luck(outlook: Outlook) -> float:
    """Give a measure of how far the dice may yet move a lead. It grows with the life in play."""
    return sqrt(20 * outlook.nominal * _life_in_play(outlook))


def chance_of(log_odds: float) -> float:
    return 1 / (1 + exp(-min(max(log_odds, -_LONGEST_ODDS), _LONGEST_ODDS)))


def after_losing(chance: float, points: float, outlook: Outlook) -> float:
    """Give what a chance falls to when some points are thrown away."""
    chance = min(max(chance, 1e-9), 1 - 1e-9)
    first, second = _life_features(outlook, points)
    odds = chance / (1 - chance) * exp(-WEIGHTS[0] * first - WEIGHTS[1] * second)
    return odds / (1 + odds)
