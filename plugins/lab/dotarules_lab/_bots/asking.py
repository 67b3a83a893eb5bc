"""What a bot is, and how it is asked."""

from typing import Protocol

import dotarules as dr


class Bot(Protocol):
    """A player of one seat in one game."""

    def choose(self, view: dr.View) -> dr.Action:
        """Give one of ``view.legal_actions``."""
        ...


def options_in(view: dr.View) -> tuple[dr.Action, ...]:
    if not view.legal_actions:
        raise ValueError("there is nothing to choose: this view's player is not to act")
    return view.legal_actions


def decide(game: dr.Game, player: int, bot: Bot) -> dr.Action:
    options = game.legal_actions(player)
    if len(options) == 1:
        return options[0]
    action = bot.choose(game.view(player))
    if not isinstance(action, dr.Action):
        raise TypeError(f"{type(bot).__name__}.choose gave {action!r}, which is not an action")
    if action.player != player:
        raise ValueError(f"{type(bot).__name__}.choose gave {action!r} as player {player}")
    return action
