"""The exact odds of an action, found by trying it with every die that matters."""

from __future__ import annotations

from collections import deque
from fractions import Fraction
from functools import cache, lru_cache
from typing import Final, NamedTuple

from attrs import frozen

from .._model.actions import Action
from .._model.errors import NeedsRoll, TooManyBranches
from .._model.events import DieRolled
from .._model.limits import MAX_BRANCHES
from .._model.values import Event, RollPurpose
from .._state.table import State
from .._steps.round import play
from ..rules import chance_succeeds, die_bonus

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
    rolls: tuple[int, ...]
    events: tuple[Event, ...]


class End(NamedTuple):
    """The state after one sequence of dice, and how many sequences of that length are like it."""

    rolls: tuple[int, ...]
    ways: int
    state: State


def outcomes(state: State, action: Action) -> list[End]:
    # Breadth first, so that a tree too large to finish is refused early.
    pending: deque[tuple[tuple[int, ...], int]] = deque([((), 1)])
    finished: list[End] = []
    while pending:
        rolls, ways = pending.popleft()
        trial = state.copy()
        trial.rolls = [1] * _SPARE_DICE + list(reversed(rolls))
        try:
            play(trial, action, go_on=False)
            complete = True
        except NeedsRoll:
            complete = False
        # Each spare die that was used showed a 1. Its other faces have yet to be tried.
        for die in [x for x in trial.events if type(x) is DieRolled][len(rolls) :]:
            lowest, *others = _alike(die.purpose, die.chance)
            pending += [((*rolls, faces[0]), ways * len(faces)) for faces in others]
            rolls, ways = (*rolls, 1), ways * len(lowest)
        if complete:
            finished.append(End(rolls, ways, trial))
        else:
            pending.append((rolls, ways))
        if len(pending) + len(finished) > MAX_BRANCHES:
            raise TooManyBranches(
                f"this action's dice can fall in more than {MAX_BRANCHES:,} ways that matter"
            )
    return finished


def odds_of(state: State, action: Action) -> tuple[Branch, ...]:
    branches: dict[object, Branch] = {}
    for rolls, ways, trial in sorted(outcomes(state, action), key=lambda end: end.rolls):
        branch = Branch(_chance(ways, len(rolls)), rolls, tuple(trial.events))
        result = _result(trial) if rolls else None
        if first := branches.get(result):
            branch = Branch(first.probability + branch.probability, first.rolls, first.events)
        branches[result] = branch
    return tuple(branches.values())


@lru_cache(maxsize=256)
def _chance(ways: int, dice: int) -> Fraction:
    return Fraction(ways, 6**dice)


@cache
def _alike(purpose: RollPurpose, chance: int | None) -> list[list[int]]:
    """Group the faces that the rules cannot tell apart, from the lowest up."""
    groups: dict[int, list[int]] = {}
    for face in range(1, 7):
        if chance is not None:
            meaning = int(chance_succeeds(chance, face))
        else:
            meaning = die_bonus(face) if purpose is RollPurpose.ATTACK else face
        groups.setdefault(meaning, []).append(face)
    return list(groups.values())


def _result(trial: State) -> object:
    """Give all that an action did. Tallies are the one change that no event reports."""
    events = tuple([event for event in trial.events if type(event) is not DieRolled])
    return events, *[x.held.tally for hero in trial.heroes for x in hero.passives + hero.statuses]
