"""Whole games, to JSON and back."""

import json
import pickle
import re
from functools import cache, reduce
from operator import getitem

import attrs
import pytest
from frontend.sampler import (
    CATALOG,
    CUSTOM_CATALOG,
    HEROES,
    KNIGHT,
    catalog_with,
    midgame,
    pack,
    play,
    seen,
    started,
)

import dotarules as dr


def reloaded(game, **options):
    return dr.loads(dr.dumps(game), dr.Game, **options)


@cache
def save():
    return dr.dumps(midgame())


def test_a_loaded_game_is_the_same_and_plays_on_alike():
    game, loaded = midgame(), dr.loads(save(), dr.Game)
    for name in ("catalog", "teams", "decks", "seed", "first_player", "house_rules", "history"):
        assert getattr(loaded, name) == getattr(game, name)
    assert dr.dumps(loaded) == save()
    assert seen(play(loaded)) == seen(play(game))


@pytest.mark.parametrize("phase", [dr.Phase.PICK, dr.Phase.LEARN, dr.Phase.EQUIP])
@pytest.mark.parametrize("choices", [1, 3])
def test_sealed_choices_are_kept_and_stay_sealed(phase, choices):
    game = play(dr.Game(CATALOG, seed=2), lambda game: game.phase is phase)
    for _ in range(choices):
        game.apply(game.legal_actions(1)[-1])
    loaded = reloaded(game)
    assert (len(loaded.view(1).sealed), loaded.view(0).sealed) == (choices, ())
    assert seen(loaded) == seen(game)
    assert seen(play(loaded)) == seen(play(game))


@pytest.mark.parametrize("seed", [0, -5, 2**256 - 1])
def test_a_seed_survives_a_browser_that_has_only_floats(seed):
    data = json.loads(dr.dumps(started(seed=seed)), parse_int=lambda digits: int(float(digits)))
    assert dr.loads(json.dumps(data), dr.Game).seed == seed


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent="\t").replace("\n", "\r\n") + "\r\n",
        lambda text: json.dumps(json.loads(text), sort_keys=True, ensure_ascii=False),
    ],
)
def test_a_save_that_an_editor_rewrote_loads_like_the_original(rewrite):
    assert dr.to_data(dr.loads(rewrite(save()), dr.Game)) == json.loads(save())


def test_a_save_keeps_its_cards_when_the_pack_is_rebalanced_or_removed():
    weaker = [attrs.evolve(hero, stats=dr.Stats(life=1)) for hero in HEROES]
    for catalog in (catalog_with(sampler=pack(weaker)), dr.load_catalog([])):
        loaded = dr.loads(save(), dr.Game, catalog=catalog)
        assert loaded.catalog.heroes["sampler:knight"].stats.life == 40
        assert seen(play(loaded)) == seen(play(midgame()))


def test_a_save_with_a_custom_class_needs_that_pack():
    game = midgame(CUSTOM_CATALOG)
    for catalog in (None, CATALOG):
        with pytest.raises(dr.FormatError, match=r"^\$\.catalog\.runes\[0\].* pack 'custom'"):
            reloaded(game, catalog=catalog)
    assert seen(play(reloaded(game, catalog=CUSTOM_CATALOG))) == seen(play(game))


def test_a_game_from_a_view_can_be_saved():
    guess = dr.Game.from_view(CATALOG, midgame().view(0), seed=3)
    assert seen(play(reloaded(guess))) == seen(play(guess))


def test_a_hundred_rounds_save_load_and_pickle():
    tough = [attrs.evolve(hero, stats=dr.Stats(life=10**6)) for hero in HEROES]
    game = started(catalog_with(sampler=pack(tough)), decks=([], []))
    while game.outcome is None:
        game.apply(game.legal_actions(game.to_act[0])[0])
    assert (game.round, game.outcome.reason) == (100, "round_limit")
    for copy in (reloaded(game), pickle.loads(pickle.dumps(game))):
        assert (seen(copy), copy.history) == (seen(game), game.history)


