"""How a bot is asked."""

import dotarules as dr

from .bot import Bot
from .follower import Follower
from .greedy import GreedyBot


def decide(game: dr.Game, player: int, bot: Bot) -> dr.Action:
    options = game.legal_actions(player)
    if len(options) == 1:
        return options[0]
    if type(bot) is GreedyBot:
        return bot.choose_by(game.view(player), game.odds)
    view = game.view(player)
    action = bot.choose_by(view, game.odds) if type(bot) is Follower else bot.choose(view)
    if not isinstance(action, dr.Action):
        raise TypeError(f"{type(bot).__name__}.choose gave {action!r}, which is not an action")
    if action.player != player:
        raise ValueError(f"{type(bot).__name__}.choose gave {action!r} as player {player}")
    return action
