"""Tasks that are measured in whichever release this process imports.

It answers each line of input, a task's name and a heat's number, with the cost of one unit.
Every heat has a game of its own, so no cache has seen its events, views or saves before.
"""

import contextlib
import os
import random
import sys
import time
from pathlib import Path

import dotarules as dr

# Release 1.0's base pack, which never changes, so that no card is chosen for its speed.
BASE = dr.read_pack(Path(__file__).parents[1] / "golden" / "packs" / "base.toml")
CATALOG = dr.load_catalog([], plugins={"base": BASE})
WITH_FROSTBITE = dr.load_catalog(["frostbite"], plugins={"base": BASE})
WITH_LEGENDS = dr.load_catalog(["base", "legends"])


class Clock:
    """Adds up the CPU time of some calls, and not of the play between them."""

    def __init__(self):
        self.seconds, self.units = 0.0, 0

    @contextlib.contextmanager
    def counting(self, units=1):
        start = time.thread_time()
        yield
        self.seconds += time.thread_time() - start
        self.units += units


def moves(seed, catalog=CATALOG):
    """Play at random, and stop after each move with the game and that move's events."""
    game, choice = dr.Game(catalog, seed=seed), random.Random(seed).choice
    while game.outcome is None:
        yield game, game.apply(choice(game.legal_actions(game.to_act[0])))


def views(seed):
    return [game.view(game.to_act[0]) for game, _ in moves(seed) if game.to_act]


def saving(seed, clock):
    for game, _ in moves(seed):
        with clock.counting():
            dr.dumps(game)


def decision(heat, clock, catalog=CATALOG):
    with clock.counting(0):
        for seed in range(40 * heat, 40 * heat + 40):
            game, choice = dr.Game(catalog, seed=seed), random.Random(seed).choice
            while players := game.to_act:
                game.apply(choice(game.legal_actions(players[0])))
                clock.units += 1


def decision_with_frostbite(heat, clock):
    decision(heat, clock, WITH_FROSTBITE)


def reading(_, clock):
    with clock.counting():
        dr.read_pack(Path(os.environ["RELEASED"], "plugins/legends/dotarules_legends/cards"))


def message(seed, clock):
    """Play a game from the picks on, as a server that keeps nothing but the save."""
    save, choice = dr.dumps(game := dr.Game(WITH_LEGENDS, seed=seed)), random.Random(seed).choice
    while game.outcome is None:
        with clock.counting():
            game = dr.loads(save, dr.Game)
            game.apply(choice(game.legal_actions(game.to_act[0])))
            save = dr.dumps(game)


def save_size(seed, clock):
    *_, (game, _) = moves(seed, WITH_LEGENDS)
    clock.seconds, clock.units = len(dr.dumps(game)), 1


def new_sentences(seed, clock):
    *_, (game, _) = moves(seed)
    events, lang = game.events(None), "es" if seed % 2 else "en"
    with clock.counting(len(events)):
        for event in events:
            game.describe(event, lang)


def new_guesses(seed, clock):
    seen = views(seed)
    with clock.counting(len(seen)):
        for view in seen:
            dr.Game.from_view(CATALOG, view, 0)


def view_as_json(seed, clock):
    for game, _ in moves(seed):
        with clock.counting():
            dr.dumps(game.view(0))


def screen(seed, clock):
    """Serve a move: the view, the news, each card's text, each action's odds, and a save."""
    for game, events in moves(seed):
        with clock.counting():
            view = game.view(game.to_act[0] if game.to_act else None)
            dr.dumps(
                {
                    "view": view,
                    "news": [game.describe(event) for event in events],
                    "cards": [
                        dr.describe(CATALOG.cards[card])
                        for hero in view.heroes
                        for card in hero.learned + hero.items
                    ],
                    "actions": [game.describe(action) for action in view.legal_actions],
                    "odds": [len(game.odds(action)) for action in view.legal_actions],
                }
            )
            dr.dumps(game)


if __name__ == "__main__":
    print(dr.__file__, flush=True)
    for line in sys.stdin:
        name, heat = line.split()
        globals()[name](int(heat), clock := Clock())
        print(clock.seconds / clock.units, flush=True)
