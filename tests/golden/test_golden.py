"""Recorded games, so that no change to the engine changes a result unseen.

These figures are the engine's own output: they prove that it has not changed, not that it is
right, which is the job of ``tests/rules``. A pack and its record are frozen, so new words get a
new pack: put it in ``packs``, and run ``PYTHONPATH=tests python -m golden.recording``. After
correcting a rule, add ``--again`` and the games that it touches, in a commit that says why.
"""

import pytest
from golden import recording
from golden.digests import GAMES
from saves.recording import tags

import dotarules as dr
from dotarules import effects as fx

each_pack = pytest.mark.parametrize("name", recording.sources())


@each_pack
def test_seeded_games_are_as_recorded(name):
    record = recording.read(name)
    played = {game: recording.replay(name, record, game) for game in GAMES}
    changed = [f"{name}/{game}" for game in GAMES if played[game] != record["games"].get(game)]
    assert played == record["games"], f"these games changed: {' '.join(changed)}"


@each_pack
def test_a_recorded_pack_is_never_edited(name):
    assert recording.checksum(recording.sources()[name]) == recording.read(name)["checksum"]


def test_a_recorded_pack_is_never_removed():
    assert {path.stem for path in recording.RECORDS.glob("*.json")} == set(recording.sources())


def test_the_packs_together_use_the_whole_vocabulary():
    used = tags([dr.to_data(recording.catalog_of(name)) for name in recording.sources()])
    words = [getattr(fx, name) for name in fx.__all__]
    words = [word for word in words if isinstance(word, type) and hasattr(word, "tag")]
    assert fx.Damage in words
    assert [word.tag for word in words if word.tag not in used] == []


def perft(game, depth):
    """Count the sequences of ``depth`` legal actions."""
    if game.outcome is not None:
        return 1
    actions = game.legal_actions(game.to_act[0])
    if depth == 1:
        return len(actions)
    total = 0
    for action in actions:
        child = game.copy()
        child.apply(action)
        total += perft(child, depth - 1)
    return total


def test_perft_of_the_picks():
    # Each player picks one of two heroes for each of three slots, in any order: 6 * 4 * 2.
    game = dr.Game(recording.catalog_of("golden"), seed=0)
    assert [perft(game, depth) for depth in (1, 2, 3, 4, 6)] == [6, 24, 48, 48 * 6, 48 * 48]


def test_perft_of_learning():
    # Three heroes with three basic abilities each, in any order: 9 * 6 * 3.
    team = ["golden:brute", "golden:blade", "golden:mage"]
    game = dr.Game(recording.catalog_of("golden"), teams=(team, team), seed=0)
    assert perft(game, 4) == 9 * 6 * 3 * 9
