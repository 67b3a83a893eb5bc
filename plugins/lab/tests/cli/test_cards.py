import re
from collections import Counter
from html import escape, unescape
from pathlib import Path

import pytest

import dotarules as dr


def printed(run, *arguments):
    assert run("cards", "--print", "cards.html", *arguments).status == 0
    return Path("cards.html").read_text(encoding="utf-8")


def names(page):
    return Counter(map(unescape, re.findall('class="dotarules-name">(.*?)<', page)))


@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_list_and_the_sheets_hold_every_card_and_its_text(run, lang):
    options = ["--packs", "base", "--lang", lang]
    listed, page = run("cards", *options).text, unescape(printed(run, *options))
    page = " ".join(re.sub("<.*?>", "", page).split())
    catalog = dr.load_catalog(["base"])
    for card in catalog.cards.values():
        text = " ".join(dr.describe(card, lang, catalog=catalog, reminders=False).split())
        assert card.name_in(lang) in listed
        assert card.name_in(lang) in page
        assert text in listed
        if isinstance(card, dr.Item):
            text = text.partition(". ")[2]
        assert isinstance(card, dr.Hero) or text in page


def test_there_are_enough_copies_for_any_game(run):
    page = printed(run, "--packs", "farm.toml")
    assert names(page) == {
        **dict.fromkeys(["Ox", "Yak", "Fox", "Owl", "The round"], 2),
        **dict.fromkeys(["Stick", "Hat", "Sword", "Wand"], 6),
        **dict.fromkeys(["Balm", "Spark"], 2 * 2),
    }
    assert page.count('class="sheet"') == 6
    assert page.count("Rune, 2 in each deck") == 2 * 2 * 2
    assert "<b>30</b> Life" in page
    assert names(printed(run, "--packs", "farm.toml", "--item-copies", 1))["Hat"] == 1


def test_the_sheets_load_nothing_else(run):
    assert not re.search(r"<script|<link|src=|href=|url\(|@import", printed(run, "--packs", "base"))


def test_names_stay_text(run, marked_up):
    assert f"{marked_up}Ox" in run("cards", "--packs", "odd.toml").out
    page = printed(run, "--packs", "odd.toml")
    assert "<script" not in page
    assert f"{escape(marked_up)}Ox" in page
    assert f"{escape(marked_up)}Zap" in page


def tokens(page):
    found = re.findall('class="token .*?">(.*?)</div>', page)
    return Counter(" ".join(re.sub("<.*?>", " ", token).split()) for token in found)


def test_the_box_has_tokens_and_a_sheet_for_life(run):
    page = printed(run, "--packs", "farm.toml")
    assert tokens(page) >= Counter(
        {
            "Stunned until round ___": 6,
            "1 Mana": 24,
            "5 Mana": 12,
            "Ult. Learned": 6,
            "Cooldown ready in the next odd round": 12,
            "Marked this round": 6,
            "Round on the life sheet": 1,
            "Starter swaps each round": 1,
        }
    )
    assert page.count('class="sheet life"') == 2
    rows = re.findall('<tr class="round"><th>(.*?)<', page)
    assert rows == ["Start", *map(str, range(1, 19)), *map(str, range(18, 37))]


@pytest.mark.parametrize(
    ("options", "cards", "has_tokens"),
    [
        (["--only", "ox", "farm:hat"], {"Ox": 2, "Hat": 6}, False),
        (["--only", "farm:fox/zap"], {"Fox": 2}, False),
        (["--kind", "runes", "Reminders"], {"Balm": 4, "Spark": 4, "The round": 2}, False),
        (["--only", "ox,hat", "--kind", "heroes"], {"Ox": 2}, False),
        (["--only", "ox", "--kind", "tokens"], {"Ox": 2}, True),
        (["--kind", "tokens"], {}, True),
    ],
)
def test_reprinting_a_few(run, options, cards, has_tokens):
    page = printed(run, "--packs", "farm.toml", *options)
    assert (names(page), bool(tokens(page))) == (cards, has_tokens)
    assert 'class="sheet life"' not in page


def test_cards_and_markers_follow_a_house_rules_cooldown(run):
    Path("ward.toml").write_text(
        '[[items]]\nid = "ward"\nname = "Ward"\ntier = 1\npassives = [{ when = "is_attacked", '
        'only_if = { ready = "ward" }, effects = [{ heal = 1 }, { cool_down = "ward" }] }]'
    )
    assert "once every 2 rounds" in printed(run, "--packs", "ward.toml")
    page = printed(run, "--packs", "ward.toml", "--rule", "cooldown=3")
    assert "once every 3 rounds" in page
    assert tokens(page)["Cooldown ready in round ___"] == 24
    assert "odd round" not in page


def test_a_free_cast_says_so(run):
    Path("free.toml").write_text('[patch."farm:ox/zap"]\ncost = 0')
    options = ["--packs", "farm.toml", "--only", "ox"]
    assert "no mana" not in printed(run, *options)
    assert "<b>Zap.</b> Costs no mana." in printed(run, *options, "--patch", "free.toml")