HERO, SIDE = ("position", "heroes", 0), ("position", "sides", 0)
LEARN = json.loads(dr.dumps(dr.Learn(KNIGHT, "sampler:knight/bash")))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("version",), 99, "$.version: this save is of a newer version (99)"),
        (("version",), "1", "$.version: expected a whole number"),
        (("version",), True, "$.version: expected a whole number"),
        (("type",), "view", '$.type: expected "game"'),
        (("extra",), 1, "$: unknown key 'extra'"),
        (("seed",), "1e5", "$.seed: expected decimal digits"),
        (("seed",), "9" * 78, "$.seed: "),
        (("position", "round"), 101, "$.position.round: must be from 0 to 100"),
        (("position", "phase"), "over", "$.position.outcome: "),
        (("position", "phase"), "mana", "$.position.phase: "),
        (("position", "heroes"), [], "$.position.heroes: there are six"),
        ((*HERO, "items"), ["sampler:ring"] * 2, "$.position.heroes[0].items: "),
        ((*HERO, "card"), "base:sven", "$.position.heroes[0]: there is no hero 'base:sven'"),
        ((*HERO, "card"), "sampler:sage", "$.position.heroes[0].card: "),
        ((*HERO, "life"), 999, "$.position.heroes[0].life: must be from 0 to"),
        ((*HERO, "mana"), -1, "$.position.heroes[0].mana: must be from 0"),
        ((*HERO, "cooldowns"), {"sampler:wand": "4"}, "$.position.heroes[0].cooldowns.sampler:w"),
        ((*SIDE, "hand"), ["sampler:lesson"] * 3, "$.position.sides[0]: more of 'sampler:lesson'"),
        ((*SIDE, "sealed"), [LEARN], "$.position.sides[0].sealed: "),
        (("catalog", "packs"), [], "$.catalog: "),
        (("catalog", "items", 0, "tier"), 4, "$.catalog.items[0].tier: must be from 1 to 3"),
        (("catalog", "items", 0, "name"), "\x1b[2J", "$.catalog.items[0].name: must not hold"),
        (("log",), [], "$.log: "),
        (("log", 1, "action"), None, "$.log[1]: only the first entry has no action"),
        (("log", 0, "drawn"), [], "$.log[0]: the runes drawn do not match"),
        (("log", 0, "events", 0, 2), "a:b", "$.log[0]: there is no card 'a:b'"),
        (("log", 0, "events", 0, 3), "9", "$.log[0].events[0].life: expected a whole number"),
        (("log", 0, "events", 0), ["passed", 0, 1], "$.log[0].events[0]: unknown key"),
        (("log", 0, "events", 0), ["pased", 0], "$.log[0].events[0]: there is no event 'pased'"),
        (("tags",), {"a": 1}, "$.tags.a: expected a string"),
    ],
)
def test_an_inconsistent_save_is_refused_with_its_place(path, value, message):
    data = json.loads(save())
    reduce(getitem, path[:-1], data)[path[-1]] = value
    with pytest.raises(dr.FormatError, match=f"^{re.escape(message)}"):
        dr.loads(json.dumps(data), dr.Game)


def test_a_truncated_save_is_refused():
    for length in range(0, len(save()), 997):
        with pytest.raises(dr.FormatError, match=r"^line 1, column \d+: not valid JSON"):
            dr.loads(save()[:length], dr.Game)


def test_a_missing_pack_matters_only_to_a_game_that_can_use_its_classes():
    pytest.importorskip("dotarules_frostbite")
    base, both = dr.load_catalog(["base"]), dr.load_catalog(["base", "frostbite"])
    team = ["base:sven", "base:viper", "base:lina"]
    game = dr.Game(both, [team, team], seed=1)
    loaded = reloaded(game, catalog=base)
    assert loaded.view(0) == game.view(0)
    assert "frostbite:axe" not in loaded.catalog.heroes
    assert loaded.catalog.items == both.items

    with_rubick = dr.Game(both, [team, [*team[:2], "frostbite:rubick"]])
    for needs_it in (with_rubick, dr.Game(both)):
        with pytest.raises(dr.FormatError, match="of the pack 'frostbite'"):
            reloaded(needs_it)


@pytest.mark.parametrize("key", ["type", "version"])
def test_a_missing_header_is_called_missing(key):
    data = json.loads(dr.dumps(dr.Game(dr.load_catalog(["base"]))))
    del data[key]
    with pytest.raises(dr.FormatError, match=rf"^\$\.{key}: is missing"):
        dr.loads(json.dumps(data), dr.Game)


@pytest.mark.parametrize(("kind", "tag"), [(dr.Game, "game"), (dr.Catalog, "catalog")])
def test_another_kind_of_document_is_refused_by_its_type(kind, tag):
    view = dr.dumps(dr.Game(dr.load_catalog(["base"])).view(0))
    with pytest.raises(dr.FormatError, match=rf"^\$\.type: expected \"{tag}\", not 'view'"):
        dr.loads(view, kind)


@pytest.mark.parametrize("path", [("rolled",), ("sides", 0, "draws"), ("heroes", 0, "mana")])
def test_a_count_with_no_room_left_to_grow_is_refused(path):
    team = ["base:sven", "base:viper", "base:lina"]
    data = json.loads(dr.dumps(dr.Game(dr.load_catalog(["base"]), [team, team])))
    reduce(getitem, path[:-1], data["position"])[path[-1]] = 10**15
    with pytest.raises(dr.FormatError, match=f"{path[-1]}.* must be from 0 to 10,000,000,000"):
        dr.loads(json.dumps(data), dr.Game)
