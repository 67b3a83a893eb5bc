"""Saves that every later release must open. Never edit or remake one: add another.

``NAME.json`` is a save. ``NAME.expected.json`` holds what its players saw when it was made, the
moves that were then played, and what a spectator saw at the end. ``recording.py`` adds one.
"""

import json
import re
from pathlib import Path

import pytest
from saves import saved_classes
from saves.recording import tags

import dotarules as dr
from dotarules import effects as fx

HERE = Path(__file__).parent
SAVES = sorted(path for path in HERE.glob("v*/*.json") if ".expected" not in path.suffixes)
CUSTOM_CLASSES = dr.load_catalog([], plugins={"custom": saved_classes})
#: ``tests/packs/test_stored_files.py`` holds what these words' main values become.
RENAMED = [("deal", "damage"), ("scaled_damage", "damage"), ("restore", "heal"), ("for", "to")]
RENAMED += [("if_status", "if")]
each_save = pytest.mark.parametrize("path", SAVES, ids=lambda x: f"{x.parent.name}/{x.stem}")


def load(path):
    catalog = CUSTOM_CLASSES if path.stem == "custom_class" else None
    return dr.loads(path.read_bytes(), dr.Game, catalog=catalog)


def plain(value):
    return json.loads(dr.dumps(value))


def within(old, new):
    """Cut new data down to the keys that the old had, since later releases may add keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        if (old.get("type"), new.get("type")) in RENAMED:
            fields = {key: within(old[key], new[key]) for key in old if key in new}
            return old | fields | {"type": old["type"]}
        return {key: within(old[key], new[key]) for key in old if key in new}
    if old == {"type": "all_of", "conditions": [new]}:  # An ``until`` of a plain name.
        return old
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(within, old, new))
    return new


@each_save
def test_it_opens_whole(path):
    game, saved = load(path), json.loads(path.read_bytes())
    expected = json.loads(path.with_suffix(".expected.json").read_bytes())
    views, history = expected["views"], expected.get("history", plain(game.history))
    assert within(history, plain(game.history)) == history
    assert game.tags == saved.get("tags", {})
    assert within(views, plain([game.view(0), game.view(1)])) == views
    assert within(saved["catalog"], plain(game.catalog)) == saved["catalog"]
    events = expected.get("events") or [x for entry in saved["log"] for x in entry["events"]]
    assert within(events, plain(game.events(None))) == events
    assert len(game.history) == len(saved["log"]) - 1
    assert all(game.describe(event) for event in game.events(0))


@each_save
def test_it_plays_on_to_the_recorded_end(path):
    game, expected = load(path), json.loads(path.with_suffix(".expected.json").read_bytes())
    for move in dr.loads(json.dumps(expected["moves"]), list[dr.Move]):
        events = game.apply(move.action)
        assert tuple(x.face for x in events if isinstance(x, dr.DieRolled)) == move.rolls
    assert game.outcome is not None
    assert within(expected["end"], plain(game.view(None))) == expected["end"]


@pytest.mark.parametrize("path", sorted(set(SAVES) & set(HERE.glob("v3/*"))), ids=lambda x: x.stem)
def test_a_small_save_replays_from_its_first_move(path):
    game = load(path)
    assert game.at(0).history == ()
    assert game.at(len(game.history)).view(0) == game.view(0)


def test_there_are_saves_of_the_current_version():
    version = plain(load(SAVES[0]))["version"]
    assert f"v{version}" in {path.parent.name for path in SAVES}


def test_every_tag_is_pinned_by_a_save_of_some_version():
    public = [getattr(module, name) for module in (dr, fx) for name in module.__all__]
    classes = {kind for kind in public if isinstance(kind, type)} - {dr.Action, dr.Event}
    wanted = {kind.tag for kind in classes if hasattr(kind, "tag")} | {
        re.sub("(?<=.)(?=[A-Z])", "_", kind.__name__).lower()
        for kind in classes
        if issubclass(kind, dr.Action | dr.Event)
    }
    assert {"damage", "cast", "die_rolled"} <= wanted
    assert wanted - tags([json.loads(path.read_bytes()) for path in SAVES]) == set()
