"""What holds for the pack as a whole."""

import re
from importlib.resources import files
from pathlib import Path

import dotarules as dr
from dotarules.testing import check_pack

CATALOG = dr.load_catalog(["legends"])


def test_no_card_lacks_a_test():
    sources = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    tested = {f"legends:{card}" for card in re.findall(r'duel\(\s*"([\w/]+)"', sources)}
    assert {*CATALOG.abilities, *CATALOG.items, *CATALOG.runes} - tested == set()


def test_it_passes_its_check_with_no_warning():
    assert check_pack("legends").warnings == ()


def test_it_is_data_with_a_file_for_each_hero():
    assert CATALOG.effects == {}
    named = {path.name for path in (files("dotarules_legends") / "cards" / "heroes").iterdir()}
    assert named == {f"{hero.partition(':')[2]}.toml" for hero in CATALOG.heroes}


def test_every_card_has_a_spanish_name():
    assert [card.id for card in CATALOG.cards.values() if "es" not in card.names] == []


def test_no_text_is_over_260_characters():
    texts = [dr.describe(card, reminders=False) for card in CATALOG.abilities.values()]
    assert [text for text in texts if len(text) > 260] == []
