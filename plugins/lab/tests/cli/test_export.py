"""``cards --toml`` writes what a person would type, and it reads back equal."""

import re
from pathlib import Path

import pytest
from dotarules_lab._commands import read_pack_file
from dotarules_lab._export import pack_file
from hypothesis import HealthCheck, given, settings

import dotarules as dr
from dotarules.testing import strategies


def read_back(name, packs=()):
    return dr.load_catalog(packs, plugins={name: read_pack_file("out.toml")})


def cards_of(catalog, pack=None):
    """Give a pack's cards and keywords as they would be in a pack called "out"."""
    pack = pack or catalog.packs[0]
    named = {**catalog.cards, **catalog.keywords}
    own = [card for id_, card in named.items() if id_.startswith(f"{pack}:")]
    return re.sub(f'(?<!"type":)"{pack}:', '"out:', dr.dumps(own).replace('": "', '":"'))


@pytest.mark.parametrize("pack", dr.installed_packs())
def test_an_installed_pack_reads_back_equal(run, pack):
    assert run("cards", "--packs", pack, "--toml", "out.toml").status == 0
    original = dr.load_catalog([pack])
    assert cards_of(read_back("out", [pack] * bool(original.effects)), "out") == cards_of(original)


@settings(max_examples=25, deadline=None, suppress_health_check=list(HealthCheck))
@given(strategies.catalogs())
def test_any_cards_read_back_equal(catalog):
    cards = [*catalog.heroes.values(), *catalog.items.values(), *catalog.runes.values()]
    Path("out.toml").write_text(pack_file(cards, catalog, "out"), encoding="utf-8")
    assert cards_of(read_back("out")) == cards_of(catalog)


TYPED = """\
format = 1

[[items]]
id = "horn"
name = "A \\"Horn\\" \\\\ Ñ"
names = { es = "Cuerno", pt-BR = "Chifre" }
flavor = "Loud."
image = "art/horn.png"
tier = 2
passives = ["cheat_death", { cheat_death = 1, once = false }]
active.target = "enemy"
active.effects = [
  { damage = 3, kind = "pure" },
  { apply = "stun", rounds = "forever" },
  { chance = 2, then = [
    { to = "all_enemies", effects = [{ heal = 1 }, { apply = { modify = { attack = -1 } } }] },
    { refresh = "horn" },
  ], otherwise = ["refresh"] },
  { teach = "base:sven/warcry" },
  { apply = { when = "casts", effects = [{ extra_cast = true, on = "self" }] } },
  { by_hand = "Swap two heroes.", texts = { es = "Cambia dos Héroes." } },
]
"""


def test_a_file_typed_with_care_comes_out_the_same(run):
    Path("mine.toml").write_text(TYPED, encoding="utf-8")
    run("cards", "--packs", "base", "mine.toml", "--only", "horn", "--toml", "out.toml")
    assert Path("out.toml").read_text(encoding="utf-8") == TYPED


def test_a_card_is_named_in_full_only_if_it_is_not_in_the_file(run):
    effects = '[{ teach = "farm:ox/zap" }, { teach = "farm:fox/zap" }, { refresh = "farm:wand" }]'
    Path("a.toml").write_text(f'[patch."farm:ox/zap"]\neffects = {effects}')
    options = ["--packs", "farm.toml", "--patch", "a.toml", "--toml", "out.toml"]
    run("cards", *options)
    written = '[{ teach = "zap" }, { teach = "fox/zap" }, { refresh = "wand" }]'
    assert written in Path("out.toml").read_text(encoding="utf-8")
    run("cards", *options, "--force", "--kind", "heroes")
    assert '{ refresh = "farm:wand" }' in Path("out.toml").read_text(encoding="utf-8")


def add_rune(name, effects):
    with open("farm.toml", "a", encoding="utf-8") as file:
        file.write(f'[[runes]]\nid = "{name}"\nname = "Z"\ntarget = "any"\n')
        file.write(f"effects = [{', '.join(effects)}]\n")


def asking(word, card):
    return f'{{ if = {{ {word} = "farm:{card}" }}, then = ["dispel"] }}'


