"""Random play in each engine. A decision lists the legal actions, picks one and applies it.

Each ``play`` function plays one game from its start, and gives the number of decisions, the
number of legal actions that they listed, and the game. ``limit`` stops it early.
"""

import random
import sys
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import catanatron
import chess
import pyspiel
from golden.recording import plugin_of
from rlcard.games.uno.game import UnoGame

import dotarules as dr

# Release 1.0's base pack, which never changes, so that no card is chosen for its speed.
BASE = dr.load_catalog([], plugins={"base": plugin_of("base")})
BOTH_PACKS = dr.load_catalog(["frostbite"], plugins={"base": plugin_of("base")})
WITH_LEGENDS = dr.load_catalog(["legends"], plugins={"base": plugin_of("base")})
BACKGAMMON = pyspiel.load_game("backgammon")


def play_dotarules(seed, limit=sys.maxsize, catalog=BASE):
    choice, decisions, listed = random.Random(seed).choice, 0, 0
    game = dr.Game(catalog, seed=seed)
    while decisions < limit and (players := game.to_act):
        actions = game.legal_actions(players[0])
        game.apply(choice(actions))
        decisions += 1
        listed += len(actions)
    return decisions, listed, game


def play_chess(seed, limit=200):
    choice, decisions, listed = random.Random(seed).choice, 0, 0
    board = chess.Board()
    while decisions < limit and (moves := list(board.legal_moves)):
        board.push(choice(moves))
        decisions += 1
        listed += len(moves)
    return decisions, listed, board


def play_chess_with_outcome(seed, limit=200):
    choice, decisions, listed = random.Random(seed).choice, 0, 0
    board = chess.Board()
    while decisions < limit and not board.is_game_over():
        moves = list(board.legal_moves)
        board.push(choice(moves))
        decisions += 1
        listed += len(moves)
    return decisions, listed, board


UNO = UnoGame()


def play_uno(seed, limit=sys.maxsize):
    choice, decisions, listed = random.Random(seed).choice, 0, 0
    UNO.np_random.seed(seed)
    UNO.init_game()
    while decisions < limit and not UNO.is_over():
        actions = UNO.get_legal_actions()
        UNO.step(choice(actions))
        decisions += 1
        listed += len(actions)
    return decisions, listed, UNO


def play_backgammon(seed, limit=sys.maxsize):
    chooser, decisions, listed = random.Random(seed), 0, 0
    state = BACKGAMMON.new_initial_state()
    while decisions < limit and not state.is_terminal():
        if state.is_chance_node():
            outcomes, weights = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(chooser.choices(outcomes, weights)[0])
        else:
            actions = state.legal_actions()
            state.apply_action(chooser.choice(actions))
            decisions += 1
            listed += len(actions)
    return decisions, listed, state


def play_catan(seed, limit=sys.maxsize):
    choice, decisions, listed = random.Random(seed).choice, 0, 0
    game = catanatron.Game([catanatron.RandomPlayer(c) for c in catanatron.Color], seed=seed + 1)
    while decisions < limit and game.winning_color() is None and game.state.num_turns < 1000:
        actions = game.state.playable_actions
        game.execute(choice(actions))
        decisions += 1
        listed += len(actions)
    return decisions, listed, game


class Engine(NamedTuple):
    play: Callable
    #: Games in one timed batch: about 50 ms of work.
    batch: int
    #: The decisions to the middle of a game, and how to copy it there.
    middle: int = 0
    copy: Callable | None = None


ENGINES = {
    "dotarules": Engine(play_dotarules, 20, 90, lambda game: game.copy()),
    "dotarules, with Frostbite": Engine(partial(play_dotarules, catalog=BOTH_PACKS), 15),
    "dotarules, with Legends": Engine(partial(play_dotarules, catalog=WITH_LEGENDS), 12),
    "python-chess": Engine(play_chess, 10, 40, lambda board: board.copy(stack=False)),
    "python-chess, with `is_game_over()`": Engine(play_chess_with_outcome, 6),
    "RLCard, Uno": Engine(play_uno, 100),
    "OpenSpiel, backgammon": Engine(play_backgammon, 20, 50, lambda s: s.clone()),
    "catanatron": Engine(play_catan, 1, 400, lambda game: game.copy()),
}
