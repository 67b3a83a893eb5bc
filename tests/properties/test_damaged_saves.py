"""A damaged save is either refused with a ``FormatError`` or is a game that plays to its end."""

import json
from collections import defaultdict

import pytest
from hypothesis import given
from properties.playing import choosers, examples, play_out, views

import dotarules as dr
from dotarules.testing import Invariants, strategies

STRANGE = [None, True, -1, 0, 1, 2, 7, 10**15, 10**30, 0.5, "", "no:such", "over", [], {}, [[]]]


def places(node, path=()):
    """Give each value in a document: its container, its key there, and its path's names."""
    for key in node if isinstance(node, dict) else range(len(node)):
        deeper = (*path, key) if isinstance(key, str) else path
        yield node, key, deeper
        if isinstance(node[key], dict | list):
            yield from places(node[key], deeper)


def damaged(text, chooser):
    """Change one value, most often to one that would be right somewhere else."""
    document = json.loads(text)
    # Choosing a section first keeps the long log from drawing all the damage.
    sections, by_name = defaultdict(list), defaultdict(list)
    for node, key, path in places(document):
        sections[path[:3] if path[0] == "position" else path[:1]].append((node, key, path))
        by_name[path[-1], type(node[key])].append(node[key])
    section = chooser.choices(list(sections.values()), [len(x) ** 0.3 for x in sections.values()])
    node, key, path = chooser.choice(section[0])
    old, how = node[key], chooser.randrange(6)
    if how == 0:
        del node[key]
    elif how == 1:
        node[key] = chooser.choice(STRANGE)
    elif isinstance(old, bool):
        node[key] = not old
    elif isinstance(old, int):
        node[key] = old + chooser.choice([-1, 1, -old, 50])
    else:
        other = json.loads(json.dumps(chooser.choice(by_name[path[-1], type(old)])))
        node[key] = old + other[:1] if isinstance(old, list) and how == 2 else other
    return json.dumps(document)


def assert_refused_or_playable(text, chooser):
    try:
        game = dr.loads(text, dr.Game)
    except dr.FormatError:
        return
    invariants = Invariants(game)
    invariants.check()
    play_out(game, chooser)
    invariants.check()
    assert all(game.describe(event) for event in set(game.events(0)))
    assert views(dr.loads(dr.dumps(game), dr.Game)) == views(game)


@pytest.mark.slow
@examples(25)
@given(choosers, strategies.games(max_moves=70))
def test_a_save_with_a_wrong_value(chooser, game):
    text = dr.dumps(game)
    for _ in range(12):
        assert_refused_or_playable(damaged(text, chooser), chooser)


@examples(10)
@given(choosers, strategies.games(max_moves=40))
def test_a_save_with_wrong_bytes(chooser, game):
    data = dr.dumps(game).encode()
    for _ in range(8):
        start = chooser.randrange(len(data))
        end = chooser.choice([start, start + 1, start + 30, len(data)])
        noise = chooser.choice([b"", b"1", b"-", chooser.randbytes(1)])
        assert_refused_or_playable(data[:start] + noise + data[end:], chooser)
