"""What holds for the pack as a whole."""

import pytest

import dotarules as dr
from dotarules.testing import check_pack

CATALOG = dr.load_catalog(["frostbite"])


@pytest.mark.parametrize("alongside", [[], ["base"]])
def test_the_pack_passes_its_check_and_no_card_can_lock_a_game(alongside):
    assert check_pack("frostbite", alongside=alongside).warnings == ()


def test_every_card_has_a_spanish_name():
    assert [card.id for card in CATALOG.cards.values() if "es" not in card.names] == []
