"""How a bot is asked."""

import dotarules as dr

from ._bot import Bot
from ._turn import Turn


def decide(game: dr.Game, player: int, bot: Bot) -> dr.Action:
    options = game.legal_actions(player)
    if len(options) == 1:
        return options[0]
    # Only a class that has this method itself: a subclass may have changed ``choose``.
    if choose_in := vars(type(bot)).get("choose_in"):
        action = choose_in(bot, Turn(game.catalog, game, options))
    else:
        action = bot.choose(game.view(player))
    if not isinstance(action, dr.Action):
        raise TypeError(f"{type(bot).__name__}.choose gave {action!r}, which is not an action")
    if action.player != player:
        raise ValueError(f"{type(bot).__name__}.choose gave {action!r} as player {player}")
    return action
