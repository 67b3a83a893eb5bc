"""The vocabulary and the cookbook say what the library does."""

import re
import tomllib
from enum import Enum
from pathlib import Path

import pytest

import dotarules as dr
from dotarules import effects as fx
from dotarules._formats.converter import converter_for
from dotarules._formats.short_form import Rewriter
from dotarules.testing import Placed, Scenario, check_pack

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
    keywords = {"slow": False, "channel": False, "souls": True}
    long_form = Rewriter((), keywords, set()).value(tomllib.loads(f"word = {toml}")["word"], role)
    read = converter_for().structure(long_form, role)
    assert (read, type(read)) == (word, type(word))


@pytest.mark.parametrize("word", [row[2] for row in ROWS if hasattr(row[2], "tag")], ids=repr)
def test_every_word_is_written_in_each_language_and_survives_json(word):
    english, spanish = dr.describe(word), dr.describe(word, "es")
    assert english != spanish or english == "X"
    for text in (english, spanish):
        assert not any(slip in text for slip in ("{", "  ", "..", " de el ", " a el "))
    assert dr.loads(dr.dumps(word), type(word)) == word


def test_every_word_has_a_row_and_every_plain_name_is_given():
    public = [getattr(fx, name) for name in fx.__all__]
    assert {kind for kind in public if hasattr(kind, "tag")} <= {type(row[2]) for row in ROWS}
    enums = [kind for kind in public if isinstance(kind, type) and issubclass(kind, Enum)]
    enums = set(enums) - {fx.Change, fx.Scope}  # These are for classes, and no card holds them.
    missing = {str(name) for kind in enums for name in kind if f'"{name}"' not in PAGE}
    assert missing == {"other_victims"}  # Only a taunt has that block.


@pytest.mark.parametrize(("toml", "text"), RECIPES, ids=[x[0].split('"')[1] for x in RECIPES])
def test_a_recipe_reads_as_shown(toml, text, tmp_path):
    (tmp_path / "mine.toml").write_text(toml, encoding="utf-8")
    catalog = dr.load_catalog([], plugins={"mine": dr.read_pack(tmp_path / "mine.toml")})
    assert [dr.describe(card) for card in catalog.cards.values()] == [text]


@pytest.fixture
def recipes(tmp_path):
    (tmp_path / "mine.toml").write_text("\n".join(toml for toml, _ in RECIPES), encoding="utf-8")
    return dr.read_pack(tmp_path / "mine.toml")


def test_the_recipes_pass_the_check_together(recipes):
    report = check_pack("mine", recipes)
    assert (report.cards, report.warnings) == (len(RECIPES), ())


def test_two_parrying_daggers_strike_back_once_each(recipes):
    armed = [Placed("dummy:strength", items=["mine:parrying_dagger"])]
    scenario = Scenario(dr.load_catalog([], plugins={"mine": recipes}), armed, armed)
    hero, foe = scenario.allies[0], scenario.enemies[0]
    events = scenario.play(dr.Attack(hero, foe), rolls=[1] * 5)
    assert [event.by for event in events if isinstance(event, dr.Attacked)] == [hero, foe, hero]


def test_a_second_fuse_only_puts_the_first_off(recipes):
    catalog = dr.load_catalog([], plugins={"mine": recipes})
    scenario = Scenario(catalog, decks=(["mine:fuse"] * 2, []))
    foe, start = scenario.enemies[0], scenario.game.round
    for _ in range(2):
        scenario.play(dr.PlayRune(0, "mine:fuse", foe))
    lives = []
    for later in (2, 3, 4):
        scenario.skip_to(dr.Phase.ATTACKS, round=start + later)
        lives.append(scenario[foe].life)
    assert lives == [100, 100 - 8, 100 - 8]
