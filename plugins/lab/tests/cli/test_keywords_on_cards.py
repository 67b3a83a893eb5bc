"""Keywords, counters and modes on printed cards and tokens."""

import re
from html import unescape
from pathlib import Path

import pytest
from dotarules_lab._drawing.fitting import overflows

import dotarules as dr

SWAMP = Path(__file__).with_name("swamp.toml")
MUD = "Mud X: The bearer has X less attack."


@pytest.fixture
def printed(run):
    def printed(*options, pack=SWAMP):
        result = run("cards", "--print", "cards.html", "--packs", pack, *options)
        assert result.status == 0, result.err
        return Path("cards.html").read_text(encoding="utf-8")

    return printed


def cards(page):
    """Give the paragraphs of each card, by its name."""
    found = re.findall('(?s)dotarules-name">(.*?)<.*?dotarules-text">\n(.*?)\n</div>', page)
    return {name: unescape(re.sub("<.*?>", "", text)).splitlines() for name, text in found}


def with_typed_text(words):
    text = SWAMP.read_text(encoding="utf-8")
    for name in ("Snap", "Hop", "Gulp"):
        text = text.replace(f'"{name}"', f'"{name}"\ntexts.es = "{"palabra " * words}fin."')
    Path("swamp.toml").write_text(text, encoding="utf-8")
    return "swamp.toml"


def test_each_mode_has_a_line_and_a_passive_is_no_part_of_the_last(printed):
    page = printed()
    drawn = cards(page)
    starts = ["Croak. Costs 1 mana. Choose one.", "Low: ", "High: ", "Passive. ", "Snap. "]
    assert [x[: len(start)] for x, start in zip(drawn["Toad"], starts, strict=False)] == starts
    assert [line.split()[0] for line in drawn["Reed"]] == ["Active.", "Blow:", "Sip:"]
    assert '<div class="dotarules-mode"><span><b>High:</b>' in page


def test_dividing_a_text_keeps_all_of_it(printed):
    catalog = dr.load_catalog([], plugins={"swamp": dr.read_pack(SWAMP)})
    whole = dr.describe(catalog.cards["swamp:toad/croak"], "es", reminders=False)
    assert " ".join(cards(printed("--lang", "es"))["Toad"][:4]) == f"Croak. {whole}"


def test_a_card_has_its_keywords_in_bold_and_explains_each_once(printed):
    page = printed()
    drawn = cards(page)
    assert "<strong>Mud 2</strong>" in page
    assert "<strong>Fly</strong>" in page
    assert [line.split()[0] for line in drawn["Toad"][-2:]] == ["Gulp", "Mud"]
    assert drawn["Bask"][-1].startswith("Scales: ")
    assert drawn["Bog"][1:] == ["Sink: That hero has Mud 1 for 1 round.", MUD]
    assert drawn["Leech"][1:] == [MUD]
    assert "Keywords" not in drawn


def test_a_reminder_with_no_room_goes_on_a_card_for_each_player(printed):
    page = printed("--only", "toad", "--lang", "es", pack=with_typed_text(36))
    drawn = cards(page)
    assert "1/2" not in page
    assert drawn["Toad"][-1].startswith("Gulp")
    assert drawn["Palabras clave"] == ["Barro X. El portador tiene X menos de Ataque."]
    assert page.count("Palabras clave") == 2


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ([], {"harm Mud __", "boon Scales", "harm Sink", "plain Flies", "plain Counters"}),
        (["--only", "toad"], {"harm Mud __", "boon Scales", "plain Flies"}),
        (["--only", "reed"], set()),
    ],
)
def test_there_are_tokens_for_what_the_printed_cards_use(printed, options, expected):
    def tokens(page):
        return [" ".join(x) for x in re.findall(r'"token (\w+)">.*?<span.*?>(.*?)<', page)]

    usual = tokens(printed("--kind", "tokens", pack="farm.toml"))
    further = [x for x in tokens(printed(*options, "--kind", "tokens")) if x not in usual]
    assert sorted(further) == sorted([*expected] * 6)


def test_a_card_may_overflow_in_one_language_alone():
    catalog = dr.load_catalog([], plugins={"swamp": dr.read_pack(with_typed_text(49))})
    toad = catalog.heroes["swamp:toad"]
    assert (overflows(toad, catalog, "en"), overflows(toad, catalog, "es")) == (False, True)