def test_every_word_names_the_copy_of_a_card_whatever_the_file_is_later_called(run):
    asked = [asking(x, card) for x in ("has", "under", "ready") for card in ("fox/zap", "wand")]
    done = [f'{{ {x} = "farm:fox/zap" }}' for x in ("teach", "forget", "refresh", "cool_down")]
    done += ['{ extra_cast = "farm:fox/zap" }', '{ apply = { upgrades = "farm:fox/zap" } }']
    add_rune("z", [*asked, asking("under", "z"), asking("under", "balm"), *done])
    result = run("cards", "--packs", "farm.toml", "--toml", "draft.toml")
    assert result.status == 0, result.err
    Path("draft.toml").rename("out.toml")
    farm = dr.load_catalog([], plugins={"farm": dr.read_pack("farm.toml")})
    assert cards_of(read_back("out")) == cards_of(farm)


def test_a_rune_that_is_called_as_an_ability_is_named_in_full(run):
    add_rune("zap", ['"dispel"'])
    add_rune("z", [asking("under", "zap"), asking("under", "fox/zap")])
    assert run("cards", "--packs", "farm.toml", "--toml", "out.toml").status == 0
    assert '{ under = "out:zap" }' in Path("out.toml").read_text(encoding="utf-8")
    farm = dr.load_catalog([], plugins={"farm": dr.read_pack("farm.toml")})
    assert cards_of(read_back("out")) == cards_of(farm)


def test_a_suggestion_and_the_advice_after_it_have_one_mark_between_them(refused):
    add_rune("z", [asking("has", "wnad")])
    assert "did you mean 'farm:wand'? To go on" in refused("cards", "--packs", "farm.toml")


def test_a_text_that_looks_like_an_id_is_left_alone(run):
    Path("a.toml").write_text('[patch."farm:ox/zap"]\neffects = [{ by_hand = "farm:wand" }]')
    run("cards", "--packs", "farm.toml", "--patch", "a.toml", "--toml", "out.toml")
    assert '{ by_hand = "farm:wand" }' in Path("out.toml").read_text(encoding="utf-8")


def test_a_copy_of_cards_in_python_passes_the_check(run):
    run("cards", "--packs", "frostbite", "--only", "ursa", "--toml", "out.toml")
    assert '"frostbite:' in Path("out.toml").read_text(encoding="utf-8")
    assert run("check", "out.toml").out.startswith("out: 5 cards passed")


KEYWORDS = """\
format = 1

[[keywords]]
id = "later"
name = "Later"
text = "It waits."
effects = [{ apply = { when = "runs_out", effects = ["these"] }, rounds = "x" }]

[[keywords]]
id = "sparks"
name = "Sparks"
singular = "Spark"

[[keywords]]
id = "weak"
name = "Weak"
statuses = [{ less = "attack", by = "sparks" }]
harmful = true

[[items]]
id = "horn"
name = "Horn"
text = "Blow it."
texts = { es = "Sóplalo." }
tier = 1
active.modes = [
  { id = "low", name = "Low", target = "enemy", effects = [{ apply = "weak" }] },
  { id = "high", name = "High", target = "self", effects = [
    { later = 2, effects = [{ gain = "sparks" }, { dispel = "weak" }, { lose = "base:charges" }] },
  ] },
]
"""


def test_a_card_brings_the_keywords_that_it_uses_from_its_own_pack(run):
    other = '[[keywords]]\nid = "idle"\nname = "Idle"\n[[items]]\nid = "a"\nname = "A"\ntier = 1'
    Path("mine.toml").write_text(KEYWORDS + other, encoding="utf-8")
    run("cards", "--packs", "base", "mine.toml", "--only", "horn", "--toml", "out.toml")
    assert Path("out.toml").read_text(encoding="utf-8") == KEYWORDS


def test_two_cards_with_one_local_id_are_refused(refused):
    Path("zoo.toml").write_bytes(Path("farm.toml").read_bytes())
    assert "one pack at a time" in refused(
        "cards", "--packs", "farm.toml", "zoo.toml", "--toml", "a.toml"
    )
