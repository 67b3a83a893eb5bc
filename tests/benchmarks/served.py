"""What a server does besides ``apply``, timed in whichever release this process imports.

It answers each line of input, a task's name and a heat's number, with the seconds for one unit.
Every heat has a game of its own, so no cache has seen its events, views or saves before.
"""

import contextlib
import random
import sys
import time

from golden.recording import plugin_of

import dotarules as dr

CATALOG = dr.load_catalog([], plugins={"base": plugin_of("base")})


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


def moves(seed):
    """Play at random, and stop after each move with the game and that move's events."""
    game, choice = dr.Game(CATALOG, seed=seed), random.Random(seed).choice
    while game.outcome is None:
        yield game, game.apply(choice(game.legal_actions(game.to_act[0])))


def views(seed):
    return [game.view(game.to_act[0]) for game, _ in moves(seed) if game.to_act]


def saving(seed, clock):
    for game, _ in moves(seed):
        with clock.counting():
            dr.dumps(game)


def loading(seed, clock):
    saves = [dr.dumps(game) for n, (game, _) in enumerate(moves(seed)) if n % 20 == 10]
    with clock.counting(len(saves)):
        for save in saves:
            dr.loads(save, dr.Game)


def sentences(seed, clock, readers=3):
    """Tell each event to two players and a spectator."""
    *_, (game, _) = moves(seed)
    events, lang = game.events(None), "es" if seed % 2 else "en"
    with clock.counting(len(events) * readers):
        for event in events:
            for _ in range(readers):
                game.describe(event, lang)


def new_sentences(seed, clock):
    sentences(seed + 10**6, clock, readers=1)


def card_texts(seed, clock):
    held = [card for view in views(seed) for x in view.heroes for card in x.learned + x.items]
    cards = [CATALOG.cards[card] for card in held[::10]]
    with clock.counting(len(cards)):
        for card in cards:
            dr.describe(card, "es" if seed % 2 else "en")


def guessing(seed, clock, guesses=8):
    """Deal several games from each view, as a searching bot does."""
    seen = views(seed)
    with clock.counting(len(seen) * guesses):
        for view in seen:
            for number in range(guesses):
                dr.Game.from_view(CATALOG, view, number)


def new_guesses(seed, clock):
    guessing(seed + 10**6, clock, guesses=1)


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


def buttons(seed, clock):
    for game, _ in moves(seed):
        with clock.counting():
            for option in game.options(game.to_act[0]) if game.to_act else ():
                for action in option.actions:
                    game.forecast(action)


if __name__ == "__main__":
    print(dr.__file__, flush=True)
    for line in sys.stdin:
        name, heat = line.split()
        globals()[name](int(heat), clock := Clock())
        print(clock.seconds / clock.units, flush=True)
