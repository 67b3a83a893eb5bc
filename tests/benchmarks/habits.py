"""How two simple habits fare against plain greedy, for docs/balance.md.

Run it with ``[PACK...]``. Every item is tried as one to buy and keep, and the best three then
play new games.
"""

import random
import sys

import dotarules_lab as lab

import dotarules as dr


def keeping(item):
    shopping = dict.fromkeys(dr.Attribute, (item,))
    return lab.Strategy(shopping=shopping, keep=(item,)).played_by("greedy")


def learning_at_random(catalog, seed):
    luck = random.Random(seed)
    learning = {
        hero.id: tuple(luck.sample([x.id for x in hero.abilities], len(hero.abilities)))
        for hero in catalog.heroes.values()
    }
    return lab.Strategy(learning=learning).played_by("greedy")(catalog, seed)


def main(*packs):
    catalog = dr.load_catalog(packs or None)

    def rate(bot, games, seed):
        wins = lab.simulate(catalog, [bot, "greedy"], games=games, seed=seed).wins
        return lab.Rate(wins[0], sum(wins))

    ranked = sorted(catalog.items, key=lambda item: -rate(keeping(item), 100, 1).share)
    for item in ranked[:3]:
        print(f"Keeping {catalog.items[item].name}: {rate(keeping(item), 600, 2)}")
    print(f"Learning in a random order: {rate(learning_at_random, 4_000, 3)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
