"""Fit the weights of ``win_chance``, and check the shipped ones on other games.

Run it with ``GAMES SEED [BOT [PACK...]]``. The shipped weights were fitted on 4,000 games of
seed 0, so any other seed is a fair check.
"""

import sys

import numpy as np
from dotarules_bots import BOTS, win_chance
from dotarules_bots._asking import decide
from dotarules_bots._chance import features, outlook_of
from scipy.optimize import minimize
from scipy.special import expit

import dotarules as dr

#: Positions of one game are much alike, so only one in so many is kept.
EVERY = 7


def positions(catalog, bot, games, seed):
    """Give features, the shipped chance and the result, for the player who is to act."""
    for number in range(seed * 10**6, seed * 10**6 + games):
        game, views, moves = dr.Game(catalog, seed=number), [], number
        bots = [BOTS[bot](catalog, 2 * number + player) for player in (0, 1)]
        while game.outcome is None:
            player, moves = game.to_act[0], moves + 1
            if game.round and moves % EVERY == 0:
                views.append(game.view(player))
            game.apply(decide(game, player, bots[player]))
        for view in views:
            result = win_chance(catalog, game.view(view.player))
            values = features(outlook_of(catalog, view), view, view.player)
            yield values, win_chance(catalog, view), result


def main(games="2000", seed="2", bot="greedy", *packs):
    rows = positions(dr.load_catalog(packs or None), bot, int(games), int(seed))
    values, chances, results = map(np.array, zip(*rows, strict=True))

    def loss(weights):
        odds = values @ weights
        return np.mean(np.logaddexp(0, odds) - results * odds)

    weights = minimize(loss, np.zeros(values.shape[1])).x
    print("Weights that fit these games best:", weights.round(2).tolist())
    for name, said in (("fitted", expit(values @ weights)), ("shipped", chances)):
        print(f"Mean squared error, {name}: {np.mean((said - results) ** 2):.4f}")
    print("| Chance given | Positions | Mean chance | Won |\n|---|---|---|---|")
    for fifth in range(5):
        inside = np.minimum(chances * 5 // 1, 4) == fifth
        print(
            f"| {fifth / 5:.0%} to {(fifth + 1) / 5:.0%} | {inside.sum():,} "
            f"| {chances[inside].mean():.1%} | {results[inside].mean():.1%} |"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
