"""Recorded games, so that no optimisation changes a result unseen.

These figures are the engine's own output: they prove that it has not changed, not that it is
right, which is the job of ``tests/rules``. After correcting a rule, record them again with
``PYTHONPATH=tests python tests/golden/test_golden.py``.
"""

import hashlib
import json
import random
from pathlib import Path

import pytest
from golden import golden_pack

import dotarules as dr
from dotarules import effects as fx

RECORD = Path(__file__).with_name("golden.json")
CATALOG = dr.load_catalog(packs=[], plugins={"golden": golden_pack})
VARIANTS = {
    "standard": {},
    "real_decks": {"track_hands": False},
    "house_rules": {
        "house_rules": dr.HouseRules(
            alternation="action",
            target_limit="hostile",
            printed_mana="cap",
            pure_adds_magic_attack=False,
            attribute_bonus="any",
            failed_roll_cools_down=True,
            min_damage=1,
            max_rounds=8,
        )
    },
}


def record(variant):
    """Play twelve seeded games, and give the counts and a digest of each."""
    games = []
    for seed in range(12):
        game = dr.Game(CATALOG, seed=seed, **VARIANTS[variant])
        chooser, digest, listed = random.Random(seed), hashlib.sha256(), 0
        while game.outcome is None:
            actions = game.legal_actions(game.to_act[seed % len(game.to_act)])
            listed += len(actions)
            digest.update(repr(actions).encode())
            game.apply(actions[int(chooser.random() * len(actions))])
        for event in game.events(0):
            digest.update(repr(event).encode())
        games.append(f"{len(game.history)} decisions, {listed} legal, {digest.hexdigest()[:16]}")
    return games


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


@pytest.mark.parametrize("variant", VARIANTS)
def test_seeded_games_are_as_recorded(variant):
    assert record(variant) == json.loads(RECORD.read_text())[variant]


def test_perft_of_the_picks():
    # Each player picks one of two heroes for each of three slots, in any order: 6 * 4 * 2.
    game = dr.Game(CATALOG, seed=0)
    assert [perft(game, depth) for depth in (1, 2, 3, 4, 6)] == [6, 24, 48, 48 * 6, 48 * 48]


def test_perft_of_learning():
    # Three heroes with three basic abilities each, in any order: 9 * 6 * 3.
    team = ["golden:brute", "golden:blade", "golden:mage"]
    assert perft(dr.Game(CATALOG, teams=(team, team), seed=0), 4) == 9 * 6 * 3 * 9


def test_the_pack_uses_the_whole_vocabulary():
    written = "".join(map(dr.dumps, CATALOG.cards.values()))
    tags = [getattr(getattr(fx, name), "tag", None) for name in fx.__all__]
    assert [tag for tag in tags if tag and f'"{tag}"' not in written] == []


if __name__ == "__main__":
    RECORD.write_text(json.dumps({name: record(name) for name in VARIANTS}, indent=2) + "\n")
