"""Any position of a real game can be pickled, and can be stated to ``Game.from_position``."""

import io
import pickle
import random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st
from properties.playing import choosers, decisions, everything, examples, new_games, shipped, views

import dotarules as dr
from dotarules.testing import strategies

PACKS = ("base", "frostbite", "legends")


def teams_for(pack):
    """Give pairs of teams that, between them, hold every hero of a pack."""
    heroes = sorted(shipped(pack).heroes.values(), key=lambda x: not x.id.startswith(f"{pack}:"))
    sides = [[x.id for x in heroes if x.attribute is attribute] for attribute in dr.Attribute]
    most = max(sum(x.startswith(f"{pack}:") for x in side) for side in sides)
    return [
        [[side[(n + player) % len(side)] for side in sides] for player in (0, 1)]
        for n in range(0, most, 2)
    ]


def repickled(game):
    """Pickle a game and load it again, but for its catalog, which would take most of the time."""
    file = io.BytesIO()
    pickler = pickle.Pickler(file)
    pickler.dispatch_table = {dr.Catalog: lambda _: (dr.Catalog, ())}
    pickler.dump(game)

    class Unpickler(pickle.Unpickler):
        def find_class(self, module, name):
            found = super().find_class(module, name)
            return (lambda: game.catalog) if found is dr.Catalog else found

    return Unpickler(io.BytesIO(file.getvalue())).load()


def assert_survives_pickling(game, chooser, share):
    """Play beside a twin that is pickled at a share of the positions, and whole at the end."""
    twin = game.copy()
    for action in decisions(game, chooser):
        if chooser.random() < share:
            twin = repickled(twin)
            assert views(twin) == views(game)
            if game.can_undo:
                first, second = game.copy(), twin.copy()
                assert first.undo() == second.undo()
                assert views(first) == views(second)
        twin.apply(action)
    twin = pickle.loads(pickle.dumps(twin))
    assert everything(twin) == everything(game)
    assert views(twin.at(len(game.history) // 2)) == views(game.at(len(game.history) // 2))


@pytest.mark.parametrize(
    ("games", "share"), [(3, 0.05), pytest.param(None, 1, marks=pytest.mark.slow, id="all")]
)
@pytest.mark.parametrize("pack", PACKS)
def test_a_game_of_each_shipped_hero_survives_pickling(pack, games, share):
    for seed, teams in enumerate(teams_for(pack)[:games]):
        game = dr.Game(shipped(pack), teams, seed=seed, house_rules=dr.HouseRules(max_rounds=7))
        assert_survives_pickling(game, random.Random(seed), share)


@examples(10)
@given(choosers, new_games)
def test_a_game_of_generated_cards_survives_pickling(chooser, game):
    assert_survives_pickling(game, chooser, 0.05)


def stated(game):
    """Start a new game from what lies on the table of another, as a person would type it in."""
    first, second, public = views(game)
    names = attrs.fields_dict(dr.HeroPosition).keys() - {"tallies"}
    heroes = [
        dr.HeroPosition(
            **{name: getattr(hero, name) for name in names},
            tallies=[passive.tallies or passive.tally for passive in hero.passives],
        )
        for hero in public.heroes
    ]
    arguments = {"hand_sizes": public.hand_sizes}
    if game.track_hands:
        arguments = {"hands": [first.hand, second.hand]}
    if game.phase not in (dr.Phase.LEARN, dr.Phase.EQUIP):
        arguments |= {"turn": game.to_act[0], "finished": public.finished}
    new = dr.Game.from_position(
        game.catalog,
        [heroes[:3], heroes[3:]],
        round=game.round,
        starter=game.starter,
        phase=game.phase,
        decks=game.decks,
        discards=public.discards,
        seed=0,
        house_rules=game.house_rules,
        track_hands=game.track_hands,
        **arguments,
    )
    for action in first.sealed + second.sealed:
        new.apply(action)
    return new


def assert_can_be_stated(game, chooser, share):
    for _ in decisions(game, chooser):
        if game.phase is not dr.Phase.PICK and chooser.random() < share:
            assert views(stated(game)) == views(game)


@examples(20)
@given(choosers, new_games)
def test_a_position_of_generated_cards_can_be_stated(chooser, game):
    assert_can_be_stated(game, chooser, 0.15)


@pytest.mark.parametrize("track_hands", [True, False])
@pytest.mark.parametrize("pack", PACKS)
@examples(2)
@given(seed=st.integers(0, 2**32), rules=strategies.house_rules())
def test_a_position_of_shipped_cards_can_be_stated(pack, track_hands, seed, rules):
    chooser = random.Random(seed)
    teams = chooser.choice(teams_for(pack))
    game = dr.Game(shipped(pack), teams, seed=seed, house_rules=rules, track_hands=track_hands)
    assert_can_be_stated(game, chooser, 0.1)
