"""The odds of an action, found by trying it with every die that matters."""

import random
from collections import Counter, deque
from collections.abc import Iterator
from fractions import Fraction
from functools import cache, lru_cache
from typing import Final

from attrs import frozen

from .._engine.table import State
from .._model import formulas
from .._model.actions import Action
from .._model.checks import Face
from .._model.errors import NeedsRoll, TooManyBranches
from .._model.events import DieRolled
from .._model.limits import MAX_BRANCHES, MAX_FORECAST_BRANCHES
from .._model.values import Event, RollPurpose, Slot
from .._steps.round import play

#: A try gets so many more dice than it is known to need, so that most tries reach an end.
_SPARE_DICE: Final = 3


@frozen
class Branch:
    """One way in which an action can turn out.

    Attributes:
        probability: Its exact chance.
        rolls: The lowest dice that lead to it. Other faces may lead to it too.
        events: What those dice make happen.
    """

    probability: Fraction
    rolls: tuple[Face, ...]
    events: tuple[Event, ...]

    def __attrs_post_init__(self) -> None:
        if not 0 < self.probability.numerator <= self.probability.denominator:
            raise ValueError("probability must be above 0 and at most 1")

    def __repr__(self) -> str:
        return f"<Branch {self.probability} rolls={self.rolls} events={len(self.events)}>"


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
        exact: False if the dice can fall in too many ways to follow them all. The figures then
            come from thousands of those ways.
    """

    least: int
    most: int
    mean: Fraction
    defeat: Fraction
    chances: tuple[tuple[int, Fraction], ...]
    exact: bool = True

    def __repr__(self) -> str:
        return f"<Forecast {self.least} to {self.most} mean={self.mean} defeat={self.defeat}>"


def _outcomes(
    state: State, action: Action, pending: deque[tuple[tuple[int, ...], int]], most: int
) -> Iterator[tuple[tuple[int, ...], int, State]]:
    """Give each sequence of dice, how many of that length are like it, and the state after it.

    Past ``most`` sequences it stops, and leaves the beginnings of the rest in ``pending``.
    """
    finished = 0
    # Breadth first, so that a tree too large to finish is given up early.
    while pending and len(pending) + finished <= most:
        rolls, ways = pending.popleft()
        trial, complete = _tried(state, action, [1] * _SPARE_DICE, rolls)
        # Each spare die that was used showed a 1. Its other faces have yet to be tried.
        for die in [x for x in trial.events if type(x) is DieRolled][len(rolls) :]:
            lowest, *others = _alike(die.purpose, die.chance)
            pending += [((*rolls, faces[0]), ways * len(faces)) for faces in others]
            rolls, ways = (*rolls, 1), ways * len(lowest)
        if complete:
            finished += 1
            yield rolls, ways, trial
        else:
            pending.append((rolls, ways))


def _tried(
    state: State, action: Action, spare: list[int], rolls: tuple[int, ...]
) -> tuple[State, bool]:
    trial = state.copy()
    trial.rolls = [*spare, *reversed(rolls)]
    try:
        play(trial, action, go_on=False)
    except NeedsRoll:
        return trial, False
    return trial, True


def odds_of(state: State, action: Action) -> tuple[Branch, ...]:
    pending = deque([(tuple[int, ...](), 1)])
    ends = list(_outcomes(state, action, pending, MAX_BRANCHES))
    if pending:
        raise TooManyBranches(
            f"this action's dice can fall in more than {MAX_BRANCHES:,} ways that matter"
        )
    branches: dict[object, Branch] = {}
    for rolls, ways, trial in sorted(ends, key=lambda end: end[0]):
        branch = Branch(_chance(ways, len(rolls)), rolls, tuple(trial.events))
        result = _result(trial) if rolls else None
        if first := branches.get(result):
            branch = Branch(first.probability + branch.probability, first.rolls, first.events)
        branches[result] = branch
    return tuple(branches.values())


def forecast_of(state: State, action: Action) -> dict[Slot, Forecast]:
    pending = deque([(tuple[int, ...](), 1)])
    ends: Counter[tuple[tuple[int, ...], int]] = Counter()
    for rolls, ways, trial in _outcomes(state, action, pending, MAX_FORECAST_BRANCHES):
        ends[tuple([hero.life for hero in trial.heroes]), len(rolls)] += ways
    # One sample stands for each sequence that is left. Its dice tell nothing of the game's own.
    dice = random.Random(0) if pending else None
    for rolls, ways in pending:
        complete, spare = False, list[int]()
        while dice and not complete:
            spare = [int(6 * dice.random()) + 1 for _ in range(16 + len(spare))] + spare
            trial, complete = _tried(state, action, spare, rolls)
        ends[tuple([hero.life for hero in trial.heroes]), len(rolls)] += ways
    forecasts, longest = {}, max(length for _, length in ends)
    for index, hero in enumerate(state.heroes):
        weights: Counter[int] = Counter()  # Out of every way in which that many dice can fall.
        for (lives, length), ways in ends.items():
            weights[lives[index] - hero.life] += ways * 6 ** (longest - length)
        if weights.keys() != {0}:
            forecasts[hero.slot] = Forecast(
                min(weights),
                max(weights),
                _chance(sum(change * weight for change, weight in weights.items()), longest),
                _chance(weights[-hero.life], longest),
                tuple([(change, _chance(weights[change], longest)) for change in sorted(weights)]),
                not pending,
            )
    return forecasts


@lru_cache(maxsize=256)
def _chance(ways: int, dice: int) -> Fraction:
    return Fraction(ways, 6**dice)


@cache
def _alike(purpose: RollPurpose, chance: int | None) -> list[list[int]]:
    """Group the faces that the rules cannot tell apart, from the lowest up."""
    groups: dict[int, list[int]] = {}
    for face in range(1, 7):
        if chance is not None:
            meaning = int(formulas.succeeds(chance, face))
        else:
            meaning = formulas.die_bonus(face) if purpose is RollPurpose.ATTACK else face
        groups.setdefault(meaning, []).append(face)
    return list(groups.values())


def _result(trial: State) -> object:
    """Give all that an action did. Tallies are the one change that no event reports."""
    events = tuple([event for event in trial.events if type(event) is not DieRolled])
    return events, *[
        (x.record.tally, x.record.tallies)
        for hero in trial.heroes
        for x in hero.passives + hero.statuses
    ]
