"""An action's odds, summed up as what may happen to each hero's life."""

from collections import Counter
from fractions import Fraction

from attrs import frozen

from .._model.actions import Action
from .._model.values import Slot
from .._state.table import State
from .odds import outcomes


@frozen
class Forecast:
    """What an action and its triggers may do to one hero's life. A loss is negative.

    A hero that is defeated loses just the life that it had.

    Attributes:
        least: The lowest change that is possible.
        most: The highest.
        mean: The change on average.
        defeat: The chance that the hero is defeated.
        chances: Each possible change with its chance, from the lowest.
    """

    least: int
    most: int
    mean: Fraction
    defeat: Fraction
    chances: tuple[tuple[int, Fraction], ...]


def forecast_of(state: State, action: Action) -> dict[Slot, Forecast]:
    ends = outcomes(state, action)
    dice = max(len(end.rolls) for end in ends)
    # Out of every way in which that many dice can fall.
    weights, total = [end.ways * 6 ** (dice - len(end.rolls)) for end in ends], 6**dice
    forecasts = {}
    for index, hero in enumerate(state.heroes):
        afters = [end.state.heroes[index] for end in ends]
        if all(after.life == hero.life for after in afters):
            continue
        changes: Counter[int] = Counter()
        for after, weight in zip(afters, weights, strict=True):
            changes[after.life - hero.life] += weight
        forecasts[hero.slot] = Forecast(
            min(changes),
            max(changes),
            Fraction(sum(change * weight for change, weight in changes.items()), total),
            Fraction(changes.get(-hero.life, 0), total),
            tuple([(change, Fraction(changes[change], total)) for change in sorted(changes)]),
        )
    return forecasts
