"""Files as people save them load alike, and any card of built-in effects can be written."""

import codecs
import json
import pickle
import re
import subprocess
import sys
import tempfile
import unicodedata
from pathlib import Path

import pytest
import tomli_w
from hypothesis import given, settings
from packs.small_cards import ability, catalog_of, hero

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import check_pack, strategies

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = DOCS / "examples" / "cards.toml"
TEXT = EXAMPLE.read_text(encoding="utf-8")

SAVED = {
    "utf-8 with a mark": codecs.BOM_UTF8 + TEXT.encode(),
    "notepad's unicode": codecs.BOM_UTF16_LE + TEXT.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16 big endian": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "utf-16 with no mark": TEXT.encode("utf-16-le"),
    "utf-32": TEXT.encode("utf-32"),
    "crlf": TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "no last newline": TEXT.rstrip(),
    "indented": TEXT.replace("\n", "  \n\t"),
    "separate accents": unicodedata.normalize("NFD", TEXT),
    "capital words": TEXT.replace('"intelligence"', '"Intelligence"').replace("enemy", "ENEMY"),
    "capital keys": re.sub(r"\w+ =", lambda key: key[0].upper(), TEXT),
    "capital ids": TEXT.replace("bog_witch", "Bog_Witch"),
    "mixed headers": TEXT.replace("[[heroes]]", "[[Heroes]]").replace("[[items]]", "[[ITEMS]]", 1),
    "other joints": TEXT.replace("all_enemies", "all enemies").replace("magic_", "magic-"),
    "no format": TEXT.replace("format = 1", ""),
    "brackets in a comment": f"# {'[' * 99} {'9' * 200} {'.' * 99}\n{TEXT}",
}


@pytest.mark.parametrize("way", SAVED)
def test_files_as_people_save_them_load_alike(read, way):
    assert SAVED[way] not in (TEXT, TEXT.encode())
    catalog = read(SAVED[way])
    assert catalog == read(TEXT)
    assert catalog.heroes["mine:bog_witch"].names == {"es": "Bruja de la ci\u00e9naga"}


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_a_name_is_only_text(read, quote):
    name = "[[Items]] <b>{x}</b> # " + "[." * 40 + "7" * 95
    catalog = read(TEXT.replace('"Bog Witch"', quote + name + quote))
    assert catalog.heroes["mine:bog_witch"].name == name


def test_the_example_passes_the_pack_check():
    report = check_pack("mine", dr.read_pack(EXAMPLE), alongside=["base"])
    assert report.games > 0
    assert report.warnings == ()


def test_a_read_pack_pickles_and_takes_any_name():
    cards = pickle.loads(pickle.dumps(dr.read_pack(str(EXAMPLE))))
    assert [rune.id for rune in cards.runes] == ["spring_water", "peat_skin"]
    catalog = dr.load_catalog([], plugins={"a": cards, "b": cards})
    assert list(catalog.heroes) == ["a:bog_witch", "b:bog_witch"]


def test_importing_the_library_imports_no_parser():
    code = "import sys, dotarules; print({'tomllib', 'cattrs'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def written(data):
    """Turn a card's JSON into the file's shape, by the rules in the manual."""
    if isinstance(data, list):
        return [written(member) for member in data]
    if not isinstance(data, dict):
        return data
    fields = dict(data)
    tag = fields.pop("type", None)
    if fields.get("rounds", 1) is None:
        fields["rounds"] = "forever"
    if "id" in fields:
        fields["id"] = re.split("[:/]", fields["id"])[-1]
    main = next(iter(fields), None)
    fields = {key: written(value) for key, value in fields.items() if value is not None}
    if tag is None or "id" in fields:
        return fields
    return {tag: fields.pop(main, True), **fields} if fields else tag


def file_of(catalog):
    sections = {"heroes": catalog.heroes, "items": catalog.items, "runes": catalog.runes}
    sections["keywords"] = catalog.keywords
    return tomli_w.dumps(
        {
            section: [written(json.loads(dr.dumps(card))) for card in cards.values()]
            for section, cards in sections.items()
        }
    )


def reloaded(text, name):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "cards.toml")
        path.write_text(text, encoding="utf-8")
        return dr.load_catalog([], plugins={name: dr.read_pack(path)})


@settings(max_examples=40)
@given(strategies.catalogs())
def test_any_card_of_built_in_effects_can_be_written(catalog):
    assert dict(reloaded(file_of(catalog), "generated").cards) == dict(catalog.cards)


def test_the_base_pack_can_be_written():
    base = dr.load_catalog(["base"])
    assert reloaded(file_of(base), "base") == base


def test_the_deepest_card_can_be_written_on_one_line(read):
    effect, text = fx.Apply(fx.Modify(dr.Bonus(life=1))), "{ apply = { modify = { life = 1 } } }"
    for _ in range(8):
        effect, text = fx.IfAlly([effect]), f"{{ if_ally = [{text}] }}"
    others = 'name = "A", target = "enemy", effects = [{ damage = 1 }]'
    catalog = read(
        'heroes = [{ id = "ox", name = "Ox", attribute = "strength", stats.life = 1, abilities = ['
        f'{{ id = "a", name = "A", target = "enemy", effects = [{text}] }}, '
        f'{{ id = "b", {others} }}, {{ id = "c", {others} }}], ultimate = {{ id = "d", {others} }}'
        "}]"
    )
    assert catalog.abilities["mine:ox/a"].effects == (effect,)
    deepest = catalog_of(heroes=[hero("ox", ability("a", effect))])
    assert reloaded(file_of(deepest), "mine") == deepest


@pytest.mark.parametrize(
    "line", ["[Old Proverb]", "format = 1", "[[Runes]]", "```", "5% a b = c,}"]
)
@pytest.mark.parametrize("quotes", ['"""', "'''"])
def test_no_repair_changes_a_string(read, line, quotes):
    typed = f'name = "Bog Witch"\nflavor = {quotes}\nOne.\n{line}\nTwo  words.{quotes}'
    hero = read(TEXT.replace('name = "Bog Witch"', typed)).heroes["mine:bog_witch"]
    assert hero.flavor == f"One. {line} Two  words."


@pytest.mark.parametrize("path", [r"art\necro.png", r"art\tiny.png", r"art\bane.png"])
def test_a_backslash_in_a_pictures_path_is_named(mistakes, path):
    [line] = mistakes(TEXT.replace('name = "Bog Witch"', f'name = "Bog Witch"\nimage = "{path}"'))
    assert "image: must have / in place of \\" in line


def test_a_file_that_an_editor_renamed_is_not_skipped(tmp_path):
    (tmp_path / "a.toml").write_text(TEXT, encoding="utf-8")
    (tmp_path / "b.toml.txt").touch()
    with pytest.raises(dr.PackError, match=r"b\.toml\.txt: its name ends in \.txt"):
        dr.read_pack(tmp_path)
