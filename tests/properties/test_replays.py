"""One set-up and one list of moves make one game."""

import os
import pickle
import subprocess
import sys

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st
from kit.tiny_packs import ability, hero, item, pack, rune
from properties.playing import (
    choosers,
    decisions,
    everything,
    examples,
    new_games,
    play_out,
    restarted,
    views,
)

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import strategies

BASE = dr.load_catalog(["base"])


@examples(30)
@given(choosers, new_games)
def test_a_history_replays_with_or_without_its_rolls(chooser, game):
    play_out(game, chooser)
    from_seed, from_rolls, mixed = (restarted(game) for _ in range(3))
    for move in game.history:
        from_seed.apply(move.action)
        from_rolls.apply(move.action, move.rolls)
        mixed.apply(move.action, chooser.choice([None, move.rolls]))
    assert everything(from_seed) == everything(from_rolls) == everything(mixed) == everything(game)


@examples(20)
@given(choosers, new_games)
def test_undo_goes_back_through_every_position(chooser, game):
    start = everything(game)
    positions = [(action, game.view(action.player)) for action in decisions(game, chooser)]
    for action, view in reversed(positions):
        assert game.undo().action == action
        assert game.view(action.player) == view
    assert everything(game) == start
    assert not game.can_undo


def mirrored(value):
    """Swap the players throughout an action, an event or a hero's view."""
    if isinstance(value, tuple):
        return tuple(map(mirrored, value))
    if not attrs.has(type(value)) or isinstance(value, dr.effects.Status):
        return value
    changes = {}
    for field in attrs.fields(type(value)):
        if field.init:
            old = getattr(value, field.name)
            is_player = field.name in ("player", "starter", "winner") and old is not None
            changes[field.name] = 1 - old if is_player else mirrored(old)
    return type(value)(**changes)


def brawl():
    """Cards that reach both sides at once, so that the order among heroes keeps mattering."""
    sides = fx.Who.ALL_ALLIES, fx.Who.ALL_ENEMIES
    blast = [fx.To(side, [fx.Damage(4)]) for side in sides]
    sturdy = fx.Apply(fx.Modify(dr.Bonus(life=2)))
    heroes = [attrs.evolve(hero(ability(*blast), x, life=25), id=x.value) for x in dr.Attribute]
    items = [
        item(id="venom", passives=[fx.EachRound([fx.Damage(6)]), fx.CheatDeath()]),
        item(id="spite", passives=[fx.OnDamaged([sturdy]), fx.EachRound([fx.Damage(6)])]),
    ]
    return dr.load_catalog([], plugins={"brawl": pack(*heroes, *items, rune(*blast))})


@pytest.mark.parametrize("catalog", [None, BASE, brawl()], ids=["generated", "base", "brawl"])
@examples(20)
@given(choosers, st.booleans(), st.data())
def test_swapping_the_seats_mirrors_the_game(catalog, chooser, picked, data):
    template = data.draw(strategies.games(catalog, max_moves=0))
    catalog = template.catalog
    heroes = [[x.id for x in catalog.heroes.values() if x.attribute is a] for a in dr.Attribute]
    teams = [[chooser.choice(options) for options in heroes] for _ in range(2)]
    decks = [chooser.choices(list(catalog.runes), k=n) if catalog.runes else [] for n in (2, 6)]
    game = restarted(template, None if picked else teams, decks=decks)
    mirror = restarted(
        template,
        None if picked else teams[::-1],
        decks=decks[::-1],
        first_player=1 - game.first_player,
    )
    for action in decisions(game, chooser):
        player = action.player
        assert set(mirror.legal_actions(1 - player)) == set(mirrored(game.legal_actions(player)))
        mirror.apply(mirrored(action))
    assert mirror.events(1) == mirrored(game.events(0))
    assert mirror.events(0) == mirrored(game.events(1))
    heroes = mirrored(game.view(None).heroes)
    assert mirror.view(None).heroes == heroes[3:] + heroes[:3]


@examples(30)
@given(choosers, strategies.games(max_moves=80))
def test_a_reloaded_game_plays_on_beside_the_original(chooser, game):
    text = dr.dumps(game)
    loaded = dr.loads(text, dr.Game)
    assert dr.dumps(loaded) == text
    for action in decisions(game, chooser):
        assert views(loaded) == views(game)
        loaded.apply(action)
    assert everything(loaded) == everything(game)


PLAY_AND_PRINT = """
import pickle, random, sys
import dotarules as dr

for seed, catalog in enumerate([dr.load_catalog(["base"]), *pickle.load(sys.stdin.buffer)]):
    game, chooser = dr.Game(catalog, seed=seed), random.Random(seed)
    while game.outcome is None and game.round < 12:
        game.apply(chooser.choice(game.legal_actions(game.to_act[0])))
    print(ascii([dr.dumps(game), dr.dumps(game.view(0)), *map(game.describe, game.events(0))]))
"""


def test_a_game_is_the_same_whatever_the_hash_seed():
    catalogs = []

    @examples(15)
    @given(strategies.catalogs())
    def collect(catalog):
        catalogs.append(catalog)

    collect()
    first, *others = (
        subprocess.run(
            [sys.executable, "-c", PLAY_AND_PRINT],
            input=pickle.dumps(catalogs),
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            capture_output=True,
            check=True,
        ).stdout.splitlines()
        for hash_seed in ("0", "1", "4242")
    )
    assert len(first) == len(catalogs) + 1
    for other in others:
        assert [n for n, game in enumerate(first) if game != other[n]] == []
