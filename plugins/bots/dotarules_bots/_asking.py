"""How a bot is asked."""

import dotarules as dr

from ._bot import Bot


def decide(game: dr.Game, player: int, bot: Bot) -> dr.Action:
    options = game.legal_actions(player)
    if len(options) == 1:
        return options[0]
    view = game.view(player)
    # Only a class that has this method itself: a subclass may have changed ``choose``.
    choose_by = vars(type(bot)).get("choose_by")
    action = choose_by(bot, view, game.odds) if choose_by else bot.choose(view)
    if not isinstance(action, dr.Action):
        raise TypeError(f"{type(bot).__name__}.choose gave {action!r}, which is not an action")
    if action.player != player:
        raise ValueError(f"{type(bot).__name__}.choose gave {action!r} as player {player}")
    return action
