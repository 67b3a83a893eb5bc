"""What holds for the pack as a whole, and for the roster that it completes."""

import re
from collections import Counter
from importlib.resources import files
from pathlib import Path
from statistics import median

import pytest

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import check_pack

CATALOG = dr.load_catalog(["legends"])
LIFE = {"strength": range(72, 85), "agility": range(58, 71), "intelligence": range(52, 67)}


@pytest.fixture(scope="module")
def roster():
    pytest.importorskip("dotarules_frostbite")
    return dr.load_catalog(["base", "frostbite", "legends"])


def words_of(ability):
    effects = [effect for use in ability.uses.values() for effect in use.effects]
    return list(fx.walk((*effects, *ability.passives)))


def test_no_card_lacks_a_test():
    sources = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    tested = {f"legends:{card}" for card in re.findall(r'duel\(\s*"([\w/]+)"', sources)}
    assert {*CATALOG.abilities, *CATALOG.items, *CATALOG.runes} - tested == set()


@pytest.mark.slow
def test_it_passes_its_check_with_no_warning_and_every_branch_runs():
    report = check_pack("legends")
    assert (report.warnings, report.never_ran) == ((), ())


def test_the_three_packs_have_all_127_heroes(roster):
    assert len(roster.heroes) == 127


def test_it_is_data_with_a_file_for_each_hero():
    assert CATALOG.effects == {}
    named = {path.name for path in (files("dotarules_legends") / "cards" / "heroes").iterdir()}
    assert named == {f"{hero.partition(':')[2]}.toml" for hero in CATALOG.heroes}


def test_every_card_and_mode_has_a_spanish_name():
    modes = [mode for ability in CATALOG.abilities.values() for mode in ability.modes]
    assert [x.id for x in [*CATALOG.cards.values(), *modes] if "es" not in x.names] == []


@pytest.mark.parametrize("lang", ["en", "es"])
def test_no_two_heroes_share_a_name(roster, lang):
    names = Counter(hero.name_in(lang) for hero in roster.heroes.values())
    assert [name for name in names if names[name] > 1] == []


def test_no_text_is_over_260_characters(roster):
    texts = [dr.describe(card, reminders=False) for card in roster.abilities.values()]
    assert [text for text in texts if len(text) > 260] == []


@pytest.mark.parametrize("lang", ["en", "es"])
def test_each_hero_fits_a_printed_card(roster, lang):
    fitting = pytest.importorskip("dotarules_lab._drawing.fitting")
    assert [x.id for x in roster.heroes.values() if fitting.overflows(x, roster, lang)] == []


def test_nothing_is_resolved_by_hand_and_few_texts_are_typed(roster):
    abilities = roster.abilities.values()
    assert [x.id for x in abilities if fx.ByHand in map(type, words_of(x))] == []
    assert sum(x.text is not None for x in abilities) <= len(abilities) / 20


def test_every_counter_has_a_name(roster):
    texts = [dr.describe(x) for x in [*roster.abilities.values(), *roster.items.values()]]
    assert [text for text in texts if re.search(r"\bcounters?\b", text)] == []


def test_life_follows_the_attribute(roster):
    heroes = roster.heroes.values()
    assert [x.id for x in heroes if x.stats.life not in LIFE[x.attribute]] == []
    middle = median(x.stats.life for x in heroes if x.attribute is dr.Attribute.STRENGTH)
    assert max(x.stats.life for x in heroes if x.attribute is not dr.Attribute.STRENGTH) <= middle
