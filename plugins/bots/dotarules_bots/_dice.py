"""Playing a made-up game on, with dice that fall the same way in two lines of play."""

from typing import Final

import dotarules as dr

from ._draws import Draws
from ._greedy import GreedyBot
from ._turn import Turn

#: Every further die means trying the action again from its start.
_MOST_DICE: Final = 6


def play_on(game: dr.Game, players: GreedyBot, last_round: int, seed: int) -> None:
    """Play both sides to the end of a round."""
    while game.outcome is None and game.round <= last_round:
        options = game.legal_actions(game.to_act[0])
        action = players.choose_in(Turn(game.catalog, game, options))
        apply_with_even_luck(game, action, seed)


def apply_with_even_luck(game: dr.Game, action: dr.Action, seed: int) -> None:
    """Roll for an action by who takes it and when, whatever was rolled before it.

    A game's own dice come in one sequence, so a line that rolls once more has other luck from
    there on, and that would drown the difference between two plans.
    """
    if not isinstance(action, dr.Attack | dr.Cast | dr.UseItem):
        game.apply(action)
        return
    draws = Draws("dice", seed, game.round, game.phase, action.player, action.hero.attribute)
    rolls = [draws.one_of(range(1, 7))] if isinstance(action, dr.Attack) else []
    while len(rolls) <= _MOST_DICE:
        try:
            game.apply(action, rolls)
        except dr.NeedsRoll:
            rolls.append(draws.one_of(range(1, 7)))
        else:
            return
    game.apply(action)
