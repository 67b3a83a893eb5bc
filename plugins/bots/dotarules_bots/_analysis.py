"""Rating every legal action by the chance to win that it leaves."""

from collections.abc import Sequence
from math import fsum
from statistics import fmean

from attrs import frozen

import dotarules as dr

from ._chance import after_losing, outlook_of, require_view, win_chance
from ._draws import Draws
from ._greedy import GreedyBot
from ._lookahead import played_out, rounds_to_play, trust_in_scores
from ._rollout import RolloutBot

#: How many actions are tried out, and in how many deals if each is played for one round.
_TRIED, _DEALS = 5, 6


@frozen
class RatedAction:
    """A legal action, and its player's chance to win after taking it.

    Attributes:
        action: The action.
        win_chance: From 0 to 1, before the action's dice are rolled.
    """

    action: dr.Action
    win_chance: float


def analyse(catalog: dr.Catalog, view: dr.View, seed: int = 0) -> tuple[RatedAction, ...]:
    """Rate the view's legal actions, best first. There are none if its player is not to act.

    The few that look best are played on in games that fit the view, and the rest are placed by how
    much worse they look. Every pick is rated one half.

    Args:
        catalog: The cards.
        view: What the player may know. Nothing else is used.
        seed: Decides the deals. The same seed and view give the same ratings.
    """
    require_view(catalog, view)
    if view.phase is dr.Phase.PICK or not view.legal_actions:
        return tuple([RatedAction(action, 0.5) for action in view.legal_actions])
    draws, outlook = Draws("analysis", seed), outlook_of(catalog, view)
    bot = RolloutBot(catalog, draws.seed())
    losses = apparent_losses(bot, view)
    tried, deals = list(losses)[:_TRIED], _DEALS // rounds_to_play(view) ** 2 or 1
    seen = dict(zip(tried, chances_after(catalog, view, tried, bot, draws, deals), strict=True))
    level, trust = fmean(seen[tried[0]]), trust_in_scores(view)
    chances: dict[dr.Action, float] = {}
    for action, loss in losses.items():
        guess = after_losing(level, loss, outlook)
        if action in seen:
            chances[action] = fmean([guess, fmean(seen[action])], [trust, deals])
        else:  # Looks alone never put an action ahead of one that looked better and was tried.
            chances[action] = min(guess, *[chances[other] for other in tried])
    ranked = sorted(chances, key=lambda action: -chances[action])
    return tuple([RatedAction(action, chances[action]) for action in ranked])


def apparent_losses(bot: GreedyBot, view: dr.View) -> dict[dr.Action, float]:
    """Give the points that each action seems to throw away, from the best action down.

    A hero's action is compared with that hero's others, since the rest of the team can still act.
    """
    scores = dict(zip(view.legal_actions, bot.scores(view), strict=True))
    by_hero = view.phase not in (dr.Phase.RUNE, dr.Phase.ATTACKS)
    heroes = {action: getattr(action, "hero", None) if by_hero else None for action in scores}
    may_pass = any(isinstance(action, dr.Pass) for action in scores)
    best: dict[object, float] = {}
    for action, score in scores.items():
        best[heroes[action]] = max(best.get(heroes[action], 0.0 if may_pass else score), score)
    losses = {
        action: (
            fsum(best.values()) if isinstance(action, dr.Pass) else best[heroes[action]] - score
        )
        for action, score in scores.items()
    }
    rounds = rounds_to_play(view)
    order = sorted(losses, key=lambda action: (losses[action], -scores[action]))
    return {action: rounds * losses[action] for action in order}


def chances_after(
    catalog: dr.Catalog,
    view: dr.View,
    actions: Sequence[dr.Action],
    bot: GreedyBot,
    draws: Draws,
    deals: int,
) -> list[Sequence[float]]:
    """Give, for each action, the chance to win that it led to in each of some deals."""
    plans = [(action,) for action in actions]
    by_deal = [
        [
            win_chance(catalog, game.view(view.player))
            for game in played_out(catalog, view, plans, bot, draws.seed())
        ]
        for _ in range(deals)
    ]
    return list(zip(*by_deal, strict=True))
