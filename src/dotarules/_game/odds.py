"""The exact odds of an action, found by trying it with every die that matters."""

from __future__ import annotations

from collections import deque
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from attrs import frozen

from .._model.actions import Action
from .._model.errors import NeedsRoll, TooManyBranches
from .._model.events import DieRolled
from .._model.limits import MAX_BRANCHES
from .._model.values import Event, RollPurpose
from .._state.table import State
from .._steps.round import play
from ..rules import chance_succeeds, die_bonus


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
        trial.rolls = list(reversed(rolls))
        try:
            play(trial, action, go_on=False)
        except NeedsRoll as die:
            pending += [((*rolls, faces[0]), ways * len(faces)) for faces in _alike(die)]
            if len(pending) + len(finished) > MAX_BRANCHES:
                raise TooManyBranches(
                    f"this action's dice can fall in more than {MAX_BRANCHES:,} ways that matter"
                ) from None
        else:
            finished.append(End(rolls, ways, trial))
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


def _alike(die: NeedsRoll) -> list[list[int]]:
    """Group the faces that the rules cannot tell apart."""
    groups: dict[int, list[int]] = {}
    for face in range(1, 7):
        if die.chance is not None:
            meaning = int(chance_succeeds(die.chance, face))
        else:
            meaning = die_bonus(face) if die.purpose is RollPurpose.ATTACK else face
        groups.setdefault(meaning, []).append(face)
    return list(groups.values())


def _result(trial: State) -> object:
    """Give all that an action did. Tallies are the one change that no event reports."""
    events = tuple([event for event in trial.events if type(event) is not DieRolled])
    return events, *[x.held.tally for hero in trial.heroes for x in hero.passives + hero.statuses]
