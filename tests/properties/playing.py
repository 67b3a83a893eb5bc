"""Random play, shared by the property tests.

Hypothesis draws the cards and one seed, and the moves follow from that seed. Drawing each move
would spend most of the time in Hypothesis.
"""

import random
from functools import cache

from hypothesis import settings
from hypothesis import strategies as st

import dotarules as dr
from dotarules.testing import strategies

SLOTS = [dr.Slot(player, attribute) for player in (0, 1) for attribute in dr.Attribute]
VIEWERS = (0, 1, None)

choosers = st.integers(0, 2**32).map(random.Random)
new_games = strategies.games(max_moves=0)


def examples(count, **others):
    """Settings for three fifths of ``count`` examples, or for 20 times ``count`` in a hunt."""
    most = settings().max_examples
    return settings(max_examples=max(count * (60 if most == 100 else most) // 100, 1), **others)


@cache
def shipped(*packs):
    return dr.load_catalog({"base", *packs})


def any_action(game, chooser):
    return chooser.choice(game.legal_actions(chooser.choice(game.to_act)))


def decisions(game, chooser):
    """Play to the end, stopping before each move to give the action that is about to be taken."""
    while game.outcome is None:
        action = any_action(game, chooser)
        yield action
        game.apply(action)


def play_out(game, chooser):
    for _ in decisions(game, chooser):
        pass
    return game


def views(game):
    return [game.view(viewer) for viewer in VIEWERS]


def everything(game):
    return views(game), [game.events(viewer) for viewer in VIEWERS], game.history


def restarted(game, teams=None, **changes):
    set_up = {
        "catalog": game.catalog,
        "decks": game.decks,
        "seed": game.seed,
        "first_player": game.first_player,
        "house_rules": game.house_rules,
        "track_hands": game.track_hands,
    }
    return dr.Game(teams=teams, **set_up | changes)


def apply_with_dice(game, action, next_face, rolls=()):
    """Apply an action as a table with real dice would: one more die whenever it is asked for."""
    rolls = list(rolls)
    while True:
        try:
            return game.apply(action, rolls)
        except dr.NeedsRoll:
            rolls.append(next_face())


def candidates(game, player):
    """Every action that a player could name with the catalog's cards, and with one unknown id."""
    catalog, targets = game.catalog, [None, *SLOTS]
    abilities, items = [*catalog.abilities, "no:such"], [*catalog.items, "no:such"]
    usable = {**catalog.abilities, **{x.id: x.active for x in catalog.items.values()}}

    def ways(card):
        modes = [mode.id for mode in getattr(usable.get(card), "modes", ())]
        return [(None, "no_such"), *[(to, mode) for to in targets for mode in (None, *modes)]]

    yield dr.Pass(player)
    yield from (dr.Pick(player, hero) for hero in [*catalog.heroes, "no:such"])
    yield from (dr.PlayRune(player, x, to) for x in [*catalog.runes, "no:such"] for to in targets)
    for hero in SLOTS[3 * player : 3 * player + 3]:
        yield from (dr.Learn(hero, ability) for ability in abilities)
        yield from (dr.Equip(hero, item, old) for item in items for old in [None, *items])
        yield from (dr.UseItem(hero, item, *way) for item in items for way in ways(item))
        yield from (dr.Cast(hero, ability, *way) for ability in abilities for way in ways(ability))
        yield from (dr.Attack(hero, victim) for victim in SLOTS)


def odds_or_refusal(game, action):
    try:
        return game.odds(action)
    except dr.TooManyBranches:
        return None
