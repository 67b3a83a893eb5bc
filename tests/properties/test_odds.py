from collections import Counter
from fractions import Fraction
from itertools import takewhile

from hypothesis import given
from properties.playing import (
    apply_with_dice,
    choosers,
    decisions,
    examples,
    new_games,
    odds_or_refusal,
)

import dotarules as dr

MOST_DICE = 3


def is_part_of_the_action(event):
    match event:
        case dr.PhaseStarted() | dr.RoundStarted():
            return False
        case dr.StatusEnded(source=None) | dr.GameEnded(dr.Outcome(reason="round_limit")):
            return False
    return True


def results(events):
    """Leave out the dice, and the draws and skipped goes, which may come after the action."""
    skipped = dr.DieRolled | dr.RuneDrawn | dr.DeckRefilled | dr.Skipped
    return tuple(event for event in events if not isinstance(event, skipped))


def brute_force(game, action, rolls=()):
    """Play an action with every face of every die, and add up the chance of each result."""
    played = apply_with_dice(game.copy(), action, lambda: 1, rolls)
    events = tuple(takewhile(is_part_of_the_action, played))
    if sum(isinstance(event, dr.DieRolled) for event in events) == len(rolls):
        return Counter({results(events): Fraction(1, 6 ** len(rolls))})
    return sum((brute_force(game, action, (*rolls, face)) for face in range(1, 7)), Counter())


@examples(30)
@given(choosers, new_games)
def test_odds_sum_to_one_and_agree_with_trying_every_face(chooser, game):
    for action in decisions(game, chooser):
        if chooser.random() < 0.6 or (branches := odds_or_refusal(game, action)) is None:
            continue
        assert sum(branch.probability for branch in branches) == 1
        assert all(branch.probability > 0 for branch in branches)
        if game.phase in (dr.Phase.PICK, dr.Phase.LEARN, dr.Phase.EQUIP):
            assert [branch.rolls for branch in branches] == [()]
        elif max(len(branch.rolls) for branch in branches) <= MOST_DICE:
            stated = Counter()
            for branch in branches:
                stated[results(branch.events)] += branch.probability
                played = apply_with_dice(game.copy(), action, lambda: 1, branch.rolls)
                assert played[: len(branch.events)] == branch.events
            assert stated == brute_force(game, action)
