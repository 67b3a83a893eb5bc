"""The vocabulary and the cookbook say what the library does."""

import re
import tomllib
from enum import Enum
from pathlib import Path

import pytest

import dotarules as dr
from dotarules import effects as fx
from dotarules._toml.report import Report
from dotarules._toml.values import ValueReader
from dotarules.testing import check_pack

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "effects.md").read_text(encoding="utf-8")
ROLES = {
    "Effects": fx.Effect,
    "Statuses": fx.Status,
    "Triggers": fx.Status,
    "Amounts": fx.HowMuch,
    "Conditions": fx.Whether,
    "Selectors": fx.Whom,
}
ROWS = [
    (role, toml, eval(python, {"dr": dr, "fx": fx}))
    for heading, role in ROLES.items()
    for toml, python in re.findall(
        r"^\| `([^`]+)` \| `([^`]+)` \|",
        PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0],
        re.MULTILINE,
    )
]
RECIPES = re.findall(
    r"```toml\n(.*?)```\n\n> (.*?)\n", (DOCS / "cookbook.md").read_text("utf-8"), re.S
)


@pytest.mark.parametrize(("role", "toml", "word"), ROWS, ids=[row[1] for row in ROWS])
def test_the_toml_and_the_python_of_a_row_are_one_word(role, toml, word):
    report = Report("page")
    read = ValueReader(report).read(tomllib.loads(f"word = {toml}")["word"], role, report.top)
    assert (report.mistakes, read, type(read)) == ([], word, type(word))


@pytest.mark.parametrize("word", [row[2] for row in ROWS if hasattr(row[2], "tag")], ids=repr)
def test_every_word_is_written_in_each_language_and_survives_json(word):
    english, spanish = dr.describe(word), dr.describe(word, "es")
    assert english != spanish
    for text in (english, spanish):
        assert not any(slip in text for slip in ("{", "  ", "..", " de el ", " a el "))
    assert dr.loads(dr.dumps(word), type(word)) == word


def test_every_word_has_a_row_and_every_plain_name_is_given():
    public = [getattr(fx, name) for name in fx.__all__]
    assert {kind for kind in public if hasattr(kind, "tag")} <= {type(row[2]) for row in ROWS}
    enums = [kind for kind in public if isinstance(kind, type) and issubclass(kind, Enum)]
    missing = {str(name) for kind in enums for name in kind if f'"{name}"' not in PAGE}
    assert missing == {"other_victims"}  # Only a taunt has that block.


@pytest.mark.parametrize(("toml", "text"), RECIPES, ids=[x[0].split('"')[1] for x in RECIPES])
def test_a_recipe_reads_as_shown(toml, text, tmp_path):
    (tmp_path / "mine.toml").write_text(toml, encoding="utf-8")
    catalog = dr.load_catalog([], plugins={"mine": dr.read_pack(tmp_path / "mine.toml")})
    assert [dr.describe(card) for card in catalog.cards.values()] == [text]


def test_the_recipes_pass_the_check_together(tmp_path):
    (tmp_path / "mine.toml").write_text("\n".join(toml for toml, _ in RECIPES), encoding="utf-8")
    report = check_pack("mine", dr.read_pack(tmp_path / "mine.toml"))
    assert (report.cards, report.warnings) == (len(RECIPES), ())
