"""What holds for the pack as a whole."""

import random
import re
from collections import Counter
from pathlib import Path
from statistics import median

import pytest

import dotarules as dr
from dotarules.testing import check_pack

CATALOG = dr.load_catalog(["base"])


def test_no_card_lacks_a_test():
    sources = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    tested = {f"base:{card}" for card in re.findall(r'bout\("([\w/]+)"', sources)}
    assert {*CATALOG.abilities, *CATALOG.items, *CATALOG.runes} - tested == set()


def test_the_pack_passes_its_check_and_no_card_can_lock_a_game():
    assert check_pack("base").warnings == ()


def test_it_has_five_heroes_an_attribute_eight_items_a_tier_and_twelve_runes():
    assert Counter(x.attribute for x in CATALOG.heroes.values()) == dict.fromkeys(dr.Attribute, 5)
    assert Counter(x.tier for x in CATALOG.items.values()) == {1: 8, 2: 8, 3: 8}
    assert len(CATALOG.runes) == 12


def test_it_uses_built_in_effects_only():
    assert CATALOG.effects == {}


def test_every_card_has_a_spanish_name():
    assert [card.id for card in CATALOG.cards.values() if "es" not in card.names] == []


@pytest.mark.slow
@pytest.mark.parametrize("packs", [["base"], ["base", "frostbite"]])
def test_random_games_last_7_to_12_rounds_and_under_2_percent_are_drawn(packs):
    pytest.importorskip(f"dotarules_{packs[-1]}")
    catalog, choices = dr.load_catalog(packs), random.Random(0)
    games = [dr.Game(catalog, seed=seed) for seed in range(200)]
    for game in games:
        while game.outcome is None:
            legal = game.legal_actions(game.to_act[0])
            game.apply(legal[int(choices.random() * len(legal))])
    assert 7 <= median(game.round for game in games) <= 12
    assert sum(game.outcome.winner is None for game in games) < 0.02 * len(games)
