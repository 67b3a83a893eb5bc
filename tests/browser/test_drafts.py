"""The workshop's Python, run without a browser so that many cards can be tried."""

import re
from itertools import cycle

import live_pages
import pytest
from dotarules_site import drafts, starters
from dotarules_site.session import Session

import dotarules as dr

CATALOG = dr.load_catalog()
EXAMPLES = {
    each["title"] or f"sample {lang}": each["text"]
    for lang in ("en", "es")
    for each in live_pages.examples(lang)
}
KEY = re.compile(r"\b[a-z_]+(?= = )")


def lines_of_mistakes(text):
    return [mistake["line"] for mistake in drafts.review(text, "es")["mistakes"]]


def test_every_recipe_of_the_cookbook_is_an_example():
    books = [
        (live_pages.DOCS / x).read_text(encoding="utf-8") for x in ("cookbook.md", "recetario.md")
    ]
    assert len(EXAMPLES) == 2 + "".join(books).count("```toml")


@pytest.mark.parametrize("title", EXAMPLES)
def test_an_example_is_drawn_and_its_card_is_at_hand_when_its_game_starts(title):
    assert drafts.review(EXAMPLES[title], "en")["mistakes"] == []
    draft = drafts.read(EXAMPLES[title])
    game = draft.game()
    offered = [option.card for option in game.options(0) if option.actions]
    assert {card.id for card in draft.cards} & {*game.teams[0], *game.view(0).hand, *offered}


@pytest.mark.parametrize("text", [EXAMPLES["sample en"], '[patch."base:sven"]\nstats.life = 66'])
def test_a_kept_game_plays_its_draft_until_a_card_changes(text):
    session = Session()
    session.open(session.try_out(text, [], None)["save"], None)
    assert session.plays_draft(f"{text}\n# Only a comment")
    assert not session.plays_draft(text.replace("66", "67"))


def test_a_shipped_card_starts_a_draft_of_the_same_card():
    listed = starters.listed(CATALOG, "en")
    sample = listed[::12] + [entry for entry in listed if entry["pack"] == "frostbite"]
    for entry, lang in zip(sample, cycle(["es", "en"]), strict=False):
        card = CATALOG.cards[entry["id"]]
        draft = drafts.read(starters.text_of(card, CATALOG, lang))
        (copy,) = draft.cards
        assert type(copy) is type(card)
        assert [copy.name_in(x) for x in ("en", "es")] == [card.name_in(x) for x in ("en", "es")]
        assert dr.describe(copy, catalog=draft.catalog) == dr.describe(card, catalog=CATALOG)


@pytest.mark.parametrize("title", EXAMPLES)
def test_a_misspelt_key_is_marked_on_its_own_line(title):
    text = EXAMPLES[title]
    for key in KEY.finditer(text):
        line = text.count("\n", 0, key.start()) + 1
        is_comment = "#" in text[: key.start()].rpartition("\n")[2]
        if key[0] not in ("en", "es") and not is_comment:  # Any code may name a language.
            assert line in lines_of_mistakes(f"{text[: key.end()]}x{text[key.end() :]}"), key


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('[[items]]\nid = "a"\nname = "A\ntier = 1', 3),
        ('[[items]]\nid = "a"\nname = "A"\ntier = 4\nbonus.attack = 1', 4),
        ('# No tier\n[[items]]\nid = "a"\nname = "A"\nbonus.attack = 1', 2),
        ('[[items]]\nid = "a"\nname = "A"\ntier = 1\nbonus.attack = 1\n' * 2, 7),
        ('[[items]]\nname = "A"\ntier = 1\npassives = [\n{ evasion = 1 },\n{ evasion = 9 },\n]', 6),
        ('[[runes]]\nid = "a"\nname = "A"\ntarget = "ally"\neffects = [{teach = "base:x/y"}]', 2),
        ('[patch."LEGENDS:abaddon"]\nname = "A"\nstats.life = "many"', 3),
        ('[patch."base:sven"]\nname = "S"\nstats.life = "many"', 3),
        ('[patch."base:sven"]\nname = "S"\n\n[patch."base:svenn"]\nname = "T"', 4),
    ],
)
def test_other_mistakes_are_marked_on_their_lines(text, line):
    assert line in lines_of_mistakes(text)


def test_name_renames_a_shipped_card_in_the_language_of_the_page():
    text = starters.text_of(CATALOG.cards["base:viper"], CATALOG, "es")
    first, second = drafts.review(text.replace('name = "Víbora"', 'name = "Culebra"'), "es")[
        "drawing"
    ]["cards"]
    assert (first["lang"], first["unused_names"]) == ("es", [])
    assert ">Culebra<" in first["html"]
    assert ">Viper<" in second["html"]


@pytest.mark.parametrize(
    ("text", "unused"),
    [
        ('[patch."base:viper"]\nstats.life = 9\nname = "Culebra"', [(3, "Víbora")]),
        ('[patch."base:viper"]\nnames.es = "Culebra"', []),
        ('[patch."base:sven/storm_hammer"]\nname = "Mazo"', [(2, "Martillo de Tormenta")]),
        ('[[items]]\nname = "A"\nid = "a"\nnames.es = "B"\ntier = 1\nbonus.attack = 1', [(2, "B")]),
    ],
)
def test_a_name_that_the_card_does_not_show_is_pointed_out(text, unused):
    first, _ = drafts.review(text, "es")["drawing"]["cards"]
    assert [(each["line"], each["shown"]) for each in first["unused_names"]] == unused
