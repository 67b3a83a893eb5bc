"""What holds for the pack as a whole."""

import random
from statistics import median

import pytest

import dotarules as dr
from dotarules.testing import check_pack

CATALOG = dr.load_catalog(["frostbite"])


@pytest.mark.parametrize("alongside", [[], ["base"]])
def test_the_pack_passes_its_check_and_no_card_can_lock_a_game(alongside):
    assert check_pack("frostbite", alongside=alongside).warnings == ()


def test_every_card_has_a_spanish_name():
    assert [card.id for card in CATALOG.cards.values() if "es" not in card.names] == []


@pytest.mark.parametrize("packs", [["base"], ["base", "frostbite"]])
def test_random_games_last_7_to_12_rounds_and_under_2_percent_are_drawn(packs):
    catalog, choices = dr.load_catalog(packs), random.Random(0)
    games = [dr.Game(catalog, seed=seed) for seed in range(200)]
    for game in games:
        while game.outcome is None:
            legal = game.legal_actions(game.to_act[0])
            game.apply(legal[int(choices.random() * len(legal))])
    assert 7 <= median(game.round for game in games) <= 12
    assert sum(game.outcome.winner is None for game in games) < 0.02 * len(games)
