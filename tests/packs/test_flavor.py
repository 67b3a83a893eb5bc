"""Flavour text and pictures are carried by cards, and change nothing in play."""

from pathlib import Path

import attrs
import pytest

import dotarules as dr

CATALOG = dr.load_catalog(
    [], plugins={"bog": dr.read_pack(Path(__file__).parents[2] / "docs/examples/cards.toml")}
)
KINDS = [CATALOG.heroes, CATALOG.abilities, CATALOG.items, CATALOG.runes]
RUNE = '[[runes]]\nid = "r"\nname = "R"\ntarget = "any"\neffects = ["dispel"]\n'


@pytest.mark.parametrize("plain", [next(iter(cards.values())) for cards in KINDS])
def test_each_kind_of_card_has_them_in_json_but_not_in_its_rules_text(plain):
    assert (plain.flavor_in("es"), plain.image) == (None, None)
    card = attrs.evolve(plain, flavor="Damp.", flavors={"es": "Húmedo."}, image="art/no file.png")
    assert [card.flavor_in(lang) for lang in ("en", "es-PE", "pt")] == ["Damp.", "Húmedo.", "Damp."]
    assert dr.loads(dr.dumps(card), type(card)) == card != plain
    assert dr.describe(card) == dr.describe(plain)


def test_flavour_may_be_typed_over_several_lines(read):
    assert (
        read(RUNE + 'flavor = """\n  Damp,\n  and cold.\n"""').runes["mine:r"].flavor
        == "Damp, and cold."
    )


@pytest.mark.parametrize(
    "path", ["../a.png", "a/../../b.png", "/a.png", "C:/a.png", "a\\b.png", "javascript:a()"]
)
def test_a_picture_cannot_be_outside_the_pack(mistakes, path):
    [line] = mistakes(RUNE + f"image = '{path}'")
    assert line.startswith("rune 'r', image: must ")
    assert ("/ in place of" if "\\" in path else "the pack's own folder") in line


@pytest.mark.parametrize("key", ["flavor", "flavors.es"])
def test_flavour_has_a_limit(read, mistakes, key):
    assert read(RUNE + f'{key} = "{"a" * 400}"')
    assert "400 characters, not 401" in mistakes(RUNE + f'{key} = "{"a" * 401}"')[0]
